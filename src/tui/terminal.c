#include "tui/terminal.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/portable.h"
#include "tui/tui.h"

#include <curses.h>
#include <term.h>

#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define MOUSE_ON "\033[?1000h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1003l\033[?1000l"
#define FOCUS_ON "\033[?1004h"
#define FOCUS_OFF "\033[?1004l"
#define HOLD_DISPLAY "\033[?2026h"
#define RELEASE_DISPLAY "\033[?2026l"
#define ASK_KITTY "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define ASK_CELL_SIZE "\033[16t"
#define ASK_BACKGROUND "\033]11;?\033\\"
#define ASK_ATTRIBUTES "\033[>c\033[c"
#define DELETE_KITTY_PICTURES "\033_Ga=d,d=A,q=2\033\\"

enum { MAX_COLUMNS = 1000, MAX_ROWS = 500, REPORT_PATIENCE_MS = 500 };

/* In pixels. The guess is the cell of the VT340, which some terminals scale sixels from. */
enum { GUESSED_CELL_WIDTH = 10, GUESSED_CELL_HEIGHT = 20, SMALLEST_CELL = 4, LARGEST_CELL = 160 };

static const int notices[] = {SIGWINCH, SIGCONT, SIGTSTP, SIGINT, SIGQUIT, SIGTERM, SIGHUP};
static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGXCPU};

/* A process has one terminal, and its signal handlers must reach it. */
static struct {
    SCREEN *screen;
    terminal_powers powers;
    bool allow_unicode, frees_mouse;
    int answers_due;  /* reports of the cursor's position */
    int64_t asked_ms; /* for the latest */
    bool asks_width;  /* the next one tells the stone's width */
    bool claims_sixel, knows_cell_size, has_heard_mouse;
    terminal_pictures pictures_in_use;
    int clearings;
    int wake[2];
    struct termios shell_modes;
    buffer rescue; /* what a crash sends */
    struct sigaction old_notices[COUNT_OF(notices)], old_crashes[COUNT_OF(crashes)];
} tty;

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value ? value : "";
}

bool tui_is_usable(void)
{
    int found;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        setupterm(NULL, STDOUT_FILENO, &found) != OK)
        return false;
    const bool can_move = *capability("cup") != '\0';
    del_curterm(cur_term);
    return can_move;
}

static void emit(const char *text)
{
    (void)file_write_fd(STDOUT_FILENO, text, strlen(text));
}

static void on_notice(int number)
{
    const int saved = errno;
    const char byte = (char)number;
    (void)!write(tty.wake[1], &byte, 1);
    errno = saved;
}

/* Safe in a signal handler. */
static void remove_pictures(void)
{
    const char *command = tty.pictures_in_use == PICTURES_KITTY   ? DELETE_KITTY_PICTURES
                          : tty.pictures_in_use == PICTURES_SIXEL ? FOCUS_OFF "\033[m\033[2J"
                                                                  : "";
    (void)!write(STDOUT_FILENO, command, strlen(command));
}

static void on_crash(int number)
{
    remove_pictures();
    (void)!write(STDOUT_FILENO, tty.rescue.data, tty.rescue.length);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.shell_modes);
    for (int i = 0; i < COUNT_OF(crashes); i++)
        sigaction(crashes[i], &tty.old_crashes[i], NULL);
    raise(number);
}

/* Curses leaves alone the signals that already have a handler. */
static void catch_signals(void)
{
    const struct sigaction notice = {.sa_handler = on_notice, .sa_flags = SA_RESTART};
    const struct sigaction crash = {.sa_handler = on_crash};
    for (int i = 0; i < COUNT_OF(notices); i++)
        sigaction(notices[i], &notice, &tty.old_notices[i]);
    for (int i = 0; i < COUNT_OF(crashes); i++)
        sigaction(crashes[i], &crash, &tty.old_crashes[i]);
}

static void release_signals(void)
{
    for (int i = 0; i < COUNT_OF(notices); i++)
        sigaction(notices[i], &tty.old_notices[i], NULL);
    for (int i = 0; i < COUNT_OF(crashes); i++)
        sigaction(crashes[i], &tty.old_crashes[i], NULL);
    close(tty.wake[0]);
    close(tty.wake[1]);
}

static bool speaks_ansi(void)
{
    return !strncmp(capability("cup"), "\033[", 2);
}

/* Input is decoded here, not by curses, so the modes that shape it are set here too. */
static void set_input_modes(bool on)
{
    if (!speaks_ansi())
        return;
    emit(on ? PASTE_ON : PASTE_OFF);
    if (on && tty.pictures_in_use == PICTURES_SIXEL)
        emit(FOCUS_ON);
    if (*capability("kmous"))
        emit(on && !tty.frees_mouse ? MOUSE_ON : MOUSE_OFF);
}

void terminal_use_mouse(bool wanted)
{
    if (tty.frees_mouse == !wanted)
        return;
    tty.frees_mouse = !wanted;
    set_input_modes(true);
}

void terminal_use_pictures(terminal_pictures kind)
{
    if (kind == tty.pictures_in_use)
        return;
    remove_pictures();
    tty.pictures_in_use = kind;
    set_input_modes(true);
    terminal_invalidate();
    /* Curses would shift text along a row to save bytes, and drag the pictures with it. */
    idcok(stdscr, kind == PICTURES_NONE);
}

/* A sixel is not scaled to its cells, so it can be used only once their size is known. */
static void settle_sixel(void)
{
    if (tty.claims_sixel && tty.knows_cell_size && !tty.powers.pictures)
        tty.powers.pictures = PICTURES_SIXEL;
}

static void set_cell_size(int width, int height)
{
    if (min_int(width, height) < SMALLEST_CELL || max_int(width, height) > LARGEST_CELL)
        return;
    if (tty.pictures_in_use && (width != tty.powers.cell_width || height != tty.powers.cell_height))
        terminal_invalidate();
    tty.powers.cell_width = width;
    tty.powers.cell_height = height;
    tty.knows_cell_size = true;
    settle_sixel();
}

static void follow_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_row || !size.ws_col)
        return;
    resize_term(min_int(size.ws_row, MAX_ROWS), min_int(size.ws_col, MAX_COLUMNS));
    set_cell_size(size.ws_xpixel / size.ws_col, size.ws_ypixel / size.ws_row);
}

static bool is_kind(const char *prefix)
{
    return !strncmp(termname(), prefix, strlen(prefix));
}

/* These would print a request that they do not know. */
static bool is_console(void)
{
    return is_kind("linux") || (is_kind("vt") && !is_kind("vte")) || is_kind("cons");
}

static void set_unicode(bool is_narrow)
{
    tty.powers.unicode = tty.allow_unicode && is_narrow;
    tty.powers.blocks = tty.powers.unicode && !is_console();
}

bool terminal_ask_position(void)
{
    if (!speaks_ansi())
        return false;
    emit("\033[6n");
    tty.answers_due++;
    tty.asked_ms = clock_ms();
    return true;
}

/* Many Chinese, Japanese and Korean terminals draw stones and lines two columns wide while the C
 * library counts one. The first frame goes by the language; the terminal's answer, when it comes,
 * settles it. */
static void ask_stone_width(void)
{
    const char *language = setlocale(LC_CTYPE, NULL);
    set_unicode(strncmp(language, "zh", 2) != 0 && strncmp(language, "ja", 2) != 0 &&
                strncmp(language, "ko", 2) != 0);
    if (!tty.allow_unicode || !speaks_ansi())
        return;
    emit("\033[H●");
    tty.asks_width = terminal_ask_position();
    emit("\r  \r");
}

/* tmux and screen answer for themselves, and would take kitty's question for a title. The last
 * question is one that every terminal answers, so that it is known when no more is to come. A
 * terminal that prints what it does not know does so on a line that is then erased. */
static void ask_about_pictures(void)
{
    if (!tty.powers.allows_pictures || is_kind("tmux") || is_kind("screen") || getenv("TMUX") ||
        getenv("STY"))
        return;
    emit("\033[H" ASK_KITTY ASK_CELL_SIZE ASK_BACKGROUND ASK_ATTRIBUTES "\033[H\033[K");
    terminal_ask_position();
}

/* An answer that came after the program had gone would be typed at the shell. */
static void await_answers(void)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    for (char byte; tty.answers_due > 0; tty.answers_due -= byte == 'R') {
        const int64_t left = tty.asked_ms + REPORT_PATIENCE_MS - clock_ms();
        if (left <= 0 || poll(&input, 1, (int)left) <= 0 || read(STDIN_FILENO, &byte, 1) != 1)
            return;
    }
    tty.asks_width = false;
}

/* The first report of the cursor's position tells how wide the terminal draws a stone. */
static void hear_position(int x)
{
    tty.answers_due -= tty.answers_due > 0;
    if (!tty.asks_width)
        return;
    const bool drew_unicode = tty.powers.unicode;
    tty.asks_width = false;
    set_unicode(x == 1);
    if (drew_unicode != tty.powers.unicode)
        terminal_invalidate();
}

bool terminal_hear(const decoded *d)
{
    tty.has_heard_mouse |= d->kind == DECODED_HOVER;
    switch (d->kind) {
    case DECODED_POSITION:
        hear_position(d->x);
        return true;
    case DECODED_CELL_SIZE:
        set_cell_size(d->x, d->y);
        return true;
    case DECODED_HAS_KITTY:
        tty.powers.pictures = PICTURES_KITTY;
        return true;
    case DECODED_HAS_SIXEL:
        tty.claims_sixel = true;
        settle_sixel();
        return true;
    case DECODED_IS_DARK:
        tty.powers.is_dark = true;
        return true;
    case DECODED_HAS_MOSAICS:
        tty.powers.mosaics = true;
        return true;
    default:
        return false;
    }
}

/* xterm calls itself by a name that promises eight colours, though it has 256. */
static SCREEN *start_curses(void)
{
    char richer[] = "xterm-256color";
    const char *name = getenv("TERM");
    SCREEN *screen = name && !strcmp(name, "xterm") ? newterm(richer, stdout, stdin) : NULL;
    return screen ? screen : newterm(NULL, stdout, stdin);
}

bool terminal_open(bool allow_color, bool allow_unicode)
{
    if (tcgetattr(STDIN_FILENO, &tty.shell_modes) != 0 || !portable_pipe(tty.wake, FD_NONBLOCKING))
        return false;
    catch_signals();
    tty.screen = start_curses();
    if (!tty.screen) {
        release_signals();
        return false;
    }
    raw();
    noecho();
    nonl();
    typeahead(-1);
    def_prog_mode();
    tty.powers =
        (terminal_powers){.cell_width = GUESSED_CELL_WIDTH, .cell_height = GUESSED_CELL_HEIGHT};
    follow_size();
    if (allow_color && has_colors() && start_color() == OK && COLORS >= 8) {
        use_default_colors();
        tty.powers.colors = COLORS == 256 ? 256 : 8; /* beyond 256, numbers mean red, green, blue */
    }
    tty.allow_unicode =
        allow_unicode && !strcmp(nl_langinfo(CODESET), "UTF-8") && wcwidth(L'●') == 1;
    tty.powers.allows_pictures =
        allow_unicode && tty.powers.colors && speaks_ansi() && !is_console();
    if (speaks_ansi())
        buffer_printf(&tty.rescue, PASTE_OFF MOUSE_OFF "\033[m%s%s\r\n", capability("rmcup"),
                      capability("cnorm"));
    tty.powers.hides_cursor = curs_set(0) != ERR;
    refresh();
    set_input_modes(true);
    ask_stone_width();
    ask_about_pictures();
    return true;
}

static void hand_back(void)
{
    set_input_modes(false);
    /* Reports of a moving mouse may still be on their way. */
    if (tty.has_heard_mouse)
        terminal_ask_position();
    tty.has_heard_mouse = false;
    await_answers();
    remove_pictures();
    endwin();
    /* Some terminals hide the cursor again on leaving the other screen. */
    if (speaks_ansi())
        emit(capability("cnorm"));
}

void terminal_close(void)
{
    if (!isendwin())
        hand_back();
    delscreen(tty.screen);
    release_signals();
    buffer_free(&tty.rescue);
}

terminal_powers terminal_get_powers(void)
{
    return tty.powers;
}

int terminal_signal_fd(void)
{
    return tty.wake[0];
}

/* All are read before any is acted on: a shell that kills a stopped job also continues it, and
 * taking the terminal back then would stop it again. */
terminal_request terminal_take_signals(void)
{
    bool resized = false, stopped = false, continued = isendwin();
    char number;
    while (read(tty.wake[0], &number, 1) == 1) {
        resized |= number == SIGWINCH;
        continued |= number == SIGCONT;
        stopped |= number == SIGTSTP;
        if (number != SIGWINCH && number != SIGCONT && number != SIGTSTP)
            return TERMINAL_LEAVE;
    }
    if (continued) {
        reset_prog_mode();
        set_input_modes(true);
    }
    if (continued || resized) {
        follow_size();
        terminal_invalidate();
    }
    if (continued)
        refresh();
    /* The size of the font may have changed. */
    if ((continued || resized) && tty.pictures_in_use) {
        emit(ASK_CELL_SIZE);
        terminal_ask_position();
    }
    return stopped ? TERMINAL_SUSPEND : TERMINAL_FINE;
}

terminal_request terminal_suspend(void)
{
    struct sigaction caught;
    hand_back();
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &caught);
    /* The whole job, as Ctrl-Z would: the shell may be waiting for `make run`. */
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &caught, NULL);
    return terminal_take_signals();
}

void terminal_update(void (*send_text)(void), const buffer *pictures)
{
    if (!pictures->length) {
        send_text();
        return;
    }
    /* The cursor is hidden meanwhile, and put back where curses believes it to be. */
    int x, y;
    char back[32];
    getyx(stdscr, y, x);
    snprintf(back, sizeof back, "\033[%d;%dH", y + 1, x + 1);
    const int visibility = curs_set(0);
    emit(HOLD_DISPLAY);
    send_text();
    emit(pictures->data);
    emit(back);
    curs_set(visibility);
    emit(RELEASE_DISPLAY);
}

void terminal_add_base64(buffer *out, const char *bytes, size_t length)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < length; at += 3) {
        unsigned bits = 0;
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < length ? (unsigned char)bytes[i] : 0U);
        for (size_t i = 0; i < 4; i++)
            buffer_add_char(out,
                            (char)(at + i <= length ? digits[bits >> (18 - 6 * i) & 63] : '='));
    }
}

bool terminal_copy(const char *text, size_t length)
{
    if (is_console())
        return false;
    buffer request = {0};
    buffer_add_text(&request, "\033]52;c;");
    terminal_add_base64(&request, text, length);
    buffer_add_char(&request, '\a');
    const bool whole = !request.failed;
    if (whole)
        emit(request.data);
    buffer_free(&request);
    return whole;
}

void terminal_invalidate(void)
{
    if (tty.pictures_in_use == PICTURES_KITTY)
        remove_pictures();
    clearok(curscr, TRUE);
    tty.clearings++;
}

int terminal_count_clearings(void)
{
    return tty.clearings;
}

void terminal_bell(void)
{
    beep();
}
