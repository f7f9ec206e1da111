#include "core/pools/nodes/found_block.h"

#include "core/types/utilities/digest.h"

#include <QRegularExpression>

namespace headframe {
namespace {

QString tagOf(const QByteArray& bytes) {
    return toHex(sha256d(bytes)).first(16);
}

QStringList spellingsOfHost(QString host) {
    static const QStringList thisComputer{"127.0.0.1",          "localhost", "localhost.", "[::1]",
                                          "[::ffff:127.0.0.1]", "0.0.0.0",   "[::]",       "ip6-localhost"};
    if (host.contains(u':'))
        host = u'[' + host + u']';
    if (host.endsWith(u'.'))
        host.chop(1);
    return thisComputer.contains(host) ? thisComputer : QStringList{host, host + u'.'};
}

} // namespace

bool FoundBlock::isBehind(const Job& work) const {
    static const QRegularExpression withHeight(R"(^block (\d{1,10})$)");
    if (const auto match = withHeight.match(title); match.hasMatch())
        return work.point.height > match.captured(1).toULongLong();
    return blockTitle(work) != title;
}

QString FoundBlock::number() const {
    return title.section(u' ', 1);
}

// Saved files hold this text, so it stays English.
QString blockTitle(const Job& job) {
    return "block " + (job.point.height ? QString::number(*job.point.height) : job.id.left(16));
}

// Saved files are found by this text, so it must not change. `Endpoint` has already settled the host's case, the
// default port and a final slash.
QStringList nodeTags(const QString& protocolName, const Endpoint& node) {
    QStringList paths{node.path};
    // In Bitcoin Core this chooses among the wallets of one node. Any other path can lead to another node.
    if (node.path.startsWith("/wallet/"))
        paths.prepend(QString());
    QStringList tags;
    for (const QString& path : paths) {
        for (const QString& host : spellingsOfHost(node.host))
            tags << tagOf(QString("%1 %2:%3%4").arg(protocolName, host, QString::number(node.port), path).toUtf8());
    }
    return tags;
}

QString fileNameOf(const FoundBlock& block) {
    return block.nodeTag + u'-' + tagOf(block.request.path.toUtf8() + block.request.body) + ".json";
}

QString nodeTagIn(const QString& fileName) {
    return fileName.section(u'-', 0, 0);
}

} // namespace headframe
