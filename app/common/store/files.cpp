#include "app/common/store/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QSaveFile>

namespace gridwright {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

Error pastLimit(qint64 limit) {
    return {Files::tr("the file is past the limit of %1 MB").arg(limit >> 20).toStdString()};
}

} // namespace

Result<QByteArray> readAll(QIODevice& device, qint64 limit) {
    if (!device.isSequential() && device.size() > limit) return pastLimit(limit);
    QByteArray bytes;
    for (QByteArray block; !(block = device.read(1 << 16)).isEmpty(); bytes += block)
        if (bytes.size() + block.size() > limit) return pastLimit(limit);
    return bytes;
}

Result<QByteArray> readFile(const QString& path, qint64 limit) {
    if (QFileInfo(path).isDir()) return Error{Files::tr("this is a folder, not a file").toStdString()};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return Error{file.errorString().toStdString()};
    return readAll(file, limit);
}

std::optional<QString> saveFile(const QString& path, QByteArrayView bytes) {
    // commit() alone can report success on a full disk, and put a truncated file in place of a good one.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), bytes.size()) == bytes.size() && file.flush() &&
        file.commit())
        return std::nullopt;
    return file.errorString();
}

StoredJson readStored(const QString& path, int version) {
    constexpr qint64 largest = qint64{256} << 20;
    if (!QFile::exists(path)) return {};
    const Result<QByteArray> bytes = readFile(path, largest);
    if (!bytes) return {{}, Files::tr("cannot be read")};
    const QJsonObject object = QJsonDocument::fromJson(*bytes).object();
    const int found = object["version"].toInt();
    if (found > version) return {{}, Files::tr("was written by a newer Gridwright")};
    if (found < 1) return {{}, Files::tr("is damaged")};
    return {object, {}};
}

std::optional<QString> saveStored(const QString& path, QJsonObject object, int version) {
    object["version"] = version;
    QDir().mkpath(QFileInfo(path).path());
    return saveFile(path, QJsonDocument(object).toJson(QJsonDocument::Compact));
}

std::optional<QString> rewriteStored(const QString& path, int version, const std::function<StoredJson()>& read,
                                     const std::function<QJsonObject(const QJsonObject&)>& change) {
    // The window waits meanwhile, and a save that fails is tried again.
    constexpr int lockWait = 100;
    const QString folder = QFileInfo(path).path();
    QDir().mkpath(folder);
    QLockFile lock(path + ".lock");
    if (!lock.tryLock(lockWait)) return Files::tr("the folder %1 is busy, full or read-only").arg(folder);
    const StoredJson file = read();
    if (!file.problem.isEmpty() && !keepAside(path))
        return Files::tr("%1 %2, and cannot be moved aside").arg(path, file.problem);
    return saveStored(path, change(file.object), version);
}

std::optional<QString> keepAside(const QString& path) {
    QString aside = path + ".kept";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = QString("%1.kept-%2").arg(path, QString::number(number));
    return QFile::rename(path, aside) ? std::optional(aside) : std::nullopt;
}

} // namespace gridwright
