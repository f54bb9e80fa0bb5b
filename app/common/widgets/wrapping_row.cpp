#include "app/common/widgets/wrapping_row.h"

#include <QBoxLayout>
#include <QWidget>

namespace gridwright {
namespace {

class WrappingLayout : public QHBoxLayout {
public:
    using QHBoxLayout::QHBoxLayout;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return flow({0, 0, width, 0}, false); }
    int minimumHeightForWidth(int width) const override { return heightForWidth(width); }
    QSize maximumSize() const override { return {QWIDGETSIZE_MAX, QWIDGETSIZE_MAX}; }

    QSize minimumSize() const override {
        QSize least(0, 0);
        for (int index = 0; index < count(); ++index)
            least = least.expandedTo(itemAt(index)->minimumSize());
        return least;
    }

    void setGeometry(const QRect& room) override {
        QHBoxLayout::setGeometry(room);
        if (sizeHint().width() > room.width()) flow(room, true);
    }

private:
    /// Returns the height that the lines take.
    int flow(const QRect& room, bool places) const {
        const int tall = sizeHint().height();
        QPoint next;
        for (int index = 0; index < count(); ++index) {
            QLayoutItem* item = itemAt(index);
            if (item->isEmpty()) continue;
            const int wide = std::min(item->sizeHint().width(), room.width());
            if (next.x() + wide > room.width()) next = {0, next.y() + tall + spacing()};
            if (places) item->setGeometry({room.topLeft() + next, QSize(wide, tall)});
            next.rx() += wide + spacing();
        }
        return next.y() + tall;
    }
};

} // namespace

QWidget* wrappingRow(const std::vector<QWidget*>& widgets) {
    auto* made = new QWidget;
    auto* layout = new WrappingLayout(made);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets)
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch();
    return made;
}

} // namespace gridwright
