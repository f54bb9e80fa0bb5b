#pragma once

#include "app/shell/files/dialogs.h"
#include "gridwright/formats.h"

namespace gridwright {

/// What people call a format, and the extension of its files.
FileKind fileKindOf(formats::Format format);

} // namespace gridwright
