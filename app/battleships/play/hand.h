#pragma once

#include "app/battleships/play/stroke.h"

#include <QObject>

namespace gridwright::battleships {

/// What a player holds, which is a tool or a ship from the tray, and what it does to a game. It has no widgets.
class Hand : public QObject {
    Q_OBJECT
public:
    /// The game must outlive it.
    explicit Hand(Game& game) : m_game(game) {}

    const Game& game() const { return m_game; }
    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    /// The length of the ship that is held, or 0.
    int ship() const { return m_ship; }
    /// Any length that the fleet lacks puts the ship back.
    void pickShip(int length);
    void turnShip();
    /// Where that ship could lie, less the berths that are crossed off.
    std::vector<Berth> berths() const;
    bool isStroking() const { return m_stroke.has_value(); }
    /// To be called when something else has changed the game. It ends any stroke.
    void catchUp();

    /// `Water` is the right button, which with a ship crosses off its berth. A count fills its line.
    void press(Cell place, Mark wanted);
    /// A drag by the keyboard.
    void carryOnFrom(Cell cell);
    void drag(Cell cell);
    void release();
    void hover(std::optional<Cell> place);
    /// A click, where `Open` always clears.
    void markCell(Cell cell, Mark wanted);
    /// The same on the cell that is hovered, if any.
    void markHovered(Mark wanted);

    void suppose();
    void accept();
    void reject(bool applyOpposite);

    /// Adds the light on the hovered lines, and the held ship with its berths.
    void decorate(Scene& scene) const;

signals:
    /// What is held or hovered has changed, but not the game.
    void changed();
    /// The game has changed in the course of a stroke.
    void stroked();
    /// A move is complete.
    void moved();
    void refused(const QString& heading, const QString& text);

private:
    /// The held ship's berth that best suits the pointer.
    std::optional<Berth> aimedBerth() const;
    void releaseShip(Mark wanted);
    template <class Change>
    void act(Change change);

    Game& m_game;
    Tool m_tool;
    std::optional<Stroke> m_stroke;
    std::optional<Cell> m_hovered;
    /// The cell and the state of a move that marked one cell, which a drag by the keyboard makes longer.
    std::optional<std::pair<Cell, int>> m_lastClick;

    int m_ship = 0;
    Axis m_axis = Axis::Across;
    /// With those that are crossed off.
    std::vector<Berth> m_berths;
    /// Where a button went down with the ship in hand, and which.
    std::optional<std::pair<Cell, Mark>> m_grip;
};

} // namespace gridwright::battleships
