/* In the mid-end and the front ends, running out of memory ends the program. Every move is on disk
 * by then, so nothing is lost, and no caller needs a way back. */
#ifndef APP_MEMORY_H
#define APP_MEMORY_H

#include "base/array.h"

/* Each returns only if the memory was there. */
void memory_check(bool was_enough);
void *memory_need(void *allocated);
void *memory_zeroed(size_t size);
char *memory_copy(const char *text);
#define MEMORY_ADD(array, ...) memory_check(ARRAY_ADD(array, __VA_ARGS__))

/* Names what to call before the last message is printed, such as the closing of the screen. */
void memory_before_failing(void (*tidy)(void));

#endif
