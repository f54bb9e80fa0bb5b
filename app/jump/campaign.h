#pragma once

#include "app/common/game_info.h"
#include "gridwright/jump.h"

namespace gridwright::jump {

Series campaignSeries();

struct CampaignPlace {
    /// Both count from 0, through the whole campaign.
    int chapter = 0;
    int level = 0;
    QString chapterName;

    /// "Chapter 3 · Courtyards".
    QString chapterText() const;
};

/// Of this very level, wherever it was opened from.
std::optional<CampaignPlace> placeInCampaign(const Level& level);
/// Whether its note is the campaign's own for that level, which gives the level away.
bool hasCampaignNote(const Level& level, const About& about);

} // namespace gridwright::jump
