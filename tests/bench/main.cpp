#include "app/shell/launch.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTemporaryDir>
#include <fmt/format.h>

int main(int argc, char** argv) {
    using namespace gridwright::bench;
    const std::vector<std::pair<QString, void (*)(Bench&)>> parts{
        {"jump", jumpSpeed},        {"jump-growth", jumpGrowth},   {"analysis", jumpAnalysis}, {"slow", slowLevels},
        {"boards", boardSpeed},     {"board-growth", boardGrowth}, {"proofs", proofs},         {"hints", hints},
        {"generators", generators}, {"expert", expertLevels},      {"cancelling", cancelling}, {"painting", painting},
        {"web", webPages},          {"startup", startup}};
    QStringList names;
    for (const auto& part : parts)
        names << part.first;

    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    gridwright::prepareApplication();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption({"data", "The folder of outside puzzles. Without it, only generated ones are used.", "path"});
    parser.addOption({"baselines", "The folder that holds the compiled baselines, jump and battleships.", "path"});
    parser.addPositionalArgument("part", "Any of " + names.join(", ") + ". All by default.");
    parser.process(application);
    const QStringList wanted = parser.positionalArguments();
    for (const QString& name : wanted)
        if (!names.contains(name)) parser.showHelp(2);

    Bench bench;
    bench.data = parser.value("data").toStdString();
    bench.baselines = parser.value("baselines").toStdString();
    try {
        for (const auto& [name, run] : parts) {
            if (!wanted.isEmpty() && !wanted.contains(name)) continue;
            fmt::print("\n== {}\n", name.toStdString());
            run(bench);
            std::fflush(stdout);
        }
    } catch (const std::exception& trouble) {
        fmt::print(stderr, "bench: {}\n", trouble.what());
        return 2;
    }
    fmt::print("\n{} wrong answers\n", bench.wrongAnswers());
    return bench.wrongAnswers() > 0;
}
