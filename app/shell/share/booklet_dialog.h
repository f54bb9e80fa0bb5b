#pragma once

#include "app/shell/share/booklet_model.h"
#include "app/shell/share/output_dialog.h"

class QPrinter;
class QSpinBox;

namespace gridwright {

class PagePreview;

/// A booklet's options beside its pages, with Save as PDF and Print.
class BookletDialog : public OutputDialog {
    Q_OBJECT

public:
    /// There must be an entry.
    BookletDialog(QWidget* window, Tasks& tasks, Notices& notices, const std::vector<Entry>& entries,
                  const About& pack);

    BookletModel& model() { return m_model; }
    /// It can be cancelled while the pages are laid out, and then nothing reaches the printer.
    void printOn(const std::shared_ptr<QPrinter>& printer);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makePanel();
    QWidget* makeField(const QString& name, std::string About::* part);
    QWidget* makePager();
    void change(const std::function<void(print::BookletOptions&)>& edit);
    void turnBy(int pages);
    void showPage();
    void refresh();
    void askAndSavePdf();
    void askAndPrint();

    BookletModel m_model;
    PagePreview* m_preview;
    QSpinBox* m_page = nullptr;
    QLabel* m_pages = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_forward = nullptr;
    QLabel* m_remarks;
    QPushButton* m_solveOn;
    QPushButton* m_save;
    QPushButton* m_print;
    /// The page to turn to when the next layout comes, so that what was changed is in sight.
    std::function<int(const print::Booklet&)> m_pageWanted;
};

} // namespace gridwright
