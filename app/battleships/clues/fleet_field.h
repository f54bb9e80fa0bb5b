#pragma once

#include "gridwright/battleships.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace gridwright::battleships {

/// A fleet as text that can be changed. After text that is refused, it shows the fleet as it was.
class FleetField : public QLineEdit {
    Q_DECLARE_TR_FUNCTIONS(battleships::FleetField)

public:
    FleetField(const std::function<void(const Fleet&)>& typed, const std::function<void(const QString&)>& refused);

    /// Leaves text that is being typed alone.
    void showFleet(const Fleet& fleet, bool isSuspect);

private:
    Fleet m_fleet{};
};

} // namespace gridwright::battleships
