#include "solver/formats/drawn/symbols.h"

#include "solver/core/exhaustive.h"
#include "solver/core/message.h"
#include "solver/core/text.h"

#include <algorithm>
#include <unicode/unistr.h>

namespace gridwright::formats::drawn {

using battleships::Given;

namespace {

struct MeaningWords {
    Message read;
    Message readWithRival;
    Message asRival;
};

MeaningWords wordsFor(Given meaning) {
    switch (meaning) {
    case Given::None:
        return {translate("Solver", "The symbol %1 was read as an open cell."),
                translate("Solver", "The symbol %1 was read as an open cell, but %2 would do as well."),
                translate("Solver", "an open cell", "would do as well")};
    case Given::Water:
        return {translate("Solver", "The symbol %1 was read as water."),
                translate("Solver", "The symbol %1 was read as water, but %2 would do as well."),
                translate("Solver", "water", "would do as well")};
    case Given::Submarine:
        return {translate("Solver", "The symbol %1 was read as a submarine."),
                translate("Solver", "The symbol %1 was read as a submarine, but %2 would do as well."),
                translate("Solver", "a submarine", "would do as well")};
    case Given::Top:
        return {translate("Solver", "The symbol %1 was read as a top end."),
                translate("Solver", "The symbol %1 was read as a top end, but %2 would do as well."),
                translate("Solver", "a top end", "would do as well")};
    case Given::Bottom:
        return {translate("Solver", "The symbol %1 was read as a bottom end."),
                translate("Solver", "The symbol %1 was read as a bottom end, but %2 would do as well."),
                translate("Solver", "a bottom end", "would do as well")};
    case Given::Left:
        return {translate("Solver", "The symbol %1 was read as a left end."),
                translate("Solver", "The symbol %1 was read as a left end, but %2 would do as well."),
                translate("Solver", "a left end", "would do as well")};
    case Given::Right:
        return {translate("Solver", "The symbol %1 was read as a right end."),
                translate("Solver", "The symbol %1 was read as a right end, but %2 would do as well."),
                translate("Solver", "a right end", "would do as well")};
    case Given::Middle:
        return {translate("Solver", "The symbol %1 was read as a middle piece."),
                translate("Solver", "The symbol %1 was read as a middle piece, but %2 would do as well."),
                translate("Solver", "a middle piece", "would do as well")};
    case Given::Ship:
        return {translate("Solver", "The symbol %1 was read as ship of unknown shape."),
                translate("Solver", "The symbol %1 was read as ship of unknown shape, but %2 would do as well."),
                translate("Solver", "ship of unknown shape", "would do as well")};
    }
    noSuchValue();
}

} // namespace

const Sign* signOf(char32_t symbol) {
    using enum Given;
    using enum Custom;
    // Ends that are named by a direction are divided: some name the end itself, and some the way that the ship runs on.
    static const std::vector<Sign> signs{
        {U" ._·∙⋅・⬜", {None}},
        {U"~=wW≈≋∼〜～░🌊🟦💧", {Water, None}},
        {U"oOsS○◯◦⊙◎●⬤⚫⚪", {Submarine, Ship}},
        {U"^▲△▴▵∧⋀˄⌃∩⏶🔺🔼", {Top}},
        {U"vV▼▽▾▿∨⋁˅⌄∪⏷🔻🔽", {Bottom}},
        {U"<◀◁◄◅◂◃⊂‹◖⏴", {Left}},
        {U">▶▷►▻▸▹⊃›◗⏵", {Right}},
        {U"#%□☐■▪▫◼◻◾◽▣⬛mM", {Middle, Ship}},
        {U"↑⬆⇧", {Top, Bottom}, Settled, '^'},
        {U"↓⬇⇩", {Bottom, Top}, Settled, '^'},
        {U"←⬅⇦", {Left, Right}, Settled, '<'},
        {U"→➡⇨", {Right, Left}, Settled, '<'},
        {U"tT", {Top}},
        {U"bB", {Bottom, Ship}},
        {U"lL", {Left, Right}, Usual, 'L'},
        {U"rR", {Right, Left}, Usual, 'L'},
        {U"uU", {Top, Bottom}, Divided, 'U'},
        {U"dD", {Bottom, Top}, Divided, 'U'},
        {U"An", {Top}, Usual},
        {U"(", {Left}, Usual},
        {U")", {Right}, Usual},
        {U"cC", {Submarine, Middle}, Divided},
        {U"xX×✕✗✖╳❌", {Water, Ship}, Divided},
        {U"?", {Ship, None}, Usual},
        {U"-", {None, Water, Middle}, Usual},
        {U"•", {Submarine, None, Water}, Usual},
        {U"*@█▓◆🚢", {Ship, Water}, Usual},
        {U"+|", {Middle, Ship}, Usual},
    };
    const auto found =
        std::ranges::find_if(signs, [&](const Sign& sign) { return sign.symbols.find(symbol) != sign.symbols.npos; });
    return found == signs.end() ? nullptr : &*found;
}

bool hidesCount(char32_t symbol) { return std::u32string_view(U"?-._·*xX").find(symbol) != std::u32string_view::npos; }

std::string doubtOfSymbol(char32_t symbol, Given meaning, Given other) {
    const MeaningWords words = wordsFor(meaning);
    return other == meaning ? words.read.arg(quoted(symbol))
                            : words.readWithRival.arg(quoted(symbol), wordsFor(other).asRival);
}

std::string quoted(char32_t symbol) {
    std::string text;
    return excerpt(icu::UnicodeString(static_cast<UChar32>(symbol)).toUTF8String(text));
}

} // namespace gridwright::formats::drawn
