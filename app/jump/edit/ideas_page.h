#pragma once

#include "app/jump/idea_list.h"
#include "app/jump/level_document.h"

class QLabel;

namespace gridwright::jump {

class PlanMapView;

/// Helps a setter to find a level: the ideas that it holds, and those that it would hold with another E and T.
class IdeasPage : public QWidget {
    Q_OBJECT
public:
    /// The document must outlive it.
    explicit IdeasPage(LevelDocument& document);

    const IdeaList& list() const { return *m_list; }
    Job& job() { return m_job; }
    void drawMap();

protected:
    /// The map is worked out only while it is in sight.
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followLevel();

    LevelDocument& m_document;
    /// The level whose ground the map is of.
    Level m_mapped;
    IdeaList* m_list;
    PlanMapView* m_map;
    QLabel* m_reading;
    Job m_job;
};

} // namespace gridwright::jump
