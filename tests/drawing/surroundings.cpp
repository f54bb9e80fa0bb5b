#include "surroundings.h"

#include "canvas.h"
#include "solver/core/random.h"

#include <algorithm>

namespace gridwright::drawing {
namespace {

constexpr int centred = Qt::AlignCenter;
constexpr int flushLeft = Qt::AlignLeft | Qt::AlignVCenter;
constexpr int flushRight = Qt::AlignRight | Qt::AlignVCenter;

/// Surroundings are laid out in lines of their small text, so that they keep in proportion to the board.
struct Scene {
    QPainter& painter;
    const Look& look;
    QRectF whole;
    QRectF content;
    double line;

    QColor shade(double depth) const { return blend(look.palette.page, look.palette.text, depth); }

    QRectF band(double top, double lines) const { return {line, top, whole.width() - 2 * line, lines * line}; }

    void write(const QRectF& box, int flags, const QString& text, double size = 0.75) const {
        painter.setFont(look.fontOfSize(line * size));
        painter.setPen(look.palette.text);
        painter.drawText(box, flags, text);
    }

    void pill(const QRectF& box, double radius, const QColor& colour) const {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(box, radius, radius);
    }

    void buttons(double top, const QStringList& names, double radius) const {
        const double width = std::min(5.5 * line, (whole.width() - line) / static_cast<double>(names.size()));
        double left = whole.center().x() - width * static_cast<double>(names.size()) / 2;
        for (const QString& name : names) {
            const QRectF box(left + line / 4, top, width - line / 2, 1.8 * line);
            pill(box, radius, blend(look.palette.page, look.palette.accent, 0.3));
            write(box, centred, name, 0.68);
            left += width;
        }
    }

    /// The rules over and over, cut off at a whole line.
    void prose(QRectF box) const {
        const QString rules =
            "Find the fleet hidden in the grid. Ships lie across or down and never touch, not even at "
            "a corner. Each number tells how many squares in its line hold part of a ship. ";
        const int spacing = QFontMetrics(look.fontOfSize(line * 0.75)).lineSpacing();
        const int lines = static_cast<int>(box.height()) / spacing;
        box.setHeight(lines * spacing);
        write(box, Qt::TextWordWrap, rules.repeated(12));
    }
};

QString title(Random& random) {
    const QString name = random.pick<QString>({"Battleships", "Bimaru", "Hidden Fleet", "Sea Battle", "Yubotu"});
    return name + random.pick<QString>({" No. ", " #", " "}) + QString::number(random.between(1, 999));
}

void drawBrowser(const Scene& scene, Random& random) {
    const double line = scene.line, width = scene.whole.width();
    scene.pill({0, 0, width, 4 * line}, 0, scene.shade(0.14));
    double left = line * 0.7;
    for (const QRgb light : {0xf25f58u, 0xfbbe3cu, 0x58cb42u}) {
        scene.pill({left, 0.6 * line, 0.7 * line, 0.7 * line}, 0.35 * line, light);
        left += line;
    }
    const QString heading = title(random);
    const QRectF tab(4.5 * line, 0.3 * line, 9 * line, 1.4 * line), address = scene.band(2.1 * line, 1.5);
    scene.pill(tab, 5, scene.shade(0.04));
    scene.write(tab, centred, heading, 0.62);
    scene.pill(address, 0.75 * line, scene.shade(0.02));
    scene.write(address.adjusted(line, 0, 0, 0), flushLeft, "puzzles.example/battleships/daily", 0.68);
    scene.write(scene.band(4.5 * line, 2.2), random.percent(50) ? centred : flushLeft, heading, 1.3);
    if (scene.content.left() > 8 * line) {
        double top = 8 * line;
        for (const char* link : {"6x6 Easy", "8x8 Easy", "10x10 Hard", "15x15 Hard", "Rules"}) {
            scene.write(scene.band(top, 1.5), flushLeft, link);
            top += 1.6 * line;
        }
    }
    scene.buttons(scene.content.bottom() + 1.2 * line, {"Check", "Undo", "Restart", "New"}, 4);
    scene.prose(scene.band(scene.content.bottom() + 4 * line, 2.4));
}

void drawPhone(const Scene& scene, Random& random) {
    const double line = scene.line, width = scene.whole.width(), bottom = scene.whole.bottom();
    scene.pill({0, 0, width, 4.6 * line}, 0, blend(scene.look.palette.page, scene.look.palette.accent, 0.22));
    const QString minutes = QString::number(random.between(10, 59));
    scene.write(scene.band(0, 1.6), flushLeft, "9:" + minutes, 0.7);
    scene.pill({width - 2.3 * line, 0.5 * line, 1.3 * line, 0.6 * line}, 2, scene.shade(0.9));
    for (int bar = 1; bar <= 4; ++bar)
        scene.pill({width - (4.2 - 0.3 * bar) * line, (1.1 - 0.16 * bar) * line, 0.2 * line, 0.16 * bar * line}, 0,
                   scene.shade(0.9));
    scene.write(scene.band(1.8 * line, 2.6), centred, title(random), 1.1);
    scene.write(scene.band(5 * line, 1.5), flushLeft, random.pick<QString>({"Easy", "Medium", "Hard"}));
    scene.write(scene.band(5 * line, 1.5), flushRight, "02:" + QString::number(random.between(10, 59)));
    scene.buttons(bottom - 4.5 * line, {"Undo", "Hint", "Pause"}, 0.9 * line);
    scene.pill({width * 0.33, bottom - line, width * 0.34, 0.25 * line}, 2, scene.shade(0.8));
}

void drawPage(const Scene& scene, Random& random) {
    const double line = scene.line;
    const QRectF& content = scene.content;
    scene.write(scene.band(0.7 * line, 2.6), random.percent(50) ? centred : flushLeft, title(random), 1.5);
    scene.pill(scene.band(3.4 * line, 0.08), 0, scene.shade(0.9));
    scene.prose(scene.band(3.9 * line, 2.6));
    if (content.left() > 8 * line) scene.prose({line, content.top(), content.left() - 2.5 * line, content.height()});
    scene.write(scene.band(content.bottom() + line, 1.5), flushLeft,
                "Solution on page " + QString::number(random.between(20, 96)));
    scene.write(scene.band(scene.whole.bottom() - 2 * line, 1.5), flushRight, QString::number(random.between(2, 19)));
}

QMargins marginsFor(Surroundings surroundings, const QSize& content, int line, Random& random) {
    const auto lines = [&](int least, int most) { return random.between(least * line, most * line); };
    // Braces, unlike parentheses, fix the order of the draws.
    switch (surroundings) {
    case Surroundings::Margin: break;
    case Surroundings::Browser: return {lines(2, 13), lines(7, 9), lines(2, 8), lines(7, 9)};
    case Surroundings::Page: return {lines(2, 14), lines(7, 9), lines(2, 4), lines(5, 7)};
    case Surroundings::Phone: {
        const int side = random.between(line / 3, line);
        const int spare = std::max(0, content.width() * 17 / 10 - content.height() - 13 * line);
        const int above = spare * random.between(15, 50) / 100;
        return {side, 7 * line + above, side, 6 * line + spare - above};
    }
    }
    return {lines(0, 3), lines(0, 3), lines(0, 3), lines(0, 3)};
}

} // namespace

QImage surrounded(const QImage& content, const Look& look, Random& random) {
    const int line = std::clamp(content.width() / 24, 13, 28);
    const QMargins margins = marginsFor(look.surroundings, content.size(), line, random);
    const QSize size = content.size().grownBy(margins);
    const QRectF place = content.rect().translated(margins.left(), margins.top());
    Canvas canvas(size, look.palette.page);
    const Scene scene{canvas.painter(), look, QRectF({}, size), place, static_cast<double>(line)};
    switch (look.surroundings) {
    case Surroundings::Margin: break;
    case Surroundings::Browser: drawBrowser(scene, random); break;
    case Surroundings::Phone: drawPhone(scene, random); break;
    case Surroundings::Page: drawPage(scene, random); break;
    }
    canvas.painter().drawImage(place.topLeft(), content);
    return canvas.finish();
}

} // namespace gridwright::drawing
