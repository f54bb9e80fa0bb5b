#include "app/common/history.h"
#include "app/jump/level_document.h"
#include "tests/app/fixtures.h"

namespace gridwright {
namespace {

TEST(History, ANewStepDropsWhatCouldBeRedone) {
    History history(0);
    history.amend(1);
    history.push(2);
    history.amend(3);
    EXPECT_EQ(std::vector({history[0], history[1], history[2]}), std::vector({0, 1, 3}));
    history.goTo(1);
    history.push(4);
    EXPECT_EQ(history.size(), 3);
    EXPECT_FALSE(history.canRedo());
    history.goTo(3);
    EXPECT_EQ(history.now(), 4);
}

TEST(History, OnlyTheStateThatWasSavedIsClean) {
    History history(0);
    EXPECT_TRUE(history.isClean());
    history.push(1);
    const Revision saving = history.revision();
    history.push(2);
    history.markClean(saving);
    EXPECT_FALSE(history.isClean());
    history.goTo(1);
    EXPECT_TRUE(history.isClean());
    history.goTo(0);
    history.push(5);
    EXPECT_FALSE(history.isClean());
}

TEST(Document, ATitleIsAnEditButNoNewPuzzle) {
    jump::LevelDocument document(samples::entriesIn("{\"*.$\"}\n1\n1\n")[0]);
    const Revision first = document.puzzleRevision();
    document.setAbout({"A", {}, {}}, {});
    EXPECT_TRUE(document.isModified());
    EXPECT_EQ(document.puzzleRevision(), first);
    jump::Level longer = document.level();
    ++longer.seconds;
    document.edit(longer);
    EXPECT_NE(document.puzzleRevision(), first);
    document.undo();
    document.undo();
    EXPECT_EQ(document.puzzleRevision(), first);
    EXPECT_FALSE(document.isModified());
}

} // namespace
} // namespace gridwright
