#pragma once

#include "app/entries/entries.h"

/// Puzzles as text for a message.
namespace gridwright {

/// A puzz.link address for each, one to a line; or what keeps one of them from having any.
Result<QString> linksTo(std::span<const Entry> entries);

/// Text that opens as these puzzles when it is pasted, also after chat or mail has carried it. They are a pack if
/// `pack` has a title and there are several.
Result<QString> sharedTextOf(std::span<const Entry> entries, const About& pack);
/// Such a text as it was sent, if a reply has quoted it or mail has wrapped its notes. Any other is returned as it is.
QByteArray outOfMail(const QByteArray& pasted);

} // namespace gridwright
