#include "app/common/editor_view.h"

#include "app/common/text.h"
#include "app/common/widgets/about_field.h"
#include "app/common/widgets/parts.h"

#include <QLineEdit>

namespace gridwright {

EditorView::EditorView(Document& document) : m_edited(document) {
    watch(document.assessment(), ModeView::tr("Solving"), [&document] { document.assess(); });
}

QWidget* EditorView::aboutFields() {
    const auto field = [this](std::string About::* member, const QString& name) {
        auto* edit = new QLineEdit;
        showAboutText(*edit, member, qs(m_edited.about().*member));
        edit->setPlaceholderText(name);
        edit->setAccessibleName(name);
        connect(edit, &QLineEdit::textEdited, this, [this, member, name](const QString& text) {
            About about = m_edited.about();
            about.*member = text.trimmed().toStdString();
            m_edited.setAbout(about, name);
        });
        connect(&m_edited, &Document::changed, edit, [this, edit, member] {
            if (const QString text = qs(m_edited.about().*member); text != edit->text().trimmed()) edit->setText(text);
        });
        return edit;
    };
    return column({label(ModeView::tr("About"), "heading"),
                   row({field(&About::title, ModeView::tr("Title")), field(&About::author, ModeView::tr("Author"))}),
                   field(&About::note, ModeView::tr("A note for the player"))});
}

} // namespace gridwright
