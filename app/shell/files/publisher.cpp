#include "app/shell/files/publisher.h"

#include "app/common/store/files.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/shell/files/dialogs.h"
#include "app/shell/main_window.h"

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
    return {};
}

ExportOptions chosenOptions() {
    ExportOptions options;
    options.withSolutions = settings::isOn(settings::printSolutions);
    return options;
}

} // namespace

void Publisher::askAndExport(Tab& tab, const std::vector<ExportKind>& kinds) {
    std::vector<FileKind> offered;
    std::ranges::transform(kinds, std::back_inserter(offered), fileKindOf);
    askWhereToSave(&m_window, tr("Export"), tab.title(), offered,
                   [this, kinds, exported = QPointer(&tab)](const QString& path, int kind) {
                       if (exported) exportTo(*exported, path, kinds[kind]);
                   });
}

void Publisher::exportTo(const Tab& tab, const QString& path, ExportKind kind) {
    const auto* puzzle = qobject_cast<const PuzzleTab*>(&tab);
    const bool isStill = puzzle && (kind == ExportKind::Png || kind == ExportKind::Svg);
    const auto work = [path, kind, entries = tab.entries(), options = chosenOptions(),
                       position = isStill ? std::optional(puzzle->page().view().picture())
                                          : std::nullopt](const Control& control) -> std::optional<QString> {
        if (entries.empty()) return tr("there is no puzzle to export");
        const auto bytes = !position                 ? exportOf(kind, entries, options, control)
                           : kind == ExportKind::Png ? pngOf(*position)
                                                     : svgOf(*position);
        if (control.shouldStop()) return std::nullopt;
        return bytes ? saveFile(path, *bytes) : qs(bytes.error().message);
    };
    const QString name = QFileInfo(path).fileName();
    m_window.run(tr("Exporting %1").arg(name), work, [this, name](const std::optional<QString>& failure) {
        failure ? m_window.banner().warn(tr("Could not export %1: %2.").arg(name, *failure))
                : m_window.say(tr("Exported %1").arg(name));
    });
}

void Publisher::print(const Tab& tab) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(tab.title());
    printer->setPageMargins({12, 14, 12, 14}, QPageLayout::Millimeter);
    auto* dialog = new QPrintDialog(printer.get(), &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    const auto work = [printer, entries = tab.entries(), options = chosenOptions()](const Control& control) {
        const bool printed = gridwright::print(bookletOf(entries, options, control), *printer, control);
        return printed && printer->printerState() != QPrinter::Error;
    };
    connect(dialog, &QDialog::accepted, this, [this, work] {
        m_window.run(tr("Printing"), work, [this](bool printed) {
            printed ? m_window.say(tr("Sent to the printer"))
                    : m_window.banner().warn(tr("The printer did not take the pages. Export a PDF instead."));
        });
    });
    dialog->open();
}

} // namespace gridwright
