#pragma once

#include "gridwright/formats.h"

#include <QString>

namespace gridwright {

/// A native file of this puzzle alone. Two entries are the same if these are.
inline std::string nativeText(const formats::Entry& entry) {
    return *formats::write(formats::Format::Gridwright, {&entry, 1});
}

/// The puzzle in such a text, if it holds one.
inline std::optional<formats::Entry> entryIn(const QString& text) {
    const auto read = formats::read(text.toStdString());
    return read && read->entries[0] ? std::optional(*read->entries[0]) : std::nullopt;
}

} // namespace gridwright
