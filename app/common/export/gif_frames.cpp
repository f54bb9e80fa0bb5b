#include "app/common/export/gif_frames.h"

#include <numeric>

namespace gridwright {
namespace {

using Slides = std::vector<Walkthrough::Slide>;

/// Puts back whole runs of the slides that are missing, shortest first, for as long as there is room. Of a run that is
/// too long it puts back where its cases begin and end, if there is room for that.
std::vector<int> toppedUp(const Slides& slides, std::vector<int> shown, int most) {
    std::vector<std::pair<int, int>> gaps;
    for (std::size_t place = 1; place < shown.size(); ++place)
        gaps.emplace_back(shown[place] - shown[place - 1] - 1, shown[place - 1] + 1);
    std::ranges::sort(gaps);
    const auto isInsideCase = [&](int slide) {
        return slides[slide - 1].depth == slides[slide].depth && slides[slide + 1].depth == slides[slide].depth;
    };
    for (const auto& [length, first] : gaps) {
        const auto room = static_cast<std::size_t>(most) - shown.size();
        std::vector<int> run(length);
        std::iota(run.begin(), run.end(), first);
        if (run.size() > room) std::erase_if(run, isInsideCase);
        if (run.size() <= room) shown.insert(shown.end(), run.begin(), run.end());
    }
    std::ranges::sort(shown);
    return shown;
}

std::vector<int> slidesShown(const Slides& slides, int most) {
    const int last = static_cast<int>(slides.size()) - 1;
    std::vector<int> shown;
    for (int depth = std::ranges::max(slides, {}, &Walkthrough::Slide::depth).depth; depth >= 0; --depth) {
        shown.clear();
        for (int slide = 0; slide <= last; ++slide)
            if (slides[slide].depth <= depth || slide == last) shown.push_back(slide);
        if (std::ssize(shown) <= most) return toppedUp(slides, shown, most);
    }
    std::vector<int> sample(most);
    for (std::size_t place = 0; place < sample.size(); ++place)
        sample[place] = shown[place * (shown.size() - 1) / (sample.size() - 1)];
    return sample;
}

/// 0 if there is no room for motion.
int framesPerMovement(const Slides& slides, int most) {
    constexpr int smoothest = 7;
    std::int64_t movements = 0;
    for (const Walkthrough::Slide& slide : slides)
        movements += slide.movements;
    const std::int64_t spare = most - std::ranges::count(slides, 0, &Walkthrough::Slide::movements);
    return movements == 0 ? 0 : static_cast<int>(std::clamp<std::int64_t>(spare / movements, 0, smoothest));
}

} // namespace

std::vector<GifFrame> framesOf(const Slides& slides, int most) {
    constexpr int toRead = 140;
    constexpr int afterMoving = 25;
    constexpr int oneMovement = 42;
    constexpr int atEnd = 300;
    const int inMotion = framesPerMovement(slides, most);
    std::vector<GifFrame> frames;
    for (const int slide : slidesShown(slides, most)) {
        const int movements = slides[slide].movements;
        const int skipped = frames.empty() ? 0 : slide - frames.back().slide - 1;
        const int steps = std::max(1, inMotion * movements);
        for (int step = 1; step < steps; ++step)
            frames.push_back({slide, static_cast<double>(step) / steps, oneMovement / inMotion, skipped});
        frames.push_back({slide, 1, movements == 0 ? toRead : steps > 1 ? afterMoving : oneMovement, skipped});
    }
    frames.back().hundredths = atEnd;
    return frames;
}

} // namespace gridwright
