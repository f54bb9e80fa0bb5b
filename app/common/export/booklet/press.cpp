#include "app/common/export/booklet/booklet.h"
#include "app/common/export/exporters.h"
#include "solver/core/exhaustive.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>

namespace gridwright::print {
namespace {

/// In the middle of a surface, as large as fits.
void paintPage(QPainter& painter, const Booklet& booklet, std::size_t page, QSizeF surface) {
    const QSizeF paper = sizeOf(booklet.paper);
    const QSizeF shown = paper.scaled(surface, Qt::KeepAspectRatio);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate((surface.width() - shown.width()) / 2, (surface.height() - shown.height()) / 2);
    painter.scale(shown.width() / paper.width(), shown.width() / paper.width());
    booklet.pages[page](painter);
    painter.restore();
}

} // namespace

Paper usualPaper() {
    const QLocale::Territory home = QLocale().territory();
    return home == QLocale::UnitedStates || home == QLocale::Canada ? Paper::Letter : Paper::A4;
}

QPageSize pageSizeOf(Paper paper) {
    switch (paper) {
    case Paper::A4: return QPageSize(QPageSize::A4);
    case Paper::Letter: return QPageSize(QPageSize::Letter);
    }
    noSuchValue();
}

QSizeF sizeOf(Paper paper) { return pageSizeOf(paper).size(QPageSize::Millimeter) * mm; }

QImage imageOf(const Booklet& booklet, int page, QSize room) {
    QImage image = blankImage(sizeOf(booklet.paper).scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}));
    QPainter painter(&image);
    paintPage(painter, booklet, page, image.size());
    painter.end();
    return image;
}

bool send(const Booklet& booklet, QPagedPaintDevice& device, const Control& control) {
    // The pages have margins of their own, which are wider than any that a printer needs.
    QPageLayout whole = device.pageLayout();
    whole.setMode(QPageLayout::FullPageMode);
    device.setPageLayout(whole);
    QPainter painter(&device);
    if (!painter.isActive()) return false;
    for (std::size_t page = 0; page < booklet.pages.size() && !control.shouldStop(); ++page) {
        if (page > 0 && !device.newPage()) return false;
        paintPage(painter, booklet, page, QSizeF(device.width(), device.height()));
        control.report(static_cast<double>(page + 1) / static_cast<double>(booklet.pages.size()));
    }
    return painter.end();
}

QByteArray pdfOf(const Booklet& booklet, const Control& control) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Gridwright");
    pdf.setTitle(booklet.title);
    pdf.setPageLayout({pageSizeOf(booklet.paper), QPageLayout::Portrait, {}});
    return send(booklet, pdf, control) ? buffer.data() : QByteArray();
}

} // namespace gridwright::print
