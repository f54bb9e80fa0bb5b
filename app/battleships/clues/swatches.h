#pragma once

#include "gridwright/battleships.h"

class QKeyEvent;
class QPushButton;

/// The givens as buttons and as keys.
namespace gridwright::battleships {

/// In the order of a palette, which ends with the eraser.
inline constexpr std::array swatches{Given::Water,  Given::Submarine, Given::Left, Given::Right, Given::Top,
                                     Given::Bottom, Given::Middle,    Given::Ship, Given::None};

int swatchOf(Given given);
QPushButton* swatchButton(Given given);
/// `Given::None` for a key that erases, and nothing for one that means no given.
std::optional<Given> givenTypedBy(const QKeyEvent& event);
bool isErasing(const QKeyEvent& event);

} // namespace gridwright::battleships
