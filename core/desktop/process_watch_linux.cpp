#include "core/desktop/drm_usage.h"
#include "core/desktop/process_watch.h"
#include "core/desktop/program_names.h"
#include "core/system/system_files.h"

#include <QFile>

#include <cstdlib>

#include <dirent.h>
#include <unistd.h>

namespace headframe {
namespace {

using namespace std::chrono_literals;

/// A program takes its name and opens its GPU soon after it starts. So a process is inspected often at first and
/// then ever more rarely, which is what keeps the watch cheap.
constexpr Seconds longestWait = 60s;
/// The kernel keeps no more of a process's name.
constexpr qsizetype nameLength = 15;

/// QDir would ask for the details of every entry.
void forEachNumber(const QString& folder, const auto& visit) {
    const std::unique_ptr<DIR, int (*)(DIR*)> entries(opendir(QFile::encodeName(folder).constData()), closedir);
    while (const dirent* entry = entries ? readdir(entries.get()) : nullptr) {
        if (std::isdigit(static_cast<unsigned char>(entry->d_name[0])))
            visit(entry->d_name, dirfd(entries.get()));
    }
}

bool isDisplayServer(const QString& name) {
    static const QStringList servers{"X",    "Xorg",     "Xwayland",    "gnome-shell", "kwin_x11", "kwin_wayland",
                                     "sway", "Hyprland", "cosmic-comp", "cinnamon",    "xfwm4",    "marco",
                                     "picom"};
    return servers.contains(name);
}

class LinuxProcesses : public ProcessWatch {
public:
    explicit LinuxProcesses(QString root) : m_root(std::move(root)) {}

    void refresh(Instant now, bool watchGpus) override {
        if (std::exchange(m_watchesGpus, watchGpus) != watchGpus)
            m_processes.clear();
        std::map<qint64, Process> present;
        forEachNumber(m_root + "/proc", [&](const char* name, int) {
            const qint64 pid = std::strtoll(name, nullptr, 10);
            if (auto known = m_processes.extract(pid))
                present.insert(std::move(known));
            else if (pid != getpid())
                present[pid] = {.firstSeen = now, .nextInspection = now};
        });
        m_processes = std::move(present);

        const auto before = std::exchange(m_clients, {});
        m_loads.clear();
        for (auto& [pid, process] : m_processes) {
            if (now >= process.nextInspection)
                inspect(pid, process, now);
            for (const QString& file : std::as_const(process.gpuFiles)) {
                const DrmUsage usage = DrmUsage::parse(readSystemText(file), now);
                const QString client = usage.pciAddress + u' ' + usage.client;
                const auto earlier = before.find(client);
                if (m_clients.emplace(client, usage).second && earlier != before.end())
                    m_loads[usage.pciAddress][pid] += usage.percentSince(earlier->second);
            }
        }
    }

    QString findRunning(const QStringList& programs) const override {
        for (const QString& program : programs) {
            const QString wanted = comparable(program);
            for (const auto& [pid, process] : m_processes) {
                if (!wanted.isEmpty() && process.aliases.contains(wanted))
                    return program;
            }
        }
        return {};
    }

    QString nameOfRival(qint64 pid) const override {
        const auto found = m_processes.find(pid);
        return found == m_processes.end() || !found->second.isRival ? QString() : found->second.name;
    }

    ProcessLoads loadsOn(const QString& pciAddress) const override {
        const auto found = m_loads.find(pciAddress);
        return found == m_loads.end() ? ProcessLoads() : found->second;
    }

    bool drivesDisplay(const QString& pciAddress) const override {
        for (const QString& gpu : listSystemFolder(m_root + "/sys/bus/pci/devices/" + pciAddress + "/drm", "card*")) {
            for (const QString& connector : listSystemFolder(gpu, "card*-*")) {
                if (readSystemText(connector + "/enabled") == "enabled")
                    return true;
            }
        }
        return false;
    }

private:
    struct Process {
        Instant firstSeen;
        Instant nextInspection;
        QString name;
        QStringList aliases;
        bool isRival = false;
        /// The fdinfo of its open GPUs.
        QStringList gpuFiles;
    };

    void inspect(qint64 pid, Process& process, Instant now) const {
        process.nextInspection = now + std::min(now - process.firstSeen, longestWait);
        const QString folder = m_root + "/proc/" + QString::number(pid);
        const QString shortName = readSystemText(folder + "/comm");
        const QStringList arguments = readSystemText(folder + "/cmdline").split(QChar(0));
        process.name = shortName;
        // A script's name follows that of its interpreter.
        for (const QString& argument : arguments.mid(0, 2)) {
            if (shortName.size() == nameLength && fileNameOf(argument).startsWith(shortName))
                process.name = fileNameOf(argument);
        }
        process.aliases = {comparable(process.name), comparable(arguments.first())};
        // Two miners that gave way to each other would take turns for ever.
        process.isRival = !isDisplayServer(shortName) && shortName != "headframe" && shortName != "headframe-cli";

        process.gpuFiles.clear();
        if (!m_watchesGpus || !process.isRival)
            return;
        forEachNumber(folder + "/fd", [&](const char* name, int descriptors) {
            constexpr std::string_view gpus = "/dev/dri/";
            std::array<char, gpus.size()> target{};
            if (readlinkat(descriptors, name, target.data(), target.size()) > 0 && std::ranges::equal(target, gpus))
                process.gpuFiles << folder + "/fdinfo/" + name;
        });
    }

    QString m_root;
    bool m_watchesGpus = false;
    std::map<qint64, Process> m_processes;
    std::map<QString, DrmUsage> m_clients;
    std::map<QString, ProcessLoads> m_loads;
};

} // namespace

std::unique_ptr<ProcessWatch> openProcessWatch(const QString& root) {
    return std::make_unique<LinuxProcesses>(root);
}

} // namespace headframe
