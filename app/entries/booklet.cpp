#include "app/entries/booklet.h"

#include "app/battleships/entry.h"
#include "app/common/export/seedless.h"
#include "app/common/text.h"
#include "app/entries/heading.h"
#include "app/jump/entry.h"
#include "solver/core/text.h"

#include <set>

namespace gridwright {
namespace {

using print::Booklet;

/// More than a page could hold is not worth breaking into lines.
QString noteOf(const About& about) {
    constexpr std::size_t mostBytes = 40'000;
    return qs(withoutControls(std::string_view(about.note).substr(0, mostBytes))).simplified();
}

print::Printable described(print::Printable printable, const Entry& entry) {
    printable.title = headingOf(entry, printable.grade).simplified();
    printable.author = shownTitle(entry.about.author).simplified();
    printable.note = noteOf(entry.about);
    printable.noteSpoils = noteSpoils(entry);
    return printable;
}

print::Printable barePrintableOf(const Entry& entry) {
    return described(std::visit([](const auto& puzzle) { return printableOf(puzzle); }, entry.puzzle), entry);
}

} // namespace

print::BookletOptions usualBookletFor(std::size_t puzzles) {
    return {.hasCover = puzzles > 1, .hasRules = puzzles > 1};
}

About aboutBookletOf(std::span<const Entry> entries, About pack) {
    const Entry& first = entries.front();
    const auto isLikeFirst = [&](auto key) {
        return std::ranges::all_of(entries, [&](const Entry& entry) { return key(entry) == key(first); });
    };
    if (pack.title.empty()) {
        const bool isOneGame = isLikeFirst([](const Entry& entry) { return entry.puzzle.index(); });
        pack.title = (entries.size() == 1 ? titleWithoutSeed(titleOf(first))
                      : isOneGame         ? gameOf(first).name
                                          : Booklet::tr("Puzzles"))
                         .toStdString();
    }
    if (pack.author.empty() && isLikeFirst([](const Entry& entry) { return entry.about.author; }))
        pack.author = first.about.author;
    return pack;
}

print::Primer primerOf(const Entry& entry) {
    return std::visit([](const auto& puzzle) { return primerOf(puzzle); }, entry.puzzle);
}

print::Printable solvedPrintableOf(const Entry& entry, const Control& control) {
    if (const std::optional<Error> problem = problemWith(entry)) {
        print::Printable printable = barePrintableOf(entry);
        printable.grade = Booklet::tr("Unfinished");
        printable.solved = {{}, Booklet::tr("It is unfinished: %1.").arg(qs(problem->message))};
        return printable;
    }
    return described(std::visit([&](const auto& puzzle) { return solvedPrintableOf(puzzle, control); }, entry.puzzle),
                     entry);
}

Booklet bookletOf(std::span<const Entry> entries, std::vector<print::Printable> solved, const About& about,
                  const print::BookletOptions& options, const Control& control) {
    print::Contents contents{shownTitle(about.title).simplified(),
                             shownTitle(about.author).simplified(),
                             noteOf(about),
                             {},
                             std::move(solved)};
    std::set<std::size_t> games;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (control.shouldStop()) return {};
        const Entry& entry = entries[index];
        if (index == contents.puzzles.size()) contents.puzzles.push_back(barePrintableOf(entry));
        if (games.insert(entry.puzzle.index()).second) contents.primers.push_back(primerOf(entry));
    }
    return print::layOut(std::move(contents), options, control);
}

} // namespace gridwright
