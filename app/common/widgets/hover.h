#pragma once

#include <QCursor>
#include <QMenu>
#include <QPushButton>

namespace gridwright {

/// For a button whose popup closes. Qt does not tell it that the pointer has left meanwhile, so it would stay lit.
inline void refreshHover(QWidget& button) {
    button.setAttribute(Qt::WA_UnderMouse, button.rect().contains(button.mapFromGlobal(QCursor::pos())));
    button.update();
}

inline void setMenuOf(QPushButton& button, QMenu& menu) {
    button.setMenu(&menu);
    QObject::connect(&menu, &QMenu::aboutToHide, &button, [&button] { refreshHover(button); });
}

} // namespace gridwright
