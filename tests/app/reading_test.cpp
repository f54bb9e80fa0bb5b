#include "app/battleships/question.h"
#include "app/battleships/solve/case_tree.h"
#include "app/battleships/solve/proof_player.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "solver/core/cells.h"
#include "tests/app/fixtures.h"
#include "tests/support/board_reference.h"

#include <QThreadPool>

namespace gridwright::battleships {
namespace {

using testing::HasSubstr;
using testing::Not;
using RowKind = Outline::Row::Kind;

std::unique_ptr<Timeline> timelineOf(const Puzzle& puzzle) {
    auto timeline = std::make_unique<Timeline>(puzzle);
    for (const Step& step : explain(puzzle).steps)
        timeline->add(step);
    return timeline;
}

Puzzle nestedBoard() { return samples::lessonOn(Technique::CasesWithinCases); }

void expectWellTold(const Page& page) {
    static const QRegularExpression unfinished(R"([%{}|]|\(s\)|  | [.,:]|^[a-z]|[^.]$)");
    EXPECT_FALSE(page.heading.isEmpty());
    EXPECT_FALSE(page.sentence.isEmpty() || page.sentence.contains(unfinished)) << page.sentence.toStdString();
    EXPECT_LE(std::ranges::count(page.scene.highlights.ghosts, true, &Highlights::Ghost::isWhole), 1)
        << "alternatives are shown in turn";
}

TEST(Pages, EveryClaimOfEveryStepAndAnswerIsAFinishedSentence) {
    Random random(7);
    std::vector<Puzzle> boards;
    for (const Technique technique : allTechniques())
        boards.push_back(samples::lessonOn(technique));
    for (int i = 0; i < 200; ++i)
        boards.push_back(reference::randomBoard(random, 3, 7));
    for (const Puzzle& puzzle : boards) {
        const auto timeline = timelineOf(puzzle);
        for (Reading reading(*timeline); reading.turnOn() && !HasFailure();) {
            for (int alike = 0; alike < std::clamp(sizeOf(reading.page().alike), 1, 3); ++alike) {
                reading.choose(alike);
                expectWellTold(reading.page());
            }
            if (reading.page().isAnswer || reading.page().question.isEmpty()) continue;
            reading.toggleAnswer();
            ASSERT_TRUE(reading.page().isAnswer) << reading.page().sentence.toStdString();
            expectWellTold(reading.page());
        }
    }
}

TEST(Pages, AStarvedLineShowsTheShipItsRingAndTheNumbers) {
    const auto timeline = timelineOf(samples::lessonOn(Technique::StarvedLine));
    Reading reading(*timeline);
    while (!reading.page().sentence.contains("ringed by water"))
        ASSERT_TRUE(reading.turnOn());
    const Highlights& shown = reading.page().scene.highlights;
    EXPECT_EQ(shown.hatched, ringOf(timeline->puzzle(), shown.ghosts.at(0).berth));
    ASSERT_EQ(shown.lines.size(), 1U);
    EXPECT_THAT(shown.tags.at(0).text.toStdString(),
                testing::MatchesRegex("needs [1-9], " + std::to_string(shown.numbers.size()) + " left"));
    EXPECT_EQ(reading.page().scene.marks, timeline->sceneAt(reading.beat() - 1).marks)
        << "the marks wait for the conclusion";
}

TEST(Pages, TheShipThatIsOneTooManyIsMarkedAsTheFault) {
    const auto timeline = timelineOf(samples::board("fleet: 2 1\no.o 2\n... 0\n... 1\n1 1 1\n"));
    Reading reading(*timeline);
    while (reading.turnOn()) {
    }
    ASSERT_EQ((*timeline)[reading.beat()].step->breach, Breach::SurplusShip);
    EXPECT_EQ(reading.page().scene.highlights.focus, (std::vector<Cell>{{0, 0}}));
    EXPECT_THAT(reading.page().scene.highlights.faults, testing::Contains(Cell{0, 2}));
}

TEST(Pages, DoNotSayThatTheSameGoesForCellsWhoseRoomDiffers) {
    int measured = 0;
    for (const Technique technique : {Technique::SubmarineAccounting, Technique::NoShipFits, Technique::SmallGap}) {
        const auto timeline = timelineOf(samples::lessonOn(technique));
        for (Reading reading(*timeline); reading.turnOn();) {
            if (!reading.page().isAnswer) reading.toggleAnswer();
            if (!reading.page().heading.startsWith("The room at") || reading.page().alike.isEmpty()) continue;
            ++measured;
            EXPECT_THAT(fullTextOf(reading.page()).toStdString(), Not(HasSubstr("The same goes")));
        }
    }
    EXPECT_GT(measured, 0);
}

TEST(Pages, ANumberAboutALineStandsBesideIt) {
    for (const Technique technique : {Technique::NeighbouringLines, Technique::LinePatterns, Technique::HiddenCount}) {
        const auto timeline = timelineOf(samples::lessonOn(technique));
        int tags = 0;
        for (Reading reading(*timeline); reading.turnOn();) {
            if (reading.page().technique != technique) continue;
            for (const Highlights::Tag& tag : reading.page().scene.highlights.tags) {
                ++tags;
                EXPECT_TRUE(tag.line) << tag.text.toStdString();
            }
        }
        EXPECT_GT(tags, 0);
    }
}

TEST(Pages, TheSolvedBoardIsNotDimmed) {
    const auto timeline = timelineOf(samples::lessonOn(Technique::LineFull));
    Reading reading(*timeline);
    reading.turnTo(timeline->size() - 1, 0);
    EXPECT_FALSE(reading.page().scene.highlights.dims);
    reading.turnTo(timeline->size() - 2, 0);
    EXPECT_TRUE(reading.page().scene.highlights.dims);
}

TEST(Pages, ASubmarineIsNotLostInsideALongerBerth) {
    const Puzzle puzzle = blankPuzzle(4, 4, {0, 1, 1});
    const Marks marks = givenMarks(puzzle);
    const Berth submarine{{0, 1}, Axis::Across, 1};
    const Highlights shown =
        highlightsOf({puzzle, marks, {}}, claims::CoverList{submarine, {{{0, 0}, Axis::Across, 2}, submarine}});
    ASSERT_EQ(shown.stretches.size(), 2U);
    EXPECT_EQ(shown.stretches[0].text, "");
    EXPECT_EQ(shown.stretches[1].cells, submarine);
}

TEST(Pages, ASumIsWorkedOutOnlyIfItHasSeveralTerms) {
    EXPECT_EQ(workedSumText({2, 0, 1}), "2 + 0 + 1 = 3");
    EXPECT_EQ(workedSumText({2}), "2");
    EXPECT_EQ(workedSumText({}), "0");
}

TEST(Pages, AHiddenCountComesWithItsSum) {
    const Puzzle puzzle = samples::board("fleet: 2 1\n... -\n... 0\n..o 1\n1 1 1\n");
    EXPECT_EQ(Wording(puzzle, {}).hiddenCountNote({{Axis::Across, 0}}),
              "The fleet's 3 cells, less 1 for the shown counts, leave 2 for row 1. ");
}

TEST(Pages, ALoneCaseIsSupposedOnceAndIsNotNumbered) {
    const auto timeline = timelineOf(samples::lessonOn(Technique::WhatIf));
    int loneCases = 0;
    for (int beat = 0; beat < timeline->size(); ++beat) {
        if (!(*timeline)[beat].branch || (*timeline)[beat].step->cases.size() > 1) continue;
        ++loneCases;
        EXPECT_EQ(timeline->heading(beat), "What if?");
        EXPECT_EQ(timeline->sentence(beat).count("Suppose"), 1);
    }
    EXPECT_GT(loneCases, 0);
}

TEST(Outlines, StateClaimsFoldRoutineMarksAndHoldEveryBeat) {
    const auto timeline = timelineOf(nestedBoard());
    Outline outline(*timeline);
    outline.extend(true);
    const std::vector<Outline::Row>& rows = outline.rows();
    for (int beat = 0; beat < timeline->size(); ++beat) {
        int cases = 0;
        for (int row = outline.rowOf(beat); row >= 0; row = rows[row].parent) {
            EXPECT_TRUE(rows[row].first <= beat && beat <= rows[row].last);
            cases += rows[row].kind == RowKind::Supposing ? 1 : 0;
        }
        if ((*timeline)[beat].kind == Timeline::Beat::Kind::Direct) {
            EXPECT_EQ(cases, (*timeline)[beat].depth);
        }
    }
    EXPECT_LT(sizeOf(outline.ideas()) * 3, timeline->size());
    EXPECT_TRUE(std::ranges::any_of(
        rows, [](const auto& row) { return row.kind == RowKind::Routine && row.last > row.first; }));
    ASSERT_FALSE(outline.keyIdeas().empty());
    EXPECT_LE(outline.keyIdeas().size(), 4U);
    for (const int row : outline.keyIdeas())
        EXPECT_FALSE((*timeline)[rows[row].last].step->cases.empty());
}

TEST(Outlines, AreTheSameWhetherTheStepsComeAtOnceOrOneByOne) {
    const auto whole = timelineOf(nestedBoard());
    Outline atOnce(*whole);
    atOnce.extend(true);
    Timeline growing(nestedBoard());
    Outline oneByOne(growing);
    for (const Step& step : explain(nestedBoard()).steps) {
        growing.add(step);
        oneByOne.extend(false);
    }
    oneByOne.extend(true);
    EXPECT_TRUE(std::ranges::equal(atOnce.rows(), oneByOne.rows(), {}, &Outline::Row::claim, &Outline::Row::claim));
}

TEST(CaseTrees, HaveALeafForEachLeafCase) {
    int leaves = 0;
    const std::vector<CaseNode> nodes = caseTreeOf(*timelineOf(nestedBoard()));
    for (const CaseNode& node : nodes) {
        if (node.depth == 0) leaves += node.leaves;
        if (node.parent >= 0) {
            EXPECT_LE(node.leavesBefore + node.leaves, nodes[node.parent].leavesBefore + nodes[node.parent].leaves);
        }
    }
    EXPECT_EQ(leaves, leafCases(explain(nestedBoard()).steps));
}

class Playing : public HomeTest {
protected:
    Playing() {
        argument.prove(nestedBoard());
        Job::pool().waitForDone();
        QCoreApplication::processEvents();
    }
    int movesToTheEnd(ProofPlayer::Pace pace) {
        player.playback().seek(0);
        player.setPace(pace);
        int moves = 0;
        for (; !player.isAtEnd(); ++moves)
            player.next();
        return moves;
    }

    Argument argument{nestedBoard()};
    ProofPlayer player{argument};
};

TEST_F(Playing, OpensOnTheKeyIdeasAndGoesByPartStepOrIdea) {
    EXPECT_THAT(player.page().heading.toStdString(), HasSubstr("key idea"));
    int parts = 0;
    for (Reading reading(argument.timeline()); reading.turnOn();)
        ++parts;
    EXPECT_EQ(movesToTheEnd(ProofPlayer::Pace::ByPart), parts);
    EXPECT_EQ(movesToTheEnd(ProofPlayer::Pace::ByStep), argument.timeline().size());
    EXPECT_EQ(movesToTheEnd(ProofPlayer::Pace::ByIdea), sizeOf(argument.outline().ideas()));
}

TEST_F(Playing, GoingBackFromAnUnfoldedIdeaRestoresThePaceAndThePlace) {
    player.setPace(ProofPlayer::Pace::ByIdea);
    player.goToRow(argument.outline().keyIdeas()[0]);
    const int beat = player.beat();
    player.ask();
    ASSERT_LT(player.beat(), beat);
    EXPECT_TRUE(player.goBack());
    EXPECT_EQ(player.beat(), beat);
    EXPECT_EQ(player.pace(), ProofPlayer::Pace::ByIdea);
    EXPECT_FALSE(player.goBack());
}

TEST_F(Playing, AGuessOnADecidedCellIsAskedFromBeforeItWasDecided) {
    player.playback().seek(player.playback().stepCount());
    const Step& key = *argument.timeline()[argument.outline().rows()[argument.outline().keyIdeas()[0]].last].step;
    const Cell cell = key.ship.empty() ? key.water[0] : key.ship[0];
    for (const Mark mark : {Mark::Ship, Mark::Water}) {
        const Question question = player.questionOn(guessOf(cell, mark));
        EXPECT_EQ(question.position.marks[cell], Mark::Open);
        EXPECT_NE(marksAfter(question.position.marks, key), solve(nestedBoard()).solution);
        EXPECT_THAT(question.caveat.toStdString(), HasSubstr("had been decided already"));
    }
}

TEST_F(Playing, ABerthIsNotRefutedByTheShipThatWasPlacedByRulingItOut) {
    player.playback().seek(player.playback().stepCount());
    const Timeline& timeline = argument.timeline();
    int berths = 0;
    for (int beat = 0; beat < timeline.size(); ++beat) {
        const Case* branch = timeline[beat].branch;
        if (!branch || !branch->berth || !branch->refuted || timeline[beat].depth > 1) continue;
        ++berths;
        const Marks start = player.questionOn(guessOf(timeline.puzzle(), *branch->berth)).position.marks;
        for (const Cell cell : timeline[beat].step->ship)
            EXPECT_EQ(start[cell], Mark::Open);
    }
    EXPECT_GT(berths, 0);
}

class Questions : public testing::Test {
protected:
    Reply ask(std::optional<Case> guess) const { return replyTo({position, std::move(guess), true}, {}); }

    Puzzle puzzle = samples::board("fleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n");
    Scene position{puzzle};
};

TEST_F(Questions, AWrongShipIsRefutedAndARightOneIsCalledRight) {
    const Reply wrong = ask(guessOf(puzzle, {{0, 1}, Axis::Across, 2}));
    EXPECT_NE(wrong.proof.steps.at(0).cases.at(0).steps.back().breach, Breach::None);
    const Reply right = ask(guessOf(puzzle, {{0, 0}, Axis::Across, 2}));
    EXPECT_TRUE(right.proof.steps.empty());
    EXPECT_EQ(right.heading, "That is right");
    EXPECT_EQ(right.start.highlights.ghosts.at(0).berth, (Berth{{0, 0}, Axis::Across, 2}));
    EXPECT_EQ(right.followUps.at(0).text, "Why must A1 be ship?");
    EXPECT_EQ(ask(guessOf(puzzle, {{0, 0}, Axis::Across, 3})).text, "The fleet has no ship of 3 cells.");
}

TEST_F(Questions, ARightGuessIsNotRefutedByTheCaseThatItIsAskedIn) {
    position.marks[{0, 2}] = Mark::Ship;
    position.depth[{0, 2}] = 1;
    const Reply reply = ask(guessOf({0, 0}, Mark::Ship));
    EXPECT_EQ(reply.heading, "That is right");
    EXPECT_THAT(reply.caveat.toStdString(), HasSubstr("This case already fails"));
}

TEST_F(Questions, AGuessAgainstAGivenNamesIt) {
    EXPECT_EQ(ask(guessOf({2, 2}, Mark::Water)).text, "C3 is given as ship.");
    EXPECT_EQ(ask(guessOf(puzzle, {{1, 0}, Axis::Across, 2})).text, "It would touch C3, which is given as ship.");
}

TEST_F(Questions, APlayersOwnWrongMarkIsRefutedWithoutComplaint) {
    position.marks[{0, 2}] = Mark::Ship;
    const Reply reply = ask(guessOf({0, 2}, Mark::Ship));
    EXPECT_EQ(reply.proof.steps.at(0).water, (std::vector<Cell>{{0, 2}}));
    EXPECT_EQ(reply.caveat, "");
}

TEST_F(Questions, ARightGuessOnAWrongMarkSaysThatTheMarkIsWrong) {
    position.marks[{0, 0}] = Mark::Water;
    const Reply reply = ask(guessOf({0, 0}, Mark::Ship));
    EXPECT_EQ(reply.text, "The board's only solution has ship at A1. So your water there is wrong.");
    EXPECT_TRUE(reply.start.highlights.faults.empty());
    EXPECT_EQ(reply.followUps.size(), 1U);
    EXPECT_THAT(reply.caveat.toStdString(), HasSubstr("A1 is wrong"));
}

TEST_F(Questions, EachWrongMarkOffersItsReason) {
    position.marks[{0, 0}] = Mark::Water;
    position.marks[{0, 2}] = Mark::Ship;
    const Reply reply = ask({});
    ASSERT_EQ(reply.followUps.size(), 2U);
    EXPECT_EQ(reply.followUps[1].text, "Why is C1 wrong?");
    EXPECT_EQ(reply.followUps[1].guess.ship, (std::vector<Cell>{{0, 2}}));
}

TEST_F(Questions, SolvingFromHereKeepsTheSoundMarksAndNamesTheOthers) {
    position.marks[{0, 0}] = Mark::Ship;
    position.marks[{0, 2}] = Mark::Ship;
    const Reply reply = ask({});
    EXPECT_THAT(reply.caveat.toStdString(), HasSubstr("C1 is wrong"));
    Marks marks = reply.start.marks;
    for (const Step& step : reply.proof.steps) {
        EXPECT_THAT(step.ship, Not(testing::Contains(Cell{0, 0})));
        marks = marksAfter(marks, step);
    }
    EXPECT_EQ(marks, solve(puzzle).solution);
}

} // namespace
} // namespace gridwright::battleships
