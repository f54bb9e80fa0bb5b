#include "app/shell/share/output_dialog.h"

#include "app/common/board/announce.h"
#include "app/common/store/files.h"
#include "app/common/text.h"
#include "app/common/widgets/busy_bar.h"
#include "app/common/widgets/parts.h"
#include "app/shell/files/dialogs.h"
#include "app/shell/notices.h"
#include "app/shell/tasks.h"
#include "solver/core/exhaustive.h"

#include <QFileInfo>
#include <QPointer>

namespace gridwright {
namespace {

FileKind fileKindOf(ExportKind kind) {
    switch (kind) {
    case ExportKind::Png: return {OutputDialog::tr("PNG picture"), "png"};
    case ExportKind::Svg: return {OutputDialog::tr("SVG drawing"), "svg"};
    case ExportKind::Pdf: return {OutputDialog::tr("PDF document"), "pdf"};
    case ExportKind::Gif: return {OutputDialog::tr("Animated GIF"), "gif"};
    case ExportKind::Html: return {OutputDialog::tr("Web page"), "html"};
    }
    noSuchValue();
}

void showOutcome(QLabel* target, const QString& text, const QColor& colour) {
    target->setStyleSheet("color: " + colour.name());
    target->setText(text);
    if (!text.isEmpty()) announce(target, text);
}

} // namespace

OutputDialog::OutputDialog(QWidget* window, Tasks& tasks, Notices& notices)
    : QDialog(window), m_tasks(tasks), m_notices(notices), m_outcome(paragraph()) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_outcome->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    m_outcome->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_outcome->setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
}

void OutputDialog::confirm(const QString& text) {
    if (text.isEmpty()) return complain(m_caveat);
    showOutcome(m_outcome, text, Theme::current().success);
}

void OutputDialog::setCaveat(const QString& text) {
    if (std::exchange(m_caveat, text) == m_outcome->text()) complain(text);
}

void OutputDialog::complain(const QString& text) { showOutcome(m_outcome, text, Theme::current().danger); }

void OutputDialog::showWorkOver(QWidget* stage) { m_busy = new BusyBar(stage); }

void OutputDialog::watch(Job& job, const QString& activity) {
    m_busy->watch(job, activity);
    connect(&job, &Job::failed, this,
            [this, activity](const QString& cause) { complain(tr("%1 failed: %2").arg(activity, cause)); });
}

void OutputDialog::produce(const QString& activity, const Prepare& prepare, const Outcome& outcome,
                           const std::function<QString()>& remark) {
    const QPointer dialog(this);
    const auto tell = [dialog, &notices = m_notices, outcome, remark](const std::optional<QString>& failure) {
        const QString warning = remark && !failure ? remark() : QString();
        const QString text = (outcome(failure) + ' ' + warning).trimmed();
        const bool isWell = !failure && warning.isEmpty();
        if (dialog) return isWell ? dialog->confirm(text) : dialog->complain(text);
        return isWell ? notices.confirm(text) : notices.warn(text);
    };
    const auto deliver = [dialog, &tasks = m_tasks, activity, tell](const Deliver& work) {
        Job& job = tasks.runToEnd(activity, work, tell);
        if (dialog) dialog->m_busy->watch(job, activity, false);
    };
    confirm({});
    watch(m_tasks.run(activity, prepare, deliver), activity);
}

void OutputDialog::askAndSave(const QString& name, const std::vector<ExportKind>& kinds, const MakeFile& make,
                              const std::function<QString()>& remark) {
    std::vector<FileKind> offered;
    std::ranges::transform(kinds, std::back_inserter(offered), fileKindOf);
    askWhereToSave(this, tr("Save"), name, offered, Replacing::AskedHere, [=, this](const QString& path, int kind) {
        if (exportKindOf(path).value_or(kinds[kind]) == kinds[kind]) return save(path, kinds[kind], make, remark);
        complain(tr("Nothing was saved as %1. Use a name that ends in .%2.")
                     .arg(QFileInfo(path).fileName(), offered[kind].extension));
    });
}

void OutputDialog::save(const QString& path, ExportKind kind, const MakeFile& make,
                        const std::function<QString()>& remark) {
    const QString name = QFileInfo(path).fileName();
    const auto outcome = [name](const std::optional<QString>& failure) {
        if (failure) return tr("Could not save %1: %2.").arg(name, *failure);
        return tr("Saved %1.").arg(name);
    };
    const auto prepare = [=](const Control& control) -> Deliver {
        return [path, bytes = make(kind, control)](const Control&) {
            return bytes ? saveFile(path, *bytes) : qs(bytes.error().message);
        };
    };
    produce(tr("Saving %1").arg(name), prepare, outcome, remark);
}

void OutputDialog::keyPressEvent(QKeyEvent* event) {
    // In a field, Enter only ends the typing.
    const QWidget* focused = focusWidget();
    if (isEnter(*event) && focused && (focused->inherits("QLineEdit") || focused->inherits("QSpinBox"))) return;
    // It presses the highlighted button; or the default one, if that is a choice that is already made.
    const auto* choice = qobject_cast<const QPushButton*>(focused);
    if ((choice && choice->isChecked()) || !pressFocusedButton(*event)) QDialog::keyPressEvent(event);
}

} // namespace gridwright
