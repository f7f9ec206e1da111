#include "ui/background/login_item.h"

#include "core/desktop/login_entry.h"

namespace headframe {

LoginItem::LoginItem(DiskThread& disk, QStringList command) : m_disk(disk), m_command(std::move(command)) {
    reload();
}

void LoginItem::setOn(bool on) {
    m_on = on;
    readAfter([on, command = m_command] { return on ? addLoginEntry(command) : removeLoginEntry(); });
}

void LoginItem::reload() {
    readAfter([] { return Result<>(); });
}

void LoginItem::readAfter(const std::function<Result<>()>& change) {
    const auto report = m_mailbox.sender().forward([this, request = ++m_requests](bool on, const Result<>& outcome) {
        // An earlier answer would flip the switch back under the owner's hand.
        if (request != m_requests)
            return;
        m_on = on;
        m_problem = outcome ? QString() : outcome.error().message.translated();
        emit changed();
    });
    m_disk.write([change, report] {
        const Result<> outcome = change();
        report(startsAtLogin(), outcome);
        return outcome;
    });
}

} // namespace headframe
