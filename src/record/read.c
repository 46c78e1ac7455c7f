/* From bytes to games: which format, which game, and which rule. */
#include <string.h>

#include "base/i18n.h"
#include "base/text.h"
#include "core/names.h"
#include "record/foreign.h"

/* A file whose format is known. */
typedef struct {
    reader r;
    const reader_format *format;
    const char *first, *wanted; /* the starts of games */
    const char *cut;            /* where text gives way to binary data, or NULL */
    int games;
    bool is_sampled;         /* a view holds only the start of the file */
    const char *wide_name;   /* the charset of the file, if it does not hold ASCII */
    bool wide_fails;         /* some of the text is not in it */
    span views[INPUT_KINDS]; /* each made when it is first wanted */
    buffer converted, colorless, decoded;
} source;

static span span_of_buffer(const buffer *text)
{
    return (span){buffer_text(text), buffer_text(text) + text->length};
}

/* Up to `limit` bytes of the text. */
static span as_lines(source *s, span text, size_t limit)
{
    const size_t most = span_length(text) < limit ? span_length(text) : limit;
    const size_t length = strnlen(text.at, most);
    bool more = false;
    for (size_t i = length; i < most && !more; i++)
        more = text.at[i] != '\0';
    charset_decoder *set = &s->r.charset;
    charset_close(set);
    charset_open(set, s->r.stated_charset, text.at, length);
    span lines = {text.at, text.at + length};
    if (set->converts) {
        buffer_clear(&s->decoded);
        charset_add(set, &s->decoded, text.at, length);
        lines = span_of_buffer(&s->decoded);
    }
    s->cut = more ? lines.end : NULL;
    return lines;
}

/* Text that was copied from a terminal may keep its colour codes. */
static span without_colors(buffer *out, span text)
{
    const char *kept = text.at;
    for (const char *at = text.at; (at = span_find((span){at, text.end}, "\x1b["));) {
        const char *escape = at;
        for (at += 2; at < text.end && (is_digit(*at) || *at == ';');)
            at++;
        if (at == text.end || *at != 'm')
            continue;
        buffer_add(out, kept, (size_t)(escape - kept));
        kept = ++at;
    }
    if (kept == text.at)
        return text;
    buffer_add(out, kept, (size_t)(text.end - kept));
    return span_of_buffer(out);
}

/* Up to `limit` bytes, where they have to be converted. */
static span as_text(source *s, span text, size_t limit)
{
    reader *r = &s->r;
    r->stated_charset =
        r->options.charset ? r->options.charset : charset_of_mark(text.at, span_length(text));
    buffer_clear(&s->converted);
    buffer_clear(&s->colorless);
    if (r->stated_charset && !charset_holds_ascii(r->stated_charset)) {
        charset_decoder wide;
        charset_open(&wide, r->stated_charset, NULL, 0);
        s->is_sampled |= span_length(text) > limit;
        charset_add(&wide, &s->converted, text.at,
                    span_length(text) < limit ? span_length(text) : limit);
        s->wide_name = r->stated_charset;
        s->wide_fails = wide.fails;
        charset_close(&wide);
        text = span_of_buffer(&s->converted);
        r->stated_charset = "UTF-8";
    }
    while (span_length(text) >= 3 && memcmp(text.at, "\xef\xbb\xbf", 3) == 0)
        text.at += 3;
    return without_colors(&s->colorless, text);
}

static void make_text_view(source *s, size_t limit)
{
    /* A character takes up to four bytes. */
    if (!s->views[INPUT_TEXT].at)
        s->views[INPUT_TEXT] =
            as_text(s, s->views[INPUT_BYTES], limit == SIZE_MAX ? limit : 4 * limit);
}

static bool find_in_view(source *s, const reader_format *format, size_t limit)
{
    span *views = s->views;
    if (format->input >= INPUT_TEXT)
        make_text_view(s, limit);
    if (format->input == INPUT_LINES && !views[INPUT_LINES].at) {
        s->is_sampled |= span_length(views[INPUT_TEXT]) > limit;
        views[INPUT_LINES] = as_lines(s, views[INPUT_TEXT], limit);
    }
    s->r.text = views[format->input];
    s->r.style = format->style;
    s->format = format;
    s->first = format->find(&s->r);
    return s->first != NULL;
}

/* Converting is slow, so the whole file is converted only once its start has shown a record. */
static bool try_format(source *s, const reader_format *format)
{
    if (!find_in_view(s, format, READER_SAMPLE))
        return false;
    if (!s->is_sampled || format->input == INPUT_BYTES)
        return true;
    s->views[INPUT_TEXT] = s->views[INPUT_LINES] = (span){0};
    return find_in_view(s, format, SIZE_MAX);
}

/* RenjuNet's XML, in which a line of moves is not the file's one game. */
static bool is_database(span bytes)
{
    span start = {bytes.at, span_length(bytes) > 4096 ? bytes.at + 4096 : bytes.end};
    span_take(&start, "\xef\xbb\xbf");
    return span_find(start, "<database") && span_take(&start, "<");
}

/* Rapfi's and Yixin's: an LZ4 frame, or a count and then the record that names the charset. */
static bool is_engine_database(span bytes)
{
    return (span_length(bytes) >= 4 && memcmp(bytes.at, "\x04\x22\x4d\x18", 4) == 0) ||
           (span_length(bytes) >= 9 && memcmp(bytes.at + 4, "\3\0\0\0\0", 5) == 0);
}

static bool recognise(source *s, const reader_format *only, span bytes)
{
    /* The surest signs come first. A .pos file has none, so it is what is left. */
    static const reader_format *const formats[] = {
        &problem_book_format, &psq_format,        &contest_format, &diagram_format, &yixin_format,
        &openings_format,     &board_code_format, &moves_format,   &link_format,    &pos_format};
    if (is_database(bytes) || is_engine_database(bytes) || foreign_is_binary(bytes))
        return false;
    s->views[INPUT_BYTES] = bytes;
    if (only)
        return try_format(s, only);
    if (try_format(s, &renlib_format))
        return true;
    make_text_view(s, READER_SAMPLE);
    if (foreign_is_json(s->views[INPUT_TEXT]))
        return try_format(s, &problem_book_format);
    if (try_format(s, &sgf_format))
        return true;
    for (int i = 0; i < COUNT_OF(formats) && !foreign_is_markup(s->views[INPUT_TEXT]); i++) {
        if (try_format(s, formats[i]))
            return true;
    }
    return false;
}

static void source_close(source *s)
{
    charset_close(&s->r.charset);
    buffer_free(&s->converted);
    buffer_free(&s->colorless);
    buffer_free(&s->decoded);
}

const char *record_format_of(const void *bytes, size_t length)
{
    record unused;
    source s = {.r.out = &unused};
    const bool known = length && recognise(&s, NULL, (span){bytes, (const char *)bytes + length});
    source_close(&s);
    return known ? s.format->name : NULL;
}

static void refuse_unknown(reader *r, span bytes)
{
    if (!span_length(span_trimmed(bytes)))
        reader_fail(r, GMK_ERR_FORMAT, NULL, _("it is empty: there is no game in it"));
    else if (is_database(bytes))
        reader_fail(r, GMK_ERR_FORMAT, NULL,
                    _("this is a RenjuNet database of many games: gomoku library add reads it"));
    else if (is_engine_database(bytes))
        reader_fail(r, GMK_ERR_FORMAT, NULL,
                    _("this is a database of Rapfi or Yixin: gomoku library add reads it"));
    else if (span_take(&bytes, "\x1f\x8b\x08"))
        reader_fail(
            r, GMK_ERR_FORMAT, NULL,
            _("it is compressed: gunzip it, or give a RenjuNet database to gomoku library add"));
    else if (!r->options.charset && span_length(bytes) > 3 && !bytes.at[0] != !bytes.at[1] &&
             !bytes.at[0] == !bytes.at[2] && !bytes.at[1] == !bytes.at[3])
        reader_fail(r, GMK_ERR_FORMAT, NULL,
                    _("not a game record in UTF-8; if it is UTF-16LE or UTF-16BE, say so with "
                      "--charset"));
    else
        reader_fail(r, GMK_ERR_FORMAT, NULL,
                    _("not a game record (SGF, PSQ, RenLib, .pos, PlayOK or a move list)"));
}

static const char *next_game(source *s, const char *start)
{
    return s->format->skip ? s->format->skip(&s->r, start) : NULL;
}

/* Finds the format, and counts the games. */
static bool source_open(source *s, const reader_format *only, const char *bytes, size_t length,
                        const record_options *options, record *out)
{
    *out = (record){0};
    *s = (source){.r = {.out = out, .options = options ? *options : (record_options){0}}};
    reader *r = &s->r;
    const span whole = length ? (span){bytes, bytes + length} : span_of("");
    if (length > RECORD_MAX_BYTES && !r->options.any_size)
        reader_fail(r, GMK_ERR_LIMIT, NULL, _("a record may hold at most 64 MiB"));
    else if (r->options.charset && !charset_is_known(r->options.charset))
        reader_fail(r, GMK_ERR_ARGUMENT, NULL, _("there is no charset \"%s\"; iconv -l lists them"),
                    r->options.charset);
    const bool known = r->status == GMK_OK && length && recognise(s, only, whole);
    if (s->converted.failed || s->colorless.failed || s->decoded.failed)
        reader_check(r, GMK_ERR_MEMORY);
    else if (known)
        out->format = s->format->name;
    else if (r->status == GMK_OK)
        refuse_unknown(r, whole);
    for (const char *at = s->first; at && r->status == GMK_OK; at = next_game(s, at)) {
        if (++s->games == (r->options.game ? r->options.game : 1))
            s->wanted = at;
    }
    out->games = s->games;
    out->has_offsets = s->format == &sgf_format && r->text.end == whole.end;
    memcpy(out->charset, r->charset.name, sizeof out->charset);
    return r->status == GMK_OK;
}

int record_count_games(const void *bytes, size_t length)
{
    source s;
    record unused;
    source_open(&s, NULL, bytes, length, &(record_options){.any_size = true}, &unused);
    source_close(&s);
    return s.games;
}

static void attempt(source *s, const char *start, reader_place place)
{
    reader *r = &s->r;
    record *out = r->out;
    record_free(out);
    out->warning_count = out->more_warnings = 0;
    out->error = (record_message){0};
    out->damaged = out->has_tail = false;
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

/* It concerns all the text, so it stands first, where no other warning can crowd it out. */
static void note_undecoded_text(reader *r, const char *name)
{
    record *out = r->out;
    if (out->warning_count == RECORD_KEPT_WARNINGS) {
        out->warning_count--;
        out->more_warnings++;
    }
    reader_note(r, NULL,
                _("some of its text is not %s, and cannot be shown; name its charset with "
                  "--charset"),
                name);
    const record_message note = out->warnings[out->warning_count - 1];
    memmove(out->warnings + 1, out->warnings, (size_t)(out->warning_count - 1) * sizeof note);
    out->warnings[0] = note;
}

/* Bytes that are not UTF-8 stay in the game as they are, but those that iconv refused are gone. */
static void check_text(source *s)
{
    reader *r = &s->r;
    const charset_decoder *set = &r->charset;
    if (s->format == &pos_format || !(set->fails || s->wide_fails))
        return;
    r->out->undecoded = true;
    r->out->damaged |= set->converts || s->wide_fails;
    if (r->is_wanted)
        note_undecoded_text(r, s->wide_fails ? s->wide_name : set->converts ? set->name : "UTF-8");
}

static void read_game(source *s, const char *start, int number)
{
    /* Each trial reads the game again, which a large library is not worth. */
    enum { LARGEST_TRIAL = 2000000 };
    reader *r = &s->r;
    r->is_wanted = start == s->wanted;
    reader_advance(r, start);
    const reader_place place = r->place;
    attempt(s, start, place);
    if (r->status == GMK_OK && r->overrun && !r->rule_is_firm && !r->options.leave &&
        game_node_count(r->out->game) <= LARGEST_TRIAL)
        find_rule_that_fits(s, start, place);
    r->out->number = number;
    if (r->status != GMK_OK) {
        record_free(r->out);
        return;
    }
    if (r->options.leave) {
        reader_back_to(r, game_root(r->out->game));
        r->options.leave(r->out->game, r->options.context);
    }
    game_commit(r->out->game);
    if (r->out->has_offsets) {
        r->out->from = (size_t)(start - s->views[INPUT_BYTES].at);
        r->out->to = (size_t)(r->end - s->views[INPUT_BYTES].at);
    }
    check_text(s);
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
        start = number < s.games ? next_game(&s, start) : NULL;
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
