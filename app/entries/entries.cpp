#include "app/entries/entries.h"

#include "app/battleships/board_document.h"
#include "app/battleships/solve/timeline.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "app/jump/level_document.h"
#include "app/jump/painter.h"
#include "gridwright/unstable/battleships_analysis.h"

namespace gridwright {
namespace {

struct Entries {
    Q_DECLARE_TR_FUNCTIONS(Entries)
};

QString parText(const std::optional<jump::Solution>& solution) {
    if (!solution) return Entries::tr("not settled in time");
    return solution->energy < 0 ? Entries::tr("cannot be won")
                                : Entries::tr("par %1").arg(numberText(solution->energy));
}

std::optional<bool> agreement(const Entry& entry, const std::optional<jump::Solution>& solution) {
    return entry.statedEnergy && solution ? std::optional(solution->energy == entry.statedEnergy) : std::nullopt;
}

} // namespace

std::optional<Error> problemWith(const Entry& entry) {
    auto problem = std::visit([](const auto& puzzle) { return problemWith(puzzle); }, entry.puzzle);
    if (problem) problem->line = entry.line;
    return problem;
}

QString titleOf(const Entry& entry) {
    if (!entry.about.title.empty()) return qs(entry.about.title);
    return levelIn(entry) ? Entries::tr("Jump level") : Entries::tr("Battleships board");
}

QByteArray identityOf(const Entry& entry) {
    return std::visit([](const auto& puzzle) { return identityOf(puzzle); }, entry.puzzle);
}

std::string nativeText(const Entry& entry) { return *formats::write(formats::Format::Gridwright, {&entry, 1}); }

Picture barePictureOf(const Entry& entry) {
    if (const auto* level = levelIn(entry)) return pictureOf(jump::Scene(*level), entry.about);
    return pictureOf(battleships::Scene(*boardIn(entry)), entry.about);
}

Picture solvedPictureOf(const Entry& entry, const Control& control) {
    if (problemWith(entry)) return barePictureOf(entry);
    if (const auto* level = levelIn(entry)) {
        const auto solution = solve(*level, control);
        jump::Scene scene(*level);
        const auto track = std::make_shared<const jump::Track>(*level, solution ? solution->route : jump::Route());
        scene.player = {track, static_cast<double>(track->moves()), true, false};
        Picture picture = pictureOf(scene, entry.about);
        picture.facts += " · " + parText(solution);
        return picture;
    }
    const battleships::Puzzle& board = *boardIn(entry);
    const auto verdict = solve(board, control);
    Picture picture = pictureOf(battleships::Scene(board, verdict.solution.value_or(givenMarks(board))), entry.about);
    if (verdict.status != battleships::Status::Unique) picture.facts += " · " + battleships::Names::of(verdict.status);
    return picture;
}

Walkthrough walkthroughOf(const Entry& entry, const Control& control) {
    return std::visit([&](const auto& puzzle) { return walkthroughOf(puzzle, entry.about, control); }, entry.puzzle);
}

Summary summaryOf(const Entry& entry, const Control& control) {
    if (problemWith(entry)) return {Entries::tr("unfinished"), {}};
    if (const auto* level = levelIn(entry)) {
        const auto solution = solve(*level, control);
        return {parText(solution), agreement(entry, solution)};
    }
    using battleships::Names;
    const auto verdict = solve(*boardIn(entry), control);
    if (verdict.status != battleships::Status::Unique)
        return {Names::of(verdict.status), agreesWithFile(entry, control)};
    const auto rank = rankOf(*boardIn(entry), *verdict.solution, control);
    return {rank.isKnown() ? Names::of(rank.value()) : Entries::tr("not ranked in time"),
            agreesWithFile(entry, control)};
}

std::optional<bool> agreesWithFile(const Entry& entry, const Control& control) {
    if (entry.statedSolution) return isSolution(*boardIn(entry), *entry.statedSolution);
    if (!entry.statedEnergy || problemWith(entry)) return std::nullopt;
    return agreement(entry, solve(*levelIn(entry), control));
}

} // namespace gridwright
