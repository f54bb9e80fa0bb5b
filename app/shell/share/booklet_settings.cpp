#include "app/shell/share/booklet_settings.h"

#include "app/common/store/settings.h"
#include "app/entries/booklet.h"

namespace gridwright {
namespace {

using print::BookletOptions;

constexpr const char* paperKey = "print/paper";

QByteArray keyOf(std::size_t puzzles, const char* option) {
    return QByteArray(puzzles > 1 ? "booklet/" : "sheet/") + option;
}

QString storedNameOf(print::Paper paper) { return paper == print::Paper::Letter ? "letter" : "a4"; }

} // namespace

BookletOptions rememberedBookletFor(std::size_t puzzles) {
    const auto stored = [puzzles](const char* option, const QVariant& byDefault) {
        return settings::value(keyOf(puzzles, option), byDefault);
    };
    const BookletOptions usual = usualBookletFor(puzzles);
    // Earlier releases had one switch for the solutions of both.
    const QVariant solutions = settings::value(settings::printSolutions.key, puzzles > 1);
    const bool isLetter = settings::value(paperKey, storedNameOf(usual.paper)) == storedNameOf(print::Paper::Letter);
    return {.hasCover = stored("cover", usual.hasCover).toBool(),
            .hasRules = stored("rules", usual.hasRules).toBool(),
            .hasSolutions = stored("solutions", solutions).toBool(),
            .perPage = std::clamp(stored("perPage", usual.perPage).toInt(), 0, BookletOptions::mostPerPage),
            .paper = isLetter ? print::Paper::Letter : print::Paper::A4};
}

void rememberBookletFor(std::size_t puzzles, const BookletOptions& options) {
    settings::setValue(keyOf(puzzles, "cover"), options.hasCover);
    settings::setValue(keyOf(puzzles, "rules"), options.hasRules);
    settings::setValue(keyOf(puzzles, "solutions"), options.hasSolutions);
    settings::setValue(keyOf(puzzles, "perPage"), options.perPage);
    settings::setValue(paperKey, storedNameOf(options.paper));
}

} // namespace gridwright
