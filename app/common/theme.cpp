#include "app/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontInfo>
#include <QPalette>
#include <QStyle>

namespace gridwright {
namespace {

bool isDark(const QPalette& palette) { return palette.color(QPalette::Window).lightness() < 128; }

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.surface, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blend(theme.muted, theme.window, 0.35));
    }
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase})
        palette.setColor(role, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@window", theme.window},
        {"@surface", theme.surface},
        {"@border", theme.border},
        {"@text", theme.text},
        {"@muted", theme.muted},
        {"@accent", theme.accent},
        {"@onAccent", theme.onAccent},
        {"@selection", theme.selection},
        {"@dangerFill", theme.dangerFill},
        {"@danger", theme.danger},
        {"@success", theme.success},
        {"@premise", theme.premise},
        {"@charge", theme.strongCharger},
        {"@supposedFill", blend(theme.surface, theme.supposed, 0.13)},
        {"@supposed", theme.supposed},
        {"@disabled", blend(theme.muted, theme.window, 0.35)},
        {"@edge", blend(theme.border, theme.muted, 0.35)},
    };
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet.replace("@shade", theme.dark ? "dark" : "light");
}

/// Where the desktop names no font of its own, Qt falls back on one that is wide and dated.
QFont interfaceFont() {
    QFont font = QGuiApplication::font();
    if (font.family() == "Sans Serif" || font.family() == "DejaVu Sans") {
        font.setFamilies({"Inter", font.family()});
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    }
    return font;
}

} // namespace

const Theme& Theme::light() {
    static const Theme theme{
        .dark = false,
        .window = 0xf4f6f9,
        .surface = 0xffffff,
        .border = 0xdae0e8,
        .text = 0x1e2936,
        .muted = 0x596779,
        .accent = 0x1f5bdd,
        .onAccent = 0xffffff,
        .selection = 0xdde8ff,
        .premise = 0xb85200,
        .danger = 0xbb1f2d,
        .dangerFill = 0xfde8e8,
        .success = 0x13753f,
        .tile = 0xecf0f5,
        .wall = 0x4b5b71,
        .weakCharger = 0xfee9a6,
        .strongCharger = 0xf99412,
        .chargerInk = 0x451a03,
        .marker = 0x0f766e,
        .best = 0xa226b4,
        .water = 0xdcecfa,
        .wave = 0x7daedb,
        .ship = 0x566a87,
        .given = 0x1b2533,
        .supposed = 0x7c3aed,
        .cold = 0xe6f5f0,
        .hot = 0x36b59c,
    };
    return theme;
}

const Theme& Theme::night() {
    static const Theme theme{
        .dark = true,
        .window = 0x151a22,
        .surface = 0x1d242f,
        .border = 0x333e4e,
        .text = 0xe8edf4,
        .muted = 0xa0aec1,
        .accent = 0x78a9ff,
        .onAccent = 0x0c1626,
        .selection = 0x263a5c,
        .premise = 0xffa94d,
        .danger = 0xff8f8f,
        .dangerFill = 0x46232a,
        .success = 0x62d694,
        .tile = 0x2b3544,
        .wall = 0x8fa4c6,
        .weakCharger = 0xfff0a3,
        .strongCharger = 0xffa726,
        .chargerInk = 0x3b1603,
        .marker = 0x4fd8c4,
        .best = 0xee93fa,
        .water = 0x1a3654,
        .wave = 0x4b7fb0,
        .ship = 0x93a6c2,
        .given = 0xf1f5fb,
        .supposed = 0xc0a2ff,
        .cold = 0x1f383b,
        .hot = 0x0d7565,
    };
    return theme;
}

QPen Theme::penOf(Owner owner, qreal width) const {
    QPen pen(accent, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (owner == Owner::Player) return pen;
    pen.setColor(owner == Owner::Solver ? best : text);
    pen.setDashPattern({owner == Owner::Solver ? 2.4 : 0.3, 2.2});
    return pen;
}

const Theme& Theme::current() { return isDark(QGuiApplication::palette()) ? night() : light(); }

void applyTheme(ThemeChoice choice) {
    // The desktop's palette can only be read before ours replaces it.
    static const bool systemIsDark = [] {
        const bool dark = isDark(QGuiApplication::palette());
        QApplication::setStyle("Fusion");
        QApplication::setFont(interfaceFont());
        return dark;
    }();
    const bool dark = choice == ThemeChoice::Dark || (choice == ThemeChoice::System && systemIsDark);
    const Theme& theme = dark ? Theme::night() : Theme::light();
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

QFont drawingFont(qreal pixels, QFont::Weight weight) {
    QFont font = interfaceFont();
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QColor blend(const QColor& from, const QColor& to, qreal share) {
    const auto mixed = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mixed(from.red(), to.red()), mixed(from.green(), to.green()), mixed(from.blue(), to.blue())};
}

QColor faded(QColor colour, qreal opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace gridwright
