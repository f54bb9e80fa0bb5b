#include "app/common/export/exporters.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QLocale>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <span>

namespace gridwright {
namespace {

/// Pages are laid out in hundredths of an inch.
constexpr qreal unitsPerInch = 100;

/// Columns and rows to a page, so that cells stay large enough to write in.
QSize slotsFor(std::span<const Picture> pictures, bool areSolutions) {
    int longest = 0;
    for (const Picture& picture : pictures)
        longest = std::max({longest, picture.shape.columns, picture.shape.rows});
    if (pictures.size() == 1 || longest > (areSolutions ? 30 : 20)) return {1, 1};
    if (pictures.size() == 2 || longest > (areSolutions ? 20 : 14)) return {1, 2};
    return areSolutions && longest <= 12 ? QSize(2, 3) : QSize(2, 2);
}

class Press {
public:
    Press(QPagedPaintDevice& device, const Control& control, std::size_t pictures)
        : m_device(device), m_control(control), m_painter(&device), m_total(pictures) {
        const qreal scale = device.logicalDpiX() / unitsPerInch;
        m_painter.scale(scale, scale);
        m_page = QRectF(0, 0, device.width() / scale, device.height() / scale);
    }

    bool isReady() const { return m_painter.isActive(); }
    bool finish() { return m_painter.end(); }

    void printAll(std::span<const Picture> pictures, bool areSolutions) {
        constexpr std::size_t mostOnAPage = 6;
        while (!pictures.empty() && !m_control.shouldStop()) {
            if (m_done > 0) m_device.newPage();
            const QSize grid = slotsFor(pictures.first(std::min(pictures.size(), mostOnAPage)), areSolutions);
            printPage(pictures,
                      m_pages++ > 0 && pictures.size() < 3 && grid.height() <= m_grid.height() ? m_grid : grid,
                      areSolutions);
        }
        m_pages = 0;
    }

private:
    void printPage(std::span<const Picture>& pictures, QSize grid, bool areSolutions) {
        m_grid = grid;
        QRectF area = m_page;
        if (areSolutions) {
            m_painter.setFont(drawingFont(24, QFont::Bold));
            m_painter.setPen(Theme::light().text);
            m_painter.drawText(QPointF(34, 28), QCoreApplication::translate("Booklet", "Solutions"));
            area.setTop(44);
        }
        const QSizeF slot(area.width() / grid.width(), area.height() / grid.height());
        for (int i = 0; i < grid.width() * grid.height() && !pictures.empty(); ++i, pictures = pictures.subspan(1)) {
            const int row = i / grid.width();
            const QPointF corner = area.topLeft() + QPointF(i % grid.width() * slot.width(), row * slot.height());
            paintPicture(m_painter, {corner, slot}, pictures[0], Theme::light(), true);
            m_control.report(static_cast<double>(++m_done) / static_cast<double>(m_total));
        }
    }

    QPagedPaintDevice& m_device;
    const Control& m_control;
    QPainter m_painter;
    QRectF m_page;
    QSize m_grid;
    int m_pages = 0;
    std::size_t m_total;
    std::size_t m_done = 0;
};

template <class Write>
QByteArray bytesFrom(Write write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

/// XML has no way to write most control characters, even escaped.
QString printable(QString text) {
    return text.removeIf([](QChar c) { return c.unicode() < ' ' || c.unicode() >= 0xfffe; });
}

} // namespace

QImage blankImage(QSize size) {
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    image.fill(Theme::light().surface);
    return image;
}

QImage rasterOf(const Picture& picture, QSize size, qreal sharpness, bool titled) {
    QImage image = blankImage(size * sharpness);
    image.setDevicePixelRatio(sharpness);
    QPainter painter(&image);
    paintPicture(painter, QRect({}, size), picture, Theme::light(), titled);
    painter.end();
    return image;
}

QByteArray pngOf(const Picture& picture) {
    constexpr int sharpness = 2;
    const QImage image = rasterOf(picture, naturalSize(picture, true), sharpness, true);
    return bytesFrom([&](QBuffer& buffer) { image.save(&buffer, "PNG"); });
}

QByteArray svgOf(const Picture& picture) {
    Picture clean = picture;
    clean.title = printable(picture.title);
    clean.author = printable(picture.author);
    const QRect area({}, naturalSize(picture, true));
    return bytesFrom([&](QBuffer& buffer) {
        // The user's title is only drawn: as metadata, some versions of Qt write it unescaped, and others escape it
        // themselves.
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(96);
        svg.setSize(area.size());
        svg.setViewBox(area);
        svg.setTitle("Gridwright");
        svg.setDescription(picture.facts.toHtmlEscaped());
        QPainter painter(&svg);
        painter.fillRect(area, Theme::light().surface);
        paintPicture(painter, area, clean, Theme::light(), true);
    });
}

bool print(const Booklet& booklet, QPagedPaintDevice& device, const Control& control) {
    Press press(device, control, booklet.puzzles.size() + booklet.solutions.size());
    if (!press.isReady()) return false;
    press.printAll(booklet.puzzles, false);
    press.printAll(booklet.solutions, true);
    return press.finish();
}

QByteArray pdfOf(const Booklet& booklet, const Control& control) {
    return bytesFrom([&](QBuffer& buffer) {
        QPdfWriter pdf(&buffer);
        pdf.setCreator("Gridwright");
        if (booklet.puzzles.size() == 1) pdf.setTitle(booklet.puzzles[0].title);
        const bool usesLetter =
            QLocale().territory() == QLocale::UnitedStates || QLocale().territory() == QLocale::Canada;
        pdf.setPageSize(QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4));
        pdf.setPageMargins({12, 14, 12, 14}, QPageLayout::Millimeter);
        print(booklet, pdf, control);
    });
}

} // namespace gridwright
