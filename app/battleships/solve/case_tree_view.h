#pragma once

#include "app/battleships/solve/case_tree.h"

#include <QScrollArea>

class QPushButton;

namespace gridwright::battleships {

/// The cases of a timeline as trees of small boards, each of which is a button.
class CaseTreeView : public QScrollArea {
    Q_OBJECT
public:
    CaseTreeView();

    /// The timeline must last until `clear`. The case that holds `beat` is marked, and takes the keyboard.
    void showTree(const Timeline& timeline, int beat);
    void clear();

signals:
    void picked(int beat);

protected:
    void resizeEvent(QResizeEvent* event) override;

    /// Draws the branches.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();

    std::vector<CaseNode> m_nodes;
    std::vector<QPushButton*> m_buttons;
};

} // namespace gridwright::battleships
