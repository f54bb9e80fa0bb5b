#include "app/common/widgets/busy_bar.h"

#include "app/common/widgets/parts.h"
#include "app/common/widgets/status_line.h"

#include <QEvent>
#include <QProgressBar>

namespace gridwright {
namespace {
constexpr int progressSteps = 1000;
}

class BusyBar::Pill : public QFrame {
public:
    explicit Pill(BusyBar& bar) : cancel(button(BusyBar::tr("Cancel"), [&bar] { bar.cancel(); }, {}, "slim")) {
        progress->setRange(0, progressSteps);
        progress->setTextVisible(false);
        progress->setFixedWidth(90);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(10);
        // First, so that the length of the activity's name cannot move it.
        layout->addWidget(cancel);
        layout->addWidget(progress);
        layout->addWidget(activity);
        setFocusProxy(cancel);
    }

    QLabel* const activity = label();
    QProgressBar* const progress = new QProgressBar;
    QPushButton* const cancel;
};

BusyBar::BusyBar(QWidget* parent) : QWidget(parent) {
    setFixedSize(0, 0);
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_delay, &QTimer::timeout, this, &QWidget::show);
    parent->installEventFilter(this);
    hide();
}

BusyBar::~BusyBar() {
    withdraw();
    delete m_pill;
}

void BusyBar::cancel() {
    for (const Watched& watched : std::vector(m_jobs))
        if (watched.job && watched.isCancellable) watched.job->abandon();
}

void BusyBar::watch(Job& job, const QString& activity, bool isCancellable) {
    std::erase_if(m_jobs, [](const Watched& watched) { return !watched.job; });
    m_jobs.push_back({&job, activity, isCancellable});
    connect(&job, &Job::runningChanged, this, &BusyBar::refresh);
    connect(&job, &Job::progressed, this, [this, &job](double share) {
        if (!running() || running()->job != &job) return;
        m_progress = qRound(share * progressSteps);
        if (m_pill) m_pill->progress->setValue(m_progress);
    });
    refresh();
}

void BusyBar::refresh() {
    if (!running()) {
        m_delay.stop();
        m_progress = 0;
        hide();
    } else if (isVisible()) {
        present();
    } else if (isHidden() && !m_delay.isActive()) {
        m_delay.start();
    }
}

const BusyBar::Watched* BusyBar::running() const {
    for (auto watched = m_jobs.rbegin(); watched != m_jobs.rend(); ++watched)
        if (watched->job && watched->job->isRunning()) return &*watched;
    return nullptr;
}

void BusyBar::present() {
    if (!running()) return;
    if (!m_pill) m_pill = new Pill(*this);
    m_pill->activity->setText(running()->activity);
    m_pill->progress->setValue(m_progress);
    m_pill->cancel->setEnabled(running()->isCancellable);
    m_line = StatusLine::of(*this);
    if (m_line) return m_line->postWork(*m_pill);
    if (!m_pill->parentWidget()) {
        withRole(m_pill.data(), "card")->setParent(parentWidget());
        m_pill->layout()->setContentsMargins(12, 6, 6, 6);
    }
    m_pill->adjustSize();
    m_pill->move((parentWidget()->width() - m_pill->width()) / 2, parentWidget()->height() - m_pill->height() - 4);
    m_pill->show();
    m_pill->raise();
}

void BusyBar::withdraw() {
    if (m_pill && m_line) return m_line->withdrawWork(*m_pill);
    if (m_pill) m_pill->hide();
}

bool BusyBar::event(QEvent* event) {
    if (event->type() == QEvent::Show && !event->spontaneous()) present();
    if (event->type() == QEvent::Hide && !event->spontaneous()) withdraw();
    return QWidget::event(event);
}

bool BusyBar::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize && isVisible()) present();
    return false;
}

} // namespace gridwright
