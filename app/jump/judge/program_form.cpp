#include "app/jump/judge/program_form.h"

#include "app/common/widgets/amount_edit.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/jump/judge/judge_runs.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFileDialog>

namespace gridwright::jump {

ProgramForm::ProgramForm()
    : m_kind(new Chooser({tr("C++ class"), tr("Command")}, [this](int kind) { setKind(kind == 1); })),
      m_program(new QLineEdit),
      m_run(button(
          {}, [this] { emit m_isRunning ? cancelRequested() : runRequested(); }, {}, "primary")),
      m_note(label()), m_seed(new AmountEdit(tr("Seed"), 0, maxAmount)), m_seconds(new QDoubleSpinBox) {
    const JudgeRequest usual;
    m_kind->setFixedWidth(190);
    m_program->setAccessibleName(tr("Your program"));
    m_run->setFixedWidth(110);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_seed->setAmount(static_cast<qint64>(usual.seed));
    m_seed->setFixedWidth(70);
    m_seed->setToolTip(tr("Another seed gives other levels"));
    m_seconds->setAccessibleName(tr("Time limit"));
    m_seconds->setRange(0.1, longestLimit);
    m_seconds->setDecimals(1);
    m_seconds->setSuffix(tr(" s"));
    m_seconds->setValue(usual.secondsEach);
    QWidget* options = row({checkBox(tr("Run again whenever the file is saved"), false,
                                     [this](bool repeats) { emit repeatingChanged(repeats); }),
                            label(tr("Time limit"), "muted"), m_seconds, label(tr("Seed"), "muted"), m_seed, m_note});
    auto* optionsLayout = static_cast<QBoxLayout*>(options->layout());
    optionsLayout->setStretchFactor(m_note, 1);
    optionsLayout->insertSpacing(3, 10);
    optionsLayout->insertSpacing(1, 10);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 8);
    layout->addWidget(row({m_kind, m_program, button(tr("Choose a file…"), [this] { chooseFile(); }), m_run}));
    layout->addWidget(options);
    setFocusProxy(m_program);
    setKind(false);
    showRunning(false, {});

    m_seed->onChanged = [this](qint64) { emit edited(); };
    connect(m_seconds, &QDoubleSpinBox::valueChanged, this, &ProgramForm::edited);
    connect(m_program, &QLineEdit::textChanged, this, &ProgramForm::edited);
    connect(m_program, &QLineEdit::returnPressed, this, &ProgramForm::runRequested);
    // A dropped file is the view's to take, and is not text to insert.
    m_program->setAcceptDrops(false);
}

bool ProgramForm::isCommand() const { return m_kind->current() == 1; }

void ProgramForm::setKind(bool isCommand) {
    m_kind->setCurrent(isCommand ? 1 : 0);
    m_program->setPlaceholderText(isCommand ? tr("A command, such as python3 ~/jump.py")
                                            : tr("The file with your class JumpingOnTheGrid, such as ~/jump.cpp"));
    emit edited();
}

JudgeRequest ProgramForm::request() const {
    return {.submission = submissionFrom(m_program->text(), isCommand()),
            .seed = static_cast<std::uint64_t>(m_seed->amount()),
            .secondsEach = m_seconds->value()};
}

void ProgramForm::takeFile(const QString& path) {
    setKind(!isNamedAsSource(path));
    m_program->setText(isCommand() ? commandFor(path) : path);
    m_program->setFocus();
}

void ProgramForm::setLimit(double seconds) { m_seconds->setValue(seconds); }

void ProgramForm::chooseFile() {
    const Submission named = request().submission;
    const QFileInfo last(named.command.isEmpty() ? named.source : named.command.last());
    auto* dialog = new QFileDialog(this, tr("Choose your program"), last.exists() ? last.absolutePath() : QString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &ProgramForm::takeFile);
    dialog->open();
}

void ProgramForm::showRunning(bool isRunning, const QString& changedFile) {
    m_isRunning = isRunning;
    m_run->setText(isRunning ? tr("Cancel") : changedFile.isEmpty() ? tr("Run") : tr("Run again"));
    m_run->setToolTip(isRunning ? tr("Esc") : tr("F5"));
    m_note->setText(changedFile.isEmpty() ? tr("It runs with your own rights.")
                                          : tr("%1 has changed. The F5 key runs it again.").arg(changedFile));
    restyle(m_note, "role", changedFile.isEmpty() ? "muted" : "accent");
}

QJsonObject ProgramForm::state() const {
    return {{"program", m_program->text()},
            {"isCommand", isCommand()},
            {"seed", m_seed->amount()},
            {"seconds", m_seconds->value()}};
}

void ProgramForm::restore(const QJsonObject& state) {
    if (state.isEmpty()) return;
    m_program->setText(state["program"].toString());
    m_seed->setAmount(std::clamp<qint64>(state["seed"].toInteger(m_seed->amount()), 0, maxAmount));
    m_seconds->setValue(state["seconds"].toDouble(m_seconds->value()));
    setKind(state["isCommand"].toBool());
}

} // namespace gridwright::jump
