#pragma once

#include <QDirIterator>

#include <algorithm>
#include <csignal>

#include <sys/resource.h>
#include <unistd.h>

namespace headframe::test {

/// While it lives, this process and its new children cannot write past so many bytes of any file.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

/// While it lives, nothing in the folder can be changed. Root, whom no permission stops, becomes its owner meanwhile,
/// so the folders above must be open to all.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString path) : m_path(std::move(path)) {
        constexpr uid_t nobody = 65534;
        m_holds = permit({});
        if (!m_isRoot)
            return;
        for (const QString& each : contents())
            m_holds = m_holds && chown(QFile::encodeName(each).constData(), nobody, nobody) == 0;
        m_holds = m_holds && setresuid(nobody, nobody, 0) == 0;
    }
    ~ReadOnlyFolder() {
        if ((m_isRoot && setresuid(0, 0, 0) != 0) || !permit(QFile::WriteOwner))
            qFatal("%s stays read-only.", qPrintable(m_path));
    }
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

    /// False in a container that has no second user.
    bool holds() const { return m_holds; }

private:
    QStringList contents() const {
        QStringList all{m_path};
        for (QDirIterator entries(m_path, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
             entries.hasNext();)
            all << entries.next();
        return all;
    }

    bool permit(QFile::Permissions more) const {
        return std::ranges::all_of(contents(), [&](const QString& each) {
            return !QFileInfo(each).isDir() || QFile::setPermissions(each, QFile::ReadOwner | QFile::ExeOwner | more);
        });
    }

    QString m_path;
    bool m_isRoot = geteuid() == 0;
    bool m_holds = false;
};

} // namespace headframe::test
