#pragma once

#include "app/shell/puzzle_tab.h"

class QMimeData;

namespace gridwright {

class Notices;
class Tabs;
class Tasks;

/// Reads files and text on a worker, and brings what they hold into tabs.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Tabs& tabs, Tasks& tasks, Notices& notices);

    void openFile(const QString& path);
    void openText(const QByteArray& text);
    /// What was pasted or dropped.
    void open(const QMimeData& data);
    void showShelf(const SharedShelf& shelf);
    /// Turns to the tab that already holds the puzzle, if one does.
    void showPuzzle(const SharedShelf& shelf, int index, std::optional<Mode> mode = {});
    /// The puzzle after this one in its list, or else the next in the library that has not been finished.
    void showNextPuzzle(PuzzleTab& tab);
    /// Makes a tab from `Tab::toJson`, and returns whether that was possible.
    bool restore(const QJsonObject& json);
    void reopenClosedTab();
    void showExamples();

private:
    void load(const QString& name, std::function<Result<SharedShelf>()> read,
              std::function<void(const SharedShelf&)> take);
    void checkFileOf(PuzzleTab& tab);
    void advance(PuzzleTab& tab, const SharedShelf& shelf);

    Tabs& m_tabs;
    Tasks& m_tasks;
    Notices& m_notices;
};

} // namespace gridwright
