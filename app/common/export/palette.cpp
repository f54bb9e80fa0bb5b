#include "app/common/export/palette.h"

#include <algorithm>
#include <span>

namespace gridwright {
namespace {

struct Bin {
    int pixels = 0;
    /// A majority vote finds the flat colour among the shades that share a bin.
    int lead = 0;
    QRgb colour = 0;
    uchar entry = 0;
};

int binOf(QRgb colour) { return qRed(colour) >> 2 << 12 | qGreen(colour) >> 2 << 6 | qBlue(colour) >> 2; }

int distance(QRgb a, QRgb b) {
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
}

std::span<const QRgb> rowOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

} // namespace

QImage inPalette(const QImage& image) {
    std::vector<Bin> bins(std::size_t{1} << 18);
    std::vector<Bin*> used;
    for (int y = 0; y < image.height(); ++y)
        for (const QRgb colour : rowOf(image, y)) {
            Bin& bin = bins[binOf(colour)];
            if (bin.pixels++ == 0) used.push_back(&bin);
            if (bin.lead == 0) bin.colour = colour;
            bin.lead += bin.colour == colour ? 1 : -1;
        }
    std::ranges::stable_sort(used, std::greater{}, &Bin::pixels);
    QList<QRgb> colours;
    for (Bin* bin : used) {
        if (colours.size() < 255) colours << bin->colour;
        const auto nearest =
            std::ranges::min_element(colours, {}, [&](QRgb colour) { return distance(colour, bin->colour); });
        bin->entry = static_cast<uchar>(nearest - colours.begin());
    }
    QImage indexed(image.size(), QImage::Format_Indexed8);
    indexed.setColorTable(colours);
    for (int y = 0; y < image.height(); ++y)
        std::ranges::transform(rowOf(image, y), indexed.scanLine(y),
                               [&](QRgb colour) { return bins[binOf(colour)].entry; });
    return indexed;
}

} // namespace gridwright
