#include "app/battleships/checking/picture_check.h"

#include "app/battleships/checking/stored_board.h"
#include "app/common/text.h"
#include "solver/core/cells.h"

#include <QJsonArray>

namespace gridwright::battleships {
namespace {

QString sentenceOf(const Error& error) { return capitalised(qs(error.message)) + '.'; }

} // namespace

PictureCheck::PictureCheck(Scanner scanner) : m_scanner(std::move(scanner)) {
    connect(&m_reading, &Job::abandoned, this, [this] { fail(tr("The reading was stopped.")); });
    connect(&m_reading, &Job::failed, this,
            [this](const QString& cause) { fail(tr("The reading failed: %1.").arg(cause)); });
}

void PictureCheck::setPicture(const QImage& picture) {
    m_picture = picture;
    if (!m_wasSearched && m_boards.empty()) return findBoards();
    announce();
}

void PictureCheck::findBoards() {
    if (!hasPicture() || !m_boards.empty()) return;
    dropCorners();
    m_isSearch = true;
    m_reading.start(
        [find = m_scanner.findBoards, picture = m_picture](const Control& control) { return find(picture, control); },
        [this](const Result<std::vector<BoardScan>>& scans) {
            m_wasSearched = true;
            if (!scans) return fail(sentenceOf(scans.error()));
            for (const BoardScan& scan : *scans)
                m_boards.emplace_back(scan);
            announce();
            if (board()) emit boardsFound();
        });
    announce();
}

void PictureCheck::choose(int board) {
    if (board == m_current || board < 0 || board > sizeOf(m_boards)) return;
    dropCorners();
    m_current = board;
    announce();
}

void PictureCheck::change(const std::function<void(CheckedBoard&)>& change) {
    if (!board()) return;
    change(m_boards[m_current]);
    m_trouble.clear();
    announce();
}

QPolygonF PictureCheck::corners() const {
    if (m_placed) return *m_placed;
    if (board()) return board()->now().read.corners;
    const qreal side = 0.6 * std::min(m_picture.width(), m_picture.height());
    QRectF square(0, 0, side, side);
    square.moveCenter(QRectF(m_picture.rect()).center());
    return QPolygonF({square.topLeft(), square.topRight(), square.bottomRight(), square.bottomLeft()});
}

void PictureCheck::moveCorners(const QPolygonF& corners) {
    m_reading.cancel();
    m_placed = corners;
    m_wasPlacedRead = false;
    announce();
}

void PictureCheck::dropCorners() {
    m_reading.cancel();
    m_placed.reset();
    m_trouble.clear();
}

void PictureCheck::readAtCorners(std::optional<QSize> size) {
    if (!hasPicture()) return;
    if (!isGridShaped(corners()))
        return fail(tr("These corners make no grid. They go round it clockwise, from its top left."));
    m_isSearch = false;
    m_reading.start([read = m_scanner.readBoardAt, picture = m_picture, at = corners(),
                     size](const Control& control) { return read(picture, at, size, control); },
                    [this](const Result<BoardScan>& scan) {
                        if (!scan) return fail(sentenceOf(scan.error()));
                        if (board())
                            m_boards[m_current].replace(*scan);
                        else
                            m_boards.emplace_back(*scan);
                        m_wasPlacedRead = true;
                        m_trouble.clear();
                        announce();
                    });
    announce();
}

void PictureCheck::fail(const QString& trouble) {
    m_trouble = trouble;
    announce();
}

bool PictureCheck::isOpen(int doubt) const {
    const CheckedBoard::State& state = board()->now();
    const bool isMended = m_mended == state.read.puzzle && state.puzzle != state.read.puzzle;
    return !state.isSettled[doubt] &&
           !(isMended && std::holds_alternative<Doubt::WholeBoard>(state.read.doubts[doubt].about));
}

std::vector<int> PictureCheck::openDoubts() const {
    std::vector<int> open;
    for (int doubt = 0; board() && doubt < sizeOf(board()->doubts()); ++doubt)
        if (isOpen(doubt)) open.push_back(doubt);
    return open;
}

bool PictureCheck::canUndo() const { return board() ? !areCornersRead() || board()->canUndo() : m_placed.has_value(); }

void PictureCheck::undo() {
    if (areCornersRead()) m_boards[m_current].undo();
    dropCorners();
    announce();
}

void PictureCheck::redo() {
    dropCorners();
    change(&CheckedBoard::redo);
}

void PictureCheck::announce() {
    if (m_judged != (board() ? std::optional(board()->puzzle()) : std::nullopt)) judge();
    emit changed();
}

void PictureCheck::judge() {
    constexpr double timeLimit = 20;
    m_finding.reset();
    m_judged.reset();
    m_judging.cancel();
    if (!board()) return;
    m_judged = board()->puzzle();
    m_judging.start(
        [this, puzzle = *m_judged, read = board()->now().read.puzzle, corrected = board()->lastGivenChanged(),
         earlier = board()->puzzleBefore()](const Control& whole, const Job::Post& post) {
            const Control control = whole.within(timeLimit);
            const bool addsUp = !wrongSumsOf(puzzle).any();
            const Status status = addsUp ? solve(puzzle, control).status : Status::None;
            const Status before = status == Status::Unique && read != puzzle ? solve(read, control).status : status;
            const bool isMended = status == Status::Unique && (before == Status::None || before == Status::Several);
            Finding finding{status};
            if (status == Status::None && addsUp && corrected && solve(earlier, control).solution) {
                finding.clash = Clash();
                finding.clash->givens = {*corrected};
                finding.blamesChange = true;
            }
            post([this, finding, mended = isMended ? std::optional(read) : std::nullopt] {
                m_finding = finding;
                m_mended = mended;
                emit changed();
            });
            return status == Status::None && addsUp && !finding.clash ? findClash(puzzle, control) : notKnown;
        },
        [this](const Known<Clash>& clash) {
            if (!clash.isKnown()) return;
            m_finding = {Status::None, clash.value()};
            emit changed();
        });
}

QJsonObject PictureCheck::toJson() const {
    QJsonArray boards;
    for (const CheckedBoard& one : m_boards)
        boards << storedBoard(one);
    return {{"searched", m_wasSearched}, {"boards", boards}, {"current", m_current}};
}

void PictureCheck::restore(const QJsonObject& json) {
    const QJsonArray stored = json["boards"].toArray();
    for (const auto& one : stored)
        if (auto restored = boardStoredIn(one.toObject())) m_boards.push_back(std::move(*restored));
    m_wasSearched = json["searched"].toBool() && (stored.isEmpty() || !m_boards.empty());
    m_current = std::clamp(json["current"].toInt(), 0, std::max(0, sizeOf(m_boards) - 1));
    announce();
}

} // namespace gridwright::battleships
