#include "app/common/widgets/screen_fit.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMessageBox>
#include <QScreen>
#include <QScrollBar>
#include <QVBoxLayout>

namespace gridwright {
namespace {

QRect placeOnScreen(const QWidget& window) {
    constexpr QMargins usualFrame(4, 38, 4, 6);
    return window.screen()->availableGeometry().marginsRemoved(usualFrame);
}

void letScroll(QDialog& dialog) {
    QWidget* const focused = dialog.focusWidget();
    auto* content = new QWidget;
    content->setLayout(dialog.layout());
    auto* area = new OverflowArea(content, [content] { return content->minimumSizeHint(); });
    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins({});
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(area);
    area->show();
    if (focused) focused->setFocus();
}

class DialogFitter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Show || event->spontaneous()) return false;
        auto* dialog = qobject_cast<QDialog*>(watched);
        // A message box sizes itself by the screen.
        if (!dialog || !dialog->isWindow() || !dialog->layout() || qobject_cast<QMessageBox*>(dialog)) return false;
        const QSize room = roomOnScreen(*dialog);
        if (dialog->minimumSizeHint().expandedTo(room) != room) letScroll(*dialog);
        fitToScreen(*dialog);
        return false;
    }
};

} // namespace

QSize roomOnScreen(const QWidget& window) { return placeOnScreen(window).size(); }

void fitToScreen(QWidget& window) {
    const QRect place = placeOnScreen(window);
    window.setMinimumSize(window.minimumSize().boundedTo(place.size()));
    if (window.isMaximized() || window.isFullScreen()) return;
    const QSize size = window.size().boundedTo(place.size());
    if (size != window.size()) window.resize(size);
    // One that has no place of its own yet is placed by the desktop.
    if (!window.testAttribute(Qt::WA_Moved) || place.contains(window.geometry())) return;
    const QPoint corner(std::clamp(window.geometry().left(), place.left(), place.right() + 1 - size.width()),
                        std::clamp(window.geometry().top(), place.top(), place.bottom() + 1 - size.height()));
    window.setGeometry({corner, size});
}

void fitDialogsToScreen() { qApp->installEventFilter(new DialogFitter(qApp)); }

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

OverflowArea::OverflowArea(QWidget* content, std::function<QSize()> least) : m_least(std::move(least)) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidget(content);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (widget() && widget()->isAncestorOf(focused)) ensureWidgetVisible(focused, 0, 0);
    });
}

OverflowArea::~OverflowArea() { qApp->disconnect(this); }

void OverflowArea::refit() {
    const QSize least = m_least();
    const int bar = verticalScrollBar()->sizeHint().width();
    // One scroll bar may take the room that would have spared the other.
    QSize room = size();
    if (least.height() > room.height()) room.rwidth() -= bar;
    if (least.width() > room.width()) room.rheight() -= bar;
    if (least.height() > room.height()) room.setWidth(width() - bar);
    widget()->resize(room.expandedTo(least));
}

bool OverflowArea::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::LayoutRequest || type == QEvent::Show) refit();
    return QScrollArea::event(event);
}

void OverflowArea::keyPressEvent(QKeyEvent* event) { event->ignore(); }

} // namespace gridwright
