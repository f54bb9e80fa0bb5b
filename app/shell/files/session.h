#pragma once

#include <QCoreApplication>
#include <QJsonArray>
#include <QLockFile>
#include <memory>
#include <optional>

namespace gridwright {

/// Keeps the open tabs on disk, unsaved edits included. Each running copy has a file of its own and holds its lock;
/// a starting copy takes over every file whose owner has ended, in whatever way.
class Session {
    Q_DECLARE_TR_FUNCTIONS(Session)

public:
    struct Left {
        QJsonArray tabs;
        int current = 0;
        /// What became of files that could not be used.
        QStringList notices;
    };

    Session();

    /// `isUsable` is asked of each tab. A file with one that is not is kept aside, and its other tabs still returned.
    Left takeOver(const std::function<bool(const QJsonObject&)>& isUsable);
    /// Returns the reason if it fails. The files taken over go only once this has succeeded.
    std::optional<QString> save(const QJsonArray& tabs, int current);
    /// Deletes the copies of pictures that are in no stored tab of any running or ended copy.
    static void forgetClosedPictures();

private:
    QString m_path;
    QLockFile m_lock;
    std::vector<std::pair<QString, std::unique_ptr<QLockFile>>> m_takenOver;
    QJsonObject m_saved;
};

} // namespace gridwright
