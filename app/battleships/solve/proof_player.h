#pragma once

#include "app/battleships/solve/argument.h"
#include "app/battleships/solve/reading.h"
#include "app/common/playback.h"

namespace gridwright::battleships {

/// Takes a reader through an argument at one of three paces. It has no widgets.
class ProofPlayer : public QObject {
    Q_OBJECT
public:
    enum class Pace : std::uint8_t { ByPart, ByStep, ByIdea };

    struct Place {
        Pace pace = Pace::ByPart;
        double position = 0;
    };

    /// An argument must outlive its being open.
    explicit ProofPlayer(Argument& argument);
    void open(Argument& argument, Place place);
    Place place() const { return {m_pace, m_playback.position()}; }

    Argument& argument() const { return *m_argument; }
    Playback& playback() { return m_playback; }
    int beat() const { return m_reading.beat(); }
    const Page& page() const { return m_page; }
    /// The page's picture, with its new marks as far in as playback has come.
    Scene scene() const;
    /// The `fraction` of that scene, which is all that changes in it while the page stays.
    double growth() const;
    bool isAtEnd() const;
    /// Whether the reader has asked for the key ideas. Until then no claim is told before its turn.
    bool looksAhead() const { return m_looksAhead; }

    Pace pace() const { return m_pace; }
    void setPace(Pace pace);
    void next();
    void back();
    /// Goes to a row of the outline: to its first part, or at a coarser pace to its claim.
    void goToRow(int row);
    /// Goes to a beat, at a pace that shows it.
    void goToBeat(int beat, bool toItsConclusion);
    /// Opens or closes the answer to the page's question; at a coarser pace, unfolds the page into its parts.
    /// At the start it shows the key ideas.
    void ask();
    void choose(int alike);
    /// Notes the place and the pace, before a jump.
    void rememberPlace();
    /// Closes an answer, or else returns to that place. False if there is neither.
    bool goBack();
    bool remembersPlace() const { return m_wayBack.has_value(); }
    /// The beat that comes after the innermost case, or list of cases, that playback is in.
    std::optional<int> beatAfterCases() const;
    /// Why not a guess: from the position on show, or from before the proof settled it.
    Question questionOn(const Case& guess) const;

signals:
    /// Another argument is open, or the same has begun again.
    void opened();
    void grew();
    void turned();

private:
    void follow();
    void compose();
    /// These change the page: that of the start, and those of an idea that is a run of routine marks or a lone case.
    void markKeyIdeas();
    void sumUpRoutine(const Outline::Row& idea);
    void showDownfall();
    const Outline::Row* ideaAt(int beat) const;

    Argument* m_argument;
    Playback m_playback;
    Reading m_reading;
    Page m_page;
    Pace m_pace = Pace::ByPart;
    std::optional<Place> m_wayBack;
    bool m_looksAhead = false;
};

} // namespace gridwright::battleships
