#include "app/shell/share/share_dialog.h"

#include "app/common/export/seedless.h"
#include "app/common/text.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/entries/booklet.h"

#include <QStackedWidget>

namespace gridwright {

QString ShareSubject::title() const {
    return entries.size() == 1 ? titleWithoutSeed(titleOf(entries[0]))
                               : shownTitle(aboutBookletOf(entries, pack).title);
}

ShareDialog::ShareDialog(QWidget* window, Tasks& tasks, Notices& notices, const SharedSubject& subject)
    : OutputDialog(window, tasks, notices) {
    const int puzzles = static_cast<int>(subject->entries.size());
    setWindowTitle(puzzles == 1 ? tr("Share %1").arg(subject->title()) : tr("Share %Ln puzzle(s)", nullptr, puzzles));
    auto* bodies = new QStackedWidget;
    showWorkOver(bodies);
    std::vector<SharePage> pages;
    if (const std::optional<SharePage> link = linkPageOf(subject, *this)) pages.push_back(*link);
    for (const auto pageOf : {textPageOf, picturePageOf, playablePageOf})
        pages.push_back(pageOf(subject, *this));

    QStringList names;
    std::vector<QWidget*> buttons{outcomeLabel()};
    for (const SharePage& page : pages) {
        names << page.name;
        bodies->addWidget(page.body);
        buttons.insert(buttons.end(), page.buttons.begin(), page.buttons.end());
    }
    buttons.push_back(button(tr("Close"), [this] { close(); }));
    const auto turnTo = [this, bodies, pages](int chosen) {
        bodies->setCurrentIndex(chosen);
        for (const SharePage& page : pages)
            for (QPushButton* action : page.buttons)
                action->setVisible(&page == &pages[chosen]);
        pages[chosen].buttons.back()->setDefault(true);
        confirm({});
    };
    auto* ways = new Chooser(names, turnTo);
    // The focus follows a click or a shortcut, or Enter would turn back to the way that has it.
    for (int way = 0; way < names.size(); ++way)
        connect(ways->buttonAt(way), &QAbstractButton::clicked, ways, [ways, way] { ways->buttonAt(way)->setFocus(); });
    ways->setAccessibleName(tr("Share as"));
    QWidget* foot = row(buttons);
    static_cast<QBoxLayout*>(foot->layout())->setStretch(0, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 10);
    layout->setSpacing(10);
    layout->addWidget(ways);
    layout->addWidget(bodies, 1);
    layout->addWidget(foot);
    turnTo(0);
    resize(600, 520);
    ways->buttonAt(0)->setFocus();
}

} // namespace gridwright
