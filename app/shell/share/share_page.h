#pragma once

#include "app/entries/entries.h"

class QPushButton;

namespace gridwright {

class OutputDialog;

/// What is shared. Workers read it too.
struct ShareSubject {
    /// At least one.
    std::vector<Entry> entries;
    About pack;
    /// What a puzzle's tab shows.
    std::optional<Picture> position;
    /// The entry that a picture starts on.
    int highlighted = 0;

    /// With no seed in it.
    QString title() const;
};
using SharedSubject = std::shared_ptr<const ShareSubject>;

/// One way to share, in the dialog that does its work.
struct SharePage {
    QString name;
    QWidget* body = nullptr;
    /// Enter presses the last.
    std::vector<QPushButton*> buttons;
};

/// Nothing unless each puzzle has a link.
std::optional<SharePage> linkPageOf(const SharedSubject& subject, OutputDialog& dialog);
SharePage textPageOf(const SharedSubject& subject, OutputDialog& dialog);
SharePage picturePageOf(const SharedSubject& subject, OutputDialog& dialog);
SharePage playablePageOf(const SharedSubject& subject, OutputDialog& dialog);

} // namespace gridwright
