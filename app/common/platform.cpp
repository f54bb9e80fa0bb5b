#include "app/common/platform.h"

#include <QCoreApplication>
#include <QImageReader>
#include <QRegularExpression>
#include <iostream>

namespace gridwright {
namespace {

struct Platform {
    Q_DECLARE_TR_FUNCTIONS(Platform)
};

/// A message handler is a plain function, and has nowhere else to keep them.
QStringList& platformRemarks() {
    static QStringList remarks;
    return remarks;
}

void hearPlatformRemark(QtMsgType type, const QMessageLogContext&, const QString& remark) {
    platformRemarks() << remark;
    if (type == QtDebugMsg) std::cerr << remark.toStdString() << '\n';
    if (type != QtFatalMsg) return;
    const bool hasDisplay = !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
    std::cerr << "gridwright: " << platformTrouble(platformRemarks(), hasDisplay).toStdString() << '\n';
    std::_Exit(2);
}

QString pluginThatQtCouldNot(const QString& verb, const QStringList& remarks) {
    const QRegularExpression remark("Could not " + verb + " the Qt platform plugin \"([^\"]*)\"");
    return remark.match(remarks.join('\n')).captured(1);
}

QString withPackageOf(const QString& plugin, const QString& trouble) {
    if (plugin.startsWith("wayland")) return trouble + ' ' + Platform::tr("On Debian it is in %1.").arg("qt6-wayland");
    if (plugin == "xcb" || plugin == "offscreen")
        return trouble + ' ' + Platform::tr("On Debian it is in %1.").arg("qt6-qpa-plugins");
    return trouble + ' ' + Platform::tr("QT_QPA_PLATFORM or -platform may be asking for it by mistake.");
}

} // namespace

PlatformWatch::PlatformWatch() : m_usual(qInstallMessageHandler(hearPlatformRemark)) {}

PlatformWatch::~PlatformWatch() { qInstallMessageHandler(m_usual); }

QString platformTrouble(const QStringList& remarks, bool hasDisplay) {
    if (const QString missing = pluginThatQtCouldNot("find", remarks); !missing.isEmpty())
        return withPackageOf(missing, Platform::tr("Qt's platform plug-in \"%1\" is not installed.").arg(missing));
    const QString commands = Platform::tr("The commands solve, explain, count, generate, convert, export and judge "
                                          "need none; see gridwright --help.");
    // A plug-in that finds no server is also said not to load.
    if (!remarks.filter(QRegularExpression("could not connect to display|wl_display")).isEmpty())
        return (hasDisplay ? Platform::tr("there is no display that answers at DISPLAY or WAYLAND_DISPLAY.")
                           : Platform::tr("there is no display to open the window on.")) +
               '\n' + commands;
    if (const QString broken = pluginThatQtCouldNot("load", remarks); !broken.isEmpty())
        return Platform::tr("Qt's platform plug-in \"%1\" is installed but does not load. A library that it needs may "
                            "be missing; QT_DEBUG_PLUGINS=1 shows which.")
            .arg(broken);
    return Platform::tr("Qt could not start:") + '\n' + remarks.join('\n');
}

QString iconTrouble() {
    if (QImageReader::supportedImageFormats().contains("svg")) return {};
    return Platform::tr("Some icons are missing, as Qt's SVG plug-in is not installed. On Debian it is in %1.")
        .arg("qt6-svg-plugins");
}

} // namespace gridwright
