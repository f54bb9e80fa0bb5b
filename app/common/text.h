#pragma once

#include "gridwright/core.h"

#include <QSize>
#include <QStringList>

namespace gridwright {

inline QString qs(std::string_view text) { return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())); }

/// The most characters of a title or an author that are shown, or can be typed. Files keep longer ones whole.
inline constexpr int longestTitle = 200;
/// A title or an author as it is shown: within that limit, and without control characters.
QString shownTitle(std::string_view title);

/// "1,107" and "−1".
QString numberText(qint64 number);
/// "+30" and "−16".
QString changeText(qint64 change);
/// "1.2M": a number in at most five characters.
QString shortNumberText(qint64 number);
/// "4:07".
QString clockText(qint64 milliseconds);
/// "10 × 8".
QString sizeText(QSize size);
QString starsText(int stars);
QString cellText(Cell cell);
/// "C4, D4 and H4".
QString listText(const QStringList& items);
QString alternativesText(const QStringList& items);
/// The cells by name, with straight runs of three or more as "C4–F4", and the end of a long list left as a number.
QString cellsText(std::vector<Cell> cells);
/// "2 + 2 + 1".
QString sumText(const std::vector<int>& terms);
/// "2 + 2 + 1 = 5", or a lone term by itself.
QString workedSumText(const std::vector<int>& terms);
QString capitalised(QString text);
/// "line 7: unknown character", or the cause alone.
QString errorText(const Error& error);

/// Installs the translation for the user's language if there is one, and English plurals in any case. In a source
/// string with a number, "(s)" and "{one|many}" mark the forms.
void installTranslations();

} // namespace gridwright
