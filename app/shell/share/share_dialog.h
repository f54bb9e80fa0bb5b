#pragma once

#include "app/shell/share/output_dialog.h"
#include "app/shell/share/share_page.h"

namespace gridwright {

/// Offers puzzles as a link, as text, as a picture and as a web page, and warns of those that are not proper.
class ShareDialog : public OutputDialog {
    Q_OBJECT

public:
    ShareDialog(QWidget* window, Tasks& tasks, Notices& notices, const SharedSubject& subject);

signals:
    /// To mend the puzzle of the tab that is being shared. The dialog has closed.
    void editRequested();

private:
    /// `edit` is shown if there is one that Edit could mend.
    void lookForFlaws(const SharedSubject& subject, QWidget* edit);

    Job m_checking;
};

} // namespace gridwright
