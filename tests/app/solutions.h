#pragma once

#include "tests/support/samples.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

/// Programs for the judge. Each wrong one is the right one with a few edits.
namespace gridwright::solutions {

inline std::string sample(const std::string& name) {
    return samples::bytesOf(samples::pathOf("tests/samples/solutions/" + name));
}

inline QJsonArray mistakes() {
    return QJsonDocument::fromJson(QByteArray::fromStdString(sample("mistakes.json"))).array();
}

inline std::string right() { return sample("one_long_wait.cpp"); }

inline std::string wrong(const QString& name) {
    QString source = QString::fromStdString(right());
    for (const QJsonValueRef mistake : mistakes())
        if (mistake.toObject()["name"] == name)
            for (const QJsonValueRef edit : mistake.toObject()["edits"].toArray())
                source.replace(edit.toArray()[0].toString(), edit.toArray()[1].toString());
    return source.toStdString();
}

/// The contest's class, with this as the body of its method.
inline std::string classThat(const std::string& body, const std::string& before = {}) {
    return before + "\nclass JumpingOnTheGrid { public: long long maxEnergy(vector<string> grid, int E, int T) {" +
           body + "} };";
}

} // namespace gridwright::solutions
