#include "app/cli/cli.h"

#include "app/battleships/fleet_text.h"
#include "app/cli/commands.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "solver/core/cells.h"
#include "solver/core/text.h"

#include <CLI/CLI.hpp>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <QRegularExpression>

namespace gridwright::cli {
namespace {

constexpr std::array<std::string_view, 6> commands{"solve", "explain", "count", "generate", "convert", "export"};

constexpr const char* footer = R"(Without a command, "gridwright [PUZZLE...]" opens the window.

A PUZZLE is a file, - for standard input, or a link or game ID. Its format is
recognised from its content. "gridwright COMMAND --help" lists the options.

Exit status: 0 if every puzzle was answered; 1 if one was given up, or its answer
differs from the one in the file; 2 for bad usage or input.)";

[[noreturn]] void refuse(const std::string& option, std::string_view value, const std::string& wanted) {
    throw CLI::ValidationError(option, excerpt(value) + " is not " + wanted);
}

/// CLI11's own conversion takes a leading zero for octal, and wraps a negative number round.
template <class Number>
void addNumber(CLI::App& command, const std::string& name, Number& number, std::uint64_t least, std::uint64_t most,
               const std::string& help) {
    const auto take = [&number, name, least, most](const std::string& text) {
        bool valid = false;
        const std::uint64_t value = qs(text).toULongLong(&valid);
        if (!valid || value < least || value > most)
            refuse(name, text, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
        number = static_cast<Number>(value);
    };
    command.add_option_function<std::string>(name, take, help)->type_name("N");
}

template <class Take>
CLI::Option* addText(CLI::App& command, const std::string& name, const char* kind, const std::string& help, Take take) {
    return command.add_option_function<std::string>(name, take, help)->type_name(kind);
}

class Parser {
public:
    Parser() {
        m_app.set_version_flag("--version", "gridwright " GRIDWRIGHT_VERSION);
        m_app.footer(footer);
        m_app.require_subcommand(0, 1);
        addAnswering("solve", "Find the best route or the solution", [this] { return solveCommand(m_request); });
        addAnswering("explain", "Give the reasons, step by step", [this] { return explainCommand(m_request); });
        CLI::App& count = addAnswering("count", "Count a Battleships board's solutions",
                                       [this] { return countCommand(m_request, m_limit, m_ignoresGivens); });
        addNumber(count, "--limit", m_limit, 1, m_limit, "Stop at this many solutions");
        count.add_flag("--ignore-givens", m_ignoresGivens, "Count as if the board had no givens");
        addGenerate();
        addConvert();
        CLI::App& exporter = addReading("export", "Draw puzzles or their solutions to a file",
                                        [this] { return exportCommand(m_request, m_out, m_withSolutions); });
        exporter.add_option("--out", m_out, "Ends in .png, .svg, .pdf, .gif or .html")->required()->type_name("FILE");
        exporter.add_flag("--solution", m_withSolutions, "Show the solutions; in a PDF, at the back");
        addTimeout(exporter);
    }

    Exit run(int argc, char** argv) {
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::Success& success) {
            std::ostringstream text;
            m_app.exit(success, text);
            return print(text.str());
        } catch (const CLI::ParseError& error) {
            return complain(std::string(error.what()) + "; see gridwright --help");
        }
        return m_command ? m_command() : complain("a command is needed; see gridwright --help");
    }

private:
    CLI::App& add(CLI::App& parent, const char* name, const char* help, const std::function<Exit()>& command) {
        return *parent.add_subcommand(name, help)->callback([this, command] { m_command = command; })->footer("");
    }

    CLI::App& addReading(const char* name, const char* help, const std::function<Exit()>& command) {
        CLI::App& added = add(m_app, name, help, command);
        added.add_option("PUZZLE", m_request.puzzles, "A file, - for standard input, a link or a game ID")
            ->required()
            ->type_name("");
        return added;
    }

    CLI::App& addAnswering(const char* name, const char* help, const std::function<Exit()>& command) {
        CLI::App& added = addReading(name, help, command);
        added.add_flag("--json", m_request.json, "Print one JSON object per puzzle");
        addTimeout(added);
        return added;
    }

    void addTimeout(CLI::App& command) {
        addText(command, "--timeout", "SECONDS", "The limit for each puzzle (60)", [this](const std::string& text) {
            m_request.timeout = qs(text).toDouble();
            if (std::isnan(m_request.timeout) || m_request.timeout <= 0)
                refuse("--timeout", text, "a positive number of seconds");
        });
    }

    void addConvert() {
        const std::string names =
            "gridwright, topcoder, cody, boats, puzzlink, csplib, minizinc, ist, csc384 or puzzlekit";
        CLI::App& convert = addReading("convert", "Write puzzles in another format",
                                       [this] { return convertCommand(m_request, m_format); });
        addText(convert, "--to", "FORMAT", names, [this, names](const std::string& text) {
            const auto format = formats::formatNamed(text);
            if (!format) refuse("--to", text, names);
            m_format = *format;
        })->required();
    }

    template <class Recipe>
    CLI::App& addGenerator(CLI::App& generate, const char* game, const char* help, Recipe& recipe) {
        CLI::App& added =
            add(generate, game, help, [this, &recipe] { return generateCommand(recipe, m_count, m_seed); });
        const std::string usual = std::to_string(recipe.width) + 'x' + std::to_string(recipe.height);
        addText(added, "--size", "WxH", "Columns by rows (" + usual + ')', [&recipe, usual](const std::string& text) {
            const auto size = QRegularExpression("^(\\d{1,9}) ?[xX×] ?(\\d{1,9})$").match(qs(text));
            if (!size.hasMatch()) refuse("--size", text, "a size such as " + usual);
            recipe.width = size.captured(1).toInt();
            recipe.height = size.captured(2).toInt();
        });
        addNumber(added, "--count", m_count, 1, formats::maxPuzzles, "How many to make (1)");
        addNumber(added, "--seed", m_seed, 0, std::numeric_limits<std::uint64_t>::max(),
                  "The same seed gives the same puzzles");
        return added;
    }

    void addGenerate() {
        CLI::App& generate =
            *m_app.add_subcommand("generate", "Make new puzzles of either game")->require_subcommand(1)->footer("");
        CLI::App& boards = addGenerator(generate, "battleships", "Boards with one solution", m_board);
        const std::string ranks = "seaman, petty-officer, ensign, captain, commodore or admiral";
        addText(boards, "--rank", "NAME", ranks + " (ensign)", [this, ranks](const std::string& text) {
            const auto rank = battleships::rankNamed(text);
            if (!rank || rank == battleships::Rank::Unrated) refuse("--rank", text, ranks);
            m_board.rank = *rank;
        });
        addText(boards, "--fleet", "LENGTHS", "One length per ship (4,3,3,2,2,2,1,1,1,1)",
                [this](const std::string& text) {
                    const auto fleet = battleships::parseFleet(qs(text));
                    if (!fleet) throw CLI::ValidationError("--fleet", fleet.error().message);
                    m_board.fleet = *fleet;
                });
        addNumber(boards, "--hide-counts", m_board.hiddenCounts, 0, std::uint64_t{2} * battleships::maxSide,
                  "How many counts to hide (0)");

        CLI::App& levels = addGenerator(generate, "jump", "Levels that can be won", m_level);
        addText(levels, "--difficulty", "NAME", "easy, medium or hard (medium)", [this](const std::string& text) {
            const auto index = QStringList{"easy", "medium", "hard"}.indexOf(qs(text).toLower());
            if (index < 0) refuse("--difficulty", text, "easy, medium or hard");
            m_level.difficulty = static_cast<jump::Difficulty>(index);
        });
    }

    CLI::App m_app{"Draw, solve and play Jump and Battleships puzzles.", "gridwright"};
    std::function<Exit()> m_command;
    Request m_request;
    std::uint64_t m_limit = std::numeric_limits<std::uint64_t>::max();
    bool m_ignoresGivens = false;
    formats::Format m_format = formats::Format::Gridwright;
    std::string m_out;
    bool m_withSolutions = false;
    battleships::Recipe m_board;
    jump::Recipe m_level;
    std::size_t m_count = 1;
    std::uint64_t m_seed = freshSeed();
};

} // namespace

bool isWanted(int argc, char** argv) {
    const std::string_view first = argc > 1 ? argv[1] : "";
    return contains(commands, first) || first == "-h" || (first.starts_with("--") && first != "--");
}

int run(int argc, char** argv) {
    // Qt sees none of the arguments. Only drawing needs more of it than the core, and then no display.
    int qtArguments = 1;
    const bool draws = argc > 1 && std::string_view(argv[1]) == "export";
    if (draws) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        // Qt would remark on a missing runtime folder, which an export does not use.
        QLoggingCategory::setFilterRules("default.warning=false");
    }
    const std::unique_ptr<QCoreApplication> application(draws ? new QGuiApplication(qtArguments, argv)
                                                              : new QCoreApplication(qtArguments, argv));
    installTranslations();
    return static_cast<int>(Parser().run(argc, argv));
}

} // namespace gridwright::cli
