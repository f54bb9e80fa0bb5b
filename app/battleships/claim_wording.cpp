#include "app/battleships/claim_wording.h"

#include "app/battleships/claims/wordings.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"

namespace gridwright::battleships {
namespace {

struct AnyWording : ListWording, BerthWording, CountingWording, FillingWording {
    using BerthWording::operator();
    using CountingWording::operator();
    using FillingWording::operator();
    using ListWording::operator();

    ClaimText operator()(const claims::Conclusion&) const {
        return {headlineOf(place.puzzle, place.step), Wording(place.puzzle, place.step).conclusion()};
    }

    const StepInPlace& place;
};

} // namespace

ClaimText textOf(const StepInPlace& place, const claims::Any& claim, int alike) {
    const ClaimWording common{place.puzzle, place.marks, place.step, alike};
    ClaimText text = std::visit(AnyWording{{common}, {common}, {common}, {common}, place}, claim);
    text.heading = capitalised(text.heading);
    text.sentence = capitalised(text.sentence);
    return text;
}

} // namespace gridwright::battleships
