#include "app/common/board/announce.h"

#include "app/common/board/accessible_board.h"

#include <QAccessibleWidget>
#include <QTimer>
#include <QWidget>

namespace gridwright {
namespace {

constexpr const char* heraldName = "herald";

/// Never drawn. Qt passes no alert on to AT-SPI, but Orca reads out a notification that says it has been shown.
class Herald : public QWidget {
public:
    explicit Herald(QWidget* source) : QWidget(source) {
        QAccessible::installFactory([](const QString&, QObject* object) -> QAccessibleInterface* {
            auto* herald = dynamic_cast<Herald*>(object);
            return herald ? new QAccessibleWidget(herald, QAccessible::Notification) : nullptr;
        });
        setObjectName(heraldName);
        hide();
        m_delay.setSingleShot(true);
        m_delay.callOnTimeout([this] {
            QAccessibleEvent shown(this, QAccessible::ObjectShow);
            if (parentWidget()->isVisible() && !accessibleName().isEmpty()) tellScreenReader(&shown);
        });
    }

    void say(const QString& text) {
        setAccessibleName(text);
        m_delay.start();
    }

private:
    QTimer m_delay;
};

} // namespace

void announce(QWidget* source, const QString& text) {
    auto* herald = static_cast<Herald*>(source->findChild<QWidget*>(heraldName, Qt::FindDirectChildrenOnly));
    (herald ? herald : new Herald(source))->say(text);
}

} // namespace gridwright
