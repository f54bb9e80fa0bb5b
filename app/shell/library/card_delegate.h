#pragma once

#include "app/shell/library/shelf_model.h"

#include <QStyledItemDelegate>

namespace gridwright {

/// Draws a gallery's cards, and lays the field for a new title over one.
class CardDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    CardDelegate(const ShelfModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    static QRect menuButtonOn(const QRect& card);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    /// Does nothing: a card whose details arrive must not undo the typing.
    void setEditorData(QWidget*, const QModelIndex&) const override {}
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    void paintCaption(QPainter& painter, QRect line, int row) const;
    /// Whether our answer is the stated one, or else the player's record.
    std::pair<QString, QColor> markOf(int row) const;

    const ShelfModel& m_model;
};

} // namespace gridwright
