#include "tests/support/samples.h"

#include "gridwright/unstable/jump_rules.h"

#include <fstream>
#include <sstream>

namespace gridwright::samples {

std::filesystem::path pathOf(const std::string& name) { return std::filesystem::path(GRIDWRIGHT_SOURCE) / name; }

std::string bytesOf(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot open " + path.string());
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

std::vector<formats::Entry> entriesIn(const std::string& text) {
    const auto collection = formats::read(text);
    if (!collection) throw std::runtime_error(collection.error().message);
    std::vector<formats::Entry> entries;
    for (const auto& entry : collection->entries) {
        if (!entry) throw std::runtime_error(entry.error().message);
        entries.push_back(*entry);
    }
    return entries;
}

std::vector<formats::Entry> entriesOf(const std::string& name) { return entriesIn(bytesOf(pathOf(name))); }

formats::Entry onlyEntryIn(const std::string& text) {
    const std::vector<formats::Entry> entries = entriesIn(text);
    if (entries.size() != 1) throw std::runtime_error(std::to_string(entries.size()) + " puzzles in " + text);
    return entries.front();
}

std::optional<Error> firstErrorIn(const std::string& text) {
    const auto collection = formats::read(text);
    if (!collection) return collection.error();
    for (const auto& entry : collection->entries)
        if (!entry) return entry.error();
    return std::nullopt;
}

std::string faultInText(const std::string& text) {
    const std::optional<Error> error = firstErrorIn(text);
    return error ? "line " + std::to_string(error->line) + ": " + error->message : std::string();
}

std::string utf16(const std::string& ascii, bool bigEndian) {
    std::string bytes = bigEndian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char character : ascii)
        bytes += bigEndian ? std::string{'\0', character} : std::string{character, '\0'};
    return bytes;
}

std::string described(const jump::Level& level) {
    std::string text;
    for (const std::string& row : jump::rowsOf(level))
        text += row + ' ';
    return text + "E " + std::to_string(level.energy) + " T " + std::to_string(level.seconds);
}

std::string replaced(std::string text, const std::string& old, const std::string& by) {
    return text.replace(text.find(old), old.size(), by);
}

std::string testNameOf(battleships::Technique technique) {
    std::string name(idOf(technique));
    std::erase(name, '-');
    return name;
}

battleships::Puzzle board(const std::string& lines) {
    return boardOf(entriesIn("gridwright 1\n[battleships]\n" + lines).at(0));
}

battleships::Puzzle lessonOn(battleships::Technique technique) {
    return boardOf(entriesOf("resources/library/lessons/" + std::string(idOf(technique)) + ".gridwright").at(0));
}

} // namespace gridwright::samples
