#pragma once

#include <QWidget>
#include <optional>

class QSpinBox;

namespace gridwright {
class Chooser;
}

namespace gridwright::jump {

/// The choice of what to paint: one of a level's characters.
class Inks : public QWidget {
    Q_OBJECT
public:
    /// Stands for pointing at a cell, and painting nothing.
    static constexpr char pointer = '?';

    explicit Inks(bool offersPointer = false);

    char current() const;
    void setCurrent(char character);

signals:
    void chosen();

private:
    /// With a 1 standing for a charger of the chosen power.
    std::string_view m_inks;
    QSpinBox* m_power;
    Chooser* m_chooser = nullptr;
};

/// The character that a key paints. Delete and Backspace erase.
std::optional<char> inkOf(const QKeyEvent& event);

} // namespace gridwright::jump
