#include "vision/digits.h"

#include <mutex>
#include <tesseract/baseapi.h>
#include <tesseract/resultiterator.h>

/// There if Tesseract was built with OpenMP, whose threads make a short line slower, many times over on a busy machine.
extern "C" [[gnu::weak]] void omp_set_max_active_levels(int);

namespace gridwright::vision {
namespace {

/// What the network makes of a narrow upright slice of a line.
using Slice = std::vector<std::pair<const char*, float>>;
/// The network scales a line to 36 pixels high, and then takes three columns at a time.
constexpr int sliceWidth = glyphHeight * 3 / 36;

class Engine {
public:
    Engine() {
        const std::vector<std::string> dictionaries{"load_system_dawg", "load_freq_dawg", "load_punc_dawg",
                                                    "load_number_dawg"};
        const std::vector<std::string> unwanted(dictionaries.size(), "0");
        m_api.SetVariable("debug_file", "/dev/null");
        if (m_api.Init(nullptr, "eng", tesseract::OEM_LSTM_ONLY, nullptr, 0, &dictionaries, &unwanted, false) != 0)
            throw NoTesseractData();
        m_api.SetPageSegMode(tesseract::PSM_RAW_LINE);
        m_api.SetVariable("lstm_choice_mode", "1");
        m_api.SetVariable("lstm_choice_iterations", "0");
        m_api.SetVariable("tessedit_do_invert", "0");
    }

    static Engine& instance() {
        static Engine engine;
        return engine;
    }

    /// From left to right, evenly spaced.
    std::vector<Slice> slicesOf(const cv::Mat1b& line) {
        const std::scoped_lock lock(m_mutex);
        if (omp_set_max_active_levels) omp_set_max_active_levels(0);
        m_api.SetImage(line.data, line.cols, line.rows, 1, static_cast<int>(line.step));
        m_api.SetSourceResolution(300);
        m_api.Recognize(nullptr);
        std::vector<Slice> slices;
        const std::unique_ptr<tesseract::ResultIterator> word(m_api.GetIterator());
        for (bool more = word != nullptr; more; more = word->Next(tesseract::RIL_WORD))
            if (const auto* symbols = word->GetRawLSTMTimesteps())
                for (const std::vector<Slice>& symbol : *symbols)
                    slices.insert(slices.end(), symbol.begin(), symbol.end());
        return slices;
    }

private:
    tesseract::TessBaseAPI m_api;
    std::mutex m_mutex;
};

/// The reader expects prose, and may take a digit for the letter that it resembles.
Chances chancesIn(const Slice& slice) {
    constexpr std::array<std::string_view, 11> letters{"Oo", "Il|i", "Zz", "", "", "Ss", "b", "", "B", "g", ""};
    Chances chances{};
    for (const auto& [text, chance] : slice)
        for (int digit = 0; digit < std::ssize(chances); ++digit) {
            if (std::string_view(text).size() != 1) continue;
            if (text[0] == "0123456789?"[digit]) chances[digit] += chance;
            if (letters[digit].find(text[0]) != std::string_view::npos) chances[digit] += chance * 0.6;
        }
    return chances;
}

} // namespace

void prepareDigits() { Engine::instance(); }

std::vector<Chances> readDigits(const std::vector<Glyph>& characters) {
    // They are set as one long number, as the reader does far better with a line than with a lone character.
    constexpr int gap = 8;
    constexpr int margin = 12;
    std::vector<int> starts{margin};
    for (const Glyph& character : characters)
        starts.push_back(starts.back() + std::max(character.cols, 20) + gap);
    cv::Mat1b line(glyphHeight, starts.back() + margin, 255);
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const int left = (starts[index] + starts[index + 1] - characters[index].cols) / 2;
        characters[index].convertTo(line.colRange(left, left + characters[index].cols), CV_8U, -255, 255);
    }

    std::vector<Chances> chances(characters.size());
    if (characters.empty()) return chances;
    const std::vector<Slice> slices = Engine::instance().slicesOf(line);
    for (std::size_t index = 0; index < characters.size(); ++index) {
        // The network goes on naming a character for a while after it, so only the slices over its middle count.
        const int middle = (starts[index] + starts[index + 1]) / 2;
        const int reach = std::max(7, characters[index].cols / 2 - 5);
        for (int step = (middle - reach + 1) / sliceWidth; step <= (middle + reach) / sliceWidth; ++step)
            if (step < std::ssize(slices))
                std::ranges::transform(chances[index], chancesIn(slices[step]), chances[index].begin(),
                                       std::ranges::max);
    }
    return chances;
}

} // namespace gridwright::vision
