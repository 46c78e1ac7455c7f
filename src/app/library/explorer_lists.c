/* The explorer's lists of moves and of games, and its filter. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "app/library/explorer.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/width.h"
#include "base/words.h"
#include "core/names.h"
#include "text/library_words.h"
#include "text/wording.h"

enum { PLAYERS_COLUMNS = 36, TERM_BYTES = 200 };

bool do_library_moves(const action_call *call)
{
    explorer *e = explorer_enter(call->app);
    explorer_look_up(e);
    const library_answer *answer = &e->answer;
    listing moves = {.title = _("Known moves"), .if_empty = _("No move is known from here.")};
    for (const library_move *move = answer->moves; move < answer->moves + answer->count; move++) {
        const char *comment = move->comment ? move->comment : "";
        buffer text = {0};
        library_words_move(answer, move, &text);
        listing_add(&moves, buffer_text(&text), ACTION_PLACE, POINT_NAME(move->at), comment);
        buffer_printf(&moves.read_as, "%s%s%s\n", buffer_text(&text), *comment ? " - " : "",
                      comment);
        buffer_free(&text);
    }
    return app_list(call->app, &moves);
}

typedef struct {
    listing list;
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
    buffer_printf(&games->list.read_as, "%s. %s\n", number, buffer_text(&note));
    listing_add(&games->list, buffer_text(&label), ACTION_LIBRARY_GAMES, number,
                buffer_text(&note));
    buffer_free(&label);
    buffer_free(&note);
}

static bool ask_for_games(explorer *e, const library_page *part, int *total)
{
    const gmk_game *shown = play_game(e->base.play);
    return library_games(e->lib, game_board(shown), gmk_game_to_move(shown), &e->filter, part,
                         total) ||
           explorer_complain(e);
}

static bool list_games(explorer *e, int first)
{
    app *a = e->base.app;
    game_list games = {.list = {.title = _("Games that reach this position"),
                                .if_empty = _("No game reaches this position."),
                                .question = a->kiosk ? NULL : _("Player:"),
                                .typed = ACTION_LIBRARY_GAMES},

                       .number = first - 1};
    int total;
    const library_page part = {first - 1, a->front->list_rows, list_game, &games};
    const bool listed = ask_for_games(e, &part, &total);
    char rest[32];
    snprintf(rest, sizeof rest, "from %d", games.number + 1);
    buffer more = {0}, *spoken = &games.list.read_as;
    if (spoken->length)
        buffer_add_text(spoken, _("Type games and a number to open one."));
    if (listed && games.number < total) {
        buffer_printf(&more, _("%d more ..."), total - games.number);
        listing_add(&games.list, buffer_text(&more), ACTION_LIBRARY_GAMES, rest, "");
        wording_add(spoken, "%s", buffer_text(&more));
        wording_add(spoken, _("Type games %s."), rest);
    }
    if (listed)
        app_list(a, &games.list);
    else
        listing_free(&games.list);
    buffer_free(&more);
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
    const gmk_game *shown = play_game(e->base.play);
    picked_game picked = {0};
    int total;
    bool opened = ask_for_games(e, &(library_page){number - 1, 1, pick_game, &picked}, &total) &&
                  (picked.id || app_say(e->base.app, SAY_BAD,
                                        _("There is no game %d: the list has %d."), number, total));
    if (opened) {
        gmk_game *game =
            library_open_game(e->lib, picked.id, game_board(shown), gmk_game_to_move(shown));
        opened = game || explorer_complain(e);
        if (game)
            explorer_show(e, game);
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

void explorer_set_filter(explorer *e, const library_filter *filter, const char *since)
{
    e->filter = *filter;
    e->filter.player = keep_text(&e->player, filter->player ? filter->player : "-");
    e->filter.source = keep_text(&e->source, filter->source ? filter->source : "-");
    keep_text(&e->since, since);
    e->stale = true;
}

static bool set_player(const action_call *call)
{
    explorer *e = explorer_of(call->app);
    e->filter.player = keep_text(&e->player, call->argument);
    e->filter.whole_name = false;
    e->filter.has_side &= e->filter.player != NULL;
    e->stale = true;
    return true;
}

static bool set_side(const action_call *call)
{
    static const char *const words[] = {
        [GMK_BLACK] = "black", [GMK_WHITE] = "white", [GMK_EMPTY] = "-"};
    explorer *e = explorer_of(call->app);
    const int color = WORDS_FIND(call->argument, words);
    if (color < 0 || (!e->filter.player && color != GMK_EMPTY))
        return app_say(
            call->app, SAY_BAD, "%s",
            _("The side is the colour of the filter's player: black, white, or - for both."));
    e->filter.has_side = color != GMK_EMPTY;
    e->filter.side = (gmk_color)color;
    e->stale = true;
    return true;
}

bool do_library_games(const action_call *call)
{
    explorer *e = explorer_enter(call->app);
    const bool pages = strncmp(call->argument, "from ", 5) == 0;
    int64_t number = 1;

    if (text_to_int(call->argument + (pages ? 5 : 0), 1, INT_MAX / 2, &number))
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
    e->stale = true;
    return true;
}

static bool set_rule(const action_call *call)
{
    explorer *e = explorer_of(call->app);
    const bool is_rule = rule_from_name(call->argument, &e->filter.rule);
    if (!is_rule && strcmp(call->argument, "-") != 0)
        return app_say(call->app, SAY_BAD, _("\"%s\" is not a rule."), call->argument);
    e->filter.has_rule = is_rule;
    e->stale = true;
    return true;
}

static bool set_source(const action_call *call)
{
    explorer *e = explorer_of(call->app);
    buffer path = {0}, why_not = {0};
    app_expand_path(call->argument, &path);
    bool may = can_name_files(call->app, &why_not);
    const library_filter only = {.source = buffer_text(&path)};
    if (may && strcmp(only.source, "-") != 0 &&
        !library_find(e->lib, game_board(play_game(e->base.play)), GMK_BLACK, &only, &e->answer)) {
        buffer_printf(&why_not, _("%s was not added to the library."), only.source);
        may = false;
    }
    if (may)
        e->filter.source = keep_text(&e->source, buffer_text(&path));
    buffer_free(&path);
    e->stale = true;
    return app_report(call->app, may, &why_not);
}

/* Another size is another board. */
static bool set_size(const action_call *call)
{
    int64_t size;
    gmk_game *empty;
    if (!text_to_int(call->argument, GMK_MIN_SIZE, GMK_MAX_SIZE, &size))
        return app_say(call->app, SAY_BAD, _("The board's size is a number from %d to %d."),
                       GMK_MIN_SIZE, GMK_MAX_SIZE);
    gmk_game_new((int)size, gmk_game_rule(play_game(app_board(call->app))), &empty);
    explorer_show(explorer_of(call->app), empty);
    return true;
}

static bool offer_sides(app *a)
{
    listing sides = {.title = _("Filter")};
    listing_offer(&sides, a, ACTION_LIBRARY_FILTER, "side -", _("any"), "");
    listing_offer(&sides, a, ACTION_LIBRARY_FILTER, "side black", _("As Black"), "");
    listing_offer(&sides, a, ACTION_LIBRARY_FILTER, "side white", _("As White"), "");
    return app_list(a, &sides);
}

static const struct {
    const char *word, *label, *prompt;
    action_handler *set;
} filters[] = {{"player", N_("Player:"), N_("Player (- for any):"), set_player},
               {"side", N_("Their colour:"), NULL, set_side},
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

static bool offer_filters(const explorer *e)
{
    const library_filter *f = &e->filter;
    char size[8];
    snprintf(size, sizeof size, "%d", gmk_game_size(play_game(e->base.play)));
    const char *const values[COUNT_OF(filters)] = {f->player,
                                                   f->has_side ? wording_color(f->side) : NULL,
                                                   f->has_rule ? wording_rule(f->rule) : NULL,
                                                   f->since ? e->since.data : NULL,
                                                   f->source,
                                                   size};
    listing terms = {.title = _("Filter"),
                     .in_words = _("For example: filter since 2019, or filter player - for any.")};
    for (int i = 0; i < COUNT_OF(filters); i++) {
        buffer label = {0};
        buffer_printf(&label, "%s %s", _(filters[i].label), values[i] ? values[i] : _("any"));
        if ((filters[i].set != set_source || !e->base.app->kiosk) &&
            (filters[i].set != set_side || f->player))
            listing_offer(&terms, e->base.app, ACTION_LIBRARY_FILTER, filters[i].word,
                          buffer_text(&label), "");
        buffer_free(&label);
    }
    listing_offer(&terms, e->base.app, ACTION_LIBRARY_FILTER, "off", _("Show everything"), "");
    return app_list(e->base.app, &terms);
}

bool do_library_filter(const action_call *call)
{
    app *a = call->app;
    explorer *e = explorer_enter(a);
    const char *value = call->argument;
    char word[16];
    if (!words_next(&value, " =", word, sizeof word))
        return offer_filters(e);
    value += strspn(value, " =");
    if (strcmp(word, "off") == 0) {
        e->filter = (library_filter){0};
        e->stale = true;
        return true;
    }
    const int which = WORDS_FIND(word, filters);
    if (which < 0)
        return app_say(
            a, SAY_BAD, "%s",
            _("After filter, type player, side, rule, since, source or size and a value, or off."));
    if (*value)
        return filters[which].set(&(action_call){a, call->id, value});
    if (!filters[which].prompt)
        return (filters[which].set == set_side ? offer_sides : offer_rules)(a);
    const bool is_path = filters[which].set == set_source;
    return app_ask(
        a, (question){is_path && !a->kiosk ? ASK_FILE_NAME : ASK_LINE, _(filters[which].prompt),
                      _("Type a value after that, or - for any."),
                      .limit = is_path ? PATH_MAX : TERM_BYTES, .then = filters[which].set});
}
