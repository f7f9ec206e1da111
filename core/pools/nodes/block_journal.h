#pragma once

#include "core/pools/nodes/found_block.h"
#include "core/types/utilities/log_entry.h"
#include "core/types/utilities/result.h"

#include <QDir>
#include <QTemporaryDir>
#include <QThreadPool>
#include <QTimer>

#include <list>

namespace headframe {

/// The undecided blocks of all nodes on disk, a file each. Changes are made in order on a thread of their own, so that
/// a slow disk does not hold a block up. One that cannot be written stays in memory, and is tried until it can.
class BlockJournal : public QObject {
    Q_OBJECT

public:
    /// Everyone on one thread shares a folder's journal, so an unsaved block lasts as long as anyone holds it.
    static std::shared_ptr<BlockJournal> of(const QString& stateFolder);
    ~BlockJournal() override;

    /// From `claim` until `release`, someone sends the blocks of these nodes.
    void claim(const QStringList& nodeTags);
    void release(const QStringList& nodeTags);
    /// A sentence with the path of each block that nobody sends.
    Texts describeUnclaimed();

    std::vector<FoundBlock> load(const QStringList& nodeTags);
    void add(const FoundBlock& block);
    void remove(const FoundBlock& block);
    /// Tries the unsaved blocks once more, and waits for all changes.
    void flush();

signals:
    /// From any thread.
    void logged(const QString& nodeTag, headframe::LogLevel level, const headframe::Text& text);

private:
    struct Unsaved {
        QString fileName;
        FoundBlock block;
        /// Holds a copy, in case the program ends first. Anyone can write beside it, so it is never read back.
        QTemporaryDir refuge{QDir::temp().filePath("headframe-block-XXXXXX")};
    };

    explicit BlockJournal(const QString& stateFolder);
    /// On disk or not. Oldest first, since a block can be the parent of the next.
    QStringList fileNames();
    Result<FoundBlock> read(const QString& fileName) const;
    QString pathOf(const QString& fileName) const;
    void keepUnsaved(const FoundBlock& block, const Error& cause);
    void saveUnsaved();
    void retryLater();

    const QString m_folder;
    QStringList m_claimed;
    /// The writer's, except while it is idle.
    std::list<Unsaved> m_unsaved;
    QTimer m_retry;
    QThreadPool m_writer;
};

} // namespace headframe
