/* What the engine needs of the operating system, on Unix and on Windows. */
#ifndef BASE_SYSTEM_H
#define BASE_SYSTEM_H

#include <stddef.h>

/* The memory that a process takes for the system's libraries, beyond what it takes on Linux. The
 * figure for Windows covers the 10 MiB that were measured under Wine. */
#ifdef _WIN32
enum { SYSTEM_EXTRA_BYTES = 12 << 20 };
#else
enum { SYSTEM_EXTRA_BYTES = 0 };
#endif

/* How many processors are online; 0 if the system does not say. */
int system_cores(void);

/* Zeroed memory for a large table, straight from the system; NULL if there is none. Its pages stay
 * out of RAM until they are used, and go back when they are freed. */
void *system_alloc_pages(size_t bytes);
void system_free_pages(void *memory, size_t bytes);

#endif
