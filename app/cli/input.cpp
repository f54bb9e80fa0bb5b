#include "app/cli/input.h"

#include "app/common/store/files.h"
#include "app/common/text.h"
#include "app/entries/sources.h"
#include "solver/core/text.h"

#include <QFile>

namespace gridwright::cli {
namespace {

Result<QByteArray> readStandardInput() {
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly)) return Error{input.errorString().toStdString()};
    return readAll(input, formats::maxFileBytes);
}

Result<formats::Collection> puzzlesIn(const Result<QByteArray>& bytes) {
    if (!bytes) return bytes.error();
    return readTextOrPicture(*bytes);
}

} // namespace

std::vector<Item> readItems(const std::vector<std::string>& arguments) {
    std::vector<Item> items;
    const auto add = [&](const std::string& source, Result<formats::Collection> collection) {
        if (!collection) return items.push_back({source, collection.error()});
        for (Result<Entry>& entry : collection->entries)
            items.push_back({source, std::move(entry)});
    };
    for (const std::string& argument : arguments) {
        if (argument == "-")
            add(Cli::tr("standard input").toStdString(), puzzlesIn(readStandardInput()));
        else if (isPuzzleText(qs(argument)))
            add(excerpt(argument), formats::read(argument));
        else
            add(argument, puzzlesIn(readFile(qs(argument), formats::maxFileBytes)));
    }
    return items;
}

std::string located(const std::string& source, const Error& error) {
    return source + ": " + errorText(error).toStdString();
}

} // namespace gridwright::cli
