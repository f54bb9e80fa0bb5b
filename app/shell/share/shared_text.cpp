#include "app/shell/share/shared_text.h"

#include "app/common/text.h"
#include "app/entries/sharing.h"
#include "gridwright/unstable/packs.h"

#include <QRegularExpression>

namespace gridwright {
namespace {

std::vector<Entry> sharedEntriesOf(std::span<const Entry> entries) {
    std::vector<Entry> shared;
    std::ranges::transform(entries, std::back_inserter(shared), sharedEntryOf);
    return shared;
}

/// Nothing unless each of them can be read.
std::optional<std::vector<Entry>> allPuzzlesIn(const QByteArray& bytes) {
    const Result<formats::Collection> read = formats::read(bytes.toStdString());
    if (!read) return std::nullopt;
    std::vector<Entry> entries;
    for (const Result<Entry>& entry : read->entries) {
        if (!entry) return std::nullopt;
        entries.push_back(*entry);
    }
    return entries;
}

/// Only the marks that the version line has come off: a row may start with a ship's right end.
QStringList unquoted(QStringList lines, const QString& marks) {
    for (QString& line : lines)
        if (line.startsWith(marks))
            line.remove(0, marks.size());
        else if (line.trimmed() == marks.trimmed())
            line.clear();
    return lines;
}

/// As Gridwright writes a puzzle, only keys come between a title, an author or a note and the fleet or the energy.
QStringList unwrapped(const QStringList& lines) {
    static const QRegularExpression words(R"(^\h*(//!\h)?(pack|title|author|note):)");
    static const QRegularExpression lineOfItsOwn(R"(^\h*((title|author|note|fleet|energy):|//|\[\w+\]\s*$|```|\s*$))");
    QStringList joined;
    for (const QString& line : lines) {
        if (joined.isEmpty() || !joined.last().contains(words) || line.contains(lineOfItsOwn)) {
            joined << line;
            continue;
        }
        // With no space to break at, it was cut anywhere.
        const bool wasCutInAWord = joined.last().contains(QChar::Nbsp);
        joined.last().remove('\r').append(wasCutInAWord ? line : ' ' + line.trimmed());
    }
    return joined;
}

} // namespace

Result<QString> linksTo(std::span<const Entry> entries) {
    const Result<std::string> links = formats::write(formats::Format::PuzzLink, sharedEntriesOf(entries));
    if (!links) return links.error();
    return qs(*links).trimmed();
}

Result<QString> sharedTextOf(std::span<const Entry> entries, const About& pack) {
    const std::vector<Entry> shared = sharedEntriesOf(entries);
    const Result<std::string> native = entries.size() > 1 && !pack.title.empty()
                                           ? formats::writePack(pack, shared)
                                           : formats::write(formats::Format::Gridwright, shared);
    if (!native) return native.error();
    // Mail breaks a long line at a space, and the rest of a note would then be read as a row of the grid.
    constexpr qsizetype longestMailLine = 68;
    QStringList lines = qs(*native).trimmed().split('\n');
    for (QString& line : lines)
        if (line.size() > longestMailLine) line.replace(' ', QChar::Nbsp);
    // Outside a code fence, chat takes stars and tildes for emphasis.
    return QString("```\n" + lines.join('\n') + "\n```\n");
}

QByteArray outOfMail(const QByteArray& pasted) {
    static const QRegularExpression version(R"(^((?: *>)+ ?)? *gridwright 1\s*$)", QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(pasted);
    // A reply may hold a puzzle of its own as well.
    std::optional<QString> fewestMarks;
    for (const QRegularExpressionMatch& match : version.globalMatch(text))
        if (!fewestMarks || match.capturedLength(1) < fewestMarks->size()) fewestMarks = match.captured(1);
    if (!fewestMarks) return pasted;
    const QStringList lines = unquoted(text.split('\n'), *fewestMarks);
    QByteArray plain = fewestMarks->isEmpty() ? pasted : lines.join('\n').toUtf8();
    const QByteArray mended = unwrapped(lines).join('\n').toUtf8();
    const auto asMended = mended == plain ? std::nullopt : allPuzzlesIn(mended);
    if (!asMended) return plain;
    // Joining lines may save a puzzle or a note, but must not change a puzzle that reads as it is.
    const auto asItIs = allPuzzlesIn(plain);
    return !asItIs || std::ranges::equal(*asItIs, *asMended, {}, &Entry::puzzle, &Entry::puzzle) ? mended : plain;
}

} // namespace gridwright
