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
    /// Those that would lose work stay open, and the first of them is asked about.
    void closeAll(const std::vector<Tab*>& tabs);
    std::vector<Tab*> othersThan(const Tab& tab) const;
    /// The tabs of games that have been won.
    std::vector<Tab*> finished() const;
    static bool wouldLoseWork(const Tab& tab);

private:
    Tabs& m_tabs;
    Saver& m_saver;
};

} // namespace gridwright
