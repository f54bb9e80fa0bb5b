#include "app/shell/files/publisher.h"

#include "app/common/store/files.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/shell/files/dialogs.h"
#include "app/shell/notices.h"
#include "app/shell/puzzle_tab.h"
#include "app/shell/tasks.h"
#include "solver/core/exhaustive.h"

#include <QFileInfo>
#include <QPointer>
#include <QPrintDialog>
#include <QPrinter>

namespace gridwright {
namespace {

FileKind fileKindOf(ExportKind kind) {
    switch (kind) {
    case ExportKind::Png: return {Publisher::tr("PNG picture"), "png"};
    case ExportKind::Svg: return {Publisher::tr("SVG drawing"), "svg"};
    case ExportKind::Pdf: return {Publisher::tr("PDF document"), "pdf"};
    case ExportKind::Gif: return {Publisher::tr("Animated GIF"), "gif"};
    case ExportKind::Html: return {Publisher::tr("Web page"), "html"};
    }
    noSuchValue();
}

ExportOptions chosenOptions() {
    ExportOptions options;
    options.withSolutions = settings::isOn(settings::printSolutions);
    return options;
}

} // namespace

void Publisher::share(Tab& tab) {
    if (!qobject_cast<PuzzleTab*>(&tab)) return askAndExport(tab, {ExportKind::Html});
    askAndExport(tab, {ExportKind::Png, ExportKind::Svg, ExportKind::Gif, ExportKind::Html});
}

void Publisher::showBooklet(Tab& tab) { askAndPrint(tab); }

void Publisher::askAndExport(Tab& tab, const std::vector<ExportKind>& kinds) {
    std::vector<FileKind> offered;
    std::ranges::transform(kinds, std::back_inserter(offered), fileKindOf);
    askWhereToSave(m_window, tr("Export"), tab.title(), offered, Replacing::AskedHere,
                   [this, kinds, exported = QPointer(&tab)](const QString& path, int kind) {
                       if (exportKindOf(path).value_or(kinds[kind]) != kinds[kind])
                           return m_notices.warn(
                               tr("Nothing was exported to %1. Use a name that ends in .%2, or choose another kind "
                                  "under File ▸ Export.")
                                   .arg(QFileInfo(path).fileName(), fileKindOf(kinds[kind]).extension));
                       if (exported) exportTo(*exported, path, kinds[kind]);
                   });
}

void Publisher::exportTo(const Tab& tab, const QString& path, ExportKind kind) {
    const auto* puzzle = qobject_cast<const PuzzleTab*>(&tab);
    const bool isStill = puzzle && (kind == ExportKind::Png || kind == ExportKind::Svg);
    ExportOptions options = chosenOptions();
    const auto ranOut = std::make_shared<std::atomic<bool>>(false);
    options.onGaveUp = [ranOut](const Entry&) { *ranOut = true; };
    const auto draw = [kind, entries = tab.entries(), options,
                       position = isStill ? std::optional(puzzle->page().view().picture())
                                          : std::nullopt](const Control& control) -> Result<QByteArray> {
        if (entries.empty()) return Error{tr("there is no puzzle to export").toStdString()};
        if (position) return kind == ExportKind::Png ? pngOf(*position) : svgOf(*position);
        return exportOf(kind, entries, options, control);
    };
    const QString name = QFileInfo(path).fileName();
    const auto report = [this, name, ranOut](const std::optional<QString>& failure) {
        if (failure) return m_notices.warn(tr("Could not export %1: %2.").arg(name, *failure));
        m_notices.confirm(tr("Exported %1").arg(name));
        if (*ranOut)
            m_notices.inform(tr("The time ran out on a puzzle, so %1 is not complete. It says where.").arg(name));
    };
    m_tasks.run(tr("Exporting %1").arg(name), draw, [=, this](const Result<QByteArray>& bytes) {
        if (!bytes) return report(qs(bytes.error().message));
        m_tasks.runToEnd(
            tr("Exporting %1").arg(name), [path, bytes](const Control&) { return saveFile(path, *bytes); }, report);
    });
}

void Publisher::askAndPrint(const Tab& tab) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(tab.title());
    printer->setPageMargins({12, 14, 12, 14}, QPageLayout::Millimeter);
    auto* dialog = new QPrintDialog(printer.get(), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::accepted, this, [this, printer, entries = tab.entries()] { print(entries, printer); });
    dialog->open();
}

void Publisher::print(const std::vector<Entry>& entries, const std::shared_ptr<QPrinter>& printer) {
    // Pages that have been drawn cannot be called back from a printer, so drawing is not begun until all is ready.
    const auto send = [this, printer](const Booklet& booklet) {
        m_tasks.runToEnd(
            tr("Printing"),
            [printer, booklet](const Control& control) {
                return gridwright::print(booklet, *printer, control) && printer->printerState() != QPrinter::Error;
            },
            [this](bool printed) {
                if (printed)
                    m_notices.confirm(tr("Sent to the printer"));
                else
                    m_notices.warn(tr("The printer did not take the pages. Export a PDF instead."));
            });
    };
    m_tasks.run(
        tr("Preparing the pages"),
        [entries, options = chosenOptions()](const Control& control) { return bookletOf(entries, options, control); },
        send);
}

} // namespace gridwright
