#pragma once

#include "app/battleships/highlights.h"

#include <QCoreApplication>

namespace gridwright::battleships {

/// The strokes that the pictures of claims and of conclusions are made of.
class Sketch {
public:
    explicit Sketch(const StepInPlace& where) : place(where) { out.dims = true; }

    std::vector<Cell> cellsMarked(Line line, Mark mark) const;
    /// Writes 1, 2, 3 and so on.
    void count(const std::vector<Cell>& cells);
    void line(Line line, const QString& tag = {}, bool isFault = false);
    /// A ship with its ring of water.
    void ghost(const Berth& berth);
    /// Ship cells that need not be whole ships.
    void ghostCells(const std::vector<Cell>& cells);
    void hatchCorners(const std::vector<Cell>& cells);
    void stretches(std::vector<Berth> berths);
    /// Outlines finished ships, and counts them if they are alike.
    void ships(const std::vector<Berth>& ships);
    void blocks(bool isFault);
    void capacities(const reasons::ShipBerths& ships);
    void submarineShares(bool isFault);
    void targetStepsMarks();

    StepInPlace place;
    Highlights out;
};

/// The picture of a step's last part.
void sketchConclusion(Sketch& sketch);

} // namespace gridwright::battleships
