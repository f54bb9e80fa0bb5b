#pragma once

#include <QStringList>

namespace gridwright {

/// Qt answers a platform that it cannot start with the same abort, whatever the cause. While this lives, the program
/// names the cause instead, and exits with 2. It is held round the making of the application.
class PlatformWatch {
public:
    PlatformWatch();
    ~PlatformWatch();
    Q_DISABLE_COPY_MOVE(PlatformWatch)

private:
    QtMessageHandler m_usual;
};

/// Why Qt could not start, and the way out, from what it said while it tried. `hasDisplay` is whether the environment
/// names one, be it there or not.
QString platformTrouble(const QStringList& remarks, bool hasDisplay);

/// Empty if the icons can be drawn.
QString iconTrouble();

} // namespace gridwright
