#include "app/common/play/play_view.h"

#include "app/common/board/announce.h"
#include "app/common/board/board_view.h"
#include "app/common/native_text.h"
#include "app/common/play/coach.h"
#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/game_clock.h"
#include "app/common/widgets/parts.h"

namespace gridwright {

PlayView::PlayView(Document& document)
    : m_played(document), m_keeper([this] {
          QJsonObject game = gameAsJson();
          game["milliseconds"] = m_clock->milliseconds();
          game["puzzle"] = m_puzzleText;
          return game;
      }),
      m_shownAbout(document.about()), m_clock(new GameClock), m_aided(label({}, "badge")), m_best(label({}, "muted")),
      m_standingRow(row({m_aided, m_best})), m_next(button(tr("Next puzzle"), [this] { emit nextPuzzleRequested(); })),
      m_again(button(tr("Play again"), [this] { playAgain(); })), m_endRow(row({m_next, m_again})) {
    m_clock->setParent(this);
    m_clock->hide();
    connect(m_clock, &GameClock::worthSaving, &m_keeper, &GameKeeper::saveSoon);
    connect(m_clock, &GameClock::pausedChanged, this, qOverload<>(&QWidget::update));
    connect(&m_keeper, &GameKeeper::recordChanged, this, &PlayView::showStanding);
    connect(&m_keeper, &GameKeeper::storingFailed, this, [this](const QString& reason) {
        banner()->warn(tr("Your game could not be stored: %1. It is tried again every few seconds.").arg(reason));
    });
    connect(&m_keeper, &GameKeeper::storingRecovered, this,
            [this] { banner()->inform(tr("Your game has now been stored.")); });
    connect(&document, &Document::puzzleChanged, this, [this] {
        if (isVisible()) catchUpWithDocument();
    });
    watch(document.assessment(), tr("Solving"), [&document] { document.assess(); });
}

void PlayView::showStanding() {
    const Record& record = m_keeper.record();
    showText(m_best, record.stars > 0 ? tr("Best: %1").arg(record.text()) : QString());
    const Aids aids = isFinished() ? m_keeper.aids() : m_keeper.aidsSoFar();
    m_aided->setText(aids.empty() ? tr("Unaided") : tr("Aided"));
    restyle(m_aided, "isOn", aids.empty());
    m_aided->setToolTip(plainToolTip(
        aidsText(aids) + ".\n" +
        tr("Three stars take a win with no hint, no coach and no look at the answer. Help counts for a day.")));
}

void PlayView::showEvent(QShowEvent*) {
    // A game opens with the setter's note, which may have been edited since.
    if (std::exchange(m_shownAbout, m_played.about()) != m_played.about()) m_playedRevision.reset();
    catchUpWithDocument();
}

void PlayView::hideEvent(QHideEvent* event) {
    ModeView::hideEvent(event);
    storeGame();
}

void PlayView::catchUpWithDocument() {
    if (isCurrent()) return;
    putGameAway();
    banner()->hide();
    m_playedRevision = m_played.puzzleRevision();
    const std::optional<QByteArray> identity = takeUpPuzzle();
    if (!identity) return;
    m_puzzleText = qs(nativeText(m_played.entry()));
    const Progress::Stored stored = m_keeper.open(*identity);
    load(stored.game);
    if (!stored.notice.isEmpty()) banner()->warn(stored.notice);
    if (stored.otherGames > 0)
        banner()->inform(tr("Another game on this puzzle, perhaps from a second window, is kept too."),
                         tr("Switch to it"), [this] { load(m_keeper.switchGame()); });
}

void PlayView::load(const QJsonObject& game) {
    m_keeper.beginGame(game);
    m_clock->reset(std::max<qint64>(0, game["milliseconds"].toInteger()));
    if (loadGame(game)) return showStanding();
    banner()->warn(m_keeper.setAside());
    load({});
}

void PlayView::playAgain() {
    load({});
    m_keeper.saveSoon();
    board()->setFocus();
}

void PlayView::putGameAway() {
    m_clock->setRunning(false);
    m_keeper.close();
}

void PlayView::noteMove(bool isOver) {
    resume();
    m_clock->setRunning(!isOver);
    showStanding();
    m_keeper.saveSoon();
}

QWidget* PlayView::cardFor(const Coach& coach, QWidget* links) {
    QLabel* heading = paragraph({}, "title");
    QLabel* message = paragraph();
    QLabel* stars = label({}, "stars");
    connect(&coach, &Coach::remarked, message, [=, &coach, first = QString(), last = QString()]() mutable {
        const Remark& remark = coach.remark();
        heading->setText(remark.heading);
        message->setText(remark.text);
        showText(stars, remark.stars ? starsText(*remark.stars) : QString());
        // Each move brings a remark, most often the same. The first tells the rules, which are not read out again.
        const QString words = remark.heading + '\n' + remark.text;
        if (std::exchange(last, words) != words) announce(message, words == first ? remark.heading : words);
        if (first.isEmpty()) first = words;
    });
    return links ? card({heading, message, stars, links}) : card({heading, message, stars});
}

void PlayView::stressEndRow(bool isDone, const QString& retryCaption) {
    restyle(m_next, "role", isDone ? "primary" : "");
    restyle(m_again, "role", isDone ? "" : "primary");
    m_again->setText(isDone || retryCaption.isEmpty() ? tr("Play again") : retryCaption);
}

void PlayView::setNextCaption(const QString& caption) {
    m_nextCaption = caption;
    setLastOfPack(m_isLastOfPack);
}

void PlayView::setLastOfPack(bool isLast) {
    m_isLastOfPack = isLast;
    m_next->setText(isLast ? tr("Back to the pack") : m_nextCaption);
}

bool PlayView::takeEndKey(const QKeyEvent& event) {
    if (!m_endRow->isVisible() || !isEnter(event) || event.modifiers() & Qt::ShiftModifier) return false;
    // A key that is still held from the last move is no wish to leave.
    if (!event.isAutoRepeat()) (m_next->property("role") == "primary" ? m_next : m_again)->click();
    return true;
}

bool PlayView::paintPause(QPainter& painter, const BoardLayout& layout, const Theme& theme) const {
    if (!m_clock->isPaused()) return false;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.tile);
    painter.drawRoundedRect(layout.window, 10, 10);
    painter.setPen(theme.text);
    painter.setFont(drawingFont(20, QFont::DemiBold));
    painter.drawText(layout.window, Qt::AlignCenter | Qt::TextWordWrap, tr("Paused. Click, or press P, to go on."));
    return true;
}

bool PlayView::resume() {
    const bool paused = m_clock->isPaused();
    m_clock->setPaused(false);
    return paused;
}

} // namespace gridwright
