#pragma once

#include "app/common/export/booklet/printable.h"

namespace gridwright::print {

/// One puzzle in its place on a page: a heading, the board, and under or beside that its givens, its note
/// and any lines to work on. With the page to itself it stands in the middle.
class PuzzleBlock {
public:
    /// `puzzle` must outlive it. A `number` of 0 is not shown, and nor is an author who is the `booklet`'s own.
    PuzzleBlock(const Printable& puzzle, int number, const QString& bookletAuthor, const QRectF& slot);

    qreal cell() const { return m_body.cell; }
    bool hasWholeNote() const { return !m_body.isNoteCut; }
    void paint(QPainter& painter) const;

private:
    struct Body {
        qreal cell = 0;
        QPointF board;
        /// Where the givens and the note go.
        QRectF aside;
        Paragraph note;
        bool isNoteCut = false;
    };

    Body stacked(const QRectF& room) const;
    Body sideBySide(const QRectF& room) const;
    Body centred(const QRectF& room) const;
    Paragraph noteIn(qreal width) const;
    /// Under the givens and the note.
    qreal workingsTop() const;
    int workingLines() const;
    qreal bottom() const;
    void paintHeading(QPainter& painter) const;
    void paintWorkings(QPainter& painter) const;

    const Printable* m_puzzle;
    int m_number;
    QRectF m_slot;
    /// How much larger the heading is for having the page to itself.
    qreal m_scale;
    Paragraph m_title;
    QString m_byline;
    Body m_body;
};

} // namespace gridwright::print
