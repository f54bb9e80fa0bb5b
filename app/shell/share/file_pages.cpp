#include "app/common/export/seedless.h"
#include "app/common/text.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/shell/share/output_dialog.h"
#include "app/shell/share/preview.h"
#include "app/shell/share/share_page.h"
#include "solver/core/exhaustive.h"

#include <QCheckBox>
#include <QClipboard>
#include <QSpinBox>

namespace gridwright {
namespace {

struct Sharing {
    Q_DECLARE_TR_FUNCTIONS(Sharing)
};

/// Why these puzzles cannot be played or solved, if one of them is half finished.
std::optional<QString> obstacleAmong(std::span<const Entry> entries) {
    for (std::size_t index = 0; index < entries.size(); ++index)
        if (const std::optional<Error> problem = problemWith(entries[index])) {
            const QString which =
                entries.size() == 1 ? Sharing::tr("This puzzle") : Sharing::tr("Puzzle %1").arg(index + 1);
            return Sharing::tr("%1 is not finished: %2. Finish it in Edit first.").arg(which, qs(problem->message));
        }
    return std::nullopt;
}

/// For the kinds that need solving. `entries` are among those of `subject`.
void askAndExport(OutputDialog& dialog, const QString& name, ExportKind kind, const SharedSubject& subject,
                  std::span<const Entry> entries, bool withSolutions) {
    // The worker has done with this before the dialog reads it.
    const auto remarks = std::make_shared<QStringList>();
    const auto note = [remarks](const QString& remark) {
        if (!remarks->contains(remark)) *remarks << remark;
    };
    const ExportOptions options{
        .withSolutions = withSolutions,
        .onGaveUp = [note](const Entry&) { note(Sharing::tr("The time ran out on a puzzle, and it says where.")); },
        .pack = subject->pack,
        .onShortcoming = note};
    dialog.askAndSave(
        name, {kind},
        [subject, entries, options](ExportKind chosen, const Control& control) {
            return exportOf(chosen, entries, options, control);
        },
        [remarks] { return remarks->join(' '); });
}

/// The choice of a picture, with its preview.
class PicturePage : public QWidget {
public:
    PicturePage(const SharedSubject& subject, OutputDialog& dialog)
        : m_subject(subject), m_dialog(dialog), m_index(subject->highlighted), m_description(paragraph()),
          m_preview(new Preview(Sharing::tr("Preview"))),
          m_copy(button(Sharing::tr("&Copy picture"), [this] { copy(); })),
          m_save(button(Sharing::tr("&Save…"), [this] { save(); }, {}, "primary")) {
        std::vector<Shown> offered{Shown::Puzzle, Shown::Solution};
        QStringList names{Sharing::tr("The puzzle"), Sharing::tr("Solution as GIF")};
        if (subject->position) {
            offered.insert(offered.begin() + 1, Shown::Position);
            names.insert(1, Sharing::tr("As on screen"));
        }
        std::vector<QWidget*> choices{new Chooser(names, [this, offered](int chosen) {
            m_shown = offered[chosen];
            refresh();
        })};
        choices[0]->setAccessibleName(Sharing::tr("What the picture shows"));
        choices[0]->setMinimumWidth(120 * static_cast<int>(names.size()));
        choices.push_back(nullptr);
        if (const int count = static_cast<int>(subject->entries.size()); count > 1) {
            QSpinBox* which = spinBox(Sharing::tr("Puzzle"), 1, count, [this](int number) {
                m_index = number - 1;
                refresh();
            });
            showValue(which, subject->highlighted + 1);
            choices.insert(choices.end(),
                           {label(Sharing::tr("Puzzle")), which, label(Sharing::tr("of %1").arg(numberText(count)))});
        }
        m_description->setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        for (QWidget* part : std::initializer_list<QWidget*>{row(choices), m_preview, m_description})
            layout->addWidget(part);
        dialog.watch(m_copying, Sharing::tr("Drawing the picture"));
        refresh();
    }

    std::vector<QPushButton*> buttons() const { return {m_copy, m_save}; }

private:
    enum class Shown : std::uint8_t { Puzzle, Position, Solution };

    std::span<const Entry> entry() const { return std::span(m_subject->entries).subspan(m_index, 1); }
    /// For a solution it is the first frame, so that the preview gives nothing away.
    Picture picture() const { return m_shown == Shown::Position ? *m_subject->position : barePictureOf(entry()[0]); }

    QString description() const {
        switch (m_shown) {
        case Shown::Puzzle: return Sharing::tr("The bare puzzle, to copy, or to save as PNG or SVG.");
        case Shown::Position: return Sharing::tr("The board as it is now, with any marks, route or solution on it.");
        case Shown::Solution:
            return Sharing::tr("An animation that starts here and goes step by step to the whole solution. A long "
                               "one skips steps, and says so.");
        }
        noSuchValue();
    }

    void refresh() {
        const auto obstacle = m_shown == Shown::Solution ? obstacleAmong(entry()) : std::nullopt;
        m_description->setText(obstacle.value_or(description()));
        m_copy->setEnabled(m_shown != Shown::Solution);
        m_save->setEnabled(!obstacle);
        m_preview->presentPicture(picture());
        m_dialog.confirm({});
    }

    void copy() {
        m_copying.start([shown = picture()](const Control&) { return imageOf(shown); },
                        [this](const QImage& image) {
                            QGuiApplication::clipboard()->setImage(image);
                            m_dialog.confirm(Sharing::tr("The picture is copied."));
                        });
    }

    void save() {
        const QString name = titleWithoutSeed(titleOf(entry()[0]));
        if (m_shown == Shown::Solution) return askAndExport(m_dialog, name, ExportKind::Gif, m_subject, entry(), true);
        m_dialog.askAndSave(name, {ExportKind::Png, ExportKind::Svg},
                            [shown = picture()](ExportKind kind, const Control&) -> Result<QByteArray> {
                                return kind == ExportKind::Png ? pngOf(shown) : svgOf(shown);
                            });
    }

    SharedSubject m_subject;
    OutputDialog& m_dialog;
    Shown m_shown = Shown::Puzzle;
    std::size_t m_index;
    QLabel* m_description;
    Preview* m_preview;
    QPushButton* m_copy;
    QPushButton* m_save;
    Job m_copying;
};

} // namespace

SharePage picturePageOf(const SharedSubject& subject, OutputDialog& dialog) {
    auto* page = new PicturePage(subject, dialog);
    return {Sharing::tr("&Picture"), page, page->buttons()};
}

SharePage playablePageOf(const SharedSubject& subject, OutputDialog& dialog) {
    const int count = static_cast<int>(subject->entries.size());
    const std::optional<QString> obstacle = obstacleAmong(subject->entries);
    QLabel* description = paragraph(obstacle.value_or(
        Sharing::tr("One small file on which a friend plays {this puzzle|these %Ln puzzles} in any browser, on a phone "
                    "too. It needs neither Gridwright nor a network.",
                    nullptr, count)));
    QCheckBox* solutions = checkBox(Sharing::tr("&Include the solution(s), shown only when asked for", nullptr, count),
                                    true, [&dialog](bool) { dialog.confirm({}); });
    const auto askAndSave = [&dialog, subject, solutions] {
        askAndExport(dialog, subject->title(), ExportKind::Html, subject, subject->entries, solutions->isChecked());
    };
    QPushButton* save = button(Sharing::tr("&Save web page…"), askAndSave, {}, "primary");
    solutions->setEnabled(!obstacle);
    save->setEnabled(!obstacle);
    auto* preview = new Preview(Sharing::tr("The first puzzle"));
    preview->presentPicture(barePictureOf(subject->entries[0]));
    return {Sharing::tr("&Web page"), column({description, preview, solutions}), {save}};
}

} // namespace gridwright
