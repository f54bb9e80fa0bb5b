#pragma once

#include "app/shell/library/gallery_tab.h"
#include "app/shell/packs/pack.h"
#include "app/shell/packs/pack_progress.h"

#include <QFileSystemWatcher>
#include <QTimer>

class QProgressBar;
class QPushButton;

namespace gridwright {

class Banner;
class PackCover;
class PackGallery;

/// A pack, to be played in order or edited in place.
class PackTab : public GalleryTab {
    Q_OBJECT

public:
    explicit PackTab(std::shared_ptr<Pack> pack);

    Pack& held() const { return *m_pack; }
    /// Makes a change, and then selects the puzzles that it was about.
    void change(ShelfChange change);
    void beginTitle();
    /// As `Pack::afterChanges`, unless this tab has gone by then.
    void afterChanges(const std::function<void()>& action);
    /// Runs an action once the pack has a file.
    void onceStored(const std::function<void()>& action);
    /// Says which puzzles have unsaved edits in tabs of their own; or with no text, that none has.
    void showPendingEdits(const QString& text);

    QString title() const override { return m_pack->shelf()->title(); }
    QString status() const override;
    QString path() const override { return m_pack->shelf()->path; }
    About pack() const override;
    bool isModified() const override { return !m_pack->loss().isEmpty() && holdsPuzzles(); }
    bool isEditable() const override { return true; }
    bool canUndo() const override { return m_pack->canUndo(); }
    bool canRedo() const override { return m_pack->canRedo(); }
    void undo() override { m_pack->undo(reporter()); }
    void redo() override { m_pack->redo(reporter()); }
    QJsonObject toJson() const override;

signals:
    /// For the ways to add puzzles to be put in.
    void addMenuOpening(QMenu* menu);
    void reported(const QString& text);
    void bookletRequested();
    void shareRequested();
    void pendingEditsWanted();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    PackTab(std::shared_ptr<Pack> pack, PackGallery* cards);
    /// Tells of a change, and selects the puzzles that it was about.
    Pack::Then reporter();
    QWidget* makeBar();
    void listenTo(PackGallery& cards);
    void present();
    void showLoss();
    void watchFile();
    void countProgress();
    void showProgress(const PackProgress& progress);

    std::shared_ptr<Pack> m_pack;
    Banner* m_lossNotice;
    Banner* m_notice;
    Banner* m_pendingNotice;
    QString m_pendingText;
    PackCover* m_cover;
    QPushButton* m_play = nullptr;
    QProgressBar* m_bar = nullptr;
    QLabel* m_figure = nullptr;
    std::vector<QWidget*> m_needingPuzzles;
    int m_next = 0;
    QFileSystemWatcher m_watcher;
    /// Another program may write a file in several steps.
    QTimer m_settled;
};

} // namespace gridwright
