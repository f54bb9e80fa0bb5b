#pragma once

#include "app/battleships/play/recap.h"

#include <QFrame>

namespace gridwright::battleships {

/// Where the time went, how each technique fared, and the way to practise one. It hides itself while it has no recap.
class RecapCard : public QFrame {
    Q_OBJECT
public:
    RecapCard();

    void showRecap(const Recap& recap, const std::vector<JudgedMove>& moves);

signals:
    void practiceRequested(gridwright::battleships::Technique technique);
    void movePicked(int move);

private:
    QWidget* makeTable(const Recap& recap);

    QWidget* m_content = nullptr;
};

} // namespace gridwright::battleships
