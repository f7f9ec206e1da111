// Has the posed RTX 3070 lowered, prints the outcome, and stays until it is killed. The arguments are the helper's
// command; with none it starts the installed helper as Headframe does.

#include "core/controls/helper_link.h"

#include <QCoreApplication>

#include <cstdio>

using namespace headframe;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList command = QCoreApplication::arguments().mid(1);
    const auto print = [](const Text& text) {
        std::puts(qPrintable(text.english()));
        std::fflush(stdout);
    };
    HelperLink link(command.isEmpty() ? startPowerHelper : commandStarter(command),
                    {[&link](const Text&) { link.send({"0000:01:00.0", {.watts = 130, .coreMegahertz = 1200}}); },
                     [&](const PowerRequest&, const PowerReply& reply) {
                         print(Text::sentences({reply.error, describe(reply.inForce)}));
                     },
                     [&](const Error& error) {
                         print(error.message);
                         QCoreApplication::exit(1);
                     }});
    return QCoreApplication::exec();
}
