#include "app/shell/library/shelf_model.h"

#include "app/common/store/progress.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "solver/core/cells.h"

namespace gridwright {

void ShelfModel::setShelf(SharedShelf shelf) {
    beginResetModel();
    forgetDetails();
    m_shelf = std::move(shelf);
    endResetModel();
}

void ShelfModel::forgetDetails() {
    m_job.cancel();
    m_details.clear();
    m_wanted.clear();
}

QString ShelfModel::titleAt(int row) const {
    const Result<Entry>& entry = m_shelf->items[row].entry;
    const QString number = QString::number(row + 1);
    const QString title = entry ? titleOf(*entry).simplified() : tr("Cannot be read");
    return title.endsWith(' ' + number) ? title : number + ". " + title;
}

const ShelfModel::Details* ShelfModel::detailsAt(int row) const {
    if (const auto known = m_details.find(row); known != m_details.end()) return &known->second;
    if (!m_shelf->items[row].entry || contains(m_wanted, row)) return nullptr;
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
        [entry = *m_shelf->items[row].entry](const Control& control) {
            return Details{summaryOf(entry, control.within(secondsEach)),
                           Progress(identityOf(entry)).glance().record.text()};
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
    const Result<Entry>& entry = m_shelf->items[index.row()].entry;
    QStringList lines{titleAt(index.row()), entry ? barePictureOf(*entry).facts : errorText(entry.error())};
    if (const Details* details = detailsAt(index.row()))
        lines << details->summary.text << details->record << qs(entry->about.note);
    lines.removeAll("");
    return role == Qt::ToolTipRole ? plainToolTip(lines.join('\n')) : lines.join(", ");
}

} // namespace gridwright
