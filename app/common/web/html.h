#pragma once

#include <QJsonObject>
#include <QStringList>

namespace gridwright {

/// A page that holds `data` and the script of these games, and is forbidden to load or run anything else.
QByteArray htmlOf(const QString& title, const QJsonObject& data, const QStringList& games);

/// JSON, deflated and in base 64. The page unpacks a solution only when it is asked for, and its source shows none.
QString packedTextOf(const QJsonObject& object);

} // namespace gridwright
