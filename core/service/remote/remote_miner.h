#pragma once

#include "core/service/remote/link_state.h"
#include "core/service/remote/miner_address.h"
#include "core/service/remote/rig_summary.h"

#include <QTimer>

namespace headframe {

class Link;
struct MinerMessage;

/// How much a miner sends by itself.
enum class Watch {
    /// `state()`, `settings()` and `summary()`.
    Summary,
    /// Also `snapshot()`.
    Status,
    /// Also the topics, the log and `history()`.
    Everything,
};

constexpr Watch lastOf(Watch) {
    return Watch::Everything;
}

struct LinkTimes {
    /// Of silence, after which a link counts as slow, and as lost.
    std::chrono::milliseconds slow{6'000};
    std::chrono::milliseconds lost{30'000};
    /// The wait before the next try doubles from the first to the longest.
    std::chrono::milliseconds firstRetry{1'000};
    std::chrono::milliseconds longestRetry{30'000};
};

/// A miner in another process, reached over its socket or through the owner's `ssh`. It connects by itself, and again
/// whenever the link is lost. Meanwhile it keeps what it last showed, and requests and edits fail at once: none is
/// kept for later. An edit that the miner refuses is taken back, and `refused` says why.
class RemoteMiner : public Miner {
    Q_OBJECT

public:
    explicit RemoteMiner(MinerAddress address, Watch level = Watch::Summary, LinkTimes times = {});
    ~RemoteMiner() override;

    const MinerAddress& address() const { return m_address; }
    const LinkState& link() const { return m_linkState; }
    const RigSummary& summary() const { return m_summary; }

    void watch(Watch level);
    /// All that is watched has come since the link was last made, but for `history()`.
    bool isCurrent() const { return m_linkState.isUp() && m_received == m_watch; }
    /// Does not wait for the next try.
    void retryNow();

signals:
    void linkChanged();
    void summaryChanged();
    /// `isCurrent()` has become true. `recentLog()` has then been filled anew, without `logged`.
    void caughtUp();
    /// `history()` has been replaced by the miner's own samples.
    void historyLoaded();

protected:
    void send(const QString& name, const QJsonValue& request, Answer<QJsonValue> answer) override;
    void putSettings(const Settings& wanted) override;

private:
    void connectNow();
    void take(MinerMessage& message);
    void takeSnapshot(Snapshot snapshot);
    void takeTopicsAndLog(const MinerMessage& message);
    void takeAnswer(MinerMessage& message);
    Text versionRemark() const;
    void askToWatch();
    void showRigSettings();
    void noteSilence();
    void lose(const LinkState& fault);
    void showLink(const LinkState& link);

    const MinerAddress m_address;
    const LinkTimes m_times;
    Watch m_watch;
    std::optional<Watch> m_received;
    LinkState m_linkState;
    RigSummary m_summary;
    /// As the miner last told them. Unset if this version cannot read them.
    std::optional<Settings> m_rigSettings;
    int m_editsUnderWay = 0;
    /// The last snapshot came over this connection, so the samples go on from it.
    bool m_continuesSamples = false;
    bool m_seesMeasurement = false;
    qint64 m_lastId = 0;
    std::map<qint64, Answer<QJsonValue>> m_unanswered;
    std::chrono::milliseconds m_retryAfter;
    QTimer m_retry;
    QTimer m_silence;
    std::unique_ptr<Link> m_link;
};

} // namespace headframe
