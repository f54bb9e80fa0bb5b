#pragma once

#include "app/common/editor_view.h"
#include "app/jump/edit/drawing.h"
#include "app/jump/level_document.h"
#include "app/jump/painter.h"

class QCheckBox;
class QLabel;
class QSpinBox;

namespace gridwright {
class AmountEdit;
class Chooser;
} // namespace gridwright

namespace gridwright::jump {

class EditView : public EditorView {
    Q_DECLARE_TR_FUNCTIONS(jump::EditView)

public:
    explicit EditView(LevelDocument& document);

    bool showsAnswer() const override;
    Picture picture() const override { return pictureOf(scene(), m_document.about()); }

private:
    enum Tool : std::uint8_t { Pencil, Line, Rectangle, Fill, Select };
    /// Each change during a drag is made afresh to the level as it was when the drag began.
    struct Stroke {
        Level before;
        std::vector<Cell> cells;
        char character = '.';
        std::optional<Area> lifted;
    };

    QWidget* makePalettes();
    QWidget* makeLevelFields();
    Scene scene() const;
    void refresh();
    char ink() const;
    void press(Cell cell, Qt::MouseButton button);
    void drag(Cell cell);
    bool takeKey(const QKeyEvent& event);
    void rearrange(Rearrangement how);

    LevelDocument& m_document;
    std::optional<Stroke> m_stroke;
    std::optional<Area> m_selection;

    QLabel* m_caption;
    QLabel* m_best;
    QLabel* m_grading;
    Chooser* m_inks = nullptr;
    Chooser* m_tools = nullptr;
    QSpinBox* m_power = nullptr;
    QSpinBox* m_width = nullptr;
    QSpinBox* m_height = nullptr;
    AmountEdit* m_energy = nullptr;
    AmountEdit* m_seconds = nullptr;
    QCheckBox* m_liveRoute;
};

} // namespace gridwright::jump
