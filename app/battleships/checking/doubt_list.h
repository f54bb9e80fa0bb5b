#pragma once

#include "app/battleships/checking/picture_check.h"

#include <QListWidget>

namespace gridwright::battleships {

/// The doubts about the board in hand, in words. One that is settled stays in its place, ticked, and is struck
/// out if it is no longer so.
class DoubtList : public QListWidget {
    Q_OBJECT

public:
    explicit DoubtList(PictureCheck& check);

signals:
    /// By a click or by Enter; the arrows only change the current row.
    void picked(int doubt);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fitRows();

    PictureCheck& m_check;
    bool m_isRefreshing = false;
    bool m_wasTickClicked = false;
};

} // namespace gridwright::battleships
