#pragma once

#include <QJsonValue>
#include <QStringList>

namespace gridwright {

/// The page's script for these games: the modules of resources/web that they need, joined and without comments.
///
/// A module may use `import { a, b } from "./path.js";` and `export` before a declaration, with no cycles. Comments
/// stand on lines of their own, and no string spans lines. The first argument of `qsTr` is one literal without escapes,
/// and is translated here, in the context that lupdate gives it: the base name of its file.
QString webScriptFor(const QStringList& games);

/// The page's style sheet, with the colours of both themes.
QString webStyle();

/// Compact JSON that cannot end a script element, or start a comment in one.
QByteArray scriptSafeJsonOf(const QJsonValue& value);

} // namespace gridwright
