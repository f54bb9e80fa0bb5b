#include "app/battleships/edit/path_strip.h"

#include "app/battleships/edit/path_bars.h"
#include "app/common/board/announce.h"
#include "app/common/widgets/parts.h"

namespace gridwright::battleships {

PathStrip::PathStrip(BoardDocument& document)
    : m_document(document), m_path(document), m_caption(label({}, "muted")), m_legend(label({}, "muted")),
      m_solve(button(
          tr("See it in Solve"), [this] { openInSolve(); }, tr("Have this step explained (Enter)"), "link")),
      m_bars(new PathBars(m_path)) {
    withRole(this, "bar");
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // The bars have to keep the focus, or no step would be picked.
    m_solve->setFocusPolicy(Qt::NoFocus);
    keepRoomFor(m_solve);
    setFocusProxy(m_bars);
    setToolTip(
        plainToolTip(tr("A bar is one step, or all the steps of an argument by cases.\nA hard moment is a bar for "
                        "which the simplest steps will not do.\nSolve calls the hardest few its key ideas, and "
                        "tells each step in parts.")));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 4, 14, 4);
    layout->setVerticalSpacing(0);
    layout->setColumnStretch(0, 1);
    layout->addWidget(m_caption, 0, 0);
    layout->addWidget(m_legend, 0, 1, Qt::AlignRight);
    layout->addWidget(m_solve, 0, 1, Qt::AlignRight);
    layout->addWidget(m_bars, 1, 0, 1, 2);

    connect(m_bars, &PathBars::moved, this, &PathStrip::refresh);
    // Orca reads a description as the focus comes, and not when it changes.
    connect(m_bars, &PathBars::moved, this, [this, hadStep = false]() mutable {
        const bool hasStep = m_bars->hasFocus() && m_bars->current();
        if (std::exchange(hadStep, hasStep) && hasStep) announce(this, m_caption->text());
    });
    connect(m_bars, &PathBars::opened, this, &PathStrip::openInSolve);
    connect(m_bars, &PathBars::asked, this, &PathStrip::tell);
    const auto takeNewPath = [this] {
        m_bars->reset();
        refresh();
    };
    connect(&document, &Document::assessed, this, takeNewPath);
    connect(&document, &Document::changed, this, takeNewPath);
    connect(&document, &Document::puzzleChanged, this, [this, takeNewPath] {
        m_wasAsked = false;
        takeNewPath();
    });
    refresh();
}

std::optional<Scene> PathStrip::moment() const {
    const std::optional<int> step = m_bars->current();
    return step && *step < m_path.size() && mayTell() ? std::optional(m_path.sceneAt(*step)) : std::nullopt;
}

void PathStrip::setAnswerInSight(bool isInSight) {
    if (std::exchange(m_isAnswerInSight, isInSight) != isInSight) refresh();
}

void PathStrip::setAimedFor(std::optional<Technique> technique) {
    m_path.setAimedFor(technique);
    m_bars->update();
    refresh();
}

void PathStrip::refresh() {
    const std::optional<int> step = m_bars->current();
    QString caption = step ? m_path.captionAt(*step, mayTell()) : m_path.summary();
    if (step && !mayTell())
        caption += " · " + (m_bars->hasFocus() ? tr("press Space to see it") : tr("click to see it"));
    m_caption->setText(caption);
    m_bars->setAccessibleDescription(caption);
    m_legend->setText(step ? QString() : m_path.legend());
    m_solve->setVisible(step && m_bars->hasFocus());
    emit momentChanged();
}

void PathStrip::tell() {
    m_wasAsked = true;
    emit answerShown();
    refresh();
}

void PathStrip::openInSolve() {
    const std::optional<int> step = m_bars->current();
    if (!step) return;
    tell();
    m_document.ask(m_path.questionAt(*step));
    emit solveRequested();
}

} // namespace gridwright::battleships
