#pragma once

#include "app/common/judging.h"

#include <QFrame>
#include <QJsonObject>

class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace gridwright {
class AmountEdit;
class Chooser;
} // namespace gridwright

namespace gridwright::jump {

/// Which program to judge, and how.
class ProgramForm : public QFrame {
    Q_OBJECT

public:
    ProgramForm();

    JudgeRequest request() const;
    /// Fills in a file, as a class or as a command. It is not run.
    void takeFile(const QString& path);
    void setLimit(double seconds);
    void showRunning(bool isRunning, const QString& changedFile);

    QJsonObject state() const;
    void restore(const QJsonObject& state);

signals:
    void edited();
    void runRequested();
    void cancelRequested();
    void repeatingChanged(bool repeats);

private:
    bool isCommand() const;
    void setKind(bool isCommand);
    void chooseFile();

    Chooser* m_kind;
    QLineEdit* m_program;
    QPushButton* m_run;
    QLabel* m_note;
    AmountEdit* m_seed;
    QDoubleSpinBox* m_seconds;
    bool m_isRunning = false;
};

} // namespace gridwright::jump
