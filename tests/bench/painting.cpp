#include "app/common/board/board_view.h"
#include "app/common/game_page.h"
#include "app/common/playback.h"
#include "app/common/widgets/transport_bar.h"
#include "app/entries/entries.h"
#include "gridwright/unstable/battleships_setting.h"
#include "tests/bench/bench.h"

#include <QCheckBox>
#include <QTest>
#include <QThreadPool>
#include <fmt/format.h>
#include <map>

namespace gridwright::bench {
namespace {

constexpr int frames = 120;

void settle() {
    for (int round = 0; round < 3; ++round) {
        Job::pool().waitForDone();
        QTest::qWait(20);
    }
}

/// A frame is one input and all the painting that it causes, on a page of 1280 x 800.
void timeFrames(const std::string& name, const formats::Entry& entry, Mode mode, bool withHeat = false) {
    const std::unique_ptr<GamePage> page(makePage(entry));
    page->setMode(mode);
    page->resize(1280, 800);
    page->show();
    settle();
    for (QCheckBox* box : page->findChildren<QCheckBox*>())
        if (withHeat && box->text().startsWith("Heat map")) box->click();
    settle();
    BoardView* board = page->view().board();
    const auto pointAt = [&](int frame) {
        const int side = board->shape().columns;
        return board->boardLayout().centreOf({2 + frame / side, frame % side}).toPoint();
    };
    Playback* playback = nullptr;
    for (QFrame* frame : page->findChildren<QFrame*>())
        if (const auto* bar = dynamic_cast<TransportBar*>(frame)) playback = &bar->playback();
    if (mode != Mode::Solve) QTest::mousePress(board, Qt::LeftButton, {}, pointAt(0));
    Series times;
    for (int frame = 1; frame <= frames; ++frame)
        times.add(millisecondsOf([&] {
            if (mode == Mode::Solve)
                playback->seek(playback->stepCount() * static_cast<double>(frame) / frames);
            else
                QTest::mouseMove(board, pointAt(frame));
            board->update();
            QCoreApplication::processEvents();
        }));
    if (mode != Mode::Solve) QTest::mouseRelease(board, Qt::LeftButton);
    fmt::print("{}: median {:.1f} ms, worst {:.1f}\n", name, times.median(), times.most());
}

/// A move is one key and the painting that it causes. The walk goes to and fro along the rows of an open level.
void timeJumpMoves() {
    constexpr int side = 25;
    constexpr int sample = 50;
    constexpr int longGame = 2000;
    formats::Entry entry;
    entry.puzzle = jump::Level{{side, side}, Cell{}, Cell{side - 1, side - 1}, 1'000'000, 1'000'000};
    const std::unique_ptr<GamePage> page(makePage(entry));
    page->setMode(Mode::Play);
    page->resize(1280, 800);
    page->show();
    settle();
    std::map<int, Series> times;
    for (int move = 0; move < longGame + sample; ++move) {
        const int row = move / side;
        const Qt::Key along = row % 2 == 0 ? Qt::Key_Right : Qt::Key_Left;
        const Qt::Key onward = row / (side - 1) % 2 == 0 ? Qt::Key_Down : Qt::Key_Up;
        const auto makeMove = [&] { QTest::keyClick(page->view().board(), move % side == side - 1 ? onward : along); };
        const int first = move - move % sample;
        if (first != 0 && first != 200 && first != longGame) {
            makeMove();
            continue;
        }
        times[first].add(millisecondsOf([&] {
            makeMove();
            QCoreApplication::processEvents();
        }));
    }
    fmt::print("A Jump move, median: {:.1f} ms at first, {:.1f} after 200 moves, {:.1f} after 2,000; ratio of the last "
               "two {:.2f}\n",
               times[0].median(), times[200].median(), times[longGame].median(),
               times[longGame].median() / times[200].median());
}

} // namespace

void painting(Bench&) {
    using namespace battleships;
    formats::Entry entry;
    entry.puzzle = mixedLevel(25, 1'000'000'000, 1);
    timeFrames("25 x 25 level, scrubbing the heat map", entry, Mode::Solve, true);
    entry.puzzle = mixedLevel(jump::maxSide, 1'000'000'000, 1);
    timeFrames("100 x 100 level, playback", entry, Mode::Solve);
    timeFrames("100 x 100 level, drawing", entry, Mode::Edit);
    entry.puzzle = *generate({Rank::Ensign, battleships::maxSide, battleships::maxSide,
                              usualFleet(battleships::maxSide, battleships::maxSide)},
                             1);
    timeFrames("40 x 40 board, playback", entry, Mode::Solve);
    timeFrames("40 x 40 board, drawing", entry, Mode::Edit);
    timeFrames("40 x 40 board, playing", entry, Mode::Play);
    timeJumpMoves();
}

} // namespace gridwright::bench
