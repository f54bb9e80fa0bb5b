#pragma once

/// As in `GameInfo::tools`.
namespace gridwright::jump {

inline constexpr const char* courseToolId = "jump-course";
inline constexpr const char* judgeToolId = "jump-judge";

} // namespace gridwright::jump
