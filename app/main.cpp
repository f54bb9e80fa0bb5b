#include "app/cli/cli.h"
#include "app/shell/launch.h"

#include <csignal>

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    // A save that meets a file-size limit must fail with a message, and not end the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
    return gridwright::cli::isWanted(argc, argv) ? gridwright::cli::run(argc, argv)
                                                 : gridwright::launchWindow(argc, argv);
}
