#pragma once

#include "app/common/export/booklet/booklet.h"
#include "app/entries/entries.h"

namespace gridwright {

struct ExportOptions {
    bool withSolutions = false;
    /// For solving a puzzle and drawing its steps.
    double secondsEach = 60;
    /// Told of each puzzle whose time ran out. Its picture or its proof says so too.
    std::function<void(const Entry&)> onGaveUp;
    /// The title, author and note of the puzzles as a whole. Empty unless they are a pack or a named list.
    About pack{};
    /// For a PDF, which has solutions if `withSolutions` says so.
    print::BookletOptions booklet{};
    /// Told where a PDF or a web page falls short, a sentence or two at a time.
    std::function<void(const QString&)> onShortcoming{};
};

/// Does the work on each puzzle under the time limit. If it is stopped, there are fewer results than puzzles.
template <class Work>
auto forEachInTime(std::span<const Entry> entries, const ExportOptions& options, const Control& control, Work work) {
    std::vector<decltype(work(entries[0], control))> results;
    for (const Entry& entry : entries) {
        if (control.shouldStop() && !results.empty()) break;
        Control limited = control.within(options.secondsEach);
        limited.progress = [&](double share) {
            control.report((static_cast<double>(results.size()) + share) / static_cast<double>(entries.size()));
        };
        results.push_back(work(entry, limited));
        if (limited.shouldStop() && options.onGaveUp) options.onGaveUp(entry);
        control.report(static_cast<double>(results.size()) / static_cast<double>(entries.size()));
    }
    return results;
}

} // namespace gridwright
