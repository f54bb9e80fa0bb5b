#pragma once

#include "gridwright/formats.h"

#include <QJsonObject>
#include <QWidget>

namespace gridwright {

class ModeView;

/// What one of `GameInfo::tools` shows in its tab.
class ToolView : public QWidget {
    Q_OBJECT

public:
    /// The puzzles that are open in other tabs.
    std::function<std::vector<formats::Entry>()> openPuzzles;

    /// The view that has its board, if one is in sight.
    virtual ModeView* view() const = 0;
    /// For the status line.
    virtual QString status() const { return {}; }
    /// What is kept for the next start. It is a stored format.
    virtual QJsonObject state() const = 0;
    /// What does not suit it is left out.
    virtual void restore(const QJsonObject& state) = 0;

signals:
    /// Its view, the undo state of that, or its own state.
    void changed();
    void toolRequested(const QString& tool);
    /// To be opened in Solve, in a tab of its own.
    void puzzleRequested(const gridwright::formats::Entry& entry);
};

} // namespace gridwright
