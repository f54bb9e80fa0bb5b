#pragma once

#include "app/battleships/clues/count_typist.h"
#include "app/battleships/edit/answer_tool.h"
#include "app/battleships/edit/clue_tool.h"
#include "app/battleships/edit/lock_tool.h"
#include "app/battleships/edit/tool_runner.h"
#include "app/battleships/painter.h"
#include "app/common/editor_view.h"

class QLabel;
class QPushButton;
class QSpinBox;

namespace gridwright {
class Chooser;
}

namespace gridwright::battleships {

class FleetField;
class FleetView;
class LayingButtons;
class PathStrip;
class Workshop;

/// Edits a board in one of two ways: by typing its clues, or by drawing its answer.
class EditView : public EditorView {
    Q_DECLARE_TR_FUNCTIONS(battleships::EditView)

public:
    explicit EditView(BoardDocument& document);

    bool showsAnswer() const override;
    Picture picture() const override { return pictureOf(scene(), m_document.about()); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QWidget* makeClueTools();
    QWidget* makeAnswerTools();
    /// The size, the fleet and the title, which are folded away while the answer is drawn.
    QWidget* makeDetails();
    bool drawsAnswer() const;
    Scene scene() const;
    void paint(QPainter& painter, const BoardLayout& layout, const Theme& theme) const;
    void refresh();
    void report(const QString& refusal);
    void reportLoss(const QString& loss);

    void press(Cell place, Qt::MouseButton button);
    void drag(Cell cell);
    void release();
    /// Puts the carried ship down.
    void drop();
    void showMenuAt(Cell place);
    bool takeLockKey(const QKeyEvent& event);
    bool takeClueKey(const QKeyEvent& event);
    bool takeAnswerKey(const QKeyEvent& event);

    BoardDocument& m_document;
    AnswerTool m_answer;
    ClueTool m_clues;
    LockTool m_locks;
    ToolRunner m_runner;
    /// What the present stroke lays down, or where it began if it has not moved yet.
    std::optional<Given> m_ink;
    std::optional<Cell> m_clicked;
    Draft m_beforeStroke;
    bool m_carriesByKeys = false;
    bool m_wantsDetails = false;
    CountTypist m_typist;

    Workshop* m_workshop = nullptr;
    PathStrip* m_strip = nullptr;
    Chooser* m_way = nullptr;
    Chooser* m_palette = nullptr;
    QWidget* m_clueTools = nullptr;
    QWidget* m_answerTools = nullptr;
    FleetView* m_fleetView = nullptr;
    LayingButtons* m_laying = nullptr;
    QLabel* m_lockedShips = nullptr;
    QPushButton* m_unfold = nullptr;
    QWidget* m_details = nullptr;
    QSpinBox* m_width = nullptr;
    QSpinBox* m_height = nullptr;
    FleetField* m_fleet = nullptr;
};

} // namespace gridwright::battleships
