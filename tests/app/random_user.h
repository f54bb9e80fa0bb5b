#pragma once

#include "solver/core/random.h"
#include "tests/app/fixtures.h"

#include <QTimer>

class QMenu;

namespace gridwright {

/// Works the window at random: its tabs, menus and dialogs. It does not wait for the workers, so that edits, undos and
/// closings land in the middle of their work. `GRIDWRIGHT_SEED` varies what it does.
///
/// Whatever it types or presses stays in the test's folder. That is its home and its working folder, no program is on
/// its PATH, files cannot be chosen, and the Print button is dead.
class RandomUserTest : public WindowTest, private QObject {
protected:
    RandomUserTest();
    ~RandomUserTest() override;

    /// Half of its clicks on controls go to those inside `favoured`.
    void act(QWidget* favoured = nullptr);
    void pressOneOf(const std::vector<const char*>& keys);
    void closeMenusAndDialogs();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void setVariable(const char* name, const QString& value);

    QDialog* topDialog() const;
    void actInWindow(QWidget* favoured);
    void actInDialog(QDialog& dialog);
    void actInPopup(QWidget& popup);
    void chooseFrom(QMenu& menu);
    void openPuzzle();
    void pressKeyIn(QWidget& surface);
    void useControlOf(QWidget& surface);
    void stroke(QWidget& widget);

    Random m_random;
    std::vector<SharedShelf> m_shelves;
    QString m_formerFolder = QDir::currentPath();
    std::map<QByteArray, QByteArray> m_formerVariables;
    QTimer m_rescue;
};

} // namespace gridwright
