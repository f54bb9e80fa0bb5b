#include "app/shell/packs/pack_cover.h"

#include "app/common/text.h"
#include "app/common/widgets/about_field.h"
#include "app/common/widgets/parts.h"
#include "app/shell/packs/resting_field.h"

#include <QKeyEvent>

namespace gridwright {

PackCover::PackCover() {
    constexpr int pause = 400;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pause);
    connect(&m_pause, &QTimer::timeout, this, &PackCover::report);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(addField(&About::title, tr("Pack title"), tr("Give the pack a title"), "cover"));
    layout->addWidget(addField(&About::author, tr("Pack author"), tr("Add an author"), "byline"));
    layout->addWidget(addField(&About::note, tr("Pack note"), tr("Add a note for its players"), "foreword"));
}

QLineEdit* PackCover::addField(Member member, const QString& name, const QString& prompt, const char* role) {
    auto* edit = withRole(new RestingField(member == &About::note ? 3 : 1), role);
    edit->setAccessibleName(name);
    edit->setToolTip(name);
    connect(edit, &QLineEdit::textChanged, edit, [edit, name](const QString& text) {
        constexpr int mostShown = 2000;
        edit->setToolTip(text.isEmpty() ? name : plainToolTip(text.left(mostShown)));
    });
    edit->setPlaceholderText(prompt);
    connect(edit, &QLineEdit::textEdited, &m_pause, qOverload<>(&QTimer::start));
    connect(edit, &QLineEdit::editingFinished, this, &PackCover::report);
    // A long text is left showing its start.
    connect(edit, &QLineEdit::editingFinished, edit, [edit] { edit->setCursorPosition(0); });
    m_fields.push_back({edit, member});
    return edit;
}

void PackCover::present(const About& about) {
    for (const auto& [edit, member] : m_fields) {
        const QString text = qs(about.*member);
        if (edit->isModified() || text == edit->text().trimmed()) continue;
        showAboutText(*edit, member, text);
    }
}

void PackCover::beginTitle() {
    m_fields.front().edit->setFocus();
    m_fields.front().edit->selectAll();
}

void PackCover::report() {
    m_pause.stop();
    for (const auto& [edit, member] : m_fields) {
        if (!edit->isModified()) continue;
        edit->setModified(false);
        emit typed(member, edit->text(), edit->accessibleName());
    }
}

void PackCover::keyPressEvent(QKeyEvent* event) {
    if (isEnter(*event) || event->key() == Qt::Key_Escape) return emit left();
    QWidget::keyPressEvent(event);
}

void PackCover::hideEvent(QHideEvent*) { report(); }

} // namespace gridwright
