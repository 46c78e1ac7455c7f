/* An array that grows as it is added to. Start from {0}. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdbool.h>
#include <stdlib.h>

#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        int count, capacity;                                                                       \
    }

/* False, with the array unchanged, if memory ran out. Pointers to the items may then be stale. */
#define ARRAY_ADD(array, ...)                                                                      \
    (array_make_room(&(array)->items, (array)->count, &(array)->capacity,                          \
                     sizeof *(array)->items) &&                                                    \
     ((array)->items[(array)->count++] = (__VA_ARGS__), true))

#define ARRAY_LAST(array) (&(array)->items[(array)->count - 1])

#define ARRAY_FREE(array)                                                                          \
    (free((void *)(array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

/* For ARRAY_ADD. `items` is the address of the array's pointer. */
bool array_make_room(void *items, int count, int *capacity, size_t item_size);

#endif
