#pragma once

#include "app/common/document.h"
#include "app/common/mode_view.h"

namespace gridwright {

/// What the two editors share: the document's undo history, and the fields for title and author.
class EditorView : public ModeView {
public:
    explicit EditorView(Document& document);

    bool canUndo() const override { return m_edited.canUndo(); }
    bool canRedo() const override { return m_edited.canRedo(); }
    void undo() override { m_edited.undo(); }
    void redo() override { m_edited.redo(); }

protected:
    QWidget* aboutFields();

private:
    Document& m_edited;
};

} // namespace gridwright
