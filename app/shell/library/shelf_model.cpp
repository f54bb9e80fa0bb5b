#include "app/shell/library/shelf_model.h"

#include "app/common/store/progress.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "solver/core/cells.h"

#include <QRegularExpression>

namespace gridwright {
namespace {

QString standingIn(const Progress::Glance& glance) {
    return glance.record.stars == 0 && glance.isInPlay() ? ShelfModel::tr("in play") : glance.record.text();
}

bool isCampaign(const Entry& entry, const QString& path) {
    return std::ranges::any_of(gameOf(entry).series, [&](const Series& series) {
        return series.kind == Series::Kind::Campaign && series.path == path;
    });
}

} // namespace

void ShelfModel::setShelf(SharedShelf shelf) {
    beginResetModel();
    forgetDetails();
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
    const Result<Entry>& entry = m_shelf->items[place].entry;
    if (m_words.isEmpty() || m_words == QStringList(QString::number(m_shelf->numberOf(place)))) return true;
    if (!entry) return false;
    const QString text = titleOf(*entry) + ' ' + qs(entry->about.author);
    return std::ranges::all_of(m_words, [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive) ||
               (word.contains(u'×') && word == sizeText(gridSizeOf(*entry)).remove(' '));
    });
}

void ShelfModel::forgetDetails() {
    m_job.cancel();
    m_details.clear();
    m_wanted.clear();
}

QString ShelfModel::titleAt(int row) const {
    const Result<Entry>& entry = itemAt(row).entry;
    const QString number = QString::number(m_shelf->numberOf(placeOf(row)));
    const QString title = entry ? titleOf(*entry).simplified() : tr("Cannot be read");
    return title.endsWith(' ' + number) ? title : number + ". " + title;
}

const ShelfModel::Details* ShelfModel::detailsAt(int row) const {
    if (const auto known = m_details.find(row); known != m_details.end()) return &known->second;
    if (!itemAt(row).entry || contains(m_wanted, row)) return nullptr;
    // Rows that have scrolled away drop out, and are asked for again if they come back.
    constexpr std::size_t screenful = 120;
    if (m_wanted.size() == screenful) m_wanted.pop_front();
    m_wanted.push_back(row);
    QMetaObject::invokeMethod(const_cast<ShelfModel*>(this), &ShelfModel::examineNext, Qt::QueuedConnection);
    return nullptr;
}

void ShelfModel::examineNext() {
    constexpr double secondsEach = 3;
    std::erase_if(m_wanted, [this](int row) { return m_details.contains(row); });
    if (m_job.isRunning() || m_wanted.empty()) return;
    const int row = m_wanted.front();
    m_job.start(
        [entry = *itemAt(row).entry, path = itemAt(row).source.path](const Control& control) {
            const Progress::Glance glance = Progress(identityOf(entry)).glance();
            const bool isSpoiler = isCampaign(entry, path) && glance.record.stars < 3;
            return Details{summaryOf(entry, control.within(secondsEach)), standingIn(glance),
                           isSpoiler ? QString() : qs(entry.about.note)};
        },
        [this, row](const Details& details) {
            m_details[row] = details;
            emit dataChanged(index(row), index(row));
            examineNext();
        });
}

QVariant ShelfModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole) return titleAt(index.row());
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole) return {};
    const Result<Entry>& entry = itemAt(index.row()).entry;
    QStringList lines{titleAt(index.row()), entry ? barePictureOf(*entry).facts : errorText(entry.error())};
    if (const Details* details = detailsAt(index.row()))
        lines << details->summary.text << details->summary.work << details->record << details->note;
    lines.removeAll("");
    return role == Qt::ToolTipRole ? plainToolTip(lines.join('\n')) : lines.join(", ");
}

} // namespace gridwright
