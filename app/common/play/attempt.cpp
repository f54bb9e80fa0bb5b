#include "app/common/play/attempt.h"

#include "app/common/local_time.h"

#include <QUuid>

namespace gridwright {

Attempt Attempt::fromJson(const QJsonObject& json) {
    Attempt attempt{json["id"].toString(QUuid::createUuid().toString(QUuid::Id128)),
                    QDateTime::fromString(json["begun"].toString(), Qt::ISODate),
                    QDateTime::fromString(json["finished"].toString(), Qt::ISODate)};
    if (!attempt.begun.isValid()) attempt.begun = localNow();
    for (const auto& id : json["aids"].toArray())
        if (const auto aid = aidNamed(id.toString())) attempt.aids.insert(*aid);
    return attempt;
}

QJsonObject Attempt::toJson() const {
    QJsonArray ids;
    for (const Aid aid : aids)
        ids << idOf(aid);
    return {{"id", id},
            {"begun", begun.toString(Qt::ISODate)},
            {"finished", finished.toString(Qt::ISODate)},
            {"aids", ids}};
}

Aids Attempt::aidsWith(const Record& record) const {
    Aids all = aids;
    for (const auto& [aid, time] : record.aidedAt)
        if (time > begun.toSecsSinceEpoch() - aidLasts) all.insert(aid);
    return all;
}

} // namespace gridwright
