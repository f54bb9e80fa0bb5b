#pragma once

#include "app/common/game_info.h"

#include <QWidget>

class QButtonGroup;

namespace gridwright {

/// A series' chapters with the stars won in each. Choosing one narrows a gallery to it.
class ChapterBar : public QWidget {
    Q_OBJECT
public:
    ChapterBar();

    /// With the stars of each puzzle of the series. The choice is kept if the chapters are the same in number.
    void present(const std::vector<Chapter>& chapters, const std::vector<int>& stars);

signals:
    /// With nothing, for all of them.
    void chosen(const std::optional<gridwright::Chapter>& chapter);

private:
    std::vector<Chapter> m_chapters;
    QButtonGroup* m_buttons;
};

} // namespace gridwright
