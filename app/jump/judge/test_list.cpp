#include "app/jump/judge/test_list.h"

#include "app/common/widgets/figure.h"
#include "app/common/widgets/parts.h"
#include "app/jump/judge/judge_wording.h"

#include <QGridLayout>

namespace gridwright::jump {
namespace {

constexpr int markSide = 14;
constexpr int markPitch = 17;

} // namespace

TestList::TestList() {
    auto* sheet = withRole(new QWidget, "page");
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(16, 12, 16, 12);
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
