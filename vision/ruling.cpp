#include "vision/ruling.h"

namespace gridwright::vision {
namespace {

/// A board of the greatest size, with its counts and the names of its lines in cells of their own.
constexpr int mostCells = battleships::maxSide + 2;

/// One side of one cell.
struct Edge {
    bool isUpright = false;
    /// The number of its line, and of the cell along that.
    int line = 0;
    int cell = 0;
    double shift = 0;

    /// Moved by a share of a cell, to where there is no line.
    Edge intoCell(double share) const { return {isUpright, line, cell, line == 0 ? share : -share}; }
    /// The edges of the lines that run one way through a block of cells, from `first` to `last`.
    static std::vector<Edge> of(bool isUpright, int first, int last, cv::Range cells) {
        std::vector<Edge> edges;
        for (int line = first; line <= last; ++line)
            for (int cell = cells.start; cell < cells.end; ++cell)
                edges.push_back({isUpright, line, cell});
        return edges;
    }
    cv::Point2d place(double along, double aside) const {
        return isUpright ? cv::Point2d(line + shift + aside, cell + along)
                         : cv::Point2d(cell + along, line + shift + aside);
    }
};

struct Trace {
    /// How much the colour changes across the edge, on the fainter of its halves.
    float contrast = 0;
    /// Where the change is, in cells from where the edge should be.
    double offset = 0;
};

class Tracer {
public:
    Tracer(const Pyramid& picture, const Lattice& lattice) {
        const int level = picture.levelFor(lattice.pitch(), 24);
        m_picture = picture[level];
        m_toPixel = Pyramid::toLevel(level) * lattice.toPicture;
    }

    Trace operator()(const Edge& edge) const {
        const Profile first = profileOf(edge, 0.12);
        const Profile second = profileOf(edge, 0.5);
        double weights = 1e-6;
        double moment = 0;
        for (int step = 0; step + 1 < steps; ++step) {
            const double aside = (step + 0.5 - steps / 2.0 + 0.5) * spacing;
            const float slope = distanceBetween(first[step] + second[step], first[step + 1] + second[step + 1]);
            const double weight = slope * slope * (1 - std::pow(aside / (spacing * steps / 2), 2));
            weights += weight;
            moment += weight * aside;
        }
        return {std::min(contrastOf(first), contrastOf(second)), moment / weights};
    }

    bool sees(cv::Point2d place) const {
        const cv::Point2d pixel = mapped(m_toPixel, place);
        return pixel.x >= 0 && pixel.y >= 0 && pixel.x < m_picture.cols && pixel.y < m_picture.rows;
    }

private:
    static constexpr int steps = 21;
    static constexpr double spacing = 0.021;
    using Profile = std::array<Colour, steps>;

    static float contrastOf(const Profile& profile) {
        float contrast = 0;
        for (int channel = 0; channel < 3; ++channel) {
            const auto [least, most] = std::minmax_element(
                profile.begin() + 4, profile.end() - 4,
                [&](const Colour& one, const Colour& other) { return one[channel] < other[channel]; });
            contrast = std::max(contrast, (*most)[channel] - (*least)[channel]);
        }
        return contrast;
    }

    Colour colourAt(cv::Point2d pixel) const {
        // Written so that a place at infinity, too, comes out on the picture.
        const auto x = static_cast<float>(std::min(m_picture.cols - 1.01, std::max(0.0, pixel.x)));
        const auto y = static_cast<float>(std::min(m_picture.rows - 1.01, std::max(0.0, pixel.y)));
        const cv::Vec3b* above = &m_picture(static_cast<int>(y), static_cast<int>(x));
        const cv::Vec3b* below = &m_picture(static_cast<int>(y) + 1, static_cast<int>(x));
        const float right = x - static_cast<float>(static_cast<int>(x));
        const float down = y - static_cast<float>(static_cast<int>(y));
        Colour colour;
        for (int channel = 0; channel < 3; ++channel)
            colour[channel] = (above[0][channel] * (1 - right) + above[1][channel] * right) * (1 - down) +
                              (below[0][channel] * (1 - right) + below[1][channel] * right) * down;
        return colour;
    }

    /// The colours across half an edge, averaged along it.
    Profile profileOf(const Edge& edge, double from) const {
        constexpr int samples = 7;
        Profile profile{};
        for (int sample = 0; sample < samples; ++sample) {
            const double along = from + (sample + 0.5) * 0.38 / samples;
            const cv::Point2d middle = mapped(m_toPixel, edge.place(along, 0));
            const cv::Point2d aside = mapped(m_toPixel, edge.place(along, spacing)) - middle;
            for (int step = 0; step < steps; ++step)
                profile[step] += colourAt(middle + aside * (step - (steps - 1) / 2.0)) * (1.0F / samples);
        }
        return profile;
    }

    cv::Mat3b m_picture;
    cv::Matx33d m_toPixel;
};

struct Fit {
    Lattice lattice;
    /// The least contrast that counts as a line of this grid.
    float threshold = 0;
    /// How far, in cells, a usual edge lies from the lattice's lines.
    double scatter = 0;
    /// Whether the lines stand out more than what lies between them, as they do not in text or in noise.
    bool standsOut = false;
};

/// An edge tells only one coordinate of its middle, which is still linear in the entries of the correction.
Fit fitOnce(const Pyramid& picture, const Lattice& lattice) {
    std::vector<Edge> edges = Edge::of(true, 0, lattice.columns, {0, lattice.rows});
    for (const Edge& edge : Edge::of(false, 0, lattice.rows, {0, lattice.columns}))
        edges.push_back(edge);
    std::vector<Trace> traces(edges.size());
    const Tracer trace(picture, lattice);
    std::ranges::transform(edges, traces.begin(), trace);
    std::vector<float> contrasts(edges.size());
    std::ranges::transform(traces, contrasts.begin(), &Trace::contrast);
    const float threshold =
        std::max(3.0F, std::min(0.3F * quantileOf(contrasts, 0.3), 0.5F * quantileOf(contrasts, 0.08)));

    // Late in a game the middle of nearly every cell holds a mark, so half of these lie nearer to a line.
    std::vector<float> others;
    for (std::size_t index = 0; index < edges.size(); index += 1 + edges.size() / 40)
        others.push_back(trace(edges[index].intoCell(others.size() % 2 == 0 ? 0.5 : 0.22)).contrast);
    const bool standsOut = quantileOf(contrasts, 0.4) > 1.8 * quantileOf(others, 0.25);

    using Terms = cv::Vec<double, 8>;
    const cv::Point2d centre(lattice.columns / 2.0, lattice.rows / 2.0);
    Terms solution;
    std::vector<double> misses(edges.size());
    for (const double tolerance : {0.2, 0.06, 0.03, 0.02}) {
        // The prior holds a small patch to an affine map, and one without lines where it is.
        auto normal = cv::Matx<double, 8, 8>::diag({1e-3, 1e-3, 1e-3, 1e-3, 1e-3, 1e-3, 1, 1});
        Terms right;
        for (std::size_t index = 0; index < edges.size(); ++index) {
            const Edge& edge = edges[index];
            const cv::Point2d seen = edge.place(0.5, traces[index].offset) - centre;
            const double line = edge.line - (edge.isUpright ? centre.x : centre.y);
            const Terms terms = edge.isUpright ? Terms(seen.x, seen.y, 1, 0, 0, 0, -line * seen.x, -line * seen.y)
                                               : Terms(0, 0, 0, seen.x, seen.y, 1, -line * seen.x, -line * seen.y);
            misses[index] = std::abs(terms.dot(solution) + traces[index].offset);
            if (traces[index].contrast < threshold) continue;
            const double weight = 1 / (1 + std::pow(misses[index] / tolerance, 2));
            normal += weight * terms * terms.t();
            right -= weight * traces[index].offset * terms;
        }
        solution = normal.solve(right, cv::DECOMP_CHOLESKY);
    }
    const cv::Matx33d correction(1 + solution[0], solution[1], solution[2], solution[3], 1 + solution[4], solution[5],
                                 solution[6], solution[7], 1);
    const cv::Matx33d fromCentre(1, 0, centre.x, 0, 1, centre.y, 0, 0, 1);
    return {{lattice.toPicture * fromCentre * correction.inv() * fromCentre.inv(), lattice.columns, lattice.rows},
            threshold,
            quantileOf(misses, 0.5),
            standsOut};
}

/// The shares of the lines of one row or column that can be seen.
struct Ruling {
    double dividers = 0;
    double farLine = 0;

    /// A ship may hide a few lines, and some grids have no frame.
    bool isLikeTheRest() const { return dividers >= 0.9 || (dividers >= 0.5 && farLine >= 0.7); }
};

/// Of the outermost row or column on a side, or of the one `beyond` that by 1.
Ruling rulingAt(const Pyramid& picture, const Fit& fit, Side side, int beyond) {
    const Tracer trace(picture, fit.lattice);
    const bool isRow = !countsRows(side);
    const int length = isRow ? fit.lattice.columns : fit.lattice.rows;
    const int index = isFirst(side) ? -beyond : (isRow ? fit.lattice.rows : fit.lattice.columns) - 1 + beyond;
    if (!trace.sees(Edge{isRow, length / 2, index}.place(0.5, 0))) return {};
    const auto shareSeen = [&](const std::vector<Edge>& edges) {
        const auto isSeen = [&](const Edge& edge) { return trace(edge).contrast >= fit.threshold; };
        return static_cast<double>(std::ranges::count_if(edges, isSeen)) / static_cast<double>(edges.size());
    };
    const int ends = length > 3 ? 1 : 0;
    const int farLine = isFirst(side) ? index : index + 1;
    return {shareSeen(Edge::of(isRow, ends, length - ends, {index, index + 1})),
            shareSeen(Edge::of(!isRow, farLine, farLine, {0, length}))};
}

/// The lattice after each side has moved out by one, or in, where the lines say so; nothing if none moves.
std::optional<Lattice> stepOf(const Pyramid& picture, const Fit& fit, bool grows) {
    std::optional<Lattice> next;
    for (const Side side : allSides) {
        if (grows && (countsRows(side) ? fit.lattice.columns : fit.lattice.rows) > mostCells) continue;
        if (rulingAt(picture, fit, side, grows ? 1 : 0).isLikeTheRest() == grows)
            next = next.value_or(fit.lattice).moved(side, grows ? 1 : -1);
    }
    return next;
}

} // namespace

Lattice fitted(const Pyramid& picture, const Lattice& lattice) {
    return fitOnce(picture, fitOnce(picture, fitOnce(picture, lattice).lattice).lattice).lattice;
}

std::vector<Side> sidesRunningOn(const Pyramid& picture, const Lattice& lattice) {
    Fit fit = fitOnce(picture, lattice);
    fit.threshold = std::max(2.0F, fit.threshold / 2);
    std::vector<Side> sides;
    std::ranges::copy_if(allSides, std::back_inserter(sides),
                         [&](Side side) { return rulingAt(picture, fit, side, 1).dividers >= 0.5; });
    return sides;
}

std::optional<Grown> grownFrom(const Pyramid& picture, const Lattice& seed, const Control& control) {
    constexpr double mostScatter = 0.045;
    Fit fit = fitOnce(picture, fitOnce(picture, seed).lattice);
    // While a patch is narrow it may run on into something that is lined up with the grid, so it is trimmed after.
    for (const bool grows : {true, false, true, false})
        while (true) {
            if (fit.scatter > mostScatter || !fit.standsOut || control.shouldStop()) return std::nullopt;
            const std::optional<Lattice> next = stepOf(picture, fit, grows);
            if (!next) break;
            if (next->columns < 2 || next->rows < 2) return std::nullopt;
            fit = fitOnce(picture, *next);
        }
    return Grown{fitOnce(picture, fit.lattice).lattice, fit.scatter < mostScatter / 2};
}

} // namespace gridwright::vision
