#pragma once

#include "app/battleships/board_document.h"

#include <QWidget>

class QPushButton;

namespace gridwright::battleships {

class ToolRunner;

/// The row of tools that lay ships and take them off. It follows the document.
class LayingButtons : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(battleships::LayingButtons)

public:
    LayingButtons(BoardDocument& document, ToolRunner& runner);

    /// Presses the button that a key stands for, if any.
    bool takeKey(const QKeyEvent& event);

private:
    void refresh();

    BoardDocument& m_document;
    QPushButton* m_fill;
    QPushButton* m_adopt;
    QPushButton* m_shuffle;
    QPushButton* m_clear;
};

} // namespace gridwright::battleships
