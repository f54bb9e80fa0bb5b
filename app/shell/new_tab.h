#pragma once

#include "app/entries/generation.h"
#include "app/shell/tab.h"

class QLineEdit;
class QSpinBox;

namespace gridwright {

class Banner;

/// Generates puzzles of either game, or begins an empty one.
class NewTab : public Tab {
    Q_OBJECT

public:
    NewTab();

    QString title() const override { return tr("New"); }
    QJsonObject toJson() const override { return {{"kind", "new"}}; }

private:
    /// The fields that both games have.
    struct Form {
        QSpinBox* width;
        QSpinBox* height;
        QSpinBox* count;
        QLineEdit* seed;
    };

    static Form makeForm(int width, int height, int longestSide);
    QWidget* makeBoardCard();
    QWidget* makeLevelCard();
    void generate(const AnyRecipe& recipe, const Form& form);
    void draw(const Entry& entry);

    Job m_job;
    Banner* m_banner;
};

} // namespace gridwright
