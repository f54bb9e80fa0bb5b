#include "app/common/store/aids.h"

#include "app/common/text.h"
#include "solver/core/exhaustive.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Aids)
};

QString nameOf(Aid aid) {
    switch (aid) {
    case Aid::Hint: return Words::tr("hints");
    case Aid::Coach: return Words::tr("the coach");
    case Aid::Answer: return Words::tr("a look at the answer");
    case Aid::Replay: return Words::tr("your last solution fresh in mind");
    case Aid::Picture: return Words::tr("marks from a picture");
    }
    noSuchValue();
}

} // namespace

int mostStarsWith(const Aids& aids) { return aids.contains(Aid::Answer) ? 1 : aids.empty() ? 3 : 2; }

QString aidsText(const Aids& aids) {
    QStringList names;
    for (const Aid aid : aids)
        names << nameOf(aid);
    return aids.empty() ? Words::tr("Unaided") : Words::tr("With %1").arg(listText(names));
}

QString idOf(Aid aid) {
    switch (aid) {
    case Aid::Hint: return "hint";
    case Aid::Coach: return "coach";
    case Aid::Answer: return "answer";
    case Aid::Replay: return "replay";
    case Aid::Picture: return "picture";
    }
    noSuchValue();
}

std::optional<Aid> aidNamed(const QString& id) {
    for (const Aid aid : {Aid::Hint, Aid::Coach, Aid::Answer, Aid::Replay, Aid::Picture})
        if (idOf(aid) == id) return aid;
    return std::nullopt;
}

} // namespace gridwright
