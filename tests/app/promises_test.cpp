#include "tests/app/command_line.h"

namespace gridwright {
namespace {

using Promises = CommandLine;

/// The sample is a transcript of release 1: each `$` line is a command, and the lines under it are its output.
TEST_F(Promises, EverySeedGivesThePuzzlesOfRelease1) {
    const QString transcript =
        QString::fromStdString(samples::bytesOf(samples::pathOf("tests/samples/release-1/seeded.txt")));
    const QStringList runs = transcript.split("$ generate ", Qt::SkipEmptyParts);
    ASSERT_EQ(runs.size(), 22);
    for (const QString& one : runs) {
        const QString settings = one.section('\n', 0, 0);
        EXPECT_EQ(run("generate " + settings).out, one.section('\n', 1).toStdString()) << settings.toStdString();
    }
}

} // namespace
} // namespace gridwright
