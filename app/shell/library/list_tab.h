#pragma once

#include "app/shell/library/gallery_tab.h"

#include <QDir>

namespace gridwright {

/// The puzzles of a file or a paste, with a check of the answers that it states.
class ListTab : public GalleryTab {
    Q_OBJECT

public:
    explicit ListTab(const SharedShelf& shelf);

    void setShelf(const SharedShelf& shelf);
    /// Reads the file again. A list that has none, or has lost it, is read from `text`.
    void reload(const QByteArray& text = {});

    /// Goes on as a list that has no file.
    void forgetFile() { setShelf(*shelfFromText(shelf()->bytes, title())); }
    const SharedShelf& shelf() const { return gallery().shelf(); }

    QString title() const override { return gallery().shelf()->name; }
    QStringList distinctions() const override { return {QFileInfo(path()).dir().dirName()}; }
    QString path() const override { return gallery().shelf()->path; }
    About pack() const override;
    bool isModified() const override { return hasLostItsFile(); }
    QJsonObject toJson() const override;

signals:
    /// For it to be edited as one.
    void packRequested();

private:
    /// A list is stored whole while it has no file.
    QString m_text;
    /// Reading goes on out of sight, as the list may be the last copy of a file.
    Job m_reading;
};

} // namespace gridwright
