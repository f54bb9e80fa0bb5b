#include "app/cli/input.h"

#include "app/common/store/files.h"
#include "app/common/text.h"
#include "app/entries/sources.h"
#include "gridwright/unstable/packs.h"
#include "solver/core/text.h"

#include <QFile>

namespace gridwright::cli {
namespace {

Result<QByteArray> readStandardInput() {
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly)) return Error{input.errorString().toStdString()};
    return readAll(input, formats::maxFileBytes);
}

} // namespace

std::vector<Item> readItems(const std::vector<std::string>& arguments) {
    std::vector<Item> items;
    const auto add = [&](const std::string& source, const Result<QByteArray>& bytes) {
        Result<formats::Collection> collection = bytes ? readTextOrPicture(*bytes) : bytes.error();
        if (!collection) return items.push_back({source, collection.error()});
        const bool isNative = collection->format == formats::Format::Gridwright;
        const About pack = isNative ? formats::packIn(bytes->toStdString()).value_or(About()) : About();
        for (Result<Entry>& entry : collection->entries)
            items.push_back({source, std::move(entry), pack});
    };
    for (const std::string& argument : arguments) {
        if (argument == "-")
            add(Cli::tr("standard input").toStdString(), readStandardInput());
        else if (isPuzzleText(qs(argument)))
            add(excerpt(argument), QByteArray::fromStdString(argument));
        else
            add(argument, readFile(qs(argument), formats::maxFileBytes));
    }
    return items;
}

About packOf(const std::vector<Item>& items) {
    const bool isOne = std::ranges::all_of(items, [&](const Item& item) { return item.pack == items.front().pack; });
    return isOne && !items.empty() ? items.front().pack : About();
}

std::string located(const std::string& source, const Error& error) {
    return source + ": " + errorText(error).toStdString();
}

} // namespace gridwright::cli
