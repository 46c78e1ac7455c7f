/* A program on a pseudo-terminal, seen through libvterm as a person would see it. Every wait is
 * for a condition, and fails the test, printing the screen, if that never comes. */
#ifndef SUPPORT_SCREEN_H
#define SUPPORT_SCREEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#define KEYS_UP "\033OA"
#define KEYS_DOWN "\033OB"
#define KEYS_RIGHT "\033OC"
#define KEYS_LEFT "\033OD"
#define KEYS_HOME "\033OH"
#define KEYS_END "\033OF"
#define KEYS_ESCAPE "\033"

#define SCREEN_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct screen screen;

/* Zero is the default for every field. */
typedef struct {
    const char *program;          /* the gomoku under test; anything else is looked for on PATH */
    const char *const *arguments; /* SCREEN_WORDS("--size", "11") */
    const char *const *settings;  /* SCREEN_WORDS("LANG=C"), over xterm-256color and C.UTF-8 */
    const char *home;             /* a fresh folder that screen_close removes */
    int columns, rows;            /* 80 by 24 */
    bool wide_stones;             /* says that it draws characters of ambiguous width double */
    const char *introduction;     /* what it answers when asked for its attributes */
} screen_options;

/* The program starts in its home, with XDG_STATE_HOME at HOME/state and XDG_CONFIG_HOME at
 * HOME/config. */
screen *screen_open(screen_options options);

/* Kills the program if it still runs. */
void screen_close(screen *s);

const char *screen_home(const screen *s);
pid_t screen_pid(const screen *s);

/* Types each key (a character or an escape sequence) after the last has been read, as a person
 * does. Wait for the first frame before typing. */
void screen_type(screen *s, const char *keys);

/* Sends the bytes at once, as a paste does. */
void screen_send(screen *s, const char *bytes);

/* Places count from 0 at the top left. */
void screen_click(screen *s, int column, int row);
void screen_click_text(screen *s, const char *text);
void screen_resize(screen *s, int columns, int rows);
void screen_size(const screen *s, int *columns, int *rows);

void screen_wait(screen *s, const char *text);
void screen_wait_gone(screen *s, const char *text);
void screen_wait_until(screen *s, bool (*holds)(screen *s, const void *context),
                       const void *context);

/* screen_has as a condition. Unlike screen_wait, a wait for it ends in the middle of a frame. */
bool screen_shows(screen *s, const void *text);

/* The exit status, or 128 and the signal's number. */
int screen_wait_exit(screen *s);

/* Takes in what the program writes within the time; false if it wrote nothing. */
bool screen_read(screen *s, int milliseconds);

/* The screen as UTF-8 lines, valid until the next call for this screen. */
const char *screen_text(screen *s);
bool screen_has(screen *s, const char *text);
bool screen_find(screen *s, const char *text, int *column, int *row);

typedef struct {
    uint32_t code;
    int foreground, background; /* from the 256 colours; -1 for the terminal's own */
    bool bold, reverse;
} screen_cell;

screen_cell screen_cell_at(screen *s, int column, int row);

/* Everything that the program has written. */
const char *screen_output(const screen *s);
size_t screen_output_length(const screen *s);
int screen_bells(const screen *s);

/* Echo, line editing, the cursor, the main screen and the mouse are as a shell wants them. */
bool screen_is_restored(screen *s);

#endif
