#include "app/common/store/progress.h"

#include "app/common/store/files.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QLockFile>
#include <QUuid>

namespace gridwright {
namespace {

constexpr int formatVersion = 1;

Record recordIn(const QJsonObject& file) {
    const QJsonObject stored = file["record"].toObject();
    const auto number = [&](const char* key) {
        return stored.contains(key) ? std::optional(stored[key].toInteger()) : std::nullopt;
    };
    return {stored["finished"].toBool(), std::clamp(stored["stars"].toInt(), 0, 3), number("score"),
            number("milliseconds")};
}

QJsonObject jsonOf(const Record& record) {
    QJsonObject stored{{"finished", record.finished}, {"stars", record.stars}};
    if (record.score) stored["score"] = *record.score;
    if (record.milliseconds) stored["milliseconds"] = *record.milliseconds;
    return stored;
}

StoredJson readProgress(const QString& path) {
    StoredJson stored = readStored(path, formatVersion);
    if (!stored.object.isEmpty() && (!stored.object["record"].isObject() || !stored.object["games"].isArray()))
        return {{}, Progress::tr("is damaged")};
    return stored;
}

} // namespace

bool Record::merge(const Record& other) {
    const bool higher = other.score > score;
    const bool quicker = other.milliseconds && (!milliseconds || other.milliseconds < milliseconds);
    const bool improves = stars > 0 && (higher || quicker || other.stars > stars);
    finished |= other.finished;
    stars = std::max(stars, other.stars);
    if (higher) score = other.score;
    if (quicker) milliseconds = other.milliseconds;
    return improves;
}

QString Record::text() const {
    if (stars == 0) return {};
    return starsText(stars) + ' ' +
           (score ? (*score < 10'000'000 ? numberText(*score) : shortNumberText(*score))
                  : clockText(milliseconds.value_or(0)));
}

Progress::Progress(const QByteArray& puzzle)
    : m_path(settings::dataPath(
          "progress/" + QCryptographicHash::hash(puzzle, QCryptographicHash::Sha256).toHex().left(32) + ".json")) {}

Record Progress::peekRecord() const { return recordIn(readProgress(m_path).object); }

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
    // The window waits meanwhile, and a save that fails is tried again.
    constexpr int lockWait = 100;
    QDir().mkpath(QFileInfo(m_path).path());
    QLockFile lock(m_path + ".lock");
    if (!lock.tryLock(lockWait)) return tr("the folder %1 is busy, full or read-only").arg(QFileInfo(m_path).path());
    const StoredJson file = readProgress(m_path);
    if (!file.problem.isEmpty() && !keepAside(m_path))
        return tr("%1 %2, and cannot be moved aside").arg(m_path, file.problem);

    record.merge(recordIn(file.object));
    QJsonArray games;
    for (const auto& entry : file.object["games"].toArray())
        if (const QJsonObject other = entry.toObject(); other["stamp"] != m_stamp && !other["game"]["over"].toBool())
            games.append(other);
    const QString stamp = QUuid::createUuid().toString(QUuid::Id128);
    games.append(QJsonObject{{"stamp", stamp}, {"game", game}});
    auto problem = saveStored(m_path, {{"record", jsonOf(record)}, {"games", games}}, formatVersion);
    if (!problem) m_stamp = stamp;
    return problem;
}

QString Progress::setAside(const QString& problem) {
    const auto aside = keepAside(m_path);
    return tr("The progress file for this puzzle %1. It is kept as %2.").arg(problem, aside.value_or(m_path));
}

} // namespace gridwright
