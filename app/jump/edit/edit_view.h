#pragma once

#include "app/common/editor_view.h"
#include "app/jump/edit/canvas.h"
#include "app/jump/paint/painter.h"

class QCheckBox;
class QLabel;
class QSpinBox;

namespace gridwright {
class AmountEdit;
} // namespace gridwright

namespace gridwright::jump {

class IdeasPage;
class Palette;

class EditView : public EditorView {
    Q_DECLARE_TR_FUNCTIONS(jump::EditView)

public:
    explicit EditView(LevelDocument& document);

    bool showsAnswer() const override { return isAdvising() && m_document.problem().isEmpty(); }
    Picture picture() const override { return pictureOf(scene(), m_document.about()); }
    bool hasSelection() const override { return m_canvas.selection().has_value(); }
    void copySelection() override;
    void cutSelection() override;
    bool pasteSelection() override;

    Scene scene() const;

private:
    void buildPanel();
    QWidget* makeLevelFields();
    /// Whether the setter has asked to see the best route or the ideas.
    bool isAdvising() const;
    QString verdict() const;
    void refresh();
    void showSelection();
    void findIdleChargers();
    bool takeKey(const QKeyEvent& event);

    LevelDocument& m_document;
    Canvas m_canvas;
    std::vector<Cell> m_idle;
    Job m_idleJob;

    QLabel* m_best;
    QLabel* m_verdict;
    Palette* m_palette;
    IdeasPage* m_ideas;
    QSpinBox* m_width = nullptr;
    QSpinBox* m_height = nullptr;
    AmountEdit* m_energy = nullptr;
    AmountEdit* m_seconds = nullptr;
    QCheckBox* m_liveRoute;
};

} // namespace gridwright::jump
