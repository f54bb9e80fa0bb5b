#pragma once

#include "gridwright/proof.h"
#include "gridwright/unstable/known.h"

#include <map>
#include <span>

/// What is worked out about Battleships boards, their proofs and a player's marks.
namespace gridwright::battleships {

/// The ranks that a board can have, from the lowest.
inline constexpr std::array allRanks{Rank::Seaman,  Rank::PettyOfficer, Rank::Ensign,
                                     Rank::Captain, Rank::Commodore,    Rank::Admiral};
/// Every technique but `Search`, simplest first: by rank, and within a rank in the order of the enum.
std::span<const Technique> allTechniques();
/// These take no notice of case, spaces or hyphens.
std::optional<Rank> rankNamed(std::string_view name);
std::optional<Technique> techniqueNamed(std::string_view name);

/// The lowest rank whose techniques, run to exhaustion, finish a board with this one solution.
Known<Rank> rankOf(const Puzzle& puzzle, const Marks& solution, const Control& control = {});

/// As `nextStep`, but nothing means only that no further cell is forced.
Known<std::optional<Step>> stepFrom(const Puzzle& puzzle, const Marks& marks, const Control& control = {});

/// As `explain`, but going on from a position. The verdict is that of the board with those marks, and the rank that of
/// what is left.
Proof explainFrom(const Puzzle& puzzle, const Marks& marks, const Control& control = {});
/// The shortest argument found for why a position has no solution, which ends in a breach. Empty if it has one.
Known<std::vector<Step>> refutationOf(const Puzzle& puzzle, const Marks& marks, const Control& control = {});
/// The same for marks supposed on open cells, as a step with that one case. Nothing if a solution has them.
Known<std::optional<Step>> whyNot(const Puzzle& puzzle, const Marks& marks, Case guess, const Control& control = {});
/// False if time ran out before it was clear that the steps leave no forced cell open.
bool showsAllThatIsForced(const Proof& proof);

/// The decided cells that a step rests on: its premises, and those of the steps in its cases.
std::vector<Cell> cellsBehind(const Step& step);
/// What a step of a rank asks of its reader, its cases apart.
constexpr int effortOf(Rank rank) { return rank == Rank::Seaman ? 1 : rank < Rank::Captain ? 2 : 4; }
/// The sum of that over the steps at every depth.
int effortOf(std::span<const Step> steps);
/// The cases that hold no further case.
int leafCases(const std::vector<Step>& steps);

/// How often each technique is used, at any depth.
std::map<Technique, int> techniquesUsed(const std::vector<Step>& steps);

/// Tells whether positions can still be completed. A proper board is solved only once.
class Referee {
public:
    Referee(Puzzle puzzle, const Control& control);

    /// That of the board without marks.
    Status status() const { return m_verdict.status; }

    /// A solution that agrees with all the marks. Nothing if there is none.
    Known<std::optional<Marks>> completionOf(const Marks& marks);
    Known<bool> canComplete(const Marks& marks);
    /// The marks less those that no solution allows together with the others.
    Known<Marks> withoutMistakes(Marks marks);

private:
    Puzzle m_puzzle;
    Control m_control;
    Verdict m_verdict;
};

/// How a mark stood when it was made.
struct Judgement {
    enum class Kind : std::uint8_t { Deduced, NotJudged, Guessed, Wrong };

    Kind kind = Kind::Deduced;
    /// For a mark that could be deduced: the hardest technique needed, and the number of steps.
    Technique technique = Technique::LineFull;
    int steps = 0;
};

/// Judges each cell that is marked in `after` but not so in `before`, from the sound marks of `before`. A mark that
/// takes more than direct steps and one what-if counts as a guess.
Known<std::vector<std::pair<Cell, Judgement>>> judgeMove(const Puzzle& puzzle, Referee& referee, const Marks& before,
                                                         const Marks& after);

} // namespace gridwright::battleships
