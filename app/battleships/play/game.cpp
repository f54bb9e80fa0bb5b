#include "app/battleships/play/game.h"

#include "app/battleships/play/stored_marking.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "solver/core/cells.h"

#include <QJsonArray>

namespace gridwright::battleships {
namespace {

void put(Marking& marking, Cell cell, Mark mark) {
    marking.marks[cell] = mark;
    marking.depth[cell] = static_cast<std::uint8_t>(mark == Mark::Open ? 0 : marking.trials.size());
}

/// A supposition whose own cells have been changed is what is left of them.
void followSupposedCells(Marking& marking, const Marking& before) {
    const std::vector<Cell> supposed = marking.trials.back().cells;
    if (std::ranges::all_of(supposed, [&](Cell cell) { return marking.marks[cell] == before.marks[cell]; })) return;
    Marking alone = marking;
    for (const Cell cell : cellsOf(alone.marks))
        if (!contains(supposed, cell)) alone.depth[cell] = 0;
    alone.takeSupposition();
    marking.trials = alone.trials;
}

} // namespace

Game::Game(Puzzle puzzle) : m_puzzle(std::move(puzzle)), m_history(Marking(m_puzzle)) {}

std::optional<Game> Game::fromJson(const Puzzle& puzzle, const QJsonObject& json) {
    const QJsonArray history = json["history"].toArray();
    const int at = json["at"].toInt();
    Game game(puzzle);
    for (const auto& step : history) {
        auto next = step.isObject() ? afterStoredStep(puzzle, game.now(), step.toObject()) : std::nullopt;
        if (!next || sizeOf(next->trials) > deepestTrial) return std::nullopt;
        game.m_history.push(std::move(*next));
    }
    if (at < 0 || at > history.size()) return std::nullopt;
    game.goTo(at);
    game.m_hints = std::clamp(json["hints"].toInt(), 0, 1'000'000);
    for (const auto& value : json["told"].toArray()) {
        const QJsonObject told = value.toObject();
        game.m_told.push_back({techniqueNamed(told["technique"].toString().toStdString()).value_or(Technique::Search),
                               cellsStoredIn(game.now().marks, told["cells"])});
    }
    return game;
}

QJsonObject Game::toJson() const {
    QJsonArray history;
    for (int i = 1; i < m_history.size(); ++i)
        history.append(storedStep(m_history[i - 1], m_history[i]));
    QJsonArray told;
    for (const auto& [technique, cells] : m_told)
        told.append(QJsonObject{{"technique", qs(idOf(technique))}, {"cells", storedCells(now().marks, cells)}});
    return {{"history", history}, {"at", at()}, {"hints", m_hints}, {"told", told}, {"over", isWon()}};
}

Scene Game::sceneAt(int state) const {
    const Marking& marking = m_history[state];
    Scene scene(m_puzzle, marking.marks, marking.depth);
    scene.isAutomatic = marking.isAutomatic;
    scene.roundsEvidentEnds = true;
    scene.notes = marking.notes;
    return scene;
}

bool Game::isWon() const {
    return isSolution(m_puzzle, now().marks) && (at() > 0 || !contains(now().marks, Mark::Open));
}

void Game::countHint(std::optional<Told> step) {
    ++m_hints;
    if (step) m_told.push_back(std::move(*step));
}

bool Game::canMark(Cell cell) const {
    return m_puzzle.givens[cell] == Given::None &&
           (now().marks[cell] == Mark::Open || now().depth[cell] == now().trials.size());
}

void Game::setAutomaticWater(bool isOn) {
    if (std::exchange(m_fillsWater, isOn) == isOn) return;
    m_history.rewrite([&](Marking& marking) {
        marking.dropAutomaticWater();
        if (isOn) marking.addAutomaticWater(m_puzzle);
    });
}

void Game::setUp(const Marks& marks) {
    goTo(0);
    Marking next = draft();
    next.marks = marks;
    next.stamp = {0, true};
    if (m_fillsWater) next.addAutomaticWater(m_puzzle);
    m_history.push(std::move(next));
}

bool Game::takeFromPicture(const Marks& marks) {
    Marking next(m_puzzle);
    for (const Cell cell : cellsOf(marks))
        if (m_puzzle.givens[cell] == Given::None) next.marks[cell] = marks[cell];
    if (!commit(std::move(next), false)) return false;
    Marking stamped = now();
    stamped.stamp.isFromPicture = true;
    m_history.amend(std::move(stamped));
    return true;
}

bool Game::wentOnFromPicture() const {
    for (int state = 1; state <= at(); ++state)
        if (m_history[state].stamp.isFromPicture) return true;
    return false;
}

void Game::stampTime(qint64 milliseconds) {
    if (at() == 0 || m_history.canRedo() || now().stamp.milliseconds >= 0) return;
    Marking stamped = now();
    stamped.stamp.milliseconds = milliseconds;
    m_history.amend(std::move(stamped));
}

Marking Game::draft() const {
    Marking next = now();
    next.dropAutomaticWater();
    return next;
}

bool Game::commit(Marking marking, bool joins) {
    marking.dropAutomaticWater();
    if (m_fillsWater) marking.addAutomaticWater(m_puzzle);
    if (marking == now()) return false;
    marking.stamp = {};
    if (joins)
        m_history.amend(std::move(marking));
    else
        m_history.push(std::move(marking));
    return true;
}

bool Game::change(const Changes& marks, bool joins, const std::optional<Berth>& ship) {
    Marking next = draft();
    for (const auto& [cell, mark] : marks)
        if (canMark(cell) && mark != now().marks[cell]) put(next, cell, mark);
    if (!next.trials.empty()) {
        const Marking& beforeMove = m_history[joins ? std::max(0, at() - 1) : at()];
        const bool opensTrial = beforeMove.trials.size() < next.trials.size() || beforeMove.trials.back().isEmpty();
        if (opensTrial)
            next.takeSupposition(ship);
        else
            followSupposedCells(next, now());
    }
    return commit(std::move(next), joins);
}

bool Game::lay(const Berth& ship) {
    Changes marks;
    for (const Cell cell : bodyOf(ship))
        marks.emplace_back(cell, Mark::Ship);
    for (const Cell cell : ringOf(m_puzzle, ship))
        marks.emplace_back(cell, Mark::Water);
    return change(marks, false, ship);
}

bool Game::floodLine(Line line) {
    Changes water;
    for (const Cell cell : cellsOn(m_puzzle, line))
        if (now().marks[cell] == Mark::Open) water.emplace_back(cell, Mark::Water);
    return mark(water);
}

bool Game::setNotes(const Notes& notes, bool joins) {
    Marking next = now();
    next.notes = notes;
    return commit(std::move(next), joins);
}

bool Game::toggleCrossing(const Berth& berth) {
    Notes notes = now().notes;
    if (std::erase_if(notes.crossed, [&](const Notes::Crossing& one) { return one.berth == berth; }) == 0)
        notes.crossed.push_back({berth, sizeOf(now().trials)});
    return setNotes(notes);
}

void Game::suppose() {
    Marking next = now();
    if (sizeOf(next.trials) < deepestTrial && (next.trials.empty() || !next.trials.back().isEmpty()))
        next.trials.emplace_back();
    commit(std::move(next), false);
}

void Game::accept() {
    if (now().trials.empty()) return;
    Marking next = draft();
    next.trials.pop_back();
    for (int cell = 0; cell < next.depth.size(); ++cell)
        next.depth[cell] = std::min(next.depth[cell], static_cast<std::uint8_t>(next.trials.size()));
    for (Notes::Crossing& crossing : next.notes.crossed)
        crossing.depth = std::min(crossing.depth, sizeOf(next.trials));
    commit(std::move(next), false);
}

void Game::reject(bool applyOpposite) {
    if (now().trials.empty() || (applyOpposite && !now().trials.back().hasOpposite())) return;
    Marking next = draft();
    const Trial trial = next.trials.back();
    next.trials.pop_back();
    const int depth = sizeOf(next.trials);
    for (const Cell cell : cellsOf(next.marks))
        if (next.depth[cell] > depth) put(next, cell, Mark::Open);
    std::erase_if(next.notes.crossed, [&](const Notes::Crossing& crossing) { return crossing.depth > depth; });
    if (applyOpposite && !trial.berth) put(next, trial.cells[0], trial.mark == Mark::Ship ? Mark::Water : Mark::Ship);
    if (applyOpposite && trial.berth && !next.notes.isCrossed(*trial.berth))
        next.notes.crossed.push_back({*trial.berth, depth});
    if (depth > 0 && next.trials.back().isEmpty()) next.takeSupposition();
    commit(std::move(next), false);
}

} // namespace gridwright::battleships
