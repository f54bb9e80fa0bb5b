#include "app/battleships/scan/choice.h"
#include "solver/core/cells.h"
#include "vision/opencv.h"

#include <span>

extern "C" const gridwright::vision::Sight gridwrightSight2;

namespace {

using namespace gridwright;

struct Dice {
    std::span<const std::uint8_t> bytes;

    /// The least, once the bytes have run out.
    int operator()(int least, int most) {
        if (bytes.empty()) return least;
        const int byte = bytes[0];
        bytes = bytes.subspan(1);
        return least + byte * (most - least + 1) / 256;
    }
};

/// Random bytes are never a grid, so they steer a pen: something like a board, and then anything over it.
cv::Mat3b pictureFrom(Dice& number) {
    const auto colour = [&] { return cv::Scalar{1.0 * number(0, 255), 1.0 * number(0, 255), 1.0 * number(0, 255)}; };
    const cv::Size cells{number(1, 9), number(1, 9)};
    const int pitch = number(8, 40);
    const cv::Point origin{number(-8, 50), number(-8, 50)};
    cv::Mat3b picture(cv::Size(origin + cv::Point(cells) * pitch + cv::Point{number(16, 90), number(16, 90)}) +
                      cv::Size(8, 8));
    picture.setTo(cv::Scalar::all(255) - colour());
    const cv::Scalar ink = colour();
    for (int column = 0; column <= cells.width; ++column)
        for (int row = 0; row <= cells.height; ++row) {
            const cv::Rect cell(origin + cv::Point(column, row) * pitch, cv::Size(pitch + 1, pitch + 1));
            if (column < cells.width && row < cells.height)
                cv::rectangle(picture, cell, ink);
            else
                cv::putText(picture, std::to_string((number(0, 11) + 1) % 12),
                            cell.tl() + cv::Point(1, 3) * (pitch / 4), cv::FONT_HERSHEY_DUPLEX, pitch / 45.0, ink, 1,
                            cv::LINE_AA);
        }
    const auto place = [&] { return cv::Point{number(0, picture.cols), number(0, picture.rows)}; };
    for (int stroke = 0; stroke < 60 && number.bytes.size() > 20; ++stroke) {
        const cv::Point at = place();
        const int size = number(1, pitch);
        const cv::Scalar paint = colour();
        const int kind = number(0, 5);
        if (kind < 2) cv::circle(picture, at, size, paint, kind == 0 ? cv::FILLED : 1);
        if (kind == 2) cv::rectangle(picture, at, at + cv::Point(size * number(1, 4), size), paint, cv::FILLED);
        if (kind == 3) cv::line(picture, at, place(), paint, 1 + size / 4);
        if (kind == 4) cv::blur(picture, picture, {3, 3});
        if (kind == 5) cv::warpAffine(picture.clone(), picture, cv::getRotationMatrix2D(at, size, 1), picture.size());
    }
    return picture;
}

void require(bool holds) {
    if (!holds) __builtin_trap();
}

} // namespace

/// No picture is a fault of a library; and whatever is read is well formed, with no given where nothing was seen.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Dice number{{data, size}};
    const cv::Mat3b picture = pictureFrom(number);
    vision::Request request{picture.data, picture.cols, picture.rows, picture.step, {}, 0, 0};
    if (number(0, 3) == 3) {
        const auto near = [&](int end) { return end + number(-7, 7); };
        const auto corner = [&](int x, int y) { return vision::Point{1.0 * near(x), 1.0 * near(y)}; };
        request.corners = {corner(0, 0), corner(picture.cols, 0), corner(picture.cols, picture.rows),
                           corner(0, picture.rows)};
        request.columns = number(0, 12);
        request.rows = number(0, 12);
    }
    const vision::Sightings sightings = gridwrightSight2(request, {});
    if (const auto* fault = std::get_if<vision::Fault>(&sightings)) throw std::logic_error(fault->detail);
    for (const vision::Sighting& sighting : std::get<std::vector<vision::Sighting>>(sightings)) {
        const battleships::Puzzle puzzle = battleships::choiceFor(sighting, Control().within(0.1)).puzzle();
        require(!battleships::problemWith(puzzle));
        for (const Cell cell : cellsOf(puzzle.givens))
            require(puzzle.givens[cell] == battleships::Given::None || sighting.cells[cell].options.size() > 1);
    }
    return 0;
}
