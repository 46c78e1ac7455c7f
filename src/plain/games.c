/* Plain mode's words for new games, files and positions. */
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/i18n.h"
#include "base/text.h"
#include "core/names.h"
#include "plain/inside.h"
#include "play/browse.h"

enum { WORD_SIZE = 32, GAMES_LISTED = 20 };

static bool next_word(const char **text, char word[WORD_SIZE])
{
    *text += strspn(*text, " \t,");
    const size_t length = strcspn(*text, " \t,");
    snprintf(word, WORD_SIZE, "%.*s", (int)length, *text);
    *text += length;
    return length > 0;
}

/* The place of `word` among `words`, or -1. */
static int find_word(const char *word, const char *const *words, int count)
{
    while (count-- > 0 && strcasecmp(word, words[count]) != 0)
        continue;
    return count;
}

/* What follows "NAME=" in `word`, or NULL. */
static const char *value_of(const char *word, const char *name)
{
    const size_t length = strlen(name);
    return strncasecmp(word, name, length) == 0 && word[length] == '=' ? word + length + 1 : NULL;
}

static const char *const colors[] = {"black", "white", "empty"};

static bool read_term(const app *a, const char *word, game_setup *setup)
{
    static const char *const opponents[] = {"computer", "person", "engine", "watch"};
    const char *value;
    int64_t number = -1;
    if ((value = value_of(word, "rule")))
        return rule_from_name(value, &setup->rule);
    if ((value = value_of(word, "opening")))
        return opening_from_name(value, &setup->opening);
    if ((value = value_of(word, "clock")))
        return state_read_clock(value, &setup->clock_ms, &setup->increment_ms);
    if ((value = value_of(word, "level")) &&
        text_to_int(value, GMK_MIN_LEVEL, GMK_MAX_LEVEL, &number))
        setup->level = (int)number;
    else if ((value = value_of(word, "size")) &&
             text_to_int(value, GMK_MIN_SIZE, GMK_MAX_SIZE, &number))
        setup->size = (int)number;
    else if ((value = value_of(word, "side")) && (number = find_word(value, colors, 2)) >= 0)
        setup->computer_first = number == GMK_WHITE;
    else if ((value = value_of(word, "opponent")) &&
             (number = find_word(value, opponents, COUNT_OF(opponents))) >= 0)
        setup->opponent = (versus)number;
    else
        return false;
    return setup->opponent != VERSUS_ENGINE || a->engine;
}

void plain_new(plain *talk, const char *words)
{
    app *a = talk->app;
    const game_setup before = a->setup;
    buffer error = {0};
    for (char word[WORD_SIZE]; error.length == 0 && next_word(&words, word);) {
        if (!read_term(a, word, &a->setup))
            buffer_printf(&error, _("A new game cannot have \"%s\". It takes: %s"), word,
                          "opponent=computer|person|watch level=1..10 side=black|white size=5..22 "
                          "rule=freestyle|standard|renju|caro opening=free|pro|swap|swap2 "
                          "clock=MIN+SEC|none");
    }
    if (error.length > 0 || !app_new_game(a, &error))
        a->setup = before;
    plain_print("", &error);
    buffer_free(&error);
}

static void list_past_games(archive_list *list)
{
    buffer line = {0};
    for (int i = 0; i < min_int(list->count, GAMES_LISTED); i++) {
        archive_describe(&list->entries[i]);
        buffer_printf(&line, "%2d  ", i + 1);
        wording_past_game(&line, &list->entries[i]);
        plain_print("", &line);
    }
    plain_say("%s", list->count > 0 ? _("Type open and a number, or open and a file's name.")
                                    : _("There are no past games yet."));
    buffer_free(&line);
}

void plain_open(plain *talk, const char *argument)
{
    app *a = talk->app;
    buffer error = {0};
    archive_list list = {0};
    int64_t number;
    const bool past = text_to_int(argument, 1, INT_MAX, &number);
    if (past || !*argument)
        archive_list_read(a->folder, &list);
    if (!*argument)
        list_past_games(&list);
    else if (past && number > list.count)
        buffer_printf(&error, _("There is no past game %d."), (int)number);
    else
        app_open(a, past ? list.entries[number - 1].path : argument, 1, &error);
    plain_print("", &error);
    buffer_free(&error);
    archive_list_free(&list);
}

void plain_overwrite(plain *talk, bool agreed)
{
    buffer message = {0};
    if (!agreed) {
        buffer_add_text(&message, _("Not saved."));
    } else if (app_save(talk->app, buffer_text(&talk->to_overwrite), &message)) {
        buffer_clear(&talk->saved);
        buffer_add_text(&talk->saved, buffer_text(&talk->to_overwrite));
    }
    buffer_clear(&talk->to_overwrite);
    plain_print("", &message);
    buffer_free(&message);
}

void plain_save(plain *talk, const char *argument)
{
    if (!*argument) {
        plain_say("%s", _("Type a file's name after save."));
        return;
    }
    app_expand_path(argument, &talk->to_overwrite);
    const char *path = buffer_text(&talk->to_overwrite);
    struct stat facts;
    if (!talk->app->kiosk && stat(path, &facts) == 0 && S_ISREG(facts.st_mode) &&
        facts.st_size > 0 && strcmp(path, buffer_text(&talk->saved)) != 0)
        plain_say(_("The file %s exists. Overwrite it? Type yes or no."), path);
    else
        plain_overwrite(talk, true);
}

/* False for a word that is none of set-up's. */
static bool set_up(play *p, const char *word, gmk_color *color, refusal *why)
{
    const char *mover = value_of(word, "turn");
    const int named = find_word(mover ? mover : word, colors, mover ? 2 : COUNT_OF(colors));
    gmk_point at;
    const gmk_status point = gmk_point_parse(word, gmk_game_size(play_game(p)), &at);
    if (named >= 0 && mover)
        *why = play_setup_mover(p, (gmk_color)named);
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

void plain_setup(plain *talk, const char *words)
{
    play *p = talk->app->play;
    refusal why = play_get_mode(p) == PLAY_SETUP ? PLAY_DONE : play_setup_begin(p);
    gmk_color color = GMK_BLACK;
    bool understood = true;
    char word[WORD_SIZE];
    while (why == PLAY_DONE && understood && next_word(&words, word))
        understood = set_up(p, word, &color, &why);
    plain_refuse(talk, why, POINT_PASS);
    if (!understood)
        plain_say(_("\"%s\" is not a word for setting up."), word);
    if (play_get_mode(p) == PLAY_SETUP) {
        plain_show_board(talk);
        plain_say(_("Setting up, with %s to move. After setup, type: %s"),
                  wording_color(gmk_game_to_move(play_game(p))),
                  "black|white|empty POINT..., clear, turn=black|white, done, cancel");
    }
}
