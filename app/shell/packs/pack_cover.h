#pragma once

#include "gridwright/core.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace gridwright {

/// A pack's title, author and note, which read as a heading and can be typed over.
class PackCover : public QWidget {
    Q_OBJECT

public:
    using Member = std::string About::*;

    PackCover();

    /// Leaves alone the field that is being typed in.
    void present(const About& about);
    void beginTitle();

signals:
    /// After a pause in the typing, and when it ends. `name` is the field's.
    void typed(gridwright::PackCover::Member member, const QString& text, const QString& name);
    /// With Enter or Escape.
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Field {
        QLineEdit* edit = nullptr;
        Member member = nullptr;
    };

    QLineEdit* addField(Member member, const QString& name, const QString& prompt, const char* role);
    void report();

    std::vector<Field> m_fields;
    QTimer m_pause;
};

} // namespace gridwright
