// Run by the build: writes both programs' manual pages and shell completion from the options that they declare.

#include "app/manuals/completion.h"
#include "app/manuals/man_page.h"
#include "core/storage/whole_file.h"

#include <QDir>

#include <cstdio>

using namespace headframe::manuals;

namespace {

bool save(const QString& path, const QString& text) {
    const headframe::Result<> written = headframe::writeWholeFile(path, text.toUtf8());
    if (!written)
        std::fprintf(stderr, "%s\n", qPrintable(written.error().message.english()));
    return written.has_value();
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 4) {
        std::fputs("Usage: headframe-manuals TEMPLATE_FOLDER OUTPUT_FOLDER DATE\n", stderr);
        return 2;
    }
    const QDir templates(QFile::decodeName(argv[1]));
    for (const Program& program : {commandLineProgram(), windowProgram()}) {
        QFile page(templates.filePath(program.name + ".1.in"));
        if (!page.open(QIODevice::ReadOnly)) {
            std::fprintf(stderr, "Cannot read %s: %s\n", qPrintable(page.fileName()), qPrintable(page.errorString()));
            return 1;
        }
        // Each program's folder is laid out as it is installed under share/.
        const std::pair<QString, QString> files[] = {
            {"man/man1/%1.1", manPage(program, QString::fromUtf8(page.readAll()), argv[3])},
            {"bash-completion/completions/%1", bashCompletion(program)},
            {"zsh/site-functions/_%1", zshCompletion(program)},
            {"fish/vendor_completions.d/%1.fish", fishCompletion(program)}};
        const QDir folder(QDir(QFile::decodeName(argv[2])).filePath(program.name));
        for (const auto& [name, text] : files) {
            if (!save(folder.filePath(name.arg(program.name)), text))
                return 1;
        }
    }
    return 0;
}
