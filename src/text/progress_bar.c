#include "text/progress_bar.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "base/text.h"
#include "text/wording.h"

enum { REDRAW_MS = 100, ESTIMATE_AFTER_MS = 1000, BAR_CELLS = 16, USUAL_COLUMNS = 80 };

static void add_within(buffer *out, const buffer *line, int columns)
{
    for (size_t at = 0; at < line->length;) {
        uint32_t code;
        const size_t length = text_decode(line->data + at, line->length - at, &code);
        if (!length)
            return;
        columns -= abs(wcwidth((wchar_t)code));
        if (columns < 0)
            return;
        buffer_add(out, line->data + at, length);
        at += length;
    }
}

static void add_time_left(buffer *line, int64_t ms)
{
    buffer time = {0};
    wording_clock(&time, ms);
    buffer_add_text(line, "  ");
    buffer_printf(line, _("%s left"), buffer_text(&time));
    buffer_free(&time);
}

void progress_format(const progress *bar, int64_t done, const char *note, int64_t elapsed_ms,
                     int columns, buffer *out)
{
    buffer line = {0};
    buffer_printf(&line, "%s [", bar->label);
    for (int cell = 0; cell < BAR_CELLS; cell++)
        buffer_add_char(&line, (cell + 1) * bar->total <= done * BAR_CELLS ? '#' : '.');
    buffer_printf(&line, "] %" PRId64 "/%" PRId64, done, bar->total);
    if (done > bar->first && done < bar->total && elapsed_ms >= ESTIMATE_AFTER_MS)
        add_time_left(&line, elapsed_ms * (bar->total - done) / (done - bar->first));
    if (note)
        buffer_printf(&line, "  %s", note);
    /* Some terminals wrap as soon as the last column is written. */
    add_within(out, &line, columns - 1);
    buffer_free(&line);
}

void progress_begin(progress *bar, const char *label, int64_t done, int64_t total)
{
    const char *term = getenv("TERM");
    *bar = (progress){.label = label,
                      .total = total,
                      .first = done,
                      .began_ms = clock_ms(),
                      .visible = isatty(STDERR_FILENO) && term && strcmp(term, "dumb") != 0};
    progress_update(bar, done, NULL);
}

void progress_update(progress *bar, int64_t done, const char *note)
{
    const int64_t now = clock_ms();
    if (!bar->visible || (bar->drawn && done < bar->total && now - bar->drawn_ms < REDRAW_MS))
        return;
    struct winsize size;
    const bool sized = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    buffer line = {0};
    progress_format(bar, done, note, now - bar->began_ms, sized ? size.ws_col : USUAL_COLUMNS,
                    &line);
    fprintf(stderr, "\r%s\033[K", buffer_text(&line));
    buffer_free(&line);
    bar->drawn = true;
    bar->drawn_ms = now;
}

void progress_clear(progress *bar)
{
    if (bar->drawn)
        fputs("\r\033[K", stderr);
    bar->drawn = false;
}
