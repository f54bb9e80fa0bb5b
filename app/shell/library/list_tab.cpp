#include "app/shell/library/list_tab.h"

#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "app/shell/files/format_names.h"
#include "gridwright/unstable/files.h"

namespace gridwright {
namespace {

QString numbersText(const std::vector<int>& numbers) {
    constexpr std::size_t most = 6;
    QStringList shown;
    for (std::size_t i = 0; i < std::min(numbers.size(), most); ++i)
        shown << QString::number(numbers[i]);
    if (numbers.size() > most) shown << ListTab::tr("%1 more").arg(numbers.size() - most);
    return listText(shown);
}

QString checkAnswers(const Shelf& shelf, const Control& control) {
    int agreeing = 0;
    std::vector<int> differing;
    for (int index = 0; index < std::ssize(shelf.items) && !control.shouldStop(); ++index) {
        const Result<Entry>& entry = shelf.items[index].entry;
        const auto agrees = entry ? agreesWithFile(*entry, control.quiet()) : std::nullopt;
        if (agrees == true) ++agreeing;
        if (agrees == false) differing.push_back(shelf.numberOf(index));
        control.report(index / static_cast<double>(shelf.items.size()));
    }
    if (!differing.empty())
        return ListTab::tr("Our answer differs from the stated one for no. %1.").arg(numbersText(differing));
    return agreeing > 0 ? ListTab::tr("Our {answer agrees|answers agree} with the %Ln stated.", nullptr, agreeing)
                        : QString();
}

QString contentsOf(const Shelf& shelf) {
    std::vector<int> unreadable;
    std::vector<int> doubtful;
    for (int index = 0; index < std::ssize(shelf.items); ++index)
        if (const Result<Entry>& entry = shelf.items[index].entry; !entry || !entry->doubts.empty())
            (entry ? doubtful : unreadable).push_back(shelf.numberOf(index));
    const Source source = shelf.source();
    const int size = static_cast<int>(shelf.items.size());
    QStringList sentences{
        source.isDrawn
            ? ListTab::tr("%Ln board(s) drawn in text.", nullptr, size)
            : ListTab::tr("%Ln puzzle(s) in the %1 format.", nullptr, size).arg(fileKindOf(source.format).description)};
    if (!unreadable.empty()) sentences << ListTab::tr("No. %1 cannot be read.").arg(numbersText(unreadable));
    if (!doubtful.empty())
        sentences << ListTab::tr("Something was guessed or left out in no. %1; open one to see what.")
                         .arg(numbersText(doubtful));
    return sentences.join(' ');
}

QString textOf(const Shelf& shelf) {
    return qs(shelf.bytes.isEmpty() ? *formats::write(formats::Format::Gridwright, shelf.entries())
                                    : *formats::textOf(shelf.bytes.toStdString()));
}

} // namespace

ListTab::ListTab(const SharedShelf& shelf) {
    addBesideSearch(button(
        tr("Make it a pack"),
        [this] {
            if (holdsPuzzles()) emit packRequested();
        },
        tr("Give the list a title, rearrange it, and play it in order")));
    setShelf(shelf);
}

About ListTab::pack() const {
    if (shelf()->pack) return *shelf()->pack;
    return {(path().isEmpty() ? QString() : QFileInfo(path()).completeBaseName()).toStdString(), {}, {}};
}

QJsonObject ListTab::toJson() const {
    return {{"kind", "list"},
            {"name", title()},
            {"path", path()},
            {"text", hasLostItsFile() ? textOf(*gallery().shelf()) : m_text}};
}

void ListTab::setShelf(const SharedShelf& shelf) {
    m_reading.cancel();
    gallery().setShelf(shelf);
    QString contents = shelf->items.empty() ? QString() : contentsOf(*shelf);
    if (hasLostItsFile()) contents += ' ' + tr("The file has been moved or deleted; save the list to keep it.");
    setHeading(shelf->name, contents);
    emit changed();
    m_text = shelf->path.isEmpty() ? textOf(*shelf) : QString();
    job().start([shelf](const Control& control) { return checkAnswers(*shelf, control); },
                [this, contents](const QString& verdict) { setHeading(title(), contents + ' ' + verdict); });
}

void ListTab::reload(const QByteArray& text) {
    m_text = QString::fromUtf8(text);
    m_reading.start(
        [text, name = title(), file = path()](const Control&) {
            return !text.isEmpty() && !QFileInfo::exists(file) ? shelfFromText(text, name, file) : shelfFromFile(file);
        },
        [this](const Result<SharedShelf>& shelf) {
            if (shelf)
                setShelf(*shelf);
            else
                setHeading(title(), tr("The file could not be read: %1.").arg(errorText(shelf.error())));
        });
}

} // namespace gridwright
