#include "core/pools/stratum/live_jobs.h"

#include <algorithm>

namespace headframe::stratum {
namespace {

constexpr size_t kJobsKept = 128;
constexpr size_t kSharesKept = 8192;

} // namespace

void LiveJobs::add(const Notice& notice) {
    const Job& job = *notice.job;
    const QByteArray firstInput = job.input(0);
    // The same job sent again withdraws nothing, whatever its flag says; an id given to other work withdraws that id.
    std::erase_if(m_jobs, [&](const Entry& entry) {
        if (entry.job->id != job.id)
            return notice.clean;
        return entry.firstInput != firstInput || entry.job->nonces != job.nonces || entry.job->point != job.point;
    });
    for (Entry& entry : m_jobs) {
        if (entry.job->id == job.id)
            entry.target = job.target;
    }
    m_jobs.push_back({notice.job, firstInput, job.target});
    if (m_jobs.size() > kJobsKept)
        m_jobs.pop_front();
}

Result<> LiveJobs::admit(const Share& share) {
    const auto entry = std::ranges::find(m_jobs, share.job, &Entry::job);
    if (entry == m_jobs.end())
        return fail(Text::tr("the pool has withdrawn its job"));
    if (entry->target < share.job->target && !entry->target.isMetBy(share.digest.hash, m_hashOrder))
        return fail(Text::tr("the pool has raised its job's difficulty"));
    const QByteArray identity = share.input + QByteArray::number(share.nonce);
    if (m_sent.contains(identity))
        return fail(Text::tr("it was sent before"));
    m_sent.insert(identity);
    m_sentInOrder.push_back(identity);
    if (m_sentInOrder.size() > kSharesKept) {
        m_sent.remove(m_sentInOrder.front());
        m_sentInOrder.pop_front();
    }
    return {};
}

} // namespace headframe::stratum
