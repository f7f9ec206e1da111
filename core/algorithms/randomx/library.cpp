#include "core/algorithms/randomx/library.h"

#include "core/system/processor.h"
#include "core/types/devices/device_failure.h"

namespace headframe::randomx {
namespace {

/// Calls `make` with the processor's flags: first with huge pages, then without.
auto* allocate(const auto& make, bool* onHugePages = nullptr) {
    auto* object = make(randomx_get_flags() | RANDOMX_FLAG_LARGE_PAGES);
    if (onHugePages)
        *onHugePages = object != nullptr;
    if (!object)
        object = make(randomx_get_flags());
    if (!object) {
        throw DeviceFailure(FaultKind::OutOfMemory, Text::tr("The system refused memory for RandomX."),
                            Text::tr("Close other programs, and let Headframe run code that it generates."));
    }
    return object;
}

} // namespace

Cache::Cache(const QByteArray& key) : m_cache(allocate(randomx_alloc_cache)) {
    randomx_init_cache(get(), key.constData(), key.size());
}

Machine Cache::makeLightMachine() const {
    return Machine(allocate([&](randomx_flags flags) { return randomx_create_vm(flags, get(), nullptr); }));
}

Digest Cache::hash(QByteArrayView input, quint64 nonce) const {
    std::unique_lock lock(m_mutex);
    if (m_spareMachines.empty())
        m_spareMachines.push_back(makeLightMachine());
    Machine machine = std::move(m_spareMachines.back());
    m_spareMachines.pop_back();
    lock.unlock();

    QByteArray message = input.toByteArray();
    message = layouts::kMoneroBlob.withNonce(std::move(message), nonce);
    Digest digest;
    randomx_calculate_hash(machine.get(), message.constData(), message.size(), digest.hash.data());

    lock.lock();
    m_spareMachines.push_back(std::move(machine));
    return digest;
}

Dataset::Dataset() {
    const bool onlyTransparent =
        freeSystemMemory().hugePageBytes < kDatasetBytes && gatherProcessorFacts().transparentHugePages;
    bool onHugePages = false;
    m_dataset.reset(allocate(randomx_alloc_dataset, &onHugePages));
    if (onHugePages)
        m_pages = onlyTransparent ? Pages::Transparent : Pages::Huge;
}

quint64 Dataset::itemCount() {
    return randomx_dataset_item_count();
}

void Dataset::fill(const Cache& cache, quint64 firstItem, quint64 items) {
    randomx_init_dataset(m_dataset.get(), cache.get(), firstItem, items);
}

Machine Dataset::makeMachine() const {
    return Machine(allocate([&](randomx_flags flags) {
        return randomx_create_vm(flags | RANDOMX_FLAG_FULL_MEM, nullptr, m_dataset.get());
    }));
}

Text describeFastPaths() {
    const randomx_flags flags = randomx_get_flags();
    return Text::join({flags & RANDOMX_FLAG_JIT ? Text::verbatim("JIT") : Text::tr("no JIT"),
                       flags & RANDOMX_FLAG_HARD_AES ? Text::tr("hardware AES") : Text::tr("software AES")},
                      ", ");
}

} // namespace headframe::randomx
