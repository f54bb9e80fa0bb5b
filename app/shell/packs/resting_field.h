#pragma once

#include <QLineEdit>

namespace gridwright {

/// A field that reads as text until it has the focus: it wraps, and what is too long even so ends in an ellipsis.
class RestingField : public QLineEdit {
public:
    explicit RestingField(int mostLines);

    /// What it shows at rest.
    QString restingText() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRect textArea() const;
    int linesOf(const QString& words) const;
    void fitHeight();

    int m_mostLines;
};

} // namespace gridwright
