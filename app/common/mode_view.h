#pragma once

#include "app/common/export/picture.h"
#include "app/common/job.h"

#include <QWidget>

class QBoxLayout;
class QScrollArea;

namespace gridwright {

class Banner;
class BoardView;
class BusyBar;
class TransportBar;

/// One mode of one puzzle: the board, a panel beside it, and room for controls above and below.
class ModeView : public QWidget {
    Q_OBJECT

public:
    ModeView();

    virtual bool canUndo() const { return false; }
    virtual bool canRedo() const { return false; }
    virtual void undo() {}
    virtual void redo() {}
    /// False for a view that goes through boards of its own, which the status line does not describe.
    virtual bool showsItsPuzzle() const { return true; }
    /// Whether whoever has seen it has had a look at the answer.
    virtual bool showsAnswer() const { return false; }
    /// Whether it holds a game that has been won.
    virtual bool isFinished() const { return false; }
    /// For an editor that can select a part of its puzzle. Pasting returns false if the clipboard holds no such part.
    virtual bool hasSelection() const { return false; }
    virtual void copySelection() {}
    virtual void cutSelection() {}
    virtual bool pasteSelection() { return false; }
    /// The position on show, for export.
    virtual Picture picture() const = 0;

    BoardView* board() const { return m_board; }

signals:
    /// Also when a selection comes or goes.
    void undoStateChanged();
    void editRequested();
    void playRequested();
    void solveRequested();
    void nextPuzzleRequested();
    /// `showsAnswer` has come true while it was in sight.
    void answerShown();
    /// With one of `GameInfo::topics`.
    void practiceRequested(const QString& topic);
    /// With one of `GameInfo::tools`.
    void toolRequested(const QString& tool);
    /// It has done its part, and its mode needs a view made afresh.
    void replacementRequested();

protected:
    Banner* banner() const { return m_banner; }
    QBoxLayout* panel() const { return m_panel; }
    void addAboveBoard(QWidget* widget);
    void addBesideBoard(QWidget* widget);
    void addBelowBoard(QWidget* widget);
    /// It stays in sight while the panel scrolls.
    void addBelowPanel(QWidget* widget);
    /// For a panel that is mostly text, into which the focus does not go.
    void scrollPanelByPageKeys();
    /// Also gives the bar the keys that nothing else takes, and pauses it when the view is hidden.
    void addTransport(TransportBar* transport);
    /// Shows a job's progress when it lasts, and lets it be cancelled; `retry`, if given, is then offered.
    void watch(Job& job, const QString& activity, const std::function<void()>& retry = {});
    /// The same for a job that serves only this view, and so runs only while it is in sight.
    void adopt(Job& job, const QString& activity, const std::function<void()>& retry = {});

    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    BoardView* m_board;
    Banner* m_banner;
    BusyBar* m_busy;
    TransportBar* m_transport = nullptr;
    QBoxLayout* m_stage;
    QBoxLayout* m_boards;
    QBoxLayout* m_side;
    QBoxLayout* m_panel;
    QScrollArea* m_scroller;
};

} // namespace gridwright
