#include "app/jump/judge/judge_wording.h"
#include "tests/app/fixtures.h"
#include "tests/app/solutions.h"

namespace gridwright::jump {
namespace {

class EachWrongSolution : public HomeTest, public testing::WithParamInterface<int> {};

TEST_P(EachWrongSolution, IsCaughtShrunkAndExplained) {
    const QJsonObject mistake = solutions::mistakes()[GetParam()].toObject();
    const QString source = write("wrong.cpp", solutions::wrong(mistake["name"].toString()));
    // The limits are far off, so that a busy machine changes nothing. A shrinking that would use them is cut short.
    const bool isSlowToShrink = mistake["large"].toBool();
    const Judgement judgement = judge({.submission = {source},
                                       .secondsEach = 100,
                                       .secondsToShrink = isSlowToShrink ? 3.0 : 500,
                                       .secondsToProbe = 500},
                                      {});

    ASSERT_EQ(judgement.verdict, Verdict::WrongAnswer) << judgement.reply.log.toStdString();
    const Judgement::Failure& failure = judgement.failure.value();
    EXPECT_EQ(failure.original, contestCase(1, judgement.passed)->level);
    if (isSlowToShrink)
        EXPECT_NE(failure.level, failure.original);
    else
        EXPECT_LE(failure.level.tiles.size(), mistake["mostCells"].toInt(25));
    EXPECT_EQ(failure.expected, solve(failure.level)->energy);
    EXPECT_NE(judgement.reply.number.value(), failure.expected);
    EXPECT_THAT(JudgeWording::causeOf(judgement).toStdString(),
                testing::HasSubstr(mistake["says"].toString().toStdString()));
}

INSTANTIATE_TEST_SUITE_P(Judge, EachWrongSolution, testing::Range(0, static_cast<int>(solutions::mistakes().size())),
                         [](const auto& test) {
                             return solutions::mistakes()[test.param].toObject()["name"].toString().toStdString();
                         });

} // namespace
} // namespace gridwright::jump
