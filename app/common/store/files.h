#pragma once

#include "gridwright/core.h"

#include <QJsonObject>
#include <optional>

class QIODevice;

namespace gridwright {

/// A file's bytes. One that is larger than `limit` is refused without being read.
Result<QByteArray> readFile(const QString& path, qint64 limit);
Result<QByteArray> readAll(QIODevice& device, qint64 limit);

/// Replaces a file with all of `bytes`, or leaves it as it was and returns the reason.
std::optional<QString> saveFile(const QString& path, QByteArrayView bytes);

/// A JSON file of our own, with a `version`. `problem` completes the sentence "The file ...".
struct StoredJson {
    QJsonObject object;
    QString problem;
};
/// A missing file is an empty object and no problem.
StoredJson readStored(const QString& path, int version);
/// Makes the folder if need be.
std::optional<QString> saveStored(const QString& path, QJsonObject object, int version);
/// Replaces a file that other running copies write too with what `change` makes of it. One that `read` finds a problem
/// with is kept aside first. Returns the reason if it fails.
std::optional<QString> rewriteStored(const QString& path, int version, const std::function<StoredJson()>& read,
                                     const std::function<QJsonObject(const QJsonObject&)>& change);
/// Renames a file that must not be overwritten, and returns its new path; nothing if it could not be moved.
std::optional<QString> keepAside(const QString& path);

} // namespace gridwright
