#include "tests/app/printed.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace gridwright {
namespace {

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        throw std::runtime_error(program.toStdString() + " failed: " + process.readAllStandardError().toStdString());
    return process.readAllStandardOutput();
}

} // namespace

std::vector<std::string> pagesIn(const QString& pdf) {
    std::vector<std::string> pages;
    for (const QString& page : QString::fromUtf8(outputOf("pdftotext", {"-raw", pdf, "-"})).split('\f'))
        pages.push_back(page.simplified().toStdString());
    // A form feed ends each page.
    pages.pop_back();
    return pages;
}

std::vector<std::string> overlappingWordsIn(const QString& pdf) {
    std::vector<std::string> overlaps;
    std::vector<std::pair<QRectF, QString>> words;
    for (QXmlStreamReader xml(outputOf("pdftotext", {"-bbox", pdf, "-"})); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::Invalid) throw std::runtime_error(xml.errorString().toStdString());
        if (!xml.isStartElement()) continue;
        if (xml.name() == u"page") words.clear();
        if (xml.name() != u"word") continue;
        const auto at = [&](const char* name) { return xml.attributes().value(name).toDouble(); };
        QRectF box(QPointF(at("xMin"), at("yMin")), QPointF(at("xMax"), at("yMax")));
        // A word's box is taller than its letters.
        box.adjust(0.2, box.height() / 5, -0.2, -box.height() / 5);
        const QString word = xml.readElementText();
        for (const auto& [other, text] : words)
            if (other.intersects(box)) overlaps.push_back((text + " and " + word).toStdString());
        words.emplace_back(box, word);
    }
    return overlaps;
}

std::vector<QImage> picturesOf(const QString& pdf) {
    const QTemporaryDir folder;
    outputOf("pdftoppm", {"-r", "50", pdf, folder.filePath("page")});
    std::vector<QImage> pages;
    for (const QFileInfo& file : QDir(folder.path()).entryInfoList(QDir::Files, QDir::Name))
        pages.emplace_back(file.filePath());
    return pages;
}

double inkOn(const QImage& page) {
    qint64 darkness = 0;
    for (int y = 0; y < page.height(); ++y)
        for (int x = 0; x < page.width(); ++x)
            darkness += 255 - qGray(page.pixel(x, y));
    return static_cast<double>(darkness) / 255;
}

} // namespace gridwright
