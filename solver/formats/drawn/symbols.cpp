#include "solver/formats/drawn/symbols.h"

#include "solver/core/exhaustive.h"
#include "solver/core/text.h"

#include <algorithm>
#include <unicode/unistr.h>

namespace gridwright::formats::drawn {

using battleships::Given;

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

std::string_view nounOf(Given given) {
    switch (given) {
    case Given::None: return "an open cell";
    case Given::Water: return "water";
    case Given::Submarine: return "a submarine";
    case Given::Top: return "a top end";
    case Given::Bottom: return "a bottom end";
    case Given::Left: return "a left end";
    case Given::Right: return "a right end";
    case Given::Middle: return "a middle piece";
    case Given::Ship: return "ship of unknown shape";
    }
    noSuchValue();
}

std::string quoted(char32_t symbol) {
    std::string text;
    return excerpt(icu::UnicodeString(static_cast<UChar32>(symbol)).toUTF8String(text));
}

} // namespace gridwright::formats::drawn
