#include "app/common/widgets/notice_sheet.h"

#include "app/common/board/announce.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/parts.h"

#include <QKeyEvent>

namespace gridwright {

class NoticeSheet::Strip : public QFrame {
public:
    Strip(NoticeSheet& sheet, std::size_t place) : QFrame(&sheet) {
        m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_text->setFocusPolicy(Qt::NoFocus);
        m_text->setParent(this);
        m_sign->setParent(this);
        m_remedy = button({}, [&sheet, place] { sheet.m_banners[place]->takeRemedy(); }, "F6", "slim");
        m_more = button(
            {},
            [&sheet] {
                sheet.m_isUnfolded = !sheet.m_isUnfolded;
                sheet.arrange();
            },
            {}, "link");
        m_dismiss = button(
            NoticeSheet::tr("Dismiss"), [&sheet, place] { sheet.m_banners[place]->hide(); },
            NoticeSheet::tr("F6, then Escape"), "link");
        for (QWidget* choice : {m_remedy, m_more, m_dismiss})
            choice->setParent(this);
    }

    /// `more` is the text of the button that folds and unfolds, if it is to have one.
    void present(const Banner& banner, const QString& more) {
        restyle(this, "role", banner.isTrouble() ? "warningStrip" : "noticeStrip");
        setAccessibleName(banner.text());
        m_sign->setVisible(banner.isTrouble());
        m_text->setText(banner.text());
        for (const auto& [choice, text] : {std::pair(m_remedy, banner.remedy()), std::pair(m_more, more)}) {
            choice->setText(text);
            choice->setVisible(!text.isEmpty());
        }
    }

    /// Lays it out, with the buttons in the lowest `line` pixels. Returns whether the whole text is in sight.
    bool fit(int width, int line, int tallest) {
        constexpr int margin = 10;
        constexpr int border = 1;
        std::vector<QPushButton*> choices{m_dismiss, m_more, m_remedy};
        std::erase_if(choices, [](const QWidget* choice) { return choice->isHidden(); });
        int right = width;
        for (QPushButton* choice : choices) {
            choice->resize(choice->sizeHint());
            choice->move(right -= choice->width() + margin, 0);
        }
        const int left = m_sign->isHidden() ? margin : 2 * margin + 4;
        const int textWidth = std::max(1, right - margin - left);
        const int needed = m_text->heightForWidth(textWidth);
        const int height = std::max(line, std::min(needed, tallest) + border);
        resize(width, height);
        m_text->setAlignment(Qt::AlignLeading | (needed > tallest ? Qt::AlignTop : Qt::AlignVCenter));
        m_text->setGeometry(left, border, textWidth, height - border);
        m_sign->setGeometry(margin, border, margin, height - border);
        for (QPushButton* choice : choices)
            choice->move(choice->x(), height - (line - border + choice->height()) / 2);
        return needed <= tallest;
    }

    void takeFocus() { (!m_remedy->isHidden() ? m_remedy : !m_more->isHidden() ? m_more : m_dismiss)->setFocus(); }

private:
    QLabel* m_sign = label("!", "title");
    QLabel* m_text = paragraph();
    QPushButton* m_remedy;
    QPushButton* m_more;
    QPushButton* m_dismiss;
};

NoticeSheet::NoticeSheet(QWidget* window) : QWidget(window) { hide(); }

void NoticeSheet::post(Banner& banner) {
    std::erase(m_banners, &banner);
    m_banners.insert(m_banners.begin(), &banner);
    if (m_strips.size() < m_banners.size()) m_strips.push_back(new Strip(*this, m_strips.size()));
    arrange();
    announce(this, banner.text());
}

void NoticeSheet::withdraw(const Banner& banner) {
    std::erase(m_banners, &banner);
    if (isEmpty()) m_isUnfolded = false;
    arrange();
}

void NoticeSheet::setRoom(const QRect& room) {
    if (std::exchange(m_room, room) != room) arrange();
}

void NoticeSheet::takeFocus() { m_strips.front()->takeFocus(); }

void NoticeSheet::arrange() {
    if (isEmpty()) return hide();
    const std::size_t shown = m_isUnfolded ? m_banners.size() : 1;
    const int tallest = m_isUnfolded ? m_room.bottom() : m_room.height() - 1;
    const auto fits = [&](std::size_t place, const QString& more) {
        m_strips[place]->present(*m_banners[place], more);
        return m_strips[place]->fit(m_room.width(), m_room.height(), tallest);
    };
    if (m_isUnfolded)
        fits(0, tr("Less"));
    else if (const int others = static_cast<int>(m_banners.size()) - 1; others > 0)
        fits(0, tr("%n more", nullptr, others));
    else if (!fits(0, {}))
        fits(0, tr("More"));
    int height = m_strips.front()->height();
    for (std::size_t place = 1; place < shown; ++place) {
        fits(place, {});
        height += m_strips[place]->height();
    }
    setGeometry(m_room.left(), m_room.bottom() + 1 - height, m_room.width(), height);
    for (std::size_t place = 0; place < m_strips.size(); ++place) {
        m_strips[place]->move(0, height -= m_strips[place]->height());
        m_strips[place]->setVisible(place < shown);
    }
    show();
    raise();
}

void NoticeSheet::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !isEmpty()) return m_banners.front()->hide();
    if (!pressFocusedButton(*event)) QWidget::keyPressEvent(event);
}

} // namespace gridwright
