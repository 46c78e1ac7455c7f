#include "app/actions.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/text.h"

#define CONTROL(letter) ((letter)&0x1f)

// clang-format off
static const action actions[ACTION_COUNT] = {
    [ACTION_NONE] = {"", NULL, "", "", GROUP_COUNT, 0, {0}},

    [ACTION_UP] = {"up", NULL, N_("Up"), N_("Move the cursor up"),
        GROUP_BOARD, ON_SCREEN, {UI_KEY_UP, 'k'}},
    [ACTION_DOWN] = {"down", NULL, N_("Down"), N_("Move the cursor down"),
        GROUP_BOARD, ON_SCREEN, {UI_KEY_DOWN, 'j'}},
    [ACTION_LEFT] = {"left", NULL, N_("Left"), N_("Move the cursor left"),
        GROUP_BOARD, ON_SCREEN, {UI_KEY_LEFT, 'h'}},
    [ACTION_RIGHT] = {"right", NULL, N_("Right"), N_("Move the cursor right"),
        GROUP_BOARD, ON_SCREEN, {UI_KEY_RIGHT, 'l'}},
    [ACTION_PLACE] = {"place", NULL, N_("Place"), N_("Place a stone"),
        GROUP_BOARD, ON_SCREEN, {UI_KEY_ENTER, ' '}},
    [ACTION_TYPE] = {"type", NULL, N_("Type"), N_("Type a point, such as h8"),
        GROUP_BOARD, ON_SCREEN, {'/'}},
    [ACTION_BOARD] = {"board", NULL, N_("Board"), N_("Show the board"),
        GROUP_BOARD, IN_PLAIN, {0}},
    [ACTION_MOVES] = {"moves", NULL, N_("Moves"), N_("List the moves"),
        GROUP_BOARD, IN_PLAIN, {0}},

    [ACTION_UNDO] = {"undo", NULL, N_("Undo"), N_("Take back your last move"),
        GROUP_GAME, EVERYWHERE, {'u'}},
    [ACTION_REDO] = {"redo", NULL, N_("Redo"), N_("Play it again"),
        GROUP_GAME, EVERYWHERE, {'r'}},
    [ACTION_PASS] = {"pass", NULL, N_("Pass"), N_("Pass your turn (renju)"),
        GROUP_GAME, EVERYWHERE, {'P'}},
    [ACTION_RESIGN] = {"resign", NULL, N_("Resign"), N_("Give up the game"),
        GROUP_GAME, EVERYWHERE, {'R'}},
    [ACTION_DRAW] = {"draw", NULL, N_("Offer draw"), N_("Offer a draw"),
        GROUP_GAME, EVERYWHERE, {'d'}},
    [ACTION_ACCEPT] = {"accept", NULL, N_("Accept"), N_("Accept an offer"),
        GROUP_GAME, EVERYWHERE, {'y'}},
    [ACTION_DECLINE] = {"decline", NULL, N_("Decline"), N_("Decline an offer"),
        GROUP_GAME, EVERYWHERE, {'x'}},
    [ACTION_TAKE_BLACK] = {"black", NULL, N_("Take Black"), N_("Swap opening: take Black"),
        GROUP_GAME, EVERYWHERE, {'1'}},
    [ACTION_TAKE_WHITE] = {"white", NULL, N_("Take White"), N_("Swap opening: take White"),
        GROUP_GAME, EVERYWHERE, {'2'}},
    [ACTION_ADD_TWO] = {"add", NULL, N_("Add two"), N_("Swap2: add two stones"),
        GROUP_GAME, EVERYWHERE, {'3'}},
    [ACTION_PAUSE] = {"pause", NULL, N_("Pause"), N_("Pause, or go on"),
        GROUP_GAME, EVERYWHERE, {'z'}},
    [ACTION_CHAT] = {"say", "TEXT", N_("Chat"), N_("Write to the other player"),
        GROUP_GAME, EVERYWHERE, {'T'}},

    [ACTION_NEW] = {"new", "[NAME=VALUE]...", N_("New"), N_("Start a new game"),
        GROUP_FILES, EVERYWHERE, {'n'}},
    [ACTION_REMATCH] = {"rematch", NULL, N_("Rematch"), N_("Play again, colours swapped"),
        GROUP_FILES, EVERYWHERE, {'e'}},
    [ACTION_RESUME] = {"resume", NULL, N_("Resume"), N_("Go on with your last game"),
        GROUP_FILES, EVERYWHERE, {'c'}},
    [ACTION_SAVE] = {"save", "FILE", N_("Save"), N_("Save the game by name"),
        GROUP_FILES, EVERYWHERE, {'s'}},
    [ACTION_OPEN] = {"open", "[FILE|N]", N_("Open"), N_("Open a file or a past game"),
        GROUP_FILES, EVERYWHERE, {'o'}},
    [ACTION_PICK_GAME] = {"game", "N", N_("Games"), N_("Pick another game of the file"),
        GROUP_FILES, EVERYWHERE, {'G'}},

    [ACTION_BACK] = {"back", "[N]", N_("Back"), N_("Step back"),
        GROUP_VIEW, EVERYWHERE, {',', UI_KEY_PAGE_UP}},
    [ACTION_FORWARD] = {"forward", "[N]", N_("Forward"), N_("Step forward"),
        GROUP_VIEW, EVERYWHERE, {'.', UI_KEY_PAGE_DOWN}},
    [ACTION_FIRST] = {"first", NULL, N_("First"), N_("Go to the start"),
        GROUP_VIEW, EVERYWHERE, {'<', UI_KEY_HOME}},
    [ACTION_LAST] = {"last", NULL, N_("Last"), N_("Go to the game as it stands"),
        GROUP_VIEW, EVERYWHERE, {'>', UI_KEY_END}},
    [ACTION_GO_TO] = {"goto", "N", N_("Go to"), N_("Go to a move by its number"),
        GROUP_VIEW, EVERYWHERE, {'g'}},
    [ACTION_PREVIOUS_VARIATION] = {"previous", NULL, N_("Previous"), N_("Previous variation"),
        GROUP_VIEW, EVERYWHERE, {'['}},
    [ACTION_NEXT_VARIATION] = {"next", NULL, N_("Next"), N_("Next variation"),
        GROUP_VIEW, EVERYWHERE, {']'}},
    [ACTION_NUMBERS] = {"numbers", NULL, N_("Numbers"), N_("Number the stones"),
        GROUP_VIEW, ON_SCREEN, {'#'}},
    [ACTION_COMMENT] = {"comment", "[TEXT|-]", N_("Comment"), N_("Read or edit the comment"),
        GROUP_VIEW, EVERYWHERE, {'C'}},
    [ACTION_SETUP] = {"setup", "[WORD]...", N_("Set up"), N_("Set up a position"),
        GROUP_VIEW, EVERYWHERE, {'E'}},
    [ACTION_PLAY_ON] = {"play", NULL, N_("Play on"), N_("Play on from here"),
        GROUP_VIEW, EVERYWHERE, {'p'}},

    [ACTION_HINT] = {"hint", NULL, N_("Hint"), N_("A nudge; again for the move"),
        GROUP_COACH, EVERYWHERE, {'i'}},
    [ACTION_THREATS] = {"threats", NULL, N_("Threats"), N_("Show both sides' threats"),
        GROUP_COACH, EVERYWHERE, {'t'}},
    [ACTION_HEAT_MAP] = {"heat", NULL, N_("Heat map"), N_("Show the weight table"),
        GROUP_COACH, ON_SCREEN, {'w'}},
    [ACTION_ANALYSIS] = {"analysis", NULL, N_("Analysis"), N_("Show the best moves"),
        GROUP_COACH, EVERYWHERE, {'a'}},
    [ACTION_SOLVE] = {"solve", NULL, N_("Solve"), N_("Look for a forced win"),
        GROUP_COACH, EVERYWHERE, {'f'}},
    [ACTION_REVIEW] = {"review", NULL, N_("Review"), N_("Find the game's mistakes"),
        GROUP_COACH, EVERYWHERE, {'v'}},
    [ACTION_RETRY] = {"retry", "[N]", N_("Retry"), N_("Try again from the mistake"),
        GROUP_COACH, EVERYWHERE, {'b'}},

    [ACTION_STATS] = {"stats", NULL, N_("Record"), N_("Show your wins and losses"),
        GROUP_PROGRAM, EVERYWHERE, {'S'}},
    [ACTION_SOUND] = {"sound", NULL, N_("Sound"), N_("Sound: off, effects, music"),
        GROUP_PROGRAM, EVERYWHERE, {'m'}},
    [ACTION_THEME] = {"theme", NULL, N_("Theme"), N_("Change the colours"),
        GROUP_PROGRAM, ON_SCREEN, {'D'}},
    [ACTION_REDRAW] = {"redraw", NULL, N_("Redraw"), N_("Draw the screen afresh"),
        GROUP_PROGRAM, ON_SCREEN, {CONTROL('L')}},
    [ACTION_HELP] = {"help", NULL, N_("Help"), N_("Show the help and the rules"),
        GROUP_PROGRAM, EVERYWHERE, {'?', UI_KEY_F1}},
    [ACTION_QUIT] = {"quit", NULL, N_("Quit"), N_("Quit; the game is saved"),
        GROUP_PROGRAM, EVERYWHERE, {'q'}},
};
// clang-format on

const action *action_get(action_id id)
{
    return &actions[id];
}

action_id action_named(const char *name)
{
    for (action_id id = ACTION_NONE + 1; id < ACTION_COUNT; id++) {
        if (strcasecmp(name, actions[id].name) == 0)
            return id;
    }
    return ACTION_NONE;
}

const char *action_group_title(action_group group)
{
    static const char *const titles[GROUP_COUNT] = {N_("The board"),       N_("The game"),
                                                    N_("Games and files"), N_("Looking through"),
                                                    N_("The coach"),       N_("The program")};
    return _(titles[group]);
}

void keymap_init(keymap *map)
{
    for (int id = 0; id < ACTION_COUNT; id++)
        memcpy(map->keys[id], actions[id].keys, sizeof map->keys[id]);
}

action_id keymap_find(const keymap *map, int key)
{
    for (action_id id = ACTION_NONE; id < ACTION_COUNT; id++) {
        for (int i = 0; i < ACTION_MAX_KEYS && map->keys[id][i]; i++) {
            if (map->keys[id][i] == key)
                return id;
        }
    }
    return ACTION_NONE;
}

static void unbind(keymap *map, int key)
{
    int *keys = map->keys[keymap_find(map, key)], kept = 0;
    for (int i = 0; i < ACTION_MAX_KEYS; i++) {
        if (keys[i] != key)
            keys[kept++] = keys[i];
    }
    while (kept < ACTION_MAX_KEYS)
        keys[kept++] = 0;
}

void keymap_bind(keymap *map, action_id id, const int *keys, int count)
{
    count = min_int(count, ACTION_MAX_KEYS);
    for (int i = 0; i < count; i++)
        unbind(map, keys[i]);
    for (int i = 0; i < ACTION_MAX_KEYS; i++)
        map->keys[id][i] = i < count ? keys[i] : 0;
}

enum { FUNCTION_KEYS = 12 };

static const struct {
    const char *name;
    int key;
} named_keys[] = {{"Enter", UI_KEY_ENTER},
                  {"Space", ' '},
                  {"Tab", UI_KEY_TAB},
                  {"Esc", UI_KEY_ESCAPE},
                  {"Up", UI_KEY_UP},
                  {"Down", UI_KEY_DOWN},
                  {"Left", UI_KEY_LEFT},
                  {"Right", UI_KEY_RIGHT},
                  {"Home", UI_KEY_HOME},
                  {"End", UI_KEY_END},
                  {"PgUp", UI_KEY_PAGE_UP},
                  {"PgDn", UI_KEY_PAGE_DOWN},
                  {"Backspace", UI_KEY_BACKSPACE},
                  {"Delete", UI_KEY_DELETE}};

static bool is_printable(uint32_t code)
{
    return code >= ' ' && (code < 0x7f || code >= 0xa0);
}

int key_from_name(const char *name)
{
    const size_t length = strlen(name);
    uint32_t code;
    if (length > 0 && text_decode(name, length, &code) == length)
        return is_printable(code) ? (int)code : 0;
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (strcasecmp(name, named_keys[i].name) == 0)
            return named_keys[i].key;
    }
    int64_t number;
    if ((name[0] | ' ') == 'f' && text_to_int(name + 1, 1, FUNCTION_KEYS, &number))
        return UI_KEY_F1 + (int)number - 1;
    if (length == 6 && strncasecmp(name, "Ctrl-", 5) == 0 && (name[5] | ' ') >= 'a' &&
        (name[5] | ' ') <= 'z')
        return CONTROL(name[5]);
    return 0;
}

char *key_format(int key, char text[KEY_NAME_SIZE])
{
    buffer name = {0};
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (key == named_keys[i].key)
            buffer_add_text(&name, named_keys[i].name);
    }
    if (name.length == 0 && key != 0) {
        if (key >= UI_KEY_F1)
            buffer_printf(&name, "F%d", key - UI_KEY_F1 + 1);
        else if (key < ' ')
            buffer_printf(&name, "Ctrl-%c", key + '@');
        else
            text_encode(&name, (uint32_t)key);
    }
    snprintf(text, KEY_NAME_SIZE, "%s", buffer_text(&name));
    buffer_free(&name);
    return text;
}
