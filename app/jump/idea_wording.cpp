#include "app/jump/idea_wording.h"

#include "app/common/text.h"
#include "app/jump/wording.h"
#include "solver/core/exhaustive.h"

namespace gridwright::jump {

QString IdeaWording::nameOf(Idea idea) {
    switch (idea) {
    case Idea::Overcharge: return tr("Charge for speed");
    case Idea::Overshoot: return tr("Past the flag");
    case Idea::Refusal: return tr("Refuse the strongest");
    case Idea::Ladder: return tr("A ladder");
    case Idea::LongWay: return tr("The long way round");
    case Idea::BackFirst: return tr("Backwards first");
    case Idea::Sprint: return tr("Sprint off the mark");
    case Idea::PassBy: return tr("Pass a charger by");
    }
    noSuchValue();
}

QString IdeaWording::clueTo(Idea idea) {
    switch (idea) {
    case Idea::Overcharge:
        return tr("Somewhere it pays to charge more than the next trip needs, and spend that on speed.");
    case Idea::Overshoot: return tr("The flag need not be the end of the road. You may go over it, and come back.");
    case Idea::Refusal: return tr("The strongest charger is not the one to stay on.");
    case Idea::Ladder: return tr("It takes three chargers or more, each paying the way to the next.");
    case Idea::LongWay: return tr("The shortest way is not always the quickest. Look for long straight lines.");
    case Idea::BackFirst: return tr("The first charger to use lies behind you.");
    case Idea::Sprint: return tr("The energy that you start with can buy time.");
    case Idea::PassBy: return tr("One charger on your way is not worth even a second.");
    }
    noSuchValue();
}

QString IdeaWording::adviceOf(const Level& level, const HeldIdea& held) {
    QStringList places;
    for (const Cell cell : held.cells)
        places << (cell == level.start    ? tr("the start")
                   : cell == level.target ? tr("the flag")
                                          : Wording::ofCharger(level, cell));
    switch (held.idea) {
    case Idea::Overcharge:
        return tr("Charge more on %1 than the trip needs, and spend it on longer jumps: that buys seconds on %2.")
            .arg(places[0], places[1]);
    case Idea::Overshoot: return tr("Go right over the flag, and come back to it.");
    case Idea::Refusal: return tr("Leave %1 alone, strongest though it is.").arg(places[0]);
    case Idea::Ladder:
        return tr("Climb from charger to charger, each paying the way to the next: %1.").arg(listText(places));
    case Idea::LongWay:
        return tr("From %1 to %2, take a way with more cells than the shortest, as it allows longer strides.")
            .arg(places[0], places[1]);
    case Idea::BackFirst: return tr("Begin by going away from the flag, to %1.").arg(places[0]);
    case Idea::Sprint: return tr("Spend starting energy on long jumps, to be on %1 sooner.").arg(places[0]);
    case Idea::PassBy: return tr("Go over %1 without stopping: that second is worth more later.").arg(places[0]);
    }
    noSuchValue();
}

QString IdeaWording::sentenceOf(const Level& level, std::int64_t par, const HeldIdea& held) {
    const std::int64_t without = held.without.energy;
    if (without < 0) return tr("%1 No route finishes otherwise.").arg(adviceOf(level, held));
    return tr("%1 Otherwise the best score is %2, which is %3 less.")
        .arg(adviceOf(level, held), numberText(without), numberText(par - without));
}

QString IdeaWording::priceOf(std::int64_t par, const HeldIdea& held) {
    if (held.without.energy < 0) return tr("needed");
    const std::int64_t price = par - held.without.energy;
    const QString worth = tr("worth %1").arg(shortNumberText(price));
    return 100 * price < par ? worth : tr("%1 (%2%)").arg(worth, numberText((100 * price + par / 2) / par));
}

} // namespace gridwright::jump
