/* gomoku review: goes through a game and names its mistakes. */
#include <langinfo.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/width.h"
#include "cmd/commands.h"
#include "cmd/convert.h"
#include "cmd/load.h"
#include "text/progress_bar.h"
#include "text/review_words.h"

enum { LEAST_WIDTH = 20, USUAL_WIDTH = 80, MOST_WIDTH = 100, PERCENT = 100 };

static void show_progress(int done, int total, void *bar)
{
    progress_update(bar, done * PERCENT / total, NULL);
}

static int text_width(const options *o)
{
    struct winsize window;
    if (options_has(o, OPT_PLAIN))
        return 0;
    const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
    return known ? min_int(window.ws_col, MOST_WIDTH) : USUAL_WIDTH;
}

/* Breaks the lines that are too long for `width`, keeping their indent. */
static void add_wrapped(buffer *out, char *text, int width)
{
    for (char *line; (line = strsep(&text, "\n")) && text;) {
        const int indent = (int)strspn(line, " ");
        const char *rest = line + indent;
        do {
            const char *next;
            size_t length = width_wrap(rest, max_int(width - indent - 1, LEAST_WIDTH), &next);
            while (length > 0 && rest[length - 1] == ' ')
                length--;
            buffer_printf(out, "%*s%.*s\n", indent, "", (int)length, rest);
            rest = next;
        } while (*rest);
    }
}

static void add_words(buffer *out, const options *o, const review *r)
{
    buffer text = {0};
    const int width = text_width(o);
    const bool ascii = options_has(o, OPT_ASCII) || strcmp(nl_langinfo(CODESET), "UTF-8") != 0;
    review_words_text(width > 0 ? &text : out, r, width, ascii);
    add_wrapped(out, text.data, width);
    out->failed |= text.failed;
    buffer_free(&text);
}

static int write_notes(gmk_game *game, const review *r, const char *path)
{
    buffer text = {0};
    gmk_status status = review_words_annotate(game, r);
    if (status == GMK_OK)
        status = record_write(game, GMK_FORMAT_SGF, &text);
    const int exit_status = status == GMK_OK ? convert_deliver(&text, path)
                                             : command_fail("%s", gmk_status_text(status));
    buffer_free(&text);
    return exit_status;
}

static int report(const options *o, gmk_game *game, const review *r)
{
    buffer out = {0};
    if (options_has(o, OPT_JSON))
        review_words_json(&out, r);
    else
        add_words(&out, o, r);
    const char *path = options_extra(o, "output");
    int status = path && strcmp(path, "-") == 0 ? EXIT_DONE : convert_deliver(&out, NULL);
    if (status == EXIT_DONE && path)
        status = write_notes(game, r, path);
    buffer_free(&out);
    return status;
}

static int review_game(const options *o, gmk_game *game)
{
    review r;
    progress bar;
    const review_request request = {
        .time_ms = o->time_ms, .threads = o->threads, .progress = show_progress, .context = &bar};
    gmk_status status = review_begin(game, &r);
    if (status == GMK_OK) {
        progress_begin(&bar, _("Reviewing"), 0, PERCENT);
        status = review_run(&r, &request);
        progress_clear(&bar);
    }
    const int exit_status =
        status == GMK_OK ? report(o, game, &r) : command_fail("%s", gmk_status_text(status));
    review_free(&r);
    return exit_status;
}

static int run(const options *o)
{
    loaded file = {0};
    const int status = load_operands(o, &file) ? review_game(o, file.record.game) : EXIT_FAILED;
    load_free(&file);
    return status;
}

static const extra_option extras[] = {
    {"output", "FILE", N_("Also write the game as SGF, with notes and better lines")}, {0}};

const command command_review = {
    .name = "review",
    .operands = "GAME",
    .summary = N_("Go through a game and name its mistakes"),
    .min_operands = 1,
    .max_operands = MAX_OPERANDS,
    .takes = OPTS_RECORD | OPT_TIME | OPT_THREADS | OPT_JSON | OPT_ASCII | OPT_PLAIN | OPT_NO_COLOR,
    .extras = extras,
    .run = run,
};
