#include "app/common/store/settings.h"

#include <QSettings>
#include <QStandardPaths>

namespace gridwright::settings {
namespace {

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
}

QString dataPath(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gridwright/" + name;
}

} // namespace gridwright::settings
