#include "core/system/huge_pages.h"

#include "core/system/system_files.h"

#include <memory>

#include <sys/mman.h>

bool headframe::hasTransparentHugePages(const QString& root) {
    const QString mode = readSystemText(root + "/sys/kernel/mm/transparent_hugepage/enabled");
    return !mode.isEmpty() && !mode.contains("[never]");
}

/// Takes the place of the function by which the shared librandomx gets huge pages, which it frees with `munmap`.
/// The library's own knows only pages that an administrator has set aside, and offers no other way to its scratchpads.
/// A version that does not call this merely goes without transparent huge pages.
void* allocLargePagesMemory(size_t bytes) {
    constexpr int access = PROT_READ | PROT_WRITE;
    constexpr int ordinary = MAP_PRIVATE | MAP_ANONYMOUS;
    if (void* pages = mmap(nullptr, bytes, access, ordinary | MAP_HUGETLB, -1, 0); pages != MAP_FAILED)
        return pages;

    constexpr size_t pageBytes = size_t{2} << 20;
    size_t room = bytes + pageBytes;
    void* const start =
        headframe::hasTransparentHugePages() ? mmap(nullptr, room, access, ordinary, -1, 0) : MAP_FAILED;
    if (start == MAP_FAILED)
        throw std::bad_alloc();
    void* pages = start;
    std::align(pageBytes, bytes, pages, room);
    munmap(start, bytes + pageBytes - room);
    munmap(static_cast<char*>(pages) + bytes, room - bytes);
    madvise(pages, bytes, MADV_HUGEPAGE);
    return pages;
}
