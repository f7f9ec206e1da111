#pragma once

#include "core/pools/transport/http_client.h"
#include "core/types/work/job.h"

namespace headframe {

/// A block that the node has yet to decide on.
struct FoundBlock {
    /// From `blockTitle`.
    QString title;
    /// Only the path and the body are saved, so no file holds a login.
    HttpRequest request;
    /// One of `nodeTags`.
    QString nodeTag;
    /// For the log, as `host:port`. Empty in the first release's files.
    QString node;

    /// Whether a node that now offers `work` has filled this block's place in the chain.
    bool isBehind(const Job& work) const;
    /// The height or job id in `title`, for messages.
    QString number() const;
};

/// Such as `block 2800000`, or where the node tells no height, the start of the job's id.
QString blockTitle(const Job& job);

/// What the names of a node's saved blocks can begin with: one tag for each way to write the node. The first is the
/// same for all of them.
QStringList nodeTags(const QString& protocolName, const Endpoint& node);
/// The node's tag, then one of the content, by which damage shows.
QString fileNameOf(const FoundBlock& block);
QString nodeTagIn(const QString& fileName);

} // namespace headframe
