#pragma once

#include "app/common/tool_view.h"
#include "app/jump/judge/judge_runs.h"

class QBoxLayout;
class QPlainTextEdit;

namespace gridwright {
class GamePage;
}

namespace gridwright::jump {

class ProgramForm;
class TestList;
class VerdictBand;

/// "Test my program". A level that the program fails is shown in Check, with the program's answer.
class JudgeView : public ToolView {
    Q_DECLARE_TR_FUNCTIONS(jump::JudgeView)

public:
    JudgeView();
    ~JudgeView() override;

    ModeView* view() const override;
    QJsonObject state() const override;
    void restore(const QJsonObject& state) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    /// For the next time that the tab is opened.
    void keepForm() const;
    void showLevel(const Judgement& judgement);

    JudgeRuns m_runs;
    QBoxLayout* m_layout;
    ProgramForm* m_form;
    VerdictBand* m_band;
    QPlainTextEdit* m_log;
    TestList* m_tests;
    GamePage* m_level = nullptr;
};

} // namespace gridwright::jump
