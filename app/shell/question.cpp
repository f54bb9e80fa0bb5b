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
    for (const Choice& choice : choices) {
        QPushButton* button = box->addButton(choice.text, choice.role);
        if (&choice == &choices.front()) {
            restyle(button, "role", "primary");
            box->setDefaultButton(button);
        }
        QObject::connect(box, &QDialog::finished, context, [box, button, action = choice.action] {
            if (box->clickedButton() == button) action();
        });
    }
    box->open();
    return box;
}

} // namespace gridwright
