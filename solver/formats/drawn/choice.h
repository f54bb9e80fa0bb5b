#pragma once

#include "gridwright/formats.h"
#include "solver/formats/drawn/layouts.h"
#include "solver/formats/drawn/named_fleet.h"
#include "solver/formats/trials.h"

/// Lets the rules choose among the ways of reading a drawing.
namespace gridwright::formats::drawn {

struct Choice {
    /// With a doubt for each guess.
    Entry entry;
    /// Which of the layouts it is in.
    std::size_t layout = 0;
    /// `None` if no reading has a solution, and this is only the plainest.
    battleships::Status status = battleships::Status::None;
};

/// `named` is null if the text names no fleet. It is binding if it `isOwn`; one that was named for another board of
/// the file is only tried first. Fails if a symbol means nothing, or if no fleet suggests itself.
Choice choose(const std::vector<Layout>& layouts, const NamedFleet* named, bool isOwn, Trials& trials);

} // namespace gridwright::formats::drawn
