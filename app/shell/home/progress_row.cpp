#include "app/shell/home/progress_row.h"

#include "app/common/widgets/parts.h"

#include <QProgressBar>

namespace gridwright {

ProgressRow::ProgressRow(const QString& name, const std::function<void()>& action)
    : m_name(label()), m_bar(new QProgressBar), m_figure(label({}, "muted")) {
    withRole(this, "row");
    setName(name);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(fontMetrics().height() + 17);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setTextVisible(false);
    m_bar->setAttribute(Qt::WA_TransparentForMouseEvents);
    keepRoomFor(m_bar);
    m_bar->hide();
    m_figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_figure->setMinimumWidth(fontMetrics().horizontalAdvance("00 of 00 · ★ 000"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->addWidget(m_name, 5);
    layout->addWidget(m_bar, 3);
    layout->addWidget(m_figure);
    layout->addWidget(label(QString(u'›'), "muted"));
    connect(this, &QPushButton::clicked, this, action);
}

void ProgressRow::setName(const QString& name) {
    m_name->setText(name);
    setAccessibleName(name);
}

void ProgressRow::setProgress(int done, int of, const QString& figure) {
    m_bar->setVisible(of > 0);
    m_bar->setRange(0, std::max(1, of));
    m_bar->setValue(done);
    m_figure->setText(figure);
    setAccessibleDescription(figure);
}

} // namespace gridwright
