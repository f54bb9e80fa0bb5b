#include "app/common/board/board_view.h"
#include "app/common/game_page.h"
#include "app/common/playback.h"
#include "app/common/widgets/transport_bar.h"
#include "app/entries/entries.h"
#include "gridwright/unstable/battleships_setting.h"
#include "tests/bench/bench.h"
#include "tests/support/samples.h"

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

/// On a page of 1280 x 800, once its workers are done.
std::unique_ptr<GamePage> shownPageOf(const formats::Entry& entry, Mode mode, bool withHeat = false) {
    std::unique_ptr<GamePage> page(makePage(entry));
    page->setMode(mode);
    page->resize(1280, 800);
    page->show();
    settle();
    for (QCheckBox* box : page->findChildren<QCheckBox*>())
        if (withHeat && box->text().startsWith("Heat map")) box->click();
    settle();
    return page;
}

Playback& playbackOf(const GamePage& page) {
    for (QFrame* frame : page.findChildren<QFrame*>())
        if (const auto* bar = dynamic_cast<TransportBar*>(frame)) return bar->playback();
    throw std::runtime_error("the page has no playback");
}

/// Handles what is due, and then the layouts and the painting which that asks for in turn.
void finishFrame() {
    QCoreApplication::processEvents();
    for (int round = 0; round < 3; ++round)
        QCoreApplication::sendPostedEvents();
}

void report(const std::string& name, const Series& times) {
    fmt::print("{}: median {:.1f} ms, 95th percentile {:.1f}, worst {:.1f}, of {} frames\n", name, times.median(),
               times.percentile(95), times.most(), times.values.size());
}

class PaintWatcher : public QObject {
public:
    explicit PaintWatcher(QWidget& widget) { widget.installEventFilter(this); }

    bool hasPainted = false;

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        hasPainted |= event->type() == QEvent::Paint;
        return false;
    }
};

/// A frame is one tick of the playback's own timer, with all that it changes and repaints in the board and the panels.
/// Ticks that leave the board as it is, as while a claim is being read, cost little and are not counted.
/// Each run is from where the last ended, and begins again at the end.
void timePlayback(const std::string& name, const formats::Entry& entry, bool withHeat = false) {
    constexpr std::size_t framesOfARun = 200;
    const auto page = shownPageOf(entry, Mode::Solve, withHeat);
    Playback& playback = playbackOf(*page);
    PaintWatcher board(*page->view().board());
    playback.seek(playback.stepCount() / 2.0);
    // At the highest speed most frames begin a new step.
    for (const int speed : {1, 16}) {
        playback.setSpeed(speed);
        Series times;
        while (times.values.size() < framesOfARun) {
            if (!playback.isPlaying()) {
                playback.play();
                if (!playback.isPlaying()) throw std::runtime_error("there is nothing to play in " + name);
                finishFrame();
            }
            QThread::msleep(1);
            board.hasPainted = false;
            const double taken = millisecondsOf(finishFrame);
            if (board.hasPainted) times.add(taken);
        }
        report(fmt::format("{}, playback at {}x", name, speed), times);
    }
}

void timeScrubbing(const std::string& name, const formats::Entry& entry) {
    const auto page = shownPageOf(entry, Mode::Solve, true);
    Playback& playback = playbackOf(*page);
    Series times;
    for (int frame = 1; frame <= frames; ++frame)
        times.add(millisecondsOf([&] {
            playback.seek(playback.stepCount() * static_cast<double>(frame) / frames);
            finishFrame();
        }));
    report(name, times);
}

/// A frame is one step of a drag, and all the painting that it causes.
void timeDragging(const std::string& name, const formats::Entry& entry, Mode mode) {
    const auto page = shownPageOf(entry, mode);
    BoardView* board = page->view().board();
    const auto pointAt = [&](int frame) {
        const int side = board->shape().columns;
        return board->boardLayout().centreOf({2 + frame / side, frame % side}).toPoint();
    };
    QTest::mousePress(board, Qt::LeftButton, {}, pointAt(0));
    Series times;
    for (int frame = 1; frame <= frames; ++frame)
        times.add(millisecondsOf([&] {
            QTest::mouseMove(board, pointAt(frame));
            board->update();
            finishFrame();
        }));
    QTest::mouseRelease(board, Qt::LeftButton);
    report(name, times);
}

/// A move is one key and the painting that it causes. The walk goes to and fro along the rows of an open level.
void timeJumpMoves() {
    constexpr int side = 25;
    constexpr int sample = 50;
    constexpr int longGame = 2000;
    formats::Entry entry;
    entry.puzzle = jump::Level{{side, side}, Cell{}, Cell{side - 1, side - 1}, 1'000'000, 1'000'000};
    const auto page = shownPageOf(entry, Mode::Play);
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
    timeScrubbing("25 x 25 level, scrubbing the heat map", entry);
    entry.puzzle = mixedLevel(jump::maxSide, 1'000'000'000, 1);
    timePlayback("100 x 100 level", entry);
    timePlayback("100 x 100 level with its heat map", entry, true);
    timeDragging("100 x 100 level, drawing", entry, Mode::Edit);
    const std::string maze = samples::bytesOf(samples::pathOf("tests/samples/slow/jump100-long-route.gridwright"));
    entry = samples::entriesIn(maze).at(0);
    timePlayback("100 x 100 level with a route of 5,049 jumps", entry);
    timePlayback("The same with its heat map", entry, true);
    entry = {};
    entry.puzzle = *generate({Rank::Ensign, battleships::maxSide, battleships::maxSide,
                              usualFleet(battleships::maxSide, battleships::maxSide)},
                             1);
    timePlayback("40 x 40 board", entry);
    timeDragging("40 x 40 board, drawing", entry, Mode::Edit);
    timeDragging("40 x 40 board, playing", entry, Mode::Play);
    timeJumpMoves();
}

} // namespace gridwright::bench
