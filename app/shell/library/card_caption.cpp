#include "app/shell/library/card_caption.h"

#include "app/common/theme.h"

#include <QCoreApplication>
#include <QFontMetrics>
#include <QRegularExpression>

namespace gridwright {
namespace {

struct CardCaption {
    Q_DECLARE_TR_FUNCTIONS(CardCaption)
};

QString elidedBeforeItsNumber(const QString& title, const QFontMetrics& metrics, int width) {
    if (metrics.horizontalAdvance(title) <= width) return title;
    static const QRegularExpression number(R"( \d[\d-]{0,9}$)");
    const QString end = number.match(title).captured();
    return metrics.elidedText(title.chopped(end.size()), Qt::ElideRight, width - metrics.horizontalAdvance(end)) + end;
}

QString sideBySide(const QString& first, const QString& second) {
    return first.isEmpty() || second.isEmpty() ? first + second : CardCaption::tr("%1 · %2").arg(first, second);
}

} // namespace

QFont markFont() { return drawingFont(12); }

std::array<CaptionLine, 3> captionOf(const CardWords& words, int titleWidth, int width) {
    constexpr int gap = 6;
    const int markWidth = words.mark.isEmpty() ? 0 : QFontMetrics(markFont()).horizontalAdvance(words.mark) + gap;
    const auto fits = [](const CaptionLine& line, int room) {
        return QFontMetrics(line.font).horizontalAdvance(line.text) <= room;
    };
    CaptionLine top{drawingFont(13, QFont::DemiBold), words.title};
    CaptionLine middle{drawingFont(12), sideBySide(words.verdict, words.size)};
    CaptionLine bottom{drawingFont(11), words.remark};
    const bool isMarkAbove = words.prefersMarkAbove && fits(top, titleWidth - markWidth);
    if (!fits(middle, isMarkAbove ? width : width - markWidth)) {
        middle.text = words.verdict;
        bottom.text = sideBySide(words.size, words.remark);
    }
    (isMarkAbove ? top : fits(middle, width - markWidth) ? middle : bottom).mark = words.mark;

    top.text = elidedBeforeItsNumber(top.text, QFontMetrics(top.font), titleWidth);
    for (CaptionLine* line : {&middle, &bottom})
        if (const int room = line->mark.isEmpty() ? width : width - markWidth; !fits(*line, room))
            line->text = QFontMetrics(line->font).elidedText(line->text, Qt::ElideRight, room);
    return {top, middle, bottom};
}

} // namespace gridwright
