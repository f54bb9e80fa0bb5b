// Says how well and how quickly pictures are read.
//   survey_pictures drawn|photographed|held-back|held-back-photographed BOARDS_A_STYLE [FIRST_SEED [FOLDER]]
//       Draws boards in each style. Those that are misread are saved in FOLDER.
//   survey_pictures PICTURE...
//       Each is compared with the file of the same name that ends in .gridwright, if there is one.

#include "app/common/store/files.h"
#include "app/common/text.h"
#include "gridwright/formats.h"
#include "tests/drawing/specimen.h"

#include <QDir>
#include <QElapsedTimer>
#include <QGuiApplication>
#include <fmt/format.h>

namespace {

using namespace gridwright;
using namespace gridwright::battleships;

class Tally {
public:
    /// Whether each board was read with nothing to correct.
    bool read(const std::string& name, const QImage& picture, const std::vector<drawing::Truth>& truths) {
        QElapsedTimer clock;
        clock.start();
        const Result<std::vector<BoardScan>> scans = scanBoards(picture, {});
        m_times.push_back(clock.elapsed());
        bool isRight = scans && scans->size() == truths.size();
        if (!scans) fmt::print("{}: {}\n", name, scans.error().message);
        if (scans && !isRight) fmt::print("{}: {} boards\n", name, scans->size());
        m_boards += std::ssize(truths);
        for (std::size_t index = 0; scans && index < std::min(truths.size(), scans->size()); ++index) {
            const BoardScan& scan = (*scans)[index];
            const std::string faults = drawing::faultsOf(scan, truths[index]);
            const bool isSilent = !faults.empty() && !drawing::isWarnedOf(scan, truths[index]);
            m_right += faults.empty();
            m_silent += isSilent;
            m_doubts += std::ssize(scan.doubts);
            if (!faults.empty())
                fmt::print("{}:{}{}\n", name, isSilent ? " WITHOUT A DOUBT:" : "", faults.substr(0, 150));
            isRight &= faults.empty();
        }
        return isRight;
    }

    void print() {
        if (m_times.empty()) return;
        std::ranges::sort(m_times);
        fmt::print("{} of {} boards right ({:.1f}%), {} wrong without a doubt, {:.1f} doubts a board; median {} ms, "
                   "slowest {} ms\n",
                   m_right, m_boards, 100.0 * m_right / m_boards, m_silent, 1.0 * m_doubts / m_boards,
                   m_times[m_times.size() / 2], m_times.back());
    }

private:
    int m_boards = 0;
    int m_right = 0;
    int m_silent = 0;
    int m_doubts = 0;
    std::vector<qint64> m_times;
};

void surveyDrawings(const QStringList& arguments, Tally& tally) {
    const int first = arguments.value(2, "1").toInt();
    for (const drawing::Style& style : drawing::allStyles())
        for (int seed = first; seed < first + arguments[1].toInt(); ++seed) {
            if (style.isHeldBack != arguments[0].startsWith("held-back")) continue;
            const drawing::Specimen specimen =
                drawing::specimenOf(style, seed, arguments[0].endsWith("photographed"), drawing::Sizes::All);
            const std::string name = fmt::format("{}-{}", style.name, seed);
            if (!tally.read(name, specimen.picture, {specimen.truth}) && arguments.size() > 3)
                specimen.picture.save(QDir(arguments[3]).filePath(qs(name) + ".png"));
        }
}

bool surveyFile(const QString& path, Tally& tally) {
    const Result<QByteArray> text = readFile(path.section('.', 0, -2) + ".gridwright", formats::maxFileBytes);
    if (!text) return true;
    const Result<formats::Collection> boards = formats::read(text->toStdString());
    const QImage picture(path);
    if (!boards || picture.isNull()) return false;
    std::vector<drawing::Truth> truths;
    for (const Result<formats::Entry>& entry : boards->entries)
        truths.push_back({std::get<Puzzle>(entry->puzzle), std::nullopt});
    tally.read(QFileInfo(path).fileName().toStdString(), picture, truths);
    return true;
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments().mid(1);
    Tally tally;
    const bool areFiles = arguments.value(1).toInt() == 0;
    if (!areFiles) surveyDrawings(arguments, tally);
    if (areFiles && !std::ranges::all_of(arguments, [&](const QString& path) { return surveyFile(path, tally); }))
        return 2;
    tally.print();
}
