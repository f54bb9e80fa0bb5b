#include "app/shell/share/booklet_dialog.h"

#include "app/common/text.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/shell/share/booklet_settings.h"
#include "app/shell/share/preview.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QSpinBox>

namespace gridwright {

using print::Booklet;
using print::BookletOptions;

BookletDialog::BookletDialog(QWidget* window, Tasks& tasks, Notices& notices, const std::vector<Entry>& entries,
                             const About& pack)
    : OutputDialog(window, tasks, notices), m_model(entries, pack, rememberedBookletFor(entries.size())),
      m_preview(new PagePreview(tr("Pages"), [this](int pages) { turnBy(pages); })),
      m_remarks(paragraph({}, "warning")), m_solveOn(button(tr("Go on solving"), [this] { m_model.solve(); })),
      m_save(button(tr("&Save as PDF…"), [this] { askAndSavePdf(); })),
      m_print(button(tr("&Print…"), [this] { askAndPrint(); }, {}, "primary")) {
    setWindowTitle(tr("Print or make a booklet"));
    QWidget* panel = makePanel();
    panel->setFixedWidth(270);
    QWidget* pages = column({m_preview, makePager()});
    QWidget* sides = row({panel, pages});
    sides->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    sides->layout()->setSpacing(16);
    QWidget* foot = row({outcomeLabel(), m_save, m_print, button(tr("Close"), [this] { close(); })});
    static_cast<QBoxLayout*>(foot->layout())->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 10);
    layout->addWidget(sides, 1);
    layout->addWidget(foot);
    m_print->setDefault(true);

    showWorkOver(m_preview);
    watch(m_model.layingOut(), tr("Laying out the pages"));
    watch(m_model.solving(), tr("Solving the puzzles"));
    connect(&m_model.solving(), &Job::runningChanged, this, &BookletDialog::refresh);
    connect(&m_model, &BookletModel::laidOut, this, [this] {
        const Booklet& booklet = *m_model.booklet();
        const QSignalBlocker blocker(m_page);
        m_page->setMaximum(static_cast<int>(booklet.pages.size()));
        if (m_pageWanted) m_page->setValue(std::exchange(m_pageWanted, {})(booklet) + 1);
        showPage();
        refresh();
    });
    refresh();
    const int height = std::clamp(window->height() - 40, 480, 900);
    resize(330 + height * 3 / 4, height);
    m_preview->setFocus();
}

QWidget* BookletDialog::makeField(const QString& name, std::string About::* part) {
    auto* field = new QLineEdit(shownTitle(m_model.about().*part));
    field->setAccessibleName(name);
    field->setMaxLength(longestTitle);
    field->setCursorPosition(0);
    connect(field, &QLineEdit::textEdited, this, [this, part](const QString& text) {
        About about = m_model.about();
        about.*part = text.toStdString();
        if (m_model.options().hasCover) m_pageWanted = [](const Booklet&) { return 0; };
        m_model.setAbout(about);
    });
    QLabel* caption = label(name, "muted");
    caption->setMinimumWidth(48);
    return row({caption, field});
}

QWidget* BookletDialog::makePanel() {
    const BookletOptions& options = m_model.options();
    const bool isLone = m_model.puzzles() == 1;
    const auto part = [&](const QString& name, bool BookletOptions::* has, const decltype(m_pageWanted)& page) {
        return checkBox(name, options.*has, [=, this](bool on) {
            if (on) m_pageWanted = page;
            change([&](BookletOptions& changed) { changed.*has = on; });
        });
    };
    const auto heading = [](const QString& text) {
        QLabel* made = label(text, "heading");
        made->setContentsMargins(0, 10, 0, 0);
        made->setIndent(0);
        return made;
    };
    QCheckBox* cover = part(tr("&Cover"), &BookletOptions::hasCover, [](const Booklet&) { return 0; });
    QWidget* names = column({makeField(tr("Title"), &About::title), makeField(tr("Author"), &About::author)});
    if (isLone) {
        // With no cover, a lone puzzle goes by its own.
        if (!options.hasCover) names->hide();
        connect(cover, &QCheckBox::toggled, names, &QWidget::setVisible);
    }
    std::vector<QWidget*> parts{label(tr("%Ln puzzle(s)", nullptr, static_cast<int>(m_model.puzzles())), "title"),
                                cover, names,
                                part(tr("&Rules, with a worked example"), &BookletOptions::hasRules,
                                     [this](const Booklet&) { return m_model.options().hasCover ? 1 : 0; }),
                                part(isLone ? tr("S&olution on a page of its own") : tr("S&olutions at the back"),
                                     &BookletOptions::hasSolutions, {})};

    if (!isLone) {
        QStringList numbers{tr("Fit")};
        for (int number = 1; number <= BookletOptions::mostPerPage; ++number)
            numbers << numberText(number);
        auto* perPage = new Chooser(numbers, [this](int number) {
            m_pageWanted = [](const Booklet& booklet) { return booklet.firstPuzzlePage; };
            change([&](BookletOptions& changed) { changed.perPage = number; });
        });
        perPage->setAccessibleName(tr("Puzzles on a page"));
        perPage->buttonAt(BookletOptions::asFit)->setToolTip(tr("Up to four, with cells large enough to write in"));
        perPage->setCurrent(options.perPage);
        parts.insert(parts.end(), {heading(perPage->accessibleName()), perPage});
    }
    auto* paper = new Chooser({tr("A4"), tr("Letter")}, [this](int chosen) {
        change([&](BookletOptions& changed) { changed.paper = static_cast<print::Paper>(chosen); });
    });
    paper->setAccessibleName(tr("Paper"));
    paper->setCurrent(static_cast<int>(options.paper));
    m_remarks->setContentsMargins(0, 10, 0, 0);
    m_remarks->setIndent(0);
    parts.insert(parts.end(), {heading(paper->accessibleName()), paper, m_remarks, row({m_solveOn, nullptr}), nullptr});
    QWidget* panel = column(parts);
    panel->layout()->setSpacing(8);
    return panel;
}

QWidget* BookletDialog::makePager() {
    const auto turner = [this](const QString& sign, const QString& name, int pages) {
        QPushButton* made = button(sign, [=, this] { turnBy(pages); }, name);
        made->setAccessibleName(name);
        made->setFixedWidth(40);
        return made;
    };
    m_back = turner("‹", tr("Previous page"), -1);
    m_forward = turner("›", tr("Next page"), 1);
    m_page = spinBox(tr("Page"), 1, 1, [this](int) { showPage(); });
    m_page->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_page->setAlignment(Qt::AlignRight);
    m_page->setFixedWidth(56);
    m_pages = label();
    m_pages->setFixedWidth(64);
    return row({nullptr, m_back, label(tr("Page")), m_page, m_pages, m_forward, nullptr});
}

void BookletDialog::change(const std::function<void(BookletOptions&)>& edit) {
    BookletOptions options = m_model.options();
    edit(options);
    if (options == m_model.options()) m_pageWanted = {};
    rememberBookletFor(m_model.puzzles(), options);
    m_model.setOptions(options);
    confirm({});
}

void BookletDialog::turnBy(int pages) { m_page->setValue(m_page->value() + pages); }

void BookletDialog::showPage() {
    const int number = m_page->value();
    m_pages->setText(tr("of %1").arg(numberText(m_page->maximum())));
    // A button that is disabled would pass the focus to whatever comes next.
    if ((number == 1 && m_back->hasFocus()) || (number == m_page->maximum() && m_forward->hasFocus()))
        m_preview->setFocus();
    m_back->setEnabled(number > 1);
    m_forward->setEnabled(number < m_page->maximum());
    m_preview->present(
        [booklet = m_model.booklet(), number](QSize room) { return imageOf(*booklet, number - 1, room); });
}

void BookletDialog::refresh() {
    const bool isSolving = m_model.solving().isRunning();
    const int unsettled = isSolving ? 0 : static_cast<int>(m_model.unsettled());
    QStringList remarks = m_model.booklet() ? m_model.booklet()->shortcomings : QStringList();
    if (unsettled > 0)
        remarks << tr("%Ln puzzle(s) {is|are} not fully solved, and may lack a rank, a par or a solution.", nullptr,
                      unsettled);
    m_remarks->setText(remarks.join("\n\n"));
    m_solveOn->setVisible(unsettled > 0);
    m_save->setEnabled(!isSolving);
    m_print->setEnabled(!isSolving);
}

void BookletDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown)
        return turnBy(event->key() == Qt::Key_PageUp ? -1 : 1);
    OutputDialog::keyPressEvent(event);
}

void BookletDialog::askAndSavePdf() {
    askAndSave(qs(m_model.about().title), {ExportKind::Pdf},
               [make = m_model.maker()](ExportKind, const Control& control) -> Result<QByteArray> {
                   QByteArray bytes = pdfOf(make(control.quiet()), control);
                   if (bytes.isEmpty()) return Error{tr("the pages could not be drawn").toStdString()};
                   return bytes;
               });
}

void BookletDialog::askAndPrint() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(shownTitle(m_model.about().title));
    printer->setPageSize(pageSizeOf(m_model.options().paper));
    auto* dialog = new QPrintDialog(printer.get(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::accepted, this, [this, printer] { printOn(printer); });
    dialog->open();
}

void BookletDialog::printOn(const std::shared_ptr<QPrinter>& printer) {
    // Pages that have been drawn cannot be called back from a printer, so drawing is not begun until all is ready.
    const auto prepare = [printer, make = m_model.maker()](const Control& laying) -> Deliver {
        return [printer, booklet = make(laying)](const Control& control) -> std::optional<QString> {
            if (send(booklet, *printer, control) && printer->printerState() != QPrinter::Error) return std::nullopt;
            return tr("The printer did not take the pages. Save a PDF instead.");
        };
    };
    produce(tr("Printing"), prepare,
            [](const std::optional<QString>& failure) { return failure.value_or(tr("Sent to the printer.")); });
}

} // namespace gridwright
