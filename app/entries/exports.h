#pragma once

#include "app/common/export/exporters.h"
#include "app/entries/export_options.h"

namespace gridwright {

enum class ExportKind : std::uint8_t { Png, Svg, Pdf, Gif, Html };

/// By a file name's extension.
std::optional<ExportKind> exportKindOf(const QString& path);
inline bool holdsMany(ExportKind kind) { return kind == ExportKind::Pdf || kind == ExportKind::Html; }

/// Takes the first puzzle alone, unless the kind holds many.
Result<QByteArray> exportOf(ExportKind kind, std::span<const Entry> entries, const ExportOptions& options,
                            const Control& control = {});

} // namespace gridwright
