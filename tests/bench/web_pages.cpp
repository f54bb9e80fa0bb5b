#include "app/entries/web_page.h"
#include "tests/bench/bench.h"
#include "tests/support/samples.h"

#include <fmt/format.h>

namespace gridwright::bench {
namespace {

/// Adds the time and the size of one page, with its solutions.
void measure(std::span<const Entry> entries, Series& milliseconds, Series& kilobytes) {
    ExportOptions options;
    options.withSolutions = true;
    QByteArray page;
    milliseconds.add(millisecondsOf([&] { page = webPageOf(entries, options, {}); }));
    kilobytes.add(static_cast<double>(page.size()) / 1000);
}

} // namespace

void webPages(Bench&) {
    for (const char* file :
         {"tests/samples/slow/jump100-long-route.gridwright", "resources/library/campaign.gridwright",
          "resources/library/ranks/seaman.gridwright", "resources/library/ranks/admiral.gridwright"}) {
        const std::vector<Entry> entries = samples::entriesOf(file);
        Series milliseconds;
        Series kilobytes;
        for (const Entry& entry : entries)
            measure({&entry, 1}, milliseconds, kilobytes);
        fmt::print("{}\n  each of {}: at most {:.0f} ms and {:.0f} kB\n", file, entries.size(), milliseconds.most(),
                   kilobytes.most());
        if (entries.size() == 1) continue;
        measure(entries, milliseconds, kilobytes);
        fmt::print("  as a pack: {:.0f} ms, {:.0f} kB\n", milliseconds.values.back(), kilobytes.values.back());
    }
}

} // namespace gridwright::bench
