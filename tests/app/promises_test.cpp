#include "tests/app/command_line.h"

#include <QCryptographicHash>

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

TEST_F(Promises, ASeedKeepsGivingTheSameBoardForATechnique) {
    const auto boards = samples::entriesOf("tests/samples/seed-7-by-technique.gridwright");
    const QStringList techniques{"cap", "overlap", "hidden-count", "what-if", "either-way"};
    for (int index = 0; index < techniques.size(); ++index)
        EXPECT_EQ(
            samples::entriesIn(run("generate battleships --seed 7 --technique " + techniques[index]).out)[0].puzzle,
            boards.at(index).puzzle);
}

TEST_F(Promises, ASeedKeepsGivingTheSameExpertLevel) {
    EXPECT_EQ(run("generate jump --difficulty expert --count 3 --seed 7").out,
              samples::bytesOf(samples::pathOf("tests/samples/seed-7-expert.gridwright")));
}

TEST_F(Promises, ASeedKeepsGivingTheJudgeTheSameLevels) {
    const QByteArray levels = QByteArray::fromStdString(run("generate jump --contest --count 240 --seed 7").out);
    EXPECT_EQ(QCryptographicHash::hash(levels, QCryptographicHash::Sha1).toHex().toStdString(),
              "8a80b011171cedf09c56cd41942c7c9e4c23d8f3");
}

} // namespace
} // namespace gridwright
