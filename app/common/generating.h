#pragma once

#include "gridwright/formats.h"

#include <QString>

class QComboBox;
class QSpinBox;
class QWidget;

/// How a game offers its generator to the command line and to the New tab.
namespace gridwright {

/// Makes the puzzle for a seed. It owns its settings, and may run on any thread.
using Generator = std::function<Result<formats::Entry>(std::uint64_t seed, const Control&)>;

/// Puzzles that belong together, so that what each is depends on its place.
struct FixedSeries {
    std::size_t usualCount = 1;
    std::uint64_t usualSeed = 1;
    std::function<Result<formats::Entry>(std::uint64_t seed, std::size_t index, const Control&)> make;
};

struct GeneratorCommand {
    struct Option {
        std::string flag;
        std::string valueName;
        std::string help;
        /// Returns why the value is refused, if it is.
        std::function<std::optional<Error>(const QString& value)> take;
    };
    std::string help;
    std::vector<Option> options;
    /// With the options taken so far.
    std::function<Generator()> generator;

    /// A flag that asks for a series in place of all that the options say.
    struct SeriesFlag {
        std::string flag;
        std::string help;
        FixedSeries series;
    };
    std::optional<SeriesFlag> seriesFlag{};
};

/// Sets the two numbers, which must outlive it, and shows their present values as the default.
GeneratorCommand::Option sizeOption(int& width, int& height);
/// '"12x" is not a size such as 10x10'.
Error refusalOf(const QString& value, const std::string& wanted);
/// A number in decimal, or its refusal.
Result<std::uint64_t> wholeNumberIn(const QString& value, std::uint64_t least, std::uint64_t most);

struct NewForm {
    /// Each with its caption. Whoever shows them owns them.
    std::vector<std::pair<QString, QWidget*>> fields;
    QString drawCaption;
    /// The one of them that offers the ranks or difficulties, easiest first.
    QComboBox* grades = nullptr;
    /// These read the other fields. An error is a whole sentence.
    std::function<Result<Generator>(int grade)> generator;
    std::function<Result<formats::Entry>()> blankPuzzle;
};

struct SizeFields {
    SizeFields(int usualWidth, int usualHeight, int longestSide);
    QSpinBox* width;
    QSpinBox* height;
    QWidget* both;
};

About aboutGenerated(const QString& grade, std::uint64_t seed);

/// A generator for any recipe that the solver's `generate` takes. The titles name the grade and the seed.
template <class Recipe>
Generator generatorOf(const Recipe& recipe, const QString& grade) {
    return [recipe, grade](std::uint64_t seed, const Control& control) -> Result<formats::Entry> {
        const auto puzzle = generate(recipe, seed, control);
        if (!puzzle) return puzzle.error();
        return formats::Entry{*puzzle, aboutGenerated(grade, seed), {}, {}};
    };
}

} // namespace gridwright
