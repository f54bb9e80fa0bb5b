#include "solver/battleships/search/sat.h"

#include <atomic>
#include <cadical.hpp>
#include <mutex>

namespace gridwright::battleships {

struct Sat::Engine final : CaDiCaL::Terminator, CaDiCaL::Learner {
    explicit Engine(const Control& steering) : control(steering.quiet()) {
        solver.set("quiet", 1);
        solver.set("phase", 0);
        solver.connect_terminator(this);
        solver.connect_learner(this);
    }

    bool terminate() override { return abandoned || control.shouldStop(); }
    void learn(int) override {}
    bool learning(int) override { return ++learned, false; }

    Control control;
    std::atomic<bool> abandoned = false;
    std::atomic<std::uint64_t> learned = 0;
    CaDiCaL::Solver solver;
};

Sat::Sat(const Control& control) : m_control(control), m_engine(std::make_unique<Engine>(control)) {}

Sat::~Sat() {
    if (!m_solving.valid() && !m_control.shouldStop()) return;
    m_engine->abandoned = true;
    // Each of these waits for the one before it, and the program waits for the last when it ends.
    static std::mutex mutex;
    static std::future<void> last;
    const std::scoped_lock lock(mutex);
    last = std::async(std::launch::async, [before = std::move(last), solving = std::move(m_solving),
                                           engine = std::move(m_engine)]() mutable {
        solving = {};
        engine.reset();
        before = {};
    });
}

void Sat::add(int literal) { m_engine->solver.add(literal); }

void Sat::freeze(int variable) { m_engine->solver.freeze(variable); }

Sat::Answer Sat::solve() {
    m_solving = std::async(std::launch::async, [&solver = m_engine->solver] { return solver.solve(); });
    while (m_solving.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready) {
        if (m_control.shouldStop()) return Answer::Stopped;
        // There is no telling how far there is to go, so progress only creeps towards 1.
        const auto work = static_cast<double>(learned());
        m_control.report(work / (work + 1e5));
    }
    constexpr int satisfiable = 10;
    constexpr int unsatisfiable = 20;
    const int answer = m_solving.get();
    return answer == satisfiable     ? Answer::Satisfiable
           : answer == unsatisfiable ? Answer::Unsatisfiable
                                     : Answer::Stopped;
}

bool Sat::isTrue(int literal) const { return m_engine->solver.val(literal) > 0; }

std::uint64_t Sat::learned() const { return m_engine->learned; }

} // namespace gridwright::battleships
