#include "app/common/store/progress.h"

#include "app/common/store/files.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QUuid>

namespace gridwright {
namespace {

constexpr int progressVersion = 3;

Record recordIn(const QJsonObject& file) {
    const QJsonObject stored = file["record"].toObject();
    const auto number = [&](const char* key) {
        return stored.contains(key) ? std::optional(stored[key].toInteger()) : std::nullopt;
    };
    Record record{stored["finished"].toBool(), std::clamp(stored["stars"].toInt(), 0, 3), number("score"),
                  number("milliseconds"), stored["unaided"].toBool()};
    const QJsonObject aidedAt = stored["aidedAt"].toObject();
    for (const QString& id : aidedAt.keys())
        if (const auto aid = aidNamed(id)) record.aidedAt[*aid] = aidedAt[id].toInteger();
    return record;
}

QJsonObject jsonOf(const Record& record) {
    QJsonObject stored{{"finished", record.finished}, {"stars", record.stars}};
    if (record.score) stored["score"] = *record.score;
    if (record.milliseconds) stored["milliseconds"] = *record.milliseconds;
    if (record.isUnaided) stored["unaided"] = true;
    QJsonObject aidedAt;
    for (const auto& [aid, time] : record.aidedAt)
        aidedAt[idOf(aid)] = time;
    if (!aidedAt.isEmpty()) stored["aidedAt"] = aidedAt;
    return stored;
}

StoredJson readProgress(const QString& path) {
    StoredJson stored = readStored(path, progressVersion);
    if (!stored.object.isEmpty() && (!stored.object["record"].isObject() || !stored.object["games"].isArray()))
        return {{}, Progress::tr("is damaged")};
    return stored;
}

Progress::Glance glanceAt(const QString& path) {
    const QJsonObject file = readProgress(path).object;
    const QJsonArray games = file["games"].toArray();
    const QJsonObject game = games.isEmpty() ? QJsonObject() : games.last()["game"].toObject();
    // A look at the answer writes the file too, so its own time serves only for version 1.
    const QDateTime saved = QDateTime::fromString(game["saved"].toString(), Qt::ISODateWithMs);
    return {recordIn(file),
            game["at"].toInt() > 0,
            game["over"].toBool(),
            std::max<qint64>(0, game["milliseconds"].toInteger()),
            game["puzzle"].toString(),
            saved.isValid() ? saved : QFileInfo(path).lastModified()};
}

} // namespace

bool Record::merge(const Record& other) {
    const bool higher = other.score > score;
    const bool quicker = other.milliseconds && (!milliseconds || other.stars > stars ||
                                                (other.stars == stars && other.milliseconds < milliseconds));
    const bool improves = stars > 0 && (higher || quicker || other.stars > stars);
    finished |= other.finished;
    isUnaided |= other.isUnaided;
    stars = std::max(stars, other.stars);
    if (higher) score = other.score;
    if (quicker) milliseconds = other.milliseconds;
    for (const auto& [aid, time] : other.aidedAt)
        aidedAt[aid] = std::max(aidedAt[aid], time);
    return improves;
}

QString Record::text() const {
    if (stars == 0) return {};
    if (!score && !milliseconds) return starsText(stars);
    return starsText(stars) + ' ' +
           (score ? (*score < 10'000'000 ? numberText(*score) : shortNumberText(*score)) : clockText(*milliseconds));
}

Progress::Progress(const QByteArray& puzzle) : m_path(settings::dataPath("progress/" + keyOf(puzzle) + ".json")) {}

QString Progress::keyOf(const QByteArray& puzzle) {
    return QCryptographicHash::hash(puzzle, QCryptographicHash::Sha256).toHex().left(32);
}

QString Progress::key() const { return QFileInfo(m_path).baseName(); }

Progress::Glance Progress::glance() const { return glanceAt(m_path); }

std::map<QString, Progress::Glance> Progress::glanceAtAll() {
    std::map<QString, Glance> all;
    for (const QFileInfo& file : QDir(settings::dataPath("progress")).entryInfoList({"*.json"}, QDir::Files))
        all[file.baseName()] = glanceAt(file.filePath());
    return all;
}

Progress::Stored Progress::load() {
    const StoredJson file = readProgress(m_path);
    if (!file.problem.isEmpty()) return {{}, {}, 0, setAside(file.problem)};
    const QJsonArray games = file.object["games"].toArray();
    const QJsonObject latest = games.isEmpty() ? QJsonObject() : games.last().toObject();
    m_stamp = latest["stamp"].toString();
    return {recordIn(file.object), latest["game"].toObject(), std::max(0, static_cast<int>(games.size()) - 1), {}};
}

QJsonObject Progress::switchGame() {
    for (const auto& entry : readProgress(m_path).object["games"].toArray())
        if (const QJsonObject other = entry.toObject(); other["stamp"] != m_stamp) {
            m_stamp = other["stamp"].toString();
            return other["game"].toObject();
        }
    return load().game;
}

std::optional<QString> Progress::save(const QJsonObject& game, Record record) {
    const QString stamp = QUuid::createUuid().toString(QUuid::Id128);
    const auto change = [&](const QJsonObject& file) -> QJsonObject {
        record.merge(recordIn(file));
        if (game.isEmpty()) return {{"record", jsonOf(record)}, {"games", file["games"].toArray()}};
        QJsonArray games;
        for (const auto& entry : file["games"].toArray())
            if (const QJsonObject other = entry.toObject();
                other["stamp"] != m_stamp && !other["game"]["over"].toBool())
                games.append(other);
        games.append(QJsonObject{{"stamp", stamp}, {"game", game}});
        return {{"record", jsonOf(record)}, {"games", games}};
    };
    auto problem = rewriteStored(m_path, progressVersion, [this] { return readProgress(m_path); }, change);
    if (!problem && !game.isEmpty()) m_stamp = stamp;
    return problem;
}

QString Progress::setAside(const QString& problem) {
    const auto aside = keepAside(m_path);
    return tr("The progress file for this puzzle %1. It is kept as %2.").arg(problem, aside.value_or(m_path));
}

} // namespace gridwright
