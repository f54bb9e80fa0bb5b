// The library's sentences, in English and under a translator. System.translation takes them through Qt's tools.
#include "gridwright/unstable/battleships_setting.h"
#include "gridwright/unstable/files.h"
#include "gridwright/unstable/jump_rules.h"
#include "gridwright/unstable/jump_setting.h"
#include "solver/core/cells.h"
#include "solver/core/message.h"
#include "solver/core/random.h"
#include "tests/support/samples.h"

#include <gmock/gmock.h>
#include <set>

namespace gridwright {
namespace {

class Messages : public testing::Test {
protected:
    void TearDown() override { setMessageTranslator(nullptr); }

    /// Every letter of every sentence becomes a blot, so that any English that is left shows.
    static void blotOut() {
        setMessageTranslator([](const Message& message) {
            std::string pattern = "⟦";
            for (const char c : std::string_view(message.source)) {
                const bool isWording = std::isalpha(static_cast<unsigned char>(c)) != 0 && !pattern.ends_with('%');
                pattern += isWording || c == '"' ? '_' : c;
            }
            return pattern + "⟧";
        });
    }

    /// What is quoted is the user's, and a single word may be a key or the name of a format or a cell.
    static testing::AssertionResult isBlottedOut(const std::string& text) {
        const std::size_t opening = std::min(text.find('"'), text.size());
        const std::string own = text.substr(0, opening) + text.substr(std::min(text.rfind('"'), text.size()));
        const bool hasEnglish = testing::Value(own, testing::ContainsRegex("[A-Za-z]{2} [a-z]{2}"));
        if (text.starts_with("⟦") && text.ends_with("⟧") && !hasEnglish) return testing::AssertionSuccess();
        return testing::AssertionFailure() << "not translated whole: " << text;
    }

    /// All the errors and doubts of reading it.
    static std::vector<std::string> saidOf(const std::string& text) {
        const Result<formats::Collection> file = formats::read(text);
        if (!file) return {file.error().message};
        std::vector<std::string> said;
        for (const Result<formats::Entry>& entry : file->entries)
            std::ranges::copy(entry ? entry->doubts : std::vector{entry.error().message}, std::back_inserter(said));
        return said;
    }

    static std::string damaged(std::string text, Random& random) {
        const std::vector<std::string> strays{"", "?", "-1", "999", "0", "z", "\nstray words\n", "\n", ":", "7 "};
        const auto at = static_cast<std::size_t>(random.below(sizeOf(text)));
        if (random.percent(15)) return text.substr(0, at);
        const auto length = static_cast<std::size_t>(random.below(3));
        return text.replace(at, length, random.pick(strays));
    }
};

TEST_F(Messages, ArgumentsAreFilledInAtOnce) {
    EXPECT_EQ(translate("Test", "%2 before %1, 5%").arg("%2 %n", 7), "7 before %2 %n, 5%");
    EXPECT_EQ(translate("Test", "%n of %1", nullptr, 3).arg("%n"), "3 of %n");
}

TEST_F(Messages, EnglishPluralsFollowTheNumber) {
    constexpr const char* source = "%n ship(s) {is|are} in {3: 1}";
    EXPECT_EQ(translate("Test", source, nullptr, 1).arg(), "1 ship is in {3: 1}");
    EXPECT_EQ(translate("Test", source, nullptr, 0).arg(), "0 ships are in {3: 1}");
}

TEST_F(Messages, ATranslationMayReorderButNotLoseAnArgument) {
    constexpr Message message = translate("Test", "%1 in %2");
    setMessageTranslator([](const Message&) { return std::string("%2: %1"); });
    EXPECT_EQ(message.arg("a", "b"), "b: a");
    setMessageTranslator([](const Message&) { return std::string("nur %1"); });
    EXPECT_EQ(message.arg("a", "b"), "a in b");
    setMessageTranslator([](const Message&) { return std::string(" "); });
    EXPECT_EQ(translate("Test", "empty").arg(), "empty");
}

TEST_F(Messages, EveryReaderSpeaksOnlyThroughTheTranslator) {
    const formats::Entry board = samples::entriesOf("tests/samples/seed-1.gridwright")[0];
    std::vector<std::string> texts{
        *formats::write(formats::Format::PuzzleKit, std::vector{board, board}),
        "Board ID: 1\nSTART-NEW-BOARD 3 3\nHint: 2 2 Circle\nPLACESHIP 2 0 0 E\nPLACESHIP 1 2 2 S\n"
        "Row tallies: 2 0 1\nColumn tallies: 1 1 1\n",
        "[battleships]\n//! locked givens: C3 A1 Z9\n//! locked ships: A1-B1\n//! symmetry: diagonal\nfleet: 2 1\n"
        "... 2\n... 0\n..o 1\n1 1 1\n"};
    for (const auto& file : std::filesystem::recursive_directory_iterator(samples::pathOf("tests/samples/formats")))
        if (file.is_regular_file()) texts.push_back(samples::bytesOf(file.path()));
    blotOut();
    std::set<std::string> kinds;
    for (const std::string& sample : texts) {
        Random random(sample.size());
        int sentences = 0;
        for (int round = 0; round < 150; ++round)
            for (const std::string& sentence : saidOf(round == 0 ? sample : damaged(sample, random))) {
                ASSERT_TRUE(isBlottedOut(sentence)) << sample;
                kinds.insert(sentence.substr(0, sentence.find_first_of("\"0123456789")));
                ++sentences;
            }
        EXPECT_GT(sentences, 0) << sample;
    }
    EXPECT_GT(kinds.size(), 40U);
}

TEST_F(Messages, WritersTranslateTheirRefusalsAndNothingThatTheyWrite) {
    const std::vector<formats::Entry> entries{samples::entriesOf("tests/samples/seed-1.gridwright")[0],
                                              samples::entriesOf("tests/samples/formats/bare.txt")[0],
                                              samples::onlyEntryIn("[battleships]\nfleet: 1\n?. -\n.. 0\n1 0\n")};
    for (const formats::Format format : formats::allFormats())
        for (const formats::Entry& entry : entries) {
            setMessageTranslator(nullptr);
            const Result<std::string> inEnglish = formats::write(format, {&entry, 1});
            blotOut();
            const Result<std::string> written = formats::write(format, {&entry, 1});
            ASSERT_EQ(!written, !inEnglish);
            if (written)
                EXPECT_EQ(*written, *inEnglish);
            else
                EXPECT_TRUE(isBlottedOut(written.error().message));
        }
}

TEST_F(Messages, TheSolversSpeakOnlyThroughTheTranslator) {
    blotOut();
    std::stop_source stopped;
    stopped.request_stop();
    for (const Error& error : {
             *jump::problemWith(jump::Level{{2, 2}, {}, {}, 1, 1}),
             jump::levelFromRows({"*$", "."}, 1, 1).error(),
             jump::parseRoute("7 sideways").error(),
             jump::generate({jump::Difficulty::Expert, 50, 50}, 1).error(),
             jump::generate({}, 1, {stopped.get_token(), {}}).error(),
             *battleships::problemWith(battleships::Puzzle{}),
             battleships::solveCody({}, {}, {}).error(),
             battleships::generate({battleships::Rank::Seaman, 3, 3}, 1).error(),
         })
        EXPECT_TRUE(isBlottedOut(error.message));
}

} // namespace
} // namespace gridwright
