#include "record/merge.h"

#include "base/i18n.h"
#include "record/merge_notes.h"
#include "record/renlib.h"
#include "record/sgf.h"

typedef struct {
    gmk_game *tree;
    edit_history *history;
    merge_tally *tally;
    gmk_status status;
    const node *first_new; /* the highest node above the current one that this game added */
    loaded *file;
    waiting_notes waiting;
} merger;

static bool goes_well(merger *m, gmk_status status)
{
    if (m->status == GMK_OK)
        m->status = status;
    return m->status == GMK_OK;
}

/* What lies below a new node is undone with it. */
static edit_history *history_here(const merger *m)
{
    return m->first_new ? NULL : m->history;
}

static bool keep_added(merger *m, gmk_status status)
{
    if (!goes_well(m, status) || !goes_well(m, edit_keep_added(history_here(m), m->tree)))
        return false;
    if (!m->first_new)
        m->first_new = game_current(m->tree);
    return true;
}

static void set_up(board *b, const node *n)
{
    for (int i = 0; i < node_stone_count(n); i++) {
        const node_stone stone = n->notes->stones[i];
        board_set(b, (gmk_point){stone.x, stone.y}, (gmk_color)stone.color);
    }
}

static bool same_stones(const board *a, const board *b)
{
    return memcmp(a->cells, b->cells, sizeof a->cells) == 0;
}

/* Steps to the position that `from`, a node without a move, sets up on `wanted`. */
static void reach_set_up(merger *m, board wanted, const node *from)
{
    gmk_game *tree = m->tree;
    const board *b = game_board(tree);
    set_up(&wanted, from);
    if (same_stones(b, &wanted) && gmk_game_to_move(tree) == from->to_move)
        return;
    for (node *child = game_current(tree)->first_child; child; child = child->next_sibling) {
        board reached = *b;
        set_up(&reached, child);
        if (!node_has_move(child) && child->to_move == from->to_move &&
            same_stones(&reached, &wanted)) {
            game_go_to(tree, child);
            return;
        }
    }
    if (!keep_added(m, game_add_node(tree)))
        return;
    for (int i = 0; i < b->size * b->size; i++) {
        const gmk_point at = board_point(b, i);
        if (board_at(b, at) != board_at(&wanted, at))
            goes_well(m, game_set_stone(tree, at, board_at(&wanted, at)));
    }
    goes_well(m, game_settle(tree, (gmk_color)from->to_move));
}

/* False if the line cannot go on. */
static bool reach(merger *m, const node *from)
{
    gmk_game *tree = m->tree;
    if (!from->parent) {
        board empty;
        board_init(&empty, gmk_game_size(tree), gmk_game_rule(tree));
        reach_set_up(m, empty, from);
    } else if (!node_has_move(from)) {
        reach_set_up(m, *game_board(tree), from);
    } else if (gmk_game_result(tree) != GMK_OPEN) {
        m->tally->lines_cut++;
        return false;
    } else {
        node *known = game_find_move(game_current(tree), (gmk_color)from->color, node_point(from));
        if (known)
            game_go_to(tree, known);
        else
            m->tally->moves +=
                keep_added(m, game_add_move(tree, (gmk_color)from->color, node_point(from)));
    }
    return m->status == GMK_OK;
}

static void merge_comment(merger *m, node *n, const char *text)
{
    if (text && node_comment(n))
        waiting_notes_add(&m->waiting, n, "", text);
    else if (text && goes_well(m, edit_keep_notes(history_here(m), n)))
        goes_well(m, node_set_comment(n, text));
}

/* A point has one label, and a node one name and one charset. `had` is how many properties the node
 * had before this game came to it. */
static void merge_property(merger *m, node *n, int had, const node_property *property)
{
    const int size = gmk_game_size(m->tree);
    gmk_point at;
    const char *label = node_property_label(property, size, &at);
    const bool is_name = strcmp(property->name, "N") == 0;
    const bool is_single = label || is_name || strcmp(property->name, RENLIB_CHARSET) == 0;
    const char *own = !had || !is_single ? NULL
                      : label            ? node_label(n, size, at)
                                         : node_get(n, property->name);
    if (own && label)
        m->tally->labels_kept += strcmp(own, label) != 0;
    else if (own && is_name && *property->value && strcmp(own, property->value) != 0)
        merge_comment(m, n, property->value);
    else if (had && !is_single)
        waiting_notes_add(&m->waiting, n, property->name, property->value);
    else if (!own)
        goes_well(m, node_add(n, property->name, property->value));
}

static void merge_notes(merger *m, const node *from, const char *caption)
{
    node *n = game_current(m->tree);
    merge_comment(m, n, node_comment(from));
    merge_comment(m, n, caption);
    const int had = node_property_count(n);
    bool is_kept = false;
    for (int i = 0; i < node_property_count(from); i++) {
        const node_property *property = &from->notes->properties[i];
        /* The rest of a root describes its own game alone. */
        if (!from->parent &&
            !sgf_name_in(property->name, " LB CR MA SL SQ TR AR LN N HO " RENLIB_CHARSET " "))
            continue;
        is_kept = is_kept || goes_well(m, edit_keep_notes(history_here(m), n));
        if (is_kept)
            merge_property(m, n, had, property);
    }
}

static void back_to(merger *m, const node *ancestor)
{
    while (game_current(m->tree) != ancestor) {
        if (game_current(m->tree) == m->first_new)
            m->first_new = NULL;
        game_leave(m->tree);
    }
}

/* "Ann - Bob, 2024-05-01, Open, B+R" */
static void add_caption(buffer *out, const gmk_game *game)
{
    const record_header header = record_header_of(game);
    if (*header.black || *header.white)
        buffer_printf(out, "%s - %s", *header.black ? header.black : "?",
                      *header.white ? header.white : "?");
    const char *const more[] = {header.date, header.title, header.event,
                                node_get(game_root(game), "RE")};
    for (int i = 0; i < COUNT_OF(more); i++) {
        if (more[i] && *more[i])
            buffer_printf(out, "%s%s", out->length ? ", " : "", more[i]);
    }
}

/* A sibling that waits, and the node of the tree that it starts from. */
typedef struct {
    const node *from, *start;
} waiting_line;

static void merge_game(merger *m, const gmk_game *game)
{
    ARRAY(waiting_line) waiting = {0};
    buffer caption = {0};
    add_caption(&caption, game);
    for (const node *from = game_root(game); from && goes_well(m, GMK_OK);) {
        waiting_line next = {from->next_sibling, game_current(m->tree)};
        if (next.from && !ARRAY_ADD(&waiting, next))
            goes_well(m, GMK_ERR_MEMORY);
        const bool reached = reach(m, from);
        if (reached)
            merge_notes(m, from, from == game_tip(game) ? caption.data : NULL);
        from = reached ? from->first_child : NULL;
        if (!from && waiting.count) {
            next = waiting.items[--waiting.count];
            back_to(m, next.start);
            from = next.from;
        }
    }
    back_to(m, game_root(m->tree));
    m->tally->games++;
    ARRAY_FREE(&waiting);
    buffer_free(&caption);
}

static bool merge_record(record *each, void *context)
{
    enum { LONGEST_REPORT = 2000 };
    merger *m = context;
    const int size = gmk_game_size(m->tree), its_size = each->game ? gmk_game_size(each->game) : 0;
    buffer *report = &m->file->report;
    const char *name = buffer_text(&m->file->name);
    if (its_size == size)
        merge_game(m, each->game);
    else
        m->tally->games_left_out++;
    if (report->length > LONGEST_REPORT)
        return m->status == GMK_OK;
    if (!each->game) {
        record_describe(report, name, &each->error);
        buffer_add_char(report, '\n');
    } else if (its_size != size) {
        buffer_printf(report, _("%s: game %d is on a %dx%d board, not %dx%d"), name, each->number,
                      its_size, its_size, size, size);
        buffer_add_char(report, '\n');
    } else if (each->number != m->file->record.number) {
        load_add_warnings(report, name, each);
    }
    return m->status == GMK_OK;
}

gmk_status merge_file(gmk_game *tree, edit_history *history, loaded *file,
                      const record_options *options, merge_tally *tally)
{
    merger m = {tree, history, tally,     edit_begin(history, tree, EDIT_MERGE),
                NULL, file,    {{0}, {0}}};
    const size_t games_before = tally->games;
    node *shown = game_current(tree);
    /* A game that has its result, or moves that were taken back, ends where it did. */
    const bool may_grow = !game_tip(tree)->first_child && !node_get(game_root(tree), "RE");
    game_go_to(tree, game_root(tree));
    record_message error;
    if (file->record.games == 1 || (options && options->game))
        merge_record(&file->record, &m);
    else
        goes_well(&m, record_read_all(file->bytes.data, file->bytes.length, options, merge_record,
                                      &m, &error));
    goes_well(&m, waiting_notes_join(&m.waiting, history));
    goes_well(&m, tally->games == games_before ? GMK_ERR_FORMAT : GMK_OK);
    if (may_grow)
        edit_extend_main_line(tree);
    for (node *n = game_tip(tree); n->parent; n = n->parent)
        n->parent->preferred = n;
    game_go_to(tree, shown);
    return edit_end(history, tree, m.status);
}

void merge_describe(buffer *out, const merge_tally *tally)
{
    buffer_printf(out, _("Games merged: %zu. New moves: %zu."), tally->games, tally->moves);
    if (tally->games_left_out)
        buffer_printf(out, _(" Games left out: %zu."), tally->games_left_out);
    if (tally->labels_kept)
        buffer_printf(out, _(" Labels that differed, where the first stays: %zu."),
                      tally->labels_kept);
    if (tally->lines_cut)
        buffer_printf(out, _(" Lines cut where this rule ends the game: %zu."), tally->lines_cut);
}
