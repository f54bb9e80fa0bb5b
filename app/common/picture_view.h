#pragma once

#include "app/common/mode_view.h"
#include "gridwright/formats.h"

#include <QJsonObject>

namespace gridwright {

struct KeptPicture;

/// Shows what was read in a picture, to be corrected and then played.
class PictureView : public ModeView {
    Q_OBJECT

public:
    /// A puzzle that the user wants to play.
    struct Chosen {
        formats::Entry entry;
        /// Gives the marks of the picture to a view in Play on that puzzle. Returns false if it cannot take them.
        std::function<bool(ModeView&)> handOverMarks;
        /// Whether it is the picture's only board, and has one solution.
        bool isAll = false;
    };

    /// Begins to read it, unless a reading has been restored.
    virtual void showPicture(const KeptPicture& picture) = 0;
    /// For the status line.
    virtual QString status() const = 0;
    /// Whether the user has corrected a board, and not played it since.
    virtual bool hasUnplayedCorrections() const = 0;
    /// What is kept for the next start, without the picture. It is a stored format.
    virtual QJsonObject state() const = 0;
    /// For a new view. What is damaged is left out.
    virtual void restore(const QJsonObject& state) = 0;

signals:
    /// Its status, its undo state or its own state.
    void changed();
    void chosen(const gridwright::PictureView::Chosen& puzzle);
};

} // namespace gridwright
