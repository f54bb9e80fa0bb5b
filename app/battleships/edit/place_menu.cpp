#include "app/battleships/edit/place_menu.h"

#include "app/battleships/edit/answer_tool.h"
#include "app/battleships/edit/clue_tool.h"
#include "app/battleships/edit/lock_menus.h"
#include "app/battleships/edit/lock_tool.h"

namespace gridwright::battleships {

PlaceMenu::PlaceMenu(BoardDocument& document, Cell place, bool drawsAnswer, QWidget* parent)
    : QMenu(parent), m_document(document) {
    setAttribute(Qt::WA_DeleteOnClose);
    // A tool may finish while it is open.
    connect(&document, &Document::changed, this, &QMenu::close);
    if (drawsAnswer)
        addAnswerEntries(place);
    else
        addClueEntries(place);
    if (!isEmpty()) addSeparator();
    addLocksAt(*this, document, place, drawsAnswer);
}

void PlaceMenu::addClueEntries(Cell place) {
    const Puzzle& puzzle = m_document.puzzle();
    const auto line = lineOfPlace(puzzle, place);
    if (line && countOf(puzzle, *line) != hiddenCount)
        addAction(tr("Hide the count\tDelete"), this,
                  [this, line] { ClueTool(m_document).setCount(*line, hiddenCount); });
    if (!line && puzzle.givens[place] != Given::None)
        addAction(tr("Clear the given\tDelete"), this,
                  [this, place] { ClueTool(m_document).setGiven(place, Given::None); });
}

void PlaceMenu::addAnswerEntries(Cell place) {
    const Puzzle& puzzle = m_document.puzzle();
    if (const auto line = lineOfPlace(puzzle, place)) {
        addAction(countOf(puzzle, *line) == hiddenCount ? tr("Show the count\tSpace") : tr("Hide the count\tSpace"),
                  this, [this, line] { emit overrode(AnswerTool(m_document).toggleCount(*line)); });
        return;
    }
    if (const auto ship = shipOn(shipsLaid(m_document.state()), place)) {
        if (ship->length > 1)
            addAction(tr("Turn the ship\tR"), this,
                      [this, place] { emit refused(AnswerTool(m_document).turn(place)); });
        addAction(tr("Remove the ship\tDelete"), this,
                  [this, place] { emit refused(AnswerTool(m_document).remove(place)); });
    }
    addAction(puzzle.givens[place] == Given::None ? tr("Give the cell away\tSpace") : tr("Clear the given\tSpace"),
              this, [this, place] { emit overrode(AnswerTool(m_document).toggleGiven(place)); });
}

} // namespace gridwright::battleships
