#include "app/shell/tab_names.h"

#include <QRegularExpression>
#include <QSet>
#include <map>

namespace gridwright {

QStringList suffixesFor(const QStringList& titles, const std::function<QStringList(int tab)>& distinctionsOf) {
    std::map<QString, std::vector<int>> namesakes;
    for (int tab = 0; tab < titles.size(); ++tab)
        namesakes[titles[tab]].push_back(tab);
    QStringList suffixes(titles.size());
    for (const auto& [title, tabs] : namesakes) {
        if (tabs.size() == 1) continue;
        std::map<qsizetype, QStringList> byKind;
        for (const int tab : tabs) {
            const QStringList own = distinctionsOf(tab);
            for (qsizetype kind = 0; kind < own.size(); ++kind)
                byKind[kind] << own[kind];
        }
        const auto telling = std::ranges::find_if(byKind, [size = std::ssize(tabs)](const auto& kind) {
            return QSet(kind.second.begin(), kind.second.end()).size() == size;
        });
        for (int place = 0; place < std::ssize(tabs); ++place)
            suffixes[tabs[place]] = telling != byKind.end() ? telling->second[place] : QString::number(place + 1);
    }
    return suffixes;
}

QString shortenedLabel(const QString& label, const QFontMetrics& metrics, int width) {
    static const QRegularExpression ending(R"(( \([^()]{1,3}\))?( •)?( !)?$)");
    const QString end = ending.match(label).captured();
    const int room = width - metrics.horizontalAdvance(end);
    return metrics.elidedText(label.chopped(end.size()), Qt::ElideRight, room, Qt::TextShowMnemonic) + end;
}

} // namespace gridwright
