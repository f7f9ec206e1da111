#include "core/pools/nodes/block_journal.h"

#include "core/storage/whole_file.h"
#include "core/types/digest.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace headframe {
namespace {

QString tagOf(const QByteArray& bytes) {
    return toHex(sha256d(bytes)).first(16);
}

} // namespace

BlockJournal::BlockJournal(const QString& stateFolder, const QString& node)
    : m_folder(QDir(stateFolder).filePath("found-blocks")), m_nodeTag(tagOf(node.toUtf8())) {
    m_writer.setMaxThreadCount(1);
}

std::vector<FoundBlock> BlockJournal::load() {
    std::vector<FoundBlock> blocks;
    const QDir folder(m_folder);
    // Oldest first, since a block can be the parent of the next.
    for (const QString& name : folder.entryList({m_nodeTag + "-*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        QFile file(folder.filePath(name));
        const auto json = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        FoundBlock block{.title = json["title"].toString(),
                         .request = {.path = json["path"].toString(), .body = json["body"].toString().toUtf8()}};
        if (fileOf(block) == file.fileName())
            blocks.push_back(std::move(block));
        else
            emit problemFound(QString("The found block in %1 is damaged and cannot be sent. Delete the file once you "
                                      "have looked at it.")
                                  .arg(file.fileName()));
    }
    return blocks;
}

void BlockJournal::add(const FoundBlock& block) {
    m_writer.start([this, block] {
        const QJsonObject json{
            {"title", block.title}, {"path", block.request.path}, {"body", QString::fromUtf8(block.request.body)}};
        if (const Result<> written = writeWholeFile(fileOf(block), QJsonDocument(json).toJson()); !written)
            emit problemFound(QString("The found %1 cannot be saved, so keep Headframe running until the node has "
                                      "answered. %2")
                                  .arg(block.title, written.error().message));
    });
}

void BlockJournal::remove(const FoundBlock& block) {
    m_writer.start([this, block] { QFile::remove(fileOf(block)); });
}

QString BlockJournal::fileOf(const FoundBlock& block) const {
    const QByteArray content = block.request.path.toUtf8() + block.request.body;
    return QDir(m_folder).filePath(m_nodeTag + u'-' + tagOf(content) + ".json");
}

} // namespace headframe
