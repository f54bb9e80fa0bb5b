#pragma once

#include <QPushButton>

class QLabel;
class QProgressBar;

namespace gridwright {

/// A line of a panel on Home that leads somewhere: a name, a bar and a figure.
class ProgressRow : public QPushButton {
public:
    ProgressRow(const QString& name, const std::function<void()>& action);

    void setName(const QString& name);
    /// There is no bar if `of` is 0.
    void setProgress(int done, int of, const QString& figure);

private:
    QLabel* m_name;
    QProgressBar* m_bar;
    QLabel* m_figure;
};

} // namespace gridwright
