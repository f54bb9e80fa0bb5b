#include "app/cli/commands.h"

#include <csignal>
#include <thread>

namespace gridwright::cli {
namespace {

/// Holds back the signals that would end the program, so that the judge can first clear up after itself. Once it is
/// gone, a signal that has come has its usual effect. It must be made before any other thread.
class Interruption {
public:
    Interruption() {
        sigemptyset(&m_signals);
        for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT})
            if (struct sigaction action{}; sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN)
                sigaddset(&m_signals, signal);
        pthread_sigmask(SIG_BLOCK, &m_signals, &m_usualMask);
        m_listener = std::jthread([this](const std::stop_token& done) {
            constexpr timespec glance{0, 20'000'000};
            while (!done.stop_requested() && m_received <= 0)
                m_received = sigtimedwait(&m_signals, nullptr, &glance);
            m_stop.request_stop();
        });
    }
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption() {
        m_listener = {};
        clearProgress();
        pthread_sigmask(SIG_SETMASK, &m_usualMask, nullptr);
        if (m_received > 0) static_cast<void>(std::raise(m_received));
    }

    std::stop_token token() const { return m_stop.get_token(); }

private:
    sigset_t m_signals{};
    sigset_t m_usualMask{};
    int m_received = 0;
    std::stop_source m_stop;
    std::jthread m_listener;
};

} // namespace

Exit judgeCommand(const JudgeRequest& request, bool asJson) {
    const Result<Answer> answer = [&] {
        const Interruption interruption;
        return judgeAnswer(request, {interruption.token(), showProgress});
    }();
    if (!answer) return complain(answer.error().message);
    const Exit printed = print(asJson ? lineOf(answer->json) : answer->text.toStdString() + '\n');
    return std::max(printed, answer->difference.isEmpty() ? Exit::Answered : Exit::FellShort);
}

} // namespace gridwright::cli
