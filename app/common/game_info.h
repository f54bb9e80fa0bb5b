#pragma once

#include "app/common/generating.h"

#include <QDate>

namespace gridwright {

class ModeView;
class ToolView;

/// A puzzle's verdict in a few words, such as its rank or its par.
struct Summary {
    QString text;
    /// Absent unless the file states an answer and ours is known.
    std::optional<bool> agrees;
    /// One more line, such as how much work it is or where in its series it stands.
    QString work{};
    /// What a card has in place of that, to tell apart puzzles that look alike.
    QString givens{};
    /// Whether it is known to be no proper puzzle.
    bool isFlawed = false;
};

/// Where in the window some keys apply.
enum class KeyPlace : std::uint8_t { Play, Edit, Solve, Practice, Picture, Tool };

struct KeyTable {
    QString heading;
    /// Each key with what it does.
    std::vector<std::pair<QString, QString>> keys;
    KeyPlace place = KeyPlace::Play;
};

/// Some puzzles of a series that follow one another.
struct Chapter {
    QString name;
    int first = 0;
    int puzzles = 0;
};

/// A section of the library.
struct Series {
    /// Progress through a campaign is counted in stars, and through the others in puzzles. A campaign's notes give
    /// its puzzles away, and are shown only once those are mastered.
    enum class Kind : std::uint8_t { Course, Campaign, Graded };

    Kind kind = Kind::Graded;
    QString name;
    QString description;
    /// Stored sessions know it by this, so it never changes.
    QString path;
    /// Null if the path is that of a built-in file to read.
    std::function<formats::Collection()> make;
    /// What all its puzzles are, such as a rank. The journal stores it, so it is not translated.
    QString grade{};
    std::vector<Chapter> chapters{};
};

/// Something that can be practised.
struct Topic {
    /// Stored, so it never changes.
    QString id;
    QString name;
};

struct HelpTopic {
    QString menuText;
    QString shortcut;
    std::function<void(QWidget* window)> show;
};

/// Something about a game that has a tab of its own, such as a course.
struct Tool {
    /// Stored, so it never changes.
    QString id;
    QString name;
    QString menuText;
    QString shortcut;
    std::function<ToolView*()> make;
};

/// What the window and the commands need to know of a game when they hold no puzzle of it.
struct GameInfo {
    /// Its name on the command line.
    std::string id;
    QString name;
    QString tagline;
    QString rulesInBrief;
    QString moreRules;
    std::vector<KeyTable> keys;
    std::vector<HelpTopic> helpTopics;
    /// In the order in which a newcomer should meet them.
    std::vector<Series> series;
    /// What `Summary::work` means.
    QString workExplained{};
    /// Whether a quicker win is a better one.
    bool isTimed = false;
    /// Simplest first, and the view in which one is practised. A game may have none.
    std::vector<Topic> topics{};
    std::function<ModeView*(const QString& topic)> makePractice{};
    /// For a day of the week, from 0 for Monday.
    std::function<Generator(int day)> daily;
    std::function<GeneratorCommand()> makeCommand;
    std::function<NewForm()> makeForm;
    std::vector<Tool> tools{};
};

} // namespace gridwright
