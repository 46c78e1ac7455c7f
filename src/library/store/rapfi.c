/* The file holds positions and no moves. So it is read twice: first for the keys of all its
 * positions, and then to link each to those that it comes from by one stone. */
#include "library/store/rapfi.h"

#include <lz4frame.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/rng.h"
#include "library/store/recoder.h"

enum {
    KEY_HEAD = 3,   /* the rule, the width and the height */
    VALUE_HEAD = 5, /* the label, the score, and the depth with its bound */
    LONGEST_PART = UINT16_MAX,
    WINDOW_BYTES = 4 * (LONGEST_PART + 1),
    MOST_UNPACKED = INT32_MAX,
    RECORDS_PER_REPORT = 1 << 14,
    WIN_SCORE = 30000,
    MOST_PLIES = 2 * BOARD_MAX_POINTS,
    PASS_BYTE = 0xff
};

static const uint8_t lz4_magic[] = {0x04, 0x22, 0x4d, 0x18};
static const gmk_rule rules[] = {GMK_FREESTYLE, GMK_STANDARD, GMK_RENJU};

typedef struct {
    const rapfi_file *file;
    record_message *error;
    gmk_status status;

    LZ4F_dctx *unpacker; /* NULL for a file that is not packed */
    bool in_frame;
    size_t consumed;   /* of the file */
    uint64_t unpacked; /* in all */
    uint8_t *window;   /* holds the next unpacked bytes from `start` up to `end` */
    size_t start, end;

    uint64_t *keys; /* of every position, sorted after the first reading */
    size_t key_count, key_room;
    int64_t passed_over;
    recoder texts;
    buffer text;
} reading;

typedef struct {
    gmk_rule rule;
    key_stones stones;
    gmk_color to_move;
    int last_count; /* the stones and passes of the side that has just moved */
    gmk_point last[BOARD_MAX_POINTS];
} position;

static bool fail(reading *r, gmk_status status, const char *cause)
{
    if (r->status == GMK_OK) {
        r->status = status;
        snprintf(r->error->text, sizeof r->error->text, "%s", cause);
    }
    return false;
}

static bool fail_damaged(reading *r)
{
    return fail(r, GMK_ERR_FORMAT, _("this is not a database of Rapfi or Yixin, or it is damaged"));
}

static unsigned two_bytes(const uint8_t *at)
{
    return at[0] | (unsigned)at[1] << 8;
}

/* Unpacks more into the window. False at the end of the file, and on failure. */
static bool unpack(reading *r)
{
    memmove(r->window, r->window + r->start, r->end - r->start);
    r->end -= r->start;
    r->start = 0;
    const uint8_t *from = r->file->bytes + r->consumed;
    size_t taken = r->file->length - r->consumed, made = WINDOW_BYTES - r->end;
    if (r->unpacker) {
        const size_t hint =
            LZ4F_decompress(r->unpacker, r->window + r->end, &made, from, &taken, NULL);
        if (LZ4F_isError(hint))
            return fail(r, GMK_ERR_FORMAT, _("the compressed file is damaged or cut short"));
        r->in_frame = taken || made ? hint != 0 : r->in_frame;
    } else {
        made = taken = made < taken ? made : taken;
        memcpy(r->window + r->end, from, made);
    }
    r->consumed += taken;
    r->end += made;
    r->unpacked += made;
    if (r->unpacked > MOST_UNPACKED)
        return fail(r, GMK_ERR_LIMIT, _("it unpacks to more than 2 GiB"));
    return taken || made;
}

/* The next bytes, which last until the next call; NULL on failure. */
static const uint8_t *take(reading *r, size_t count)
{
    while (r->end - r->start < count) {
        if (!unpack(r)) {
            fail(r, GMK_ERR_FORMAT, _("the file ends in the middle of the database"));
            return NULL;
        }
    }
    r->start += count;
    return r->window + r->start - count;
}

/* A key or a value, after its length. */
static const uint8_t *take_part(reading *r, size_t *length)
{
    const uint8_t *head = take(r, 2);
    *length = head ? two_bytes(head) : 0;
    return head ? take(r, *length) : NULL;
}

static bool is_key(const uint8_t *key, size_t length)
{
    return length >= KEY_HEAD && length % 2 && key[0] < COUNT_OF(rules);
}

/* False for the record that names the charset, for a board that is not ours, and on failure. */
static bool read_position(reading *r, const uint8_t *key, size_t length, position *p)
{
    if (!is_key(key, length))
        return fail_damaged(r);
    const int size = key[1], count = (int)(length - KEY_HEAD) / 2, blacks = (count + 1) / 2;
    if (size != key[2] || size < GMK_MIN_SIZE || size > GMK_MAX_SIZE) {
        r->passed_over += size != 0;
        return false;
    }
    if (blacks > BOARD_MAX_POINTS)
        return fail_damaged(r);
    board b;
    board_init(&b, size, rules[key[0]]);
    p->rule = b.rule;
    p->stones = key_stones_of(&b);
    p->to_move = (gmk_color)(count % 2);
    p->last_count = 0;
    const uint8_t *pair = key + KEY_HEAD;
    for (int i = 0; i < count; i++, pair += 2) {
        const bool passes = pair[0] == PASS_BYTE && pair[1] == PASS_BYTE;
        const gmk_point at = passes ? POINT_PASS : (gmk_point){pair[0], pair[1]};
        const gmk_color color = i < blacks ? GMK_BLACK : GMK_WHITE;
        if (!passes && !board_is_free(&b, at))
            return fail_damaged(r);
        if (!passes)
            board_set(&b, at, color);
        key_toggle(&p->stones, at, color);
        if (color != p->to_move)
            p->last[p->last_count++] = at;
    }
    return true;
}

/* One file may hold the same position under several rules. */
static uint64_t key_under(gmk_rule rule, position_key key)
{
    return key.value + rule;
}

static void note_key(reading *r, const position *p, const uint8_t *value, size_t length)
{
    (void)value, (void)length;
    if (r->key_count == r->key_room) {
        r->key_room = r->key_room ? 2 * r->key_room : 1024;
        uint64_t *keys = realloc(r->keys, r->key_room * sizeof *keys);
        if (!keys) {
            fail(r, GMK_ERR_MEMORY, gmk_status_text(GMK_ERR_MEMORY));
            return;
        }
        r->keys = keys;
    }
    r->keys[r->key_count++] = key_under(p->rule, key_of(&p->stones, p->to_move));
}

static int compare_keys(const void *a, const void *b)
{
    const uint64_t key = *(const uint64_t *)a, other = *(const uint64_t *)b;
    return (key > other) - (key < other);
}

/* `move` may be NULL. */
static index_entry entry_for(const position *p, position_key key, const gmk_point *move)
{
    return (index_entry){.key = key.value,
                         .rule = (uint8_t)p->rule,
                         .move = move ? index_move(*move, key, p->stones.size) : INDEX_NO_MOVE};
}

static void visit(const reading *r, const position *p, index_entry entry, entry_kind kind,
                  const char *text)
{
    entry.kind = (uint8_t)kind;
    r->file->visit(r->file->context, entry, p->stones.size, text);
}

/* A label's point is two digits of base 36. */
static int coordinate_of(char digit)
{
    return digit >= 'a' ? digit - 'a' + 10 : digit >= 'A' ? digit - 'A' + 10 : digit - '0';
}

/* Visits the labels that the text starts with, and gives the comment after them. */
static const char *take_labels(const reading *r, const position *p, char *text)
{
    static const char heading[] = "@BTXT@";
    if (strncmp(text, heading, strlen(heading)) != 0)
        return text;
    char *comment = text + strcspn(text, "\b"), *rest = NULL;
    if (*comment)
        *comment++ = '\0';
    const position_key key = key_of(&p->stones, p->to_move);
    for (const char *line = strtok_r(text + strlen(heading), "\r\n", &rest); line;
         line = strtok_r(NULL, "\r\n", &rest)) {
        const gmk_point at = {coordinate_of(line[0]), coordinate_of(line[1])};
        if (strlen(line) > 2 && min_int(at.x, at.y) >= 0 && max_int(at.x, at.y) < p->stones.size)
            visit(r, p, entry_for(p, key, &at), ENTRY_LABEL, line + 2);
    }
    return comment;
}

/* For the player who has just moved. The score is the other's, and counts the plies to the end. */
static move_verdict verdict_of(const uint8_t *value, size_t length)
{
    const int label = length ? value[0] | ' ' : 0;
    const int plies = length < 3 ? 0 : WIN_SCORE - abs((int16_t)two_bytes(value + 1));
    const bool counted = plies > 0 && plies <= MOST_PLIES;
    if (label == 'w')
        return (move_verdict){SOLVER_WIN, counted ? plies / 2 + 1 : 0};
    if (label == 'l')
        return (move_verdict){SOLVER_LOSS, counted ? (plies + 1) / 2 : 0};
    return (move_verdict){SOLVER_UNKNOWN, 0};
}

/* A position that no other in the file leads to is linked to all that could. */
static void link_position(reading *r, const position *p, const uint8_t *value, size_t length)
{
    buffer_clear(&r->text);
    if (length > VALUE_HEAD) {
        const char *text = (const char *)value + VALUE_HEAD;
        recoder_add(&r->texts, &r->text, text, strnlen(text, length - VALUE_HEAD), true);
    }
    const char *comment = r->text.length ? take_labels(r, p, r->text.data) : "";
    if (*comment)
        visit(r, p, entry_for(p, key_of(&p->stones, p->to_move), NULL), ENTRY_COMMENT, comment);

    const gmk_color mover = color_other(p->to_move);
    position_key parents[BOARD_MAX_POINTS];
    bool is_held[BOARD_MAX_POINTS], any_is_held = false;
    for (int i = 0; i < p->last_count; i++) {
        key_stones before = p->stones;
        key_toggle(&before, p->last[i], mover);
        parents[i] = key_of(&before, mover);
        const uint64_t key = key_under(p->rule, parents[i]);
        is_held[i] = bsearch(&key, r->keys, r->key_count, sizeof key, compare_keys) != NULL;
        any_is_held |= is_held[i];
    }
    const move_verdict verdict = verdict_of(value, length);
    const bool has_label =
        length && value[0] > ' ' && value[0] <= '~' && verdict.outcome == SOLVER_UNKNOWN;
    for (int i = 0; i < p->last_count; i++) {
        if (any_is_held && !is_held[i])
            continue;
        index_entry move = entry_for(p, parents[i], &p->last[i]);
        move.verdict = index_verdict(verdict);
        visit(r, p, move, verdict.outcome == SOLVER_UNKNOWN ? ENTRY_LINE : ENTRY_DECIDED, NULL);
        if (has_label)
            visit(r, p, move, ENTRY_LABEL, (const char[]){(char)value[0], '\0'});
        if (*comment)
            visit(r, p, move, ENTRY_COMMENT, comment);
    }
}

typedef void position_taker(reading *r, const position *p, const uint8_t *value, size_t length);

/* The first reading is told as the first quarter of the work. */
static void read_records(reading *r, position_taker *taker)
{
    r->consumed = r->start = r->end = 0;
    r->unpacked = 0;
    r->passed_over = 0;
    const uint8_t *head = take(r, 4);
    const uint32_t count = head ? two_bytes(head) | two_bytes(head + 2) << 16 : 0;
    for (uint32_t i = 0; i < count && r->status == GMK_OK; i++) {
        size_t length;
        position p;
        const uint8_t *key = take_part(r, &length);
        const bool is_ours = key && read_position(r, key, length, &p);
        if (count > RAPFI_MOST_POSITIONS)
            fail(r, GMK_ERR_LIMIT, _("it holds more than 20 million positions"));
        const uint8_t *value = r->status == GMK_OK ? take_part(r, &length) : NULL;
        if (is_ours && value)
            taker(r, &p, value, length);
        const size_t done =
            taker == note_key ? r->consumed / 4 : r->file->length / 4 + r->consumed / 4 * 3;
        if (i % RECORDS_PER_REPORT == 0 && !r->file->progress(r->file->context, done))
            fail(r, GMK_ERR_IO, "");
    }
    /* The frame's checksum comes after the last record. */
    while (r->status == GMK_OK && r->start == r->end && unpack(r))
        continue;
    if (r->start != r->end)
        fail_damaged(r);
    else if (r->in_frame)
        fail(r, GMK_ERR_FORMAT, _("the compressed file is damaged or cut short"));
}

static bool is_packed(const uint8_t *bytes, size_t length)
{
    return length >= sizeof lz4_magic && memcmp(bytes, lz4_magic, sizeof lz4_magic) == 0;
}

static void read_twice(reading *r)
{
    read_records(r, note_key);
    if (!r->key_count)
        fail(r, GMK_ERR_FORMAT, _("it holds no position of a square board from 5x5 to 22x22"));
    if (r->status != GMK_OK)
        return;
    qsort(r->keys, r->key_count, sizeof *r->keys, compare_keys);
    read_records(r, link_position);
    if (r->text.failed)
        fail(r, GMK_ERR_MEMORY, gmk_status_text(GMK_ERR_MEMORY));
    record_message warning = {.damage = true};
    snprintf(warning.text, sizeof warning.text,
             P_("%d position is left out: its board is not square, or too large or small",
                "%d positions are left out: their boards are not square, or too large or small",
                r->passed_over),
             (int)r->passed_over);
    if (r->passed_over)
        r->file->warn(r->file->context, &warning);
    warning = recoder_warning(&r->texts);
    if (r->texts.failed)
        r->file->warn(r->file->context, &warning);
}

gmk_status rapfi_read(const rapfi_file *file, record_message *error)
{
    *error = (record_message){0};
    reading r = {.file = file, .error = error};
    if (!recoder_open(&r.texts, file->charset ? file->charset : "UTF-8", error))
        return GMK_ERR_ARGUMENT;
    r.window = malloc(WINDOW_BYTES);
    if (!r.window || (is_packed(file->bytes, file->length) &&
                      LZ4F_isError(LZ4F_createDecompressionContext(&r.unpacker, LZ4F_VERSION))))
        fail(&r, GMK_ERR_MEMORY, gmk_status_text(GMK_ERR_MEMORY));
    else
        read_twice(&r);
    LZ4F_freeDecompressionContext(r.unpacker);
    recoder_close(&r.texts);
    buffer_free(&r.text);
    free(r.window);
    free(r.keys);
    return r.status;
}

/* A file that is not packed has no mark of its own, so its first key must be a likely one. */
bool rapfi_is_database(const uint8_t *bytes, size_t length)
{
    enum { FIRST_KEY = 6 };
    if (length < FIRST_KEY + KEY_HEAD || is_packed(bytes, length))
        return is_packed(bytes, length);
    const uint8_t *key = bytes + FIRST_KEY;
    const size_t key_length = two_bytes(bytes + 4);
    const bool names_charset = key_length == KEY_HEAD && !key[0] && !key[1] && !key[2];
    return is_key(key, key_length) && key_length <= KEY_HEAD + 2 * BOARD_MAX_POINTS &&
           (names_charset ||
            (key[1] == key[2] && key[1] >= GMK_MIN_SIZE && key[1] <= GMK_MAX_SIZE));
}
