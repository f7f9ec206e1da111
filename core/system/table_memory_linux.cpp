#include "core/system/table_memory.h"

#include <sys/mman.h>

std::shared_ptr<void> headframe::allocateTableMemory(size_t bytes) {
    void* const pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED)
        throw std::bad_alloc();
    madvise(pages, bytes, MADV_HUGEPAGE);
    return {pages, [bytes](void* start) { munmap(start, bytes); }};
}
