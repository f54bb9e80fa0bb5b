#pragma once

#include <QFontMetrics>
#include <QStringList>
#include <functional>

namespace gridwright {

/// What is added to each title so that no two are alike: nothing, or the first of its distinctions in which the tabs of
/// that title differ, or else a number. `distinctionsOf` is asked only about titles that clash.
QStringList suffixesFor(const QStringList& titles, const std::function<QStringList(int tab)>& distinctionsOf);

/// A tab's label in less room. It keeps the start of the name, the marks at its end, and a suffix that is short.
QString shortenedLabel(const QString& label, const QFontMetrics& metrics, int width);

} // namespace gridwright
