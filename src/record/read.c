/* From bytes to games: which format, which game, and which rule. */
#include <string.h>

#include "base/i18n.h"
#include "core/names.h"
#include "record/reader.h"

/* A file whose format is known. */
typedef struct {
    reader r;
    const reader_format *format;
    const char *first, *wanted; /* the starts of games */
    const char *cut;            /* where text gives way to binary data, or NULL */
    int games;
    span views[INPUT_KINDS]; /* each made when it is first wanted */
    buffer from_utf16, colorless, decoded;
} source;

static span span_of_buffer(const buffer *text)
{
    return (span){buffer_text(text), buffer_text(text) + text->length};
}

static span as_lines(source *s, span text)
{
    const size_t length = strnlen(text.at, span_length(text));
    bool more = false;
    for (const char *at = text.at + length; at < text.end && !more; at++)
        more = *at != '\0';
    charset set;
    charset_open(&set, text.at, length, NULL);
    charset_add(&set, &s->decoded, text.at, length);
    charset_close(&set);
    const span lines = span_of_buffer(&s->decoded);
    s->cut = more ? lines.end : NULL;
    return lines;
}

/* Text that was copied from a terminal may keep its colour codes. */
static span without_colors(buffer *out, span text)
{
    const char *escape = memchr(text.at, '\x1b', span_length(text));
    if (!escape)
        return text;
    for (; escape; escape = memchr(text.at, '\x1b', span_length(text))) {
        const char *at = escape + 1;
        const bool opens = at < text.end && *at == '[';
        for (at += opens; opens && at < text.end && (is_digit(*at) || *at == ';');)
            at++;
        const bool is_color = opens && at < text.end && *at == 'm';
        buffer_add(out, text.at, (size_t)(escape - text.at) + !is_color);
        text.at = (is_color ? at : escape) + 1;
    }
    buffer_add(out, text.at, span_length(text));
    return span_of_buffer(out);
}

static span as_text(source *s, span bytes)
{
    span text = charset_add_utf16(&s->from_utf16, bytes.at, span_length(bytes))
                    ? span_of_buffer(&s->from_utf16)
                    : bytes;
    while (span_length(text) >= 3 && memcmp(text.at, "\xef\xbb\xbf", 3) == 0)
        text.at += 3;
    return without_colors(&s->colorless, text);
}

static bool try_format(source *s, const reader_format *format)
{
    if (format->input >= INPUT_TEXT && !s->views[INPUT_TEXT].at)
        s->views[INPUT_TEXT] = as_text(s, s->views[INPUT_BYTES]);
    if (format->input == INPUT_LINES && !s->views[INPUT_LINES].at)
        s->views[INPUT_LINES] = as_lines(s, s->views[INPUT_TEXT]);
    s->r.text = s->views[format->input];
    s->r.style = format->style;
    s->format = format;
    s->first = format->find(&s->r);
    return s->first != NULL;
}

static bool recognise(source *s, const reader_format *only, span bytes)
{
    /* The surest signs come first. A .pos file has none, so it is what is left. */
    static const reader_format *const formats[] = {&renlib_format,  &sgf_format,      &psq_format,
                                                   &diagram_format, &openings_format, &moves_format,
                                                   &pos_format};
    s->views[INPUT_BYTES] = bytes;
    for (int i = 0; !only && i < COUNT_OF(formats); i++) {
        if (try_format(s, formats[i]))
            return true;
    }
    return only && try_format(s, only);
}

/* Finds the format, and counts the games. */
static bool source_open(source *s, const reader_format *only, const char *bytes, size_t length,
                        const record_options *options, record *out)
{
    *out = (record){0};
    *s = (source){.r = {.out = out, .options = options ? *options : (record_options){0}}};
    reader *r = &s->r;
    if (length > RECORD_MAX_BYTES) {
        reader_fail(r, GMK_ERR_LIMIT, NULL, _("a record may hold at most 64 MiB"));
        return false;
    }
    const bool known = length && recognise(s, only, (span){bytes, bytes + length});
    if (s->from_utf16.failed || s->colorless.failed || s->decoded.failed)
        reader_check(r, GMK_ERR_MEMORY);
    else if (!length || (!known && !span_length(span_trimmed((span){bytes, bytes + length}))))
        reader_fail(r, GMK_ERR_FORMAT, NULL, _("it is empty: there is no game in it"));
    else if (!known)
        reader_fail(r, GMK_ERR_FORMAT, NULL,
                    _("not a game record (SGF, PSQ, RenLib, .pos, PlayOK or a move list)"));
    for (const char *at = s->first; at && r->status == GMK_OK; at = s->format->skip(r, at)) {
        if (++s->games == (r->options.game ? r->options.game : 1))
            s->wanted = at;
    }
    out->games = s->games;
    return r->status == GMK_OK;
}

static void source_close(source *s)
{
    charset_close(&s->r.charset);
    buffer_free(&s->from_utf16);
    buffer_free(&s->colorless);
    buffer_free(&s->decoded);
}

static void attempt(source *s, const char *start, reader_place place)
{
    reader *r = &s->r;
    record *out = r->out;
    record_free(out);
    out->warning_count = out->more_warnings = 0;
    out->error = (record_message){0};
    r->status = GMK_OK;
    r->overrun = NULL;
    r->place = place;
    s->format->read(r, start);
}

/* Renju and the caro in which six wins end a game whenever one of these does. */
static void find_rule_that_fits(source *s, const char *start, reader_place place)
{
    static const gmk_rule rules[] = {GMK_FREESTYLE, GMK_STANDARD, GMK_CARO};
    reader *r = &s->r;
    const gmk_rule first = gmk_game_rule(r->out->game);
    r->on_trial = true;
    for (int i = 0; i < COUNT_OF(rules) && r->overrun; i++) {
        r->trial_rule = rules[i];
        if (rules[i] != first)
            attempt(s, start, place);
    }
    r->on_trial = false;
    if (r->overrun)
        attempt(s, start, place);
    else if (r->status == GMK_OK)
        reader_note(r, NULL, _("play goes on after the game would end under %s; read as %s"),
                    rule_name(first), rule_name(r->trial_rule));
}

static void read_game(source *s, const char *start, int number)
{
    reader *r = &s->r;
    reader_advance(r, start);
    const reader_place place = r->place;
    attempt(s, start, place);
    if (r->status == GMK_OK && r->overrun && !r->rule_is_firm)
        find_rule_that_fits(s, start, place);
    r->out->number = number;
    if (r->status != GMK_OK) {
        record_free(r->out);
        return;
    }
    game_commit(r->out->game);
    if (s->cut && s->format->input == INPUT_LINES && number == s->games)
        reader_warn(r, s->cut, _("the rest of the file is not text"));
}

gmk_status record_read_as(const reader_format *format, const void *bytes, size_t length,
                          const record_options *options, record *out)
{
    source s;
    if (source_open(&s, format, bytes, length, options, out)) {
        if (s.wanted)
            read_game(&s, s.wanted, max_int(s.r.options.game, 1));
        else
            reader_fail(&s.r, GMK_ERR_ARGUMENT, NULL,
                        P_("there is no game %d: it holds %d game",
                           "there is no game %d: it holds %d games", s.games),
                        s.r.options.game, s.games);
    }
    source_close(&s);
    return s.r.status;
}

gmk_status record_read(const void *bytes, size_t length, const record_options *options, record *out)
{
    return record_read_as(NULL, bytes, length, options, out);
}

gmk_status record_read_all(const void *bytes, size_t length, const record_options *options,
                           record_visitor *visit, void *context, record_message *error)
{
    source s;
    record each;
    bool going = source_open(&s, NULL, bytes, length, options, &each);
    const gmk_status status = s.r.status;
    *error = each.error;
    const char *start = s.first;
    for (int number = 1; going && start; number++) {
        read_game(&s, start, number);
        going = visit(&each, context);
        record_free(&each);
        s.r.status = GMK_OK;
        s.r.nodes = 0;
        start = number < s.games ? s.format->skip(&s.r, start) : NULL;
    }
    source_close(&s);
    return status;
}

void record_free(record *in)
{
    gmk_game_free(in->game);
    in->game = NULL;
}

void record_describe(buffer *out, const char *name, const record_message *message)
{
    if (name)
        buffer_printf(out, "%s:", name);
    if (name && message->line)
        buffer_printf(out, "%d:", message->line);
    if (name && message->column)
        buffer_printf(out, "%d:", message->column);
    if (name)
        buffer_add_char(out, ' ');
    if (message->byte)
        buffer_printf(out, _("byte %d: %s"), message->byte, message->text);
    else if (!name && message->line)
        buffer_printf(out, _("line %d: %s"), message->line, message->text);
    else
        buffer_add_text(out, message->text);
}

gmk_status gmk_record_read(const void *bytes, size_t length, gmk_game **game)
{
    record read;
    const gmk_status status = record_read(bytes, length, NULL, &read);
    *game = read.game;
    return status;
}
