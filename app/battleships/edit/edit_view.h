#pragma once

#include "app/battleships/clues/count_typist.h"
#include "app/battleships/edit/answer_tool.h"
#include "app/battleships/painter.h"
#include "app/common/editor_view.h"

class QPushButton;
class QSpinBox;

namespace gridwright {
class Chooser;
}

namespace gridwright::battleships {

class FleetField;
class FleetView;
class Workshop;

/// Edits a board in one of two ways: by typing its clues, or by drawing its answer.
class EditView : public EditorView {
    Q_DECLARE_TR_FUNCTIONS(battleships::EditView)

public:
    explicit EditView(BoardDocument& document);

    bool showsAnswer() const override { return m_document.drawnAnswer().has_value(); }
    Picture picture() const override { return pictureOf(scene(), m_document.about()); }

private:
    QWidget* makeClueTools();
    QWidget* makeAnswerTools();
    QWidget* makeBoardFields();
    bool drawsAnswer() const;
    Scene scene() const;
    void refresh();
    void report(const QString& refusal);

    void press(Cell place, Qt::MouseButton button);
    void drag(Cell cell);
    void release();
    bool takeClueKey(const QKeyEvent& event);
    bool takeAnswerKey(const QKeyEvent& event);
    void setGiven(Cell cell, Given given, const QString& gesture = {});
    void resizeBoard();
    /// Records a change of the clues, keeping the drawn ships that still belong.
    void apply(const Puzzle& puzzle, const QString& gesture = {});

    BoardDocument& m_document;
    AnswerTool m_answer;
    Workshop* m_workshop;
    /// What the present stroke lays down, or where it began if it has not moved yet.
    std::optional<Given> m_ink;
    std::optional<Cell> m_clicked;
    bool m_carriesByKeys = false;
    CountTypist m_typist;

    Chooser* m_way = nullptr;
    Chooser* m_palette = nullptr;
    QWidget* m_clueTools = nullptr;
    QWidget* m_answerTools = nullptr;
    FleetView* m_fleetView = nullptr;
    QPushButton* m_adopt = nullptr;
    QSpinBox* m_width = nullptr;
    QSpinBox* m_height = nullptr;
    FleetField* m_fleet = nullptr;
};

} // namespace gridwright::battleships
