#include "app/jump/campaign.h"

#include "app/common/text.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright::jump {
namespace {

constexpr const char* levelsPath = ":/library/campaign.gridwright";

struct Campaign {
    Q_DECLARE_TR_FUNCTIONS(jump::Campaign)
};

QByteArray builtInFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

const formats::Entry& entryAt(int place) {
    static const formats::Collection campaign = *formats::read(builtInFile(levelsPath).toStdString());
    return *campaign.entries.at(place);
}

std::vector<Chapter> chapters() {
    std::vector<Chapter> all;
    for (const auto& value : QJsonDocument::fromJson(builtInFile(":/library/chapters.json")).array()) {
        const QJsonObject chapter = value.toObject();
        all.push_back({chapter["name"].toString(), all.empty() ? 0 : all.back().first + all.back().puzzles,
                       static_cast<int>(chapter["ideas"].toObject().size())});
    }
    return all;
}

} // namespace

Series campaignSeries() {
    static const std::vector<Chapter> parts = chapters();
    return {.kind = Series::Kind::Campaign,
            .name = Campaign::tr("Jump campaign"),
            .description = Campaign::tr("Each level after the warm-up turns on an idea. Begin at any chapter, and "
                                        "match par unaided for three stars."),
            .path = levelsPath,
            .make = {},
            .chapters = parts};
}

QString CampaignPlace::chapterText() const {
    return Campaign::tr("Chapter %1 · %2").arg(numberText(chapter + 1), chapterName);
}

std::optional<CampaignPlace> placeInCampaign(const Level& level) {
    const std::vector<Chapter> parts = campaignSeries().chapters;
    for (int chapter = 0; chapter < std::ssize(parts); ++chapter) {
        const auto& [name, first, levels] = parts[chapter];
        for (int place = 0; place < levels; ++place)
            if (std::get<Level>(entryAt(first + place).puzzle) == level)
                return CampaignPlace{chapter, first + place, name};
    }
    return std::nullopt;
}

bool hasCampaignNote(const Level& level, const About& about) {
    const std::optional<CampaignPlace> place = placeInCampaign(level);
    return place && !about.note.empty() && about.note == entryAt(place->level).about.note;
}

} // namespace gridwright::jump
