#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "app/shell/share/output_dialog.h"
#include "app/shell/share/preview.h"
#include "app/shell/share/share_page.h"
#include "app/shell/share/shared_text.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QPlainTextEdit>

namespace gridwright {
namespace {

struct TextSharing {
    Q_DECLARE_TR_FUNCTIONS(Sharing)
};

struct Copyable {
    QString text;
    QString description;
};

struct CopyingWords {
    QString name;
    QString copy;
    QString copied;
};

/// Shows text that a worker makes, and copies it.
SharePage copyingPage(OutputDialog& dialog, const CopyingWords& words, QPlainTextEdit::LineWrapMode wrapping,
                      const std::function<Result<Copyable>(const Control&)>& make) {
    QLabel* description = paragraph();
    auto* view = new QPlainTextEdit;
    view->setAccessibleName(TextSharing::tr("What will be copied"));
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setLineWrapMode(wrapping);
    view->setWordWrapMode(QTextOption::WrapAnywhere);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    const auto whole = std::make_shared<QString>();
    const auto copyAll = [&dialog, whole, words] {
        QGuiApplication::clipboard()->setText(*whole);
        dialog.confirm(words.copied);
    };
    QPushButton* copy = button(words.copy, copyAll, {}, "primary");
    copy->setEnabled(false);

    auto* making = new Job(view);
    dialog.watch(*making, TextSharing::tr("Writing the text"));
    making->start(make, [=](const Result<Copyable>& made) {
        if (!made)
            return description->setText(TextSharing::tr("This cannot be shared so: %1.").arg(qs(made.error().message)));
        // Laying out megabytes would hold the window up.
        constexpr qsizetype mostShown = 20'000;
        *whole = made->text;
        view->setPlainText(whole->size() > mostShown ? whole->left(mostShown) + "\n…" : *whole);
        description->setText(made->description);
        copy->setEnabled(true);
    });
    return {words.name, column({description, view}), {copy}};
}

} // namespace

std::optional<SharePage> linkPageOf(const SharedSubject& subject, OutputDialog& dialog) {
    // Trying the whole of a long list would hold the dialog up. The page names a later puzzle that has no link.
    constexpr std::size_t mostTried = 200;
    const std::span entries(subject->entries);
    if (!linksTo(entries.first(std::min(entries.size(), mostTried)))) return std::nullopt;
    const bool isLone = entries.size() == 1;
    const CopyingWords words = isLone ? CopyingWords{TextSharing::tr("&Link"), TextSharing::tr("&Copy link"),
                                                     TextSharing::tr("The link is copied.")}
                                      : CopyingWords{TextSharing::tr("&Links"), TextSharing::tr("&Copy links"),
                                                     TextSharing::tr("The links are copied.")};
    SharePage page =
        copyingPage(dialog, words, QPlainTextEdit::WidgetWidth, [subject](const Control&) -> Result<Copyable> {
            const Result<QString> links = linksTo(subject->entries);
            if (!links) return links.error();
            return Copyable{*links,
                            TextSharing::tr("A link holds the board itself, without its title or note. It plays in a "
                                            "browser at puzz.link, and opens when pasted into Gridwright.")};
        });
    if (isLone) {
        page.body->findChild<QPlainTextEdit*>()->setFixedHeight(4 * dialog.fontMetrics().lineSpacing());
        auto* board = new Preview(TextSharing::tr("The board"));
        board->presentPicture(barePictureOf({entries[0].puzzle, {}, {}, {}}));
        page.body->layout()->addWidget(board);
    }
    return page;
}

SharePage textPageOf(const SharedSubject& subject, OutputDialog& dialog) {
    const CopyingWords words{TextSharing::tr("&Text"), TextSharing::tr("&Copy text"),
                             TextSharing::tr("The text is copied.")};
    return copyingPage(dialog, words, QPlainTextEdit::NoWrap, [subject](const Control&) -> Result<Copyable> {
        const Result<QString> text = sharedTextOf(subject->entries, subject->pack);
        if (!text) return text.error();
        return Copyable{*text,
                        TextSharing::tr("For chat or mail, with no answer in it. Whoever gets it copies the message "
                                        "and pastes it into Gridwright.")};
    });
}

} // namespace gridwright
