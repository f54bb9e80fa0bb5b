#pragma once

#include <QMessageBox>
#include <functional>

namespace gridwright {

struct Choice {
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
    std::function<void()> action;
};

/// Asks before something is lost, and returns at once. Cancel is added. Enter takes the first
/// choice that destroys nothing. The box deletes itself once the chosen action has run; no action runs if `context` has
/// gone.
QMessageBox* ask(QWidget* window, QObject* context, const QString& question, const QString& detail,
                 const std::vector<Choice>& choices);

} // namespace gridwright
