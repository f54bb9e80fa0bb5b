#include "app/battleships/web/web_proof.h"

#include "app/battleships/solve/reading.h"
#include "app/battleships/wording.h"

#include <QJsonArray>

namespace gridwright::battleships {
namespace {

struct WebProof {
    Q_DECLARE_TR_FUNCTIONS(battleships::WebProof)
};

/// Writes pages, each with only the marks in which it differs from the one before.
class PageWriter {
public:
    explicit PageWriter(const Puzzle& puzzle) : m_before(puzzle) {}

    const QJsonArray& pages() const { return m_pages; }

    void add(const Page& page, const Fleet& found) {
        QJsonObject written{{"heading", page.heading}, {"text", fullTextOf(page)}, {"part", page.part}};
        if (page.technique) written["technique"] = Names::of(*page.technique);
        put(written, "trail", page.trail);
        put(written, "changes", changesTo(page.scene));
        put(written, "found", std::span(found).first(longestIn(m_before.puzzle.fleet) + 1));
        const Highlights& shown = page.scene.highlights;
        if (shown.dims) written["dims"] = true;
        put(written, "lit", shown.lit);
        put(written, "focus", shown.focus);
        put(written, "lines", shown.lines);
        put(written, "counts", shown.counts);
        put(written, "targets", shown.targets);
        put(written, "faults", shown.faults);
        put(written, "ghosts", shown.ghosts);
        put(written, "hatched", shown.hatched);
        put(written, "stretches", shown.stretches);
        put(written, "blocks", shown.blocks);
        put(written, "numbers", shown.numbers);
        put(written, "tags", shown.tags);
        m_pages << written;
        m_before = page.scene.bare();
    }

private:
    /// A change is 8 times its cell, plus the bits that flip in that cell's state; so it also undoes itself.
    std::vector<int> changesTo(const Scene& scene) const {
        const auto stateOf = [](const Scene& one, int cell) {
            return static_cast<int>(one.marks[cell]) + (one.depth[cell] > 0 ? 4 : 0);
        };
        std::vector<int> changes;
        for (int cell = 0; cell < scene.marks.size(); ++cell)
            if (const int flips = stateOf(scene, cell) ^ stateOf(m_before, cell)) changes.push_back(8 * cell + flips);
        return changes;
    }

    /// The script numbers its cells, so one that is off the board has no name there.
    template <class Items>
    QJsonArray listOf(const Items& items) const {
        QJsonArray list;
        for (const auto& item : items) {
            if constexpr (std::is_same_v<Items, std::vector<Cell>>)
                if (!m_before.marks.contains(item)) continue;
            list << of(item);
        }
        return list;
    }
    void put(QJsonObject& object, const char* key, const auto& items) const {
        if (!items.empty()) object[key] = listOf(items);
    }

    static QJsonValue of(int number) { return number; }
    static QJsonValue of(const QString& text) { return text; }
    QJsonValue of(Cell cell) const { return m_before.marks.indexOf(cell); }
    QJsonValue of(Line line) const { return line.index + (line.axis == Axis::Down ? m_before.marks.height() : 0); }
    QJsonValue of(const Berth& berth) const { return QJsonArray{of(berth.first), of(lastCellOf(berth))}; }
    template <class T>
    QJsonValue of(const std::optional<T>& item) const {
        return item ? of(*item) : QJsonValue();
    }
    QJsonValue of(const Highlights::Ghost& ghost) const { return QJsonArray{of(ghost.berth), ghost.isWhole}; }
    QJsonValue of(const Highlights::Stretch& one) const { return QJsonArray{of(one.cells), one.text, of(one.first)}; }
    QJsonValue of(const Highlights::Block& block) const { return QJsonArray{listOf(block.cells), block.capacity}; }
    QJsonValue of(const Highlights::Number& number) const { return QJsonArray{of(number.cell), number.text}; }
    QJsonValue of(const Highlights::Tag& tag) const { return QJsonArray{of(tag.line), tag.text, tag.isFault}; }

    Scene m_before;
    QJsonArray m_pages;
};

/// Unlike a `Reading`'s page in brief, this does not unfold the step, which is what takes the time.
Page briefPageOf(const Timeline& timeline, int beat) {
    Page page{timeline.sceneAt(beat), timeline.heading(beat), timeline.sentence(beat), timeline.trail(beat)};
    page.scene.highlights.targets = page.scene.decided;
    return page;
}

QString verdictOf(const Proof& proof) {
    if (proof.verdict.status == Status::GaveUp)
        return WebProof::tr("The time ran out before this board was settled, so its solution is not known in full.");
    const QString status = WebProof::tr("This board has %1.").arg(Names::of(proof.verdict.status));
    const QString rank = WebProof::tr("Its rank is %1.").arg(Names::of(proof.rank));
    return proof.rank == Rank::Unrated ? status : status + ' ' + rank;
}

} // namespace

QJsonObject webProofOf(const Puzzle& puzzle, const Proof& proof, const Control& control, int mostPages) {
    Timeline timeline(puzzle);
    for (const Step& step : proof.steps)
        timeline.add(step);
    timeline.addSolutions(proof);

    PageWriter writer(puzzle);
    Reading reading(timeline);
    int beat = 0;
    const auto add = [&](const Page& page) { writer.add(page, timeline.shipsCountedAt(beat, page.scene.marks)); };
    for (; beat < timeline.size() && !control.shouldStop() && writer.pages().size() < mostPages; ++beat)
        for (int part = 0; part < reading.partsIn(beat); ++part) {
            reading.turnTo(beat, part);
            add(reading.page());
        }
    QString verdict = verdictOf(proof);
    if (beat < timeline.size())
        verdict +=
            ' ' + (control.shouldStop() ? WebProof::tr("The time ran out, so from step %1 it is told in brief.")
                                        : WebProof::tr("The proof is long, so from step %1 it is told in brief."))
                      .arg(beat + 1);
    for (; beat < timeline.size() && !control.stop.stop_requested(); ++beat)
        add(briefPageOf(timeline, beat));
    return {{"verdict", verdict}, {"pages", writer.pages()}};
}

} // namespace gridwright::battleships
