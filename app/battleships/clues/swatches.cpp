#include "app/battleships/clues/swatches.h"

#include "app/battleships/painter.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "app/common/widgets/choosers.h"

#include <QKeyEvent>

namespace gridwright::battleships {
namespace {

struct Swatches {
    Q_DECLARE_TR_FUNCTIONS(battleships::Swatches)
};

/// For each swatch, the letter that tips name, and then the native format's characters.
constexpr std::array<const char*, swatches.size()> keys{"W~", "SO", "L<", "R>", "T^", "BV", "M#", "X?", "."};

} // namespace

int swatchOf(Given given) { return static_cast<int>(std::ranges::find(swatches, given) - swatches.begin()); }

QPushButton* swatchButton(Given given) {
    const QString name = given == Given::None   ? Swatches::tr("Eraser")
                         : given == Given::Ship ? Swatches::tr("Ship of unknown shape")
                                                : capitalised(Names::of(given));
    const auto draw = [given](QPainter& painter, const QRectF& face, const Theme& theme) {
        const QRectF rect(face.left(), face.center().y() - face.width() / 2, face.width(), face.width());
        for (const qreal lift : given == Given::Water ? std::vector{-0.1, 0.1} : std::vector{0.0})
            paintPiece(painter, rect.translated(0, lift * rect.width()), given, theme.given);
        painter.setPen(QPen(theme.muted, 1.2, Qt::DotLine));
        if (given == Given::None) painter.drawRect(rect.adjusted(4, 4, -4, -4));
    };
    auto* made = new GlyphButton(Swatches::tr("%1 (%2)").arg(name, QChar(keys[swatchOf(given)][0])), draw, 32);
    // All nine have to fit a narrow panel.
    made->setMinimumWidth(22);
    made->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return made;
}

std::optional<Given> givenTypedBy(const QKeyEvent& event) {
    if (isErasing(event)) return Given::None;
    if (event.text().size() != 1) return std::nullopt;
    for (const Given given : swatches)
        if (QString(keys[swatchOf(given)]).contains(event.text().toUpper())) return given;
    return std::nullopt;
}

bool isErasing(const QKeyEvent& event) { return event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace; }

} // namespace gridwright::battleships
