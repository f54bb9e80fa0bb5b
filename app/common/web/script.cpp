#include "app/common/web/script.h"

#include "app/common/theme.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace gridwright {
namespace {

/// Without its indentation, its blank lines and its comments.
QString sourceOf(const QString& path) {
    QFile file(":/web/" + path);
    if (!file.open(QIODevice::ReadOnly)) throw std::logic_error("the web page has no " + path.toStdString());
    QString kept;
    bool isInComment = false;
    for (const QString& indented : QString::fromUtf8(file.readAll()).split('\n')) {
        const QString line = indented.trimmed();
        if (isInComment || (line.startsWith("/*") && (line.endsWith("*/") || !line.contains("*/"))))
            isInComment = !line.endsWith("*/");
        else if (!line.isEmpty() && !line.startsWith("//"))
            kept += line + '\n';
    }
    return kept;
}

template <class Replacement>
QString replacedIn(const QString& text, const QRegularExpression& pattern, Replacement replacement) {
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.sliced(done, match.capturedStart() - done) + replacement(match);
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

/// Puts each module in a scope of its own, after those that it imports.
class Linker {
public:
    /// Returns the expression for the module's exports.
    QString link(const QString& path) {
        QString exports = "modules[\"" + path + "\"]";
        if (m_linked.contains(path)) return exports;
        m_linked << path;
        static const QRegularExpression importing(R"re(^import (\{[^}]*\}) from "([^"]+)";)re",
                                                  QRegularExpression::MultilineOption);
        static const QRegularExpression exporting(R"(^export ((?:async function|function|class|const) (\w+)))",
                                                  QRegularExpression::MultilineOption);
        static const QRegularExpression translating(R"re(qsTr\(\s*"([^"\\]*)")re");
        const QFileInfo file(path);
        QStringList names;
        QString body = replacedIn(sourceOf(path), importing, [&](const QRegularExpressionMatch& match) -> QString {
            const QString imported = link(QDir::cleanPath(file.path() + '/' + match.captured(2)));
            return "const " + match.captured(1) + " = " + imported + ';';
        });
        body = replacedIn(body, exporting, [&](const QRegularExpressionMatch& match) {
            names << match.captured(2);
            return match.captured(1);
        });
        body = replacedIn(body, translating, [&](const QRegularExpressionMatch& match) -> QString {
            const QString words =
                QCoreApplication::translate(file.baseName().toUtf8().data(), match.captured(1).toUtf8().data());
            return "qsTr(" + QString::fromUtf8(scriptSafeJsonOf(words));
        });
        m_script += exports + " = (() => {\n" + body + "return { " + names.join(", ") + " };\n})();\n";
        return exports;
    }

    const QString& script() const { return m_script; }

private:
    QStringList m_linked;
    QString m_script = "\"use strict\";\nconst modules = {};\n";
};

QString variablesOf(const Theme& theme) {
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"window", theme.window},
        {"surface", theme.surface},
        {"border", theme.border},
        {"text", theme.text},
        {"muted", theme.muted},
        {"accent", theme.accent},
        {"onAccent", theme.onAccent},
        {"selection", theme.selection},
        {"premise", theme.premise},
        {"danger", theme.danger},
        {"dangerFill", theme.dangerFill},
        {"success", theme.success},
        {"tile", theme.tile},
        {"wall", theme.wall},
        {"weakCharger", theme.weakCharger},
        {"strongCharger", theme.strongCharger},
        {"chargerInk", theme.chargerInk},
        {"marker", theme.marker},
        {"best", theme.best},
        {"water", theme.water},
        {"wave", theme.wave},
        {"ship", theme.ship},
        {"given", theme.given},
        {"supposed", theme.supposed},
        {"supposedFill", blend(theme.surface, theme.supposed, 0.13)},
        {"edge", blend(theme.border, theme.muted, 0.35)},
    };
    QString rule = ":root {";
    for (const auto& [name, colour] : colours)
        rule += QString(" --%1: %2;").arg(name, colour.name());
    return rule + " }\n";
}

} // namespace

QString webScriptFor(const QStringList& games) {
    Linker linker;
    QStringList members;
    for (const QString& game : games)
        members << game + ": " + linker.link(game + "/index.js");
    const QString page = linker.link("common/page.js");
    return linker.script() + page + ".start({ " + members.join(", ") + " });\n";
}

QString webStyle() {
    return variablesOf(Theme::light()) + "@media screen and (prefers-color-scheme: dark) {\n" +
           variablesOf(Theme::night()) + "}\n" + sourceOf("page.css");
}

QByteArray scriptSafeJsonOf(const QJsonValue& value) {
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    QByteArray json = list.sliced(1, list.size() - 2);
    return json.replace('<', "\\u003c").replace("\u2028", "\\u2028").replace("\u2029", "\\u2029");
}

} // namespace gridwright
