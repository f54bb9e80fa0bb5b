#include "app/common/mode_view.h"

#include "app/common/board/board_view.h"
#include "app/common/playback.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/busy_bar.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/transport_bar.h"

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>

namespace gridwright {
namespace {

/// It has its usual width wherever there is room, and else narrows as far as its content lets it.
class PanelScroller : public QScrollArea {
public:
    PanelScroller() { setMaximumWidth(std::max(356, 47 * fontMetrics().averageCharWidth())); }

protected:
    bool event(QEvent* event) override {
        constexpr int narrowest = 280;
        if (widget() && (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)) {
            const int trim = verticalScrollBar()->sizeHint().width() + 2 * frameWidth();
            setMinimumWidth(std::clamp(widget()->minimumSizeHint().width() + trim, narrowest, maximumWidth()));
        }
        return QScrollArea::event(event);
    }
};

} // namespace

ModeView::ModeView()
    : m_board(new BoardView), m_banner(new Banner(this)), m_busy(new BusyBar(this)), m_stage(new QVBoxLayout),
      m_boards(new QHBoxLayout), m_side(new QVBoxLayout), m_panel(new QVBoxLayout),
      m_scroller(withRole(new PanelScroller, "panel")) {
    m_board->setMinimumSize(120, 120);
    m_boards->addWidget(m_board, 1);
    m_stage->addLayout(m_boards, 1);

    auto* content = new QWidget;
    content->setLayout(m_panel);
    m_panel->setContentsMargins(14, 12, 14, 10);
    m_panel->setSpacing(8);
    m_scroller->setWidget(content);
    m_scroller->setWidgetResizable(true);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setFocusPolicy(Qt::NoFocus);

    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addLayout(m_stage, 4);
    // All spare height is the panel's, even if what stands below it could grow.
    m_side->addWidget(m_scroller, 1);
    whole->addLayout(m_side, 3);
    setFocusProxy(m_board);
}

void ModeView::addAboveBoard(QWidget* widget) { m_stage->insertWidget(m_stage->indexOf(m_boards), widget); }

void ModeView::addBesideBoard(QWidget* widget) { m_boards->addWidget(widget, 1); }

void ModeView::addBelowBoard(QWidget* widget) { m_stage->addWidget(widget); }

void ModeView::addBelowPanel(QWidget* widget) {
    withRole(widget, "panelFoot")->setAttribute(Qt::WA_StyledBackground);
    widget->layout()->setContentsMargins(14, 8, 14, 10);
    widget->setMaximumWidth(m_scroller->maximumWidth());
    m_side->addWidget(widget);
}

void ModeView::scrollPanelByPageKeys() {
    QScrollBar* bar = m_scroller->verticalScrollBar();
    for (const auto& [key, action] : {std::pair(Qt::Key_PageUp, QScrollBar::SliderPageStepSub),
                                      std::pair(Qt::Key_PageDown, QScrollBar::SliderPageStepAdd)})
        connect(new QShortcut(key, this), &QShortcut::activated, bar, [bar, action] { bar->triggerAction(action); });
}

void ModeView::addTransport(TransportBar* transport) {
    m_transport = transport;
    addBelowBoard(transport);
}

void ModeView::watch(Job& job, const QString& activity, const std::function<void()>& retry) {
    m_busy->watch(job, activity);
    connect(&job, &Job::failed, this,
            [this](const QString& cause) { m_banner->warn(tr("The solver failed: %1").arg(cause)); });
    if (retry)
        connect(&job, &Job::abandoned, this,
                [this, retry] { m_banner->inform(tr("Stopped before it was finished."), tr("Start again"), retry); });
}

void ModeView::adopt(Job& job, const QString& activity, const std::function<void()>& retry) {
    job.runOnlyInSightOf(this);
    watch(job, activity, retry);
}

void ModeView::keyPressEvent(QKeyEvent* event) {
    if (pressFocusedButton(*event)) return;
    if (!m_transport || !m_transport->isVisible() || !m_transport->takeKey(*event)) QWidget::keyPressEvent(event);
}

void ModeView::hideEvent(QHideEvent*) {
    if (m_transport) m_transport->playback().pause();
}

} // namespace gridwright
