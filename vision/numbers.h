#pragma once

#include "vision/count_glyphs.h"

namespace gridwright::vision {

/// Glyphs of one typeface, read as numbers up to `most`.
class Numbers {
public:
    Numbers(const std::vector<Glyph>& glyphs, int most);

    /// Characters that look alike are read alike, so more of the same typeface, in `others`, make a reading surer.
    std::vector<SeenCount> read(const Numbers* others = nullptr) const;

private:
    struct Character {
        /// Blurred and of unit length, so that a dot product says how alike two are.
        cv::Mat1f likeness;
        std::array<double, 11> chances{};
    };

    static std::array<double, 11> costsOf(const Character& character, const std::vector<Character>& all);

    std::vector<Character> m_characters;
    /// For each glyph, how many characters it has.
    std::vector<int> m_lengths;
    int m_most;
};

} // namespace gridwright::vision
