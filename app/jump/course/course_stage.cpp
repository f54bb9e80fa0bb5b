#include "app/jump/course/course_stage.h"

#include "app/common/board/board_view.h"
#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/figure.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/transport_bar.h"
#include "app/jump/edit/drawing.h"
#include "app/jump/edit/inks.h"
#include "app/jump/paint/painter.h"
#include "app/jump/tool_ids.h"
#include "app/jump/wording.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QShortcut>

namespace gridwright::jump {

CourseStage::CourseStage(Course& course, Inks& inks)
    : m_course(course), m_inks(inks),
      m_pages{makeTablePage(course, m_playback),    makeTooSlowPage(course, m_playback),
              makeCostPage(course, m_playback),     makeOneStayPage(course, m_playback),
              makeArrivalsPage(course, m_playback), makeProgramPage(course, m_playback)},
      m_figure(new Figure(tr("The page's figure"))), m_transport(new TransportBar(m_playback)) {
    buildPanel();
    board()->setMinimumHeight(0);
    addBelowBoard(m_figure);
    addTransport(m_transport);
    adopt(course.job(), tr("Working it out"), [this] { m_course.study(); });
    m_playback.durationOf = [](int) { return 1300; };

    m_figure->paint = [this](QPainter& painter, const QRectF& room, const Theme& theme) {
        painter.fillRect(room, theme.surface);
        painter.fillRect(QRectF(0, 0, room.width(), 1), theme.border);
        if (hasInsight()) page().paintFigure(painter, room, theme);
    };
    m_figure->pick = [this](QPointF point, const QRectF& room) {
        if (hasInsight()) page().pickInFigure(point, room);
    };
    board()->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        paintLevel(painter, layout, theme, scene());
    };
    board()->describe = [this](Cell cell) { return Wording::ofCell(m_course.level(), cell); };
    board()->takeKey = [this](const QKeyEvent& event) {
        const std::optional<char> ink = inkOf(event);
        if (ink) m_course.edit(painted(m_course.level(), {board()->cursorCell()}, *ink));
        return ink.has_value();
    };
    connect(board(), &BoardView::pressed, this, [this](Cell cell, Qt::MouseButton button) {
        m_strokeInk = button == Qt::RightButton ? '.' : m_inks.current();
        touch(cell, m_strokeInk);
    });
    connect(board(), &BoardView::dragged, this, [this](Cell cell) { touch(cell, m_strokeInk); });
    connect(board(), &BoardView::released, &course, &Course::endGesture);
    connect(&m_playback, &Playback::moved, this, &CourseStage::showMoment);
    connect(&course, &Course::turned, this, &CourseStage::turn);
    connect(&course, &Course::changed, this, &CourseStage::refresh);
}

void CourseStage::buildPanel() {
    for (CoursePage* one : m_pages) {
        panel()->addWidget(one);
        connect(one, &CoursePage::varied, this, &CourseStage::showMoment);
    }
    const auto turnBy = [this](int pages) {
        const int next = static_cast<int>(m_course.subject()) + pages;
        if (next == subjectCount) return emit toolRequested(judgeToolId);
        m_course.turnTo(static_cast<Subject>(next));
        // The arrow keys then work the new page at once.
        (page().focusProxy() ? static_cast<QWidget*>(&page()) : board())->setFocus();
    };
    m_back = button(tr("Back"), [turnBy] { turnBy(-1); }, tr("Alt+Left"));
    m_next = button({}, [turnBy] { turnBy(1); }, tr("Alt+Right"), "primary");
    connect(new QShortcut(QKeySequence("Alt+Left"), this), &QShortcut::activated, m_back, &QPushButton::click);
    connect(new QShortcut(QKeySequence("Alt+Right"), this), &QShortcut::activated, m_next, &QPushButton::click);
    scrollPanelByPageKeys();
    // A page's slider would take these for plain arrows.
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}) {
        const auto moveOnLevel = [this, key] {
            board()->setFocus(Qt::ShortcutFocusReason);
            QKeyEvent event(QEvent::KeyPress, key, Qt::ShiftModifier);
            QCoreApplication::sendEvent(board(), &event);
        };
        for (CoursePage* one : m_pages)
            new QShortcut(Qt::SHIFT | key, one, this, moveOnLevel, Qt::WidgetWithChildrenShortcut);
    }
    panel()->addStretch();
    addBelowPanel(row({m_back, nullptr, m_next}));
}

void CourseStage::touch(Cell cell, char ink) {
    if (ink == Inks::pointer)
        m_course.pick(cell);
    else
        m_course.edit(painted(m_course.level(), {cell}, ink), "stroke");
}

void CourseStage::turn() {
    for (CoursePage* one : m_pages)
        if (one != &page()) one->hide();
    page().show();
    m_back->setEnabled(m_course.subject() != Subject::Table);
    m_next->setText(static_cast<int>(m_course.subject()) + 1 < subjectCount ? tr("Next page") : tr("Test my program"));
    m_transport->setVisible(page().isPlayed());
    board()->setWatched(page().isPlayed());
    board()->setShape(shapeOf(m_course.level()));
    board()->setCursorCell(m_course.cell());
    m_playback.seek(0);
    shareHeight();
}

void CourseStage::refresh() {
    if (m_course.job().isRunning()) banner()->hide();
    board()->setShape(shapeOf(m_course.level()));
    m_playback.setStepCount(hasInsight() ? page().steps() : 0);
    emit undoStateChanged();
}

void CourseStage::showMoment() {
    if (hasInsight()) {
        page().refresh();
        m_transport->setCaption(page().captionAfter(m_playback.step() + 1), page().captionAfter(page().steps()));
    }
    m_figure->update();
    board()->update();
}

Scene CourseStage::scene() const {
    Scene shown = hasInsight() ? page().scene() : Scene(m_course.level());
    // An edit shows at once, before it has been worked out.
    shown.level = m_course.level();
    return shown;
}

void CourseStage::warn(const QString& text) { banner()->warn(text); }

Picture CourseStage::picture() const { return pictureOf(scene(), {}); }

void CourseStage::shareHeight() {
    const int rows = m_course.level().tiles.height();
    const int room = height() - (page().isPlayed() ? m_transport->sizeHint().height() : 0);
    m_figure->setFixedHeight(room * (rows == 1 ? 64 : rows <= 3 ? 56 : 42) / 100);
}

void CourseStage::resizeEvent(QResizeEvent*) { shareHeight(); }

} // namespace gridwright::jump
