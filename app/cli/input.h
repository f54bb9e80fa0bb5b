#pragma once

#include "app/cli/console.h"
#include "app/entries/entries.h"

namespace gridwright::cli {

/// A puzzle of the command's input, or what stood in its place.
struct Item {
    std::string source;
    Result<Entry> entry;
    /// The title, author and note of its file, if that is a pack.
    About pack{};
};

/// Each argument is a file of text or a picture, `-`, a link or a game ID. One that cannot be read at all is a
/// single error.
std::vector<Item> readItems(const std::vector<std::string>& arguments);
/// Theirs, if all are of one pack.
About packOf(const std::vector<Item>& items);
/// "levels.txt: line 7: unknown character".
std::string located(const std::string& source, const Error& error);

} // namespace gridwright::cli
