#include "gomocup/external_engine.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/child.h"
#include "base/clock.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/lines.h"
#include "base/text.h"
#include "base/words.h"
#include "gomocup/protocol.h"
#include "gomocup/stone_list.h"
#include "gomocup/yixin.h"

enum {
    END_MS = 200, /* for it to obey END */
    EXIT_MS = 50, /* from closing its output to having an exit status */
    /* Some engines drop or refuse a command that comes just after their move. */
    PAUSE_MS = 3,
    LONG_PAUSE_MS = 25,
    MOST_NAME = 40,   /* bytes */
    MOST_QUOTE = 100, /* bytes of what it said */
    MOST_READS = 16   /* in one call, so that a flood cannot hold up the caller */
};

typedef enum { STAGE_IDLE, STAGE_STARTING, STAGE_RESTARTING, STAGE_THINKING, STAGE_DONE } stage;

struct external_engine {
    external_setup setup;
    char *command;
    child program;
    line_reader lines;
    buffer unsent;
    buffer name, why;
    buffer remark; /* the latest line that was not what we waited for */
    bool has_started, gave_name;

    /* What the running program knows. */
    board known; /* of size 0 before START */
    gmk_color known_color;
    bool about_heard, refused, has_answered;
    bool needs_long_pause; /* it has refused a command in mid-game */
    int64_t listens_ms;    /* nothing is sent before this time */

    stage stage;
    int64_t deadline;
    external_question question;
    int lines_asked; /* 0 for a question in the plain protocol */
    bool hurried;
    stone_list position;
    external_answer answer;
};

static void set_quote(buffer *out, const char *text, size_t length, size_t most)
{
    if (length > most)
        for (length = most; length && (text[length] & 0xc0) == 0x80;)
            length--;
    buffer raw = {0};
    buffer_add(&raw, text, length);
    buffer_clear(out);
    text_add_safe(out, buffer_text(&raw), TEXT_ONE_LINE);
    buffer_free(&raw);
}

external_engine *external_new(const external_setup *setup)
{
    external_engine *e = calloc(1, sizeof *e);
    char *command = strdup(setup->command);
    if (!e || !command) {
        free(e);
        free(command);
        return NULL;
    }
    e->setup = *setup;
    e->setup.command = e->command = command;
    const char *name = command + strspn(command, " '\"");
    const char *ends = access(command, X_OK) == 0          ? ""
                       : name > command && name[-1] != ' ' ? "'\""
                                                           : " ";
    const char *end = name + strcspn(name, ends);
    for (const char *at = name; at + 1 < end; at++)
        if (*at == '/')
            name = at + 1;
    set_quote(&e->name, name, (size_t)(end - name), MOST_NAME);
    return e;
}

static void halt(external_engine *e, int grace_ms)
{
    child_stop(&e->program, grace_ms);
    lines_free(&e->lines);
    buffer_clear(&e->unsent);
    e->known.size = 0;
    e->about_heard = e->refused = e->has_answered = false;
}

void external_free(external_engine *e)
{
    if (!e)
        return;
    const bool listens = e->program.pid && e->stage == STAGE_IDLE;
    halt(e, listens && child_write(&e->program, "END\r\n", 5) > 0 ? END_MS : 0);
    buffer_free(&e->unsent);
    buffer_free(&e->name);
    buffer_free(&e->why);
    buffer_free(&e->remark);
    free(e->command);
    free(e);
}

static void PRINTF_LIKE(3, 4) fail(external_engine *e, engine_fault fault, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_clear(&e->why);
    buffer_vprintf(&e->why, format, arguments);
    va_end(arguments);
    e->answer =
        (external_answer){.fault = e->stage == STAGE_STARTING ? ENGINE_FAULT_NO_START : fault,
                          .why = buffer_text(&e->why)};
    e->stage = STAGE_DONE;
    halt(e, 0);
}

bool external_launch(external_engine *e, buffer *why)
{
    const gmk_status status =
        e->program.pid ? GMK_OK : child_start_command(&e->program, e->command, CHILD_BOTH);
    if (status == GMK_OK)
        return true;
    const char *cause = file_cause(status);
    buffer command = {0};
    text_add_safe(&command, e->command, TEXT_ONE_LINE);
    if (status == GMK_ERR_FORMAT)
        buffer_printf(why, _("The engine command \"%s\" is empty or has an unclosed quote."),
                      buffer_text(&command));
    else
        buffer_printf(why, _("The engine \"%s\" cannot be run: %s."), buffer_text(&command), cause);
    buffer_free(&command);
    return false;
}

static void wait_for(external_engine *e, stage next, int64_t limit_ms)
{
    e->stage = next;
    const int64_t now = clock_ms();
    e->deadline = (now > e->listens_ms ? now : e->listens_ms) + limit_ms;
    buffer_clear(&e->remark);
}

/* START is sent without waiting for the answer to ABOUT, so that an engine that ignores ABOUT holds
 * nothing up. */
static void start(external_engine *e)
{
    if (e->known.size)
        halt(e, 0);
    buffer_clear(&e->why);
    if (!external_launch(e, &e->why)) {
        e->answer = (external_answer){.fault = ENGINE_FAULT_NO_START, .why = buffer_text(&e->why)};
        e->stage = STAGE_DONE;
        return;
    }
    e->known.size = e->position.board.size;
    buffer_printf(&e->unsent, "ABOUT\r\nSTART %d\r\n", e->known.size);
    wait_for(e, STAGE_STARTING, e->setup.start_ms);
}

static void inform(external_engine *e, const char *key, int64_t value)
{
    buffer_printf(&e->unsent, "INFO %s %" PRId64 "\r\n", key, value);
}

static void inform_of_terms(external_engine *e)
{
    inform(e, "timeout_turn", e->setup.turn_ms);
    inform(e, "timeout_match", e->question.clock_ms);
    inform(e, "game_type", !e->setup.against_person);
    const gmk_rule rule = e->position.board.rule;
    inform(e, "rule", e->lines_asked && rule == GMK_RENJU ? YIXIN_RENJU : (int)rule);
    if (e->lines_asked)
        inform(e, "show_detail", YIXIN_DETAIL_LINES);
    if (e->setup.memory && e->lines_asked)
        inform(e, "hash_size", e->setup.memory >> 10);
    else if (e->setup.memory)
        inform(e, "max_memory", e->setup.memory);
    if (e->setup.threads)
        inform(e, "thread_num", e->setup.threads);
    if (e->setup.nodes)
        inform(e, "max_node", e->setup.nodes);
    if (e->setup.depth)
        inform(e, "max_depth", e->setup.depth);
}

static void put_question(external_engine *e, void (*add_command)(buffer *, const stone_list *))
{
    inform(e, "time_left", e->question.clock_ms ? e->question.left_ms : GOMOCUP_UNLIMITED);
    add_command(&e->unsent, &e->position);
    wait_for(e, STAGE_THINKING, e->setup.turn_ms + e->setup.grace_ms);
}

static void stop_search(external_engine *e)
{
    buffer_add_text(&e->unsent, "YXSTOP\r\n");
    e->deadline = clock_ms() + e->setup.grace_ms;
    e->hurried = true;
}

static void ask_for_lines(external_engine *e)
{
    put_question(e, stone_list_add_yxboard);
    buffer_printf(&e->unsent, "YXNBEST %d\r\n", e->lines_asked);
    e->deadline -= e->setup.grace_ms;
    if (e->hurried)
        stop_search(e);
}

static void send_unsent(external_engine *e)
{
    buffer *unsent = &e->unsent;
    if (!unsent->length || clock_ms() < e->listens_ms)
        return;
    const ssize_t written = child_write(&e->program, unsent->data, unsent->length);
    if (written > 0) {
        unsent->length -= (size_t)written;
        memmove(unsent->data, unsent->data + written, unsent->length + 1);
    } else if (errno != EAGAIN && errno != EINTR) {
        buffer_clear(unsent); /* the end of its output, or the deadline, will tell */
    }
}

void external_ask(external_engine *e, const external_question *question)
{
    external_cancel(e);
    e->question = *question;
    e->lines_asked = 0;
    e->hurried = false;
    stone_list_of(question->game, &e->position);
    const board *now = &e->position.board;
    /* The protocol has no pass, so an engine would have to play a forbidden point. */
    if (now->rule == GMK_RENJU && !engine_has_legal_move(now, e->position.to_move)) {
        e->answer = (external_answer){.count = 1, .points = {POINT_PASS}};
        e->stage = STAGE_DONE;
    } else if (!question->swap2 && e->known_color == e->position.to_move &&
               stone_list_follows(&e->position, &e->known)) {
        put_question(e, stone_list_add_turn);
    } else if (e->known.size == now->size && e->known.rule == now->rule) {
        buffer_add_text(&e->unsent, "RESTART\r\n");
        wait_for(e, STAGE_RESTARTING, e->setup.grace_ms);
    } else {
        start(e);
    }
    send_unsent(e);
}

void external_ask_lines(external_engine *e, const board *b, gmk_color to_move, int lines)
{
    external_cancel(e);
    e->question = (external_question){0};
    e->lines_asked = lines;
    e->hurried = false;
    stone_list_of_board(b, to_move, &e->position);
    if (e->known.size == b->size && e->known.rule == b->rule)
        ask_for_lines(e);
    else
        start(e);
    send_unsent(e);
}

void external_hurry(external_engine *e)
{
    if (e->stage == STAGE_THINKING && !e->hurried)
        stop_search(e);
    else if (e->lines_asked)
        e->hurried = true; /* it is still starting */
}

/* The protocol has no way to interrupt an engine but to end it. */
void external_cancel(external_engine *e)
{
    if (e->stage != STAGE_IDLE && e->stage != STAGE_DONE)
        halt(e, 0);
    e->stage = STAGE_IDLE;
}

static void hear_about(external_engine *e, const char *line)
{
    const char *name = strcasestr(line, "name=\"");
    if (name) {
        name += strlen("name=\"");
        const size_t length = strcspn(name, "\"");
        if (length)
            set_quote(&e->name, name, length, MOST_NAME);
        e->gave_name = length > 0;
    }
    e->about_heard = name || gomocup_after(line, "UNKNOWN") || e->about_heard;
}

static void fail_refused(external_engine *e)
{
    fail(e, ENGINE_FAULT_ERROR, _("The engine %s does not take a %dx%d board: %s"),
         external_name(e), e->known.size, e->known.size, buffer_text(&e->remark));
}

static void hear_greeting(external_engine *e, const char *line)
{
    if (gomocup_after(line, "OK")) {
        e->has_started = true;
        inform_of_terms(e);
        if (e->lines_asked)
            ask_for_lines(e);
        else
            put_question(e, e->question.swap2 ? stone_list_add_swap2 : stone_list_add_board);
    } else if (e->stage == STAGE_RESTARTING) {
        if (gomocup_after(line, "UNKNOWN") || gomocup_after(line, "ERROR"))
            start(e);
    } else if (!gomocup_after(line, "ERROR")) {
        hear_about(e, line);
    } else if (e->about_heard || e->refused) {
        fail_refused(e);
    } else {
        /* It may be ABOUT that it refuses, with OK still to come. */
        e->refused = true;
        e->deadline = clock_ms() + e->setup.grace_ms;
    }
}

/* Returns how many points `text` is, or 0 if it is something else. */
static int read_points(const char *text, int64_t numbers[EXTERNAL_MOST_POINTS][2])
{
    for (int count = 0; count < EXTERNAL_MOST_POINTS;) {
        char *comma, *end;
        numbers[count][0] = strtoll(text, &comma, 10);
        if (comma == text || *(comma += strspn(comma, " ")) != ',')
            return 0;
        numbers[count++][1] = strtoll(comma + 1, &end, 10);
        if (end == comma + 1)
            return 0;
        if (gomocup_is_blank(text = end))
            return count;
    }
    return 0;
}

static bool fits_question(const external_engine *e, int count)
{
    if (!e->question.swap2)
        return count == 1;
    return e->position.count == 0 ? count == 3 : count <= (e->position.count == 3 ? 2 : 1);
}

static void hear_points(external_engine *e, int64_t numbers[][2], int count)
{
    e->answer = (external_answer){.count = count};
    e->known = e->position.board;
    e->known_color = e->question.swap2 ? GMK_EMPTY : e->position.to_move;
    for (int i = 0; i < count; i++) {
        gmk_point *at = &e->answer.points[i];
        if (!gomocup_to_point(numbers[i], e->known.size, at) ||
            (point_is_pass(*at) && (e->known.rule != GMK_RENJU || e->question.swap2))) {
            fail(e, ENGINE_FAULT_ILLEGAL,
                 _("The engine %s made an illegal move: %s is off the board."), external_name(e),
                 buffer_text(&e->remark));
            return;
        }
        if (board_at(&e->known, *at) != GMK_EMPTY) {
            fail(e, ENGINE_FAULT_ILLEGAL,
                 _("The engine %s made an illegal move: %s is already taken."), external_name(e),
                 POINT_NAME(*at));
            return;
        }
        if (!point_is_pass(*at))
            board_set(&e->known, *at, e->position.to_move);
    }
    e->has_answered = true;
    e->listens_ms = clock_ms() + (e->needs_long_pause ? LONG_PAUSE_MS : PAUSE_MS);
    e->stage = STAGE_DONE;
}

/* One that has played may have lost track of the game, so only a fresh start's refusal is final. */
static void hear_refusal(external_engine *e)
{
    if (e->has_answered) {
        e->needs_long_pause = true;
        start(e);
    } else if (e->lines_asked) {
        fail(e, ENGINE_FAULT_ERROR,
             _("The engine %s will not analyse. It must know this rule, and Yixin's dialect of the "
               "protocol. It said: %s"),
             external_name(e), buffer_text(&e->remark));
    } else {
        fail(e, ENGINE_FAULT_ERROR, _("The engine %s will not move: %s"), external_name(e),
             buffer_text(&e->remark));
    }
}

/* Engines print all sorts of things while they think; only an answer or a refusal counts. */
static void hear_thought(external_engine *e, const char *line)
{
    int64_t numbers[EXTERNAL_MOST_POINTS][2];
    const char *suggestion = gomocup_after(line, "SUGGEST");
    const int count = read_points(suggestion ? suggestion : line, numbers);
    if (suggestion && count == 1)
        buffer_printf(&e->unsent, "PLAY %s\r\n", suggestion);
    else if ((count || gomocup_after(line, "SWAP")) && fits_question(e, count))
        hear_points(e, numbers, count);
    else if (gomocup_after(line, "ERROR") || gomocup_after(line, "UNKNOWN"))
        hear_refusal(e);
    else if (e->lines_asked && !e->setup.listen(line, e->setup.context))
        fail(e, ENGINE_FAULT_ERROR, _("The engine %s said what makes no sense here: %s"),
             external_name(e), buffer_text(&e->remark));
}

static void hear(external_engine *e, const char *line)
{
    if (gomocup_is_blank(line) || gomocup_after(line, "MESSAGE") || gomocup_after(line, "DEBUG"))
        return;
    set_quote(&e->remark, line, strlen(line), MOST_QUOTE);
    if (e->stage == STAGE_THINKING)
        hear_thought(e, line);
    else
        hear_greeting(e, line);
}

static void hear_end(external_engine *e)
{
    if (e->stage == STAGE_RESTARTING)
        start(e);
    else if (e->stage == STAGE_STARTING && e->refused)
        fail_refused(e);
    else if (!child_has_ended(&e->program, EXIT_MS))
        fail(e, ENGINE_FAULT_CRASH, _("The engine %s closed its output without answering."),
             external_name(e));
    else if (WIFSIGNALED(e->program.status))
        fail(e, ENGINE_FAULT_CRASH, _("The engine %s crashed (%s)."), external_name(e),
             strsignal(WTERMSIG(e->program.status)));
    else
        fail(e, ENGINE_FAULT_CRASH, _("The engine %s exited with status %d without answering."),
             external_name(e), WEXITSTATUS(e->program.status));
}

static void hear_nothing(external_engine *e)
{
    const int64_t limit_ms =
        e->stage == STAGE_STARTING ? e->setup.start_ms : e->setup.turn_ms + e->setup.grace_ms;
    const double seconds = (double)limit_ms / 1000;
    /* One that has died, leaving its output open in a program it started, has crashed. */
    if (e->stage == STAGE_RESTARTING || (e->stage == STAGE_STARTING && e->refused) ||
        child_has_ended(&e->program, 0))
        hear_end(e);
    else if (e->stage == STAGE_STARTING)
        fail(e, ENGINE_FAULT_TIME,
             _("The engine %s did not answer START within %g s. Does it speak the "
               "Gomocup protocol?"),
             external_name(e), seconds);
    else if (e->remark.length)
        fail(e, ENGINE_FAULT_TIME, _("The engine %s did not move within %g s. It last said: %s"),
             external_name(e), seconds, buffer_text(&e->remark));
    else
        fail(e, ENGINE_FAULT_TIME, _("The engine %s did not move within %g s."), external_name(e),
             seconds);
}

static bool is_waiting(const external_engine *e)
{
    return e->stage != STAGE_IDLE && e->stage != STAGE_DONE;
}

int external_watch(const external_engine *e, struct pollfd *fds, int64_t *deadline)
{
    if (e->stage == STAGE_IDLE)
        return 0;
    const bool held = e->unsent.length && clock_ms() < e->listens_ms;
    const int64_t due = e->stage == STAGE_DONE ? clock_ms() : held ? e->listens_ms : e->deadline;
    if (due < *deadline)
        *deadline = due;
    if (e->stage == STAGE_DONE)
        return 0;
    fds[0] = (struct pollfd){.fd = e->program.output, .events = POLLIN};
    fds[1] = (struct pollfd){.fd = e->program.input, .events = POLLOUT};
    return e->unsent.length && !held ? 2 : 1;
}

void external_wait(const external_engine *e, int most_ms)
{
    struct pollfd fds[EXTERNAL_FDS];
    const int64_t now = clock_ms();
    int64_t deadline = now + most_ms;
    const int count = external_watch(e, fds, &deadline);
    poll(fds, (nfds_t)count, deadline > now ? (int)(deadline - now) : 0);
}

bool external_take(external_engine *e, external_answer *answer)
{
    for (int reads = 0; is_waiting(e);) {
        char *line;
        const lines_status status = lines_next(&e->lines, &line);
        if (status == LINES_LINE)
            hear(e, line);
        else if (status == LINES_END)
            hear_end(e);
        else if (status == LINES_TOO_LONG)
            fail(e, ENGINE_FAULT_ERROR, _("The engine %s sent a line longer than 64 KiB."),
                 external_name(e));
        else if (reads++ < MOST_READS)
            lines_fill(&e->lines, e->program.output);
        else
            break;
    }
    const bool late = is_waiting(e) && clock_ms() >= e->deadline;
    if (late && e->stage == STAGE_THINKING && e->lines_asked && !e->hurried)
        stop_search(e);
    else if (late)
        hear_nothing(e);
    send_unsent(e);
    if (e->stage != STAGE_DONE)
        return false;
    *answer = e->answer;
    e->stage = STAGE_IDLE;
    return true;
}

const char *external_name(const external_engine *e)
{
    return buffer_text(&e->name);
}

bool external_has_started(const external_engine *e)
{
    return e->has_started;
}

bool external_speaks_yixin(const external_engine *e)
{
    static const char *const names[] = {"gomoku", "Rapfi"};
    return e->gave_name && WORDS_FIND(external_name(e), names) >= 0;
}

bool external_gave_name(const external_engine *e)
{
    return e->gave_name;
}
