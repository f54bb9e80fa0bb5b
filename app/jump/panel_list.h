#pragma once

#include "app/common/widgets/step_list.h"

#include <QTimer>

class QScrollArea;

namespace gridwright::jump {

/// A flat list in a side panel, which never shows a scroll bar beside the panel's own. While the panel has room, the
/// list takes what is left and scrolls. When the panel has to scroll anyway, the list unfolds.
class PanelList : public StepList {
public:
    /// A longer list shows only so many rows when it unfolds. The wheel and the keys reach the others.
    PanelList(const QString& name, int mostUnfolded);

    QSize sizeHint() const override { return {200, minimumHeight()}; }

    /// The height of its first rows, with half of the next as a sign that there are more.
    int heightOfRows(int most) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    QScrollArea* panel() const;
    void fit();

    int m_mostUnfolded;
    /// The panel's height can be asked for only once the layouts in it have settled.
    QTimer m_fitting;
};

} // namespace gridwright::jump
