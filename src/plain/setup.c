/* Setting up a position in words. */
#include <strings.h>

#include "base/i18n.h"
#include "base/words.h"
#include "plain/inside.h"
#include "play/browse.h"

enum { WORD_SIZE = 32 };

/* False for a word that is none of set-up's. */
static bool set_up(play *p, const char *word, gmk_color *color, refusal *why)
{
    static const char *const colors[] = {"black", "white", "empty"};
    static const char *const movers[] = {"turn=black", "turn=white"};
    const int named = WORDS_FIND(word, colors), mover = WORDS_FIND(word, movers);
    gmk_point at;
    const gmk_status point = gmk_point_parse(word, gmk_game_size(play_game(p)), &at);
    if (mover >= 0)
        *why = play_setup_mover(p, (gmk_color)mover);
    else if (named >= 0)
        *color = (gmk_color)named;
    else if (strcasecmp(word, "clear") == 0)
        *why = play_setup_clear(p);
    else if (strcasecmp(word, "done") == 0 || strcasecmp(word, "cancel") == 0)
        *why = play_setup_end(p, strcasecmp(word, "done") == 0);
    else if (point != GMK_ERR_FORMAT)
        *why = point == GMK_OK ? play_setup_stone(p, at, *color) : REFUSED_OFF_BOARD;
    else
        return false;
    return true;
}

bool plain_setup(const action_call *call)
{
    play *p = call->app->play;
    const char *words = call->argument;
    refusal why = play_get_mode(p) == PLAY_SETUP ? PLAY_DONE : play_setup_begin(p);
    gmk_color color = GMK_BLACK;
    bool understood = true;
    char word[WORD_SIZE];
    while (why == PLAY_DONE && understood && words_next(&words, " \t,", word, sizeof word))
        understood = set_up(p, word, &color, &why);
    const bool done = app_check(call->app, why, POINT_PASS) && understood;
    if (!understood)
        plain_say(_("\"%s\" is not a word for setting up."), word);
    if (play_get_mode(p) == PLAY_SETUP) {
        plain_board(call);
        plain_say(_("Setting up, with %s to move. After setup, type: %s"),
                  wording_color(gmk_game_to_move(play_game(p))),
                  "black|white|empty POINT..., clear, turn=black|white, done, cancel");
    }
    return done;
}
