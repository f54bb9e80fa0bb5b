#include "vision/cells.h"
#include "vision/digits.h"
#include "vision/extent.h"
#include "vision/fleet_drawing.h"
#include "vision/grids.h"

#include <future>

namespace gridwright::vision {
namespace {

Sighting sightingOf(const Pyramid& picture, const Counted& board) {
    Sighting sighting{{},
                      board.hasRowCountsAtLeft,
                      board.hasColumnCountsAbove,
                      board.rowCounts,
                      board.columnCounts,
                      cellsOf(picture, board.lattice),
                      fleetsNear(picture, board.lattice)};
    std::ranges::transform(board.lattice.corners(), sighting.corners.begin(),
                           [](cv::Point2f corner) { return Point{corner.x + 0.5, corner.y + 0.5}; });
    return sighting;
}

bool overlap(const Lattice& one, const Lattice& other) {
    std::vector<cv::Point2f> shared;
    return cv::intersectConvexConvex(one.corners(), other.corners(), shared) > 2 * one.pitch() * other.pitch();
}

/// Of grids that overlap, the one with the most cells is tried first.
std::vector<Counted> boardsAmong(const Pyramid& picture, std::vector<Lattice> grids, const Control& control) {
    constexpr int mostInVain = 12;
    std::ranges::stable_sort(grids, std::greater(), [](const Lattice& grid) { return grid.columns * grid.rows; });
    std::vector<Counted> boards;
    int inVain = 0;
    for (const Lattice& grid : grids) {
        if (control.shouldStop() || inVain > mostInVain) break;
        if (std::ranges::any_of(boards, [&](const Counted& board) { return overlap(board.lattice, grid); })) continue;
        if (const std::optional<Counted> board = boardOn(picture, grid))
            boards.push_back(*board);
        else
            ++inVain;
    }
    return boards;
}

double meritOf(const std::vector<Counted>& boards) {
    return boards.empty() ? 0 : std::ranges::max(boards, {}, &Counted::merit).merit();
}

/// A straight picture is the usual case, so other turns are tried only while no board convinces.
std::vector<Counted> boardsIn(const Pyramid& picture, const Control& control) {
    std::vector<Counted> best;
    const auto convinces = [&](const std::vector<Lattice>& grids) {
        const std::vector<Counted> boards = boardsAmong(picture, grids, control);
        if (meritOf(boards) > 1.1 * meritOf(best)) best = boards;
        return std::ranges::any_of(best, &Counted::isConvincing);
    };
    const auto convincesAnyWayUp = [&](std::vector<Lattice> grids) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            if (convinces(grids)) return true;
            std::ranges::transform(grids, grids.begin(), &Lattice::turned);
        }
        return false;
    };
    for (const double turn : {0.0, 22.0, -22.0, 45.0})
        if (convincesAnyWayUp(gridsIn(picture, turn, control))) break;
    std::erase_if(best, [most = meritOf(best)](const Counted& board) {
        return !board.isConvincing() && board.merit() < most / 2;
    });
    return best;
}

/// Row by row, as the boards themselves lie.
void putInReadingOrder(std::vector<Counted>& boards) {
    if (boards.empty()) return;
    const Lattice page = boards[0].lattice;
    const auto placeOf = [&](const Counted& board) { return page.placeOf(board.lattice.middle()); };
    std::ranges::sort(boards, {}, [&](const Counted& board) { return placeOf(board).y; });
    for (auto first = boards.begin(); first != boards.end();) {
        const double bottom = page.placeOf(first->lattice.at(0, first->lattice.rows)).y;
        const auto last =
            std::find_if(first + 1, boards.end(), [&](const Counted& board) { return placeOf(board).y > bottom; });
        std::ranges::sort(first, last, {}, [&](const Counted& board) { return placeOf(board).x; });
        first = last;
    }
}

std::vector<Sighting> sight(const Request& request, const Control& control) {
    // Its pool of threads is slower to start than the work is to do.
    cv::setNumThreads(0);
    std::future<void> digits = std::async(prepareDigits);
    const Pyramid picture(cv::Mat(request.height, request.width, CV_8UC3, const_cast<unsigned char*>(request.pixels),
                                  request.bytesPerLine));
    std::vector<Counted> boards;
    if (request.corners) {
        std::array<cv::Point2f, 4> corners;
        std::ranges::transform(*request.corners, corners.begin(),
                               [](Point corner) { return cv::Point2d(corner.x - 0.5, corner.y - 0.5); });
        boards = {
            countsBeside(picture, gridBetween(picture, corners, {request.columns, request.rows}, control), false)};
    } else {
        boards = boardsIn(picture, control);
    }
    digits.get();
    putInReadingOrder(boards);
    std::vector<Sighting> sightings;
    for (const Counted& board : boards)
        if (!control.shouldStop()) sightings.push_back(sightingOf(picture, board));
    return sightings;
}

Sightings sightOrFault(const Request& request, const Control& control) try {
    return sight(request, control);
} catch (const cv::Exception& fault) {
    return Fault{Fault::Kind::Other, fault.err};
} catch (const NoTesseractData&) {
    return Fault{Fault::Kind::NoTesseractData};
} catch (const std::runtime_error& fault) {
    return Fault{Fault::Kind::Other, fault.what()};
}

} // namespace
} // namespace gridwright::vision

extern "C" [[gnu::visibility("default")]] const gridwright::vision::Sight gridwrightSight2 =
    gridwright::vision::sightOrFault;
