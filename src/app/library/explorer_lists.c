/* The explorer's lists of moves and of games, and its filter. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "app/library/explorer_inside.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/width.h"
#include "base/words.h"
#include "core/names.h"
#include "text/library_words.h"
#include "text/wording.h"

enum { SCREEN_GAMES = 200, PLAIN_GAMES = 20, PLAYERS_COLUMNS = 36, TERM_BYTES = 200 };

static explorer *exploring(app *a)
{
    explorer *e = explorer_enter(a);
    if (e && e->drill)
        explorer_explore(e);
    return e;
}

bool do_library_moves(const action_call *call)
{
    app *a = call->app;
    if (!exploring(a))
        return false;
    const library_answer *answer = explorer_answer(a);
    listing moves = {.title = _("Known moves"), .if_empty = _("No move is known from here.")};
    buffer text = {0};
    for (const library_move *move = answer->moves; move < answer->moves + answer->count; move++) {
        library_words_move(answer, move, &text);
        if (a->plain) {
            buffer_printf(&text, "%s%s\n", move->comment ? " - " : "",
                          move->comment ? move->comment : "");
        } else {
            listing_add(&moves, text.data, ACTION_PLACE, POINT_NAME(move->at),
                        move->comment ? move->comment : "");
            buffer_clear(&text);
        }
    }
    if (text.length)
        app_page(a, moves.title, text.data);
    else
        app_list(a, &moves);
    buffer_free(&text);
    return true;
}

typedef struct {
    listing list;
    buffer lines; /* in plain mode, whose lists are numbered from 1 */
    bool in_lines;
    int number; /* of the latest game */
} game_list;

static void add_padded(buffer *out, const char *text, int columns)
{
    for (glyph next; *text && (next = width_glyph(text)).columns <= columns; text += next.bytes) {
        buffer_add(out, text, next.bytes);
        columns -= next.columns;
    }
    buffer_printf(out, "%*s", columns + 1, "");
}

static void list_game(const library_game *game, void *context)
{
    game_list *games = context;
    buffer label = {0}, note = {0};
    char number[16];
    snprintf(number, sizeof number, "%d", ++games->number);
    library_words_players(game, &note);
    add_padded(&label, buffer_text(&note), PLAYERS_COLUMNS);
    add_padded(&label, library_words_result(game->result), 4);
    buffer_printf(&label, "%4d  %-5s", game->moves, game->goes_on ? POINT_NAME(game->next) : "");
    text_add_safe(&label, *game->date ? game->date : game->event, TEXT_ONE_LINE);
    buffer_clear(&note);
    library_words_game(game, &note);
    if (games->in_lines)
        buffer_printf(&games->lines, "%s. %s\n", number, buffer_text(&note));
    else
        listing_add(&games->list, buffer_text(&label), ACTION_LIBRARY_GAMES, number,
                    buffer_text(&note));
    buffer_free(&label);
    buffer_free(&note);
}

static bool ask_for_games(explorer *e, const library_page *page, int *total)
{
    const gmk_game *shown = play_game(e->app->play);
    return library_games(e->lib, game_board(shown), gmk_game_to_move(shown), &e->filter, page,
                         total) ||
           explorer_complain(e);
}

static bool list_games(explorer *e, int first)
{
    app *a = e->app;
    game_list games = {.list = {.title = _("Games that reach this position"),
                                .if_empty = _("No game reaches this position."),
                                .question = a->kiosk ? NULL : _("Player:"),
                                .typed = ACTION_LIBRARY_GAMES},
                       .in_lines = a->plain,
                       .number = first - 1};
    int total;
    const library_page page = {first - 1, a->plain ? PLAIN_GAMES : SCREEN_GAMES, list_game, &games};
    const bool listed = ask_for_games(e, &page, &total);
    char rest[32];
    snprintf(rest, sizeof rest, "from %d", games.number + 1);
    buffer more = {0};
    if (games.number < total)
        buffer_printf(&more, _("%d more ..."), total - games.number);
    if (more.length && a->plain)
        wording_add(&more, _("Type games %s."), rest);
    if (listed && games.lines.length) {
        buffer_add_text(&games.lines, _("Type games and a number to open one."));
        wording_add(&games.lines, "%s", buffer_text(&more));
        app_page(a, games.list.title, games.lines.data);
    } else if (listed) {
        if (more.length)
            listing_add(&games.list, more.data, ACTION_LIBRARY_GAMES, rest, "");
        app_list(a, &games.list);
    } else {
        listing_free(&games.list);
    }
    buffer_free(&more);
    buffer_free(&games.lines);
    return listed;
}

typedef struct {
    int64_t id;
    buffer title;
} picked_game;

static void pick_game(const library_game *game, void *context)
{
    picked_game *picked = context;
    picked->id = game->id;
    library_words_players(game, &picked->title);
    buffer_printf(&picked->title, "  %s  ", library_words_result(game->result));
    text_add_safe(&picked->title, game->date, TEXT_ONE_LINE);
}

static bool open_game(explorer *e, int number)
{
    const gmk_game *shown = play_game(e->app->play);
    picked_game picked = {0};
    int total;
    bool opened = ask_for_games(e, &(library_page){number - 1, 1, pick_game, &picked}, &total) &&
                  (picked.id || app_say(e->app, SAY_BAD, _("There is no game %d: the list has %d."),
                                        number, total));
    if (opened) {
        gmk_game *game =
            library_open_game(e->lib, picked.id, game_board(shown), gmk_game_to_move(shown));
        opened = game ? explorer_show(e, game) : explorer_complain(e);
    }
    if (opened)
        buffer_add_text(&e->game_title, buffer_text(&picked.title));
    buffer_free(&picked.title);
    return opened;
}

/* Gives the text as it is kept, or NULL for "-". */
static const char *keep_text(buffer *kept, const char *text)
{
    buffer_clear(kept);
    buffer_add_text(kept, text);
    return strcmp(text, "-") == 0 ? NULL : kept->data;
}

static bool set_player(const action_call *call)
{
    explorer *e = explorer_of(call->app);
    e->filter.player = keep_text(&e->player, call->argument);
    return e->stale = true;
}

bool do_library_games(const action_call *call)
{
    explorer *e = exploring(call->app);
    const bool pages = strncmp(call->argument, "from ", 5) == 0;
    int64_t number = 1;
    if (!e)
        return false;
    if (text_to_int(call->argument + (pages ? 5 : 0), 1, INT_MAX - SCREEN_GAMES, &number))
        return (pages ? list_games : open_game)(e, (int)number);
    return (!*call->argument || set_player(call)) && list_games(e, 1);
}

static bool set_since(const action_call *call)
{
    explorer *e = explorer_of(call->app);
    const int date = library_parse_date(call->argument);
    if (!date && strcmp(call->argument, "-") != 0)
        return app_say(call->app, SAY_BAD,
                       _("\"%s\" is not a date such as 2019, 2019-05 or 2019-05-31."),
                       call->argument);
    keep_text(&e->since, call->argument);
    e->filter.since = date;
    return e->stale = true;
}

static bool set_rule(const action_call *call)
{
    explorer *e = explorer_of(call->app);
    const bool is_rule = rule_from_name(call->argument, &e->filter.rule);
    if (!is_rule && strcmp(call->argument, "-") != 0)
        return app_say(call->app, SAY_BAD, _("\"%s\" is not a rule."), call->argument);
    e->filter.has_rule = is_rule;
    return e->stale = true;
}

static bool set_source(const action_call *call)
{
    explorer *e = explorer_of(call->app);
    buffer path = {0}, why_not = {0};
    app_expand_path(call->argument, &path);
    const bool may = can_name_files(call->app, &why_not);
    if (may)
        e->filter.source = keep_text(&e->source, buffer_text(&path));
    buffer_free(&path);
    return app_report(call->app, may, &why_not) && (e->stale = true);
}

/* Another size is another board. */
static bool set_size(const action_call *call)
{
    int64_t size;
    gmk_game *empty;
    if (!text_to_int(call->argument, GMK_MIN_SIZE, GMK_MAX_SIZE, &size))
        return app_say(call->app, SAY_BAD, _("The board's size is a number from %d to %d."),
                       GMK_MIN_SIZE, GMK_MAX_SIZE);
    gmk_game_new((int)size, gmk_game_rule(play_game(call->app->play)), &empty);
    return explorer_show(explorer_of(call->app), empty);
}

static const struct {
    const char *word, *label, *prompt;
    action_handler *set;
} filter_terms[] = {{"player", N_("Player:"), N_("Player (- for any):"), set_player},
                    {"rule", N_("Rule:"), NULL, set_rule},
                    {"since", N_("Since:"), N_("Year or date (- for any):"), set_since},
                    {"source", N_("File:"), N_("File or folder (- for any):"), set_source},
                    {"size", N_("Board size:"), N_("Board size:"), set_size}};

static bool offer_rules(app *a)
{
    listing rules = {.title = _("Filter")};
    listing_offer(&rules, a, ACTION_LIBRARY_FILTER, "rule -", _("any"), "");
    for (int rule = GMK_FREESTYLE; rule <= GMK_CARO; rule++) {
        char argument[32];
        if (!rule_name((gmk_rule)rule))
            continue;
        snprintf(argument, sizeof argument, "rule %s", rule_name((gmk_rule)rule));
        listing_offer(&rules, a, ACTION_LIBRARY_FILTER, argument, wording_rule((gmk_rule)rule), "");
    }
    return app_list(a, &rules);
}

static bool offer_terms(const explorer *e)
{
    const library_filter *f = &e->filter;
    char size[8];
    snprintf(size, sizeof size, "%d", gmk_game_size(play_game(e->app->play)));
    const char *const values[COUNT_OF(filter_terms)] = {
        f->player, f->has_rule ? wording_rule(f->rule) : NULL, f->since ? e->since.data : NULL,
        f->source, size};
    listing terms = {.title = _("Filter"),
                     .in_words = _("For example: filter since 2019, or filter player - for any.")};
    for (int i = 0; i < COUNT_OF(filter_terms); i++) {
        buffer label = {0};
        buffer_printf(&label, "%s %s", _(filter_terms[i].label), values[i] ? values[i] : _("any"));
        if (filter_terms[i].set != set_source || !e->app->kiosk)
            listing_offer(&terms, e->app, ACTION_LIBRARY_FILTER, filter_terms[i].word,
                          buffer_text(&label), "");
        buffer_free(&label);
    }
    listing_offer(&terms, e->app, ACTION_LIBRARY_FILTER, "off", _("Show everything"), "");
    return app_list(e->app, &terms);
}

bool do_library_filter(const action_call *call)
{
    app *a = call->app;
    explorer *e = exploring(a);
    const char *value = call->argument;
    char word[16];
    if (!e || !words_next(&value, " =", word, sizeof word))
        return e && offer_terms(e);
    value += strspn(value, " =");
    if (strcmp(word, "off") == 0) {
        e->filter = (library_filter){0};
        return e->stale = true;
    }
    const int which = WORDS_FIND(word, filter_terms);
    if (which < 0)
        return app_say(
            a, SAY_BAD, "%s",
            _("After filter, type player, rule, since, source or size and a value, or off."));
    if (*value)
        return filter_terms[which].set(&(action_call){a, call->id, value});
    if (!filter_terms[which].prompt)
        return offer_rules(a);
    const bool is_path = filter_terms[which].set == set_source;
    return app_ask(
        a, (question){is_path && !a->kiosk ? ASK_FILE_NAME : ASK_LINE,
                      _(filter_terms[which].prompt), _("Type a value after that, or - for any."),
                      .limit = is_path ? PATH_MAX : TERM_BYTES, .then = filter_terms[which].set});
}
