#include "app/shell/packs/note_dialog.h"

#include "app/common/text.h"
#include "app/common/widgets/about_field.h"
#include "app/common/widgets/parts.h"

#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace gridwright {
namespace {

struct NoteDialog {
    Q_DECLARE_TR_FUNCTIONS(NoteDialog)
};

QLineEdit* fieldFor(const QString& name, std::string About::* member, const QString& text) {
    auto* edit = new QLineEdit;
    edit->setAccessibleName(name);
    showAboutText(*edit, member, text);
    return edit;
}

} // namespace

void askForNote(QWidget* parent, const QString& heading, const Entry& entry,
                const std::function<void(const About&)>& given) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(heading);
    const bool spoils = noteSpoils(entry);
    QLineEdit* author = fieldFor(NoteDialog::tr("Author"), &About::author, qs(entry.about.author));
    QLineEdit* note =
        fieldFor(NoteDialog::tr("Note for the player"), &About::note, spoils ? QString() : qs(entry.about.note));
    if (spoils) note->setPlaceholderText(NoteDialog::tr("Takes the place of the note that explains the level"));
    QPushButton* keep = button(NoteDialog::tr("OK"), [dialog] { dialog->accept(); }, {}, "primary");

    auto* form = new QFormLayout(dialog);
    form->setContentsMargins(16, 16, 16, 12);
    form->setSpacing(10);
    form->addRow(NoteDialog::tr("&Note for the player"), note);
    form->addRow(NoteDialog::tr("&Author"), author);
    form->addRow(row({nullptr, keep, button(NoteDialog::tr("Cancel"), [dialog] { dialog->reject(); })}));
    keep->setDefault(true);
    QObject::connect(dialog, &QDialog::accepted, parent, [=, about = entry.about]() mutable {
        if (author->isModified()) about.author = author->text().trimmed().toStdString();
        if (note->isModified()) about.note = note->text().trimmed().toStdString();
        given(about);
    });
    dialog->resize(620, dialog->sizeHint().height());
    dialog->open();
}

} // namespace gridwright
