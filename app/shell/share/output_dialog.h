#pragma once

#include "app/common/job.h"
#include "app/entries/exports.h"

#include <QDialog>

class QLabel;

namespace gridwright {

class BusyBar;
class Notices;
class Tasks;

/// A dialog that makes something of puzzles, and says in place what became of it. It is deleted when it closes.
class OutputDialog : public QDialog {
    Q_OBJECT

public:
    /// What is begun is finished among `tasks`, and told to `notices` if the dialog has closed by then.
    OutputDialog(QWidget* window, Tasks& tasks, Notices& notices);

    /// These run on a worker. Making and preparing can be cancelled, and so must change nothing. Delivering cannot, and
    /// returns the cause if it fails.
    using MakeFile = std::function<Result<QByteArray>(ExportKind, const Control&)>;
    using Deliver = std::function<std::optional<QString>(const Control&)>;
    using Prepare = std::function<Deliver(const Control&)>;
    /// Puts a success, or the cause of a failure, into words.
    using Outcome = std::function<QString(const std::optional<QString>& failure)>;

    /// With no text, any caveat comes back.
    void confirm(const QString& text);
    void complain(const QString& text);
    /// A warning that stands whenever there is nothing else to tell.
    void setCaveat(const QString& text);

    /// Shows a job's progress when it lasts, and lets it be cancelled.
    void watch(Job& job, const QString& activity);

    /// `remark`, here and below, is asked afterwards for any warning that goes with a success.
    void produce(const QString& activity, const Prepare& prepare, const Outcome& outcome,
                 const std::function<QString()>& remark = {});
    void askAndSave(const QString& name, const std::vector<ExportKind>& kinds, const MakeFile& make,
                    const std::function<QString()>& remark = {});

protected:
    /// For the subclass to place.
    QLabel* outcomeLabel() const { return m_outcome; }
    /// Shows lasting work over `stage`. It must be called once, before any work.
    void showWorkOver(QWidget* stage);
    void keyPressEvent(QKeyEvent* event) override;

private:
    void save(const QString& path, ExportKind kind, const MakeFile& make, const std::function<QString()>& remark);

    Tasks& m_tasks;
    Notices& m_notices;
    QLabel* m_outcome;
    QString m_caveat;
    BusyBar* m_busy = nullptr;
};

} // namespace gridwright
