#include "core/storage/disk_thread.h"

namespace headframe {

DiskThread::DiskThread() {
    m_thread.setMaxThreadCount(1);
}

DiskThread::~DiskThread() {
    wait();
}

void DiskThread::write(std::function<Result<>()> job) {
    run([this, task = std::move(job)] {
        if (const Result<> written = task(); !written)
            emit writeFailed(written.error().message);
    });
}

} // namespace headframe
