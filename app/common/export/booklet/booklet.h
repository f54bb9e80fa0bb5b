#pragma once

#include "app/common/export/booklet/printable.h"

#include <QCoreApplication>
#include <span>

class QPagedPaintDevice;
class QPageSize;

namespace gridwright::print {

enum class Paper : std::uint8_t { A4, Letter };

/// The one that is used where the user lives.
Paper usualPaper();
QPageSize pageSizeOf(Paper paper);
/// In the units of pages.
QSizeF sizeOf(Paper paper);

struct BookletOptions {
    static constexpr int mostPerPage = 6;
    /// In place of a number: up to four, or as many as leave the cells large enough and the notes whole.
    static constexpr int asFit = 0;

    bool hasCover = false;
    bool hasRules = false;
    bool hasSolutions = false;
    int perPage = asFit;
    Paper paper = usualPaper();

    bool operator==(const BookletOptions&) const = default;
};

/// The smallest cell that can be written in: that of squared paper.
inline constexpr qreal writableCell = 5 * mm;

/// Pages that are laid out, and can be drawn in any order on any thread.
struct Booklet {
    Q_DECLARE_TR_FUNCTIONS(Booklet)

public:
    using Page = std::function<void(QPainter&)>;

    QString title;
    Paper paper = Paper::A4;
    std::vector<Page> pages;
    /// Where the puzzles begin among them.
    int firstPuzzlePage = 0;
    /// Where it falls short, and the way out: a sentence or two each.
    QStringList shortcomings;
};

struct Contents {
    QString title;
    QString author;
    QString note;
    /// Those of the puzzles' games.
    std::vector<Primer> primers;
    /// At least one.
    std::vector<Printable> puzzles;
};

/// Warns of the puzzles with these numbers, which are known to be flawed. There must be one.
QString flawsText(const std::vector<int>& numbers);

/// One that is stopped must be discarded.
Booklet layOut(Contents contents, const BookletOptions& options, const Control& control = {});

/// One page, as large as fits a size in pixels.
QImage imageOf(const Booklet& booklet, int page, QSize room);
/// Fits the pages to the device's own paper. False if it would not take them.
bool send(const Booklet& booklet, QPagedPaintDevice& device, const Control& control = {});
QByteArray pdfOf(const Booklet& booklet, const Control& control = {});

} // namespace gridwright::print
