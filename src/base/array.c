#include "base/array.h"

#include <limits.h>
#include <stdint.h>
#include <string.h>

enum { FIRST_CAPACITY = 8 };

bool array_make_room(void *items, int count, int *capacity, size_t item_size)
{
    if (count < *capacity)
        return true;
    if (*capacity > INT_MAX / 2 || (size_t)*capacity > SIZE_MAX / 2 / item_size)
        return false;
    const int wanted = *capacity ? 2 * *capacity : FIRST_CAPACITY;
    void *old;
    memcpy((void *)&old, items, sizeof old);
    void *grown = realloc(old, (size_t)wanted * item_size);
    if (!grown)
        return false;
    memcpy(items, (const void *)&grown, sizeof grown);
    *capacity = wanted;
    return true;
}
