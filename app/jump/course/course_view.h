#pragma once

#include "app/common/tool_view.h"
#include "app/jump/course/course.h"

#include <QCoreApplication>

class QComboBox;
class QPushButton;

namespace gridwright {
class AmountEdit;
class Chooser;
} // namespace gridwright

namespace gridwright::jump {

class CourseStage;
class Inks;

/// "How Jump is solved": the choice of page and of level, and the tools for that level, above the page itself.
class CourseView : public ToolView {
    Q_DECLARE_TR_FUNCTIONS(jump::CourseView)

public:
    CourseView();
    ~CourseView() override;

    ModeView* view() const override;
    QString status() const override;
    QJsonObject state() const override;
    void restore(const QJsonObject& state) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    AmountEdit* makeAmount(const QString& name, std::int64_t Level::* amount, qint64 least);
    void listLevels();
    void refresh();

    Course m_course;
    /// By their place in the list, after the example.
    std::vector<formats::Entry> m_offered;
    Chooser* m_pages;
    QComboBox* m_levels;
    Inks* m_inks;
    AmountEdit* m_energy;
    AmountEdit* m_seconds;
    QPushButton* m_reset;
    QPushButton* m_unfold;
    CourseStage* m_stage;
};

} // namespace gridwright::jump
