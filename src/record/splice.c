/* In an SGF file only the game's own bytes are exchanged. Any other file is written afresh, and so
 * is one whose charset cannot hold the new text. */
#include "record/splice.h"

#include <string.h>

#include "base/i18n.h"
#include "record/sgf.h"

typedef struct {
    const buffer *old;
    const splice_request *request;
    splice_result *out;
    bool in_place;
    buffer text;   /* in place: the new text, in the old file's charset */
    size_t copied; /* in place: how much of the old file is dealt with */
    int games_lost;
    bool loses_damage;
} splicer;

void splice_add_sentence(buffer *out, const char *format, ...)
{
    if (out->length && !(out->data[out->length - 1] & 0x80))
        buffer_add_char(out, ' ');
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(out, format, arguments);
    va_end(arguments);
}

static size_t count_syntax(const buffer *text)
{
    size_t count = 0;
    for (size_t i = 0; i < text->length; i++)
        count += text->data[i] == ']' || text->data[i] == '\\';
    return count;
}

/* False if the charset lacks a character, or spells one with a byte that SGF would take for its
 * own. */
static bool encode(const buffer *sgf, const char *name, buffer *out)
{
    if (!*name)
        buffer_add(out, sgf->data, sgf->length);
    else if (charset_add_encoded(name, out, buffer_text(sgf)) &&
             count_syntax(out) == count_syntax(sgf))
        sgf_relabel(out, 0, name);
    else
        return false;
    return true;
}

static bool keeps_format(const record *each, gmk_format format)
{
    static const char *const read_as[] = {
        [GMK_FORMAT_SGF] = "sgf",      [GMK_FORMAT_PSQ] = "psq", [GMK_FORMAT_MOVES] = "moves",
        [GMK_FORMAT_TEXT] = "diagram", [GMK_FORMAT_SVG] = "",    [RECORD_FORMAT_LIB] = "renlib"};
    return strcmp(each->format, read_as[format]) == 0;
}

static void start(splicer *s, const record *first)
{
    const splice_request *request = s->request;
    s->in_place = first->has_offsets && request->format == GMK_FORMAT_SGF &&
                  encode(request->text, first->charset, &s->text);
    s->out->same_charset = s->in_place;
    if (!keeps_format(first, request->format))
        splice_add_sentence(&s->out->losses, "%s",
                            _("It would be written in another format than it has now, and any "
                              "text around the moves would be lost."));
}

static void replace(splicer *s, const record *each)
{
    splice_result *out = s->out;
    const buffer *text = s->in_place ? &s->text : s->request->text;
    if (s->in_place) {
        buffer_add(&out->bytes, s->old->data + s->copied, each->from - s->copied);
        s->copied = each->to;
    }
    if (out->number)
        return;
    out->number = ++out->games;
    /* The old game's line end is still to come. */
    const bool ends_line = s->in_place && each->to < s->old->length;
    buffer_add(&out->bytes, text->data, text->length - ends_line);
    if (each->game && !s->in_place) {
        buffer dropped = {0};
        if (record_describe_losses(each->game, s->request->format, &dropped))
            splice_add_sentence(&out->losses, "%s", buffer_text(&dropped));
        buffer_free(&dropped);
    }
}

static bool visit(record *each, void *context)
{
    splicer *s = context;
    const splice_request *request = s->request;
    if (each->number == 1)
        start(s, each);
    const bool is_replaced =
        each->game &&
        (request->options.game ? each->number == request->options.game
                               : !request->size || gmk_game_size(each->game) == request->size);
    if (is_replaced) {
        replace(s, each);
    } else if (s->in_place) {
        s->out->games++;
    } else if (each->game && request->format == GMK_FORMAT_SGF) {
        record_write(each->game, GMK_FORMAT_SGF, &s->out->bytes);
        s->out->games++;
    } else {
        s->games_lost++;
    }
    s->loses_damage |= s->in_place ? is_replaced && each->damaged
                                   : each->game && (each->damaged || each->has_tail);
    return !s->out->bytes.failed;
}

bool splice_game(const buffer *old, const splice_request *request, splice_result *out)
{
    *out = (splice_result){0};
    splicer s = {.old = old, .request = request, .out = out};
    record_options how = request->options;
    how.any_size = true;
    record_message unused;
    const gmk_status status = record_read_all(old->data, old->length, &how, visit, &s, &unused);
    if (s.in_place)
        buffer_add(&out->bytes, old->data + s.copied, old->length - s.copied);
    if (s.games_lost)
        splice_add_sentence(&out->losses,
                            P_("Its %d other game would be lost.",
                               "Its %d other games would be lost.", s.games_lost),
                            s.games_lost);
    if (s.loses_damage)
        splice_add_sentence(&out->losses, "%s",
                            _("The part of it that could not be read would be lost."));
    out->bytes.failed |= s.text.failed || out->losses.failed;
    buffer_free(&s.text);
    if (status == GMK_OK && out->number)
        return true;
    buffer_free(&out->bytes);
    buffer_free(&out->losses);
    return false;
}
