#pragma once

#include <QPainter>
#include <QStringList>

/// Pages are laid out in tenths of a millimetre, and in black and greys, which every printer keeps apart.
namespace gridwright::print {

inline constexpr qreal mm = 10;

inline constexpr QColor black{0, 0, 0};
inline constexpr QColor white{255, 255, 255};
/// For words of less weight, and for what a pencil has to show up on.
inline constexpr QColor darkGrey{84, 84, 84};
inline constexpr QColor midGrey{150, 150, 150};
inline constexpr QColor lightGrey{205, 205, 205};

/// A style of type. It holds no font, so that what is laid out on one thread can be drawn on another.
struct Type {
    qreal size = 3.2 * mm;
    QFont::Weight weight = QFont::Normal;
    QColor colour = black;
    /// Capitals, spaced out.
    bool isOverline = false;

    QFont font() const;
    qreal lineHeight() const { return size * (size > 7 * mm ? 1.15 : 1.42); }
    qreal widthOf(const QString& text) const;
    /// One line, centred on the height of a box, and cut short if it is wider.
    void write(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment side = Qt::AlignLeft) const;
    /// A few characters, centred on a point.
    void writeAt(QPainter& painter, QPointF centre, const QString& text) const;
};

inline constexpr Type bodyType{};
inline constexpr Type smallType{2.8 * mm};
inline constexpr Type asideType{2.8 * mm, QFont::Normal, darkGrey};
inline constexpr Type headingType{4.2 * mm, QFont::Bold};

/// Plain text broken into lines. It is never taken for markup.
class Paragraph {
public:
    Paragraph() = default;
    Paragraph(const QString& text, const Type& type, qreal width);

    /// Keeps the lines that fit, and ends the last with an ellipsis. Returns whether any were dropped.
    bool cutTo(qreal height);
    qreal height() const { return static_cast<qreal>(m_lines.size()) * m_type.lineHeight(); }
    void paint(QPainter& painter, QPointF corner) const;

private:
    QStringList m_lines;
    Type m_type;
    qreal m_width = 0;
};

} // namespace gridwright::print
