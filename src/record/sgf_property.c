/* What FF[4] allows of each property. A value that it forbids is not lost: it is written under a
 * private name, SGF_KEPT and its own. */
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/text.h"
#include "record/details.h"
#include "record/sgf.h"

typedef enum {
    VALUE_ANY, /* of a property that FF[4] does not define */
    VALUE_TEXT,
    VALUE_LINE,
    VALUE_APPLICATION,
    VALUE_FIGURE,
    VALUE_NONE,
    VALUE_DOUBLE,
    VALUE_NUMBER,
    VALUE_REAL,
    VALUE_DATE,
    VALUE_RESULT,
    VALUE_MARKS, /* from here on, a property may have several values */
    VALUE_POINTS,
    VALUE_LABELS,
    VALUE_PAIRS
} value_kind;

typedef enum { ANYWHERE, IN_ROOT, WITH_MOVE } property_place;

typedef struct {
    const char *names;
    value_kind kind;
    property_place place;
} property_group;

static const property_group groups[] = {
    {" LB ", VALUE_LABELS, ANYWHERE},
    {" C ", VALUE_TEXT, ANYWHERE},
    {" GC ", VALUE_TEXT, IN_ROOT},
    {" N ", VALUE_LINE, ANYWHERE},
    {" AN BR BT CP EV GN ON OT PB PC PW RO RU SO US WR WT ", VALUE_LINE, IN_ROOT},
    {" AP ", VALUE_APPLICATION, IN_ROOT},
    {" FG ", VALUE_FIGURE, ANYWHERE},
    {" DO IT KO ", VALUE_NONE, WITH_MOVE},
    {" DM GB GW HO UC ", VALUE_DOUBLE, ANYWHERE},
    {" BM TE ", VALUE_DOUBLE, WITH_MOVE},
    {" PM ", VALUE_NUMBER, ANYWHERE},
    {" HA ST ", VALUE_NUMBER, IN_ROOT},
    {" MN OB OW ", VALUE_NUMBER, WITH_MOVE},
    {" V ", VALUE_REAL, ANYWHERE},
    {" KM TM ", VALUE_REAL, IN_ROOT},
    {" BL WL ", VALUE_REAL, WITH_MOVE},
    {" DT ", VALUE_DATE, IN_ROOT},
    {" RE ", VALUE_RESULT, IN_ROOT},
    {" CR MA SL SQ TR ", VALUE_MARKS, ANYWHERE},
    {" DD TB TW VW ", VALUE_POINTS, ANYWHERE},
    {" AR LN ", VALUE_PAIRS, ANYWHERE},
};

static property_group group_of(const char *name)
{
    for (int i = 0; strnlen(name, 3) < 3 && i < COUNT_OF(groups); i++) {
        if (sgf_name_in(name, groups[i].names))
            return groups[i];
    }
    return (property_group){"", VALUE_ANY, ANYWHERE};
}

bool sgf_keeps_colons(const char *name)
{
    const value_kind kind = group_of(name).kind;
    return kind == VALUE_ANY || kind == VALUE_APPLICATION || kind == VALUE_FIGURE;
}

const char *sgf_legal_name(const char *name, char legal[SGF_LONGEST_NAME + 1])
{
    if (!name[strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")])
        return name;
    snprintf(legal, SGF_LONGEST_NAME + 1, SGF_KEPT "%.*s", SGF_LONGEST_NAME - 2, name);
    for (char *at = legal; *at; at++)
        *at = (char)(is_digit(*at) ? *at - '0' + 'A' : *at & ~0x20);
    return legal;
}

/* A saved game may be shown with cat, so control characters stay out of it as well. */
void sgf_add_value(buffer *out, const char *name, const char *text)
{
    const value_kind kind = group_of(name).kind;
    const bool composed = kind == VALUE_LABELS || kind == VALUE_APPLICATION || kind == VALUE_FIGURE;
    const char stops[] = {sgf_keeps_colons(name) ? SGF_COLON : '\0', '\0'};
    buffer piece = {0}, safe = {0};
    int colons = 0;
    buffer_add_char(out, '[');
    for (bool more = true; more;) {
        const size_t length = strcspn(text, stops);
        buffer_clear(&piece);
        buffer_clear(&safe);
        buffer_add(&piece, text, length);
        charset_add_kept(&safe, buffer_text(&piece),
                         kind <= VALUE_TEXT ? TEXT_KEEP_LINES : TEXT_ONE_LINE);
        out->failed |= piece.failed || safe.failed;
        for (const char *at = buffer_text(&safe); *at; at++) {
            if (*at == ']' || *at == '\\' || (*at == ':' && composed && colons++))
                buffer_add_char(out, '\\');
            buffer_add_char(out, *at);
        }
        more = text[length] != '\0';
        buffer_add_text(out, more ? "\\:" : "");
        text += length + more;
    }
    buffer_add_text(out, kind == VALUE_APPLICATION && !colons ? ":]" : "]");
    buffer_free(&piece);
    buffer_free(&safe);
}

/* What the node's values so far have taken. */
typedef struct {
    const node *n;
    int size;
    bool named[26][27];
    bool marked[GMK_MAX_SIZE][GMK_MAX_SIZE], labelled[GMK_MAX_SIZE][GMK_MAX_SIZE];
} node_claims;

static bool is_point(const char *text, int size)
{
    return text[0] >= 'a' && text[0] < 'a' + size && text[1] >= 'a' && text[1] < 'a' + size;
}

static bool is_pair(const char *text, int size)
{
    return is_point(text, size) && text[2] == ':' && is_point(text + 3, size) && !text[5] &&
           strncmp(text, text + 3, 2) != 0;
}

/* A point, or a rectangle from its top left; none of whose points is `taken` yet. */
static bool claims_points(const char *text, int size, bool taken[GMK_MAX_SIZE][GMK_MAX_SIZE])
{
    const bool pair = is_pair(text, size);
    const char *last = pair ? text + 3 : text;
    if (!is_point(text, size) || last[2] || last[0] < text[0] || last[1] < text[1])
        return false;
    bool fresh = true;
    for (int x = text[0] - 'a'; taken && x <= last[0] - 'a'; x++) {
        for (int y = text[1] - 'a'; y <= last[1] - 'a'; y++) {
            fresh &= !taken[y][x];
            taken[y][x] = true;
        }
    }
    return fresh;
}

static const char *after_digits(const char *text)
{
    return text + strspn(text, "0123456789");
}

/* The text after a number, or after a real one; NULL if none starts it. */
static const char *after_number(const char *text, bool real)
{
    text += *text == '+' || *text == '-';
    if (!is_digit(*text))
        return NULL;
    text = after_digits(text);
    return real && *text == '.' && is_digit(text[1]) ? after_digits(text + 1) : text;
}

/* Further dates may follow a comma, in short. */
static bool is_date(const char *text)
{
    char date[DATE_TEXT];
    span rest = span_of(text);
    if (!date_take(&rest, date) || strncmp(text, date, strlen(date)) != 0)
        return false;
    text += strlen(date);
    return !*text || (*text == ',' && is_digit(text[1]) && !text[strspn(text, "0123456789,-")]);
}

static bool is_result(const char *text)
{
    if (!*text || !strchr("BW", text[0]) || text[1] != '+')
        return !strchr(text, ' ') && sgf_name_in(text, " 0 Draw Void ? ");
    const char *after_score = after_number(text + 2, true);
    return !text[2] || (after_score && !*after_score) ||
           (!strchr(text, ' ') && sgf_name_in(text + 2, " R Resign T Time F Forfeit "));
}

static bool is_valid(node_claims *claims, value_kind kind, const char *text)
{
    const char *rest = after_number(text, kind == VALUE_REAL);
    switch (kind) {
    case VALUE_FIGURE:
        return !*text || (rest && *rest == ':');
    case VALUE_NONE:
        return !*text;
    case VALUE_DOUBLE:
        return strcmp(text, "1") == 0 || strcmp(text, "2") == 0;
    case VALUE_NUMBER:
    case VALUE_REAL:
        return rest && !*rest;
    case VALUE_DATE:
        return is_date(text);
    case VALUE_RESULT:
        return is_result(text);
    case VALUE_MARKS:
        return claims_points(text, claims->size, claims->marked);
    case VALUE_POINTS:
        return claims_points(text, claims->size, NULL);
    case VALUE_LABELS:
        return is_point(text, claims->size) && text[2] == ':' &&
               claims_points((char[]){text[0], text[1], '\0'}, claims->size, claims->labelled);
    case VALUE_PAIRS:
        return is_pair(text, claims->size);
    default:
        return true;
    }
}

static bool *named(node_claims *claims, const char *name)
{
    return &claims->named[name[0] - 'A'][name[1] ? name[1] - 'A' : 26];
}

/* One value as it will be written. */
typedef struct {
    char name[SGF_LONGEST_NAME + 1];
    const char *text; /* NULL for `mended` */
    char mended[DATE_TEXT];
    uint64_t order;
} planned_value;

typedef struct {
    ARRAY(planned_value) values;
    bool failed;
} plan_of_values;

static void plan(plan_of_values *planned, const char *prefix, const char *name, const char *text,
                 const char *mended)
{
    planned_value value = {.text = text, .order = (uint64_t)planned->values.count << 32};
    snprintf(value.name, sizeof value.name, "%s%s", prefix, name);
    snprintf(value.mended, sizeof value.mended, "%s", mended);
    planned->failed |= !ARRAY_ADD(&planned->values, value);
}

static void plan_property(plan_of_values *planned, node_claims *claims, const char *name,
                          const char *text)
{
    const node *n = claims->n;
    const property_group group = group_of(name);
    if (group.kind == VALUE_ANY) {
        const bool taken = strcmp(name, SGF_SPENT) == 0 && node_spent_ms(n) != NODE_NO_TIME;
        plan(planned, taken ? SGF_KEPT : "", name, text, "");
        return;
    }
    const bool placed =
        group.place == IN_ROOT ? !n->parent : group.place == ANYWHERE || node_has_move(n);
    bool *taken = named(claims, name);
    const bool has_room = placed && !*taken;
    /* An empty list clears what earlier nodes set, and stands alone. */
    const bool clears = group.kind == VALUE_POINTS && !*text && node_get(n, name) == text;
    *taken |= group.kind < VALUE_MARKS || clears;
    if (has_room && (clears || is_valid(claims, group.kind, text))) {
        if (strcmp(name, "RU") != 0)
            plan(planned, "", name, text, "");
        return;
    }
    char date[DATE_TEXT];
    span rest = span_of(text);
    if (has_room && group.kind == VALUE_DATE && date_take(&rest, date))
        plan(planned, "", name, NULL, date);
    else if (has_room && group.kind == VALUE_RESULT && result_from_text(text) != GMK_OPEN)
        plan(planned, "", name, NULL, result_text(result_from_text(text)));
    if (span_length(span_trimmed(rest)))
        plan(planned, SGF_KEPT, name, text, "");
}

static int by_order(const void *left, const void *right)
{
    const planned_value *a = left, *b = right;
    return (a->order > b->order) - (a->order < b->order);
}

static int by_name(const void *left, const void *right)
{
    const int names =
        strcmp(((const planned_value *)left)->name, ((const planned_value *)right)->name);
    return names ? names : by_order(left, right);
}

/* Brings each property's values together, where its first stands. */
static void gather(planned_value *values, size_t count)
{
    qsort(values, count, sizeof *values, by_name);
    for (size_t i = 1; i < count; i++) {
        if (strcmp(values[i].name, values[i - 1].name) == 0)
            values[i].order = values[i - 1].order + 1;
    }
    qsort(values, count, sizeof *values, by_order);
}

void sgf_add_properties(buffer *out, const node *n, int size)
{
    node_claims claims = {.n = n, .size = size};
    *named(&claims, "C") = true;
    *named(&claims, n->color == GMK_BLACK ? "BL" : "WL") = node_left_ms(n) != NODE_NO_TIME;
    plan_of_values planned = {0};
    for (int i = 0; i < node_property_count(n); i++) {
        const node_property *property = &n->notes->properties[i];
        char legal[SGF_LONGEST_NAME + 1];
        plan_property(&planned, &claims, sgf_legal_name(property->name, legal), property->value);
    }
    planned_value *values = planned.values.items;
    const size_t count = (size_t)planned.values.count;
    if (count > 1)
        gather(values, count);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || strcmp(values[i].name, values[i - 1].name) != 0)
            buffer_add_text(out, values[i].name);
        sgf_add_value(out, values[i].name, values[i].text ? values[i].text : values[i].mended);
    }
    out->failed |= planned.failed;
    ARRAY_FREE(&planned.values);
}
