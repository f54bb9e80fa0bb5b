#include "app/entries/web_page.h"

#include "app/common/export/exporters.h"

namespace gridwright {

QByteArray webPageOf(std::span<const Entry> entries, const ExportOptions& options, const Control& control) {
    const auto part = [](const Entry& entry, const Control& limited) {
        return htmlPartOf(walkthroughOf(entry, limited.quiet()), limited);
    };
    return htmlPageOf(barePictureOf(entries[0]).title, forEachInTime(entries, options, control, part));
}

} // namespace gridwright
