#pragma once

#include "app/jump/level_document.h"

#include <QWidget>

class QLabel;

namespace gridwright::jump {

/// A level's place in the campaign, its title, and the scores that earn its stars.
class LevelHeading : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(jump::LevelHeading)
public:
    /// It follows the document, which must outlive it.
    explicit LevelHeading(const LevelDocument& document);

private:
    void refresh();

    const LevelDocument& m_document;
    QLabel* m_chapter;
    QLabel* m_title;
    QLabel* m_stars;
};

} // namespace gridwright::jump
