/* gomoku library: its actions, and those that look up a position. */
#include "cmd/library.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/json.h"
#include "base/text.h"
#include "base/words.h"
#include "cmd/commands.h"
#include "cmd/convert.h"
#include "cmd/load.h"
#include "core/names.h"
#include "core/opening_names.h"
#include "text/library_words.h"

enum { LISTED_GAMES = 20 };

/* A position to look up. */
typedef struct {
    library *lib;
    const options *o;
    library_filter filter;
    const gmk_game *game;
    buffer out;
    int listed;
} inquiry;

int library_deliver(buffer *out)
{
    buffer_add_char(out, '\n');
    const int status = convert_deliver(out, NULL);
    buffer_free(out);
    return status;
}

void library_add_json_score(buffer *out, const library_score *score, bool for_player)
{
    json_int(out, "games", score->games);
    json_int(out, "black", score->black);
    json_int(out, "white", score->white);
    json_int(out, "draws", score->draws);
    if (!for_player)
        return;
    const int percent = score_player_percent(score);
    json_int(out, "won", score->won);
    json_int(out, "lost", score->lost);
    json_real(out, "score", percent < 0 ? NAN : percent / 100.0, 2);
}

static void add_json_verdict(buffer *out, move_verdict verdict)
{
    if (verdict.outcome != SOLVER_UNKNOWN)
        json_text(out, "outcome", verdict.outcome == SOLVER_WIN ? "win" : "loss");
    if (verdict.moves)
        json_int(out, "win_in", verdict.moves);
}

static const char *or_null(const char *text)
{
    return text && *text ? text : NULL;
}

static void add_json_answer(buffer *out, const library_answer *answer)
{
    json_object(out, NULL);
    library_add_json_score(out, &answer->score, answer->for_player);
    json_text(out, "to_move", color_name(answer->to_move));
    json_text(out, "comment", or_null(answer->comment.data));
    json_array(out, "moves");
    for (const library_move *move = answer->moves; move < answer->moves + answer->count; move++) {
        json_object(out, NULL);
        json_text(out, "move", POINT_NAME(move->at));
        library_add_json_score(out, &move->score, answer->for_player);
        json_text(out, "label", or_null(move->label));
        json_text(out, "comment", move->comment);
        json_bool(out, "book", move->in_book);
        add_json_verdict(out, move->claimed);
        if (move->engine_lines)
            json_object(out, "engine");
        else
            json_text(out, "engine", NULL);
        if (move->chance || move->proved.outcome != SOLVER_UNKNOWN) {
            json_real(out, "chance", move->chance / 100.0, 2);
            json_text(out, "rule", rule_name(answer->engine_rule));
        }
        add_json_verdict(out, move->proved);
        if (move->counts_fifths)
            json_int(out, "fifths", move->fifths);
        if (move->engine_lines)
            json_end_object(out);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

/* Without this, games on 20x20 would seem to have gone missing. */
static void add_other_sizes(inquiry *q, library_answer *answer)
{
    for (int size = GMK_MIN_SIZE; size <= GMK_MAX_SIZE; size++) {
        board empty;
        board_init(&empty, size, gmk_game_rule(q->game));
        if (!library_find(q->lib, &empty, GMK_BLACK, &q->filter, answer) || !answer->score.games)
            continue;
        buffer_add_char(&q->out, '\n');
        buffer_printf(&q->out,
                      P_("%d game is on %dx%d: --size %d shows it.",
                         "%d games are on %dx%d: --size %d shows them.", answer->score.games),
                      answer->score.games, size, size, size);
    }
}

static void add_table(inquiry *q, library_answer *answer)
{
    buffer *out = &q->out, legend = {0};
    const named_opening *opening = named_opening_of(answer->board.size, game_current(q->game));
    if (opening)
        buffer_printf(out, "%s %s\n", opening->code, _(opening->name));
    library_words_answer_score(answer, out);
    if (answer->comment.length)
        buffer_add_char(out, '\n');
    text_add_safe(out, buffer_text(&answer->comment), TEXT_KEEP_LINES);
    if (answer->count) {
        buffer_add_text(out, "\n\n");
        library_words_heading(answer, out);
    }
    for (int i = 0; i < answer->count; i++) {
        buffer_add_char(out, '\n');
        library_words_row(answer, &answer->moves[i], out);
    }
    library_words_score_legend(answer, &legend);
    library_words_engine_legend(answer, &legend);
    if (legend.length)
        buffer_printf(out, "\n\n%s", legend.data);
    buffer_free(&legend);
    if (!answer->score.games && !answer->board.stones)
        add_other_sizes(q, answer);
}

static int find(inquiry *q)
{
    static library_answer answer;
    const bool done =
        library_find(q->lib, game_board(q->game), gmk_game_to_move(q->game), &q->filter, &answer);
    if (done && options_has(q->o, OPT(JSON)))
        add_json_answer(&q->out, &answer);
    else if (done)
        add_table(q, &answer);
    answer_free(&answer);
    return done ? EXIT_DONE : command_fail("%s", library_error(q->lib));
}

static void add_json_game(const library_game *game, void *context)
{
    buffer *out = &((inquiry *)context)->out;
    json_object(out, NULL);
    json_text(out, "black", or_null(game->black));
    json_text(out, "white", or_null(game->white));
    json_text(out, "result", result_name(game->result));
    json_text(out, "date", or_null(game->date));
    json_text(out, "event", or_null(game->event));
    json_text(out, "round", or_null(game->round));
    json_text(out, "rule", rule_name(game->rule));
    json_text(out, "opening", or_null(game->opening.name));
    json_text(out, "swaps", or_null(game->opening.swaps));
    command_json_points(out, "offers", game->opening.offers.at, game->opening.offers.count);
    json_int(out, "length", game->moves);
    json_text(out, "next", game->goes_on ? POINT_NAME(game->next) : NULL);
    json_text(out, "path", game->path);
    json_int(out, "number", game->number);
    json_end_object(out);
}

static void add_game_line(const library_game *game, void *context)
{
    inquiry *q = context;
    buffer_printf(&q->out, "%3d. ", ++q->listed);
    library_words_game(game, &q->out);
    buffer_add_char(&q->out, '\n');
}

static void note_id(const library_game *game, void *id)
{
    *(int64_t *)id = game->id;
}

static int write_game(inquiry *q, int number)
{
    const board *b = game_board(q->game);
    const gmk_color to_move = gmk_game_to_move(q->game);
    int64_t id = 0;
    int total;
    if (!library_games(q->lib, b, to_move, &q->filter, &(library_page){number - 1, 1, note_id, &id},
                       &total))
        return command_fail("%s", library_error(q->lib));
    if (!id)
        return command_fail(_("there is no game %d: the list has %d"), number, total);
    gmk_game *game = library_open_game(q->lib, id, b, to_move);
    const int status = game ? convert_save(game, "-") : command_fail("%s", library_error(q->lib));
    gmk_game_free(game);
    return status;
}

static int games(inquiry *q)
{
    const bool as_json = options_has(q->o, OPT(JSON));
    int64_t most = as_json ? INT32_MAX : LISTED_GAMES, pick = 0;
    if (!options_extra_int(q->o, "limit", 0, INT32_MAX, &most) ||
        !options_extra_int(q->o, "pick", 1, INT32_MAX, &pick))
        return EXIT_USAGE;
    if (pick && (as_json || options_extra(q->o, "limit")))
        return command_misused(q->o, _("library %s does not take --%s"), "games --pick",
                               as_json ? "json" : "limit");
    if (pick)
        return write_game(q, (int)pick);
    if (as_json) {
        json_object(&q->out, NULL);
        json_array(&q->out, "games");
    }
    const library_page rows = {0, (int)most, as_json ? add_json_game : add_game_line, q};
    int total;
    if (!library_games(q->lib, game_board(q->game), gmk_game_to_move(q->game), &q->filter, &rows,
                       &total))
        return command_fail("%s", library_error(q->lib));
    if (as_json) {
        json_end_array(&q->out);
        json_int(&q->out, "total", total);
        json_end_object(&q->out);
    } else if (total > most) {
        buffer_printf(&q->out, _("The latest %d of %d games; --limit N shows more."), (int)most,
                      total);
    } else if (total) {
        buffer_printf(&q->out, P_("%d game", "%d games", total), total);
    } else {
        library_words_score(&(library_score){0}, &q->out);
    }
    return EXIT_DONE;
}

bool library_read_filter(const options *o, const char *name, library_filter *filter)
{
    const char *since = options_extra(o, "since"), *side = options_extra(o, "side");
    *filter =
        (library_filter){.has_rule = options_has(o, OPT(RULE)),
                         .rule = o->settings.rule,
                         .player = or_null(name ? name : options_extra(o, "player")),
                         .since = since ? library_parse_date(since) : 0,
                         .source = options_extra(o, "source"),
                         .has_side = side != NULL,
                         .side = side && strcasecmp(side, "white") == 0 ? GMK_WHITE : GMK_BLACK};
    if (since && !filter->since)
        command_misused(
            o, _("--since takes a date such as 2019, 2019-05 or 2019-05-31, not \"%s\""), since);
    else if (side && strcasecmp(side, color_name(filter->side)) != 0)
        command_misused(o, _("--side takes black or white, not \"%s\""), side);
    else if (side && !filter->player)
        command_misused(o, "%s", _("--side needs --player, whose colour it names"));
    else
        return true;
    return false;
}

static int inquire(library *lib, const options *o, int (*answer)(inquiry *q))
{
    inquiry q = {.lib = lib, .o = o};
    if (!library_read_filter(o, NULL, &q.filter))
        return EXIT_USAGE;
    loaded file = {0};
    int status = EXIT_FAILED;
    if (o->operand_count
            ? load_operands(o, &file)
            : gmk_game_new(o->settings.size, o->settings.rule, &file.record.game) == GMK_OK) {
        q.game = file.record.game;
        status = answer(&q);
    }
    if (status == EXIT_DONE && q.out.length)
        status = library_deliver(&q.out);
    buffer_free(&q.out);
    load_free(&file);
    return status;
}

static int run_find(library *lib, const options *o)
{
    return inquire(lib, o, find);
}

static int run_games(library *lib, const options *o)
{
    return inquire(lib, o, games);
}

typedef enum { TAKES_NOTHING, TAKES_PATHS, TAKES_ANY } operand_kind;

#define FILTERS " player side since source "

static const struct {
    const char *name;
    operand_kind takes;
    setting_set flags;  /* of OPTS_RECORD */
    const char *extras; /* with a space on each side of each */
    int (*run)(library *lib, const options *o);
} library_actions[] = {
    {"add", TAKES_PATHS, OPTS_RECORD, "", library_command_add},
    {"remove", TAKES_PATHS, 0, "", library_command_remove},
    {"list", TAKES_NOTHING, 0, "", library_command_list},
    {"find", TAKES_ANY, OPTS_RECORD, FILTERS, run_find},
    {"games", TAKES_ANY, OPTS_RECORD, FILTERS "limit pick ", run_games},
    {"dossier", TAKES_ANY, OPT(SIZE) | OPT(RULE), FILTERS "book ", library_command_dossier},
};

static const extra_option extras[] = {
    {"player", "NAME", N_("Only this player's games, and their score")},
    {"side", "COLOR", N_("Only the player's games as black, or as white")},
    {"since", "DATE", N_("Only games from this year, month or day on")},
    {"source", "PATH", N_("Only this file or folder")},
    {"limit", "N", N_("games: list at most N (20; all with --json)")},
    {"pick", "N", N_("games: print the Nth as SGF, turned to match")},
    {"book", "PATH", N_("dossier: compare with this book, not with all")},
    {0}};

/* The name of an option that was given and that the action does not take, or NULL. */
static const char *unwanted_option(const options *o, int chosen)
{
    const setting_set flags = OPTS_RECORD & ~library_actions[chosen].flags & o->settings.given;
    for (const extra_option *extra = extras; extra->name; extra++) {
        char word[16];
        snprintf(word, sizeof word, " %s ", extra->name);
        if (options_extra(o, extra->name) && !strstr(library_actions[chosen].extras, word))
            return extra->name;
    }
    return flags ? options_first_name(flags) : NULL;
}

static int run(const options *o)
{
    const char *word = o->operand_count ? o->operands[0] : "list";
    const int chosen = WORDS_FIND(word, library_actions);
    if (chosen < 0)
        return command_misused(
            o, _("the library cannot \"%s\": say add, remove, list, find, games or dossier"), word);
    options rest = *o;
    rest.operand_count = max_int(o->operand_count - 1, 0);
    rest.operands += o->operand_count > 0;
    const operand_kind takes = library_actions[chosen].takes;
    if (takes == TAKES_PATHS && !rest.operand_count)
        return command_misused(o, _("library %s needs a file or a folder"), word);
    if (takes == TAKES_NOTHING && rest.operand_count)
        return command_misused(o, _("library %s takes nothing after it"), word);
    const char *unwanted = unwanted_option(o, chosen);
    if (unwanted)
        return command_misused(o, _("library %s does not take --%s"), word, unwanted);
    /* A limit on the size of files is then a failed write, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    library *lib = library_of_user();
    const int status = !lib ? command_fail("%s", gmk_status_text(GMK_ERR_MEMORY))
                       : !library_is_available(lib) ? command_fail("%s", library_error(lib))
                                                    : library_actions[chosen].run(lib, &rest);
    library_free(lib);
    return status;
}

const command command_library = {
    .name = "library",
    .operands = "add|remove PATH... | list | find|games [GAME] | dossier NAME",
    .summary = N_("Look up positions in your games, books and tournaments"),
    .max_operands = MAX_OPERANDS,
    .takes = OPTS_RECORD | OPT(JSON),
    .extras = extras,
    .run = run,
};
