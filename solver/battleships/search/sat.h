#pragma once

#include "gridwright/core.h"

#include <cstdint>
#include <future>
#include <memory>

namespace gridwright::battleships {

/// CaDiCaL, made to stop at once. On a large formula it can go a tenth of a second without looking up, and takes as
/// long again to free its clauses; so it runs on a thread of its own, and a stopped one is left to wind down there.
class Sat {
public:
    enum class Answer : std::uint8_t { Satisfiable, Unsatisfiable, Stopped };

    explicit Sat(const Control& control);
    ~Sat();
    Sat(const Sat&) = delete;
    Sat& operator=(const Sat&) = delete;

    /// 0 ends a clause.
    void add(int literal);
    /// Keeps a variable for clauses that are added later.
    void freeze(int variable);
    /// After `Stopped`, only `learned` may be called.
    Answer solve();
    bool isTrue(int literal) const;
    std::uint64_t learned() const;

private:
    struct Engine;

    const Control& m_control;
    std::unique_ptr<Engine> m_engine;
    std::future<int> m_solving;
};

} // namespace gridwright::battleships
