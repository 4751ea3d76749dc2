#include "app/terminal/terminal_progress.h"

#include "app/terminal/printing.h"
#include "viewport/platform/system.h"

#include <QTextStream>
#include <csignal>

namespace sward::cli {
namespace {

constexpr int longestProgress = 56; // columns
constexpr std::array stopSignals{SIGINT, SIGTERM};
volatile std::sig_atomic_t caughtSignal = 0;

void noteSignal(int number)
{
    caughtSignal = number;
    std::signal(number, SIG_DFL); // A second one does not wait for the frame.
}

} // namespace

TerminalProgress::TerminalProgress()
{
    for (const int number : stopSignals)
        std::signal(number, noteSignal);
}

TerminalProgress::~TerminalProgress()
{
    if (!m_shown.isEmpty())
        printError({});
    for (const int number : stopSignals)
        std::signal(number, SIG_DFL);
    if (caughtSignal != 0)
        std::raise(caughtSignal);
}

bool TerminalProgress::report(double share, const QString &timeLeft)
{
    QString line = Cli::tr("Rendering: %1%").arg(int(share * 100));
    if (!timeLeft.isEmpty())
        line += ", " + timeLeft;
    if (platform::isStderrATerminal() && std::exchange(m_shown, line) != line)
        QTextStream(stderr) << '\r' << QString(longestProgress, u' ') << '\r' << line;
    return caughtSignal == 0;
}

} // namespace sward::cli
