#pragma once

#include "gridwright/unstable/battleships_tools.h"

#include <QCoreApplication>
#include <QFrame>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace gridwright::battleships {

/// Drops from a button, as wide as its row, and asks what to aim for. It remembers the choice.
class AimForm : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(battleships::AimForm)

public:
    AimForm(QWidget* anchor, const std::function<void(const Target&)>& chosen);

    void popUp();
    void setTarget(const Target& target);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Target target() const;

    QComboBox* m_rank;
    QComboBox* m_technique;
    QCheckBox* m_movesShips;
    QCheckBox* m_hidesCounts;
    /// Says why a field has changed by itself.
    QLabel* m_note;
    QPushButton* m_go = nullptr;
    bool m_isClosingList = false;
};

} // namespace gridwright::battleships
