#include "app/jump/entry.h"

#include "app/common/game_page.h"
#include "app/common/text.h"
#include "app/jump/campaign.h"
#include "app/jump/edit/edit_view.h"
#include "app/jump/play/play_view.h"
#include "app/jump/solve/solve_view.h"
#include "app/jump/wording.h"

namespace gridwright::jump {
namespace {

QString parText(const Known<Solution>& best) {
    if (!best.isKnown()) return Wording::tr("not settled in time");
    return Wording::parText(best->energy);
}

std::optional<bool> agreement(const formats::Entry& entry, const Known<Solution>& best) {
    return entry.statedEnergy && best.isKnown() ? std::optional(best->energy == entry.statedEnergy) : std::nullopt;
}

} // namespace

QString untitledNameOf(const Level&) { return Wording::tr("Jump level"); }

QByteArray identityOf(const Level& level) {
    // Stored progress is filed under this text, so it must never change.
    QByteArray text =
        "jump/" + QByteArray::number(qint64{level.energy}) + '/' + QByteArray::number(qint64{level.seconds});
    for (const std::string& row : rowsOf(level))
        text += '/' + QByteArray::fromStdString(row);
    return text;
}

GamePage* pageOf(const Level&, const formats::Entry& entry) {
    return pageFrom<LevelDocument, EditView, SolveView>(
        entry, [](LevelDocument& document) -> ModeView* { return new LevelPlayView(document); });
}

Picture barePictureOf(const Level& level, const About& about) { return pictureOf(Scene(level), about); }

Picture playedPictureOf(const Level& level, const About& about, const QJsonObject& stored) {
    Scene scene(level);
    if (const std::optional<Game> game = Game::fromJson(level, stored)) {
        const auto track = std::make_shared<const Track>(level, game->plan().route());
        scene.main = {track, Owner::Player, static_cast<double>(track->moves()), false};
    }
    return pictureOf(scene, about);
}

Picture solvedPictureOf(const Level& level, const About& about, const Control& control) {
    const Known<Solution> best = unlessStopped(solve(level, control));
    Scene scene(level);
    scene.main =
        Runner::still(std::make_shared<const Track>(level, best.isKnown() ? best->route : Route()), Owner::Solver);
    Picture picture = pictureOf(scene, about);
    picture.facts += " · " + parText(best);
    return picture;
}

Walkthrough walkthroughOf(const Level& level, const About& about, const Control& control) {
    const Known<Solution> best = unlessStopped(solve(level, control));
    const auto track = std::make_shared<const Track>(level, best.isKnown() ? best->route : Route());
    Walkthrough walkthrough;
    walkthrough.slides.push_back({Wording::tr("The level"), Wording::ofBest(best)});
    const std::vector<Run> runs = runsOf(track->route());
    for (const Run& run : runs)
        walkthrough.slides.push_back(
            {QString("%1. %2").arg(walkthrough.slides.size()).arg(Wording::ofRun(level, *track, run)),
             Wording::sentenceOf(*track, run), 0, run.moves});
    walkthrough.pictureOf = [level, about, track, runs](int slide, double fraction) {
        Scene scene(level);
        const Run run = slide == 0 ? Run{0, 0} : runs[slide - 1];
        scene.main = {track, Owner::Solver, run.firstMove + run.moves * fraction, false};
        return pictureOf(scene, about);
    };
    return walkthrough;
}

Summary summaryOf(const Level& level, const formats::Entry& entry, const Control& control) {
    const Known<Solution> best = unlessStopped(solve(level, control));
    const std::optional<CampaignPlace> place = placeInCampaign(level);
    return {parText(best), agreement(entry, best), place ? place->chapterText() : QString(), Wording::amountsOf(level),
            best.isKnown() && best->energy < 0};
}

std::optional<bool> agreesWithFile(const Level& level, const formats::Entry& entry, const Control& control) {
    if (!entry.statedEnergy || problemWith(level)) return std::nullopt;
    return agreement(entry, unlessStopped(solve(level, control)));
}

} // namespace gridwright::jump
