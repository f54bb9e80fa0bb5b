#pragma once

#include "gridwright/unstable/jump_ideas.h"

#include <QCoreApplication>

namespace gridwright::jump {

/// Words for the ideas that a level holds.
struct IdeaWording {
    Q_DECLARE_TR_FUNCTIONS(jump::IdeaWording)

public:
    static QString nameOf(Idea idea);
    /// What to look for, without saying where.
    static QString clueTo(Idea idea);
    /// What to do on this level, with its own cells.
    static QString adviceOf(const Level& level, const HeldIdea& held);
    /// The advice, and what is lost without it.
    static QString sentenceOf(const Level& level, std::int64_t par, const HeldIdea& held);
    /// "worth 179 (58%)".
    static QString priceOf(std::int64_t par, const HeldIdea& held);
};

} // namespace gridwright::jump
