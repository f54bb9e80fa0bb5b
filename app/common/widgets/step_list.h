#pragma once

#include <QTreeWidget>

namespace gridwright {

/// A list or tree of steps that follows the board. Rows are numbered in the order they are added.
class StepList : public QTreeWidget {
    Q_OBJECT

public:
    /// `Supposing` draws a rule down the side of the rows inside it.
    enum class Tone : std::uint8_t { Plain, Alert, Quiet, Supposing };

    explicit StepList(const QString& name);

    void clearRows();
    /// Drops the rows after the first few of a list that is not a tree.
    void keepRows(int count);
    /// Makes it just as tall as its rows, or as the first few of them.
    void fitRows(int most);
    /// `parent` is an earlier row, or -1.
    void addRow(const QString& text, const QString& detail, int parent = -1, Tone tone = Tone::Plain);
    int rowCount() const { return static_cast<int>(m_rows.size()); }
    /// Highlights a row, or none for -1, unfolding the way to it.
    void showRow(int row);
    /// Whether the rows after the highlighted one are greyed as still to come.
    void setDimsFuture(bool dims) { m_dimsFuture = dims; }
    void setText(int row, const QString& text) { m_rows[row]->setText(0, text); }
    /// Flags a row at its edge.
    void setMarked(int row, bool isMarked);
    bool isOpen(int row) const { return m_rows[row]->isExpanded(); }
    /// Unfolds the way to a row, and the row itself if `opens`; and folds again whatever else was unfolded like this.
    void followTo(int row, bool opens);

    QSize sizeHint() const override { return {200, 110}; }

signals:
    void picked(int row);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<QTreeWidgetItem*> m_rows;
    /// The rows that `followTo` has unfolded and the user has not touched since.
    std::vector<QTreeWidgetItem*> m_followed;
    int m_shown = -1;
    bool m_dimsFuture = true;
    bool m_following = false;
};

} // namespace gridwright
