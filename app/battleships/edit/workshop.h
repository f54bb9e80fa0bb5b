#pragma once

#include "app/battleships/board_document.h"
#include "app/battleships/clues/faults.h"
#include "app/battleships/edit/census.h"
#include "app/battleships/painter.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace gridwright::battleships {

class ToolRunner;

/// The editor's live verdict, and the buttons of the tools that it calls for.
class Workshop : public QObject {
    Q_OBJECT

public:
    /// `more` are further buttons for the row of the aim.
    Workshop(BoardDocument& document, ToolRunner& runner, const std::vector<QWidget*>& more, QObject* parent);

    QWidget* verdictCard() const { return m_card; }
    QWidget* tools() const { return m_tools; }
    Job& countJob() { return m_countJob; }
    /// Adds the heat map of a board with several solutions, or the clash of one with none.
    void decorate(Scene& scene) const;
    /// None are wrong while ships are still to be laid.
    WrongSums wrongSums() const;
    /// Whoever copies clues may mean to play the board, and so gets the heat map only by asking for it this time.
    void setCopying(bool isCopying);
    /// Presses the button that a key stands for, if any.
    bool takeKey(const QKeyEvent& event);

signals:
    void decorationChanged();

private:
    void forgetBoard();
    void examine();
    void showVerdict();
    /// The headline and the detail.
    std::pair<QString, QString> verdictText() const;
    /// A sentence on how far the map can be trusted, with a space after it; or empty.
    QString caveatOnMap() const;
    void offerTools();
    /// Whether the board may have several solutions, as far as is known.
    bool mayBeAmbiguous() const;
    bool isStopped() const;
    bool wantsHeat() const;
    void sketchMap();
    void countSolutions();
    void findTheClash();

    BoardDocument& m_document;
    /// That of the board which was last counted, or searched for its clash.
    std::optional<Revision> m_examined;
    Census m_census;
    std::vector<Violation> m_clash;
    QString m_clashText;
    Job m_countJob;
    /// Runs for a moment after each edit. A board that is settled by then gets no rough map, which would only flicker.
    QTimer m_moment;
    Grid<float> m_roughShares;
    Job m_sketchJob;
    QString m_spoken;

    QLabel* m_verdict;
    QLabel* m_detail;
    QCheckBox* m_heat;
    QCheckBox* m_heatWhileCopying;
    QPushButton* m_makeUnique;
    QPushButton* m_strip;
    QPushButton* m_aim;
    QPushButton* m_again;
    QWidget* m_card;
    QWidget* m_heatChoice;
    QWidget* m_tools = nullptr;
};

} // namespace gridwright::battleships
