#include "app/cli/cli.h"

#include "app/cli/commands.h"
#include "app/common/platform.h"
#include "app/common/text.h"
#include "gridwright/unstable/files.h"
#include "solver/core/cells.h"

#include <CLI/CLI.hpp>
#include <QGuiApplication>
#include <QLoggingCategory>

namespace gridwright::cli {
namespace {

constexpr std::array<std::string_view, 7> commands{"solve",   "explain", "count", "generate",
                                                   "convert", "export",  "judge"};

constexpr const char* footer = R"(Without a command, "gridwright [PUZZLE...]" opens the window.

A PUZZLE is a file, - for standard input, or a link or game ID. Its format is
recognised from its content, and may be a PNG, JPEG or GIF picture of Battleships
boards. "gridwright COMMAND --help" lists the options.

Exit status: 0 if every puzzle was answered; 1 if one was given up, or its answer
differs from the one in the file; 2 for bad usage or input.)";

constexpr const char* judgeFooter = R"(Any other program is judged as: gridwright judge [OPTIONS] -- COMMAND [ARGS...]
It reads one level from standard input (the number of rows, the rows, E and T,
each on a line) and prints the answer.

The program runs with your own rights, so judge only code that you trust.

Exit status: 0 if it is accepted; 1 for any other verdict; 2 for bad usage.)";

[[noreturn]] void refuse(const std::string& option, std::string_view value, const std::string& wanted) {
    throw CLI::ValidationError(option, refusalOf(qs(value), wanted).message);
}

/// CLI11's own conversion takes a leading zero for octal, and wraps a negative number round.
template <class Number>
void addNumber(CLI::App& command, const std::string& name, Number& number, std::uint64_t least, std::uint64_t most,
               const std::string& help) {
    const auto take = [&number, name, least, most](const std::string& text) {
        const auto value = wholeNumberIn(qs(text), least, most);
        if (!value) throw CLI::ValidationError(name, value.error().message);
        number = *value;
    };
    command.add_option_function<std::string>(name, take, help)->type_name("N");
}

template <class Take>
CLI::Option* addText(CLI::App& command, const std::string& name, const char* kind, const std::string& help, Take take) {
    return command.add_option_function<std::string>(name, take, help)->type_name(kind);
}

void addSeconds(CLI::App& command, const std::string& name, double& seconds, const std::string& help) {
    addText(command, name, "SECONDS", help, [&seconds, name](const std::string& text) {
        seconds = qs(text).toDouble();
        if (std::isnan(seconds) || seconds <= 0) refuse(name, text, "a positive number of seconds");
    });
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
                                       [this] { return countCommand(m_request, m_counting); });
        addNumber(count, "--limit", m_counting.limit, 1, m_counting.limit, "Stop at this many solutions");
        count.add_flag("--ignore-givens", m_counting.ignoresGivens, "Count as if the board had no givens");
        addGenerate();
        addConvert();
        addExport();
        addJudge();
    }

    Exit run(int argc, char** argv) {
        try {
            m_app.parse(setCommandAside(argc, argv), argv);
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
        added
            .add_option("PUZZLE", m_request.puzzles,
                        "A file of text or a picture, - for standard input, a link or a game ID")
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
        addSeconds(command, "--timeout", m_request.timeout, "The limit for each puzzle (60)");
    }

    void addExport() {
        CLI::App& exporter = addReading("export", "Make a picture, a booklet or a web page of puzzles",
                                        [this] { return exportCommand(m_request, m_exporting); });
        const auto addSwitch = [&](const std::string& name, std::optional<bool>& value, const char* on,
                                   const char* off) {
            exporter.add_flag_callback("--" + name, [&value] { value = true; }, on);
            exporter.add_flag_callback("--no-" + name, [&value] { value = false; }, off)->excludes("--" + name);
        };
        exporter.add_option("--out", m_exporting.path, "Ends in .png, .svg, .pdf, .gif or .html")
            ->required()
            ->type_name("FILE");
        addSwitch("solution", m_exporting.withSolutions, "Show the solutions; in a PDF, at the back",
                  "Leave them out of a web page");
        addText(exporter, "--title", "TEXT", "Of a booklet or web page (the pack's)",
                [this](const std::string& text) { m_exporting.title = text; });
        addText(exporter, "--author", "TEXT", "Of a booklet or web page (the pack's)",
                [this](const std::string& text) { m_exporting.author = text; });
        addSwitch("cover", m_exporting.hasCover, "Give a PDF of one puzzle a cover", "Give one of several none");
        addSwitch("rules", m_exporting.hasRules, "Give a PDF of one puzzle a page of rules",
                  "Give one of several none");
        addNumber(exporter, "--per-page", m_exporting.perPage, 1, print::BookletOptions::mostPerPage,
                  "Puzzles on a page, 1 to 6 (as many as fit, up to 4)");
        addText(exporter, "--paper", "SIZE", "a4 or letter (by the locale)", [this](const std::string& text) {
            const QString name = qs(text).toLower();
            if (name != "a4" && name != "letter") refuse("--paper", text, "a4 or letter");
            m_exporting.paper = name == "a4" ? print::Paper::A4 : print::Paper::Letter;
        });
        addTimeout(exporter);
    }

    void addJudge() {
        CLI::App& judge = add(m_app, "judge", "Test your own program for the Jump contest problem", [this] {
            const bool isNamedOnce = m_judging.submission.source.isEmpty() != m_judging.submission.command.isEmpty();
            if (!isNamedOnce)
                return complain("judge takes either SOURCE.cpp or -- COMMAND; see gridwright judge --help");
            return judgeCommand(m_judging, m_request.json);
        });
        judge.footer(judgeFooter);
        addText(judge, "SOURCE", "", "C++ that defines the contest's class",
                [this](const std::string& path) { m_judging.submission.source = qs(path); });
        judge.add_flag("--json", m_request.json, "Print the verdict as a JSON object");
        addNumber(judge, "--seed", m_judging.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                  "Another seed gives other levels (1)");
        addNumber(judge, "--cases", m_judging.cases, 1, formats::maxPuzzles, "How many levels to run (122)");
        addSeconds(judge, "--time-limit", m_judging.secondsEach, "The limit for each level (2)");
    }

    /// What follows "--" is another program's, and is not parsed. Returns the number of arguments before it.
    int setCommandAside(int argc, char** argv) {
        const std::vector<std::string_view> words(argv, argv + argc);
        if (argc < 2 || words[1] != "judge") return argc;
        const int dashes = static_cast<int>(std::ranges::find(words, "--") - words.begin());
        for (int index = dashes + 1; index < argc; ++index)
            m_judging.submission.command << qs(words[index]);
        return dashes;
    }

    void addConvert() {
        QStringList known;
        for (const formats::Format format : formats::allFormats())
            known << qs(nameOf(format));
        const std::string names = alternativesText(known).toStdString();
        CLI::App& convert = addReading("convert", "Write puzzles in another format",
                                       [this] { return convertCommand(m_request, m_format); });
        addText(convert, "--to", "FORMAT", names, [this, names](const std::string& text) {
            const auto format = formats::formatNamed(text);
            if (!format) refuse("--to", text, names);
            m_format = *format;
        })->required();
    }

    void addGenerate() {
        CLI::App& generate =
            *m_app.add_subcommand("generate", "Make new puzzles of either game")->require_subcommand(1)->footer("");
        for (const GameInfo& game : gamesByName()) {
            const GeneratorCommand command = game.makeCommand();
            CLI::App& added = add(generate, game.id.c_str(), command.help.c_str(), [this, command] {
                const FixedSeries series = m_wantsSeries ? command.seriesFlag->series : seriesOf(command.generator());
                return generateCommand(series, m_count.value_or(series.usualCount), m_seed.value_or(series.usualSeed),
                                       m_request.timeout);
            });
            for (const GeneratorCommand::Option& option : command.options)
                addText(added, option.flag, option.valueName.c_str(), option.help, [option](const std::string& text) {
                    if (const auto refusal = option.take(qs(text)))
                        throw CLI::ValidationError(option.flag, refusal->message);
                });
            if (const auto& series = command.seriesFlag) {
                CLI::Option* flag = added.add_flag(series->flag, m_wantsSeries, series->help);
                for (const GeneratorCommand::Option& option : command.options)
                    flag->excludes(option.flag);
            }
            addNumber(added, "--count", m_count, 1, formats::maxPuzzles, "How many to make (1)");
            addNumber(added, "--seed", m_seed, 0, std::numeric_limits<std::uint64_t>::max(),
                      "The same seed gives the same puzzles");
            addTimeout(added);
        }
    }

    CLI::App m_app{"Draw, solve and play Jump and Battleships puzzles.", "gridwright"};
    std::function<Exit()> m_command;
    Request m_request;
    CountRequest m_counting;
    formats::Format m_format = formats::Format::Gridwright;
    ExportRequest m_exporting;

    std::optional<std::size_t> m_count;
    std::optional<std::uint64_t> m_seed;
    bool m_wantsSeries = false;
    JudgeRequest m_judging;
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
    std::optional<PlatformWatch> watch(std::in_place);
    const std::unique_ptr<QCoreApplication> application(draws ? new QGuiApplication(qtArguments, argv)
                                                              : new QCoreApplication(qtArguments, argv));
    watch.reset();
    installTranslations();
    Exit status = Exit::BadInput;
    try {
        status = Parser().run(argc, argv);
    } catch (const std::bad_alloc&) {
        complain(Cli::tr("there is not enough memory").toStdString());
    } catch (const std::exception& error) {
        complain(Cli::tr("the command could not go on: %1").arg(qs(error.what())).toStdString());
    }
    clearProgress();
    return static_cast<int>(status);
}

} // namespace gridwright::cli
