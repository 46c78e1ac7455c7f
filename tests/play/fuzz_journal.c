/* The reader of journals. A checksum would stop every changed input, so one that is not a journal
 * is taken for the entries within one. Whatever is read can be undone, redone and read again. */
#include <stdlib.h>
#include <string.h>

#include "play/edit_journal.h"
#include "play/edit_log.h"
#include "record/record.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_round_trip(edit_journal_contents *first)
{
    edit_journal_contents second = {0};
    buffer log = {0}, again = {0}, sgf = {0};
    edit_log_add_all(&log, first->game, &first->history);
    if (edit_log_read(log.data, log.length, &second.game, &second.history) != GMK_OK)
        abort();
    edit_log_add_all(&again, second.game, &second.history);
    if (again.length != log.length || memcmp(again.data, log.data, log.length) != 0)
        abort();
    (void)record_write(first->game, GMK_FORMAT_SGF, &sgf);
    edit_journal_contents_free(&second);
    buffer_free(&log);
    buffer_free(&again);
    buffer_free(&sgf);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    edit_journal_contents read;
    if (edit_journal_read(data, size, &read) == GMK_OK ||
        edit_log_read(data, size, &read.game, &read.history) == GMK_OK)
        check_round_trip(&read);
    edit_journal_contents_free(&read);
    return 0;
}
