#include "app/battleships/solve/case_tree_view.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

#include <QScrollBar>

namespace gridwright::battleships {
namespace {

constexpr int captionHeight = 44;
constexpr int branchHeight = 22;
constexpr int margin = 16;

/// A case shows where it ends, with what it supposed outlined; a step shows what it decides.
void paintNode(QPainter& painter, const QRectF& rect, const Theme& theme, const Timeline& timeline,
               const CaseNode& node, const QString& caption) {
    Scene scene = timeline.sceneAt(node.last);
    const Case* branch = node.depth > 0 ? timeline[node.first].branch : nullptr;
    scene.highlights.targets = branch ? ownCellsOf(*branch) : ownCellsOf(*timeline[node.last].step);
    const QRectF picture = rect.adjusted(0, 0, 0, -captionHeight);
    paintBoard(painter, BoardLayout::fit(picture, {scene.puzzle.width(), scene.puzzle.height()}), theme, scene);
    painter.setFont(drawingFont(11, branch ? QFont::Normal : QFont::DemiBold));
    painter.setPen(theme.text);
    painter.drawText(QRectF(picture.bottomLeft(), rect.bottomRight()).adjusted(-2, 2, 2, 2),
                     Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap, caption);
}

QString captionOf(const Timeline& timeline, const CaseNode& node) {
    if (node.depth == 0) return timeline.heading(node.last);
    const Timeline::Beat& beat = timeline[node.first];
    return Wording(timeline.puzzle(), *beat.step).caseClaim(*beat.branch);
}

} // namespace

CaseTreeView::CaseTreeView() {
    setAccessibleName(tr("Case tree"));
    setWidget(withRole(new QWidget, "page"));
    widget()->installEventFilter(this);
    hide();
}

void CaseTreeView::clear() {
    // One of them may be in the middle of its click.
    for (QPushButton* node : std::exchange(m_buttons, {})) {
        node->hide();
        node->deleteLater();
    }
    m_nodes.clear();
}

void CaseTreeView::showTree(const Timeline& timeline, int beat) {
    clear();
    m_nodes = caseTreeOf(timeline);
    QPushButton* current = nullptr;

    for (const CaseNode& node : m_nodes) {
        const QString caption = captionOf(timeline, node);
        QPushButton* made = m_buttons.emplace_back(new GlyphButton(
            caption, [&timeline, node, caption](QPainter& painter, const QRectF& rect, const Theme& theme) {
                paintNode(painter, rect, theme, timeline, node, caption);
            }));
        made->setParent(widget());
        if (const Case* branch = timeline[node.first].branch; node.depth > 0 && branch->refuted)
            made->setToolTip(plainToolTip(tr("Otherwise %1").arg(downfallOf(timeline.puzzle(), *branch))));
        made->setCheckable(true);
        made->show();
        connect(made, &QPushButton::clicked, this, [this, first = node.first] { emit picked(first); });
        if (beat >= node.first && beat <= node.last) current = made;
    }
    show();
    arrange();
    if (m_buttons.empty()) return;
    if (current) current->setChecked(true);
    setFocusProxy(current ? current : m_buttons.front());
    // As much of its tree as fits, from the root down.
    auto root = std::ranges::find(m_buttons, focusProxy()) - m_buttons.begin();
    while (m_nodes[root].parent >= 0)
        root = m_nodes[root].parent;
    verticalScrollBar()->setValue(m_buttons[root]->y() - margin);
    ensureWidgetVisible(focusProxy(), margin, margin);
}

void CaseTreeView::arrange() {
    int widest = 1;
    for (const CaseNode& node : m_nodes)
        widest = std::max(widest, node.leaves);
    const int room = viewport()->width() - 2 * margin;
    const int pitch = std::clamp(room / widest, 92, 160);
    const QSize size(pitch - 6, pitch - 6 + captionHeight);
    // The trees stand side by side, and wrap like words.
    QPoint corner(margin, margin);
    int treeWidth = 0;
    QRect all;
    for (int i = 0; i < sizeOf(m_nodes); ++i) {
        const CaseNode& node = m_nodes[i];
        if (node.depth == 0) {
            corner.rx() += treeWidth;
            treeWidth = node.leaves * pitch + margin + 4;
            if (i > 0 && corner.x() + treeWidth > room + 2 * margin) corner = {margin, all.bottom() + 2 * margin};
        }
        m_buttons[i]->setFixedSize(size);
        m_buttons[i]->move(corner + QPoint(node.leavesBefore * pitch + (node.leaves - 1) * pitch / 2,
                                           node.depth * (size.height() + branchHeight)));
        all |= m_buttons[i]->geometry();
    }
    const QPoint toCentre(std::max(0, (room - all.width()) / 2), 0);
    for (QPushButton* node : m_buttons)
        node->move(node->pos() + toCentre);
    widget()->resize(QSize(all.right() + margin, all.bottom() + margin).expandedTo(viewport()->size()));
}

void CaseTreeView::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    arrange();
}

bool CaseTreeView::eventFilter(QObject* watched, QEvent* event) {
    if (watched != widget() || event->type() != QEvent::Paint) return QScrollArea::eventFilter(watched, event);
    QPainter painter(widget());
    painter.setRenderHint(QPainter::Antialiasing);
    // A panel behind each tree keeps it apart from those in the next row.
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::current().window);
    QRect tree;
    for (int i = 0; i < sizeOf(m_nodes); ++i) {
        tree |= m_buttons[i]->geometry();
        if (i + 1 == sizeOf(m_nodes) || m_nodes[i + 1].depth == 0)
            painter.drawRoundedRect(std::exchange(tree, {}).adjusted(-8, -8, 8, 8), 10, 10);
    }
    painter.setPen(QPen(Theme::current().supposed, 1.5, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    for (int i = 0; i < sizeOf(m_nodes); ++i) {
        if (m_nodes[i].parent < 0) continue;
        const QRectF above = m_buttons[m_nodes[i].parent]->geometry();
        const QRectF below = m_buttons[i]->geometry();
        const qreal bend = (above.bottom() + below.top()) / 2;
        painter.drawPolyline(QPolygonF({{above.center().x(), above.bottom()},
                                        {above.center().x(), bend},
                                        {below.center().x(), bend},
                                        {below.center().x(), below.top()}}));
    }
    return true;
}

} // namespace gridwright::battleships
