#pragma once

#include "app/jump/edit/canvas.h"
#include "app/jump/edit/inks.h"

namespace gridwright::jump {

/// What to paint, and with which tool.
class Palette : public QWidget {
    Q_OBJECT
public:
    Palette();

    Canvas::Tool tool() const;
    void takeUp(Canvas::Tool tool);
    Inks& inks() const { return *m_inks; }

signals:
    void toolChosen();
    void rearrangementAsked(gridwright::jump::Rearrangement how);

private:
    QWidget* makeTools();

    Inks* m_inks;
    Chooser* m_tools = nullptr;
};

} // namespace gridwright::jump
