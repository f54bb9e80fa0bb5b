#pragma once

#include <QObject>

namespace gridwright {

class Saver;
class Tab;
class Tabs;

/// Closes tabs, and asks first if work would be lost.
class Closer : public QObject {
    Q_OBJECT
public:
    Closer(Tabs& tabs, Saver& saver) : m_tabs(tabs), m_saver(saver) {}

    void close(Tab* tab);
    static bool wouldLoseWork(const Tab& tab);

private:
    Tabs& m_tabs;
    Saver& m_saver;
};

} // namespace gridwright
