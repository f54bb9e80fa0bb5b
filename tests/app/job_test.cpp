#include "app/common/job.h"
#include "tests/app/fixtures.h"

#include <QSemaphore>
#include <QTest>
#include <QThread>
#include <QThreadPool>

namespace gridwright {
namespace {

using testing::ElementsAre;

class Jobs : public testing::Test {
protected:
    ~Jobs() override {
        job.cancel();
        finishAll();
    }
    /// Lets every worker end, and delivers all that they reported.
    static void finishAll() {
        Job::pool().waitForDone();
        QCoreApplication::processEvents();
    }
    void startGiving(int result) {
        job.start([result](const Control&) { return result; }, [this](int done) { delivered.push_back(done); });
    }
    /// Work that ends only when it is stopped.
    void startEndless() {
        job.start(
            [this](const Control& control) {
                begun.release();
                while (!control.shouldStop())
                    QThread::msleep(1);
                return -1;
            },
            [this](int done) { delivered.push_back(done); });
    }

    QSemaphore begun;
    std::vector<int> delivered;
    Job job;
};

TEST_F(Jobs, PostsAndThenTheResultComeToTheWindowsThread) {
    const auto note = [this](int value) {
        EXPECT_EQ(QThread::currentThread(), job.thread());
        delivered.push_back(value);
    };
    job.start(
        [&](const Control&, const Job::Post& post) {
            EXPECT_NE(QThread::currentThread(), job.thread());
            post([&] { note(1); });
            return 2;
        },
        note);
    EXPECT_TRUE(job.isRunning());
    finishAll();
    EXPECT_THAT(delivered, ElementsAre(1, 2));
    EXPECT_FALSE(job.isRunning());
}

TEST_F(Jobs, AResultThatIsAlreadyOnItsWayIsDroppedByANewStart) {
    startGiving(1);
    Job::pool().waitForDone();
    startGiving(2);
    finishAll();
    EXPECT_THAT(delivered, ElementsAre(2));
}

TEST_F(Jobs, CancellingStopsTheWorkAndDropsItsResult) {
    startEndless();
    begun.acquire();
    job.cancel();
    finishAll();
    EXPECT_THAT(delivered, ElementsAre());
}

TEST_F(Jobs, WorkMayOutliveItsJob) {
    auto doomed = std::make_unique<Job>();
    doomed->start([](const Control&) { return 1; }, [this](int done) { delivered.push_back(done); });
    doomed.reset();
    finishAll();
    EXPECT_THAT(delivered, ElementsAre());
}

TEST_F(Jobs, AnExceptionIsAFailureAndNoResult) {
    QString cause;
    QObject::connect(&job, &Job::failed, [&](const QString& text) { cause = text; });
    job.start([](const Control&) -> int { throw std::bad_alloc(); }, [this](int done) { delivered.push_back(done); });
    finishAll();
    EXPECT_EQ(cause, "there is not enough memory");
    EXPECT_THAT(delivered, ElementsAre());
}

TEST_F(Jobs, WorkRunsOnlyWhileItsWidgetIsInSight) {
    QWidget widget;
    job.runOnlyInSightOf(&widget);
    startGiving(1);
    finishAll();
    EXPECT_THAT(delivered, ElementsAre());
    widget.show();
    finishAll();
    EXPECT_THAT(delivered, ElementsAre(1));

    startEndless();
    begun.acquire();
    widget.hide();
    finishAll();
    EXPECT_TRUE(job.isRunning());
    widget.show();
    EXPECT_TRUE(begun.tryAcquire(1, 60'000));
    EXPECT_THAT(delivered, ElementsAre(1));
}

using Restoring = WindowTest;

TEST_F(Restoring, OnlyTheTabInViewIsSolved) {
    playBuiltIn(":/library/campaign.gridwright", 0);
    playExample();
    restart();
    const std::vector<PuzzleTab*> open = window().tabs().all<PuzzleTab>();
    ASSERT_EQ(open.size(), 2U);
    EXPECT_FALSE(open[1]->page().document().assessment().isRunning());
    EXPECT_TRUE(open[0]->page().document().assessment().isRunning());
    press("Ctrl+Shift+Tab");
    EXPECT_FALSE(open[0]->page().document().assessment().isRunning());
}

} // namespace
} // namespace gridwright
