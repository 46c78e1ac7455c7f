/* Any bytes as a Rapfi database. Every entry that comes out must be one that the index can hold. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "library/store/rapfi.h"

static void check_entry(void *context, index_entry entry, int size, const char *text)
{
    (void)context;
    const bool is_note = entry.kind == ENTRY_LABEL || entry.kind == ENTRY_COMMENT;
    if (size < GMK_MIN_SIZE || size > GMK_MAX_SIZE || entry.move >= INDEX_MOVES ||
        entry.kind == ENTRY_GAME || is_note != (text != NULL) || (text && !*text))
        abort();
}

static void check_warning(void *context, const record_message *warning)
{
    (void)context;
    if (!text_is_utf8(warning->text, strlen(warning->text)))
        abort();
}

static bool go_on(void *context, size_t done)
{
    (void)context, (void)done;
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    rapfi_is_database(bytes, length);
    record_message error;
    const rapfi_file file = {bytes, length, NULL, check_entry, check_warning, go_on, NULL};
    if (rapfi_read(&file, &error) != GMK_OK && !*error.text)
        abort();
    return 0;
}
