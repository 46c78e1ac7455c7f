/* gomoku [GAME]: starts a new game, resumes one, or goes on from a record. */
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "app/game/game.h"
#include "base/i18n.h"
#include "cmd/commands.h"
#include "cmd/load.h"
#include "play/browse.h"

/* After GAME has come through a pipe, the keys come from the terminal, if there is one. */
static void read_keys_from_terminal(void)
{
    const int terminal = isatty(STDOUT_FILENO) ? open("/dev/tty", O_RDWR | O_CLOEXEC) : -1;
    if (terminal > STDIN_FILENO) {
        dup2(terminal, STDIN_FILENO);
        close(terminal);
    }
}

/* Several operands are the moves of one list. */
static bool read_game(const options *o, loaded *in)
{
    buffer argument = {0};
    for (int i = 0; i < o->operand_count; i++)
        buffer_printf(&argument, i > 0 ? " %s" : "%s", o->operands[i]);
    const record_options how = load_options(o);
    const bool read = load_game(buffer_text(&argument), &how, in) == GMK_OK;
    if (!read) {
        load_print_report(&in->report);
        const char *word = o->operands[0];
        if (!word[strspn(word, "abcdefghijklmnopqrstuvwxyz")] && access(word, F_OK) != 0)
            command_warn(_("nor is there a command \"%s\"; \"gomoku --help\" lists them"), word);
    } else if (strcmp(buffer_text(&argument), "-") == 0) {
        read_keys_from_terminal();
    }
    buffer_free(&argument);
    return read;
}

static const setting_set SEATING =
    OPT(AI_FIRST) | OPT(TWO_PLAYER) | OPT(WATCH) | OPT(LEVEL) | OPT(ENGINE);

/* A file with variations opens for study. If a flag names the players, play goes on from the end
 * of its main line instead. */
static bool play_main_line(app *a, const options *o, buffer *error)
{
    if (!options_has(o, SEATING) || a->top == a->game || play_result(app_board(a)) != GMK_OPEN)
        return true;
    play_go_to_end(app_board(a));
    return game_play_on(a, error) &&
           (!options_has(o, OPT(AI_FIRST)) ||
            game_reseat(a, seat_other(play_task(app_board(a)).seat), error));
}

static bool go_on_from(app *a, const options *o, loaded *in, buffer *error)
{
    play_state saved;
    state_load(&saved, in->record.game);
    for (seat s = SEAT_A; s <= SEAT_B; s++) {
        if (saved.seats[s].kind == PLAYER_COMPUTER && !options_has(o, OPT(LEVEL)))
            a->setup.level = saved.seats[s].level;
    }
    a->setup.size = gmk_game_size(in->record.game);
    a->setup.rule = gmk_game_rule(in->record.game);
    /* A past game goes on in its own file, with the edits that can be undone. */
    if (in->from_file && game_is_in_archive(a, o->operands[0]) && !options_has(o, SEATING))
        return game_open(a, o->operands[0], in->record.number, error);
    if (!game_adopt(a, load_take(in), &in->origin, error) || !play_main_line(a, o, error))
        return false;

    app_warn(a, buffer_text(&in->report));
    return true;
}

/* The game comes back with its own seats, unless flags say otherwise. */
static bool resume(app *a, const options *o, buffer *error)
{
    buffer why = {0};
    const bool resumed = game_resume(a, &why);
    bool started = resumed || game_start_new(a, error);
    if (!resumed)
        app_warn(a, buffer_text(&why));
    buffer_free(&why);
    if (resumed && a->top != a->game) {
        started = play_main_line(a, o, error);
    } else if (resumed && options_has(o, SEATING)) {
        const seat to_move = play_task(app_board(a)).seat, own = play_own_seat(app_board(a));
        started = game_reseat(a,
                              options_has(o, OPT(AI_FIRST)) ? seat_other(to_move)
                              : own != SEAT_NONE            ? own
                                                            : to_move,
                              error);
    }
    return started;
}

static int run(const options *o)
{
    if (o->operand_count > 0 && options_has(o, OPT(RESUME)))
        return command_misused(o, _("--resume and a GAME cannot be used together"));
    if (o->operand_count > 0 && o->settings.opening != OPENING_FREE)
        return command_misused(o, _("--opening is for a new game, not for going on from a GAME"));
    if (o->operand_count > 0 && o->settings.practice)
        return command_misused(o, _("--practice is for a new game, not for going on from a GAME"));
    if (o->operand_count == 0 && options_has(o, OPT(GAME)))
        return command_misused(o, _("--game needs a GAME to pick from"));
    loaded in = {0};
    app a;
    if ((o->operand_count > 0 && !read_game(o, &in)) || !launch_prepare(&a, o)) {
        load_free(&in);
        return EXIT_FAILED;
    }
    buffer error = {0};
    bool started;
    if (o->operand_count > 0) {
        started = go_on_from(&a, o, &in, &error);
    } else if (options_has(o, OPT(RESUME))) {
        started = resume(&a, o, &error);
    } else {
        started = game_start_new(&a, &error);
        game_offer_resume(&a);
    }
    load_free(&in);
    if (!started) {
        command_fail("%s", buffer_text(&error));
        app_free(&a);
    }
    buffer_free(&error);
    return started ? launch_run(&a) : EXIT_FAILED;
}

const command command_play = {.name = "play",
                              .operands = "[GAME]",
                              .summary = N_("Play five in a row, against the computer or a person"),
                              .max_operands = MAX_OPERANDS,
                              .takes = OPT(AI_FIRST) | OPT(TWO_PLAYER) | OPT(WATCH) | OPT(AI) |
                                       OPT(LEVEL) | OPT(MODE) | OPT(ENGINE) | OPT(RESUME) |
                                       OPT(GAME) | OPT(CHARSET) | OPTS_SEARCH | OPT(SEED) |
                                       OPTS_GAME | OPTS_FRONT_END,
                              .run = run};
