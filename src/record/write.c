/* The formats that can be written, and what each cannot hold. */
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/words.h"
#include "record/sgf.h"
#include "record/writers.h"

typedef enum {
    HAS_VARIATIONS,
    HAS_COMMENTS,
    HAS_MARKS,
    HAS_NAMES,
    HAS_DETAILS,
    HAS_CLOCKS,
    HAS_MOVE_TIMES,
    HAS_SET_UP,
    HAS_SIZE,
    HAS_RULE,
    HAS_PASS,
    HAS_LATER_SET_UP,
    FEATURES
} feature;

#define BIT(feature) (1U << (feature))
#define BEYOND_MOVES                                                                               \
    (BIT(HAS_VARIATIONS) | BIT(HAS_COMMENTS) | BIT(HAS_MARKS) | BIT(HAS_DETAILS) | BIT(HAS_CLOCKS))

static const char *const feature_names[FEATURES] = {
    [HAS_VARIATIONS] = N_("variations"),
    [HAS_COMMENTS] = N_("comments"),
    [HAS_MARKS] = N_("labels and marks"),
    [HAS_NAMES] = N_("the players' names"),
    [HAS_DETAILS] = N_("details of the game"),
    [HAS_CLOCKS] = N_("clocks"),
    [HAS_MOVE_TIMES] = N_("the time each move took"),
    [HAS_SET_UP] = N_("the set-up (its stones become moves)"),
    [HAS_SIZE] = N_("the board size"),
    [HAS_RULE] = N_("the rule"),
    [HAS_PASS] = N_("everything from the first pass or move out of turn"),
    [HAS_LATER_SET_UP] = N_("everything from a set-up in mid-game"),
};

static const struct {
    const char *name, *ending;
    void (*write)(const gmk_game *game, buffer *out);
    unsigned drops;
} formats[] = {
    [GMK_FORMAT_SGF] = {"sgf", ".sgf", sgf_write, 0},
    [GMK_FORMAT_PSQ] = {"psq", ".psq", psq_write,
                        BEYOND_MOVES | BIT(HAS_SET_UP) | BIT(HAS_PASS) | BIT(HAS_LATER_SET_UP)},
    [GMK_FORMAT_MOVES] = {"moves", ".moves", moves_write,
                          BEYOND_MOVES | BIT(HAS_NAMES) | BIT(HAS_MOVE_TIMES) | BIT(HAS_SET_UP) |
                              BIT(HAS_SIZE) | BIT(HAS_RULE) | BIT(HAS_LATER_SET_UP)},
    [GMK_FORMAT_TEXT] = {"text", ".txt", diagram_write, BEYOND_MOVES | BIT(HAS_MOVE_TIMES)},
    [GMK_FORMAT_SVG] = {"svg", ".svg", svg_write, BEYOND_MOVES | BIT(HAS_MOVE_TIMES)},
};

gmk_status record_write(const gmk_game *game, gmk_format format, buffer *out)
{
    if ((unsigned)format >= (unsigned)COUNT_OF(formats))
        return GMK_ERR_ARGUMENT;
    formats[format].write(game, out);
    return out->failed ? GMK_ERR_MEMORY : GMK_OK;
}

gmk_status gmk_record_write(const gmk_game *game, gmk_format format, char **text)
{
    buffer out = {0};
    const gmk_status status = record_write(game, format, &out);
    if (status != GMK_OK)
        buffer_free(&out);
    *text = out.data;
    return status;
}

bool record_format_from_name(const char *name, gmk_format *format)
{
    const int found = WORDS_FIND(name, formats);
    if (found >= 0)
        *format = (gmk_format)found;
    return found >= 0;
}

gmk_format record_format_for_path(const char *path)
{
    const char *ending = strrchr(path, '.');
    for (int i = 0; ending && i < COUNT_OF(formats); i++) {
        if (strcasecmp(ending, formats[i].ending) == 0)
            return (gmk_format)i;
    }
    return GMK_FORMAT_SGF;
}

static unsigned features_of_property(const node *n, const node_property *property)
{
    if (n->parent || sgf_name_in(property->name, " LB MA TR CR SQ "))
        return BIT(HAS_MARKS);
    if (!property->value[strspn(property->value, " ")] || sgf_name_in(property->name, " AP RU "))
        return 0;
    return sgf_name_in(property->name, " PB PW ") ? BIT(HAS_NAMES) : BIT(HAS_DETAILS);
}

static bool note_pass(gmk_point at, int32_t spent_ms, void *context)
{
    (void)spent_ms;
    if (point_is_pass(at))
        *(unsigned *)context |= BIT(HAS_PASS);
    return true;
}

static unsigned features_of(const gmk_game *game)
{
    unsigned found = 0;
    for (const node *n = game_root(game); n; n = main_line_next(game, n)) {
        const bool forks = n->next_sibling || (n == game_tip(game) && n->first_child);
        found |= forks ? BIT(HAS_VARIATIONS) : 0;
        found |= node_comment(n) ? BIT(HAS_COMMENTS) : 0;
        found |= n->left_ms != NODE_NO_TIME ? BIT(HAS_CLOCKS) : 0;
        found |= n->spent_ms > 0 ? BIT(HAS_MOVE_TIMES) : 0;
        if (n->notes && (n->notes->stone_count || n->notes->names_mover) && !n->number)
            found |= BIT(HAS_SET_UP);
        for (int i = 0; n->notes && i < n->notes->property_count; i++)
            found |= features_of_property(n, &n->notes->properties[i]);
    }
    if (!main_line_moves(game, note_pass, &found))
        found |= BIT(HAS_LATER_SET_UP);
    found |= gmk_game_size(game) != BOARD_DEFAULT_SIZE ? BIT(HAS_SIZE) : 0;
    return found | (gmk_game_rule(game) != GMK_FREESTYLE ? BIT(HAS_RULE) : 0);
}

bool record_describe_losses(const gmk_game *game, gmk_format format, buffer *out)
{
    const unsigned lost = formats[format].drops ? formats[format].drops & features_of(game) : 0;
    buffer list = {0};
    for (int i = 0; i < FEATURES; i++) {
        if (lost & BIT(i))
            buffer_printf(&list, "%s%s", list.length ? _(", ") : "", _(feature_names[i]));
    }
    if (lost)
        buffer_printf(out, _("The %s format drops: %s. SGF keeps everything."),
                      formats[format].name, buffer_text(&list));
    buffer_free(&list);
    return lost != 0;
}
