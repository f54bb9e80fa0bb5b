#include "app/entries/exports.h"

#include "app/entries/booklet.h"
#include "app/entries/web_page.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace gridwright {
namespace {

QByteArray bookletFileOf(std::span<const Entry> entries, ExportOptions options, const Control& control) {
    if (!options.withSolutions) {
        // No answer was asked for, so a rank or a par is not worth a long wait, and is not missed.
        constexpr double secondsForGrade = 5;
        options.secondsEach = std::min(options.secondsEach, secondsForGrade);
        options.onGaveUp = {};
    }
    options.booklet.hasSolutions = options.withSolutions;
    const print::Booklet booklet = bookletOf(entries, forEachInTime(entries, options, control, solvedPrintableOf),
                                             aboutBookletOf(entries, options.pack), options.booklet, control.quiet());
    if (options.onShortcoming) std::ranges::for_each(booklet.shortcomings, options.onShortcoming);
    return pdfOf(booklet, control);
}

QByteArray bytesOf(ExportKind kind, std::span<const Entry> entries, const ExportOptions& options,
                   const Control& control) {
    const auto still = [&] {
        return options.withSolutions ? forEachInTime(entries, options, control, solvedPictureOf)[0]
                                     : barePictureOf(entries[0]);
    };
    const auto animation = [](const Entry& entry, const Control& limited) {
        return gifOf(walkthroughOf(entry, limited.quiet()), limited);
    };
    switch (kind) {
    case ExportKind::Png: return pngOf(still());
    case ExportKind::Svg: return svgOf(still());
    case ExportKind::Pdf: return bookletFileOf(entries, options, control);
    case ExportKind::Gif: return forEachInTime(entries, options, control, animation)[0];
    case ExportKind::Html: return webPageOf(entries, options, control);
    }
    return {};
}

} // namespace

std::optional<ExportKind> exportKindOf(const QString& path) {
    const auto index = QStringList{"png", "svg", "pdf", "gif", "html"}.indexOf(QFileInfo(path).suffix().toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<ExportKind>(index));
}

Result<QByteArray> exportOf(ExportKind kind, std::span<const Entry> entries, const ExportOptions& options,
                            const Control& control) try {
    if (!holdsMany(kind)) entries = entries.first(1);
    if (kind == ExportKind::Gif || kind == ExportKind::Html)
        for (const Entry& entry : entries)
            if (auto problem = problemWith(entry)) return *problem;
    const QByteArray bytes = bytesOf(kind, entries, options, control);
    if (bytes.isEmpty())
        return Error{QCoreApplication::translate("Exports", "the picture could not be encoded").toStdString()};
    return bytes;
} catch (const std::bad_alloc&) {
    return Error{QCoreApplication::translate("Exports", "there is not enough memory").toStdString()};
}

} // namespace gridwright
