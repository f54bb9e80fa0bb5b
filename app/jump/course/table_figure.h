#pragma once

#include "app/common/theme.h"
#include "app/jump/course/insight.h"

class QPainter;

namespace gridwright::jump {

/// The table of best energies, with a column for each open cell and a row for each second. Where there is no room for
/// all, it shows those round one entry.
class TableFigure {
public:
    struct Entry {
        std::int64_t second = 0;
        Cell cell;
    };

    TableFigure(const Insight& insight, const Entry& chosen, const QRectF& room);

    /// The rows after the chosen entry's are left empty, and `filled` of its own row is.
    void paint(QPainter& painter, const Theme& theme, double filled = 1) const;
    /// An arrow to the chosen entry from one of the second before.
    void paintSource(QPainter& painter, const Theme& theme, Cell from, bool isBest) const;
    std::optional<Entry> entryAt(QPointF point) const;

private:
    std::optional<QRectF> rectOf(const Entry& entry) const;
    QRectF rectAt(int line, int column) const;
    void paintHeadings(QPainter& painter, const Theme& theme) const;
    void paintRow(QPainter& painter, const Theme& theme, int line, double filled) const;

    const Insight& m_insight;
    Entry m_chosen;
    std::vector<Cell> m_columns;
    int m_openCells = 0;
    /// A second, or less than 0 for as many rows that are left out.
    std::vector<std::int64_t> m_lines;
    QRectF m_room;
    QPointF m_origin;
    QSizeF m_size;
};

} // namespace gridwright::jump
