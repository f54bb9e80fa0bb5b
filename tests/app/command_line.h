#pragma once

#include "tests/app/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace gridwright {

/// Runs the real program.
class CommandLine : public HomeTest {
protected:
    struct Outcome {
        int status = 0;
        std::string out;
        std::string err;

        QJsonObject json(int line = 0) const {
            return QJsonDocument::fromJson(QByteArray::fromStdString(out).split('\n').value(line)).object();
        }
    };

    /// Runs with no display. `before` is a shell command, such as a limit to run under.
    Outcome run(const QString& arguments, const std::string& input = {}, const QString& before = ":") const {
        QProcess process;
        process.setWorkingDirectory(pathOf(""));
        process.start(
            "bash",
            {"-c",
             before + "; unset DISPLAY WAYLAND_DISPLAY XDG_SESSION_TYPE QT_QPA_PLATFORM; exec \"$0\" " + arguments,
             GRIDWRIGHT_PROGRAM});
        process.write(QByteArray::fromStdString(input));
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
    }

    const std::string level = "{\"*$.\",\"#2.\",\"...\"}\n2\n10\n";
    const std::string board = "gridwright 1\n[battleships]\ntitle: <b>&x\nfleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n";
};

} // namespace gridwright
