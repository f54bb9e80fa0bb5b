#include "app/battleships/play/review_panel.h"

#include "app/battleships/play/recap_card.h"
#include "app/battleships/wording.h"
#include "app/common/board/announce.h"
#include "app/common/text.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/step_list.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

QString verdictOn(const Judgement& judgement, const JudgedMove& move, bool inFull) {
    const bool inTrial = move.inTrial;
    if (judgement.kind == Judgement::Kind::Wrong)
        return inTrial ? ReviewPanel::tr("a trial that fails") : ReviewPanel::tr("a mistake");
    if (judgement.kind == Judgement::Kind::Guessed)
        return inTrial ? ReviewPanel::tr("a trial that holds") : ReviewPanel::tr("a lucky guess");
    if (judgement.kind == Judgement::Kind::NotJudged) return ReviewPanel::tr("right, but not judged in time");
    QString technique = Names::of(judgement.technique);
    if (move.hinted == judgement.technique)
        return judgement.technique == Technique::Search ? ReviewPanel::tr("a hint")
                                                        : ReviewPanel::tr("a hint: %1").arg(technique);
    if (!inFull) return technique;
    const QString rank = Names::of(rankOf(judgement.technique));
    if (judgement.steps <= 1) return ReviewPanel::tr("follows by %1 (%2)").arg(technique, rank);
    return ReviewPanel::tr("follows in %n step(s), the hardest being %1 (%2)", nullptr, judgement.steps)
        .arg(technique, rank);
}

std::vector<Cell> cellsOf(const JudgedMove& move) {
    std::vector<Cell> cells;
    cells.reserve(move.marks.size());
    for (const auto& [cell, judgement] : move.marks)
        cells.push_back(cell);
    return cells;
}

/// "E1 ship". Water that came with ship cells is left out.
QString marksText(const JudgedMove& move, const Marks& marks) {
    std::vector<Cell> ships = cellsOf(move);
    std::erase_if(ships, [&](Cell cell) { return marks[cell] != Mark::Ship; });
    return ships.empty() ? ReviewPanel::tr("%1 water").arg(cellsText(cellsOf(move)))
                         : ReviewPanel::tr("%1 ship").arg(cellsText(ships));
}

} // namespace

ReviewPanel::ReviewPanel()
    : m_recap(new RecapCard), m_list(new StepList(tr("Your moves"))), m_detail(paragraph({}, "muted")),
      m_why(button({}, [this] { openMistake(); }, tr("See the shortest reason (N)"), "link")) {
    m_pages = new Chooser(QStringList{tr("Summary"), tr("Your moves")}, [this](int page) { showMoves(page == 1); });
    keepRoomFor(m_why);
    // It takes only the room that the panel has to spare, so that the two never both scroll.
    m_list->setMinimumHeight(0);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_movesPage = column({m_list, row({m_why, nullptr}), m_detail});
    static_cast<QBoxLayout*>(m_movesPage->layout())->setStretchFactor(m_list, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_pages);
    layout->addWidget(m_recap);
    layout->addWidget(m_movesPage, 1);
    layout->addStretch();
    m_detail->setMinimumHeight(3 * fontMetrics().lineSpacing());
    connect(m_list, &StepList::picked, this, [this](int move) { m_playback.seek(move + 1); });
    connect(m_recap, &RecapCard::movePicked, this, [this](int move) { m_playback.seek(move + 1); });
    connect(m_recap, &RecapCard::practiceRequested, this, &ReviewPanel::practiceRequested);
    connect(&m_playback, &Playback::moved, this, &ReviewPanel::refresh);
}

void ReviewPanel::setMoves(std::vector<JudgedMove> moves, const Game& game) {
    m_moves = std::move(moves);
    const Recap recap = m_moves.empty() || game.wasSetUp() ? Recap() : recapOf(game, m_moves);
    m_recap->showRecap(recap, m_moves);
    m_pages->setVisible(!recap.tallies.empty());
    m_list->clearRows();
    for (const JudgedMove& move : m_moves)
        m_list->addRow(marksText(move, game.history()[move.state].marks), verdictOn(move.worst(), move, false), -1,
                       move.isMistake() ? StepList::Tone::Alert : StepList::Tone::Plain);
    m_list->addRow(tr("Solved"), {});
    m_playback.setStepCount(m_list->rowCount());
    m_playback.seek(m_list->rowCount());
    showMoves(recap.tallies.empty());
}

void ReviewPanel::showMoves(bool isShown) {
    m_pages->setCurrent(isShown ? 1 : 0);
    m_recap->setVisible(!isShown);
    m_movesPage->setVisible(isShown);
}

Scene ReviewPanel::sceneOf(const Game& game) const {
    const int move = m_playback.step();
    if (move >= sizeOf(m_moves) || m_playback.stepCount() == 0) return {game.puzzle(), flooded(game.now().marks)};
    Scene scene = game.sceneAt(move >= 0 ? m_moves[move].state : game.wasSetUp() ? 1 : 0);
    if (move < 0) return scene;
    scene.highlights = m_moves[move].pictureOfReason;
    scene.decided = scene.highlights.targets = cellsOf(m_moves[move]);
    // A slider that is let go in the middle of a move would leave its hull in pieces.
    if (m_playback.isPlaying()) scene.fraction = m_playback.fraction();
    for (const auto& [cell, judgement] : m_moves[move].marks) {
        if (judgement.kind == Judgement::Kind::Wrong) scene.violations.push_back({Breach::None, {cell}, {}});
        if (judgement.kind == Judgement::Kind::Guessed) scene.highlights.focus.push_back(cell);
    }
    return scene;
}

void ReviewPanel::showMoveOn(Cell cell) {
    m_clicked = cell;
    for (int move = sizeOf(m_moves) - 1; move >= 0; --move)
        if (contains(cellsOf(m_moves[move]), cell)) return m_playback.seek(move + 1);
}

std::optional<Cell> ReviewPanel::wrongCell() const {
    std::optional<Cell> wrong;
    if (const int move = m_playback.step(); move >= 0 && move < sizeOf(m_moves))
        for (const auto& [cell, judgement] : m_moves[move].marks)
            if (judgement.kind == Judgement::Kind::Wrong && (!wrong || cell == m_clicked)) wrong = cell;
    return wrong;
}

void ReviewPanel::openMistake() {
    if (const auto first = std::ranges::find_if(m_moves, &JudgedMove::isMistake);
        !wrongCell() && first != m_moves.end())
        m_playback.seek(static_cast<double>(first - m_moves.begin()) + 1);
    if (wrongCell()) emit mistakeOpened();
}

Question ReviewPanel::questionOnMistake(const Game& game) const {
    const JudgedMove& move = m_moves.at(m_playback.step());
    const Marking& after = game.history()[move.state];
    const Cell wrong = wrongCell().value();
    Question question{{game.puzzle(), after.marks}, guessOf(wrong, after.marks[wrong]), true};
    // Automatic water that came with this move may rest on the mistake.
    const Marking& before = game.history()[move.state - 1];
    for (const Cell cell : cellsOf(after.marks))
        if (after.isAutomatic[cell] != 0 && before.marks[cell] != Mark::Water)
            question.position.marks[cell] = Mark::Open;
    question.position.isAutomatic = after.isAutomatic;
    // Each mark was judged against the sound ones before it, so those of this move that come later are left out too.
    for (const auto& [cell, judgement] : move.marks)
        if (cell >= wrong) question.position.marks[cell] = Mark::Open;
    return question;
}

void ReviewPanel::refresh() {
    const std::optional<Cell> wrong = wrongCell();
    m_why->setVisible(wrong.has_value());
    if (wrong) m_why->setText(tr("Why is %1 wrong?").arg(cellText(*wrong)));
    const int move = m_playback.step();
    m_list->showRow(move);
    if (move < 0 || move >= sizeOf(m_moves))
        return m_detail->setText(tr("Pick a move, or click a cell, to see whether it could be deduced."));
    showMoves(true);
    std::map<QString, std::vector<Cell>> groups;
    for (const auto& [cell, judgement] : m_moves[move].marks)
        groups[verdictOn(judgement, m_moves[move], true)].push_back(cell);
    QStringList lines;
    for (const auto& [verdict, cells] : groups)
        lines << tr("%1: %2.").arg(cellsText(cells), verdict);
    if (!m_moves[move].reason.isEmpty()) lines << m_moves[move].reason;
    if (const auto missed = m_moves[move].missed)
        lines << tr("There was a step by %1 to find.").arg(Names::of(*missed));
    if (const QString detail = lines.join('\n'); detail != m_detail->text()) {
        m_detail->setText(detail);
        announce(m_detail, detail);
    }
}

} // namespace gridwright::battleships
