#include "core/desktop/engine_counters.h"
#include "core/desktop/program_names.h"
#include "core/system/display_adapter.h"
#include "core/system/windows_api.h"

#include <QSet>

#include <span>

#include <pdh.h>
#include <pdhmsg.h>

namespace headframe {
namespace {

/// The counters behind Task Manager's GPU column.
class EngineQuery {
public:
    EngineQuery() {
        if (PdhOpenQueryW(nullptr, 0, &m_query) == ERROR_SUCCESS)
            PdhAddEnglishCounterW(m_query, LR"(\GPU Engine(*)\Utilization Percentage)", 0, &m_counter);
    }
    ~EngineQuery() { PdhCloseQuery(m_query); }
    Q_DISABLE_COPY_MOVE(EngineQuery)

    /// Since the last call, so the first gives nothing.
    std::vector<EngineCounter> read() {
        DWORD bytes = 0;
        DWORD count = 0;
        if (!m_counter || PdhCollectQueryData(m_query) != ERROR_SUCCESS ||
            PdhGetFormattedCounterArrayW(m_counter, PDH_FMT_DOUBLE, &bytes, &count, nullptr) != LONG(PDH_MORE_DATA))
            return {};
        // The names follow the items in the same buffer.
        std::vector<PDH_FMT_COUNTERVALUE_ITEM_W> items(bytes / sizeof(PDH_FMT_COUNTERVALUE_ITEM_W) + 1);
        if (PdhGetFormattedCounterArrayW(m_counter, PDH_FMT_DOUBLE, &bytes, &count, items.data()) != ERROR_SUCCESS)
            return {};
        std::vector<EngineCounter> counters;
        for (const PDH_FMT_COUNTERVALUE_ITEM_W& item : std::span(items).first(count)) {
            const DWORD status = item.FmtValue.CStatus;
            // Nearly all of the many hundreds are idle.
            if ((status == PDH_CSTATUS_VALID_DATA || status == PDH_CSTATUS_NEW_DATA) && item.FmtValue.doubleValue > 0)
                counters.push_back({QString::fromWCharArray(item.szName), item.FmtValue.doubleValue});
        }
        return counters;
    }

private:
    PDH_HQUERY m_query = nullptr;
    PDH_HCOUNTER m_counter = nullptr;
};

class WindowsProcesses : public ProcessWatch {
public:
    void refresh(Instant /*now*/, bool watchGpus) override {
        m_processes = win::listProcesses();
        std::erase_if(m_processes, [](const win::ProcessEntry& each) { return each.pid == GetCurrentProcessId(); });
        m_loads.clear();
        if (!watchGpus) {
            m_engines.reset();
            return;
        }
        if (!m_engines)
            m_engines.emplace();
        std::map<quint64, ProcessLoads> loads = loadsByAdapter(m_engines->read());
        for (const DisplayAdapter& adapter : DisplayAdapter::list())
            m_loads[adapter.pciAddress()].merge(loads[adapter.luid()]);
    }

    QString findRunning(const QStringList& programs) const override {
        QSet<QString> running;
        for (const win::ProcessEntry& process : m_processes)
            running.insert(comparable(process.fileName));
        const auto found = std::ranges::find_if(programs, [&](const QString& program) {
            const QString wanted = comparable(program);
            return !wanted.isEmpty() && running.contains(wanted);
        });
        return found == programs.end() ? QString() : *found;
    }

    QString nameOfRival(qint64 pid) const override {
        // The first three draw the desktop. Two miners that gave way to each other would take turns for ever.
        static const QStringList noRivals{"dwm", "csrss", "system", "headframe", "headframe-cli"};
        const auto found = std::ranges::find(m_processes, pid, &win::ProcessEntry::pid);
        return found == m_processes.end() || noRivals.contains(comparable(found->fileName)) ? QString()
                                                                                            : found->fileName;
    }

    ProcessLoads loadsOn(const QString& pciAddress) const override {
        const auto found = m_loads.find(pciAddress);
        return found == m_loads.end() ? ProcessLoads() : found->second;
    }

    bool drivesDisplay(const QString& pciAddress) const override {
        return std::ranges::any_of(DisplayAdapter::list(), [&](const DisplayAdapter& adapter) {
            return adapter.pciAddress() == pciAddress && adapter.drivesDisplay();
        });
    }

private:
    std::vector<win::ProcessEntry> m_processes;
    std::optional<EngineQuery> m_engines;
    std::map<QString, ProcessLoads> m_loads;
};

} // namespace

std::unique_ptr<ProcessWatch> openProcessWatch(const QString& /*root*/) {
    return std::make_unique<WindowsProcesses>();
}

} // namespace headframe
