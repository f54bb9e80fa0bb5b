#pragma once

#include "app/battleships/claim_wording.h"

#include <QCoreApplication>

namespace gridwright::battleships {

/// What the words for any claim are made from. Each family of claims adds its own.
struct ClaimWording {
    Q_DECLARE_TR_FUNCTIONS(battleships::ClaimWording)
public:
    const Puzzle& puzzle;
    const Marks& marks;
    const Step& step;
    /// The number of claims in the part.
    int alike;

    static QString number(auto value) { return QString::number(value); }
    int countOn(Line line) const;
    QString missing(const claims::BerthList& ships) const;
    /// One by one if they are few, and otherwise by the stretches that the picture shows.
    static QString placesText(const std::vector<Berth>& berths);
    QString foundText(const std::vector<Berth>& ships) const;
    QString obstacleText(const claims::RuledOut& claim) const;
};

/// Which ships are missing, where they could lie, and why nowhere else.
struct ListWording : ClaimWording {
    Q_DECLARE_TR_FUNCTIONS(battleships::ListWording)
public:
    ClaimText operator()(const claims::Found& claim) const;
    ClaimText operator()(const claims::BerthList& claim) const;
    ClaimText operator()(const claims::CoverList& claim) const;
    ClaimText operator()(const claims::NothingLonger& claim) const;
    ClaimText operator()(const claims::ShortLines& claim) const;
    ClaimText operator()(const claims::Gaps& claim) const;
    ClaimText operator()(const claims::Reach& claim) const;
    ClaimText operator()(const claims::RuledOut& claim) const;

private:
    /// Berths of several lengths, by the ships that they are for.
    static QString shipsText(const std::vector<Berth>& berths);
};

/// What follows from the berths of a list.
struct BerthWording : ClaimWording {
    Q_DECLARE_TR_FUNCTIONS(battleships::BerthWording)
public:
    ClaimText operator()(const claims::Starves& claim) const;
    ClaimText operator()(const claims::Lies& claim) const;
    ClaimText operator()(const claims::LineHolds& claim) const;
    ClaimText operator()(const claims::JustFit&) const;
    ClaimText operator()(const claims::Pinned& claim) const;
    ClaimText operator()(const claims::Takes& claim) const;
    ClaimText operator()(const claims::TakeAtLeast& claim) const;
};

/// Sums over hidden counts, blocks and submarines.
struct CountingWording : ClaimWording {
    Q_DECLARE_TR_FUNCTIONS(battleships::CountingWording)
public:
    ClaimText operator()(const claims::HiddenTotal& claim) const;
    ClaimText operator()(const claims::BlockRoom&) const;
    ClaimText operator()(const claims::BlockFilling& claim) const;
    ClaimText operator()(const claims::NeedsSubmarines& claim) const;
    ClaimText operator()(const claims::SubmarinesSpent&) const;
};

/// The ways to complete one line.
struct FillingWording : ClaimWording {
    Q_DECLARE_TR_FUNCTIONS(battleships::FillingWording)
public:
    ClaimText operator()(const claims::LineNeeds& claim) const;
    ClaimText operator()(const claims::FailedFilling& claim) const;
    ClaimText operator()(const claims::Filling& claim) const;

private:
    QString faultText(const claims::FailedFilling& claim) const;
    /// What all the ways of its part do.
    QString sharedFaultText(const claims::FailedFilling& claim) const;
};

} // namespace gridwright::battleships
