#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#include <csignal>

namespace headframe::test {

constexpr int kPatience = 280'000;

/// Runs with the event loop turning, so that a pool in this process can answer.
class Cli {
public:
    explicit Cli(const QString& line, const QString& variable = {}) {
        auto environment = QProcessEnvironment::systemEnvironment();
        if (!variable.isEmpty())
            environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
        m_process.setProcessEnvironment(environment);
        m_process.start(qEnvironmentVariable("HEADFRAME_CLI"), QProcess::splitCommand(line));
    }

    bool prints(const QByteArray& text) {
        return QTest::qWaitFor([&] { return output().contains(text) || hasEnded(); }, kPatience) &&
               output().contains(text);
    }
    int exitCode() {
        return QTest::qWaitFor([&] { return hasEnded(); }, kPatience) && m_process.exitStatus() == QProcess::NormalExit
                   ? m_process.exitCode()
                   : -1;
    }
    const QByteArray& output() { return m_output += m_process.readAllStandardOutput(); }
    QByteArray errors() { return m_process.readAllStandardError(); }
    QJsonObject lastJson() { return QJsonDocument::fromJson(output().trimmed().split('\n').last()).object(); }
    qint64 processId() const { return m_process.processId(); }
    void signal(int number) { ::kill(static_cast<pid_t>(m_process.processId()), number); }

private:
    bool hasEnded() const { return m_process.state() == QProcess::NotRunning; }

    QProcess m_process;
    QByteArray m_output;
};

} // namespace headframe::test
