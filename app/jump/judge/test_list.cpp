#include "app/jump/judge/test_list.h"

#include "app/common/widgets/figure.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"
#include "app/jump/judge/judge_wording.h"

#include <QFontDatabase>
#include <QGridLayout>

namespace gridwright::jump {
namespace {

constexpr int markSide = 14;
constexpr int markPitch = 17;

/// What a program is given and what it answers, with a sample that the solver works out.
QWidget* makeFormatCard() {
    const Level sample = *levelFromRows({"*.a", "#.$"}, 2, 6);
    const auto block = [](const QString& name, const QString& text) {
        QLabel* lines = label(text);
        lines->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        lines->setTextInteractionFlags(Qt::TextSelectableByMouse);
        return column({label(name, "muted"), lines, nullptr});
    };
    QFrame* made = card(
        {label(JudgeWording::tr("Input and output"), "heading"),
         paragraph(
             JudgeWording::tr("A command reads the number of rows, the rows, the energy E and the seconds T, each on "
                              "a line. It prints the most energy that can be left on the flag after exactly T "
                              "seconds, or -1.")),
         row({block(JudgeWording::tr("Sample input"), QString::fromUtf8(inputFor(sample)).trimmed()),
              block(JudgeWording::tr("Output"), QString::number(solve(sample)->energy))}),
         paragraph(JudgeWording::tr("* is the start, $ the flag, # a wall and . empty. The rest are chargers: 1–9 as "
                                    "written, a–z for 10–35, and A–Z for 36–61.")),
         paragraph(
             JudgeWording::tr("A class JumpingOnTheGrid gets the same in long long maxEnergy(vector<string> grid, "
                              "int E, int T)."))});
    made->layout()->setSpacing(8);
    made->setFixedWidth(320);
    return column({made, nullptr});
}

} // namespace

TestList::TestList() {
    auto* families = new QWidget;
    auto* grid = new QGridLayout(families);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(22);
    grid->setVerticalSpacing(7);
    int line = 0;
    for (; line <= static_cast<int>(Family::Heavy); ++line) {
        const auto family = static_cast<Family>(line);
        grid->addWidget(label(JudgeWording::nameOf(family), "heading"), line, 0);
        grid->addWidget(label(JudgeWording::purposeOf(family), "muted"), line, 1);
        grid->addWidget(makeMarks(family), line, 2);
    }
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(line, 1);
    QWidget* sheet = withRole(column({wrappingRow({families, nullptr, makeFormatCard()}), nullptr}), "page");
    sheet->layout()->setContentsMargins(16, 12, 16, 12);
    setWidget(sheet);
    setWidgetResizable(true);
    setAccessibleName(JudgeWording::tr("The test levels"));
}

QWidget* TestList::makeMarks(Family family) {
    std::vector<int> tests;
    for (int index = 0; index < contestCases; ++index)
        if (familyOfCase(index) == family) tests.push_back(index);
    auto* marks = new Figure(JudgeWording::tr("%Ln level(s)", nullptr, static_cast<int>(tests.size())));
    marks->setMinimumSize(markPitch * static_cast<int>(tests.size()), markSide + 2);
    marks->paint = [this, tests](QPainter& painter, const QRectF& room, const Theme& theme) {
        QRectF mark(1, room.center().y() - markSide / 2.0, markSide, markSide);
        painter.setFont(drawingFont(10, QFont::Bold));
        for (const int index : tests) {
            const bool isPassed = index < m_passed;
            const bool isRun = isPassed || (index == m_passed && m_hasFailed);
            painter.setPen(isRun ? Qt::NoPen : QPen(theme.border, 1.2));
            painter.setBrush(!isRun ? theme.window : isPassed ? theme.success : theme.danger);
            painter.drawRoundedRect(mark, 3, 3);
            painter.setPen(theme.surface);
            if (isRun) painter.drawText(mark, Qt::AlignCenter, isPassed ? QString("✓") : QString("✗"));
            mark.translate(markPitch, 0);
        }
    };
    return marks;
}

void TestList::setJudgement(const std::optional<Judgement>& judgement) {
    m_passed = judgement ? judgement->passed : 0;
    m_hasFailed = judgement && judgement->failure;
    widget()->update();
}

} // namespace gridwright::jump
