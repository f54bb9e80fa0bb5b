#include "app/entries/generation.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "app/jump/wording.h"
#include "solver/core/random.h"

#include <QRandomGenerator>

namespace gridwright {
namespace {

QString gradeOf(const jump::Recipe& recipe) { return capitalised(jump::Wording::nameOf(recipe.difficulty)); }
QString gradeOf(const battleships::Recipe& recipe) { return battleships::Names::of(recipe.rank); }

} // namespace

std::uint64_t freshSeed() { return QRandomGenerator::system()->bounded(1'000'000); }

std::uint64_t seedInSeries(std::uint64_t seed, std::size_t index) {
    constexpr std::uint64_t bound = 1'000'000'000'000;
    return index == 0 ? seed : mix(mix(seed) + index) % bound;
}

Result<Entry> generateEntry(const AnyRecipe& recipe, std::uint64_t seed, const Control& control) {
    const auto make = [&](const auto& wanted) -> Result<Entry> {
        const auto puzzle = generate(wanted, seed, control);
        if (!puzzle) return puzzle.error();
        const QString title = QCoreApplication::translate("Generation", "%1, seed %2").arg(gradeOf(wanted)).arg(seed);
        return Entry{*puzzle, {title.toStdString(), {}, {}}, {}, {}};
    };
    return std::visit(make, recipe);
}

} // namespace gridwright
