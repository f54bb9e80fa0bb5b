#pragma once

#include "app/battleships/checking/check_painter.h"
#include "app/common/picture_view.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace gridwright {
class Chooser;
}

namespace gridwright::battleships {

class CornerView;
class CorrectionPad;
class DoubtList;
class FleetField;
class FleetView;

/// Draws a `PictureCheck`, and passes input on to it.
class CheckView : public PictureView {
    Q_DECLARE_TR_FUNCTIONS(battleships::CheckView)

public:
    explicit CheckView(Scanner scanner = {});
    ~CheckView() override;

    const PictureCheck& check() const { return m_check; }

    void showPicture(const KeptPicture& picture) override;
    QString status() const override;
    bool hasUnplayedCorrections() const override;
    QJsonObject state() const override { return m_check.toJson(); }
    void restore(const QJsonObject& state) override;

    bool canUndo() const override { return m_check.canUndo(); }
    bool canRedo() const override { return m_check.canRedo(); }
    void undo() override { m_check.undo(); }
    void redo() override { m_check.redo(); }
    Picture picture() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    /// Watches the board, beside whose counts are the picture's.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeBar();
    QWidget* makeDoubts();
    QWidget* makeGridTools();
    QWidget* makeFleetTools();
    void connectBoard();
    bool takeKey(const QKeyEvent& event);
    void refresh();
    void refreshBar();
    void refreshPanel();
    void makeRoomForCounts();

    bool showsWholePicture() const;
    /// With one of `Layers`, or the number after them for the whole picture.
    void turnTo(int sight);
    void turnBoards(int by);
    std::optional<QSize> chosenSize() const;
    void readAtCorners();
    /// The second also takes the keyboard there.
    void pointAt(int doubt);
    void goTo(int doubt);
    void goToNextDoubt(int by);
    void confirmDoubt();
    /// Brings out the pad, which leaves its room to the doubts until a cell or a count is chosen.
    void notePlaceChosen();
    void play();

    PictureCheck m_check;
    Straightener m_straightener;
    /// Whether Enter came before the first reading did.
    bool m_wantsToPlay = false;
    bool m_isPlaceChosen = false;

    CornerView* m_corners;
    Chooser* m_sights = nullptr;
    QWidget* m_boardPicker = nullptr;
    QLabel* m_legend = nullptr;
    QLabel* m_boardNumber = nullptr;
    QLabel* m_several;
    QLabel* m_headline;
    QLabel* m_detail;
    QPushButton* m_takeBack = nullptr;
    QWidget* m_doubtTools = nullptr;
    QLabel* m_doubtHeading = nullptr;
    QPushButton* m_confirm = nullptr;
    DoubtList* m_doubts = nullptr;
    CorrectionPad* m_pad = nullptr;
    QWidget* m_gridTools = nullptr;
    QSpinBox* m_columns = nullptr;
    QSpinBox* m_rows = nullptr;
    QCheckBox* m_countsCells = nullptr;
    QPushButton* m_search = nullptr;
    QPushButton* m_addBoard = nullptr;
    QWidget* m_fleetTools = nullptr;
    FleetView* m_fleetView = nullptr;
    FleetField* m_fleet = nullptr;
    QPushButton* m_play;
};

} // namespace gridwright::battleships
