#include "app/jump/edit/inks.h"

#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"
#include "app/jump/paint/terrain_painter.h"
#include "gridwright/unstable/jump_rules.h"

#include <QKeyEvent>
#include <QSpinBox>

namespace gridwright::jump {
namespace {

void paintPointer(QPainter& painter, const QRectF& rect, const Theme& theme) {
    const QPolygonF arrow({{3, 1}, {3, 8}, {4.7, 6.5}, {5.8, 9}, {6.9, 8.5}, {5.8, 6.1}, {8, 6}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.text);
    painter.drawPolygon(
        QTransform::fromTranslate(rect.left(), rect.top()).scale(rect.width() / 10, rect.height() / 10).map(arrow));
}

} // namespace

Inks::Inks(bool offersPointer)
    : m_inks(offersPointer ? "?#.1*$" : "#.1*$"), m_power(spinBox(tr("Charger power"), 1, maxPower)) {
    m_power->setValue(5);
    QStringList names{tr("Wall (#)"), tr("Empty (.)"), tr("Charger (1–9, a–z, A–Z)"), tr("Start (*)"), tr("Flag ($)")};
    if (offersPointer) names.prepend(tr("Pick a cell"));
    std::vector<QPushButton*> swatches;
    for (const char character : m_inks)
        swatches.push_back(new GlyphButton(
            names[static_cast<int>(swatches.size())],
            [this, character](QPainter& painter, const QRectF& rect, const Theme& theme) {
                if (character == pointer) return paintPointer(painter, rect, theme);
                paintSwatch(painter, rect, theme,
                            character == '1' ? characterOf(static_cast<Tile>(m_power->value())) : character);
            }));
    m_chooser = new Chooser(swatches, [this](int) { emit chosen(); });
    connect(m_power, &QSpinBox::valueChanged, this, [this] {
        m_chooser->setCurrent(static_cast<int>(m_inks.find('1')));
        m_chooser->update();
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(wrappingRow({m_chooser, nullptr, row({label(tr("Power")), m_power})}));
}

char Inks::current() const {
    const char chosen = m_inks[m_chooser->current()];
    return chosen == '1' ? characterOf(static_cast<Tile>(m_power->value())) : chosen;
}

void Inks::setCurrent(char character) {
    const std::optional<Tile> tile = tileOf(character);
    if (tile > 0) m_power->setValue(*tile);
    m_chooser->setCurrent(static_cast<int>(m_inks.find(tile > 0 ? '1' : character)));
}

std::optional<char> inkOf(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) return '.';
    const char character = event.text().size() == 1 ? event.text()[0].toLatin1() : '\0';
    return tileOf(character) || character == '*' || character == '$' ? std::optional(character) : std::nullopt;
}

} // namespace gridwright::jump
