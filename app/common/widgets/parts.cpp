#include "app/common/widgets/parts.h"

#include "app/common/store/settings.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QStyle>

namespace gridwright {
namespace {

template <class Widget>
Widget* filled(Widget* parent, QBoxLayout::Direction direction, const std::vector<QWidget*>& widgets) {
    auto* layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch();
    }
    return parent;
}

} // namespace

void restyle(QWidget* widget, const char* property, const QVariant& value) {
    if (widget->property(property) == value) return;
    widget->setProperty(property, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

void keepRoomFor(QWidget* widget) {
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
}

QLabel* label(const QString& text, const char* role) {
    auto* made = withRole(new QLabel, role);
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    return made;
}

QLabel* paragraph(const QString& text, const char* role) {
    QLabel* made = label(text, role);
    made->setWordWrap(true);
    made->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    made->setMinimumWidth(40);
    return made;
}

void showText(QLabel* target, const QString& text) {
    target->setText(text);
    target->setVisible(!text.isEmpty());
}

void showFigure(QLabel* target, const QString& text) {
    constexpr int longestInLargeType = 16;
    restyle(target, "role", text.size() > longestInLargeType ? "title" : "figure");
    target->setText(text);
}

QString plainToolTip(const QString& text) { return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>"; }

QString plainMenuText(QString text) { return text.replace('&', "&&").replace('\t', ' '); }

bool isPlain(const QKeyEvent& event) {
    const auto held = event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return !held || held == (Qt::ControlModifier | Qt::AltModifier);
}

bool isEnter(const QKeyEvent& event) { return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter; }

bool pressFocusedButton(const QKeyEvent& event) {
    auto* highlighted = qobject_cast<QPushButton*>(QApplication::focusWidget());
    if (!highlighted || !isEnter(event)) return false;
    highlighted->click();
    return true;
}

void finishTyping() {
    if (auto* number = qobject_cast<QAbstractSpinBox*>(QApplication::focusWidget()))
        number->interpretText();
    else if (auto* text = qobject_cast<QLineEdit*>(QApplication::focusWidget()); text && text->isModified())
        emit text->editingFinished();
}

QPushButton* button(const QString& text, const std::function<void()>& action, const QString& tip, const char* role) {
    auto* made = withRole(new QPushButton(text), role);
    made->setToolTip(tip);
    made->setFocusPolicy(Qt::TabFocus);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::pressed, made, finishTyping);
    if (action) QObject::connect(made, &QPushButton::clicked, made, action);
    return made;
}

QCheckBox* checkBox(const QString& text, bool checked, const std::function<void(bool)>& toggled) {
    auto* made = new QCheckBox(text);
    made->setChecked(checked);
    made->setFocusPolicy(Qt::TabFocus);
    QObject::connect(made, &QCheckBox::toggled, made, toggled);
    return made;
}

QCheckBox* checkBox(const QString& text, const settings::Switch& setting, const std::function<void()>& toggled) {
    return checkBox(text, settings::isOn(setting), [setting, toggled](bool on) {
        settings::set(setting, on);
        toggled();
    });
}

QSpinBox* spinBox(const QString& name, int least, int most, const std::function<void(int)>& changed) {
    auto* made = new QSpinBox;
    made->setAccessibleName(name);
    made->setToolTip(name);
    made->setRange(least, most);
    made->setKeyboardTracking(false);
    if (changed) QObject::connect(made, &QSpinBox::valueChanged, made, changed);
    return made;
}

void showValue(QSpinBox* box, int value) {
    const QSignalBlocker blocker(box);
    if (box->value() != value) box->setValue(value);
}

QWidget* row(const std::vector<QWidget*>& widgets) {
    QWidget* made = filled(new QWidget, QBoxLayout::LeftToRight, widgets);
    made->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return made;
}

QWidget* column(const std::vector<QWidget*>& widgets) { return filled(new QWidget, QBoxLayout::TopToBottom, widgets); }

QFrame* card(const std::vector<QWidget*>& widgets) {
    QFrame* made = filled(withRole(new QFrame, "card"), QBoxLayout::TopToBottom, widgets);
    made->layout()->setContentsMargins(12, 10, 12, 10);
    made->layout()->setSpacing(4);
    return made;
}

} // namespace gridwright
