#include "app/common/web/html.h"

#include "app/common/web/script.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>

namespace gridwright {
namespace {

struct Html {
    Q_DECLARE_TR_FUNCTIONS(Html)
};

QByteArray permitFor(const QByteArray& source) {
    return "'sha256-" + QCryptographicHash::hash(source, QCryptographicHash::Sha256).toBase64() + '\'';
}

QByteArray markupOf(const QString& text) { return text.toHtmlEscaped().toUtf8(); }

QByteArray iconAddress() {
    QFile icon(":/icons/gridwright.svg");
    return "data:image/svg+xml;base64," + (icon.open(QIODevice::ReadOnly) ? icon.readAll().toBase64() : QByteArray());
}

} // namespace

QByteArray htmlOf(const QString& title, const QJsonObject& data, const QStringList& games) {
    const QByteArray style = webStyle().toUtf8();
    const QByteArray script = webScriptFor(games).toUtf8();
    const QByteArray policy = "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src " +
                              permitFor(style) + "; script-src " + permitFor(script);
    //: The code of the language that the web page's words are in.
    const QString language = Html::tr("en");
    const QString withoutScripts =
        Html::tr("To play, open this file in a web browser with JavaScript on. A preview of the file cannot run it.");
    const QByteArrayList lines{
        "<!DOCTYPE html>",
        "<html lang=\"" + markupOf(language) + "\">",
        "<head>",
        R"(<meta charset="utf-8">)",
        R"(<meta http-equiv="Content-Security-Policy" content=")" + policy + "\">",
        R"(<meta name="viewport" content="width=device-width, initial-scale=1">)",
        R"(<meta name="color-scheme" content="light dark">)",
        "<title>" + markupOf(title) + "</title>",
        R"(<link rel="icon" href=")" + iconAddress() + "\">",
        "<style>" + style + "</style>",
        R"(<script type="application/json" id="data">)" + scriptSafeJsonOf(data) + "</script>",
        "</head>",
        "<body>",
        "<noscript><h1 dir=\"auto\">" + markupOf(title) + "</h1><p>" + markupOf(withoutScripts) + "</p></noscript>",
        "<script>" + script + "</script>",
        "</body>",
        "</html>\n",
    };
    return lines.join('\n');
}

QString packedTextOf(const QJsonObject& object) {
    // Qt puts the length in front of zlib's stream.
    constexpr int lengthBytes = 4;
    const QByteArray packed = qCompress(QJsonDocument(object).toJson(QJsonDocument::Compact), 9);
    if (packed.isEmpty()) throw std::bad_alloc();
    return QString::fromLatin1(packed.sliced(lengthBytes).toBase64());
}

} // namespace gridwright
