#pragma once

#include "gridwright/battleships.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace gridwright::battleships {

/// A fleet as text that can be changed. Text that is refused stays, and counts as modified, until it is mended or
/// Escape takes it back.
class FleetField : public QLineEdit {
    Q_DECLARE_TR_FUNCTIONS(battleships::FleetField)

public:
    /// `refused` is given the cause, and then an empty text when that no longer holds.
    FleetField(const std::function<void(const Fleet&)>& typed, std::function<void(const QString&)> refused);

    /// Leaves text that is being typed alone.
    void showFleet(const Fleet& fleet, bool isSuspect);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void revert();

    std::function<void(const QString&)> m_refused;
    Fleet m_fleet{};
    bool m_isSuspect = false;
};

} // namespace gridwright::battleships
