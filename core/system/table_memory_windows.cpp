#include "core/system/table_memory.h"
#include "core/system/windows_api.h"

// Large pages take a right that only an administrator can grant.
std::shared_ptr<void> headframe::allocateTableMemory(size_t bytes) {
    void* const pages = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (!pages)
        throw std::bad_alloc();
    return {pages, [](void* start) { VirtualFree(start, 0, MEM_RELEASE); }};
}
