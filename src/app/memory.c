#include "app/memory.h"

#include <stdio.h>
#include <string.h>

#include "gomoku/status.h"

static void (*before_failing)(void);

void memory_before_failing(void (*tidy)(void))
{
    before_failing = tidy;
}

void memory_check(bool was_enough)
{
    if (was_enough)
        return;
    if (before_failing)
        before_failing();
    fprintf(stderr, "gomoku: %s\n", gmk_status_text(GMK_ERR_MEMORY));
    exit(EXIT_FAILURE);
}

void *memory_need(void *allocated)
{
    memory_check(allocated != NULL);
    return allocated;
}

void *memory_zeroed(size_t size)
{
    return memory_need(calloc(1, size));
}

char *memory_copy(const char *text)
{
    return memory_need(strdup(text));
}
