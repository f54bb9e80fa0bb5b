#include "app/shell/share/booklet_model.h"

#include "app/entries/export_options.h"

namespace gridwright {

BookletModel::BookletModel(std::vector<Entry> entries, const About& pack, const print::BookletOptions& options)
    : m_entries(std::make_shared<const std::vector<Entry>>(std::move(entries))),
      m_about(aboutBookletOf(*m_entries, pack)), m_options(options) {
    connect(&m_solving, &Job::abandoned, this, &BookletModel::layOut);
    layOut();
    solve();
}

void BookletModel::setAbout(const About& about) {
    if (std::exchange(m_about, about) != about) layOut();
}

void BookletModel::setOptions(const print::BookletOptions& options) {
    if (std::exchange(m_options, options) != options) layOut();
}

std::function<print::Booklet(const Control&)> BookletModel::maker() const {
    return
        [entries = m_entries, solved = std::make_shared<const std::vector<print::Printable>>(m_solved), about = m_about,
         options = m_options](const Control& control) { return bookletOf(*entries, *solved, about, options, control); };
}

void BookletModel::layOut() {
    m_layingOut.start(maker(), [this](print::Booklet booklet) {
        m_booklet = std::make_shared<const print::Booklet>(std::move(booklet));
        emit laidOut();
    });
}

void BookletModel::solve() {
    if (m_solved.size() < puzzles())
        solveQuickOnes();
    else if (!m_slow.empty())
        solveSlowOnes();
}

/// One hard puzzle must not keep all behind it from being solved, so each has only a moment at first.
void BookletModel::solveQuickOnes() {
    constexpr double moment = 1;
    const auto work = [this, entries = m_entries, first = m_solved.size()](const Control& control,
                                                                           const Job::Post& post) {
        for (std::size_t index = first; index < entries->size() && !control.shouldStop(); ++index) {
            const Control limited = control.quiet().within(moment);
            print::Printable solved = solvedPrintableOf((*entries)[index], limited);
            post([this, index, solved = std::move(solved), isSlow = limited.shouldStop()] {
                m_solved.push_back(solved);
                if (isSlow) m_slow.push_back(index);
            });
            control.report(static_cast<double>(index + 1) / static_cast<double>(entries->size()));
        }
        return true;
    };
    m_solving.start(work, [this](bool) {
        layOut();
        solve();
    });
}

void BookletModel::solveSlowOnes() {
    const auto work = [this, entries = m_entries, slow = m_slow](const Control& control, const Job::Post& post) {
        for (std::size_t done = 0; done < slow.size() && !control.shouldStop(); ++done) {
            control.report(static_cast<double>(done) / static_cast<double>(slow.size()));
            const Control limited = control.quiet().within(ExportOptions().secondsEach);
            print::Printable solved = solvedPrintableOf((*entries)[slow[done]], limited);
            post([this, index = slow[done], solved = std::move(solved), isSlow = limited.shouldStop()] {
                m_solved[index] = solved;
                if (!isSlow) std::erase(m_slow, index);
            });
        }
        return true;
    };
    m_solving.start(work, [this](bool) { layOut(); });
}

} // namespace gridwright
