#include "app/common/export/exporters.h"
#include "app/common/export/palette.h"

#include <QBuffer>
#include <QCoreApplication>

namespace gridwright {
namespace {

constexpr const char* head = R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%1</title>
<style>
body { font: 16px/1.5 Inter, system-ui, sans-serif; color: #1e2936; background: #f4f6f9; max-width: 60em; margin: 2em auto; padding: 0 1em; }
h1 { margin: 1.5em 0 0; overflow-wrap: anywhere; }
h2 { font-size: 1.1em; margin: 0 0 .3em; }
.facts { color: #596779; margin-top: 0; }
section { display: flex; flex-wrap: wrap; gap: 1em; background: #fff; border: 1px solid #dae0e8; border-radius: 10px; padding: 1em; margin: 1em 0; break-inside: avoid; }
section.case { border-left: 4px solid #7c3aed; }
section div { flex: 1 1 14em; }
img { max-width: 100%; height: auto; align-self: start; }
</style>
</head>
<body>
)";

/// Pictures are PNG in a palette: as SVG, a proof of several hundred steps would run to tens of megabytes.
QString imageOf(const Picture& picture, const QString& description) {
    constexpr qreal sharpness = 1.5;
    const QSize size = naturalSize(picture, false, 360);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    inPalette(rasterOf(picture, size, sharpness, false)).save(&buffer, "PNG");
    return QString(R"(<img alt="%1" width="%2" height="%3" src="data:image/png;base64,%4">)")
        .arg(description.toHtmlEscaped(), QString::number(size.width()), QString::number(size.height()),
             buffer.data().toBase64());
}

} // namespace

QByteArray htmlPartOf(const Walkthrough& walkthrough, const Control& control) {
    const Picture cover = walkthrough.pictureOf(0, 1);
    const QString facts = cover.author.isEmpty() ? cover.facts : cover.facts + " · " + cover.author;
    QByteArray part = QString("<h1>%1</h1>\n<p class=\"facts\">%2</p>\n")
                          .arg(cover.title.toHtmlEscaped(), facts.toHtmlEscaped())
                          .toUtf8();
    const int slides = static_cast<int>(walkthrough.slides.size());
    bool draws = true;
    for (int i = 0; i < slides; ++i) {
        if (draws && i > 0 && control.shouldStop()) {
            draws = false;
            const QString note =
                QCoreApplication::translate("Exports", "The time ran out, so the remaining steps have no pictures.");
            part += "<p class=\"facts\">" + note.toHtmlEscaped().toUtf8() + "</p>\n";
        }
        const Walkthrough::Slide& slide = walkthrough.slides[i];
        const QString inCase = QString(R"( class="case" style="margin-left: %1em")").arg(std::min(slide.depth, 8));
        part += QString("<section%1>%2<div><h2>%3</h2><p>%4</p></div></section>\n")
                    .arg(slide.depth > 0 ? inCase : QString(),
                         draws ? imageOf(walkthrough.pictureOf(i, 1), slide.heading) : QString(),
                         slide.heading.toHtmlEscaped(), slide.text.toHtmlEscaped())
                    .toUtf8();
        control.report(static_cast<double>(i) / slides);
    }
    return part;
}

QByteArray htmlPageOf(const QString& title, const std::vector<QByteArray>& parts) {
    QByteArray page = QString(head).arg(title.toHtmlEscaped()).toUtf8();
    for (const QByteArray& part : parts)
        page += part;
    return page + "</body>\n</html>\n";
}

} // namespace gridwright
