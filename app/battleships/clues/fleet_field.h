#pragma once

#include "gridwright/battleships.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace gridwright::battleships {

/// A fleet as text that can be changed. Text that is refused stays, to be mended, until the focus leaves.
class FleetField : public QLineEdit {
    Q_DECLARE_TR_FUNCTIONS(battleships::FleetField)

public:
    FleetField(const std::function<void(const Fleet&)>& typed, const std::function<void(const QString&)>& refused);

    /// Leaves text that is being typed alone.
    void showFleet(const Fleet& fleet, bool isSuspect);

protected:
    void focusOutEvent(QFocusEvent* event) override;

private:
    Fleet m_fleet{};
};

} // namespace gridwright::battleships
