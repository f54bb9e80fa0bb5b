#include "app/jump/edit/palette.h"

#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"

namespace gridwright::jump {
namespace {

/// A tool's face is a line through points of a square from 0 to 10. Its key has Alt, as every letter and digit
/// alone is a charger.
GlyphButton* toolButton(const QString& name, int digit, const QPolygonF& points, Qt::PenStyle style = Qt::SolidLine,
                        bool isFilled = false) {
    auto* made = new GlyphButton(name, [=](QPainter& painter, const QRectF& rect, const Theme& theme) {
        const QPolygonF face = QTransform::fromTranslate(rect.left() + 4, rect.top() + 4)
                                   .scale((rect.width() - 8) / 10, (rect.height() - 8) / 10)
                                   .map(points);
        if (isFilled) painter.fillRect(face.boundingRect(), theme.muted);
        painter.setPen(QPen(theme.text, 1.6, style, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(face);
    });
    made->setShortcut(QKeySequence(QString("Alt+%1").arg(digit)));
    made->setToolTip(name + " (" + made->shortcut().toString(QKeySequence::NativeText) + ')');
    return made;
}

} // namespace

Palette::Palette() : m_inks(new Inks) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    connect(m_inks, &Inks::chosen, this, [this] {
        if (tool() == Canvas::Tool::Select) m_tools->buttonAt(static_cast<int>(Canvas::Tool::Pencil))->click();
    });
    layout->addWidget(m_inks);
    layout->addWidget(makeTools());
    layout->addWidget(paragraph(tr("Drag to paint, right-click to erase, or type # . * $"), "muted"));
}

QWidget* Palette::makeTools() {
    const QPolygonF box({{0.5, 1.5}, {9.5, 1.5}, {9.5, 8.5}, {0.5, 8.5}, {0.5, 1.5}});
    m_tools = new Chooser(
        {toolButton(tr("Pencil"), 1, {{{1, 9}, {1.5, 6.5}, {7.5, 0.5}, {9.5, 2.5}, {3.5, 8.5}, {1, 9}}}),
         toolButton(tr("Line"), 2, QList<QPointF>{{1, 9}, {9, 1}}), toolButton(tr("Outline"), 3, box),
         toolButton(tr("Rectangle"), 4, box, Qt::SolidLine, true),
         toolButton(tr("Fill"), 5,
                    {{{3, 0}, {8, 5}, {4, 9}, {0, 5}, {4, 1}, {8, 5}, {0, 5}, {8, 5}, {9.5, 7}, {9.5, 9.5}}}),
         toolButton(tr("Select, to move or copy"), 6, box, Qt::DotLine)},
        [this](int) { emit toolChosen(); });
    const auto action = [this](const QString& name, int digit, const QPolygonF& points, Rearrangement how) {
        GlyphButton* made = toolButton(name, digit, points);
        connect(made, &QPushButton::clicked, this, [this, how] { emit rearrangementAsked(how); });
        return made;
    };
    const QPolygonF bothWays({{2.5, 2.5}, {0, 5}, {2.5, 7.5}, {0, 5}, {10, 5}, {7.5, 2.5}, {10, 5}, {7.5, 7.5}});
    QWidget* actions = row({action(tr("Mirror the selection, or the level"), 7, bothWays, Rearrangement::Mirror),
                            action(tr("Flip the selection, or the level"), 8,
                                   QTransform(0, 1, 1, 0, 0, 0).map(bothWays), Rearrangement::Flip),
                            action(tr("Turn the selection, or the level"), 9,
                                   {{{1, 9.5}, {1, 5.5}, {1.8, 3.8}, {3.5, 3}, {9.5, 3}, {7, 0.5}, {9.5, 3}, {7, 5.5}}},
                                   Rearrangement::Turn)});
    actions->layout()->setSpacing(1);
    m_tools->layout()->setSpacing(1);
    QWidget* tools = wrappingRow({m_tools, nullptr, actions});
    tools->layout()->setSpacing(3);
    return tools;
}

Canvas::Tool Palette::tool() const { return static_cast<Canvas::Tool>(m_tools->current()); }

void Palette::takeUp(Canvas::Tool tool) { m_tools->setCurrent(static_cast<int>(tool)); }

} // namespace gridwright::jump
