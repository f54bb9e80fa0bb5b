#include "app/shell/packs/pack_tab.h"

#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/parts.h"
#include "app/shell/library/library.h"
#include "app/shell/packs/pack_cover.h"
#include "app/shell/packs/pack_gallery.h"
#include "gridwright/unstable/files.h"

#include <QMenu>
#include <QPointer>
#include <QProgressBar>

namespace gridwright {

PackTab::PackTab(std::shared_ptr<Pack> pack) : PackTab(std::move(pack), new PackGallery) {}

PackTab::PackTab(std::shared_ptr<Pack> pack, PackGallery* cards)
    : GalleryTab(nullptr, cards), m_pack(std::move(pack)), m_lossNotice(new Banner(this)), m_notice(new Banner(this)),
      m_pendingNotice(new Banner(this)), m_cover(new PackCover) {
    replaceHeading(m_cover);
    addAboveGallery(makeBar());
    listenTo(*cards);
    connect(m_cover, &PackCover::typed, this, [this](auto member, const QString& text, const QString& name) {
        m_pack->change(changes::describing(member, text), name);
    });
    connect(m_cover, &PackCover::left, cards, qOverload<>(&QWidget::setFocus));

    connect(m_pack.get(), &Pack::updated, this, &PackTab::present);
    connect(m_pack.get(), &Pack::edited, m_notice, &Banner::hide);
    connect(m_pack.get(), &Pack::reread, this, [this](bool isByAnotherProgram) {
        if (!isByAnotherProgram) return m_notice->hide();
        m_notice->inform(tr("Another program has changed %1, and this is the pack as it now is. Undo brings back the "
                            "one before.")
                             .arg(m_pack->shelf()->name));
    });
    connect(m_pack.get(), &Pack::refused, this, [this](const QString& cause) {
        const QString text = tr("The pack was not changed: %1.").arg(cause);
        // A second notice of a file that cannot be read would hide the first, and its way out.
        if (isModified() && QFileInfo::exists(path()))
            m_lossNotice->warn(text + ' ' + tr("It is now in this tab alone. File › Save as keeps it."));
        else
            m_notice->warn(text);
        m_cover->present(m_pack->shelf()->pack.value_or(About()));
    });

    constexpr int quiet = 150;
    m_settled.setSingleShot(true);
    m_settled.setInterval(quiet);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, &m_settled, qOverload<>(&QTimer::start));
    connect(&m_settled, &QTimer::timeout, this, [this] {
        watchFile();
        m_pack->refresh();
    });
    present();
}

QWidget* PackTab::makeBar() {
    const auto play = [this] {
        // The progress is counted on a worker, and so may be that of the pack before its last change.
        if (m_next < std::ssize(m_pack->shelf()->items)) emit puzzleChosen(m_pack->shelf(), m_next, Mode::Play);
    };
    m_play =
        button(tr("Play"), play, tr("Play the pack in order, from the first puzzle that you have not won"), "primary");
    m_play->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Continue with no. %L1").arg(100)) + 24);
    m_bar = new QProgressBar;
    m_bar->setAccessibleName(tr("Puzzles solved"));
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(110);
    m_figure = label({}, "muted");
    QPushButton* add = button(tr("Add puzzles…"), {});
    add->setAccessibleName(tr("Add puzzles"));
    connect(add, &QPushButton::clicked, this, [this, add] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        emit addMenuOpening(menu);
        menu->popup(add->mapToGlobal(add->rect().bottomLeft()));
    });
    QPushButton* booklet = button(tr("Booklet…"), [this] { emit bookletRequested(); }, tr("Ctrl+P"));
    QPushButton* share = button(tr("Share…"), [this] { emit shareRequested(); }, tr("Ctrl+E"));
    m_needingPuzzles = {booklet, share};
    QWidget* bar = row({m_play, m_bar, m_figure, nullptr, add, booklet, share});
    bar->layout()->setContentsMargins(7, 2, 14, 4);
    bar->layout()->setSpacing(10);
    return bar;
}

void PackTab::listenTo(PackGallery& cards) {
    cards.setEditable(tr("Remove from the pack"));
    cards.setEmptyText(tr("This pack is empty.\nChoose Add puzzles, or paste or drop some here."));
    const auto moveTo = [this](int place) { change(changes::movingTo(gallery().picked(), place)); };
    const auto moveBy = [this](int places) {
        if (hasEntries()) change(changes::movingBy(gallery().picked(), places));
    };
    connect(&cards, &PackGallery::movedTo, this, moveTo);
    connect(&cards, &PackGallery::movedBy, this, moveBy);
    connect(&cards, &Gallery::removalRequested, this, [this] { change(changes::removing(gallery().picked())); });
    connect(&cards, &Gallery::renamed, this,
            [this](const Shelf::Item& item, const QString& title) { change(changes::renaming(item, title)); });
    connect(&cards, &Gallery::menuOpening, this, [=, this](QMenu* menu) {
        const Picked picked = gallery().picked();
        const int last = static_cast<int>(m_pack->shelf()->items.size() - picked.size());
        if (last == 0) return;
        QMenu* moves = menu->addMenu(tr("&Move"));
        if (picked.front().source.index > 0) {
            moves->addAction(tr("To the &start"), this, [=] { moveTo(0); });
            moves->addAction(tr("&Earlier\tAlt+Left"), this, [=] { moveBy(-1); });
        }
        if (picked.front().source.index < last) {
            moves->addAction(tr("&Later\tAlt+Right"), this, [=] { moveBy(1); });
            moves->addAction(tr("To the en&d"), this, [=] { moveTo(last); });
        }
    });
}

Pack::Then PackTab::reporter() {
    return [tab = QPointer(this)](const Changed& changed) {
        if (!tab) return;
        tab->gallery().pick(changed.places);
        if (!changed.report.isEmpty()) emit tab->reported(changed.report);
        if (!changed.notices.isEmpty()) tab->m_notice->inform(changed.notices.join('\n'));
    };
}

void PackTab::change(ShelfChange change) { m_pack->change(std::move(change), {}, reporter()); }

void PackTab::afterChanges(const std::function<void()>& action) {
    m_pack->afterChanges([tab = QPointer(this), action] {
        if (tab) action();
    });
}

void PackTab::onceStored(const std::function<void()>& action) {
    m_pack->change(changes::makingPack(title()), {}, [tab = QPointer(this), action](const Changed&) {
        if (tab) action();
    });
}

void PackTab::showPendingEdits(const QString& text) {
    if (std::exchange(m_pendingText, text) == text) return;
    if (text.isEmpty()) return m_pendingNotice->hide();
    m_pendingNotice->inform(text, tr("Save to the pack"), [this] { emit pendingEditsWanted(); });
}

void PackTab::beginTitle() { m_cover->beginTitle(); }

void PackTab::present() {
    const SharedShelf& shelf = m_pack->shelf();
    gallery().updateShelf(shelf);
    // The fields are ahead of the file until all that was typed has been written.
    if (!m_pack->hasChangesWaiting()) m_cover->present(shelf->pack.value_or(About()));
    for (QWidget* widget : m_needingPuzzles)
        widget->setEnabled(holdsPuzzles());
    showLoss();
    watchFile();
    countProgress();
    emit changed();
}

void PackTab::showLoss() {
    const SharedShelf& shelf = m_pack->shelf();
    if (m_pack->loss().isEmpty()) return m_lossNotice->hide();
    m_notice->dismissNotice();
    if (shelf->bytes.isEmpty()) return m_lossNotice->warn(tr("%1 %2.").arg(shelf->name, m_pack->loss()));
    const QString text = tr("%1 %2, so the pack is now in this tab alone.").arg(shelf->name, m_pack->loss());
    if (QFileInfo::exists(path())) return m_lossNotice->warn(text + ' ' + tr("File › Save as keeps it."));
    m_lossNotice->warn(text, tr("Put the file back"), [this] { change(changes::makingPack(title())); });
}

void PackTab::watchFile() {
    // A file that is replaced drops out of the watch, and one that has gone can only be seen to return in its folder.
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    const QFileInfo file(path());
    if (const QString target = file.exists() ? path() : file.path(); !path().isEmpty() && QFileInfo::exists(target))
        m_watcher.addPath(target);
}

void PackTab::countProgress() {
    job().start([shelf = m_pack->shelf()](const Control& control) { return progressIn(*shelf, control); },
                [this](const PackProgress& progress) { showProgress(progress); });
}

void PackTab::showProgress(const PackProgress& progress) {
    const auto& items = m_pack->shelf()->items;
    m_next = progress.next.value_or(std::ranges::find_if(items, &Shelf::Item::isPlayable) - items.begin());
    m_play->setEnabled(progress.puzzles > 0);
    m_play->setText(progress.solved == 0 ? tr("Play")
                    : progress.next      ? tr("Continue with no. %L1").arg(m_next + 1)
                                         : tr("Back to the first"));
    m_bar->setVisible(progress.puzzles > 0);
    m_bar->setRange(0, std::max(1, progress.puzzles));
    m_bar->setValue(progress.solved);
    const QString won =
        progress.next ? tr("%L1 of %L2 solved").arg(progress.solved).arg(progress.puzzles) : tr("Pack complete!");
    showText(m_figure, progress.puzzles == 0
                           ? QString()
                           : tr("%1 · ★ %L2 of %L3").arg(won).arg(progress.stars).arg(3 * progress.puzzles));
    restyle(m_figure, "role", progress.next ? "muted" : "streak");
}

bool PackTab::event(QEvent* event) {
    // A notice that was dismissed comes again at the next visit.
    if (event->type() == QEvent::Hide && !event->spontaneous()) showPendingEdits({});
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate) {
        // Not at once: the tab that was in sight has yet to store its game. And not every disk reports its changes.
        QTimer::singleShot(0, this, &PackTab::countProgress);
        if (isVisible()) m_pack->refresh();
    }
    return GalleryTab::event(event);
}

void PackTab::keyPressEvent(QKeyEvent* event) {
    if (!pressFocusedButton(*event)) GalleryTab::keyPressEvent(event);
}

QString PackTab::status() const {
    if (holdsPuzzles() && !wholeShelf()) return GalleryTab::status();
    const QString kept = path().isEmpty()         ? tr("A change puts this pack in My puzzles")
                         : isModified()           ? tr("Not in any file")
                         : library::isOwn(path()) ? tr("Saved as you go, in My puzzles")
                                                  : tr("Saved as you go, in %1").arg(m_pack->shelf()->name);
    return holdsPuzzles() ? tr("Drag or Alt+arrow moves, F2 renames, Delete removes · %1").arg(kept) : kept;
}

About PackTab::pack() const {
    About about = m_pack->shelf()->pack.value_or(About());
    if (about.title.empty()) about.title = QFileInfo(m_pack->shelf()->name).completeBaseName().toStdString();
    return about;
}

QJsonObject PackTab::toJson() const {
    const SharedShelf& shelf = m_pack->shelf();
    const bool isOnlyHere = !shelf->bytes.isEmpty() && (path().isEmpty() || !m_pack->loss().isEmpty());
    return {{"kind", "list"},
            {"pack", true},
            {"name", shelf->name},
            {"path", path()},
            {"text", isOnlyHere ? qs(*formats::textOf(shelf->bytes.toStdString())) : QString()}};
}

} // namespace gridwright
