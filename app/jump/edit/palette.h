#pragma once

#include "app/jump/edit/canvas.h"

#include <QWidget>

class QSpinBox;

namespace gridwright {
class Chooser;
}

namespace gridwright::jump {

/// What to paint, and with which tool.
class Palette : public QWidget {
    Q_OBJECT
public:
    Palette();

    Canvas::Tool tool() const;
    void takeUp(Canvas::Tool tool);
    /// A level's character.
    char ink() const;
    void setInk(char character);

signals:
    void toolChosen();
    void rearrangementAsked(gridwright::jump::Rearrangement how);

private:
    QWidget* makeInks();
    QWidget* makeTools();

    Chooser* m_inks = nullptr;
    Chooser* m_tools = nullptr;
    QSpinBox* m_power = nullptr;
};

} // namespace gridwright::jump
