#pragma once

#include "app/shell/home/standing.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace gridwright {

/// One puzzle on offer: a few words, its picture and a button.
class PuzzleCard : public QFrame {
    Q_OBJECT
public:
    explicit PuzzleCard(const QString& heading, const char* buttonRole = "");

    /// With no place, it has no picture and its button does nothing.
    void offer(std::optional<library::Place> place, const QString& text, const QString& action);
    /// In place of the bare puzzle, until the next offer.
    void showPosition(std::optional<Picture> position);
    /// One of a date's puzzles, or that they are still being made.
    void offerDaily(const std::optional<Dailies>& dailies, int index);
    void setHeading(const QString& heading);
    QPushButton& actionButton() const { return *m_button; }

signals:
    void chosen(const gridwright::library::Place& place);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRect pictureRect() const;

    std::optional<library::Place> m_place;
    std::optional<Picture> m_position;
    QLabel* m_heading;
    QLabel* m_text;
    QLabel* m_record;
    QPushButton* m_button;
};

} // namespace gridwright
