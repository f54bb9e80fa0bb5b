#pragma once

#include <QCoreApplication>
#include <QDateTime>
#include <QSize>
#include <functional>
#include <map>
#include <optional>

namespace gridwright {

/// One game that was won.
struct Win {
    /// Tells it from other games on the same puzzle.
    QString id{};
    /// `GameInfo::id`, and `Progress::key`.
    QString game{};
    QString puzzle{};
    QString title{};
    /// As `Series::grade`; empty if the puzzle has none.
    QString grade{};
    QSize size{};
    /// By the player's clock. Neither is valid for a win that is known only from its puzzle's record.
    QDateTime begun{};
    QDateTime finished{};
    qint64 milliseconds = 0;
    int stars = 0;
    bool isUnaided = false;
};

/// What the player has done over time, in one file that all running copies share.
struct Journal {
    Q_DECLARE_TR_FUNCTIONS(Journal)

public:
    /// Oldest first.
    std::vector<Win> wins;
    /// The date of each daily puzzle that has been opened, by `Progress::key`.
    std::map<QString, QDate> dailies;
    /// For each topic, oldest first: whether the step was found at the first try and with no help.
    std::map<QString, std::vector<bool>> practice;
    QString lastTopic;
    /// Why the file could not be used, as a sentence.
    QString problem;

    /// A game may be reported again, as when it is reviewed or played on. The better report stands.
    void add(const Win& win);
    void addPractice(const QString& topic, bool isFound);

    struct Form {
        /// The most positions that it looks back over.
        static constexpr int latest = 10;

        int found = 0;
        int tried = 0;
        /// What a bar is drawn out of; 0, for no bar, until there are enough to go by.
        int outOf() const { return tried < latest ? 0 : latest; }
        /// "6 of last 10".
        QString text() const;
    };
    Form formOn(const QString& topic) const;

    /// Changes nothing on disk.
    static Journal load();
    using Change = std::function<void(Journal&)>;
    /// Changes the file as it now is, and returns the reason if that fails.
    static std::optional<QString> update(const std::vector<Change>& changes);
};

} // namespace gridwright
