#pragma once

#include "app/shell/shelf.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace gridwright {

/// Above a puzzle of a pack: where in the pack it stands, and the ways to the pack and to its neighbours.
class PackStrip : public QFrame {
    Q_OBJECT

public:
    PackStrip();

    /// It is hidden unless the shelf is a pack.
    void present(const SharedShelf& shelf, int place, bool isEdited);

signals:
    void packRequested();
    void saveRequested();
    /// 1 or −1.
    void stepRequested(int direction);

private:
    QPushButton* m_pack;
    QLabel* m_place;
    QPushButton* m_save;
    QPushButton* m_previous;
    QPushButton* m_next;
};

} // namespace gridwright
