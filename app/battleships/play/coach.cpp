#include "app/battleships/play/coach.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

constexpr QLatin1String gameId("battleships");
constexpr int slipsForTwoStars = 3;

QString limitOfTwoStars() {
    return BoardCoach::tr("Two stars allow %1 hints and mistakes in all.").arg(slipsForTwoStars);
}

/// Mistakes that have been made are not taken off, as that would give them away.
QString roomForSlipsAfter(int hints) {
    const int room = slipsForTwoStars - hints;
    if (room < 0) return limitOfTwoStars();
    if (room == 0) return BoardCoach::tr("That leaves no room for a mistake or another hint.");
    return BoardCoach::tr("That leaves room for %n {mistake or further hint|mistakes or further hints}.", nullptr,
                          room);
}

/// What a game can still earn, and on what terms. Empty while it is unaided.
QString prospectsOf(int hints, const Aids& aids) {
    if (aids.empty()) return {};
    const QString stars =
        BoardCoach::tr("%1, this game can earn %n star(s).", nullptr, starsFor(hints, 0, aids)).arg(aidsText(aids));
    const QString terms = mostStarsWith(aids) > 1 ? roomForSlipsAfter(hints)
                                                  : BoardCoach::tr("A new game a day later can earn all three.");
    return stars + ' ' + terms + "\n\n";
}

/// The last position whose marks did not settle a guess, unless that is the present one.
std::optional<Scene> positionBeforeSettling(const Game& game, const Case& guess) {
    const History<Marking>& history = game.history();
    const std::vector<Cell> atFirst = marksSettling(guess, history[0].marks);
    int state = game.at();
    while (marksSettling(guess, history[state].marks) != atFirst)
        --state;
    if (state == game.at()) return std::nullopt;
    return Scene(game.puzzle(), history[state].marks, history[state].depth);
}

} // namespace

int starsFor(int hints, int mistakes, const Aids& aids) {
    return std::min(mostStarsWith(aids), hints + mistakes == 0 ? 3 : hints + mistakes <= slipsForTwoStars ? 2 : 1);
}

BoardCoach::BoardCoach(Game& game, const BoardDocument& document, GameKeeper& keeper)
    : m_game(game), m_document(document), m_keeper(keeper),
      m_isNewcomer(std::ranges::count(Journal::load().wins, gameId, &Win::game) == 0) {}

void BoardCoach::forgetAdvice() {
    adviceJob().cancel();
    judgingJob().cancel();
    m_hint.reset();
    m_offersRewind = false;
    m_takenOut.clear();
    m_review.clear();
}

void BoardCoach::commentOnPosition() {
    forgetAdvice();
    if (const auto broken = violations(m_game.puzzle(), m_game.now().marks); !broken.empty())
        return say(tr("A rule is broken"), Names::of(broken[0]));
    if (!m_game.now().trials.empty())
        return say(tr("In a trial"), tr("Purple marks are only supposed. If they break a rule, Do opposite takes them "
                                        "back and rules out your first move. Hint helps here too."));
    if (m_game.now().stamp.isFromPicture)
        return say(tr("Go on from here"),
                   tr("The marks from the picture are now your own. Hint (H) finds the next step from them, and Check "
                      "(C) says whether one is wrong."));
    if (m_game.wasSetUp())
        return say(tr("Now finish the board"),
                   introductionOf(m_document.about()) +
                       tr("Click for ship, right-click for water, and click a number to fill the rest of its line with "
                          "water. Hint helps if you are stuck."));
    const Aids had = m_keeper.aidsSoFar();
    const QString standing = prospectsOf(m_game.hints(), had);
    say(tr("Find the fleet"), (standing + settersWordIn(m_document.about()) + guidance(had.empty())).trimmed());
}

QString BoardCoach::guidance(bool isUnaided) const {
    const Puzzle& puzzle = m_game.puzzle();
    QStringList sentences;
    if (m_isNewcomer && isUnaided)
        sentences << tr("Ships lie across or down and never touch, even at a corner. Each number counts the ship cells "
                        "in its line. Pieces with a porthole, and double waves, are given.");
    if (contains(puzzle.rowCounts, hiddenCount) || contains(puzzle.columnCounts, hiddenCount))
        sentences << tr("A ? is a count that is not told.");
    if (m_isNewcomer && isUnaided)
        sentences << tr("Click for ship, right-click for water, or drag. Click a number to fill the rest of its line "
                        "with water. By keyboard: the arrows, with S for ship and W for water.");
    if (isUnaided) sentences << tr("Hint, Check or a look at Solve ends an unaided game.");
    return sentences.join("\n\n");
}

Aids BoardCoach::aids() const {
    Aids all = m_keeper.aids();
    if (m_game.hints() > 0) all.insert(Aid::Hint);
    return all;
}

bool BoardCoach::recordWin(int stars, qint64 milliseconds) {
    // After a lesson or a picture, the time is for a part of the board.
    const bool isWhole = !m_game.wasSetUp() && !m_game.wentOnFromPicture();
    const bool isUnaided = aids().empty() && isWhole;
    if (isWhole)
        m_keeper.addWin({.game = gameId,
                         .title = shownTitle(m_document.about().title),
                         .grade = m_document.grade(),
                         .size = {m_game.puzzle().width(), m_game.puzzle().height()},
                         .milliseconds = milliseconds,
                         .stars = stars,
                         .isUnaided = isUnaided});
    return m_keeper.addResult({true, stars, {}, isWhole ? std::optional(milliseconds) : std::nullopt, isUnaided});
}

void BoardCoach::scoreWin(qint64 milliseconds) {
    forgetAdvice();
    const bool isProper = m_document.verdict() && m_document.verdict()->status == Status::Unique;
    recordWin(isProper ? starsFor(m_game.hints(), mistakesOnProperBoard(m_game), aids()) : 1, milliseconds);
    say(tr("Solved!"), tr("Time %1").arg(clockText(milliseconds)));
    judgingJob().start([game = m_game](const Control& control) { return judgeGame(game, control); },
                       [this, milliseconds](const Known<std::vector<JudgedMove>>& judged) {
                           if (!judged.isKnown()) return;
                           m_review = judged.value();
                           announceWin(milliseconds);
                           emit reviewed();
                       });
}

void BoardCoach::announceWin(qint64 milliseconds) {
    const auto mistakes = static_cast<int>(std::ranges::count_if(m_review, &JudgedMove::isMistake));
    const int stars = starsFor(m_game.hints(), mistakes, aids());
    const bool isBest = recordWin(stars, milliseconds);
    QString text = tr("%1 · %2").arg(tr("%n hint(s)", nullptr, m_game.hints()), tr("%n mistake(s)", nullptr, mistakes));
    text = m_game.wasSetUp() || m_game.wentOnFromPicture() ? tr("In finishing the board: %1").arg(text)
                                                           : tr("Time %1 · %2").arg(clockText(milliseconds), text);
    if (!aids().empty() && (aids() != Aids{Aid::Hint} || m_game.hints() == 0)) text += '\n' + aidsText(aids()) + '.';
    if (stars < mostStarsWith(aids()))
        text += '\n' + (stars == 1 ? limitOfTwoStars() : tr("Three stars allow no mistake."));
    say(m_game.wasSetUp() ? tr("Lesson complete!")
        : isBest          ? tr("Solved: a new best!")
        : aids().empty()  ? tr("Solved, unaided!")
                          : tr("Solved!"),
        text, stars);
}

Scene BoardCoach::scene() const {
    Scene shown = m_hint ? m_hint->page().scene : m_game.sceneAt(m_game.at());
    if (m_hint)
        shown.isAutomatic = m_game.now().isAutomatic;
    else
        shown.violations = violations(shown.puzzle, shown.marks);
    append(shown.highlights.focus, m_takenOut);
    return shown;
}

void BoardCoach::countHint(std::optional<Game::Told> step) {
    m_game.countHint(std::move(step));
    m_keeper.noteAid(Aid::Hint);
}

void BoardCoach::hint() {
    if (adviceJob().isRunning()) return;
    if (!m_hint)
        return adviceJob().start([puzzle = m_game.puzzle(), now = m_game.now(), seconds = patience](
                                     const Control& control) { return adviceFor(puzzle, now, seconds, control); },
                                 [this](const Known<Advice>& advice) { takeAdvice(advice); });
    if (!m_hint->isTold()) return changeHint(&Hint::turnOn);
    m_hint->applyTo(m_game);
    forgetAdvice();
    emit marked();
}

void BoardCoach::changeHint(const std::function<void(Hint&)>& change) {
    if (!m_hint) return;
    change(*m_hint);
    say(m_hint->page().heading, m_hint->page().sentence);
}

void BoardCoach::handOverHint() {
    if (!m_hint || !m_hint->canHandOver()) return;
    m_hint->handOverTo(m_game);
    forgetAdvice();
    emit marked();
}

Question BoardCoach::questionOn(std::optional<Case> guess) {
    Question question{m_game.sceneAt(m_game.at()), std::move(guess), true};
    if (question.guess) question.beforeItsMarks = positionBeforeSettling(m_game, *question.guess);
    if (m_hint && !question.guess && m_hint->steps()[0].technique != Technique::Search) {
        question.steps = m_hint->steps();
    } else {
        countHint();
    }
    return question;
}

void BoardCoach::takeAdvice(const Known<Advice>& advice) {
    if (!advice.isKnown())
        return say(tr("No hint yet"), tr("The time ran out before a step was found. There may well be one."));
    switch (advice->kind) {
    case Advice::Kind::Unsolvable: return reportOnSoundness(-1);
    case Advice::Kind::Mistake: reportMistake(); break;
    case Advice::Kind::Step:
    case Advice::Kind::DeadTrial:
    case Advice::Kind::FreeChoice:
        m_hint.emplace(advice.value(), m_game);
        say(m_hint->page().heading, m_hint->page().sentence);
        break;
    }
    countHint(m_hint ? std::optional(m_hint->told()) : std::nullopt);
}

template <class Done>
void BoardCoach::findLastSoundState(Done done) {
    m_keeper.noteAid(Aid::Coach);
    adviceJob().start([game = m_game](const Control& control) { return lastSoundState(game, control); },
                      [done](const Known<int>& sound) {
                          if (sound.isKnown()) done(sound.value());
                      });
}

void BoardCoach::reportOnSoundness(int lastSound) {
    forgetAdvice();
    if (lastSound < 0) return say(tr("No solution"), tr("No arrangement obeys this board's clues. Solve shows why."));
    if (lastSound == m_game.at())
        return say(tr("No mistakes"), m_game.now().trials.empty()
                                          ? tr("All your marks are right so far.")
                                          : tr("All your marks outside the trial are right so far."));
    reportMistake();
}

void BoardCoach::reportMistake() {
    m_offersRewind = true;
    const std::vector<Violation> broken = violations(m_game.puzzle(), m_game.now().firm());
    say(tr("There is a mistake"), (broken.empty() ? tr("At least one of your marks is wrong.") : Names::of(broken[0])) +
                                      ' ' +
                                      tr("Look for it, or rewind. Solve from here (F) shows which marks are wrong."));
}

void BoardCoach::check() {
    findLastSoundState([this](int sound) { reportOnSoundness(sound); });
}

void BoardCoach::dropWrongMarksOf(int state) {
    const Marking& brought = m_game.history()[state];
    Marks own = brought.marks;
    for (const Cell cell : cellsOf(own))
        own[cell] = brought.ownAt(cell);
    adviceJob().start([puzzle = m_game.puzzle(),
                       own](const Control& control) { return Referee(puzzle, control).withoutMistakes(own); },
                      [this, own](const Known<Marks>& sound) {
                          if (!sound.isKnown()) return;
                          std::vector<Cell> wrong = cellsOf(own);
                          std::erase_if(wrong, [&](Cell cell) { return own[cell] == sound.value()[cell]; });
                          m_game.takeFromPicture(sound.value());
                          forgetAdvice();
                          emit rewound();
                          m_takenOut = wrong;
                          say(tr("Rewound"), tr("The picture's {mark|marks} at %1 did not fit the board as it was "
                                                "read, and {its cell is|their cells "
                                                "are} outlined. Its other marks are kept; Undo brings all back.",
                                                nullptr, sizeOf(wrong))
                                                 .arg(cellsText(wrong)));
                      });
}

void BoardCoach::rewind() {
    findLastSoundState([this](int sound) {
        if (sound < 0 || sound == m_game.at()) return reportOnSoundness(sound);
        if (m_game.history()[sound + 1].stamp.isFromPicture) return dropWrongMarksOf(sound + 1);
        const int moves = m_game.at() - sound;
        m_game.returnTo(sound);
        forgetAdvice();
        emit rewound();
        say(tr("Rewound"),
            tr("Went back %n move(s), to just before the first mistake. Undo brings {it|them} back.", nullptr, moves));
    });
}

} // namespace gridwright::battleships
