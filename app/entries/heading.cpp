#include "app/entries/heading.h"

#include "app/common/export/seedless.h"
#include "app/common/text.h"

#include <QCoreApplication>

namespace gridwright {

QString headingOf(const Entry& entry, const QString& grade) {
    QString game = gameOf(entry).name;
    QString title = shownTitle(entry.about.title);
    if (title.simplified().isEmpty() || title == grade) return game;
    const QString generated = titleWithoutSeed(title);
    if (generated == title) return title;
    const bool isSaid = !grade.isEmpty() && generated.startsWith(grade);
    return isSaid ? game : QCoreApplication::translate("Exports", "%1 · %2").arg(game, generated);
}

} // namespace gridwright
