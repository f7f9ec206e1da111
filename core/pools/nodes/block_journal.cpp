#include "core/pools/nodes/block_journal.h"

#include "core/storage/whole_file.h"
#include "core/types/utilities/units.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QThread>

#include <map>
#include <mutex>

namespace headframe {
namespace {

constexpr std::chrono::seconds kSaveRetry{1};
constexpr qsizetype kLongestLoggedBlock = 64 << 10;

Result<> write(const QString& path, const FoundBlock& block) {
    const QJsonObject json{{"title", block.title},
                           {"node", block.node},
                           {"path", block.request.path},
                           {"body", QString::fromUtf8(block.request.body)}};
    return writeWholeFile(path, QJsonDocument(json).toJson());
}

} // namespace

std::shared_ptr<BlockJournal> BlockJournal::of(const QString& stateFolder) {
    // Not thread_local: MinGW frees a thread's variables before it destroys them.
    static std::mutex mutex;
    static std::map<std::pair<QThread*, QString>, std::weak_ptr<BlockJournal>> journals;
    const std::scoped_lock lock(mutex);
    std::erase_if(journals, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<BlockJournal>& known = journals[{QThread::currentThread(), stateFolder}];
    std::shared_ptr<BlockJournal> journal = known.lock();
    if (!journal) {
        journal.reset(new BlockJournal(stateFolder));
        known = journal;
    }
    return journal;
}

BlockJournal::BlockJournal(const QString& stateFolder) : m_folder(QDir(stateFolder).filePath("found-blocks")) {
    m_writer.setMaxThreadCount(1);
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout([this] { m_writer.start([this] { saveUnsaved(); }); });
}

BlockJournal::~BlockJournal() {
    flush();
}

void BlockJournal::claim(const QStringList& nodeTags) {
    m_claimed += nodeTags;
}

void BlockJournal::release(const QStringList& nodeTags) {
    for (const QString& tag : nodeTags)
        m_claimed.removeOne(tag);
}

Texts BlockJournal::describeUnclaimed() {
    Texts sentences;
    for (const QString& name : fileNames()) {
        if (m_claimed.contains(nodeTagIn(name)))
            continue;
        const Result<FoundBlock> block = read(name);
        if (!block)
            sentences.push_back(block.error().message);
        else if (block->node.isEmpty())
            sentences.push_back(Text::tr("%1 holds block %2, found for another node and still undecided. Mine with "
                                         "that node to send it, or delete the file to give it up.")
                                    .arg(pathOf(name), block->number()));
        else
            sentences.push_back(Text::tr("%1 holds block %2, found for %3 and still undecided. Mine with that node to "
                                         "send it, or delete the file to give it up.")
                                    .arg(pathOf(name), block->number(), block->node));
    }
    return sentences;
}

std::vector<FoundBlock> BlockJournal::load(const QStringList& nodeTags) {
    std::vector<FoundBlock> blocks;
    for (const QString& name : fileNames()) {
        if (!nodeTags.contains(nodeTagIn(name)))
            continue;
        if (auto block = read(name))
            blocks.push_back(std::move(*block));
        else
            emit logged(nodeTagIn(name), LogLevel::Error, block.error().message);
    }
    return blocks;
}

void BlockJournal::add(const FoundBlock& block) {
    m_writer.start([this, block] {
        if (const Result<> written = write(pathOf(fileNameOf(block)), block); !written)
            keepUnsaved(block, written.error());
    });
}

void BlockJournal::remove(const FoundBlock& block) {
    m_writer.start([this, block] {
        const QString name = fileNameOf(block);
        QFile::remove(pathOf(name));
        m_unsaved.remove_if([&](Unsaved& each) {
            each.refuge.setAutoRemove(each.fileName == name);
            return each.fileName == name;
        });
    });
}

void BlockJournal::flush() {
    m_writer.start([this] { saveUnsaved(); });
    m_writer.waitForDone();
}

QStringList BlockJournal::fileNames() {
    m_writer.waitForDone();
    QStringList names = QDir(m_folder).entryList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed);
    for (const Unsaved& each : m_unsaved)
        names << each.fileName;
    return names;
}

Result<FoundBlock> BlockJournal::read(const QString& fileName) const {
    if (const auto unsaved = std::ranges::find(m_unsaved, fileName, &Unsaved::fileName); unsaved != m_unsaved.end())
        return unsaved->block;
    QFile file(pathOf(fileName));
    if (!file.open(QIODevice::ReadOnly))
        return fail(
            Text::tr("The found block in %1 cannot be read (%2). Check the file's permissions, and start again.")
                .arg(file.fileName(), file.errorString()));
    const auto json = QJsonDocument::fromJson(file.readAll());
    FoundBlock block{.title = printable(json["title"].toString()),
                     .request = {.path = json["path"].toString(), .body = json["body"].toString().toUtf8()},
                     .nodeTag = nodeTagIn(fileName),
                     .node = printable(json["node"].toString())};
    if (fileNameOf(block) != fileName)
        return fail(
            Text::tr("The found block in %1 is damaged and cannot be sent. Delete the file once you have looked at it.")
                .arg(file.fileName()));
    return block;
}

QString BlockJournal::pathOf(const QString& fileName) const {
    return QDir(m_folder).filePath(fileName);
}

void BlockJournal::keepUnsaved(const FoundBlock& block, const Error& cause) {
    Unsaved& unsaved = m_unsaved.emplace_back();
    unsaved.fileName = fileNameOf(block);
    unsaved.block = block;
    unsaved.refuge.setAutoRemove(false);
    retryLater();

    Texts sentences{
        Text::tr(
            "The found block %1 cannot be saved yet, so keep Headframe running until it can or the node has answered.")
            .arg(block.number()),
        cause.message};
    if (unsaved.refuge.isValid() && write(unsaved.refuge.filePath(unsaved.fileName), block))
        sentences.push_back(Text::tr("A copy is in %1; if you must quit, move it to %2 before the next start.")
                                .arg(unsaved.refuge.filePath(unsaved.fileName), m_folder));
    emit logged(block.nodeTag, LogLevel::Error, Text::sentences(sentences));
    // Even beside a copy, since a service's temporary folder ends with it.
    if (block.request.body.size() <= kLongestLoggedBlock)
        emit logged(block.nodeTag, LogLevel::Warning,
                    block.request.path.isEmpty()
                        ? Text::tr("To send block %1 by hand, POST this to the node: %2")
                              .arg(block.number(), QString::fromUtf8(block.request.body))
                        : Text::tr("To send block %1 by hand, POST this to the node at %2: %3")
                              .arg(block.number(), block.request.path, QString::fromUtf8(block.request.body)));
}

void BlockJournal::saveUnsaved() {
    m_unsaved.remove_if([this](Unsaved& each) {
        if (!write(pathOf(each.fileName), each.block))
            return false;
        each.refuge.setAutoRemove(true);
        emit logged(each.block.nodeTag, LogLevel::Info,
                    Text::tr("The found block %1 is saved now.").arg(each.block.number()));
        return true;
    });
    if (!m_unsaved.empty())
        retryLater();
}

void BlockJournal::retryLater() {
    QMetaObject::invokeMethod(&m_retry, [this] { m_retry.start(kSaveRetry); }, Qt::QueuedConnection);
}

} // namespace headframe
