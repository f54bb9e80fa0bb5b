#pragma once

#include "app/common/theme.h"

#include <QButtonGroup>
#include <QFrame>
#include <QPushButton>

namespace gridwright {

/// A button whose face is drawn, so that it is sharp at any scale and follows the theme.
class GlyphButton : public QPushButton {
public:
    using Draw = std::function<void(QPainter&, const QRectF&, const Theme&)>;

    GlyphButton(const QString& name, Draw draw, int side = 34);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Draw m_draw;
};

/// A row of buttons of which one is down.
class Chooser : public QFrame {
public:
    /// A segmented switch.
    Chooser(const QStringList& names, const std::function<void(int)>& chosen);
    /// A palette.
    Chooser(const std::vector<QPushButton*>& buttons, const std::function<void(int)>& chosen);

    int current() const { return m_group.checkedId(); }
    /// Does not report the choice.
    void setCurrent(int index) { m_group.button(index)->setChecked(true); }
    QAbstractButton* buttonAt(int index) const { return m_group.button(index); }

private:
    QButtonGroup m_group;
};

} // namespace gridwright
