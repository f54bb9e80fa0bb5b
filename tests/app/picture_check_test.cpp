#include "app/battleships/checking/check_wording.h"
#include "app/battleships/checking/stored_board.h"
#include "app/battleships/checking/straightener.h"
#include "tests/app/picture_samples.h"

#include <QJsonArray>
#include <QPainter>
#include <QTest>
#include <QThread>
#include <gmock/gmock.h>

namespace gridwright::battleships {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<Doubt> oneOfEachKind() {
    return {{std::vector<Cell>{{0, 0}, {2, 2}}, "cells"},
            {Line{Axis::Down, 1}, "count"},
            {Doubt::TheFleet{}, "fleet"},
            {Doubt::WholeBoard{}, "board"}};
}

TEST(CheckedBoards, ADoubtIsSettledOnceAllThatItIsAboutHasBeenSet) {
    CheckedBoard board(scanOf(smallBoard(), oneOfEachKind()));
    board.setGiven({0, 0}, Given::Left);
    board.setCount({Axis::Across, 1}, 0);
    EXPECT_THAT(board.now().isSettled, ElementsAre(false, false, false, false));
    EXPECT_EQ(board.placesOf(0)[0], (Cell{2, 2}));
    board.setGiven({2, 2}, Given::Submarine);
    board.setCount({Axis::Down, 1}, 1);
    board.setFleet(smallBoard().fleet);
    EXPECT_THAT(board.now().isSettled, ElementsAre(true, true, true, false));
    board.undo();
    EXPECT_THAT(board.now().isSettled, ElementsAre(true, true, false, false));
    board.setSettled(0, false);
    EXPECT_FALSE(board.isChecked({0, 0}));
}

TEST(CheckedBoards, WhatChangesNothingIsNoUndoStep) {
    CheckedBoard board(scanOf(smallBoard()));
    board.setGiven({2, 2}, Given::Submarine);
    board.switchOwner({0, 0});
    EXPECT_FALSE(board.canUndo());
}

TEST(CheckedBoards, AGivenBecomesAMarkAndGetsItsShapeBack) {
    CheckedBoard board(scanOf(smallBoard()));
    board.switchOwner({2, 2});
    EXPECT_EQ(board.puzzle().givens[8], Given::None);
    EXPECT_EQ(board.marks()[8], Mark::Ship);
    board.switchOwner({2, 2});
    EXPECT_FALSE(board.isCorrected());
    board.setMark({0, 0}, Mark::Ship);
    board.switchOwner({0, 0});
    EXPECT_EQ(board.puzzle().givens[0], Given::Ship);
    EXPECT_EQ(board.marks()[0], Mark::Open);
}

TEST(CheckedBoards, OneIsStoredWholeAndADamagedOneRefused) {
    BoardScan scan = scanOf(smallBoard(), oneOfEachKind());
    scan.hasRowCountsAtLeft = true;
    CheckedBoard board(scan);
    board.setMark({0, 0}, Mark::Water);
    board.setCount({Axis::Down, 1}, 3);
    const QJsonObject json = storedBoard(board);
    const CheckedBoard restored = boardStoredIn(json).value();
    EXPECT_EQ(restored.puzzle(), board.puzzle());
    EXPECT_EQ(restored.marks(), board.marks());
    EXPECT_EQ(restored.now().read.corners, scan.corners);
    EXPECT_TRUE(restored.now().read.hasRowCountsAtLeft && restored.isCorrected() && restored.isChecked({0, 0}));
    EXPECT_EQ(restored.now().isSettled, board.now().isSettled);
    for (int doubt = 0; doubt < 4; ++doubt) {
        EXPECT_EQ(restored.doubts()[doubt].about.index(), scan.doubts[doubt].about.index());
        EXPECT_EQ(restored.placesOf(doubt), board.placesOf(doubt));
    }
    for (const char* key : {"corners", "read", "now"}) {
        QJsonObject damaged = json;
        damaged[key] = QJsonArray{1};
        EXPECT_FALSE(boardStoredIn(damaged)) << key;
    }
}

void settle(PictureCheck& check) {
    ASSERT_TRUE(QTest::qWaitFor([&] { return !check.isReading() && !check.judgingJob().isRunning(); }));
}

std::string summaryOf(PictureCheck& check) {
    settle(check);
    const auto [headline, detail] = checkSummaryOf(check);
    return (headline + ": " + detail).toStdString();
}

TEST(PictureChecks, TheVerdictFollowsTheCorrections) {
    Puzzle misread = smallBoard();
    misread.givens[8] = Given::None;
    PictureCheck check(scannerOf({scanOf(misread, {{Doubt::WholeBoard{}, "It has several solutions."}})}));
    check.setPicture(plainPicture());
    EXPECT_THAT(summaryOf(check), HasSubstr("Several solutions"));
    EXPECT_THAT(check.openDoubts(), ElementsAre(0));
    check.change([](CheckedBoard& board) { board.setGiven({2, 2}, Given::Submarine); });
    EXPECT_FALSE(check.finding());
    EXPECT_THAT(summaryOf(check), HasSubstr("One solution"));
    EXPECT_THAT(check.openDoubts(), IsEmpty());
    check.change([](CheckedBoard& board) { board.setGiven({1, 1}, Given::Ship); });
    EXPECT_THAT(summaryOf(check), HasSubstr("No solution: It had one until you changed"));
    EXPECT_THAT(check.openDoubts(), ElementsAre(0));
    check.change([](CheckedBoard& board) { board.setCount({Axis::Across, 1}, 1); });
    EXPECT_THAT(summaryOf(check), HasSubstr("The sums disagree: The row counts add up to 4"));
}

TEST(PictureChecks, ADoubtAboutAProperBoardIsNotEndedByACorrectionElsewhere) {
    PictureCheck check(scannerOf({scanOf(smallBoard(), {{Doubt::WholeBoard{}, "It is blurred."}})}));
    check.setPicture(plainPicture());
    settle(check);
    check.change([](CheckedBoard& board) { board.setGiven({1, 1}, Given::Water); });
    EXPECT_THAT(summaryOf(check), HasSubstr("One solution"));
    EXPECT_THAT(check.openDoubts(), ElementsAre(0));
}

TEST(PictureChecks, ReadingAgainIsAnUndoStepAndCrossedCornersAreRefused) {
    PictureCheck check(scannerOf({scanOf(smallBoard())}));
    check.setPicture(plainPicture());
    settle(check);
    const QPolygonF found = check.corners();
    check.change([](CheckedBoard& board) { board.setMark({0, 0}, Mark::Ship); });
    check.moveCorners(QPolygonF({found[1], found[0], found[2], found[3]}));
    check.readAtCorners({});
    EXPECT_THAT(summaryOf(check), HasSubstr("make no grid"));
    check.undo();
    EXPECT_EQ(check.corners(), found);
    EXPECT_EQ(check.board()->marks()[0], Mark::Ship);

    check.moveCorners(found.translated(5, 5));
    check.readAtCorners(QSize(4, 5));
    settle(check);
    EXPECT_EQ(check.board()->puzzle().height(), 5);
    check.undo();
    EXPECT_EQ(check.corners(), found);
    EXPECT_EQ(check.board()->marks()[0], Mark::Ship);
}

TEST(PictureChecks, ASearchThatIsStoppedSaysSoAndIsMadeAgainAfterARestart) {
    Scanner endless;
    endless.findBoards = [](const QImage&, const Control& control) -> Result<std::vector<BoardScan>> {
        while (!control.shouldStop())
            QThread::msleep(1);
        return Error{"stopped"};
    };
    PictureCheck check(endless);
    check.setPicture(plainPicture());
    EXPECT_TRUE(check.isSearching());
    check.readingJob().abandon();
    EXPECT_THAT(summaryOf(check), HasSubstr("The reading was stopped"));

    PictureCheck later(scannerOf({scanOf(smallBoard())}));
    later.restore(check.toJson());
    later.setPicture(plainPicture());
    EXPECT_THAT(summaryOf(later), HasSubstr("One solution"));
}

TEST(Straightening, EachCellOfASlantedGridComesOutInItsPlace) {
    BoardScan scan = scanOf(smallBoard());
    scan.corners = QPolygonF({{160, 70}, {420, 40}, {520, 370}, {60, 300}});
    const auto colourOf = [](int cell) { return QColor::fromHsv(40 * cell, 255, 255).toRgb(); };
    QImage picture = plainPicture();
    QPainter slanted(&picture);
    slanted.setTransform(gridToPicture({3, 3}, scan.corners).value());
    for (int cell = 0; cell < 9; ++cell)
        slanted.fillRect(QRect(cell % 3, cell / 3, 1, 1), colourOf(cell));
    slanted.end();

    Straightener straightener;
    straightener.setPicture(picture.scaledToWidth(300), picture.size());
    QImage straight(120, 120, QImage::Format_RGB32);
    QPainter painter(&straight);
    straightener.paint(painter, scan, {0, 0, 3, 3}, straight.rect(), 40);
    painter.end();
    for (int cell = 0; cell < 9; ++cell)
        for (const int inset : {6, 34})
            EXPECT_EQ(straight.pixel(cell % 3 * 40 + inset, cell / 3 * 40 + inset), colourOf(cell).rgb()) << cell;
}

} // namespace
} // namespace gridwright::battleships
