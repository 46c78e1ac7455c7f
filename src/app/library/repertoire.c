/* Choosing what to drill, and starting the drill. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "app/coach/advice.h"
#include "app/library/explorer.h"
#include "app/library/repertoire.h"
#include "base/i18n.h"
#include "base/rng.h"
#include "base/xdg.h"
#include "core/names.h"
#include "library/book.h"
#include "library/tree_book.h"
#include "record/load.h"
#include "text/wording.h"

static void look_up(void *context, const board *b, gmk_color to_move, library_answer *answer)
{
    const repertoire *r = context;
    answer_begin(answer, b, to_move);
    if (r->tree)
        tree_book_consult(r->tree, NULL, answer);
    else if (r->path.length)
        library_find(r->lib, b, to_move, &(library_filter){.source = r->path.data}, answer);
    else
        book_consult(answer, b->rule, false);
}

void repertoire_free(repertoire *r)
{
    library_free(r->lib);
    gmk_game_free(r->loaded);
    buffer_free(&r->path);
    buffer_free(&r->title);
    free(r);
}

typedef struct {
    const char *path;
    int size; /* of a file at or below the path; 0 if the library has none */
} source_search;

static void match_source(const library_source *source, void *context)
{
    source_search *search = context;
    const size_t length = strlen(search->path);
    if (!search->size && strncmp(source->path, search->path, length) == 0 &&
        (!source->path[length] || source->path[length] == '/' || search->path[length - 1] == '/'))
        search->size = source->size;
}

/* What the library has is drilled from there; any other file is read. Gives its board's size, or 0
 * with the reason said. */
static int find_file(app *a, const char *typed, repertoire *r)
{
    buffer path = {0}, why_not = {0};
    if (!app_report(a, can_name_files(a, &why_not), &why_not))
        return 0;
    app_expand_path(typed, &path);
    char *real = realpath(buffer_text(&path), NULL);
    buffer_add_text(&r->path, real ? real : buffer_text(&path));
    free(real);
    const char *slash = strrchr(buffer_text(&r->path), '/');
    buffer_add_text(&r->title, slash && slash[1] ? slash + 1 : buffer_text(&r->path));
    source_search search = {buffer_text(&r->path), 0};
    const activity *book = explorer_find_book(a->top);
    const bool is_open = book && strcmp(typed, book->origin.path) == 0;
    if (r->path.length && !is_open)
        library_sources(r->lib, match_source, &search);
    loaded file = {0};
    if (is_open)
        r->tree = play_game(book->play);
    else if (search.size)
        r->tree = NULL;
    else if (load_file(buffer_text(&path), &(record_options){.charset = a->setup.charset}, &file) !=
             GMK_OK)
        app_say(a, SAY_BAD, "%.*s", (int)strcspn(buffer_text(&file.report), "\n"),
                buffer_text(&file.report));
    else if (file.record.games > 1)
        app_say(a, SAY_BAD, _("%s holds several games: add it to the library to drill them."),
                r->title.data);
    else
        r->tree = r->loaded = load_take(&file);
    load_free(&file);
    buffer_free(&path);
    return r->tree ? gmk_game_size(r->tree) : search.size;
}

/* A tree may start with set-up stones. */
static gmk_game *first_position(const repertoire *r, int size, gmk_rule rule)
{
    gmk_game *start;
    if (gmk_game_new(size, r->tree ? gmk_game_rule(r->tree) : rule, &start) != GMK_OK)
        return NULL;
    const node *n = r->tree ? game_root(r->tree) : NULL;
    while (n && !node_stone_count(n) && n->first_child && !node_has_move(n->first_child))
        n = n->first_child;
    gmk_status status = GMK_OK;
    for (int i = 0; n && i < node_stone_count(n) && status == GMK_OK; i++) {
        const node_stone stone = n->notes->stones[i];
        status = game_set_stone(start, (gmk_point){stone.x, stone.y}, (gmk_color)stone.color);
    }
    if (n && status == GMK_OK)
        game_settle(start, (gmk_color)n->to_move);
    return start;
}

static bool begin(app *a, gmk_color side, bool from_here, const char *what)
{
    const gmk_game *shown = play_game(app_board(a));
    gmk_rule rule = gmk_game_rule(shown);
    repertoire *r = memory_zeroed(sizeof *r);
    *r = (repertoire){.lib = explorer_open_library(a), .side = side};
    const size_t engine_length = strlen(ENGINE_BOOK_WORD);
    const bool is_engine =
        strncmp(what, ENGINE_BOOK_WORD, engine_length) == 0 &&
        (!what[engine_length] ||
         (what[engine_length] == ' ' && rule_from_name(what + engine_length + 1, &rule)));
    if (is_engine)
        buffer_printf(&r->title, _("the engine's book (%s)"), wording_rule(rule));
    const int size = is_engine ? BOOK_SIZE : find_file(a, what, r);
    if (!size) {
        repertoire_free(r);
        return false;
    }
    if (from_here)
        advice_mark(a);
    gmk_game *start = memory_need(from_here ? game_copy_line(shown, game_current(shown))
                                            : first_position(r, size, rule));
    buffer file = {0};
    const bool keeps = !a->kiosk && xdg_make_path(XDG_DATA, "drill", &file) == GMK_OK;
    const drill_terms terms = {look_up,
                               r,
                               side,
                               is_engine ? rule_name(rule) : buffer_text(&r->path),
                               keeps ? file.data : NULL,
                               rng_next(&(rng){a->computer.seed + a->seeds_used++})};
    drill *made;
    const gmk_status status = drill_new(&terms, start, &made);
    memory_check(status == GMK_OK || status == GMK_ERR_NO_MOVE);
    gmk_game_free(start);
    buffer_free(&file);
    if (status == GMK_OK) {
        drill_open(a, r, made);
    } else {
        app_say(a, SAY_BAD, _("There is no move for %s from there in %s."), wording_color(side),
                buffer_text(&r->title));
        repertoire_free(r);
    }
    return status == GMK_OK;
}

static void list_book(const library_source *source, void *list)
{
    if (source->book_moves && !source->own)
        explorer_list_source(list, source, ACTION_DRILL);
}

static bool offer_books(app *a)
{
    static const struct {
        const char *argument, *label;
    } engine_books[] = {
        {ENGINE_BOOK_WORD " renju", N_("The engine's book: the 26 openings in renju")},
        {ENGINE_BOOK_WORD " freestyle", N_("The engine's book: the 26 openings in freestyle")},
        {ENGINE_BOOK_WORD " standard", N_("The engine's book: balanced Swap2 starts")}};
    const activity *book = explorer_find_book(a->top);
    library *lib = explorer_open_library(a);
    listing books = {.title = _("What to drill"),
                     .is_menu = true,
                     .in_words = _("Or type drill, a colour and a file's name."),
                     .question = a->kiosk ? NULL : _("File:"),
                     .takes_file_name = true,
                     .typed = ACTION_DRILL};
    if (book && !a->kiosk)
        listing_add(&books, _("The file that is open"), ACTION_DRILL, book->origin.path,
                    book->origin.path);
    library_grouped_sources(lib, list_book, &books);
    library_free(lib);
    for (int i = 0; i < COUNT_OF(engine_books); i++)
        listing_add(&books, _(engine_books[i].label), ACTION_DRILL, engine_books[i].argument, "");
    return app_list(a, &books);
}

static bool offer_sides(app *a, const char *what)
{
    static const char *const choices[][2] = {{"black", N_("Play Black")},
                                             {"white", N_("Play White")},
                                             {"black here", N_("Play Black, from this position")},
                                             {"white here", N_("Play White, from this position")}};
    listing sides = {.title = _("Drill")};
    for (int i = 0; i < (game_board(play_game(app_board(a)))->stones ? 4 : 2); i++) {
        buffer argument = {0};
        buffer_printf(&argument, "%s %s", choices[i][0], what);
        listing_offer(&sides, a, ACTION_DRILL, buffer_text(&argument), _(choices[i][1]), "");
        buffer_free(&argument);
    }
    return app_list(a, &sides);
}

static bool take_word(const char **text, const char *word)
{
    const size_t length = strlen(word);
    const bool is_there = strncasecmp(*text, word, length) == 0 && strchr(" ", (*text)[length]);
    if (is_there)
        *text += length + strspn(*text + length, " ");
    return is_there;
}

bool do_drill(const action_call *call)
{
    const activity *book = explorer_find_book(call->app->top);
    const char *what = call->argument;
    if (!*what)
        return offer_books(call->app);
    const gmk_color side = take_word(&what, "black")   ? GMK_BLACK
                           : take_word(&what, "white") ? GMK_WHITE
                                                       : GMK_EMPTY;
    if (side == GMK_EMPTY)
        return offer_sides(call->app, what);
    const bool from_here = take_word(&what, "here");
    return begin(call->app, side, from_here,
                 *what  ? what
                 : book ? book->origin.path
                        : ENGINE_BOOK_WORD);
}
