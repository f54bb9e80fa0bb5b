#include "fleet.h"

#include "canvas.h"
#include "solver/core/random.h"
#include "symbols.h"

#include <algorithm>

namespace gridwright::drawing {
namespace {

using battleships::Fleet;
using battleships::Given;

struct DrawnShip {
    QRect box;
    int length = 0;
    /// Written after the ship, in the room that `box` leaves for it.
    QString tally;
};

bool isBeside(const Look& look) { return look.fleetSide == Side::Left || look.fleetSide == Side::Right; }

std::vector<DrawnShip> layOut(const Look& look, const Fleet& fleet, int unit, const QSize& board) {
    const bool isTally = look.fleetOrder == FleetOrder::Tally;
    const int gap = unit * 4 / 5, step = unit * 3 / 2;
    const int rowWidth = isBeside(look) ? 9 * unit : board.width();
    std::vector<DrawnShip> berths;
    QPoint next;
    int right = 0, columnLeft = 0;
    for (int length = battleships::maxShipLength; length > 0; --length) {
        for (int ship = 0; ship < (isTally ? std::min(fleet[length], 1) : fleet[length]); ++ship) {
            const int width = length * unit + (isTally ? unit * 5 / 2 : 0);
            const bool startsRow = look.fleetOrder == FleetOrder::Column || (isTally && isBeside(look)) ||
                                   (look.fleetOrder == FleetOrder::RowPerLength && ship == 0) ||
                                   next.x() + width > rowWidth;
            if (startsRow && !berths.empty()) next = {columnLeft, next.y() + step};
            if (look.fleetOrder == FleetOrder::Column && next.y() + unit > board.height()) {
                columnLeft = right + gap;
                next = {columnLeft, 0};
            }
            const QString tally = isTally ? QChar(0xd7) + QString::number(fleet[length]) : QString();
            berths.push_back({QRect(next, QSize(width, unit)), length, tally});
            right = std::max(right, next.x() + width);
            next.rx() += width + gap;
        }
    }
    return berths;
}

Given segmentOf(int length, int index) {
    if (length == 1) return Given::Submarine;
    if (index == 0) return Given::Left;
    return index == length - 1 ? Given::Right : Given::Middle;
}

void drawBerth(QPainter& painter, const Look& look, const DrawnShip& berth) {
    const int unit = berth.box.height();
    const QRectF first(berth.box.topLeft(), QSizeF(unit, unit));
    if (look.fleet == FleetShips::Whole) {
        drawWholeShip(painter, look, first.adjusted(1, 1, (berth.length - 1) * unit - 1, -1));
    } else {
        for (int index = 0; index < berth.length; ++index)
            drawPiece(painter, look, segmentOf(berth.length, index),
                      scaledAboutCentre(first.translated(index * unit, 0), look.fill == Fill::Solid ? 0.84 : 0.78),
                      look.palette.ship);
    }
    painter.setPen(look.palette.text);
    painter.setFont(look.fontOfSize(std::max(13.0, unit * 0.85)));
    painter.drawText(first.translated((berth.length + 0.4) * unit, 0), Qt::AlignVCenter | Qt::TextDontClip,
                     berth.tally);
}

} // namespace

QImage withFleet(const QImage& board, const Look& look, const Fleet& fleet, Random& random) {
    if (look.fleet == FleetShips::Absent) return board;
    const int unit = std::max(14, look.cellSize * random.between(42, 68) / 100);
    const std::vector<DrawnShip> berths = layOut(look, fleet, unit, board.size());
    QRect extent;
    for (const DrawnShip& berth : berths)
        extent |= berth.box;

    const int gap = look.cellSize * random.between(45, 100) / 100;
    const bool isCentred = random.percent(60);
    const QSize spare = isCentred ? (board.size() - extent.size()) / 2 : QSize(6, 6);
    QPoint corner;
    switch (look.fleetSide) {
    case Side::Left: corner = {-gap - extent.width(), spare.height()}; break;
    case Side::Right: corner = {board.width() + gap, spare.height()}; break;
    case Side::Above: corner = {spare.width(), -gap - extent.height()}; break;
    case Side::Below: corner = {spare.width(), board.height() + gap}; break;
    }

    const QRect whole = board.rect() | extent.translated(corner).adjusted(-4, -4, 4, 4);
    Canvas canvas(whole.size(), look.palette.page);
    QPainter& painter = canvas.painter();
    painter.translate(-whole.topLeft());
    painter.drawImage(0, 0, board);
    painter.translate(corner);
    for (const DrawnShip& berth : berths)
        drawBerth(painter, look, berth);
    return canvas.finish();
}

} // namespace gridwright::drawing
