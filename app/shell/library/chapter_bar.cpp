#include "app/shell/library/chapter_bar.h"

#include "app/common/widgets/parts.h"

#include <QButtonGroup>
#include <numeric>

namespace gridwright {

ChapterBar::ChapterBar() : m_buttons(new QButtonGroup(this)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(7, 4, 14, 4);
    grid->setSpacing(5);
    hide();
    connect(m_buttons, &QButtonGroup::idClicked, this,
            [this](int id) { emit chosen(id == 0 ? std::nullopt : std::optional(m_chapters[id - 1])); });
}

void ChapterBar::present(const std::vector<Chapter>& chapters, const std::vector<int>& stars) {
    constexpr int columns = 5;
    if (chapters.size() != m_chapters.size()) {
        qDeleteAll(m_buttons->buttons());
        for (int id = 0; id <= std::ssize(chapters); ++id) {
            QPushButton* made = button({}, {}, {}, "chapter");
            made->setCheckable(true);
            made->setChecked(id == 0);
            made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            m_buttons->addButton(made, id);
            static_cast<QGridLayout*>(layout())->addWidget(made, id / columns, id % columns);
        }
        emit chosen(std::nullopt);
    }
    m_chapters = chapters;
    setVisible(!chapters.empty());
    if (chapters.empty()) return;
    const auto name = [&](int id, const Chapter& chapter) {
        const int won = std::reduce(stars.begin() + chapter.first, stars.begin() + chapter.first + chapter.puzzles);
        m_buttons->button(id)->setText(tr("%1\n★ %2 of %3").arg(chapter.name).arg(won).arg(3 * chapter.puzzles));
        m_buttons->button(id)->setAccessibleName(chapter.name);
    };
    name(0, {tr("All chapters"), 0, static_cast<int>(stars.size())});
    for (int id = 1; id <= std::ssize(chapters); ++id)
        name(id,
             {QString("%1. %2").arg(id).arg(chapters[id - 1].name), chapters[id - 1].first, chapters[id - 1].puzzles});
}

} // namespace gridwright
