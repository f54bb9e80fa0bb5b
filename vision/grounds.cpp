#include "vision/grounds.h"

#include <opencv2/core/operations.hpp>

namespace gridwright::vision {
namespace {

using Cells = std::vector<Cell>;

/// A ship may leave too little of its cell to go by.
bool showsGround(const Figure& figure) {
    return figure.drawing != Drawing::Solid && figure.drawing != Drawing::Scribble;
}

double stepsBetween(Cell one, Cell other) { return std::hypot(one.row - other.row, one.column - other.column); }

Cell nearestIn(const Cells& cells, Cell to) {
    return std::ranges::min(cells, {}, [&](Cell cell) { return stepsBetween(cell, to); });
}

class Likeness {
public:
    explicit Likeness(const Grid<Figure>& figures) : m_figures(figures) {
        std::vector<float> changes;
        for (int index = 0; index < figures.size(); ++index) {
            const Cell cell = figures.cellAt(index);
            for (const Cell next : {Cell{cell.row + 1, cell.column}, Cell{cell.row, cell.column + 1}})
                if (figures.contains(next) && figures[cell].drawing == Drawing::Nothing &&
                    figures[next].drawing == Drawing::Nothing)
                    changes.push_back(distanceBetween(figures[cell].ground, figures[next].ground));
        }
        m_unevenness = std::min(4.0F, quantileOf(changes, 0.5));
    }

    bool operator()(Cell one, Cell other) const {
        const Colour first = m_figures[one].ground + Colour::all(20);
        const Colour second = m_figures[other].ground + Colour::all(20);
        const float lighter = lightnessOf(first) - lightnessOf(second);
        const float tinge = distanceBetween(first, second * (lightnessOf(first) / lightnessOf(second)));
        const bool isMarked =
            m_figures[one].drawing != Drawing::Nothing || m_figures[other].drawing != Drawing::Nothing;
        const float shadow =
            isMarked || stepsBetween(one, other) > 1.5 ? 0 : m_figures[one].shading + m_figures[other].shading;
        return tinge < (isMarked ? 7 : 4.5) + m_unevenness * 0.5 &&
               std::abs(lighter) <
                   (isMarked ? 12 : 7) + 0.7 * shadow + m_unevenness * (3 + 1.5 * stepsBetween(one, other));
    }

private:
    const Grid<Figure>& m_figures;
    /// The usual change from one cell to the next, which is 0 in a screenshot.
    float m_unevenness = 0;
};

/// The cells that show their ground, by its colour.
std::vector<Cells> byColour(const Grid<Figure>& figures) {
    const Likeness areAlike(figures);
    Cells shown;
    for (int index = 0; index < figures.size(); ++index)
        if (showsGround(figures[index])) shown.push_back(figures.cellAt(index));
    if (shown.empty()) return {};
    std::vector<int> labels;
    std::vector<Cells> fields(cv::partition(shown, labels, [&](Cell one, Cell other) {
        return std::abs(one.row - other.row) + std::abs(one.column - other.column) == 1 && areAlike(one, other);
    }));
    for (std::size_t index = 0; index < shown.size(); ++index)
        fields[labels[index]].push_back(shown[index]);
    std::ranges::stable_sort(fields, std::greater(), &Cells::size);

    std::vector<Cells> colours;
    for (const Cells& field : fields) {
        const auto same = std::ranges::find_if(colours, [&](const Cells& cells) {
            const auto matches = [&](Cell cell) { return areAlike(cell, nearestIn(cells, cell)); };
            return std::ranges::count_if(field, matches) * 2 > std::ssize(field);
        });
        if (same == colours.end())
            colours.push_back(field);
        else
            same->insert(same->end(), field.begin(), field.end());
    }
    return colours;
}

Colour colourOf(const Grid<Figure>& figures, const Cells& cells) {
    std::vector<Colour> colours(cells.size());
    std::ranges::transform(cells, colours.begin(), [&](Cell cell) { return figures[cell].ground; });
    return medianOf(colours);
}

/// The commonest colour of empty cells is the open one, unless a player has turned most of the board blue.
Cells openOneOf(const Grid<Figure>& figures, std::vector<Cells> colours) {
    const auto emptyIn = [&](const Cells& cells) {
        return std::ranges::count_if(cells, [&](Cell cell) { return figures[cell].drawing == Drawing::Nothing; });
    };
    std::ranges::stable_sort(colours, std::greater(),
                             [&](const Cells& cells) { return 8 * emptyIn(cells) + std::ssize(cells); });
    if (colours.size() < 2) return colours[0];
    const Colour first = colourOf(figures, colours[0]);
    const Colour second = colourOf(figures, colours[1]);
    const bool isFlooded = bluerBy(first, second) > 15 && lightnessOf(second) > 0.8 * lightnessOf(first) &&
                           emptyIn(colours[1]) * 10 >= figures.size();
    return colours[isFlooded ? 1 : 0];
}

} // namespace

float bluerBy(const Colour& colour, const Colour& other) {
    const auto bluenessOf = [](const Colour& one) { return 200 * (one[2] - one[0]) / (one[2] + one[0] + 60); };
    return bluenessOf(colour) - bluenessOf(other);
}

Grid<Ground> groundsOf(const Grid<Figure>& figures) {
    Grid<Ground> grounds(figures.width(), figures.height());
    const std::vector<Cells> colours = byColour(figures);
    if (colours.empty()) return grounds;
    const Cells open = openOneOf(figures, colours);
    for (int index = 0; index < figures.size(); ++index) {
        const Cell nearest = nearestIn(open, figures.cellAt(index));
        grounds[index] = {nearest == figures.cellAt(index), figures[nearest].ground};
    }
    return grounds;
}

} // namespace gridwright::vision
