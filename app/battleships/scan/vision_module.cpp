#include "app/battleships/scan/vision_module.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLibrary>
#include <QPainter>

namespace gridwright::battleships {
namespace {

struct VisionModule {
    Q_DECLARE_TR_FUNCTIONS(VisionModule)
};

/// It is beside the program where that was built, and among the libraries once it is installed.
Result<vision::Sight> load() {
    const QString folder = QCoreApplication::applicationDirPath() + '/';
    const QString beside = folder + GRIDWRIGHT_VISION_FILE;
    QLibrary module(QFileInfo::exists(beside) ? beside : folder + GRIDWRIGHT_VISION_FOLDER "/" GRIDWRIGHT_VISION_FILE);
    if (const QFunctionPointer symbol = module.resolve(vision::sightSymbol))
        return *reinterpret_cast<const vision::Sight*>(symbol);
    return Error{VisionModule::tr("the part of Gridwright that reads pictures could not be loaded; install Gridwright "
                                  "again, with OpenCV and Tesseract (%1)")
                     .arg(module.errorString())
                     .toStdString()};
}

QString faultText(const vision::Fault& fault) {
    if (fault.kind == vision::Fault::Kind::NoTesseractData)
        return VisionModule::tr("Tesseract's English data is not installed (the package tesseract-ocr-eng)");
    return VisionModule::tr("the picture could not be read (%1)").arg(QString::fromStdString(fault.detail));
}

/// A picture with no background of its own is put on white, or on black if it is drawn in light colours.
QImage opaque(const QImage& picture) {
    if (!picture.hasAlphaChannel()) return picture.convertToFormat(QImage::Format_RGB888);
    const QColor mean = picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    QImage flat(picture.size(), QImage::Format_RGB32);
    flat.fill(mean.alphaF() < 0.5 && mean.lightnessF() > 0.75 ? Qt::black : Qt::white);
    QPainter(&flat).drawImage(flat.rect(), picture);
    return flat.convertToFormat(QImage::Format_RGB888);
}

} // namespace

Result<std::vector<vision::Sighting>> sightingsIn(const QImage& picture, vision::Request request,
                                                  const Control& control) {
    constexpr int leastSide = 16;
    if (std::min(picture.width(), picture.height()) < leastSide) return std::vector<vision::Sighting>();
    static const Result<vision::Sight> sight = load();
    if (!sight) return sight.error();
    const QImage pixels = opaque(picture);
    if (pixels.isNull()) return Error{VisionModule::tr("there is not enough memory for this picture").toStdString()};
    request.pixels = pixels.constBits();
    request.width = pixels.width();
    request.height = pixels.height();
    request.bytesPerLine = pixels.bytesPerLine();
    vision::Sightings seen = (*sight)(request, control);
    if (const auto* fault = std::get_if<vision::Fault>(&seen)) return Error{faultText(*fault).toStdString()};
    return std::get<std::vector<vision::Sighting>>(std::move(seen));
}

} // namespace gridwright::battleships
