#include "solver/battleships/techniques/ladder.h"

#include "solver/battleships/techniques/techniques.h"

#include <cctype>

namespace gridwright::battleships {
namespace {

struct Rung {
    Technique technique;
    std::string_view id;
    Rank rank;
    void (*find)(const Survey&, Findings&) = nullptr;
    /// A check for broken rules that the techniques from here on rely on.
    void (*check)(const Survey&, Findings&) = nullptr;
};

using namespace techniques;

constexpr std::array ladder{
    Rung{Technique::LineFull, "line-full", Rank::Seaman, lineFull, brokenRules},
    Rung{Technique::LineForced, "line-forced", Rank::Seaman, lineForced},
    Rung{Technique::NoTouching, "no-touching", Rank::Seaman, noTouching},
    Rung{Technique::EndPiece, "end-piece", Rank::Seaman, endPiece},
    Rung{Technique::BlockedMiddle, "blocked-middle", Rank::Seaman, blockedMiddle},
    Rung{Technique::Cap, "cap", Rank::PettyOfficer, cap, brokenFleet},
    Rung{Technique::NoOverlongJoin, "no-overlong-join", Rank::PettyOfficer, noOverlongJoin},
    Rung{Technique::MustGrow, "must-grow", Rank::PettyOfficer, mustGrow},
    Rung{Technique::LengthUsedUp, "length-used-up", Rank::PettyOfficer, lengthUsedUp},
    Rung{Technique::SmallGap, "small-gap", Rank::PettyOfficer, smallGap},
    Rung{Technique::HiddenCount, "hidden-count", Rank::PettyOfficer, hiddenCounts},
    Rung{Technique::OnlyBerths, "only-berths", Rank::Ensign, onlyBerths},
    Rung{Technique::OnlyCover, "only-cover", Rank::Ensign, onlyCover},
    Rung{Technique::NoShipFits, "no-ship-fits", Rank::Ensign, noShipFits},
    Rung{Technique::Overlap, "overlap", Rank::Captain, overlap},
    Rung{Technique::SharedDiagonals, "shared-diagonals", Rank::Captain, sharedDiagonals},
    Rung{Technique::ConfinedShip, "confined-ship", Rank::Captain, confinedShip},
    Rung{Technique::NeighbouringLines, "neighbouring-lines", Rank::Captain, neighbouringLines},
    Rung{Technique::SubmarineAccounting, "submarine-accounting", Rank::Captain, submarineAccounting},
    Rung{Technique::StarvedLine, "starved-line", Rank::Captain, starvedLine},
    Rung{Technique::LinePatterns, "line-patterns", Rank::Captain, linePatterns},
    Rung{Technique::WhatIf, "what-if", Rank::Commodore},
    Rung{Technique::EitherWay, "either-way", Rank::Commodore},
    Rung{Technique::CasesWithinCases, "cases-within-cases", Rank::Admiral},
    Rung{Technique::Search, "search", Rank::Unrated},
};

const Rung& rungOf(Technique technique) { return *std::ranges::find(ladder, technique, &Rung::technique); }

/// Climbs until a technique has something to say.
bool climb(const Survey& survey, Findings& out, Rank upTo) {
    for (const Rung& rung : ladder) {
        if (rung.rank > upTo || !rung.find) break;
        if (rung.check) rung.check(survey, out);
        if (!out.any()) rung.find(survey, out);
        if (out.any()) return true;
    }
    return false;
}

} // namespace

Rank rankOf(Technique technique) { return rungOf(technique).rank; }

std::string_view idOf(Technique technique) { return rungOf(technique).id; }

std::string_view idOf(Rank rank) {
    constexpr std::array<std::string_view, 7> names{"Seaman",    "Petty Officer", "Ensign", "Captain",
                                                    "Commodore", "Admiral",       "Unrated"};
    return names[static_cast<int>(rank)];
}

std::optional<Rank> rankNamed(std::string_view name) {
    const auto letters = [](std::string_view text) {
        std::string kept;
        for (const unsigned char character : text)
            if (std::isalnum(character)) kept += static_cast<char>(std::tolower(character));
        return kept;
    };
    for (int rank = 0; rank <= static_cast<int>(Rank::Admiral); ++rank)
        if (letters(name) == letters(idOf(static_cast<Rank>(rank)))) return static_cast<Rank>(rank);
    return std::nullopt;
}

std::span<const Technique> allTechniques() {
    static constexpr auto list = [] {
        std::array<Technique, ladder.size() - 1> all{};
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i] = ladder[i].technique;
        return all;
    }();
    return list;
}

bool deduce(const Clues& clues, Position& position, Rank upTo, const Control& control) {
    Survey survey(clues, position);
    Findings out;
    for (int round = 1; climb(survey, out, upTo); ++round) {
        if (out.broken()) return false;
        out.applyTo(position);
        survey.refresh();
        if (round % 32 == 0 && control.shouldStop()) break;
    }
    return true;
}

std::optional<Step> findDirectStep(const Clues& clues, const Position& position, const Ages* ages) {
    const Survey survey(clues, position);
    Findings out(survey, ages);
    if (!climb(survey, out, Rank::Captain)) return std::nullopt;
    return out.takeStep();
}

} // namespace gridwright::battleships
