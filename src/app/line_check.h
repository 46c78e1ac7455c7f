/* Notices that the user's SSH line is dead. The program runs at the far end of it, so the other
 * player's connection is sound and output goes on being taken. What a dead line cannot do is
 * answer: the terminal is asked for its cursor's position, and until the answer comes the remote
 * player is not served. To both sides that is a dead connection like any other, which they notice
 * and refund. */
#ifndef APP_LINE_CHECK_H
#define APP_LINE_CHECK_H

#include "app/app.h"

/* Start from the first four. */
typedef struct {
    app *app;
    bool (*ask)(void *context); /* sends the question; false if there is no terminal to ask */
    void *context;
    bool asks_seldom; /* only while a clock runs, since many terminals scroll on any output */

    bool answers;         /* this terminal has answered once, so its silence means something */
    int64_t asked_at;     /* of the question that is open, or 0 */
    int64_t silent_since; /* the first question that has had no answer */
    int64_t heard_at;
    int64_t turn_began_at; /* 0 unless the user's clock runs */
} line_check;

/* As app_wait. It asks when that is due, and while no answer comes waits for `fds` alone. */
void line_check_wait(line_check *line, struct pollfd *fds, int count, int timeout_ms);

/* Call before acting on anything that the terminal sent. */
typedef enum { HEARD_INPUT, HEARD_POSITION } line_news;
void line_check_hear(line_check *line, line_news news);

/* The line has closed. If it could not be asked, it may have been dead for a while, so the user's
 * clock gets that time back. */
void line_check_hang_up(line_check *line);

#endif
