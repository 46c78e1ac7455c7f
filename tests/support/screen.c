#include "support/screen.h"

#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>
#include <vterm.h>

#include "base/clock.h"
#include "base/text.h"
#include "support/check.h"

enum { PATIENCE_MS = 30000, FRAME_MS = 2000, MAX_ARGUMENTS = 64, STILL_RUNNING = -1 };

struct screen {
    VTerm *terminal;
    VTermScreen *cells;
    int master, slave, status, bells;
    pid_t pid;
    const char *introduction;
    bool owns_home, wide_stones, cursor_hidden, on_other_screen, reports_mouse;
    size_t fed; /* how much of `output` libvterm has seen */
    buffer output, text;
    char home[PATH_MAX];
};

static int note_bell(void *context)
{
    ((screen *)context)->bells++;
    return 1;
}

static int note_mode(VTermProp mode, VTermValue *value, void *context)
{
    screen *s = context;
    if (mode == VTERM_PROP_CURSORVISIBLE)
        s->cursor_hidden = !value->boolean;
    else if (mode == VTERM_PROP_ALTSCREEN)
        s->on_other_screen = value->boolean;
    else if (mode == VTERM_PROP_MOUSE)
        s->reports_mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void answer(const char *bytes, size_t length, void *context)
{
    static const char after_narrow[] = "\033[1;2R", after_wide[] = "\033[1;3R";
    const screen *s = context;
    if (s->wide_stones && length == strlen(after_narrow) && !memcmp(bytes, after_narrow, length))
        bytes = after_wide;
    if (s->introduction && length > 3 && !memcmp(bytes, "\033[?", 3) && bytes[length - 1] == 'c') {
        bytes = s->introduction;
        length = strlen(bytes);
    }
    assert_int_equal(write(s->master, bytes, length), length);
}

static void set_under_home(const screen *s, const char *name, const char *folder)
{
    char path[PATH_MAX + 16];
    snprintf(path, sizeof path, "%s%s", s->home, folder);
    setenv(name, path, 1);
}

static _Noreturn void become_program(const screen *s, const screen_options *options)
{
    const char *build = getenv("GOMOKU_BUILD");
    char folder[PATH_MAX], gomoku[PATH_MAX + 16];
    if (!realpath(build ? build : "build", folder))
        _exit(127);
    snprintf(gomoku, sizeof gomoku, "%s/gomoku", folder);

    static const char *const unwanted[] = {"NO_COLOR", "LC_ALL", "LC_CTYPE", "LC_MESSAGES",
                                           "LANGUAGE", "LINES",  "COLUMNS",  "SSH_CONNECTION",
                                           "TMUX",     "STY"};
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    set_under_home(s, "HOME", "");
    set_under_home(s, "XDG_STATE_HOME", "/state");
    set_under_home(s, "XDG_CONFIG_HOME", "/config");
    for (int i = 0; options->settings && options->settings[i]; i++)
        putenv(strdup(options->settings[i]));

    char *words[MAX_ARGUMENTS + 2] = {strdup(options->program ? options->program : gomoku)};
    for (int i = 0; options->arguments && options->arguments[i] && i < MAX_ARGUMENTS; i++)
        words[i + 1] = strdup(options->arguments[i]);
    if (login_tty(s->slave) == 0 && chdir(s->home) == 0)
        execvp(words[0], words);
    perror(words[0]);
    _exit(127);
}

screen *screen_open(screen_options options)
{
    static const VTermScreenCallbacks callbacks = {.bell = note_bell, .settermprop = note_mode};
    screen *s = calloc(1, sizeof *s);
    assert_non_null(s);
    s->status = STILL_RUNNING;
    s->wide_stones = options.wide_stones;
    s->introduction = options.introduction;
    s->owns_home = !options.home;
    snprintf(s->home, sizeof s->home, "%s", options.home ? options.home : "/tmp/gomoku-XXXXXX");
    if (s->owns_home)
        assert_non_null(mkdtemp(s->home));

    const struct winsize size = {.ws_col = (unsigned short)(options.columns ? options.columns : 80),
                                 .ws_row = (unsigned short)(options.rows ? options.rows : 24)};
    s->terminal = vterm_new(size.ws_row, size.ws_col);
    vterm_set_utf8(s->terminal, 1);
    vterm_output_set_callback(s->terminal, answer, s);
    s->cells = vterm_obtain_screen(s->terminal);
    vterm_screen_set_callbacks(s->cells, &callbacks, s);
    vterm_screen_enable_altscreen(s->cells, 1);
    vterm_screen_reset(s->cells, 1);

    assert_int_equal(openpty(&s->master, &s->slave, NULL, NULL, &size), 0);
    fcntl(s->master, F_SETFD, FD_CLOEXEC);
    fcntl(s->slave, F_SETFD, FD_CLOEXEC);
    s->pid = fork();
    assert_true(s->pid >= 0);
    if (s->pid == 0)
        become_program(s, &options);
    return s;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *walk)
{
    (void)facts, (void)kind, (void)walk;
    return remove(path);
}

void screen_close(screen *s)
{
    if (s->status == STILL_RUNNING) {
        kill(s->pid, SIGKILL);
        waitpid(s->pid, NULL, 0);
    }
    close(s->master);
    close(s->slave);
    if (s->owns_home)
        nftw(s->home, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    vterm_free(s->terminal);
    buffer_free(&s->output);
    buffer_free(&s->text);
    free(s);
}

const char *screen_home(const screen *s)
{
    return s->home;
}

pid_t screen_pid(const screen *s)
{
    return s->pid;
}

static bool is_readable(int fd, int milliseconds)
{
    return poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, milliseconds) > 0;
}

/* libvterm garbles a character that is split between two calls, so the start of one waits. */
static size_t whole_characters(const buffer *in)
{
    size_t start = in->length - 1;
    while (start > 0 && in->length - start < 4 && (in->data[start] & 0xc0) == 0x80)
        start--;
    uint32_t code;
    const bool is_cut = (in->data[start] & 0xc0) == 0xc0 &&
                        !text_decode(in->data + start, in->length - start, &code);
    return is_cut ? start : in->length;
}

/* Pictures are kept from libvterm, which would print some. One that is not whole yet waits. */
static void feed_text(screen *s)
{
    const char *all = s->output.data, *end = all + whole_characters(&s->output);
    for (const char *from = all + s->fed, *at = from;; at++) {
        const bool is_picture = *at == '\033' && (at[1] == 'P' || at[1] == '_' || !at[1]);
        if (at < end && !is_picture)
            continue;
        vterm_input_write(s->terminal, from, (size_t)(at - from));
        s->fed = (size_t)(at - all);
        if (at == end || !(at = strchr(at + 1, '\033')) || !*++at)
            return;
        from = at + 1;
    }
}

bool screen_read(screen *s, int milliseconds)
{
    const size_t before = s->output.length;
    char bytes[4096];
    ssize_t count;
    while (is_readable(s->master, s->output.length == before ? milliseconds : 0) &&
           (count = read(s->master, bytes, sizeof bytes)) > 0)
        buffer_add(&s->output, bytes, (size_t)count);
    if (s->output.length == before)
        return false;
    feed_text(s);
    return true;
}

static bool is_running(const screen *s)
{
    char path[32], state = 0;
    snprintf(path, sizeof path, "/proc/%d/stat", (int)s->pid);
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    const bool known = fscanf(file, "%*s (%*[^)]) %c", &state) == 1;
    fclose(file);
    return known && (state == 'R' || state == 'D');
}

/* Curses writes a frame in pieces, so what a test waited for may show before the rest of it. The
 * frame is whole once the program sleeps. */
static void finish_frame(screen *s)
{
    for (const int64_t deadline = clock_ms() + FRAME_MS; clock_ms() < deadline;) {
        const bool running = is_running(s);
        if (!screen_read(s, running ? 1 : 0) && !running)
            return;
    }
}

static bool comes_true(screen *s, bool (*holds)(screen *, const void *), const void *context)
{
    const int64_t deadline = clock_ms() + PATIENCE_MS;
    for (screen_read(s, 0); !holds(s, context); screen_read(s, 2)) {
        if (clock_ms() > deadline) {
            fprintf(stderr, "The screen:\n%s", screen_text(s));
            return false;
        }
    }
    return true;
}

void screen_wait_until(screen *s, bool (*holds)(screen *, const void *), const void *context)
{
    if (!comes_true(s, holds, context))
        fail_msg("%s", "what was waited for never came");
}

bool screen_shows(screen *s, const void *text)
{
    return screen_has(s, text);
}

static bool lacks(screen *s, const void *text)
{
    return !screen_has(s, text);
}

void screen_wait(screen *s, const char *text)
{
    if (!comes_true(s, screen_shows, text))
        fail_msg("\"%s\" never came", text);
    finish_frame(s);
}

void screen_wait_gone(screen *s, const char *text)
{
    if (!comes_true(s, lacks, text))
        fail_msg("\"%s\" never went", text);
    finish_frame(s);
}

static bool has_exited(screen *s, const void *unused)
{
    (void)unused;
    int status;
    if (s->status == STILL_RUNNING && waitpid(s->pid, &status, WNOHANG) == s->pid)
        s->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return s->status != STILL_RUNNING;
}

int screen_wait_exit(screen *s)
{
    if (!comes_true(s, has_exited, NULL))
        fail_msg("%s", "the program never ended");
    screen_read(s, 0);
    return s->status;
}

static bool has_read_all(screen *s, const void *unused)
{
    return !is_readable(s->slave, 0) || has_exited(s, unused);
}

static void send_bytes(screen *s, const char *bytes, size_t length)
{
    assert_int_equal(write(s->master, bytes, length), length);
    screen_wait_until(s, has_read_all, NULL);
}

void screen_send(screen *s, const char *bytes)
{
    send_bytes(s, bytes, strlen(bytes));
}

static size_t key_length(const char *keys)
{
    if (keys[0] == '\033' && keys[1] == 'O' && keys[2])
        return 3;
    if (keys[0] == '\033' && keys[1] == '[')
        return strnlen(keys, 3 + strspn(keys + 2, "0123456789;<"));
    uint32_t code;
    const size_t length = text_decode(keys, strlen(keys), &code);
    return length ? length : 1;
}

void screen_type(screen *s, const char *keys)
{
    for (size_t length; *keys; keys += length) {
        length = key_length(keys);
        /* A second escape ends the wait for the rest of a sequence; the pair is one key. */
        if (length == 1 && *keys == '\033')
            send_bytes(s, "\033\033", 2);
        else
            send_bytes(s, keys, length);
    }
}

void screen_click(screen *s, int column, int row)
{
    char report[64];
    snprintf(report, sizeof report, "\033[<0;%d;%dM\033[<0;%d;%dm", column + 1, row + 1, column + 1,
             row + 1);
    screen_type(s, report);
}

void screen_click_text(screen *s, const char *text)
{
    int column = 0, row = 0;
    screen_wait(s, text);
    screen_find(s, text, &column, &row);
    screen_click(s, column, row);
}

void screen_resize(screen *s, int columns, int rows)
{
    const struct winsize size = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};
    /* libvterm overruns its buffers if a frame for the old size scrolls the new screen. */
    finish_frame(s);
    vterm_set_size(s->terminal, rows, columns);
    assert_int_equal(ioctl(s->master, TIOCSWINSZ, &size), 0);
}

void screen_size(const screen *s, int *columns, int *rows)
{
    vterm_get_size(s->terminal, rows, columns);
}

static int color_index(const VTermColor *color)
{
    const bool is_default = VTERM_COLOR_IS_DEFAULT_FG(color) || VTERM_COLOR_IS_DEFAULT_BG(color);
    return is_default ? -1 : color->indexed.idx;
}

screen_cell screen_cell_at(screen *s, int column, int row)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(s->cells, (VTermPos){row, column}, &cell);
    return (screen_cell){cell.chars[0] ? cell.chars[0] : ' ', color_index(&cell.fg),
                         color_index(&cell.bg), cell.attrs.bold, cell.attrs.reverse};
}

/* The right half of a wide character adds nothing. */
static void add_cell(screen *s, buffer *out, int column, int row)
{
    const uint32_t code = screen_cell_at(s, column, row).code;
    if (code != UINT32_MAX)
        text_encode(out, code);
}

const char *screen_text(screen *s)
{
    int rows, columns;
    vterm_get_size(s->terminal, &rows, &columns);
    buffer_clear(&s->text);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++)
            add_cell(s, &s->text, column, row);
        buffer_add_char(&s->text, '\n');
    }
    return buffer_text(&s->text);
}

bool screen_has(screen *s, const char *text)
{
    return strstr(screen_text(s), text) != NULL;
}

bool screen_find(screen *s, const char *text, int *column, int *row)
{
    const char *all = screen_text(s), *found = strstr(all, text), *line = all;
    if (!found)
        return false;
    *row = 0;
    for (const char *at = all; at < found; at++) {
        if (*at == '\n') {
            line = at + 1;
            ++*row;
        }
    }
    buffer before = {0};
    for (*column = 0; before.length < (size_t)(found - line); ++*column)
        add_cell(s, &before, *column, *row);
    buffer_free(&before);
    *column += screen_cell_at(s, *column, *row).code == UINT32_MAX;
    return true;
}

const char *screen_output(const screen *s)
{
    return buffer_text(&s->output);
}

size_t screen_output_length(const screen *s)
{
    return s->output.length;
}

int screen_bells(const screen *s)
{
    return s->bells;
}

bool screen_is_restored(screen *s)
{
    struct termios modes;
    screen_read(s, 0);
    return tcgetattr(s->master, &modes) == 0 && (modes.c_lflag & ECHO) &&
           (modes.c_lflag & ICANON) && !s->cursor_hidden && !s->on_other_screen &&
           !s->reports_mouse;
}
