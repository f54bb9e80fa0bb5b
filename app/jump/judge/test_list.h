#pragma once

#include "app/jump/judge/judgement.h"

#include <QScrollArea>

namespace gridwright::jump {

/// The families of test levels and what each is for, with a mark for each level that fills as it is passed.
class TestList : public QScrollArea {
public:
    TestList();

    void setJudgement(const std::optional<Judgement>& judgement);

private:
    QWidget* makeMarks(Family family);

    int m_passed = 0;
    bool m_hasFailed = false;
};

} // namespace gridwright::jump
