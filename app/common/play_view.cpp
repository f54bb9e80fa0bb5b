#include "app/common/play_view.h"

#include "app/common/board/board_view.h"
#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/game_clock.h"
#include "app/common/widgets/parts.h"

#include <QAccessible>

namespace gridwright {

PlayView::PlayView(Document& document)
    : m_played(document), m_clock(new GameClock), m_best(label({}, "muted")),
      m_clockRow(row({m_clock, nullptr, m_best})), m_heading(paragraph({}, "title")), m_message(paragraph()) {
    // Long enough for the move to be painted first, and short enough that a kill finds it on disk.
    m_saveDelay.setInterval(40);
    m_saveDelay.setSingleShot(true);
    connect(&m_saveDelay, &QTimer::timeout, this, &PlayView::save);
    connect(m_clock, &GameClock::worthSaving, this, &PlayView::saveSoon);
    connect(m_clock, &GameClock::pausedChanged, this, qOverload<>(&QWidget::update));
    watch(document.assessment(), tr("Solving"), [&document] { document.assess(); });
}

void PlayView::showEvent(QShowEvent*) { follow(); }

void PlayView::openProgress(const QByteArray& puzzle) {
    closeProgress();
    banner()->hide();
    m_progress.emplace(puzzle);
    const Progress::Stored stored = m_progress->load();
    m_record = stored.record;
    showRecord();
    load(stored.game);
    if (!stored.notice.isEmpty()) banner()->warn(stored.notice);
    if (stored.otherGames > 0)
        banner()->inform(tr("Another game on this puzzle was played in a second window, and is kept too."),
                         tr("Switch to it"), [this] {
                             if (m_saveDelay.isActive()) save();
                             if (m_progress) load(m_progress->switchGame());
                         });
}

void PlayView::load(const QJsonObject& game) {
    m_clock->reset(std::max<qint64>(0, game["milliseconds"].toInteger()));
    if (loadGame(game)) return;
    banner()->warn(m_progress->setAside(tr("holds a game that cannot be played on this puzzle")));
    m_clock->reset(0);
    loadGame({});
}

void PlayView::closeProgress() {
    m_clock->setRunning(false);
    if (m_saveDelay.isActive()) save();
    m_progress.reset();
}

void PlayView::saveSoon() {
    if (m_progress && !m_saveDelay.isActive()) m_saveDelay.start();
}

void PlayView::save() {
    m_saveDelay.stop();
    QJsonObject game = gameAsJson();
    game["milliseconds"] = m_clock->milliseconds();
    if (const auto problem = m_progress->save(game, m_record))
        banner()->warn(tr("Your game could not be stored: %1").arg(*problem), tr("Try again"), [this] { saveSoon(); });
}

bool PlayView::addResult(const Record& result) {
    const bool improves = m_record.merge(result);
    showRecord();
    saveSoon();
    return improves;
}

void PlayView::showRecord() { m_best->setText(m_record.stars > 0 ? tr("Best: %1").arg(m_record.text()) : QString()); }

QWidget* PlayView::messageCard(const std::vector<QWidget*>& extras) {
    std::vector<QWidget*> parts{m_heading, m_message};
    parts.insert(parts.end(), extras.begin(), extras.end());
    return card(parts);
}

void PlayView::say(const QString& heading, const QString& text) {
    m_heading->setText(heading);
    m_message->setText(text);
    QAccessibleEvent alert(m_message, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QString PlayView::noteText() const {
    constexpr int longestNote = 600;
    const About& about = m_played.about();
    QString text = qs(about.note).left(longestNote);
    if (!about.author.empty()) text = (text + ' ' + tr("(By %1.)").arg(shownTitle(about.author))).trimmed();
    return text.isEmpty() ? text : text + "\n\n";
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
