#include "app/common/widgets/busy_bar.h"

#include "app/common/widgets/parts.h"

#include <QEvent>
#include <QProgressBar>

namespace gridwright {
namespace {
constexpr int progressSteps = 1000;
}

BusyBar::BusyBar(QWidget* parent)
    : QFrame(parent), m_activity(label()), m_progress(new QProgressBar),
      m_cancel(button(tr("Cancel"), [this] { cancel(); })) {
    withRole(this, "card");
    m_progress->setRange(0, progressSteps);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(130);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 4, 4);
    layout->setSpacing(10);
    layout->addWidget(m_activity);
    layout->addWidget(m_progress);
    layout->addWidget(m_cancel);
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_delay, &QTimer::timeout, this, &BusyBar::present);
    parent->installEventFilter(this);
    hide();
}

void BusyBar::cancel() {
    for (const Watched& watched : std::vector(m_jobs))
        if (watched.job && watched.isCancellable) watched.job->abandon();
}

void BusyBar::watch(Job& job, const QString& activity, bool isCancellable) {
    std::erase_if(m_jobs, [](const Watched& watched) { return !watched.job; });
    m_jobs.push_back({&job, activity, isCancellable});
    const auto refresh = [this] {
        if (!running()) {
            m_delay.stop();
            m_progress->setValue(0);
            hide();
        } else if (isVisible()) {
            present();
        } else if (!m_delay.isActive()) {
            m_delay.start();
        }
    };
    connect(&job, &Job::runningChanged, this, refresh);
    connect(&job, &Job::progressed, this, [this, &job](double share) {
        if (running() && running()->job == &job) m_progress->setValue(qRound(share * progressSteps));
    });
    refresh();
}

const BusyBar::Watched* BusyBar::running() const {
    for (auto watched = m_jobs.rbegin(); watched != m_jobs.rend(); ++watched)
        if (watched->job && watched->job->isRunning()) return &*watched;
    return nullptr;
}

void BusyBar::present() {
    if (!running()) return;
    m_activity->setText(running()->activity);
    m_cancel->setEnabled(running()->isCancellable);
    adjustSize();
    move((parentWidget()->width() - width()) / 2, 4);
    show();
    raise();
}

bool BusyBar::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden()) present();
    return false;
}

} // namespace gridwright
