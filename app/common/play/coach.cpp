#include "app/common/play/coach.h"

#include "app/common/text.h"

namespace gridwright {

void Coach::say(const QString& heading, const QString& text, std::optional<int> stars) {
    m_remark = {heading, text, stars};
    emit remarked();
}

QString Coach::introductionOf(const About& about) {
    constexpr int longestNote = 600;
    QString text = qs(about.note).left(longestNote);
    if (!about.author.empty()) text = (text + ' ' + tr("(By %1.)").arg(shownTitle(about.author))).trimmed();
    return text.isEmpty() ? text : text + "\n\n";
}

QString Coach::settersWordIn(const About& about) {
    return about.note.empty() ? introductionOf(about) : tr("Setter’s note: %1").arg(introductionOf(about));
}

} // namespace gridwright
