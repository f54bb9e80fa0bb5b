#pragma once

#include "gridwright/unstable/battleships_tools.h"

#include <QCoreApplication>
#include <QFrame>

class QCheckBox;
class QComboBox;
class QPushButton;

namespace gridwright::battleships {

/// Drops from a button, as wide as its row, and asks what to aim for. It remembers the choice.
class AimForm : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(battleships::AimForm)

public:
    AimForm(QWidget* anchor, const std::function<void(const Target&)>& chosen);

    void popUp();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Target target() const;

    QComboBox* m_rank;
    QComboBox* m_technique;
    QCheckBox* m_movesShips;
    QCheckBox* m_hidesCounts;
    QPushButton* m_go = nullptr;
};

} // namespace gridwright::battleships
