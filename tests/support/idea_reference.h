#pragma once

#include "gridwright/unstable/jump_ideas.h"

/// The ideas by the letter of the manual, one second at a time. It shares no code with the solver.
namespace gridwright::reference {

/// The best score of the routes that use none of these ideas.
std::int64_t bestScoreWithout(const jump::Level& level, const std::vector<jump::Idea>& ideas);
/// The route must be legal.
bool uses(const jump::Level& level, const jump::Route& route, jump::Idea idea);

} // namespace gridwright::reference
