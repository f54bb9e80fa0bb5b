#include "app/shell/files/storing.h"

#include "app/common/store/files.h"
#include "app/common/text.h"
#include "gridwright/unstable/files.h"

#include <QCoreApplication>
#include <QFile>
#include <mutex>

namespace gridwright {
namespace {

using formats::Format;

struct Storing {
    Q_DECLARE_TR_FUNCTIONS(Storing)
};

Error refusal(const QString& cause) { return {cause.toStdString()}; }

std::optional<Error> store(const Result<std::string>& text, const QString& path) {
    if (!text) return Error{text.error().message};
    if (text->size() > formats::maxFileBytes) return refusal(Storing::tr("the file would be past the limit of 32 MB"));
    const auto failure = saveFile(path, *text);
    return failure ? std::optional(refusal(*failure)) : std::nullopt;
}

Result<std::string> withReplacement(const Shelf& file, const QByteArray& bytes, const Entry& entry,
                                    const Source& source) {
    if (source.format == Format::Gridwright && file.items[0].source.format == Format::Gridwright)
        return formats::withPuzzleReplaced(bytes.toStdString(), source.index, entry);
    std::vector<Entry> entries = file.entries();
    if (entries.size() < file.items.size())
        return refusal(Storing::tr("the file also holds puzzles that cannot be read, and they would be lost"));
    entries[source.index] = entry;
    return formats::write(source.format, entries);
}

} // namespace

std::optional<int> placeOnShelf(const Shelf& shelf, const std::string& text, int likely) {
    const auto wanted = formats::read(text);
    if (!wanted || !wanted->entries[0]) return std::nullopt;
    const Entry& entry = *wanted->entries[0];
    const auto holds = [&](int index) {
        const auto& [held, source] = shelf.items[index];
        return held && held->puzzle == entry.puzzle &&
               (source.format != Format::Gridwright || held->about == entry.about);
    };
    const int size = static_cast<int>(shelf.items.size());
    if (likely >= 0 && likely < size && holds(likely)) return likely;
    for (int index = 0; index < size; ++index)
        if (holds(index)) return index;
    return std::nullopt;
}

std::optional<Error> storeAll(std::span<const Entry> entries, const QString& path, Format format) {
    return store(formats::write(format, entries), path);
}

Result<Source> storeInPlace(const Entry& entry, const std::string& oldText, Source source) {
    // Two tabs may be saving their puzzles into one file.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (!QFile::exists(source.path)) {
        if (auto failure = storeAll({&entry, 1}, source.path, source.format)) return *failure;
        return Source{source.path, 0, source.format};
    }
    const Result<QByteArray> bytes = readFile(source.path, formats::maxFileBytes);
    if (!bytes) return bytes.error();
    const auto file = shelfFromText(*bytes, {});
    const auto index = file ? placeOnShelf(**file, oldText, source.index) : std::nullopt;
    if (!index) return refusal(Storing::tr("the puzzle has been changed in the file since it was opened"));
    source.index = *index;
    if (auto failure = store(withReplacement(**file, *bytes, entry, source), source.path)) return *failure;
    return source;
}

QString descriptionOf(Format format) {
    switch (format) {
    case Format::Gridwright: return Storing::tr("Gridwright");
    case Format::TopCoder: return Storing::tr("TopCoder statement");
    case Format::Cody: return Storing::tr("MATLAB Cody");
    case Format::Boats: return Storing::tr("Boats game ID");
    case Format::PuzzLink: return Storing::tr("puzz.link address");
    case Format::CspLib: return Storing::tr("CSPLib Prolog");
    case Format::MiniZinc: return Storing::tr("MiniZinc data");
    case Format::Ist: return Storing::tr("IST Bimaru");
    case Format::Csc384: return Storing::tr("CSC384");
    case Format::PuzzleKit: return Storing::tr("puzzlekit");
    }
    return {};
}

QString extensionOf(Format format) {
    return format == Format::Gridwright ? "gridwright"
           : format == Format::CspLib   ? "pl"
           : format == Format::MiniZinc ? "dzn"
                                        : "txt";
}

} // namespace gridwright
