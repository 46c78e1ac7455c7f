#include "base/system.h"

#ifdef _WIN32

#include <windows.h>

int system_cores(void)
{
    SYSTEM_INFO facts;
    GetSystemInfo(&facts);
    return (int)facts.dwNumberOfProcessors;
}

void *system_alloc_pages(size_t bytes)
{
    return VirtualAlloc(NULL, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void system_free_pages(void *memory, size_t bytes)
{
    (void)bytes;
    VirtualFree(memory, 0, MEM_RELEASE);
}

#else

#include <sys/mman.h>
#include <unistd.h>

int system_cores(void)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (int)cores : 0;
}

void *system_alloc_pages(size_t bytes)
{
    void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        return NULL;
#ifdef MADV_HUGEPAGE
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return memory;
}

void system_free_pages(void *memory, size_t bytes)
{
    munmap(memory, bytes);
}

#endif
