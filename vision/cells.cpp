#include "vision/cells.h"

#include "vision/grounds.h"

#include <opencv2/core/operations.hpp>

namespace gridwright::vision {
namespace {

/// What tells one way of drawing from another. Its colour is as it would be under even light.
struct Look {
    Drawing drawing = Drawing::Nothing;
    Colour colour;
    bool hasPip = false;
};

bool isSameLook(const Look& one, const Look& other) {
    if (one.drawing != other.drawing) return false;
    if (one.drawing == Drawing::Tint) return distanceBetween(one.colour, other.colour) < 12;
    // A thin stroke's colour depends much on how it falls on the pixels.
    return distanceBetween(one.colour, other.colour) < (one.drawing == Drawing::Solid ? 24 : 60);
}

Options<Given> shipOptions(Options<Given> shapes, double asWater) {
    shapes.push_back({Given::Water, asWater});
    shapes.push_back({Given::None, 12});
    return ranked(shapes);
}

Options<Given> waterOptions(const Figure& figure) {
    Options<Given> options{{Given::Water, 0}, {Given::None, figure.isFaint ? 1.5 : 8}, {Given::Ship, 9}};
    if (figure.drawing == Drawing::Cross || figure.drawing == Drawing::Waves)
        options.push_back({figure.shapes[0].value, 7});
    return ranked(options);
}

class CellJudge {
public:
    explicit CellJudge(Grid<Figure> figures) : m_figures(std::move(figures)), m_grounds(groundsOf(m_figures)) {
        std::vector<Colour> opens(m_grounds.size());
        std::ranges::transform(m_grounds, opens.begin(), &Ground::open);
        m_open = medianOf(opens);
        std::vector<double> sizes;
        for (int index = 0; index < m_figures.size(); ++index) {
            const Figure& figure = m_figures[index];
            if (figure.drawing != Drawing::Solid && figure.drawing != Drawing::Outline) continue;
            if (figure.shapes[0].value == Given::Middle) continue;
            sizes.push_back(figure.size);
            if (figure.drawing == Drawing::Solid) m_shipColours.push_back(evenly(figure.ink, index));
        }
        if (!sizes.empty()) m_pieceSize = quantileOf(sizes, 0.75);
    }

    std::pair<Options<Given>, Look> judge(int index) const {
        const Figure& figure = m_figures[index];
        const Colour ink = evenly(figure.ink, index);
        const Colour ground = evenly(figure.ground, index);
        const bool isTinted = !m_grounds[index].isOpen;
        switch (figure.drawing) {
        case Drawing::Nothing:
        case Drawing::Tint:
            if (isTinted) return block(ground, false);
            if (figure.isFaint) return {{{Given::None, 0}, {Given::Water, 3}}, {}};
            return {{{Given::None, 0}}, {}};
        case Drawing::Dot:
            if (isTinted && isShipColour(ground)) return block(ground, true);
            return {waterOptions(figure), {figure.drawing, ink}};
        case Drawing::Waves:
        case Drawing::Cross: return {waterOptions(figure), {figure.drawing, ink}};
        case Drawing::SmallSquare: return {shipOptions({{Given::Ship, 0}}, 3), {figure.drawing, ink}};
        case Drawing::Outline:
        case Drawing::Scribble: return {shipOptions(figure.shapes, 6), {figure.drawing, ink}};
        case Drawing::Solid:
            if (distanceBetween(ink, m_open) < 10) return {shipOptions(figure.shapes, 6), {Drawing::Outline, ink}};
            // Blur rounds a small square.
            if (figure.size < 0.7 * m_pieceSize && figure.size < 0.62)
                return {shipOptions({{Given::Ship, 0}, {figure.shapes[0].value, 3}}, 4), {Drawing::SmallSquare, ink}};
            if (figure.shapes[0].value != Given::Middle)
                return {shipOptions(figure.shapes, 10), {figure.drawing, ink, figure.hasPip}};
            if (!isShipColour(ink) && (figure.size > 0.72 || distanceBetween(ink, m_open) < 45))
                return block(ink, false);
            return {shipOptions(figure.shapes, 8), {figure.drawing, ink, figure.hasPip}};
        }
        return {};
    }

private:
    Colour evenly(const Colour& colour, int index) const {
        return colour * ((lightnessOf(m_open) + 10) / (lightnessOf(m_grounds[index].open) + 10));
    }

    /// Water is pale or blue. A ship stands out, or has the colour of pieces that can only be ship.
    bool isShipColour(const Colour& colour) const {
        const auto matches = [&](const Colour& ship) { return distanceBetween(ship, colour) < 24; };
        if (std::ranges::any_of(m_shipColours, matches)) return true;
        const float contrast = std::abs(lightnessOf(colour) - lightnessOf(m_open));
        return contrast > (bluerBy(colour, m_open) > 12 ? 150 : 85);
    }

    /// A square of one colour.
    std::pair<Options<Given>, Look> block(const Colour& colour, bool hasPip) const {
        if (isShipColour(colour))
            return {shipOptions({{Given::Middle, 0}, {Given::Ship, 3}}, 7), {Drawing::Solid, colour, hasPip}};
        const bool isFaint = distanceBetween(colour, m_open) < 40 && bluerBy(colour, m_open) < 5;
        return {ranked<Given>({{Given::Water, 0}, {Given::None, isFaint ? 1.5 : 7}, {Given::Middle, 6}}),
                {Drawing::Tint, colour}};
    }

    Grid<Figure> m_figures;
    Grid<Ground> m_grounds;
    Colour m_open;
    std::vector<Colour> m_shipColours;
    /// Of ends and submarines.
    double m_pieceSize = 0.7;
};

} // namespace

Grid<SeenCell> cellsOf(const Pyramid& picture, const Lattice& lattice) {
    const CellJudge judge(figuresIn(picture, lattice));
    Grid<SeenCell> cells(lattice.columns, lattice.rows);
    std::vector<Look> looks(cells.size());
    for (int index = 0; index < cells.size(); ++index)
        std::tie(cells[index].options, looks[index]) = judge.judge(index);
    std::vector<int> labels;
    cv::partition(looks, labels, isSameLook);
    for (int index = 0; index < cells.size(); ++index) {
        cells[index].drawing = looks[index].drawing;
        cells[index].look = labels[index];
        cells[index].hasPip = looks[index].hasPip;
    }
    return cells;
}

} // namespace gridwright::vision
