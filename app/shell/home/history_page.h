#pragma once

#include "app/shell/home/bests.h"

#include <QWidget>

namespace gridwright {

/// Bests and trends by rank and size, form in practice, and the latest wins.
class HistoryPage : public QWidget {
    Q_OBJECT
public:
    explicit HistoryPage(QWidget* parent);

    void showJournal(const Journal& journal);

signals:
    void practiceRequested(const QString& topic);

private:
    QWidget* makePractice(const Journal& journal);

    QWidget* m_content = nullptr;
};

} // namespace gridwright
