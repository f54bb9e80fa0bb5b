#include "app/cli/commands.h"
#include "app/common/text.h"
#include "app/entries/exports.h"
#include "app/entries/generation.h"
#include "solver/core/text.h"
#include "tests/app/command_line.h"

#include <QBuffer>
#include <QImageReader>
#include <QThread>

namespace gridwright {
namespace {

using testing::HasSubstr;

/// The walkthrough of a level, whose time runs out as the picture of its second move is asked for.
class DrawingOutOfTime : public testing::Test {
protected:
    DrawingOutOfTime() {
        walkthrough.pictureOf = [this, draw = walkthrough.pictureOf](int slide, double fraction) {
            if (slide == 2) control.deadline = Control::Clock::now();
            lastDrawn = std::max(lastDrawn, slide);
            return draw(slide, fraction);
        };
    }
    Walkthrough walkthrough = walkthroughOf(samples::entriesIn("{\"*$.\",\"#2.\",\"...\"}\n2\n10\n")[0], {});
    Control control;
    int lastDrawn = 0;
};

TEST_F(DrawingOutOfTime, AGifEndsOnAClosingFrame) {
    QByteArray bytes = gifOf(walkthrough, control);
    QBuffer buffer(&bytes);
    EXPECT_EQ(lastDrawn, 2);
    EXPECT_EQ(QImageReader(&buffer).imageCount(), 1 + 2 * 7 + 1);
}

TEST_F(CommandLine, AGifOfAVeryLongRouteStaysSmall) {
    // Solved at once, but with some five thousand moves to draw.
    std::string rows = '*' + std::string(99, '.') + '\n';
    for (int bend = 0; bend < 49; ++bend)
        rows += (bend % 2 == 0 ? std::string(99, '#') + '.' : '.' + std::string(99, '#')) + '\n' +
                std::string(99, '.') + (bend == 48 ? "$\n" : ".\n");
    const std::string maze = "gridwright 1\n[jump]\nenergy: 100000\nseconds: 100000\n" + rows;
    EXPECT_EQ(run("export --out x.gif -", maze).status, 0);
    EXPECT_EQ(QImageReader(pathOf("x.gif")).imageCount(), 40);
    EXPECT_LT(read("x.gif").size(), 1'000'000U);
    EXPECT_EQ(run("export --timeout 0.000000001 --out x.gif -", maze).status, 1);
}

#ifndef __SANITIZE_ADDRESS__
TEST_F(CommandLine, AnExportThatRunsOutOfMemorySaysSo) {
    std::string hard = "gridwright 1\n[battleships]\nfleet:";
    for (int ship = 0; ship < 120; ++ship)
        hard += ' ' + std::to_string(1 + ship % 12);
    for (int row = 0; row < 40; ++row)
        hard += '\n' + std::string(40, '.') + " -";
    hard += '\n';
    for (int column = 0; column < 40; ++column)
        hard += "- ";
    // The least limit at which the program can draw a small board, and a little more.
    int megabytes = 40;
    const auto limit = [&] { return QString("ulimit -c 0 -v %1").arg(megabytes * 1024); };
    while (megabytes < 2000 && run("export --out x.png -", board, limit()).status != 0)
        megabytes += 10;
    const Outcome starved = run("export --solution --timeout 20 --out x.png -", hard, limit());
    EXPECT_EQ(starved.status, 2);
    EXPECT_THAT(starved.err, HasSubstr("not enough memory"));
}
#endif

TEST(Batch, WorkDoesNotRunFarAheadOfASlowReader) {
    const auto pieces = static_cast<std::size_t>(600 * QThread::idealThreadCount());
    std::atomic<std::size_t> made = 0;
    std::size_t furthestAhead = 0;
    std::size_t printed = 0;
    cli::inOrder(pieces, [&](std::size_t piece, const Control&) {
        QThread::msleep(1);
        ++made;
        return [&, piece] {
            if (piece == 0) QThread::msleep(1000);
            furthestAhead = std::max(furthestAhead, made - printed);
            return printed++ == piece;
        };
    });
    EXPECT_EQ(printed, pieces);
    EXPECT_LT(furthestAhead, pieces / 6);
}

TEST_F(CommandLine, GenerateSaysHowFarItGot) {
    const Outcome late = run("generate battleships --count 40 --timeout 0.000000001");
    EXPECT_EQ(late.status, 1);
    EXPECT_THAT(late.err, HasSubstr("made 0 of 40: gave up"));
}

TEST(Generating, ASeriesThatStopsShortKeepsWhatWasMade) {
    const auto twoOnly = [](std::uint64_t seed, const Control&) -> Result<Entry> {
        if (seed == seedInSeries(1, 2)) return Error{"no more"};
        return samples::entriesIn("{\"*$\"}\n1\n1\n")[0];
    };
    const Generated series = generateSeries({twoOnly}, 1, 40, {});
    EXPECT_EQ(series.entries.size(), 2U);
    EXPECT_EQ(series.failure, Error{"no more"});

    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    const cli::Exit status = cli::generateCommand(seriesOf(twoOnly), 40, 1, 60);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "gridwright: made 2 of 40: no more\n");
    EXPECT_EQ(samples::entriesIn(testing::internal::GetCapturedStdout()).size(), 2U);
    EXPECT_EQ(status, cli::Exit::BadInput);
}

TEST_F(CommandLine, ControlCharactersInATitleReachNoTerminal) {
    const std::string title = "a\x1b[2J\x07\x7f\u009b31mz";
    const std::string file = "gridwright 1\n[jump]\ntitle: " + title + "\nenergy: 1\nseconds: 1\n*$\n";
    for (const char* command : {"solve", "explain", "solve --json", "convert --to gridwright", "convert --to topcoder",
                                "export --timeout 0.000000001 --out x.html"}) {
        const Outcome outcome = run(QString(command) + " -", file);
        EXPECT_EQ(outcome.out + outcome.err, withoutControls(outcome.out + outcome.err, "\n")) << command;
    }
    EXPECT_THAT(run("solve -", file).out, HasSubstr("a [2J   31mz\n"));
    EXPECT_EQ(run("solve --json -", file).json()["title"].toString().toStdString(), title);
}

TEST_F(CommandLine, ALongTitleIsShownShortAndKeptWhole) {
    const std::string title(5000, 'x');
    const std::string file = "gridwright 1\n[jump]\ntitle: " + title + "\nenergy: 1\nseconds: 1\n*$\n";
    EXPECT_THAT(run("solve -", file).out, testing::StartsWith(title.substr(0, longestTitle - 1) + "…\n"));
    EXPECT_THAT(run("convert --to gridwright -", file).out, HasSubstr(title));
    EXPECT_EQ(shownTitle(title.substr(0, longestTitle)).toStdString(), title.substr(0, longestTitle));
}

} // namespace
} // namespace gridwright
