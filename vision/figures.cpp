#include "vision/figures.h"

#include "vision/patches.h"
#include "vision/pieces.h"
#include "vision/salience.h"

namespace gridwright::vision {
namespace {

double shareOf(const cv::Mat1b& mask) { return cv::countNonZero(mask) / static_cast<double>(mask.total()); }

/// How much the colour goes to and fro from top to bottom, in most columns. Waves leave stripes even when blurred.
float stripesIn(const cv::Mat3f& patch) {
    std::vector<float> depths;
    for (int x = 0; x < patch.cols; ++x) {
        float travelled = 0;
        for (int y = 2; y < patch.rows; y += 2)
            travelled += distanceBetween(patch(y, x), patch(y - 2, x));
        depths.push_back(travelled);
    }
    return quantileOf(depths, 0.35);
}

float shadingOf(const cv::Mat3f& patch) {
    const auto lightnessIn = [&](int x, int y) { return lightnessOf(medianOf(patch(cv::Rect(x - 4, y - 4, 8, 8)))); };
    const cv::Rect core = coreOf(patch.size(), 0.55);
    const cv::Point middle(patch.size() / 2);
    return 2 * std::hypot(lightnessIn(core.x, middle.y) - lightnessIn(core.br().x, middle.y),
                          lightnessIn(middle.x, core.y) - lightnessIn(middle.x, core.br().y));
}

/// The parts of a mask that reach into the middle of the cell, and the largest of those.
std::pair<cv::Mat1b, cv::Mat1b> centralPartsOf(const cv::Mat1b& mask) {
    cv::Mat1i labels;
    const std::vector<cv::Rect> boxes = blotsIn(mask, labels);
    const cv::Mat1i core = labels(coreOf(mask.size(), 0.7));
    cv::Mat1b all = cv::Mat1b::zeros(mask.size());
    cv::Mat1b largest = all.clone();
    int mostArea = 0;
    for (int label = 1; label < std::ssize(boxes); ++label) {
        const bool surrounds = (boxes[label] & coreOf(mask.size(), 0.3)) == coreOf(mask.size(), 0.3);
        if (!surrounds && cv::countNonZero(core == label) < 3) continue;
        all.setTo(255, labels == label);
        if (boxes[label].area() <= mostArea) continue;
        mostArea = boxes[label].area();
        largest = labels == label;
    }
    return {all, largest};
}

cv::Mat1b hullOf(const cv::Mat1b& shape) {
    std::vector<cv::Point> points;
    cv::findNonZero(shape, points);
    cv::Mat1b filled = shape.clone();
    if (points.empty()) return filled;
    std::vector<cv::Point> hull;
    cv::convexHull(points, hull);
    cv::fillConvexPoly(filled, hull, 255);
    return filled;
}

double solidityOf(const cv::Mat1b& shape) { return shareOf(shape) / std::max(1e-6, shareOf(hullOf(shape))); }

/// Of the colours at a cell's corners and sides, the nearest to that of the cells round it. A ship may cover the rest.
Colour groundOf(const cv::Mat3f& patch, const Colour& nearby) {
    constexpr int sample = 3;
    std::vector<Colour> rim;
    for (const int x : {0, (patch.cols - sample) / 2, patch.cols - sample})
        for (const int y : {0, (patch.rows - sample) / 2, patch.rows - sample})
            rim.push_back(medianOf(patch(cv::Rect(x, y, sample, sample))));
    rim[4] = medianOf(rim);
    const Colour nearest = std::ranges::min(rim, {}, [&](const Colour& one) { return distanceBetween(one, nearby); });
    const Colour usual = medianOf(patch);
    const bool isUsual =
        distanceBetween(usual, nearest) < 10 || distanceBetween(usual, nearby) < distanceBetween(nearest, nearby);
    return isUsual ? usual : nearest;
}

/// What stands out from the ground by more than some threshold.
struct FigureInk {
    cv::Mat1b parts;
    cv::Rect box;
    /// The largest part with its holes filled, if that is convex and is most of the drawing.
    cv::Mat1b body;

    explicit FigureInk(const cv::Mat1b& mask) {
        cv::Mat1b largest;
        std::tie(parts, largest) = centralPartsOf(mask);
        box = cv::boundingRect(parts);
        cv::Mat1b filled = withHolesFilled(largest);
        // An outline's flat side may lie under a line of the grid.
        if (const cv::Mat1b hull = hullOf(largest); solidityOf(filled) < 0.6 && isOpenOnlyAtEdge(largest, hull))
            filled = hull;
        const int trim = isLarge() ? 5 : 3;
        cv::morphologyEx(filled, filled, cv::MORPH_OPEN, cv::getStructuringElement(cv::MORPH_CROSS, {3, 3}), {-1, -1},
                         trim / 2, cv::BORDER_CONSTANT, 0);
        const cv::Rect own = cv::boundingRect(filled);
        if (solidityOf(filled) < 0.88 || own.area() <= 0.55 * box.area()) return;
        if (std::max(own.width, own.height) > 2.2 * std::min(own.width, own.height)) return;
        body = filled;
        box = own;
    }

    bool isLarge() const { return std::min(box.width, box.height) >= 0.4 * cellSide; }

    static bool isOpenOnlyAtEdge(const cv::Mat1b& stroke, const cv::Mat1b& hull) {
        cv::Mat1b inner;
        cv::erode(hull, inner, cv::Mat(), {-1, -1}, 1, cv::BORDER_REPLICATE);
        cv::Mat1b near;
        cv::dilate(stroke, near, cv::Mat(), {-1, -1}, 2);
        const cv::Mat1b rim = hull & ~inner;
        return cv::countNonZero(rim & ~near) * 10 < cv::countNonZero(rim) &&
               shareOf(stroke(coreOf(stroke.size(), 0.3))) < 0.1;
    }
};

/// The highest threshold that closes a shape is taken, as a thin outline is broken at half its contrast.
FigureInk inkOf(const cv::Mat1f& distances, float contrast, float grain) {
    FigureInk half(distances > 0.5 * contrast);
    if (!half.body.empty() && half.isLarge()) return half;
    for (const float share : {0.33F, 0.2F}) {
        if (share * contrast < 0.6 * grain) break;
        FigureInk lower(distances > share * contrast);
        const bool isOutlined = shareOf(half.parts(coreOf(distances.size(), 0.2))) < 0.3;
        if (!lower.body.empty() && lower.isLarge() && (isOutlined || lower.box.area() > 3 * half.box.area()))
            return lower;
    }
    return half;
}

/// Of strokes, or of a shape that is large enough to be a piece of ship. They are told apart by their stripes.
Drawing drawingOf(const cv::Mat3f& patch, const FigureInk& ink, const Figure& figure, float contrast) {
    const cv::Mat3f middle = patch(coreOf(ink.box.size(), ink.body.empty() ? 0.9 : 0.55) + ink.box.tl());
    const float down = stripesIn(middle) / contrast;
    const float across = stripesIn(middle.t()) / contrast;
    if (ink.body.empty() && ink.box.width > 2 * ink.box.height) return Drawing::Waves;
    // Steep waves also make stripes from side to side, but fewer. Hatching makes as many.
    if (down > 4 && down > 1.25 * across) return Drawing::Waves;
    if (ink.body.empty()) {
        if (across > 3.5 && across > 0.8 * down && !(down > 0.75 * across && across < 4.6)) return Drawing::Scribble;
        if (across > 1.5 && across > 2 * down) return Drawing::Scribble;
        return across > 0.7 * down ? Drawing::Cross : Drawing::Waves;
    }
    if (down > 0.8 && down > 1.7 * across) return Drawing::Waves;
    if (across > 1.6 || (across > 0.7 && across > 1.7 * down)) return Drawing::Scribble;
    return distanceBetween(figure.ink, figure.ground) < 0.22 * contrast ? Drawing::Outline : Drawing::Solid;
}

Figure figureOf(const cv::Mat3f& patch, const Colour& nearby, float salience, float grain) {
    Figure figure;
    figure.ground = figure.ink = medianOf(patch);
    figure.isFaint = salience > 0.85 && salience < 1.4;
    figure.shading = shadingOf(patch);
    const Colour ground = groundOf(patch, nearby);
    const cv::Mat1f distances = distancesFrom(patch, ground);
    double most = 0;
    cv::minMaxLoc(distances(coreOf(patch.size(), 0.8)), nullptr, &most);
    const auto contrast = static_cast<float>(most);
    if (salience < 1 && contrast < std::max(40.0F, 4 * grain)) return figure;
    const FigureInk ink = inkOf(distances, contrast, grain);
    if (ink.box.empty()) return figure;

    figure.shapes = piecesOf(ink.body.empty() ? hullOf(ink.parts) : ink.body);
    figure.size = static_cast<double>(std::max(ink.box.width, ink.box.height)) / cellSide;
    const bool isSquare = !ink.body.empty() && shareOf(ink.body(ink.box)) > 0.86;
    figure.ink =
        ink.body.empty() ? medianOf(patch, ink.parts) : medianOf(patch(coreOf(ink.box.size(), 0.5) + ink.box.tl()));
    figure.ground = ground;
    if (ink.isLarge() || (ink.body.empty() && figure.size >= 0.25))
        figure.drawing = drawingOf(patch, ink, figure, contrast);
    else
        figure.drawing = isSquare && figure.size >= 0.22 ? Drawing::SmallSquare : Drawing::Dot;
    if (figure.drawing == Drawing::Solid) {
        cv::minMaxLoc(distancesFrom(patch(coreOf(ink.box.size(), 0.25) + ink.box.tl()), figure.ink), nullptr, &most);
        figure.hasPip = most > 0.35 * contrast;
    }
    return figure;
}

Colour colourAround(const Grid<Colour>& colours, Cell centre) {
    std::vector<Colour> near;
    for (int row = centre.row - 2; row <= centre.row + 2; ++row)
        for (int column = centre.column - 2; column <= centre.column + 2; ++column)
            if (colours.contains({row, column})) near.push_back(colours[{row, column}]);
    return medianOf(near);
}

} // namespace

Grid<Figure> figuresIn(const Pyramid& picture, const Lattice& lattice) {
    const Grid<cv::Mat3f> patches = patchesOf(picture, lattice);
    Grid<Colour> colours(lattice.columns, lattice.rows);
    for (int index = 0; index < patches.size(); ++index)
        colours[index] = medianOf(patches[index]);
    const Salience salience = salienceOf(patches);
    Grid<Figure> figures(lattice.columns, lattice.rows);
    for (int index = 0; index < figures.size(); ++index)
        figures[index] = figureOf(patches[index], colourAround(colours, figures.cellAt(index)), salience.cells[index],
                                  salience.grain);
    return figures;
}

} // namespace gridwright::vision
