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
#define MOUSE_ON "\033[?1000h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1000l"

enum { MAX_COLUMNS = 1000, MAX_ROWS = 500, REPORT_PATIENCE_MS = 500 };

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

static void on_crash(int number)
{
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

static void follow_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        resize_term(min_int(size.ws_row, MAX_ROWS), min_int(size.ws_col, MAX_COLUMNS));
}

static void set_unicode(bool is_narrow)
{
    const char *name = termname();
    tty.powers.unicode = tty.allow_unicode && is_narrow;
    tty.powers.blocks =
        tty.powers.unicode && strncmp(name, "linux", 5) != 0 && strncmp(name, "vt", 2) != 0;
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

void terminal_hear_position(int x)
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

bool terminal_open(bool allow_color, bool allow_unicode)
{
    if (tcgetattr(STDIN_FILENO, &tty.shell_modes) != 0 || !portable_pipe(tty.wake, FD_NONBLOCKING))
        return false;
    catch_signals();
    tty.screen = newterm(NULL, stdout, stdin);
    if (!tty.screen) {
        release_signals();
        return false;
    }
    raw();
    noecho();
    nonl();
    typeahead(-1);
    def_prog_mode();
    follow_size();
    tty.powers.colors = 0;
    if (allow_color && has_colors() && start_color() == OK && COLORS >= 8) {
        use_default_colors();
        tty.powers.colors = COLORS == 256 ? 256 : 8; /* beyond 256, numbers mean red, green, blue */
    }
    tty.allow_unicode =
        allow_unicode && !strcmp(nl_langinfo(CODESET), "UTF-8") && wcwidth(L'●') == 1;
    if (speaks_ansi())
        buffer_printf(&tty.rescue, PASTE_OFF MOUSE_OFF "\033[m%s%s\r\n", capability("rmcup"),
                      capability("cnorm"));
    tty.powers.hides_cursor = curs_set(0) != ERR;
    refresh();
    set_input_modes(true);
    ask_stone_width();
    return true;
}

static void hand_back(void)
{
    await_answers();
    set_input_modes(false);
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

bool terminal_copy(const char *text, size_t length)
{
    static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const char *name = termname();
    /* Some consoles and hardware terminals would print the request. */
    if (!strncmp(name, "linux", 5) || !strncmp(name, "vt", 2) || !strncmp(name, "cons", 4))
        return false;
    buffer request = {0};
    buffer_add_text(&request, "\033]52;c;");
    for (size_t at = 0; at < length; at += 3) {
        unsigned bits = 0;
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < length ? (unsigned char)text[i] : 0U);
        for (size_t i = 0; i < 4; i++)
            buffer_add_char(&request,
                            (char)(at + i <= length ? base64[bits >> (18 - 6 * i) & 63] : '='));
    }
    buffer_add_char(&request, '\a');
    const bool whole = !request.failed;
    if (whole)
        emit(request.data);
    buffer_free(&request);
    return whole;
}

void terminal_invalidate(void)
{
    clearok(curscr, TRUE);
}

void terminal_bell(void)
{
    beep();
}
