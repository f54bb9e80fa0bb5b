#include "app/jump/judge/judge_answer.h"

#include "app/common/native_text.h"
#include "app/common/text.h"
#include "app/jump/judge/judge_wording.h"
#include "solver/core/exhaustive.h"

namespace gridwright::jump {
namespace {

const char* idOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Accepted: return "accepted";
    case Verdict::WrongAnswer: return "wrong-answer";
    case Verdict::TimeLimit: return "time-limit";
    case Verdict::MemoryLimit: return "memory-limit";
    case Verdict::Crash: return "crash";
    case Verdict::CompileError: return "compile-error";
    }
    noSuchValue();
}

Json jsonOf(const Judgement& judgement) {
    Json json{{"verdict", idOf(judgement.verdict)}, {"passed", judgement.passed}, {"cases", judgement.cases}};
    if (judgement.failure) {
        json["level"] = nativeText(failingEntryOf(judgement));
        json["expected"] = judgement.failure->expected;
        if (judgement.reply.number) json["got"] = *judgement.reply.number;
    }
    const bool isAccepted = judgement.verdict == Verdict::Accepted;
    json["text"] =
        (isAccepted ? JudgeWording::factsOf(judgement) : JudgeWording::causeOf(judgement, Goal::Target)).toStdString();
    if (!judgement.reply.log.isEmpty()) json["log"] = judgement.reply.log.toStdString();
    return json;
}

QString textOf(const Judgement& judgement) {
    QStringList parts{(JudgeWording::headlineOf(judgement) + ".\n" + JudgeWording::factsOf(judgement)).trimmed()};
    if (judgement.failure) parts << QString::fromUtf8(inputFor(judgement.failure->level)).trimmed();
    parts << JudgeWording::causeOf(judgement, Goal::Target) << judgement.reply.log;
    parts.removeAll("");
    return parts.join("\n\n");
}

} // namespace

formats::Entry failingEntryOf(const Judgement& judgement) {
    const Judgement::Failure& failure = judgement.failure.value();
    const QString title = JudgeWording::titleOfCase(judgement.passed);
    const QString shown = failure.level == failure.original ? title : JudgeWording::tr("%1, shrunk").arg(title);
    return {failure.level, {shown.toStdString(), {}, {}}, failure.expected, {}};
}

Result<Answer> judgeAnswer(const JudgeRequest& request, const Control& control) {
    if (const auto problem = Contestant::problemWith(request.submission)) return *problem;
    const Judgement judgement = judge(request, control);
    return Answer{.json = jsonOf(judgement),
                  .text = textOf(judgement),
                  .gaveUp = judgement.stage != Judgement::Stage::Done,
                  .difference = judgement.verdict == Verdict::Accepted ? "" : JudgeWording::nameOf(judgement.verdict)};
}

FixedSeries contestSeries() {
    return {contestCases, JudgeRequest().seed,
            [](std::uint64_t seed, std::size_t index, const Control& control) -> Result<formats::Entry> {
                const Known<ContestCase> made = contestCase(seed, static_cast<int>(index), control);
                if (!made.isKnown()) return Error{JudgeWording::tr("it was stopped").toStdString()};
                const QString title = JudgeWording::titleOfCase(static_cast<int>(index));
                return formats::Entry{made->level, {title.toStdString(), {}, {}}, made->answer, {}};
            }};
}

} // namespace gridwright::jump
