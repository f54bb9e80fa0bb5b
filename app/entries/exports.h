#pragma once

#include "app/common/export/exporters.h"
#include "app/entries/entries.h"

namespace gridwright {

enum class ExportKind : std::uint8_t { Png, Svg, Pdf, Gif, Html };

/// By a file name's extension.
std::optional<ExportKind> exportKindOf(const QString& path);
inline bool holdsMany(ExportKind kind) { return kind == ExportKind::Pdf || kind == ExportKind::Html; }

struct ExportOptions {
    bool withSolutions = false;
    /// For solving a puzzle and drawing its steps.
    double secondsEach = 60;
    /// Told of each puzzle whose time ran out. Its picture or its proof says so too.
    std::function<void(const Entry&)> onGaveUp;
};

Booklet bookletOf(std::span<const Entry> entries, const ExportOptions& options, const Control& control);
/// Takes the first puzzle alone, unless the kind holds many.
Result<QByteArray> exportOf(ExportKind kind, std::span<const Entry> entries, const ExportOptions& options,
                            const Control& control = {});

} // namespace gridwright
