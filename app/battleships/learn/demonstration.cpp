#include "app/battleships/learn/demonstration.h"

#include "app/battleships/lessons.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

Page Demonstration::ownPage() const {
    const TechniqueText text = textOf(m_example.technique);
    const bool isUnderWay = m_example.marks != givenMarks(m_example.puzzle);
    QString setting = isUnderWay ? tr("On this board the simpler steps have been made, and have run out.")
                                 : tr("It applies on this board from the start.");
    if (m_example.technique == Technique::Cap) setting += ' ' + tr("A blunt end is one where a ship may yet go on.");
    if (contains(m_example.puzzle.givens, Given::Water)) setting += ' ' + tr("Double waves are given water.");
    return pageSaying(text.name, text.lesson + "\n\n" + setting);
}

QString Demonstration::nextAction() const {
    if (!reading()) return tr("Show me");
    return reading()->isTold() ? tr("My turn") : tr("Next");
}

void Demonstration::next() {
    if (reading() && reading()->isTold()) return emit done();
    if (!reading()) read(m_example.steps[0]);
    changeReading(&Hint::turnOn);
}

} // namespace gridwright::battleships
