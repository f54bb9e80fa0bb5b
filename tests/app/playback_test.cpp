#include "app/common/game_page.h"
#include "app/common/playback.h"
#include "app/common/widgets/transport_bar.h"
#include "app/entries/entries.h"
#include "app/jump/paint/kept_painter.h"
#include "app/jump/paint/painter.h"
#include "gridwright/unstable/battleships_setting.h"
#include "gridwright/unstable/jump_setting.h"
#include "solver/core/random.h"
#include "tests/app/fixtures.h"

#include <QStandardPaths>
#include <cmath>
#include <cstring>
#include <sys/inotify.h>
#include <unistd.h>

namespace gridwright {
namespace {

/// Tells whether anything reads a setting. It makes the file newer than Qt's copy, so that any reading opens it.
class SettingsTripwire {
public:
    SettingsTripwire() {
        const QString path = QStandardPaths::locate(QStandardPaths::GenericConfigLocation, "gridwright/settings.ini");
        QFile file(path);
        EXPECT_TRUE(file.open(QFile::Append));
        file.write("\n");
        file.close();
        EXPECT_GE(inotify_add_watch(m_watcher, QFile::encodeName(path).constData(), IN_OPEN), 0);
    }
    SettingsTripwire(const SettingsTripwire&) = delete;
    SettingsTripwire& operator=(const SettingsTripwire&) = delete;
    ~SettingsTripwire() { close(m_watcher); }

    bool wasTripped() const {
        std::array<char, 1024> events{};
        return ::read(m_watcher, events.data(), events.size()) > 0;
    }

private:
    int m_watcher = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
};

class PlayingBack : public HomeTest {
protected:
    /// Plays in Solve, so slowly that the first step never ends.
    void begin(const formats::Entry& entry) {
        settings::set(settings::reducedMotion, false);
        m_page.reset(makePage(entry));
        m_page->setMode(Mode::Solve);
        m_page->show();
        for (QFrame* frame : m_page->findChildren<QFrame*>())
            if (const auto* bar = dynamic_cast<TransportBar*>(frame)) m_playback = &bar->playback();
        ASSERT_TRUE(QTest::qWaitFor([&] { return m_playback->stepCount() > 0; }, 60'000));
        m_playback->setSpeed(1e-4);
        m_playback->play();
        runFrames(1);
    }
    void runFrames(int frames) const {
        for (int frame = 0; frame < frames; ++frame) {
            const double was = m_playback->position();
            ASSERT_TRUE(QTest::qWaitFor([&] { return m_playback->position() > was; }, 60'000));
            m_page->repaint();
        }
    }
    void expectNoReadingUntilAChange() const {
        const SettingsTripwire tripwire;
        runFrames(10);
        EXPECT_LT(m_playback->fraction(), 1);
        EXPECT_FALSE(tripwire.wasTripped());

        EXPECT_FALSE(settings::isOn(settings::reducedMotion));
        EXPECT_TRUE(tripwire.wasTripped());
        settings::set(settings::reducedMotion, true);
        runFrames(1);
        EXPECT_EQ(m_playback->fraction(), 1);
    }

private:
    std::unique_ptr<GamePage> m_page;
    Playback* m_playback = nullptr;
};

TEST_F(PlayingBack, NoFrameOfARouteReadsTheSettingsYetAChangeTakesEffect) {
    ASSERT_NO_FATAL_FAILURE(begin(samples::entriesIn("{\"*1.....$\"}\n1\n20\n").at(0)));
    expectNoReadingUntilAChange();
}

TEST_F(PlayingBack, NoFrameOfAProofReadsTheSettingsYetAChangeTakesEffect) {
    formats::Entry entry;
    entry.puzzle = *battleships::generate({battleships::Rank::Ensign, 8, 8, battleships::usualFleet(8, 8)}, 1);
    ASSERT_NO_FATAL_FAILURE(begin(entry));
    expectNoReadingUntilAChange();
}

/// The number of pixels that differ by more than the rounding of an antialiased edge.
int pixelsUnlike(const QImage& one, const QImage& other) {
    int unlike = 0;
    for (int y = 0; y < one.height(); ++y)
        if (std::memcmp(one.constScanLine(y), other.constScanLine(y), one.bytesPerLine()) != 0)
            for (int x = 0; x < one.width(); ++x)
                unlike += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 8 ? 1 : 0;
    return unlike;
}

TEST(KeptPainting, EveryFrameIsTheOneThatWouldBePaintedAfresh) {
    using namespace jump;
    constexpr int side = 420;
    Random random(1);
    for (const int cells : {7, 18, 40}) {
        Scene scene(*generate(Recipe{Difficulty::Medium, cells, cells}, cells));
        const auto track = std::make_shared<const Track>(scene.level, solve(scene.level)->route);
        scene.main = {track, Owner::Solver};
        QWidget board;
        KeptPainter kept(board);
        const Theme* theme = &Theme::light();
        qreal zoom = 1;
        for (int frame = 0; frame < 60; ++frame) {
            scene.main.position = std::fmod(scene.main.position + random.between(0, 20) / 10.0, track->moves());
            if (random.percent(5)) theme = theme->dark ? &Theme::light() : &Theme::night();
            if (random.percent(5)) zoom = 3 - zoom;
            if (random.percent(5)) scene.main.showsFuture = !scene.main.showsFuture;
            if (random.percent(5)) scene.second = scene.second.track ? Runner() : Runner::still(track, Owner::Other);
            if (random.percent(8))
                scene.heat =
                    random.percent(40) ? Grid<std::int64_t>() : Grid<std::int64_t>(cells, cells, random.between(-1, 9));
            const BoardLayout layout = BoardLayout::fit({0, 0, side, side}, shapeOf(scene.level), zoom);
            const auto imageBy = [&](const auto& paint) {
                QImage image(side, side,
                             scene.heat.size() > 0 ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
                image.fill(theme->surface);
                QPainter painter(&image);
                painter.setRenderHint(QPainter::Antialiasing);
                paint(painter);
                return image;
            };
            ASSERT_EQ(pixelsUnlike(imageBy([&](QPainter& painter) { kept.paint(painter, layout, *theme, scene); }),
                                   imageBy([&](QPainter& painter) { paintLevel(painter, layout, *theme, scene); })),
                      0)
                << cells << " cells, frame " << frame;
        }
    }
}

} // namespace
} // namespace gridwright
