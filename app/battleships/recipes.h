#pragma once

#include "app/common/game_info.h"

/// The ways of asking for a new board: by the day, on the command line and in the New tab.
namespace gridwright::battleships {

/// The techniques that a board or an exercise can be asked to use, from the simplest up.
std::vector<Topic> techniqueTopics();

/// `day` counts from Monday as 0. The boards get harder through the week.
Generator dailyBoard(int day);
GeneratorCommand makeGeneratorCommand();
NewForm makeNewForm();

} // namespace gridwright::battleships
