#include "plain/typing.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/width.h"

enum { ESCAPE = 0x1b, DELETE = 0x7f, LONGEST_LINE = 4095, ANSWER_PATIENCE_MS = 500 };

bool typing_ask_position(typing *t)
{
    const char *name = getenv("TERM");
    if (t->lines.ended || !name || strcmp(name, "dumb") == 0 || !isatty(STDOUT_FILENO) ||
        (!t->edits && tcgetattr(STDIN_FILENO, &t->shell_modes) != 0))
        return false;
    /* Each time, since a shell sets its own modes while the program is suspended. */
    struct termios modes = t->shell_modes;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    if (tcsetattr(STDIN_FILENO, TCSANOW, &modes) != 0)
        return false;
    t->edits = true;
    t->answers_due++;
    t->asked_at = clock_ms();
    fputs("\033[6n", stdout);
    return fflush(stdout) == 0;
}

static void echo(const typing *t, const char *bytes, size_t length)
{
    if (t->shell_modes.c_lflag & ECHO)
        fwrite(bytes, 1, length, stdout);
}

static void erase_character(typing *t)
{
    buffer *line = &t->line;
    if (line->length == 0)
        return;
    do
        line->length--;
    while (line->length > 0 && (line->data[line->length] & 0xc0) == 0x80);
    for (int columns = width_of(line->data + line->length); columns > 0; columns--)
        echo(t, "\b \b", 3);
    line->data[line->length] = '\0';
}

static void erase_run(typing *t, bool of_spaces)
{
    while (t->line.length > 0 && (t->line.data[t->line.length - 1] == ' ') == of_spaces)
        erase_character(t);
}

static void edit(typing *t, unsigned char key)
{
    const cc_t *keys = t->shell_modes.c_cc;
    if (key == '\0')
        return; /* the value of a key that is switched off */
    if (key == '\n' || key == '\r') {
        echo(t, "\n", 1);
        buffer_add_char(&t->line, '\n');
        lines_feed(&t->lines, buffer_text(&t->line), t->line.length);
        buffer_clear(&t->line);
    } else if (key == keys[VERASE] || key == '\b' || key == DELETE) {
        erase_character(t);
    } else if (key == keys[VWERASE]) {
        erase_run(t, true);
        erase_run(t, false);
    } else if (key == keys[VKILL]) {
        while (t->line.length > 0)
            erase_character(t);
    } else if (key == keys[VEOF]) {
        t->lines.ended |= t->line.length == 0;
    } else if ((key >= ' ' || key == '\t') && t->line.length < LONGEST_LINE) {
        const char letter = key == '\t' ? ' ' : (char)key;
        buffer_add_char(&t->line, letter);
        echo(t, &letter, 1);
    }
}

/* An escape sequence is an answer, or a key such as an arrow; neither is text. */
static bool ends_position(typing *t, unsigned char byte)
{
    if (byte == ESCAPE) {
        t->escape = AFTER_ESCAPE;
    } else if (t->escape == AFTER_ESCAPE && (byte == '[' || byte == 'O')) {
        t->escape = IN_SEQUENCE;
    } else if (t->escape == IN_SEQUENCE && byte >= ' ') {
        t->escape = byte >= '@' ? IN_TEXT : IN_SEQUENCE;
        return byte == 'R';
    } else {
        t->escape = IN_TEXT;
        edit(t, byte);
    }
    return false;
}

bool typing_fill(typing *t)
{
    if (!t->edits) {
        lines_fill(&t->lines, STDIN_FILENO);
        return false;
    }
    unsigned char bytes[1024];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    t->lines.ended |= count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    int answers = 0;
    for (ssize_t i = 0; i < count; i++)
        answers += ends_position(t, bytes[i]);
    t->answers_due = max_int(t->answers_due - answers, 0);
    fflush(stdout);
    return answers > 0;
}

void typing_finish(typing *t)
{
    /* An answer that came after the program had gone would be typed at the shell. */
    while (t->answers_due > 0) {
        struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
        const int64_t left = t->asked_at + ANSWER_PATIENCE_MS - clock_ms();
        if (left <= 0 || poll(&input, 1, (int)left) <= 0 || input.revents != POLLIN)
            break;
        typing_fill(t);
    }
    if (t->edits)
        tcsetattr(STDIN_FILENO, TCSANOW, &t->shell_modes);
    lines_free(&t->lines);
    buffer_free(&t->line);
}
