#pragma once

#include "app/shell/share/output_dialog.h"
#include "app/shell/share/share_page.h"

namespace gridwright {

/// Offers puzzles as a link, as text, as a picture and as a web page.
class ShareDialog : public OutputDialog {
    Q_OBJECT

public:
    ShareDialog(QWidget* window, Tasks& tasks, Notices& notices, const SharedSubject& subject);
};

} // namespace gridwright
