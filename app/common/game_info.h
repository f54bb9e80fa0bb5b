#pragma once

#include "app/common/generating.h"

#include <QDate>

namespace gridwright {

/// A puzzle's verdict in a few words, such as its rank or its par.
struct Summary {
    QString text;
    /// Absent unless the file states an answer and ours is known.
    std::optional<bool> agrees;
};

struct KeyTable {
    QString heading;
    /// Each key with what it does.
    std::vector<std::pair<QString, QString>> keys;
};

/// A section of the library.
struct Series {
    QString name;
    QString description;
    /// Stored sessions know it by this, so it never changes.
    QString path;
    /// Null if the path is that of a built-in file to read.
    std::function<formats::Collection()> make;
};

struct HelpTopic {
    QString menuText;
    QString shortcut;
    std::function<void(QWidget* window)> show;
};

/// What the window and the commands need to know of a game when they hold no puzzle of it.
struct GameInfo {
    /// Its name on the command line.
    std::string id;
    QString name;
    QString rulesInBrief;
    QString moreRules;
    std::vector<KeyTable> keys;
    std::vector<HelpTopic> helpTopics;
    /// In the order in which a newcomer should meet them.
    std::vector<Series> series;
    /// For a day of the week, from 0 for Monday.
    std::function<Generator(int day)> daily;
    std::function<GeneratorCommand()> makeCommand;
    std::function<NewForm()> makeForm;
};

} // namespace gridwright
