#include "app/shell/share/share_dialog.h"

#include "app/common/export/seedless.h"
#include "app/common/text.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/entries/booklet.h"

#include <QStackedWidget>

namespace gridwright {
namespace {

/// In a few words. Empty if it is proper, or if that is not known in time.
QString flawOf(const Entry& entry, const Control& control) {
    if (const std::optional<Error> problem = problemWith(entry)) return qs(problem->message);
    const Summary summary = summaryOf(entry, control);
    return summary.isFlawed ? summary.text : QString();
}

} // namespace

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
    const auto leaveToEdit = [this] {
        close();
        emit editRequested();
    };
    QPushButton* edit = button(tr("&Edit"), leaveToEdit, {}, "link");
    std::vector<QWidget*> buttons{outcomeLabel(), edit};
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
    // Four buttons may leave it little width for a warning.
    outcomeLabel()->setFixedHeight(3 * fontMetrics().lineSpacing() + 4);
    QWidget* foot = row(buttons);
    static_cast<QBoxLayout*>(foot->layout())->setStretch(0, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 6);
    layout->setSpacing(10);
    layout->addWidget(ways);
    layout->addWidget(bodies, 1);
    layout->addWidget(foot);
    turnTo(0);
    resize(640, 530);
    ways->buttonAt(0)->setFocus();
    edit->hide();
    lookForFlaws(subject, edit);
}

void ShareDialog::lookForFlaws(const SharedSubject& subject, QWidget* edit) {
    const auto look = [this, subject, edit](const Control& control, const Job::Post& post) {
        // A long list is not worth keeping a worker busy for.
        constexpr int mostTried = 200;
        constexpr double secondsEach = 1;
        const int puzzles = static_cast<int>(subject->entries.size());
        std::vector<int> flawed;
        for (int number = 1; number <= std::min(puzzles, mostTried) && !control.shouldStop(); ++number) {
            const QString flaw = flawOf(subject->entries[number - 1], control.quiet().within(secondsEach));
            if (flaw.isEmpty()) continue;
            flawed.push_back(number);
            const QString text = puzzles == 1 ? tr("Check this puzzle first: %1.").arg(flaw) : print::flawsText(flawed);
            post([this, text, edit, isOfATab = subject->position.has_value()] {
                setCaveat(text);
                edit->setVisible(isOfATab);
            });
        }
        return true;
    };
    m_checking.start(look, [](bool) {});
}

} // namespace gridwright
