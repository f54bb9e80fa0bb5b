#include "app/battleships/play/hand.h"

#include "app/battleships/play/berths.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

void Hand::setTool(Tool tool) {
    m_tool = tool;
    pickShip(0);
}

void Hand::pickShip(int length) {
    m_ship = length > 0 && length <= maxShipLength && m_game.puzzle().fleet[length] > 0 ? length : 0;
    m_grip.reset();
    catchUp();
    emit changed();
}

void Hand::turnShip() {
    const auto aimed = aimedBerth();
    m_axis = crossing(aimed ? aimed->axis : m_axis);
    emit changed();
}

void Hand::catchUp() {
    m_stroke.reset();
    m_lastClick.reset();
    m_berths = m_ship > 0 ? openBerths(m_game.puzzle(), m_game.now().marks, m_ship) : std::vector<Berth>();
}

std::vector<Berth> Hand::berths() const {
    std::vector<Berth> left = m_berths;
    std::erase_if(left, [&](const Berth& berth) { return m_game.now().notes.isCrossed(berth); });
    return left;
}

std::optional<Berth> Hand::aimedBerth() const {
    if (!m_hovered) return std::nullopt;
    const Cell anchor = m_grip ? m_grip->first : *m_hovered;
    std::vector<Berth> covering = m_berths;
    std::erase_if(covering, [&](const Berth& berth) { return !covers(berth, anchor); });
    if (covering.empty()) return std::nullopt;
    return std::ranges::min(covering, {}, [&](const Berth& berth) {
        const auto sumOf = [&](Cell one, Cell other) { return placeOf(one, berth.axis) + placeOf(other, berth.axis); };
        return std::pair(berth.axis != m_axis,
                         std::abs(sumOf(berth.first, lastCellOf(berth)) - sumOf(anchor, *m_hovered)));
    });
}

void Hand::hover(std::optional<Cell> place) {
    if (m_grip) return;
    m_hovered = place;
    emit changed();
}

void Hand::press(Cell place, Mark wanted) {
    const Puzzle& puzzle = m_game.puzzle();
    if (const auto line = lineOfPlace(puzzle, place)) return act([&] { m_game.floodLine(*line); });
    m_hovered = place;
    if (m_ship > 0) {
        m_grip = {place, wanted};
        return emit changed();
    }
    m_stroke.emplace(m_game, m_tool, place, wanted);
    drag(place);
    if (m_tool.kind == Tool::Kind::Pencil && m_game.now().marks[place] != Mark::Open)
        emit refused(tr("The pencil is for open cells"),
                     tr("%1 is marked already. D, or the Pen button, takes up the pen again.").arg(cellText(place)));
    if (m_tool.kind == Tool::Kind::Pen && !m_game.canMark(place) && puzzle.givens[place] == Given::None)
        emit refused(
            tr("In a trial"),
            tr("%1 was marked before this trial began. Accept or reject the trial to change it.").arg(cellText(place)));
}

void Hand::carryOnFrom(Cell cell) {
    if (m_ship > 0) return press(cell, Mark::Ship);
    m_stroke = Stroke::carryingOn(m_game, m_tool, cell, m_lastClick == std::pair(cell, m_game.at()));
    drag(cell);
}

void Hand::drag(Cell cell) {
    m_hovered = cell;
    if (m_grip && cell != m_grip->first) {
        const Cell from = m_grip->first;
        m_axis = std::abs(cell.row - from.row) > std::abs(cell.column - from.column) ? Axis::Down : Axis::Across;
    }
    if (m_grip) emit changed();
    if (m_stroke && m_stroke->extendTo(cell, m_game)) emit stroked();
}

void Hand::release() {
    if (m_grip) return releaseShip(m_grip->second);
    const bool hasChanged = m_stroke && m_stroke->hasChanged();
    m_stroke.reset();
    if (hasChanged) emit moved();
}

void Hand::releaseShip(Mark wanted) {
    const std::optional<Berth> berth = aimedBerth();
    const Cell anchor = std::exchange(m_grip, std::nullopt)->first;
    if (!berth)
        return emit refused(tr("No berth there"),
                            tr("No %1 can cover %2: water, a count, a given or another ship is in the way.")
                                .arg(Names::ofShips(m_ship), cellText(anchor)));
    if (wanted != Mark::Ship) return act([&] { m_game.toggleCrossing(*berth); });
    pickShip(0);
    act([&] { m_game.lay(*berth); });
}

void Hand::markCell(Cell cell, Mark wanted) {
    if (m_stroke || !m_game.puzzle().givens.contains(cell)) return;
    if (m_ship > 0 && wanted == Mark::Open) return;
    const int before = m_game.at();
    press(cell, wanted);
    release();
    if (m_game.at() == before + 1) m_lastClick = {cell, m_game.at()};
}

void Hand::markHovered(Mark wanted) {
    if (m_hovered) markCell(*m_hovered, wanted);
}

template <class Change>
void Hand::act(Change change) {
    const Revision before = m_game.history().revision();
    change();
    catchUp();
    if (m_game.history().revision() != before) emit moved();
}

void Hand::suppose() {
    act([this] { m_game.suppose(); });
}

void Hand::accept() {
    act([this] { m_game.accept(); });
}

void Hand::reject(bool applyOpposite) {
    const std::vector<Trial>& trials = m_game.now().trials;
    if (applyOpposite && !trials.empty() && !trials.back().isEmpty() && !trials.back().hasOpposite())
        return emit refused(tr("No opposite to mark"),
                            tr("This trial supposed several cells at once. If it fails, one of them is wrong, but that "
                               "does not say which. Reject it, and suppose one cell or one ship."));
    act([&] { m_game.reject(applyOpposite); });
}

void Hand::decorate(Scene& scene) const {
    if (m_hovered && scene.marks.contains(*m_hovered))
        scene.litLines = {lineThrough(*m_hovered, Axis::Across), lineThrough(*m_hovered, Axis::Down)};
    else if (const auto line = m_hovered ? lineOfPlace(scene.puzzle, *m_hovered) : std::nullopt;
             line && line->index < lengthOf(scene.puzzle, crossing(line->axis)))
        scene.litLines = {*line};
    if (m_ship == 0) return;
    std::erase_if(scene.notes.crossed, [this](const Notes::Crossing& one) { return one.berth.length != m_ship; });
    for (const auto& [cells, first, count] : groupsOf(berths()))
        scene.highlights.stretches.push_back(
            {cells, count > 1 ? QString::number(count) : QString(), count > 1 ? std::nullopt : std::optional(cells)});
    if (!m_hovered || !scene.marks.contains(*m_hovered)) return;
    const std::optional<Berth> aimed = aimedBerth();
    scene.carried = aimed.value_or(Berth{*m_hovered});
    scene.carriedFits = aimed.has_value();
}

} // namespace gridwright::battleships
