#include "app/shell/library/shelf_model.h"

#include "app/common/export/seedless.h"
#include "app/common/store/progress.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "app/shell/packs/pack_progress.h"
#include "solver/core/cells.h"

#include <QRegularExpression>

namespace gridwright {
namespace {

QString standingIn(const Progress::Glance& glance) {
    return glance.record.stars == 0 && glance.isInPlay() ? ShelfModel::tr("in play") : glance.record.text();
}

/// All that an item's details depend on, bar the player's record.
QByteArray keyOf(const Shelf::Item& item) {
    if (item.pack) return item.pack->bytes;
    if (!item.entry) return {};
    return QByteArray::fromStdString(nativeText(*item.entry));
}

ShelfModel::Details detailsOf(const Shelf::Item& item, const Control& control) {
    constexpr double secondsEach = 3;
    if (item.pack) {
        const PackProgress progress = progressIn(*item.pack, control);
        const QString size = item.pack->items.empty() ? ShelfModel::tr("Empty pack")
                                                      : ShelfModel::tr("Pack of %L1").arg(item.pack->items.size());
        return {{size, std::nullopt, shownTitle(item.pack->pack->author)},
                progress.solved > 0 ? progress.text() : QString(),
                qs(item.pack->pack->note)};
    }
    const Progress::Glance glance = Progress(identityOf(*item.entry)).glance();
    const bool isSpoiler = noteSpoils(*item.entry) && glance.record.stars < 3;
    return {summaryOf(*item.entry, control.within(secondsEach)), standingIn(glance),
            isSpoiler ? QString() : qs(item.entry->about.note)};
}

/// Null for one that cannot be read.
const About* aboutOf(const Shelf::Item& item) {
    if (item.pack) return &*item.pack->pack;
    return item.entry ? &item.entry->about : nullptr;
}

} // namespace

void ShelfModel::setShelf(SharedShelf shelf) {
    beginResetModel();
    m_job.cancel();
    m_wanted.clear();
    m_shelf = std::move(shelf);
    m_places.clear();
    for (int place = 0; place < sizeOf(m_shelf->items); ++place)
        if (matches(place)) m_places.push_back(place);
    endResetModel();
}

void ShelfModel::setFilter(const QString& text) {
    static const QRegularExpression times(R"((?<=\d) ?[xX×] ?(?=\d))");
    m_words = text.simplified().replace(times, QString(u'×')).split(' ', Qt::SkipEmptyParts);
    setShelf(m_shelf);
}

void ShelfModel::setChapter(std::optional<Chapter> chapter) {
    m_chapter = std::move(chapter);
    setShelf(m_shelf);
}

bool ShelfModel::matches(int place) const {
    if (m_chapter && (place < m_chapter->first || place >= m_chapter->first + m_chapter->puzzles)) return false;
    const Shelf::Item& item = m_shelf->items[place];
    if (m_words.isEmpty() || m_words == QStringList(QString::number(m_shelf->numberOf(place)))) return true;
    if (!aboutOf(item)) return false;
    const QString text = (item.entry ? titleOf(*item.entry) : nameOf(item)) + ' ' + qs(aboutOf(item)->author);
    return std::ranges::all_of(m_words, [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive) ||
               (item.entry && word.contains(u'×') && word == sizeText(gridSizeOf(*item.entry)).remove(' '));
    });
}

void ShelfModel::forgetDetails() {
    m_job.cancel();
    m_details.clear();
    m_wanted.clear();
}

QString ShelfModel::nameOf(const Shelf::Item& item) const {
    if (item.pack) return item.pack->title().simplified();
    if (!item.entry) return tr("Cannot be read");
    return titleWithoutSeed(titleOf(*item.entry).simplified());
}

QString ShelfModel::titleAt(int row) const {
    const Shelf::Item& item = itemAt(row);
    QString name = nameOf(item);
    const QString number = QString::number(m_shelf->numberOf(placeOf(row)));
    // In a pack, a title that ends in its number does so by chance.
    if (item.pack || (!m_shelf->pack && name.endsWith(' ' + number))) return name;
    return number + ". " + name;
}

bool ShelfModel::isTaken(int row) const {
    return !m_taken.isEmpty() && itemAt(row).entry && m_taken.contains(identityOf(*itemAt(row).entry));
}

const ShelfModel::Details* ShelfModel::detailsAt(int row) const {
    if (const auto known = m_details.find(keyOf(itemAt(row))); known != m_details.end()) return &known->second;
    if (!aboutOf(itemAt(row)) || contains(m_wanted, row)) return nullptr;
    // Rows that have scrolled away drop out, and are asked for again if they come back.
    constexpr std::size_t screenful = 120;
    if (m_wanted.size() == screenful) m_wanted.pop_front();
    m_wanted.push_back(row);
    QMetaObject::invokeMethod(const_cast<ShelfModel*>(this), &ShelfModel::examineNext, Qt::QueuedConnection);
    return nullptr;
}

void ShelfModel::examineNext() {
    std::erase_if(m_wanted, [this](int row) { return m_details.contains(keyOf(itemAt(row))); });
    if (m_job.isRunning() || m_wanted.empty()) return;
    const int row = m_wanted.front();
    m_job.start([item = itemAt(row)](const Control& control) { return detailsOf(item, control); },
                [this, row](const Details& details) {
                    m_details[keyOf(itemAt(row))] = details;
                    // The same puzzle may be on other cards too.
                    emit dataChanged(index(0), index(rowCount() - 1));
                    examineNext();
                });
}

QVariant ShelfModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole) return titleAt(index.row());
    const Shelf::Item& item = itemAt(index.row());
    if (role == Qt::EditRole) return aboutOf(item) ? titleWithoutSeed(qs(aboutOf(item)->title)) : QString();
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole) return {};
    QStringList lines{titleAt(index.row()),
                      item.entry ? barePictureOf(*item.entry).facts : errorText(item.entry.error())};
    if (const Details* details = detailsAt(index.row()))
        lines << details->summary.text << details->summary.work << details->record << details->note;
    lines.removeAll("");
    return role == Qt::ToolTipRole ? plainToolTip(lines.join('\n')) : lines.join(", ");
}

Qt::ItemFlags ShelfModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                    index.isValid() && aboutOf(itemAt(index.row())));
}

bool ShelfModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || value == data(index, role)) return false;
    emit renamed(itemAt(index.row()), value.toString());
    return true;
}

} // namespace gridwright
