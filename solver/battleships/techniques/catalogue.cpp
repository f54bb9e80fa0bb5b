#include "solver/battleships/techniques/catalogue.h"

#include "gridwright/unstable/battleships_analysis.h"
#include "solver/core/exhaustive.h"

#include <algorithm>

namespace gridwright::battleships {
namespace {

std::optional<TechniqueRecord> findRecord(Technique technique) {
    using namespace techniques;
    using Record = TechniqueRecord;
    switch (technique) {
    case Technique::LineFull: return Record{"line-full", Rank::Seaman, lineFull, brokenRules};
    case Technique::LineForced: return Record{"line-forced", Rank::Seaman, lineForced};
    case Technique::NoTouching: return Record{"no-touching", Rank::Seaman, noTouching};
    case Technique::EndPiece: return Record{"end-piece", Rank::Seaman, endPiece};
    case Technique::BlockedMiddle: return Record{"blocked-middle", Rank::Seaman, blockedMiddle};
    case Technique::Cap: return Record{"cap", Rank::PettyOfficer, cap, brokenFleet};
    case Technique::NoOverlongJoin: return Record{"no-overlong-join", Rank::PettyOfficer, noOverlongJoin};
    case Technique::MustGrow: return Record{"must-grow", Rank::PettyOfficer, mustGrow};
    case Technique::LengthUsedUp: return Record{"length-used-up", Rank::PettyOfficer, lengthUsedUp};
    case Technique::SmallGap: return Record{"small-gap", Rank::PettyOfficer, smallGap};
    case Technique::HiddenCount: return Record{"hidden-count", Rank::PettyOfficer, hiddenCounts};
    case Technique::OnlyBerths: return Record{"only-berths", Rank::Ensign, onlyBerths};
    case Technique::OnlyCover: return Record{"only-cover", Rank::Ensign, onlyCover};
    case Technique::NoShipFits: return Record{"no-ship-fits", Rank::Ensign, noShipFits};
    case Technique::Overlap: return Record{"overlap", Rank::Captain, overlap};
    case Technique::SharedDiagonals: return Record{"shared-diagonals", Rank::Captain, sharedDiagonals};
    case Technique::ConfinedShip: return Record{"confined-ship", Rank::Captain, confinedShip};
    case Technique::NeighbouringLines: return Record{"neighbouring-lines", Rank::Captain, neighbouringLines};
    case Technique::SubmarineAccounting: return Record{"submarine-accounting", Rank::Captain, submarineAccounting};
    case Technique::StarvedLine: return Record{"starved-line", Rank::Captain, starvedLine};
    case Technique::LinePatterns: return Record{"line-patterns", Rank::Captain, linePatterns};
    case Technique::WhatIf: return Record{"what-if", Rank::Commodore};
    case Technique::EitherWay: return Record{"either-way", Rank::Commodore};
    case Technique::CasesWithinCases: return Record{"cases-within-cases", Rank::Admiral};
    case Technique::Search: return Record{"search", Rank::Unrated};
    }
    return std::nullopt;
}

std::string letters(std::string_view text) {
    std::string kept;
    for (const unsigned char character : text)
        if (std::isalnum(character)) kept += static_cast<char>(std::tolower(character));
    return kept;
}

} // namespace

TechniqueRecord recordOf(Technique technique) { return findRecord(technique).value(); }

Rank rankOf(Technique technique) { return recordOf(technique).rank; }

std::string_view idOf(Technique technique) { return recordOf(technique).id; }

std::span<const Technique> allTechniques() {
    static const std::vector<Technique> simplestFirst = [] {
        std::vector<Technique> all = valuesKnownTo<Technique>(findRecord);
        std::erase(all, Technique::Search);
        std::ranges::stable_sort(all, {}, [](Technique technique) { return rankOf(technique); });
        return all;
    }();
    return simplestFirst;
}

std::string_view idOf(Rank rank) {
    switch (rank) {
    case Rank::Seaman: return "Seaman";
    case Rank::PettyOfficer: return "Petty Officer";
    case Rank::Ensign: return "Ensign";
    case Rank::Captain: return "Captain";
    case Rank::Commodore: return "Commodore";
    case Rank::Admiral: return "Admiral";
    case Rank::Unrated: return "Unrated";
    }
    noSuchValue();
}

std::optional<Rank> rankNamed(std::string_view name) {
    for (const Rank rank : allRanks)
        if (letters(name) == letters(idOf(rank))) return rank;
    return std::nullopt;
}

std::optional<Technique> techniqueNamed(std::string_view name) {
    for (const Technique technique : allTechniques())
        if (letters(name) == letters(idOf(technique))) return technique;
    return std::nullopt;
}

} // namespace gridwright::battleships
