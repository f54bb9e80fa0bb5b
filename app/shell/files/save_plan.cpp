#include "app/shell/files/save_plan.h"

#include "app/common/store/files.h"
#include "app/common/text.h"
#include "app/shell/files/format_names.h"
#include "gridwright/unstable/files.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <set>

namespace gridwright {
namespace {

using formats::Format;

struct Saving {
    Q_DECLARE_TR_FUNCTIONS(Saving)
};

std::optional<QByteArray> fingerprintOf(const QString& path) {
    if (!QFileInfo::exists(path)) return std::nullopt;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)) hash.addData(&file);
    return hash.result();
}

/// What the puzzles have that is not read back from a file written of them.
QStringList droppedBy(const QByteArray& written, const std::vector<Entry>& entries, Format format) {
    if (format == Format::Gridwright) return {};
    const auto stored = shelfFromText(written, {});
    QStringList dropped;
    for (std::size_t i = 0; stored && i < std::min(entries.size(), (*stored)->items.size()); ++i) {
        const Entry& entry = entries[i];
        const Entry kept = (*stored)->items[i].entry ? *(*stored)->items[i].entry : Entry{};
        if (!entry.about.title.empty() && entry.about.title != kept.about.title) dropped << Saving::tr("title");
        if (entry.about.author != kept.about.author) dropped << Saving::tr("author");
        if (entry.about.note != kept.about.note) dropped << Saving::tr("note");
        if ((entry.statedEnergy && !kept.statedEnergy) || (entry.statedSolution && !kept.statedSolution))
            dropped << Saving::tr("stated answer");
        if (entry.locks != kept.locks) dropped << Saving::tr("locks");
        dropped.removeDuplicates();
    }
    if (dropped.isEmpty()) return {};
    return {(entries.size() == 1 ? Saving::tr("the %1, for which the %2 format has no place")
                                 : Saving::tr("each puzzle's %1, for which the %2 format has no place"))
                .arg(listText(dropped), fileKindOf(format).description)};
}

QStringList unreadableIn(const Shelf& shelf) {
    const auto unreadable = std::ranges::count_if(shelf.items, [](const Shelf::Item& item) { return !item.entry; });
    if (unreadable == 0) return {};
    return {Saving::tr("%Ln puzzle(s) that cannot be read", nullptr, static_cast<int>(unreadable))};
}

/// What a file holds besides its readable puzzles.
QStringList extrasOf(const Shelf& file) {
    QStringList extras = unreadableIn(file);
    const Format format = file.source().format;
    if (file.pack) extras << Saving::tr("the pack's own title, author and note");
    if (file.source().isDrawn) {
        extras << Saving::tr("the drawing as it is laid out, and any text round it");
    } else if (format == Format::Gridwright) {
        const int comments = formats::commentsIn(*formats::textOf(file.bytes.toStdString()));
        if (comments > 0) extras << Saving::tr("%Ln comment(s)", nullptr, comments);
    } else if (const auto plain = formats::write(format, file.entries());
               !plain || *plain != file.bytes.toStdString()) {
        extras << Saving::tr("the file's layout, and any other text in it");
    }
    return extras;
}

/// What a file holds that is not among the puzzles that replace it.
QStringList lostFrom(const Result<SharedShelf>& file, const std::vector<Entry>& entries) {
    if (!file) return {Saving::tr("all that is in the file now, which Gridwright cannot read")};
    std::set<std::string> kept;
    for (const Entry& entry : entries)
        kept.insert(nativeText(entry));
    std::vector<Entry> lost = (*file)->entries();
    std::erase_if(lost, [&](const Entry& entry) { return kept.contains(nativeText(entry)); });
    QStringList losses = extrasOf(**file);
    constexpr std::size_t mostNamed = 3;
    QStringList names;
    for (const Entry& entry : std::span(lost).first(std::min(lost.size(), mostNamed)))
        names << quotedTitle(titleOf(entry));
    if (lost.size() > mostNamed) names << Saving::tr("%L1 more").arg(lost.size() - mostNamed);
    if (!lost.empty())
        losses.prepend(Saving::tr("%Ln puzzle(s): %1", nullptr, static_cast<int>(lost.size())).arg(listText(names)));
    return losses;
}

class Planner {
public:
    explicit Planner(const SaveRequest& request) : m_request(request) {
        m_plan.path = request.path;
        m_plan.fingerprint = fingerprintOf(request.path);
        if (QFileInfo(request.path).size() > 0) m_file = shelfFromFile(request.path);
    }

    Result<SavePlan> run() {
        const auto failure = m_request.origin && m_file && *m_file ? putBack(***m_file) : replaceAll();
        if (failure) return *failure;
        if (m_plan.bytes && std::cmp_greater(m_plan.bytes->size(), formats::maxFileBytes))
            return Error{Saving::tr("the file would be past the limit of 32 MB").toStdString()};
        if (m_plan.bytes) m_plan.notices = formats::noticesOnWriting(m_request.format, m_request.entries);
        return m_plan;
    }

private:
    std::optional<Error> writeAfresh(const std::vector<Entry>& entries) {
        const Result<std::string> text = formats::write(m_request.format, entries);
        if (!text) return Error{text.error().message};
        m_plan.bytes = QByteArray::fromStdString(*text);
        m_plan.losses << droppedBy(*m_plan.bytes, entries, m_request.format);
        return std::nullopt;
    }

    /// A file that has gone, as it was last seen but for the puzzle that is being saved.
    std::optional<QByteArray> remade() {
        const auto& origin = m_request.origin;
        if (m_file || !origin || !origin->file || !origin->file->source().isIn(m_request.format)) return std::nullopt;
        const Shelf& file = *origin->file;
        const int index = counterpartOnShelf(file, origin->entry, origin->index).value_or(std::ssize(file.items));
        const auto bytes = formats::withPuzzleReplaced(file.bytes.toStdString(), index, m_request.entries.front());
        if (!bytes || (file.items.size() == 1 && !file.pack)) return std::nullopt;
        m_plan.index = index;
        m_plan.remakesFile = true;
        return QByteArray::fromStdString(*bytes);
    }

    std::optional<Error> replaceAll() {
        const SharedShelf& list = m_request.wholeList;
        const bool isVerbatim = list && !list->bytes.isEmpty() && list->source().isIn(m_request.format);
        // A list cannot be edited and a pack keeps itself, so its own file has all that it has, and perhaps more by
        // now.
        const bool isOwnFile = isVerbatim && (list->path == m_request.path ||
                                              (m_file && QFileInfo(list->path) == QFileInfo(m_request.path)));
        if (isOwnFile && m_file && *m_file) return std::nullopt;
        m_plan.remakesFile = isOwnFile;
        m_plan.bytes = isVerbatim ? list->bytes : remade();
        if (const auto failure = m_plan.bytes ? std::nullopt : writeAfresh(m_request.entries)) return failure;
        if (m_file && !(*m_file && (**m_file)->bytes == m_plan.bytes))
            m_plan.losses = lostFrom(*m_file, m_request.entries) + m_plan.losses;
        m_plan.isChangedOnDisk = m_request.origin && m_file;
        return std::nullopt;
    }

    std::optional<Error> putBack(const Shelf& file) {
        const Entry& entry = m_request.entries.front();
        const Entry& before = m_request.origin->entry;
        const int likely = m_request.origin->index;
        const bool keepsFormat = file.source().isIn(m_request.format);
        const int size = static_cast<int>(file.items.size());
        std::optional<int> place = placeOnShelf(file, before, likely);
        if (!place) place = placeOnShelf(file, entry, likely);
        m_plan.index = place ? *place : counterpartOnShelf(file, before, likely).value_or(size);
        if (!place) noteChangeIn(file);
        if (place && m_request.origin->becomesDraft) noteDraftIn(file);

        const Result<std::string> alone = formats::write(m_request.format, {&entry, 1});
        if (!alone) return Error{alone.error().message};
        if (const auto edited =
                keepsFormat ? formats::withPuzzleReplaced(file.bytes.toStdString(), m_plan.index, entry) : Error{}) {
            if (*edited != file.bytes.toStdString()) m_plan.bytes = QByteArray::fromStdString(*edited);
            // What the format had no place for at the last save has been agreed to.
            if (entry.about != before.about || entry.locks != before.locks ||
                entry.statedSolution.has_value() != before.statedSolution.has_value())
                m_plan.losses << droppedBy(QByteArray::fromStdString(*alone), {entry}, m_request.format);
            return std::nullopt;
        }
        std::vector<Entry> entries;
        const int replaced = m_plan.index;
        for (int index = 0; index < std::max(size, replaced + 1); ++index) {
            if (index == replaced) m_plan.index = static_cast<int>(entries.size());
            if (index == replaced || file.items[index].entry)
                entries.push_back(index == replaced ? entry : *file.items[index].entry);
        }
        if (!keepsFormat && !file.source().isDrawn)
            m_plan.losses << Saving::tr("its format, %1: the whole file would become %2")
                                 .arg(fileKindOf(file.source().format).description,
                                      fileKindOf(m_request.format).description);
        m_plan.losses << extrasOf(file);
        return writeAfresh(entries);
    }

    void noteDraftIn(const Shelf& file) {
        m_plan.replacedByDraft =
            file.pack || file.items.size() > 1
                ? Saving::tr("no. %1 of %2").arg(numberText(m_plan.index + 1), quotedTitle(file.title()))
                : Saving::tr("the puzzle in %1").arg(file.name);
        m_plan.losses << Saving::tr("the finished puzzle that is there now");
    }

    void noteChangeIn(const Shelf& file) {
        m_plan.isChangedOnDisk = true;
        if (m_plan.index == std::ssize(file.items)) return;
        const Shelf::Item& item = file.items[m_plan.index];
        if (item.entry) m_plan.onDisk = item;
        const QString what = item.entry ? quotedTitle(titleOf(*item.entry)) : Saving::tr("which cannot be read");
        m_plan.losses << Saving::tr("puzzle %1 as the file now has it, %2").arg(m_plan.index + 1).arg(what);
    }

    const SaveRequest& m_request;
    /// Absent if there is no file, or nothing in it.
    std::optional<Result<SharedShelf>> m_file;
    SavePlan m_plan;
};

} // namespace

Result<SavePlan> planSave(const SaveRequest& request) {
    if (QFileInfo(request.path).isDir()) return Error{Saving::tr("this is a folder, not a file").toStdString()};
    return Planner(request).run();
}

std::optional<Error> carryOut(const SavePlan& plan) {
    if (!plan.bytes) return std::nullopt;
    if (fingerprintOf(plan.path) != plan.fingerprint)
        return Error{Saving::tr("another program changed the file just now; save again").toStdString()};
    const auto failure = saveFile(plan.path, *plan.bytes);
    return failure ? std::optional(Error{failure->toStdString()}) : std::nullopt;
}

} // namespace gridwright
