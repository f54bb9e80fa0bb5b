#include "app/jump/play/level_heading.h"

#include "app/common/export/seedless.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "app/jump/campaign.h"
#include "app/jump/entry.h"
#include "app/jump/play/coach.h"

namespace gridwright::jump {

LevelHeading::LevelHeading(const LevelDocument& document)
    : m_document(document), m_chapter(paragraph({}, "overline")), m_title(paragraph({}, "display")),
      m_stars(paragraph({}, "streak")) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 0, 0, 0);
    layout->setSpacing(3);
    for (QLabel* line : {m_chapter, m_title, m_stars})
        layout->addWidget(line);
    m_stars->setToolTip(tr("Par is the best score that there is. Three stars take par with no help."));
    connect(&document, &Document::changed, this, &LevelHeading::refresh);
    connect(&document, &Document::assessed, this, &LevelHeading::refresh);
    refresh();
}

void LevelHeading::refresh() {
    constexpr int longestShown = 48;
    const std::optional<CampaignPlace> place = placeInCampaign(m_document.level());
    showText(m_chapter,
             place ? tr("Level %1 · %2").arg(numberText(place->level + 1), place->chapterText()).toUpper() : QString());
    const QString title = titleWithoutSeed(shownTitle(m_document.about().title));
    m_title->setText(title.isEmpty()               ? untitledNameOf(m_document.level())
                     : title.size() > longestShown ? title.left(longestShown) + QChar(u'…')
                                                   : title);
    const std::optional<std::int64_t> par = m_document.par();
    if (!par || *par < 0) return m_stars->setText(par ? tr("This level cannot be won") : tr("Par …"));
    // Spaces that do not break keep each number with its stars.
    QStringList goals{tr("★★★ par %1").arg(numberText(*par))};
    if (leastForTwoStars(*par) < *par) goals << tr("★★ %1").arg(numberText(leastForTwoStars(*par)));
    goals << tr("★ reach the flag");
    m_stars->setText(goals.replaceInStrings(" ", QString(QChar::Nbsp)).join("    "));
}

} // namespace gridwright::jump
