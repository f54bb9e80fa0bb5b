#pragma once

#include "app/battleships/solve/timeline.h"

namespace gridwright::battleships {

/// One claim with its picture: all that a reader has in front of them.
struct Page {
    Scene scene;
    QString heading{};
    QString sentence{};
    QStringList trail{};
    std::optional<Technique> technique{};
    /// The claims that hold for the same reason, if there are several, and which of them is told.
    QStringList alike{};
    int chosen = 0;
    /// Whether they share only a method, and not their numbers.
    bool differInNumbers = false;
    /// What may be asked of it; or on a page of the answer, what was asked.
    QString question{};
    bool isAnswer = false;
    /// Its place among the parts of its beat, or of the answer.
    int part = 0;
    int parts = 1;
};

/// A reader's place in a timeline, which must outlive it: a part of a beat, perhaps with a question open.
class Reading {
public:
    /// In place of a part: the beat in brief.
    static constexpr int inBrief = -1;

    explicit Reading(const Timeline& timeline) : m_timeline(&timeline), m_page{timeline.sceneAt(-1)} {}

    const Page& page() const { return m_page; }
    int beat() const { return m_beat; }
    int part() const { return m_part; }
    int partsIn(int beat) const;

    /// Beat -1 is the start, whose page has no words.
    void turnTo(int beat, int part);
    /// Goes to the next page of the answer, or else to the next part. False at the end of the timeline.
    bool turnOn();
    bool isAtEnd() const;
    /// Tells another of the claims that hold for the same reason.
    void choose(int alike);
    /// Opens the answer to the page's question, or closes it again.
    void toggleAnswer();
    /// Moves through the answer. Past either end it closes.
    void turnAnswerBy(int pages);

private:
    const std::vector<Part>& partsAt(int beat) const;
    void compose();

    const Timeline* m_timeline;
    int m_beat = -1;
    int m_part = 0;
    int m_chosen = 0;
    std::vector<Part> m_answer;
    int m_answerPart = 0;
    Page m_page;
    /// Playback asks for the parts of one beat many times over.
    mutable std::pair<int, std::vector<Part>> m_unfolded{-1, {}};
};

/// A page's sentence for where nothing can be clicked, with the claims that are like it.
QString fullTextOf(const Page& page);

} // namespace gridwright::battleships
