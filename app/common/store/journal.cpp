#include "app/common/store/journal.h"

#include "app/common/store/files.h"
#include "app/common/store/settings.h"

#include <QDir>
#include <QJsonArray>

namespace gridwright {
namespace {

constexpr int journalVersion = 1;

QString path() { return settings::dataPath("journal.json"); }

Win winIn(const QJsonObject& json) {
    return {json["id"].toString(),
            json["game"].toString(),
            json["puzzle"].toString(),
            json["title"].toString(),
            json["grade"].toString(),
            {json["width"].toInt(), json["height"].toInt()},
            QDateTime::fromString(json["begun"].toString(), Qt::ISODate),
            QDateTime::fromString(json["finished"].toString(), Qt::ISODate),
            std::max<qint64>(0, json["milliseconds"].toInteger()),
            std::clamp(json["stars"].toInt(), 0, 3),
            json["unaided"].toBool()};
}

QJsonObject jsonOf(const Win& win) {
    return {{"id", win.id},
            {"game", win.game},
            {"puzzle", win.puzzle},
            {"title", win.title},
            {"grade", win.grade},
            {"width", win.size.width()},
            {"height", win.size.height()},
            {"begun", win.begun.toString(Qt::ISODate)},
            {"finished", win.finished.toString(Qt::ISODate)},
            {"milliseconds", win.milliseconds},
            {"stars", win.stars},
            {"unaided", win.isUnaided}};
}

Journal journalIn(const QJsonObject& json) {
    Journal journal;
    for (const auto& win : json["wins"].toArray())
        journal.wins.push_back(winIn(win.toObject()));
    const QJsonObject dailies = json["dailies"].toObject();
    for (const QString& puzzle : dailies.keys())
        if (const QDate day = QDate::fromString(dailies[puzzle].toString(), Qt::ISODate); day.isValid())
            journal.dailies[puzzle] = day;
    const QJsonObject practice = json["practice"].toObject();
    for (const QString& topic : practice.keys())
        for (const QChar result : practice[topic].toString())
            journal.practice[topic].push_back(result == '1');
    journal.lastTopic = json["lastTopic"].toString();
    return journal;
}

QJsonObject jsonOf(const Journal& journal) {
    QJsonArray wins;
    for (const Win& win : journal.wins)
        wins << jsonOf(win);
    QJsonObject dailies;
    for (const auto& [puzzle, day] : journal.dailies)
        dailies[puzzle] = day.toString(Qt::ISODate);
    QJsonObject practice;
    for (const auto& [topic, results] : journal.practice) {
        QString digits;
        for (const bool isFound : results)
            digits += isFound ? '1' : '0';
        practice[topic] = digits;
    }
    return {{"wins", wins}, {"dailies", dailies}, {"practice", practice}, {"lastTopic", journal.lastTopic}};
}

StoredJson readJournal() {
    StoredJson stored = readStored(path(), journalVersion);
    if (!stored.object.isEmpty() && !stored.object["wins"].isArray()) return {{}, Journal::tr("is damaged")};
    return stored;
}

} // namespace

void Journal::add(const Win& win) {
    const auto known = std::ranges::find(wins, win.id, &Win::id);
    if (known == wins.end()) return wins.push_back(win);
    if (known->grade.isEmpty()) known->grade = win.grade;
    if (win.stars <= known->stars) return;
    known->stars = win.stars;
    known->isUnaided = win.isUnaided;
}

void Journal::addPractice(const QString& topic, bool isFound) {
    practice[topic].push_back(isFound);
    lastTopic = topic;
}

Journal::Form Journal::formOn(const QString& topic) const {
    const auto results = practice.find(topic);
    if (results == practice.end()) return {};
    const int tried = std::min(Form::latest, static_cast<int>(results->second.size()));
    return {static_cast<int>(std::count(results->second.end() - tried, results->second.end(), true)), tried};
}

QString Journal::Form::text() const {
    return (tried < latest ? tr("%1 of %2 found") : tr("%1 of last %2")).arg(found).arg(tried);
}

Journal Journal::load() {
    const StoredJson file = readJournal();
    Journal journal = journalIn(file.object);
    if (!file.problem.isEmpty())
        journal.problem = tr("Your history, in %1, %2. It will be kept aside, and a new one begun.")
                              .arg(QDir::toNativeSeparators(path()), file.problem);
    return journal;
}

std::optional<QString> Journal::update(const std::vector<Change>& changes) {
    return rewriteStored(path(), journalVersion, readJournal, [&](const QJsonObject& stored) {
        Journal journal = journalIn(stored);
        for (const Change& change : changes)
            change(journal);
        return jsonOf(journal);
    });
}

} // namespace gridwright
