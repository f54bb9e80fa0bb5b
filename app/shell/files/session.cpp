#include "app/shell/files/session.h"

#include "app/common/store/files.h"
#include "app/common/store/kept_picture.h"
#include "app/common/store/settings.h"

#include <QDir>
#include <QUuid>

namespace gridwright {
namespace {

constexpr int version = 3;

QString folder() { return settings::dataPath("sessions"); }

/// Whether no running copy holds a lock. Qt finds one stale only if it names an ended process of this host, but it
/// removes any on request, an empty one too, unless the system says that its file is still held.
bool claim(QLockFile& lock) {
    lock.setStaleLockTime(0);
    if (lock.isLocked() || lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock())) return true;
    // On a full or read-only disk no lock can be made, and none is in the way either.
    return !QFile::exists(lock.fileName());
}

} // namespace

Session::Session()
    : m_path(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".json"), m_lock(m_path + ".lock") {}

Session::Left Session::takeOver(const std::function<bool(const QJsonObject&)>& isUsable) {
    Left left;
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const QString path = file.filePath();
        auto lock = std::make_unique<QLockFile>(path + ".lock");
        if (!claim(*lock) || !QFile::exists(path)) continue;
        auto [object, problem] = readStored(path, version);
        if (problem.isEmpty() && !object["tabs"].isArray()) problem = tr("is damaged");
        int index = 0;
        for (const QJsonValueRef tab : object["tabs"].toArray()) {
            if (!isUsable(tab.toObject()))
                problem = tr("is damaged");
            else if (!left.tabs.contains(tab))
                left.tabs << tab;
            if (index++ == object["current"].toInt())
                left.current =
                    static_cast<int>(std::ranges::find(std::as_const(left.tabs), QJsonValue(tab)) - left.tabs.cbegin());
        }
        if (problem.isEmpty())
            m_takenOver.emplace_back(path, std::move(lock));
        else
            left.notices << tr("The file of open tabs %1. It has been kept as %2.")
                                .arg(problem, QDir::toNativeSeparators(keepAside(path).value_or(path)));
    }
    return left;
}

void Session::forgetClosedPictures() {
    QStringList files;
    // Also those that were kept aside, as their tabs may yet be wanted.
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*.json", "*.json.kept*"}, QDir::Files))
        files << file.filePath();
    forgetPicturesNotIn(files);
}

std::optional<QString> Session::save(const QJsonArray& tabs, int current) {
    const QJsonObject object{{"tabs", tabs}, {"current", current}};
    if (object == m_saved && QFile::exists(m_path)) return std::nullopt;
    QDir().mkpath(folder());
    claim(m_lock);
    if (auto failure = saveStored(m_path, object, version)) return failure;
    m_saved = object;
    for (const auto& [path, lock] : std::exchange(m_takenOver, {}))
        QFile::remove(path);
    return std::nullopt;
}

} // namespace gridwright
