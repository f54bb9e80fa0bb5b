#include "app/jump/judge/judge_view.h"

#include "app/common/board/board_view.h"
#include "app/common/game_page.h"
#include "app/common/store/settings.h"
#include "app/common/widgets/parts.h"
#include "app/jump/entry.h"
#include "app/jump/judge/judge_answer.h"
#include "app/jump/judge/program_form.h"
#include "app/jump/judge/test_list.h"
#include "app/jump/judge/verdict_band.h"
#include "app/jump/solve/solve_view.h"
#include "app/jump/tool_ids.h"

#include <QApplication>
#include <QDropEvent>
#include <QFontDatabase>
#include <QJsonDocument>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPointer>
#include <QShortcut>

namespace gridwright::jump {
namespace {

/// The name of a setting, and so a stored format.
constexpr const char* lastFormKey = "jump/judge";

QString fileIn(const QMimeData& data) { return data.urls().size() == 1 ? data.urls()[0].toLocalFile() : QString(); }

} // namespace

JudgeView::JudgeView()
    : m_layout(new QVBoxLayout(this)), m_form(new ProgramForm), m_band(new VerdictBand(m_runs)),
      m_log(new QPlainTextEdit), m_tests(new TestList) {
    m_form->restore(QJsonDocument::fromJson(settings::value(lastFormKey).toString().toUtf8()).object());
    withRole(m_log, "log")->setReadOnly(true);
    m_log->setAccessibleName(tr("What the program or the compiler said"));
    m_log->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_log->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->addWidget(m_form);
    m_layout->addWidget(m_band);
    m_layout->addWidget(m_log, 1);
    m_layout->addWidget(m_tests, 1);
    setFocusProxy(m_form);
    setAcceptDrops(true);

    const auto run = [this] {
        finishTyping();
        keepForm();
        m_runs.start(m_form->request());
    };
    connect(new QShortcut(Qt::Key_F5, this), &QShortcut::activated, this, run);
    connect(m_form, &ProgramForm::runRequested, this, run);
    connect(m_form, &ProgramForm::cancelRequested, &m_runs, &JudgeRuns::cancel);
    connect(m_form, &ProgramForm::repeatingChanged, &m_runs, &JudgeRuns::setRepeating);
    connect(m_form, &ProgramForm::edited, this, &ToolView::changed);
    connect(m_band, &VerdictBand::tabRequested, this,
            [this] { emit puzzleRequested(failingEntryOf(*m_runs.judgement())); });
    connect(m_band, &VerdictBand::courseRequested, this, [this] { emit toolRequested(courseToolId); });
    connect(m_band, &VerdictBand::wishChanged, this, &JudgeView::refresh);
    connect(m_band, &VerdictBand::longerLimitRequested, this, [this, run](double seconds) {
        m_form->setLimit(seconds);
        run();
    });
    connect(&m_runs, &JudgeRuns::changed, this, &JudgeView::refresh);
    refresh();
}

JudgeView::~JudgeView() {
    keepForm();
    // The page reports as it goes, and later there would be nobody to hear.
    delete m_level;
}

void JudgeView::keepForm() const {
    settings::setValue(lastFormKey, QString::fromUtf8(QJsonDocument(m_form->state()).toJson(QJsonDocument::Compact)));
}

ModeView* JudgeView::view() const { return m_level ? &m_level->view() : nullptr; }

QJsonObject JudgeView::state() const { return m_form->state(); }

void JudgeView::restore(const QJsonObject& state) { m_form->restore(state); }

void JudgeView::refresh() {
    m_form->showRunning(m_runs.isRunning(), m_runs.changedFile());
    m_tests->setJudgement(m_runs.judgement());
    const Judgement* ended = m_runs.isRunning() || !m_runs.judgement() ? nullptr : &*m_runs.judgement();
    const bool hasLevel = ended && ended->failure && !m_band->wantsTests();
    if (hasLevel && !m_level) showLevel(*ended);
    if (!hasLevel && m_level) {
        if (m_level->isAncestorOf(QApplication::focusWidget())) m_form->setFocus();
        delete std::exchange(m_level, nullptr);
        emit changed();
    }
    const QString log = ended && !m_band->wantsTests() ? ended->reply.log : QString();
    if (log != m_log->toPlainText()) m_log->setPlainText(log);
    // Beside a level it is kept to its last few lines.
    const int lines = std::min(4, m_log->blockCount());
    m_log->setMaximumHeight(hasLevel ? lines * m_log->fontMetrics().lineSpacing() + 20 : QWIDGETSIZE_MAX);
    m_log->setMinimumHeight(hasLevel ? m_log->maximumHeight() : 0);
    m_log->moveCursor(hasLevel ? QTextCursor::End : QTextCursor::Start);
    m_log->setVisible(!log.isEmpty());
    m_tests->setVisible(!hasLevel && log.isEmpty());
}

void JudgeView::showLevel(const Judgement& judgement) {
    // The run may end while the user is typing, here or in another tab.
    const QPointer<QWidget> focused = QApplication::focusWidget();
    m_level = pageOf(judgement.failure->level, failingEntryOf(judgement));
    m_level->setMode(Mode::Solve);
    auto& solving = dynamic_cast<SolveView&>(m_level->view());
    solving.serveTheJudge();
    solving.board()->setMinimumHeight(0);
    if (const auto got = judgement.reply.number) solving.check(QString::number(*got));
    m_layout->addWidget(m_level, 1);
    m_level->show();
    if (focused) focused->setFocus();
    emit changed();
}

void JudgeView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_runs.isRunning())
        m_runs.cancel();
    else if (!pressFocusedButton(*event))
        ToolView::keyPressEvent(event);
}

void JudgeView::dragEnterEvent(QDragEnterEvent* event) {
    if (fileIn(*event->mimeData()).isEmpty()) return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void JudgeView::dropEvent(QDropEvent* event) {
    m_form->takeFile(fileIn(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace gridwright::jump
