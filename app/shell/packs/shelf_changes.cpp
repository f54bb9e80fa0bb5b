#include "app/shell/packs/shelf_changes.h"

#include "app/common/export/seedless.h"
#include "app/common/text.h"
#include "gridwright/unstable/files.h"
#include "gridwright/unstable/packs.h"
#include "solver/core/cells.h"

#include <QCoreApplication>
#include <QHash>
#include <QSet>

namespace gridwright {
namespace {

struct Changes {
    Q_DECLARE_TR_FUNCTIONS(Changes)
};

Result<Changed> changedTo(const Result<std::string>& bytes, std::vector<int> places = {}, const QString& report = {},
                          std::vector<int> lost = {}) {
    if (!bytes) return Error{bytes.error().message};
    return Changed{QByteArray::fromStdString(*bytes), std::move(places), report, {}, std::move(lost)};
}

std::vector<int> placesFrom(int first, int count) {
    std::vector<int> places(count);
    std::iota(places.begin(), places.end(), first);
    return places;
}

/// `places` are in order.
std::vector<int> othersThan(const std::vector<int>& places, const Shelf& shelf) {
    std::vector<int> others;
    std::ranges::set_difference(placesFrom(0, sizeOf(shelf.items)), places, std::back_inserter(others));
    return others;
}

std::optional<int> placeOf(const Shelf::Item& item, const Shelf& now) {
    const int likely = item.source.index;
    if (item.entry) {
        const std::optional<int> unchanged = placeOnShelf(now, *item.entry, likely);
        return unchanged ? unchanged : retitledOnShelf(now, *item.entry, likely);
    }
    // All that is known of one that cannot be read is what is wrong with it.
    std::optional<int> nearest;
    for (int place = 0; place < sizeOf(now.items); ++place)
        if (const Result<Entry>& held = now.items[place].entry;
            !held && held.error().message == item.entry.error().message &&
            (!nearest || std::abs(place - likely) < std::abs(*nearest - likely)))
            nearest = place;
    return nearest;
}

template <class Change>
ShelfChange withPlaces(Picked picked, Change change) {
    return [picked = std::move(picked), change](const Shelf& now) -> Result<Changed> {
        const Result<std::vector<int>> places = placesOf(picked, now);
        if (!places) return places.error();
        return change(now, *places);
    };
}

Result<Changed> moved(const Shelf& now, const std::vector<int>& places, int to) {
    std::vector<int> order = othersThan(places, now);
    to = std::clamp(to, 0, sizeOf(order));
    order.insert(order.begin() + to, places.begin(), places.end());
    return changedTo(formats::withPuzzlesInOrder(now.bytes.toStdString(), order), placesFrom(to, sizeOf(places)),
                     Changes::tr("Moved to no. %L1").arg(to + 1));
}

ShelfChange rewording(Shelf::Item item, const std::function<void(About&)>& reword) {
    return withPlaces({std::move(item)}, [reword](const Shelf& now, const std::vector<int>& places) -> Result<Changed> {
        Result<Entry> entry = now.items[places.front()].entry;
        if (!entry) return entry.error();
        reword(entry->about);
        return changedTo(formats::withPuzzleReplaced(now.bytes.toStdString(), places.front(), *entry), places);
    });
}

/// The places of the puzzles that the other shelf lacks, or has with other words.
std::vector<int> placesOnlyOn(const Shelf& shelf, const Shelf& other) {
    QSet<QString> held;
    for (const Entry& entry : other.entries())
        held << qs(nativeText(entry));
    std::vector<int> places;
    for (int place = 0; place < sizeOf(shelf.items); ++place)
        if (const Result<Entry>& entry = shelf.items[place].entry; entry && !held.contains(qs(nativeText(*entry))))
            places.push_back(place);
    return places;
}

/// With its number, as generated puzzles share their names.
QString numberedNameOf(const std::vector<int>& places, const Shelf& shelf) {
    if (places.size() > 1) return Changes::tr("%Ln puzzle(s)", nullptr, sizeOf(places));
    return Changes::tr("no. %1, %2").arg(numberText(places.front() + 1), nameOf({shelf.items[places.front()]}));
}

/// A file has no place for doubts, so this is the last chance to tell of them.
QStringList doubtsOf(const std::vector<Entry>& added, int first) {
    constexpr int mostTold = 3;
    QStringList doubts;
    for (int index = 0; index < sizeOf(added); ++index)
        for (const std::string& doubt : added[index].doubts)
            doubts << Changes::tr("No. %1: %2").arg(numberText(first + index + 1), qs(doubt));
    if (const int untold = sizeOf(doubts) - mostTold; untold > 0)
        return doubts.mid(0, mostTold) << Changes::tr("Open the original to see %Ln more doubt(s).", nullptr, untold);
    return doubts;
}

} // namespace

std::vector<Result<Entry>> entriesOf(const Picked& picked) {
    std::vector<Result<Entry>> entries;
    for (const Shelf::Item& item : picked)
        std::ranges::transform(item.puzzles(), std::back_inserter(entries), &Shelf::Item::entry);
    return entries;
}

Result<std::vector<int>> placesOf(const Picked& picked, const Shelf& now) {
    std::vector<int> places;
    for (const Shelf::Item& item : picked) {
        const std::optional<int> place = placeOf(item, now);
        if (!place) return Error{Changes::tr("%1 is no longer there as it was").arg(nameOf({item})).toStdString()};
        places.push_back(*place);
    }
    std::ranges::sort(places);
    places.erase(std::ranges::unique(places).begin(), places.end());
    return places;
}

ShelfChange changes::adding(std::vector<Result<Entry>> entries) {
    return [entries = std::move(entries)](const Shelf& now) -> Result<Changed> {
        const int held = sizeOf(now.items);
        QHash<QByteArray, int> known;
        for (int place = 0; place < held; ++place)
            if (const Result<Entry>& entry = now.items[place].entry) known.insert(identityOf(*entry), place);
        std::vector<Entry> fresh;
        std::vector<int> repeated;
        std::vector<Error> unreadable;
        for (const Result<Entry>& entry : entries) {
            if (!entry) {
                unreadable.push_back(entry.error());
            } else if (const QByteArray identity = identityOf(*entry); known.contains(identity)) {
                repeated.push_back(known.value(identity));
            } else {
                known.insert(identity, held + sizeOf(fresh));
                fresh.push_back(*entry);
            }
        }
        Result<Changed> changed = changedTo(
            formats::withPuzzlesAdded(now.bytes.toStdString(), fresh),
            {fresh.empty() && !repeated.empty() ? repeated.front() : held},
            fresh.empty()
                ? QString()
                : Changes::tr("Added %Ln puzzle(s) to %1", nullptr, sizeOf(fresh)).arg(quotedTitle(now.title())));
        if (!changed) return changed;
        if (entries.size() == 1 && repeated.size() == 1)
            changed->notices << Changes::tr("That puzzle is in %1 already, as no. %2.")
                                    .arg(quotedTitle(now.title()), numberText(repeated.front() + 1));
        else if (!repeated.empty())
            changed->notices << Changes::tr("%Ln {was|were} in the pack already.", nullptr, sizeOf(repeated));
        if (!unreadable.empty())
            changed->notices << Changes::tr("%Ln could not be read, and {was|were} left out: %1.", nullptr,
                                            sizeOf(unreadable))
                                    .arg(errorText(unreadable.front()));
        changed->notices << doubtsOf(fresh, held);
        return changed;
    };
}

ShelfChange changes::addingBlank(Entry blank) {
    return [blank = std::move(blank)](const Shelf& now) {
        return changedTo(
            formats::withPuzzlesAdded(now.bytes.toStdString(), {&blank, 1}), {sizeOf(now.items)},
            Changes::tr("This is no. %1 of %2").arg(numberText(sizeOf(now.items) + 1), quotedTitle(now.title())));
    };
}

ShelfChange changes::movingTo(Picked picked, int place) {
    return withPlaces(std::move(picked),
                      [place](const Shelf& now, const std::vector<int>& from) { return moved(now, from, place); });
}

ShelfChange changes::movingBy(Picked picked, int places) {
    return withPlaces(std::move(picked), [places](const Shelf& now, const std::vector<int>& from) {
        return moved(now, from, from.front() + places);
    });
}

ShelfChange changes::removing(Picked picked) {
    return withPlaces(std::move(picked), [](const Shelf& now, const std::vector<int>& places) {
        const QString report = Changes::tr("Removed %1. Ctrl+Z undoes that.").arg(numberedNameOf(places, now));
        const std::vector<int> kept = othersThan(places, now);
        return changedTo(formats::withPuzzlesInOrder(now.bytes.toStdString(), kept),
                         placesFrom(std::min(places.front(), sizeOf(kept) - 1), kept.empty() ? 0 : 1), report, places);
    });
}

ShelfChange changes::renaming(Shelf::Item item, const QString& title) {
    return rewording(std::move(item), [title](About& about) { about.title = title.trimmed().toStdString(); });
}

ShelfChange changes::annotating(Shelf::Item item, const About& about) {
    return rewording(std::move(item), [about](About& own) { own = {own.title, about.author, about.note}; });
}

ShelfChange changes::replacing(Shelf::Item item, Entry entry) {
    const QString report = Changes::tr("Replaced %1. Ctrl+Z undoes that.").arg(nameOf({item}));
    return withPlaces({std::move(item)}, [entry = std::move(entry), report](const Shelf& now, const auto& places) {
        // An untitled puzzle would otherwise take the name away from its place.
        Entry titled = entry;
        if (const Result<Entry>& old = now.items[places.front()].entry; old && titled.about.title.empty())
            titled.about.title = old->about.title;
        return changedTo(formats::withPuzzleReplaced(now.bytes.toStdString(), places.front(), titled), places, report,
                         places);
    });
}

ShelfChange changes::describing(std::string About::* field, const QString& text) {
    return [field, text](const Shelf& now) {
        About about = now.pack.value_or(About());
        about.*field = text.trimmed().toStdString();
        return changedTo(formats::withPackAbout(now.bytes.toStdString(), about));
    };
}

ShelfChange changes::makingPack(const QString& title) {
    return [title](const Shelf& now) -> Result<Changed> {
        return now.pack ? Changed{now.bytes} : describing(&About::title, title)(now);
    };
}

ShelfChange changes::restoring(QByteArray seen, QByteArray wanted) {
    return [seen = std::move(seen), wanted = std::move(wanted)](const Shelf& now) -> Result<Changed> {
        if (now.bytes != seen) return Error{Changes::tr("another program has just changed it").toStdString()};
        const Result<SharedShelf> after = shelfFromText(wanted, now.name);
        if (!after) return after.error();
        if (const std::vector<int> back = placesOnlyOn(**after, now); !back.empty())
            return Changed{wanted, back, Changes::tr("Restored %1").arg(numberedNameOf(back, **after))};
        if (const std::vector<int> gone = placesOnlyOn(now, **after); !gone.empty())
            return Changed{wanted, {}, Changes::tr("Took out %1").arg(numberedNameOf(gone, now))};
        return Changed{wanted,
                       {},
                       now.pack == (*after)->pack ? Changes::tr("Restored the order")
                                                  : Changes::tr("Restored the pack’s heading")};
    };
}

QString nameOf(const Picked& picked) {
    if (picked.size() != 1) return Changes::tr("%Ln puzzle(s)", nullptr, sizeOf(picked));
    const Shelf::Item& item = picked.front();
    if (item.pack) return quotedTitle(item.pack->title());
    return item.entry ? quotedTitle(titleWithoutSeed(titleOf(*item.entry)))
                      : Changes::tr("the puzzle that cannot be read");
}

} // namespace gridwright
