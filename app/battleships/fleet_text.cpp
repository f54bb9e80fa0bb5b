#include "app/battleships/fleet_text.h"

#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace gridwright::battleships {
namespace {

struct FleetText {
    Q_DECLARE_TR_FUNCTIONS(FleetText)
};

} // namespace

QString fleetText(const Fleet& fleet) {
    const bool isTallied = std::ranges::max(fleet) > 4;
    QStringList parts;
    for (int length = maxShipLength; length > 0; --length)
        if (isTallied && fleet[length] > 0)
            parts << QString("%1×%2").arg(length).arg(fleet[length]);
        else
            parts << QStringList(fleet[length], QString::number(length));
    return parts.join(", ");
}

Result<Fleet> parseFleet(const QString& text) {
    static const QRegularExpression separators(R"([\s,;]+)");
    static const QRegularExpression form(R"(^(\d{1,9})(?:[x×*](\d{1,9}))?$)");
    const auto refuse = [](const QString& cause) { return Error{cause.toStdString()}; };
    Fleet fleet{};
    for (const QString& part : text.split(separators, Qt::SkipEmptyParts)) {
        const auto match = form.match(part);
        const int length = match.captured(1).toInt();
        const int ships = match.capturedLength(2) > 0 ? match.captured(2).toInt() : 1;
        if (length == 0)
            return refuse(FleetText::tr("%1 is not a ship's length; list one length for each ship, as in 4,3,3,2")
                              .arg(QString::fromStdString(excerpt(part.toStdString()))));
        if (length > maxShipLength) return refuse(FleetText::tr("a ship is longer than the limit of 12"));
        if (ships + shipsIn(fleet) > maxShips) return refuse(FleetText::tr("the fleet is past the limit of 200 ships"));
        fleet[length] += ships;
    }
    return fleet;
}

} // namespace gridwright::battleships
