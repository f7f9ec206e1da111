// Compiles the kernels for GPUs that need not be here, and prints what they take of each as a Markdown table.
//   kernel_table [TARGET...] [ALGORITHM...] [search|build] [PARAMETER=VALUE...]

#include "tests/algorithms/offline/compilers.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <cstdio>

using namespace headframe;
using namespace headframe::offline;

namespace {

struct Row {
    const PosedGpu* gpu;
    Kernel kernel;
    Result<KernelCost> cost;
};

/// Keeps the rows whose `field` is among `words`, unless no row's is.
template <typename Field>
void narrow(std::vector<Row>& rows, const QStringList& words, Field field) {
    const auto isNamed = [&](const Row& row) { return words.contains(field(row)); };
    if (std::ranges::any_of(rows, isNamed))
        std::erase_if(rows, std::not_fn(isNamed));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const Registry registry = Registry::standard({});
    const QStringList words = QCoreApplication::arguments().mid(1);
    Tuning chosen;
    for (const QString& word : words) {
        bool known = word == "search" || word == "build" || registry.find(word) ||
                     std::ranges::count(posedGpus(), word, &PosedGpu::target) > 0;
        if (!known)
            chosen[word.section(u'=', 0, 0)] = word.section(u'=', 1).toInt(&known);
        if (!known) {
            std::fprintf(stderr, "%s is no target, algorithm or PARAMETER=VALUE.\n", qPrintable(word));
            return 2;
        }
    }

    std::vector<Row> rows;
    for (const PosedGpu& gpu : posedGpus()) {
        for (const Kernel& kernel : kernelsFor(registry, gpu.facts, chosen))
            rows.push_back({&gpu, kernel, {}});
    }
    narrow(rows, words, [](const Row& row) { return row.gpu->target; });
    narrow(rows, words, [](const Row& row) { return row.kernel.algorithm; });
    narrow(rows, words, [](const Row& row) { return row.kernel.entry; });
    std::ranges::sort(rows, {},
                      [](const Row& row) { return std::tie(row.kernel.algorithm, row.kernel.entry, row.gpu); });

    const QString folder = QCoreApplication::applicationDirPath() + "/../listings";
    QThreadPool pool;
    for (Row& row : rows) {
        if (const QString missing = missingCompiler(row.gpu->facts.vendor); !missing.isEmpty())
            row.cost = fail(Text::verbatim("Skipped, because there is no " + missing));
        else
            pool.start([&] { row.cost = compile(row.kernel, *row.gpu, folder); });
    }
    pool.waitForDone();

    std::puts(
        "| Kernel | GPU | Work size | Registers | Spilled, B | Local, KiB | Occupancy | Reads in flight | Main loop |\n"
        "| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    for (const Row& row : rows) {
        if (row.cost)
            std::puts(qPrintable(tableRow(row.kernel, *row.gpu, *row.cost)));
        else
            std::fprintf(stderr, "%s %s for %s: %s\n", qPrintable(row.kernel.algorithm), qPrintable(row.kernel.entry),
                         qPrintable(row.gpu->target), qPrintable(row.cost.error().message.english()));
    }
    return std::ranges::all_of(rows, [](const Row& row) { return row.cost.has_value(); }) ? 0 : 1;
}
