#include "app/shell/files/format_names.h"

#include "solver/core/exhaustive.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

struct FormatNames {
    Q_DECLARE_TR_FUNCTIONS(FormatNames)
};

} // namespace

FileKind fileKindOf(formats::Format format) {
    using formats::Format;
    switch (format) {
    case Format::Gridwright: return {FormatNames::tr("Gridwright"), "gridwright"};
    case Format::TopCoder: return {FormatNames::tr("TopCoder statement"), "txt"};
    case Format::Cody: return {FormatNames::tr("MATLAB Cody"), "txt"};
    case Format::Boats: return {FormatNames::tr("Boats game ID"), "txt"};
    case Format::PuzzLink: return {FormatNames::tr("puzz.link address"), "txt"};
    case Format::CspLib: return {FormatNames::tr("CSPLib Prolog"), "pl"};
    case Format::MiniZinc: return {FormatNames::tr("MiniZinc data"), "dzn"};
    case Format::Ist: return {FormatNames::tr("IST Bimaru"), "txt"};
    case Format::Csc384: return {FormatNames::tr("CSC384"), "txt"};
    case Format::PuzzleKit: return {FormatNames::tr("puzzlekit"), "txt"};
    case Format::Bare: return {FormatNames::tr("Bare contest input"), "txt"};
    }
    noSuchValue();
}

} // namespace gridwright
