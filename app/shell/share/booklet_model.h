#pragma once

#include "app/common/job.h"
#include "app/entries/booklet.h"

namespace gridwright {

/// A booklet that follows its options. Its puzzles are solved once, while it is laid out as often as need be.
class BookletModel : public QObject {
    Q_OBJECT

public:
    /// There must be an entry. It begins to work at once.
    BookletModel(std::vector<Entry> entries, const About& pack, const print::BookletOptions& options);

    std::size_t puzzles() const { return m_entries->size(); }
    const About& about() const { return m_about; }
    const print::BookletOptions& options() const { return m_options; }
    void setAbout(const About& about);
    void setOptions(const print::BookletOptions& options);

    /// The last that was laid out; null at first.
    const std::shared_ptr<const print::Booklet>& booklet() const { return m_booklet; }
    /// Lays it out as it is now, on any thread.
    std::function<print::Booklet(const Control&)> maker() const;

    /// Cancelling this keeps what has been solved.
    Job& solving() { return m_solving; }
    Job& layingOut() { return m_layingOut; }
    /// The puzzles whose grade or solution is missing, for lack of time or because solving was cancelled.
    std::size_t unsettled() const { return puzzles() - m_solved.size() + m_slow.size(); }
    /// Goes on with those.
    void solve();

signals:
    void laidOut();

private:
    void solveQuickOnes();
    void solveSlowOnes();
    void layOut();

    std::shared_ptr<const std::vector<Entry>> m_entries;
    About m_about;
    print::BookletOptions m_options;
    /// Of the first entries.
    std::vector<print::Printable> m_solved;
    /// The places of those among them whose time ran out.
    std::vector<std::size_t> m_slow;
    std::shared_ptr<const print::Booklet> m_booklet;
    Job m_solving;
    Job m_layingOut;
};

} // namespace gridwright
