#include "drawn_board.h"
#include "look.h"
#include "solver/core/random.h"
#include "vision/opencv.h"

#include <QBuffer>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridwright::drawing {
namespace {

using Corners = std::vector<cv::Point2f>;

cv::Point2d direction(double angle) { return {std::cos(angle), std::sin(angle)}; }
cv::Point2d anyDirection(Random& random) { return direction(uniform(random, 0, 2 * std::numbers::pi)); }

Corners slanted(Corners corners, const QSize& size, Random& random) {
    const cv::Point2d turn = direction(uniform(random, -12, 12) * std::numbers::pi / 180);
    const double scale = uniform(random, 0.8, 1.5);
    for (cv::Point2f& corner : corners) {
        const double reach = uniform(random, 0, 0.08);
        const cv::Point2d shift = reach * anyDirection(random);
        const double x = corner.x + shift.x * size.width(), y = corner.y + shift.y * size.height();
        corner = scale * cv::Point2d(x * turn.x - y * turn.y, x * turn.y + y * turn.x);
    }
    return corners;
}

cv::Mat3b table(const cv::Size& size, Random& random) {
    const cv::Vec3d colour = random.pick<cv::Vec3d>(
        {{150, 108, 68}, {96, 64, 42}, {196, 168, 128}, {28, 28, 32}, {58, 62, 70}, {170, 170, 166}});
    cv::Mat3b streaks(60, 4);
    for (cv::Vec3b& streak : streaks)
        streak = colour * uniform(random, 0.92, 1.08);
    cv::Mat3b surface;
    cv::resize(streaks, surface, size, 0, 0, cv::INTER_CUBIC);
    return surface;
}

cv::Mat3b laidOnTable(const QImage& picture, Random& random) {
    QImage rgb = picture.convertToFormat(QImage::Format_RGB888);
    const cv::Mat page(rgb.height(), rgb.width(), CV_8UC3, rgb.bits(), static_cast<std::size_t>(rgb.bytesPerLine()));
    const auto width = static_cast<float>(page.cols), height = static_cast<float>(page.rows);
    const Corners upright{{0, 0}, {width, 0}, {width, height}, {0, height}};
    Corners corners = slanted(upright, picture.size(), random);

    const cv::Rect bounds = cv::boundingRect(corners);
    const auto border = [&](int side) { return side * random.between(2, 9) / 100; };
    const int left = border(bounds.width), right = border(bounds.width);
    const int top = border(bounds.height), bottom = border(bounds.height);
    for (cv::Point2f& corner : corners)
        corner += cv::Point2f(cv::Point(left, top) - bounds.tl());

    cv::Mat3b scene = table({left + bounds.width + right, top + bounds.height + bottom}, random);
    cv::warpPerspective(page, scene, cv::getPerspectiveTransform(upright, corners), scene.size(), cv::INTER_LINEAR,
                        cv::BORDER_TRANSPARENT);
    return scene;
}

/// The brightness at each pixel, from 0.55 to 1.
cv::Mat1f lighting(const cv::Size& size, Random& random) {
    const double dimmest = uniform(random, 0.55, 0.85);
    const bool isVignette = random.percent(40);
    const cv::Point2d slope = anyDirection(random);
    const double shadowDepth = random.percent(40) ? uniform(random, 0.1, 0.25) : 0;
    const cv::Point2d shadowSide = anyDirection(random);
    const double shadowEdge = uniform(random, 0, 0.3), penumbra = uniform(random, 0.03, 0.1);

    // Light changes slowly, so a coarse map will do.
    constexpr int side = 96;
    cv::Mat1f coarse(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const cv::Point2d place(x / (side - 1.0) - 0.5, y / (side - 1.0) - 0.5);
            const double fall =
                isVignette ? 2 * place.dot(place) : 0.5 + place.dot(slope) / (std::abs(slope.x) + std::abs(slope.y));
            const double shadow = shadowDepth * (1 + std::tanh((place.dot(shadowSide) - shadowEdge) / penumbra)) / 2;
            coarse(y, x) = static_cast<float>(std::max(0.55, (1 - (1 - dimmest) * fall) * (1 - shadow)));
        }
    }
    cv::Mat1f light;
    cv::resize(coarse, light, size);
    return light;
}

cv::Mat3b exposed(const cv::Mat3b& scene, Random& random) {
    const cv::Mat1f light = lighting(scene.size(), random);
    const double warmth = random.percent(55) ? uniform(random, -0.08, 0.16) : 0;
    const cv::Scalar cast(1 + std::min(warmth, 0.0), 1 - std::abs(warmth) / 3, 1 - std::max(warmth, 0.0));
    // Glare keeps the blacks of a photo from being black.
    const double glare = uniform(random, 4, 22);

    cv::Mat image, lightInColour;
    scene.convertTo(image, CV_32F, 1 - glare / 255, glare);
    cv::cvtColor(light, lightInColour, cv::COLOR_GRAY2RGB);
    cv::multiply(image, lightInColour, image);
    cv::multiply(image, cast, image);
    cv::GaussianBlur(image, image, {}, uniform(random, 0.5, 1.3));

    cv::Mat grain(image.size(), image.type());
    cv::RNG noise(random.next());
    noise.fill(grain, cv::RNG::NORMAL, cv::Scalar::all(0), cv::Scalar::all(uniform(random, 1, 5)));
    cv::Mat3b result;
    cv::add(image, grain, result, cv::noArray(), CV_8U);
    return result;
}

} // namespace

QImage photographed(const QImage& picture, Random& random) {
    const cv::Mat3b photo = exposed(laidOnTable(picture, random), random);
    QBuffer jpeg;
    QImage(photo.data, photo.cols, photo.rows, static_cast<qsizetype>(photo.step), QImage::Format_RGB888)
        .save(&jpeg, "JPEG", random.between(45, 85));
    return QImage::fromData(jpeg.data(), "JPEG");
}

} // namespace gridwright::drawing
