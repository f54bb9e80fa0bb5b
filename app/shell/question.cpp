#include "app/shell/question.h"

#include "app/common/widgets/parts.h"

#include <QPushButton>

namespace gridwright {

QMessageBox* ask(QWidget* window, QObject* context, const QString& question, const QString& detail,
                 const std::vector<Choice>& choices) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, QMessageBox::tr("Gridwright"),
                                detail.isEmpty() ? question : question + "\n\n" + detail, QMessageBox::Cancel, window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setEscapeButton(QMessageBox::Cancel);
    QPushButton* safe = nullptr;
    for (const Choice& choice : choices) {
        QPushButton* button = box->addButton(choice.text, choice.role);
        if (!safe && choice.role != QMessageBox::DestructiveRole) safe = button;
        QObject::connect(box, &QDialog::finished, context, [box, button, action = choice.action] {
            if (box->clickedButton() == button) action();
        });
    }
    if (!safe) safe = static_cast<QPushButton*>(box->button(QMessageBox::Cancel));
    restyle(safe, "role", "primary");
    box->setDefaultButton(safe);
    box->open();
    return box;
}

} // namespace gridwright
