#pragma once

#include "app/common/picture_view.h"
#include "app/shell/tab.h"

namespace gridwright {

/// A picture, and what was read in it.
class PictureTab : public Tab {
    Q_OBJECT

public:
    /// It takes the view over. `name` is that of the picture's file, if it has one.
    PictureTab(PictureView* view, const KeptPicture& picture, QString name);
    /// From `toJson`. The picture is not loaded until the tab is in sight.
    PictureTab(PictureView* view, const QJsonObject& json);

    /// As `KeptPicture::key`.
    const QString& key() const { return m_key; }
    /// For a tab that was restored, perhaps without its picture, when that is brought again.
    void offer(const KeptPicture& picture);

    /// For a puzzle read in it: the name of its file without the extension, or nothing.
    QString puzzleTitle() const { return QFileInfo(m_name).completeBaseName(); }

    QString title() const override { return m_name.isEmpty() ? tr("Pasted picture") : m_name; }
    QString status() const override { return m_view->status(); }
    std::string game() const override;
    KeyPlace keyPlace() const override { return KeyPlace::Picture; }
    PictureView* view() const override { return m_view; }
    QJsonObject toJson() const override;

private:
    PictureTab(PictureView* view, QString key, QString name);

    PictureView* m_view;
    QString m_key;
    QString m_name;
    Banner* m_notice;
    Job m_loading;
    bool m_hasPicture = false;
};

} // namespace gridwright
