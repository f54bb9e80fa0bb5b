#include "app/cli/commands.h"

#include "app/common/store/files.h"
#include "app/common/text.h"
#include "app/entries/booklet.h"
#include "app/entries/exports.h"

#include <QFileInfo>

namespace gridwright::cli {
namespace {

/// "board.png" becomes "board-2.png".
QString numbered(QString path, std::size_t number) {
    return path.insert(path.lastIndexOf('.'), QString("-%1").arg(number));
}

print::BookletOptions bookletFor(const ExportRequest& exporting, std::size_t puzzles) {
    const print::BookletOptions usual = usualBookletFor(puzzles);
    return {.hasCover = exporting.hasCover.value_or(usual.hasCover),
            .hasRules = exporting.hasRules.value_or(usual.hasRules),
            .perPage = static_cast<int>(exporting.perPage.value_or(usual.perPage)),
            .paper = exporting.paper.value_or(usual.paper)};
}

} // namespace

Exit exportCommand(const Request& request, const ExportRequest& exporting) {
    const std::string& path = exporting.path;
    const auto kind = exportKindOf(qs(path));
    if (!kind)
        return complain(
            Cli::tr("--out %1: the name must end in .png, .svg, .pdf, .gif or .html").arg(qs(path)).toStdString());

    if (kind != ExportKind::Pdf && (exporting.hasCover || exporting.hasRules || exporting.perPage || exporting.paper))
        return complain(Cli::tr("--cover, --rules, --per-page and --paper are for a .pdf").toStdString());

    const bool withSolutions = exporting.withSolutions.value_or(kind == ExportKind::Html);
    const std::vector<Item> items = readItems(request.puzzles);
    About pack = packOf(items);
    pack.title = exporting.title.value_or(pack.title);
    pack.author = exporting.author.value_or(pack.author);

    Exit status = Exit::Answered;
    const auto gaveUp = [&](const Entry& entry) {
        complain(located(titleOf(entry).toStdString(), {gaveUpText(request.timeout).toStdString(), entry.line}));
        status = std::max(status, Exit::FellShort);
    };
    const auto save = [&](const QString& file, std::span<const Entry> entries, const Control& control) {
        const auto tell = [&](const QString& text) { remark(located(path, {text.toStdString()})); };
        const auto bytes = exportOf(
            *kind, entries, {withSolutions, request.timeout, gaveUp, pack, bookletFor(exporting, entries.size()), tell},
            control);
        const auto failure = bytes ? saveFile(file, *bytes) : errorText(bytes.error());
        if (failure) status = complain(located(file.toStdString(), {failure->toStdString()}));
        return !failure;
    };

    const bool solves = withSolutions || kind == ExportKind::Gif || kind == ExportKind::Html;
    const Control control{{}, showProgress};
    std::vector<Entry> gathered;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const std::string& source = items[index].source;
        const Result<Entry>& entry = items[index].entry;
        tellDoubts(items, index);
        if (const auto problem = !entry ? entry.error() : solves ? problemWith(*entry) : std::nullopt) {
            status = complain(located(source, *problem));
        } else if (holdsMany(*kind) || items.size() == 1) {
            gathered.push_back(*entry);
        } else {
            if (!save(numbered(qs(path), index + 1), {&*entry, 1}, {})) break;
            showProgress(static_cast<double>(index + 1) / static_cast<double>(items.size()));
        }
    }
    if (!gathered.empty()) save(qs(path), gathered, control);
    return status;
}

} // namespace gridwright::cli
