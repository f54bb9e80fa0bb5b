#include "app/battleships/entry.h"

#include "app/battleships/edit/edit_view.h"
#include "app/battleships/learn/lesson_view.h"
#include "app/battleships/play/play_view.h"
#include "app/battleships/solve/reading.h"
#include "app/battleships/solve/solve_view.h"
#include "app/battleships/wording.h"
#include "app/common/game_page.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_analysis.h"

namespace gridwright::battleships {

QString untitledNameOf(const Puzzle&) { return Names::tr("Battleships board"); }

QByteArray identityOf(const Puzzle& puzzle) {
    // Stored progress is filed under this text, so it must never change.
    QByteArray text = "battleships";
    for (const auto& numbers : {puzzle.rowCounts, puzzle.columnCounts, lengthsIn(puzzle.fleet)}) {
        text += '/';
        for (const int number : numbers)
            text += QByteArray::number(number) + ',';
    }
    for (const Given given : puzzle.givens)
        text += QByteArray::number(static_cast<int>(given));
    return text;
}

GamePage* pageOf(const Puzzle&, const formats::Entry& entry) {
    return pageFrom<BoardDocument, EditView, SolveView>(entry, [](BoardDocument& document) -> ModeView* {
        if (document.opensWithLesson()) return new LessonView(document);
        return new BoardPlayView(document);
    });
}

Picture barePictureOf(const Puzzle& puzzle, const About& about) { return pictureOf(Scene(puzzle), about); }

Picture playedPictureOf(const Puzzle& puzzle, const About& about, const QJsonObject& stored) {
    const std::optional<Game> game = Game::fromJson(puzzle, stored);
    return pictureOf(game ? game->sceneAt(game->at()) : Scene(puzzle), about);
}

Picture solvedPictureOf(const Puzzle& puzzle, const About& about, const Control& control) {
    const Verdict verdict = solve(puzzle, control);
    Picture picture = pictureOf(Scene(puzzle, verdict.solution.value_or(givenMarks(puzzle))), about);
    if (verdict.status != Status::Unique) picture.facts += " · " + Names::of(verdict.status);
    return picture;
}

Walkthrough walkthroughOf(const Puzzle& puzzle, const About& about, const Control& control) {
    const auto timeline = std::make_shared<Timeline>(puzzle);
    const Proof proof = explain(puzzle, control);
    for (const Step& step : proof.steps)
        timeline->add(step);
    timeline->addSolutions(proof);

    Walkthrough walkthrough;
    const QString verdict =
        Timeline::tr("This board has %1. Its rank is %2.").arg(Names::of(proof.verdict.status), Names::of(proof.rank));
    walkthrough.slides.push_back({Timeline::tr("The puzzle"), proof.verdict.status == Status::GaveUp
                                                                  ? capitalised(Names::of(Status::GaveUp))
                                                                  : verdict});
    const auto reading = std::make_shared<Reading>(*timeline);
    std::vector<std::pair<int, int>> places{{-1, 0}};
    while (reading->turnOn()) {
        const Page& page = reading->page();
        const QString number =
            QString::number(reading->beat() + 1) + (page.parts > 1 ? QString(".%1").arg(page.part + 1) : QString("."));
        walkthrough.slides.push_back(
            {number + ' ' + page.heading, fullTextOf(page), (*timeline)[reading->beat()].depth});
        places.emplace_back(reading->beat(), reading->part());
    }
    walkthrough.pictureOf = [timeline, reading, places, about](int slide, double) {
        reading->turnTo(places[slide].first, places[slide].second);
        return pictureOf(reading->page().scene, about);
    };
    return walkthrough;
}

Summary summaryOf(const Puzzle& puzzle, const formats::Entry& entry, const Control& control) {
    const Verdict verdict = solve(puzzle, control);
    const std::optional<bool> agrees = agreesWithFile(puzzle, entry, control);
    if (verdict.status != Status::Unique)
        return {Names::of(verdict.status), agrees, {}, {}, verdict.status != Status::GaveUp};
    const Known<Rank> rank = rankOf(puzzle, *verdict.solution, control);
    if (!rank.isKnown()) return {Names::tr("not ranked in time"), agrees};
    const Known<Workload> work = workloadOf(puzzle, control);
    return {Names::of(rank.value()), agrees, work.isKnown() ? Names::of(work.value()) : QString()};
}

std::optional<bool> agreesWithFile(const Puzzle& puzzle, const formats::Entry& entry, const Control&) {
    return entry.statedSolution ? std::optional(isSolution(puzzle, *entry.statedSolution)) : std::nullopt;
}

} // namespace gridwright::battleships
