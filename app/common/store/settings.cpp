#include "app/common/store/settings.h"

#include <QSettings>
#include <QStandardPaths>
#include <utility>

namespace gridwright::settings {
namespace {

int changesMade = 0;

QString settingsPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/gridwright/settings.ini";
}

} // namespace

QVariant value(const char* key, const QVariant& byDefault) {
    return QSettings(settingsPath(), QSettings::IniFormat).value(key, byDefault);
}

void setValue(const char* key, const QVariant& value) {
    QSettings store(settingsPath(), QSettings::IniFormat);
    if (!store.contains("version")) store.setValue("version", 1);
    store.setValue(key, value);
    ++changesMade;
}

bool FollowedSwitch::isOn() const {
    if (std::exchange(m_readAfterChanges, changesMade) != changesMade) m_isOn = settings::isOn(m_setting);
    return m_isOn;
}

QString dataPath(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gridwright/" + name;
}

} // namespace gridwright::settings
