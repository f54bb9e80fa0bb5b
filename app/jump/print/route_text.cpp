#include "app/jump/print/route_text.h"

#include "app/common/text.h"
#include "app/jump/wording.h"

namespace gridwright::jump {
namespace {

struct RouteText {
    Q_DECLARE_TR_FUNCTIONS(jump::RouteText)
};

/// `order` is 0 for a route's only stay.
QString stayText(const Track& track, int move, int order) {
    const QString stay = order > 0 ? RouteText::tr("Wait (%1)").arg(order) : RouteText::tr("Wait");
    const QString text = RouteText::tr("%1 on %2 for %3 s")
                             .arg(stay, cellText(track.at(move).cell), numberText(track.route()[move].amount));
    const std::int64_t gain = track.at(move + 1).energy - track.at(move).energy;
    return gain > 0 ? RouteText::tr("%1, %2").arg(text, changeText(gain)) : text;
}

} // namespace

QString routeInWords(const Level& level, const Track& track) {
    constexpr int keptAtEachEnd = 40;
    // Cutting fewer would save no room.
    constexpr int fewestCut = 40;
    const std::vector<Run> runs = runsOf(track.route());
    const int count = static_cast<int>(runs.size());
    const bool hasOneStay = std::ranges::count(track.route(), Action::Wait, &Move::action) == 1;
    QStringList phrases;
    int stays = 0;
    int jumpsCut = 0;
    for (int index = 0; index < count; ++index) {
        const Run& run = runs[index];
        const bool isStay = track.route()[run.firstMove].action == Action::Wait;
        const bool isInMiddle = index >= keptAtEachEnd && index < count - keptAtEachEnd;
        if (!isStay && isInMiddle && count >= 2 * keptAtEachEnd + fewestCut) {
            jumpsCut += run.moves;
            continue;
        }
        if (jumpsCut > 0)
            phrases << RouteText::tr("[%Ln jump(s) to %1, only drawn]", nullptr, std::exchange(jumpsCut, 0))
                           .arg(cellText(track.at(run.firstMove).cell));
        phrases << (isStay ? stayText(track, run.firstMove, hasOneStay ? 0 : ++stays)
                           : Wording::ofRun(level, track, run));
    }
    // A line breaks between moves, and not inside one.
    for (QString& phrase : phrases)
        phrase.replace(' ', QChar::Nbsp);
    return RouteText::tr("%1. That leaves %2 energy.")
        .arg(phrases.join(QStringLiteral(u"\u00a0· ")), numberText(track.end().energy));
}

} // namespace gridwright::jump
