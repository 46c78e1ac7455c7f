/* The formats that can be written, and what each cannot hold. */
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/words.h"
#include "record/renlib.h"
#include "record/sgf.h"
#include "record/writers.h"

typedef enum {
    HAS_VARIATIONS,
    HAS_COMMENTS,
    HAS_MARKS,
    HAS_HIDDEN_MARKS, /* that a picture of the last position does not show */
    HAS_OTHER_MARKS,  /* that a library has no place for */
    HAS_STRAY_COMMENTS,
    HAS_NAMES,
    HAS_DETAILS,
    HAS_CLOCKS,
    HAS_MOVE_TIMES,
    HAS_SET_UP,
    HAS_SIZE,
    HAS_RULE,
    HAS_PASS,
    HAS_LATER_SET_UP,
    HAS_ERASURE,
    HAS_UNFIT_TEXT,
    FEATURES
} feature;

#define BIT(feature) (1U << (feature))
#define BEYOND_MOVES                                                                               \
    (BIT(HAS_VARIATIONS) | BIT(HAS_COMMENTS) | BIT(HAS_MARKS) | BIT(HAS_DETAILS) | BIT(HAS_CLOCKS))

#define BEYOND_PICTURE                                                                             \
    ((BEYOND_MOVES & ~BIT(HAS_MARKS)) | BIT(HAS_HIDDEN_MARKS) | BIT(HAS_MOVE_TIMES))

static const char *const feature_names[FEATURES] = {
    [HAS_VARIATIONS] = N_("variations"),
    [HAS_COMMENTS] = N_("comments"),
    [HAS_MARKS] = N_("labels and marks"),
    [HAS_HIDDEN_MARKS] = N_("labels and marks that the last position does not show"),
    [HAS_OTHER_MARKS] = N_("marks other than labels"),
    [HAS_STRAY_COMMENTS] = N_("comments that start a variation without a move"),
    [HAS_NAMES] = N_("the players' names"),
    [HAS_DETAILS] = N_("details of the game"),
    [HAS_CLOCKS] = N_("clocks"),
    [HAS_MOVE_TIMES] = N_("the time each move took"),
    [HAS_SET_UP] = N_("the set-up (its stones become moves)"),
    [HAS_SIZE] = N_("the board size"),
    [HAS_RULE] = N_("the rule"),
    [HAS_PASS] = N_("everything from the first pass or move out of turn"),
    [HAS_LATER_SET_UP] = N_("everything from a set-up in mid-game"),
    [HAS_ERASURE] = N_("everything from a set-up that removes stones"),
    [HAS_UNFIT_TEXT] = N_("the charset, which lacks some of the text (it is written as UTF-8)"),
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
    [GMK_FORMAT_TEXT] = {"text", ".txt", diagram_write, BEYOND_PICTURE},
    [GMK_FORMAT_SVG] = {"svg", ".svg", svg_write, BEYOND_PICTURE},
    [RECORD_FORMAT_LIB] = {"lib", ".lib", renlib_write,
                           BIT(HAS_OTHER_MARKS) | BIT(HAS_STRAY_COMMENTS) | BIT(HAS_NAMES) |
                               BIT(HAS_DETAILS) | BIT(HAS_CLOCKS) | BIT(HAS_MOVE_TIMES) |
                               BIT(HAS_SET_UP) | BIT(HAS_RULE) | BIT(HAS_ERASURE) |
                               BIT(HAS_UNFIT_TEXT)},
};

const char *record_obstacle(const gmk_game *game, gmk_format format)
{
    return format == RECORD_FORMAT_LIB && gmk_game_size(game) != RENLIB_SIZE
               ? _("a RenLib library holds only a 15x15 board")
               : NULL;
}

gmk_status record_write(const gmk_game *game, gmk_format format, buffer *out)
{
    if ((unsigned)format >= (unsigned)COUNT_OF(formats) || record_obstacle(game, format))
        return GMK_ERR_ARGUMENT;
    formats[format].write(game, out);
    return out->failed ? GMK_ERR_MEMORY : GMK_OK;
}

gmk_status gmk_record_write(const gmk_game *game, gmk_format format, char **text)
{
    buffer out = {0};
    gmk_status status =
        format == RECORD_FORMAT_LIB ? GMK_ERR_ARGUMENT : record_write(game, format, &out);
    /* A game may hold bytes that were never decoded, and the caller is promised UTF-8. */
    buffer safe = {0};
    text_add_safe(&safe, buffer_text(&out), TEXT_KEEP_LINES);
    buffer_free(&out);
    if (status == GMK_OK && safe.failed)
        status = GMK_ERR_MEMORY;
    if (status != GMK_OK)
        buffer_free(&safe);
    *text = safe.data;
    return status;
}

bool record_format_from_name(const char *name, gmk_format *format)
{
    const int found = WORDS_FIND(name, formats);
    if (found >= 0)
        *format = (gmk_format)found;
    return found >= 0;
}

bool record_format_from_ending(const char *path, gmk_format *format)
{
    const char *ending = strrchr(path, '.');
    for (int i = 0; ending && i < COUNT_OF(formats); i++) {
        if (strcasecmp(ending, formats[i].ending) == 0)
            return record_format_from_name(formats[i].name, format);
    }
    return false;
}

gmk_format record_format_for_path(const char *path)
{
    gmk_format format = GMK_FORMAT_SGF;
    record_format_from_ending(path, &format);
    return format;
}

static unsigned features_of_property(const node *n, const node_property *property)
{
    if (sgf_name_in(property->name, " LB HO " RENLIB_START " "))
        return BIT(HAS_MARKS);
    if (n->parent || sgf_name_in(property->name, " MA TR CR SQ "))
        return BIT(HAS_MARKS) | BIT(HAS_OTHER_MARKS);
    if (!property->value[strspn(property->value, " ")] ||
        sgf_name_in(property->name, " AP RU " RENLIB_CHARSET " "))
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

static unsigned features_of(const gmk_game *game, bool whole_tree)
{
    unsigned found = 0;
    for (const node *n = game_root(game); n;
         n = whole_tree ? node_walk(n) : main_line_next(game, n)) {
        const bool forks = n->next_sibling || (n == game_tip(game) && n->first_child);
        found |= forks ? BIT(HAS_VARIATIONS) : 0;
        found |= node_comment(n) ? BIT(HAS_COMMENTS) : 0;
        found |= node_left_ms(n) != NODE_NO_TIME ? BIT(HAS_CLOCKS) : 0;
        found |= node_spent_ms(n) > 0 ? BIT(HAS_MOVE_TIMES) : 0;
        if (n->notes && (node_stone_count(n) || n->notes->names_mover) &&
            (whole_tree || !n->number))
            found |= renlib_can_hold(n) ? BIT(HAS_SET_UP) : BIT(HAS_SET_UP) | BIT(HAS_ERASURE);
        if (!node_has_move(n) && !node_stone_count(n) && node_comment(n) && n->parent &&
            n != n->parent->first_child)
            found |= BIT(HAS_STRAY_COMMENTS);
        for (int i = 0; i < node_property_count(n); i++) {
            const node_property *property = &n->notes->properties[i];
            const unsigned features = features_of_property(n, property);
            const bool is_drawn =
                n == game_tip(game) && sgf_name_in(property->name, " LB TR SQ CR MA ");
            found |=
                features | (features & BIT(HAS_MARKS) && !is_drawn ? BIT(HAS_HIDDEN_MARKS) : 0);
        }
    }
    if (whole_tree && node_get(game_root(game), RENLIB_CHARSET) && !renlib_charset(game))
        found |= BIT(HAS_UNFIT_TEXT);
    if (!main_line_moves(game, note_pass, &found))
        found |= BIT(HAS_LATER_SET_UP);
    found |= gmk_game_size(game) != BOARD_DEFAULT_SIZE ? BIT(HAS_SIZE) : 0;
    return found | (gmk_game_rule(game) != GMK_FREESTYLE ? BIT(HAS_RULE) : 0);
}

bool record_describe_losses(const gmk_game *game, gmk_format format, buffer *out)
{
    const unsigned lost = formats[format].drops ? formats[format].drops &
                                                      features_of(game, format == RECORD_FORMAT_LIB)
                                                : 0;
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
