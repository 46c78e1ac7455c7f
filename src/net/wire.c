#include "net/wire.h"

#include <inttypes.h>
#include <string.h>

#include "base/i18n.h"
#include "base/text.h"
#include "base/words.h"
#include "core/names.h"

enum { MAX_ROUND = INT32_MAX / 2 };

static const char *const kind_words[] = {"gomoku",  "welcome", "refuse", "game",  "name",
                                         "say",     "sync",    "resume", "pause", "watchers",
                                         "speaker", "remark",  "show",   "ping",  "bye"};
static const char *const act_words[] = {"move",    "declare", "choose",  "offer", "accept",
                                        "decline", "resign",  "timeout", "claim"};
static const char *const role_words[] = {"play", "watch", "sit"};
static const char *const seat_words[] = {"a", "b"};
static const char *const offer_words[] = {NULL, "draw", "undo", "rematch"};

/* The sentences go over the wire in English, and each side shows its own translation. */
static const struct {
    const char *word, *sentence;
} faults[] = {
    [FAULT_NONE] = {"", ""},
    [FAULT_VERSION] =
        {"version", N_("The two sides have different versions of gomoku. Upgrade the older one.")},
    [FAULT_GARBAGE] = {"garbage", N_("A line did not follow the gomoku protocol.")},
    [FAULT_TOO_LONG] = {"too-long", N_("A line was longer than 64 KiB.")},
    [FAULT_FLOOD] = {"flood", N_("Too many lines came too quickly.")},
    [FAULT_SILENT] = {"silent", N_("No answer came in time.")},
    [FAULT_SLOW] = {"slow", N_("The connection was too slow to keep up.")},
    [FAULT_CODE] = {"code", N_("The join code is wrong.")},
    [FAULT_BUSY] = {"busy", N_("Too many people are connecting at once.")},
    [FAULT_FULL] = {"full", N_("There is no room for another watcher.")},
    [FAULT_REPLACED] = {"replaced", N_("This seat is now played from another connection.")},
    [FAULT_ILLEGAL] = {"illegal", N_("An illegal move or request was refused.")},
    [FAULT_CLOCK] = {"clock", N_("An impossible clock reading was refused.")},
    [FAULT_DIFFER] = {"differ", N_("The two records of the game differ. The host can start "
                                   "afresh with --new.")},
    [FAULT_TAKEN] = {"taken", N_("Somebody else has just taken the seat.")},
    [FAULT_CLOSED] = {"", N_("The other side closed the connection.")},
    [FAULT_DAMAGED] = {"", N_("Data was changed on its way, so it was refused.")},
    [FAULT_OLD_HOST] = {"", N_("The host has an older version of gomoku, which cannot encrypt the "
                               "game. Ask them to upgrade.")},
};

const char *wire_fault_text(wire_fault fault)
{
    return fault == FAULT_NONE ? "" : _(faults[fault].sentence);
}

/* What is left of a line. The first field that does not fit clears `ok`. */
typedef struct {
    char *rest;
    bool ok;
} fields;

static const char *next_word(fields *f)
{
    const char *word = strsep(&f->rest, " ");
    f->ok &= word && *word;
    return word ? word : "";
}

static int next_choice(fields *f, const char *const *words, int count)
{
    const int index = words_find(next_word(f), words, sizeof *words, count, WORDS_EXACT);
    f->ok &= index >= 0;
    return max_int(index, 0);
}

#define NEXT_OF(f, words) next_choice(f, words, COUNT_OF(words))

static int next_number(fields *f, int low, int high)
{
    int64_t value = low;
    f->ok &= text_to_int(next_word(f), low, high, &value);
    return (int)value;
}

static gmk_point next_point(fields *f)
{
    gmk_point at = {0};
    f->ok &= gmk_point_parse(next_word(f), GMK_MAX_SIZE, &at) == GMK_OK;
    return at;
}

static void next_secret(fields *f, char to[WIRE_WORD_SIZE])
{
    const char *word = next_word(f);
    f->ok &= secret_is_word(word);
    state_copy_text(to, WIRE_WORD_SIZE, word);
}

static void last_text(fields *f, char *to, size_t size)
{
    state_copy_text(to, size, f->rest ? f->rest : "");
    f->rest = NULL;
}

static void decode_event(fields *f, wire_event *event)
{
    event->author = (seat)NEXT_OF(f, seat_words);
    event->number = next_number(f, 1, WIRE_MAX_EVENTS);
    event->seen = next_number(f, 0, event->number - 1);
    if (event->act == ACT_MOVE)
        event->at = next_point(f);
    else if (event->act == ACT_DECLARE)
        event->declared = next_number(f, 1, OPENING_MAX_OFFERS);
    else if (event->act == ACT_CHOOSE)
        event->choice = (opening_choice)NEXT_OF(f, opening_choice_names);
    else if (event->act <= ACT_DECLINE)
        event->offer = (offer_kind)NEXT_OF(f, offer_words);
    if (event->act <= ACT_CHOOSE)
        event->left_ms = next_number(f, 0, INT32_MAX);
}

static void decode_position(fields *f, wire_position *position)
{
    position->moves = next_number(f, 0, WIRE_MAX_EVENTS);
    while (f->ok && f->rest && position->tried_count < WIRE_MAX_TRIED)
        position->tried[position->tried_count++] = next_point(f);
}

static void decode_extra_term(fields *f, wire_terms *terms)
{
    const char *word = next_word(f);
    if (strcmp(word, "strict") == 0) {
        terms->strict = true;
    } else if (strcmp(word, "score") == 0) {
        for (seat s = SEAT_A; s <= SEAT_B; s++)
            terms->earlier.wins[s] = next_number(f, 0, MAX_ROUND / 2);
        terms->earlier.draws = next_number(f, 0, MAX_ROUND / 2);
    } else {
        terms->practice = named_opening_find(word);
        f->ok &= terms->practice && state_can_practise(terms->opening);
    }
}

static void decode_terms(fields *f, wire_terms *terms)
{
    next_secret(f, terms->id);
    terms->round = next_number(f, 1, MAX_ROUND);
    terms->size = next_number(f, GMK_MIN_SIZE, GMK_MAX_SIZE);
    f->ok &= rule_from_name(next_word(f), &terms->rule);
    f->ok &= opening_from_name(next_word(f), &terms->opening);
    f->ok &= opening_fits(terms->opening, terms->size, terms->rule);
    terms->clock_ms = next_number(f, 0, INT32_MAX);
    terms->increment_ms = next_number(f, 0, terms->clock_ms ? INT32_MAX : 0);
    terms->opener = (seat)NEXT_OF(f, seat_words);
    while (f->ok && f->rest)
        decode_extra_term(f, terms);
}

static wire_fault decode_reason(fields *f)
{
    const int reason = words_find(next_word(f), faults, sizeof *faults, FAULT_CLOSED, WORDS_EXACT);
    f->rest = NULL;
    return reason > 0 ? (wire_fault)reason : FAULT_CLOSED;
}

static void decode_fields(fields *f, wire_message *out)
{
    switch (out->kind) {
    case WIRE_HELLO:
        out->role = (wire_role)NEXT_OF(f, role_words);
        next_secret(f, out->code);
        next_secret(f, out->token);
        last_text(f, out->text, SEAT_NAME_SIZE);
        break;
    case WIRE_WELCOME:
        out->role = (wire_role)NEXT_OF(f, role_words);
        break;
    case WIRE_REFUSE:
        out->reason = decode_reason(f);
        break;
    case WIRE_GAME:
        decode_terms(f, &out->terms);
        break;
    case WIRE_NAME:
    case WIRE_SAY:
        out->seat = (seat)NEXT_OF(f, seat_words);
        last_text(f, out->text, out->kind == WIRE_NAME ? SEAT_NAME_SIZE : WIRE_TEXT_SIZE);
        break;
    case WIRE_SYNC:
    case WIRE_RESUME:
    case WIRE_PAUSE:
        for (int s = 0; s < SEATS; s++)
            out->clocks[s] = next_number(f, 0, INT32_MAX);
        break;
    case WIRE_WATCHERS:
        out->count = next_number(f, 0, INT16_MAX);
        out->unnamed = next_number(f, 0, out->count);
        last_text(f, out->text, WIRE_TEXT_SIZE);
        break;
    case WIRE_SPEAKER:
    case WIRE_REMARK:
        last_text(f, out->text, out->kind == WIRE_SPEAKER ? SEAT_NAME_SIZE : WIRE_TEXT_SIZE);
        break;
    case WIRE_SHOW:
        out->seat = (seat)NEXT_OF(f, seat_words);
        decode_position(f, &out->position);
        break;
    case WIRE_EVENT:
        decode_event(f, &out->event);
        break;
    case WIRE_PING:
    case WIRE_BYE:
        break;
    }
}

wire_fault wire_decode(char *line, wire_message *out)
{
    fields f = {.ok = true};
    f.rest = line;
    const char *word = next_word(&f);
    const int kind = words_find(word, kind_words, sizeof word, COUNT_OF(kind_words), WORDS_EXACT);
    const int act = words_find(word, act_words, sizeof word, COUNT_OF(act_words), WORDS_EXACT);
    if (kind < 0 && act < 0)
        return FAULT_GARBAGE;
    *out = (wire_message){.kind = kind < 0 ? WIRE_EVENT : (wire_kind)kind,
                          .event.act = (wire_act)max_int(act, 0)};
    if ((out->kind == WIRE_HELLO || out->kind == WIRE_WELCOME) &&
        next_number(&f, 0, INT32_MAX) != WIRE_VERSION)
        return f.ok ? FAULT_VERSION : FAULT_GARBAGE;
    decode_fields(&f, out);
    return f.ok && !f.rest ? FAULT_NONE : FAULT_GARBAGE;
}

static void encode_event(const wire_event *event, buffer *out)
{
    buffer_printf(out, "%s %s %d %d", act_words[event->act], seat_words[event->author],
                  event->number, event->seen);
    if (event->act == ACT_DECLARE)
        buffer_printf(out, " %d %" PRId64, event->declared, event->left_ms);
    else if (event->act <= ACT_CHOOSE)
        buffer_printf(out, " %s %" PRId64,
                      event->act == ACT_MOVE ? POINT_NAME(event->at)
                                             : opening_choice_names[event->choice],
                      event->left_ms);
    else if (event->act <= ACT_DECLINE)
        buffer_printf(out, " %s", offer_words[event->offer]);
}

static void encode_terms(const wire_terms *terms, buffer *out)
{
    const running_score *score = &terms->earlier;
    buffer_printf(out, " %s %d %d %s %s %" PRId64 " %" PRId64 " %s", terms->id, terms->round,
                  terms->size, rule_name(terms->rule), opening_name(terms->opening),
                  terms->clock_ms, terms->increment_ms, seat_words[terms->opener]);
    buffer_add_text(out, terms->strict ? " strict" : "");
    if (terms->practice)
        buffer_printf(out, " %s", terms->practice->code);
    if (running_score_games(score) > 0)
        buffer_printf(out, " score %d %d %d", score->wins[SEAT_A], score->wins[SEAT_B],
                      score->draws);
}

void wire_encode(const wire_message *message, buffer *out)
{
    if (message->kind != WIRE_EVENT)
        buffer_add_text(out, kind_words[message->kind]);
    switch (message->kind) {
    case WIRE_HELLO:
        buffer_printf(out, " %d %s %s %s %s", WIRE_VERSION, role_words[message->role],
                      message->code, message->token, message->text);
        break;
    case WIRE_WELCOME:
        buffer_printf(out, " %d %s", WIRE_VERSION, role_words[message->role]);
        break;
    case WIRE_REFUSE:
        buffer_printf(out, " %s %s", faults[message->reason].word,
                      faults[message->reason].sentence);
        break;
    case WIRE_GAME:
        encode_terms(&message->terms, out);
        break;
    case WIRE_NAME:
    case WIRE_SAY:
        buffer_printf(out, " %s %s", seat_words[message->seat], message->text);
        break;
    case WIRE_SYNC:
    case WIRE_RESUME:
    case WIRE_PAUSE:
        buffer_printf(out, " %" PRId64 " %" PRId64, message->clocks[0], message->clocks[1]);
        break;
    case WIRE_WATCHERS:
        buffer_printf(out, " %d %d %s", message->count, message->unnamed, message->text);
        break;
    case WIRE_SPEAKER:
    case WIRE_REMARK:
        buffer_printf(out, " %s", message->text);
        break;
    case WIRE_SHOW:
        buffer_printf(out, " %s %d", seat_words[message->seat], message->position.moves);
        for (int i = 0; i < message->position.tried_count; i++)
            buffer_printf(out, " %s", POINT_NAME(message->position.tried[i]));
        break;
    case WIRE_EVENT:
        encode_event(&message->event, out);
        break;
    case WIRE_PING:
    case WIRE_BYE:
        break;
    }
    buffer_add_char(out, '\n');
}
