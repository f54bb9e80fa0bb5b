#include "app/shell/library/second_click.h"

#include <QApplication>
#include <QWidget>

namespace gridwright {
namespace {

class SecondClickFilter : public QObject {
public:
    explicit SecondClickFilter(QWidget& clicked) : QObject(&clicked) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool isSecond = event->type() == QEvent::MouseButtonDblClick;
        if (!watched->isWidgetType() || (!isSecond && event->type() != QEvent::MouseButtonPress)) return false;
        qApp->removeEventFilter(this);
        deleteLater();
        return isSecond && watched != parent();
    }
};

} // namespace

void dropSecondClickAfter(QWidget& clicked) { new SecondClickFilter(clicked); }

} // namespace gridwright
