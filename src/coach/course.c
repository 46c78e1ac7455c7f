/* A line of the journal is a day, an event, and then an id and a rating, with which a puzzle's row
 * also begins. A damaged line costs only itself, and an unknown event is passed over. */
#include "coach/course.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/words.h"

enum {
    MOST_BYTES = 64 << 20,
    ID_DIGITS = 16,
    LAST_DAY = 1000000,
    FIRST_RATING = 550,
    LEAST_RATING = 300,
    /* A result moves the rating by up to this much: far at first, to find the learner's level. */
    FIRST_STEP = 200,
    STEP_DECAY = 8,
    LAST_STEP = 40,
    /* A failure comes back after so many other puzzles or the next day, and then once more. */
    RETURNS = 2,
    RETURN_TRIES = 5,
    SECOND_RETURN_DAYS = 3
};

static const char header[] = "gomoku course 1\n", released_header[] = "gomoku puzzles 1\n";
static const char *const event_names[COURSE_EVENTS] = {"helped", "failed", "solved",  "unaided",
                                                       "daily",  "lesson", "scanned", "mistake",
                                                       "won",    "five",   "run"};

int course_today(void)
{
    const time_t now = time(NULL);
    struct tm local;
    return (int)((now + (localtime_r(&now, &local) ? local.tm_gmtoff : 0)) / (24L * 60 * 60));
}

/* The marks are kept in order: this is where `id` is, or would go. */
static int place_of(const course *c, uint64_t id)
{
    int low = 0, high = c->count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (c->marks[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

course_mark course_mark_of(const course *c, uint64_t id)
{
    const int place = place_of(c, id);
    return place < c->count && c->marks[place].id == id ? c->marks[place] : (course_mark){.id = id};
}

static gmk_status keep_mark(course *c, course_mark mark)
{
    const int place = place_of(c, mark.id);
    if (c->count == c->capacity) {
        const int capacity = c->capacity * 2 + 64;
        course_mark *grown = realloc(c->marks, sizeof *grown * capacity);
        if (!grown)
            return GMK_ERR_MEMORY;
        c->marks = grown;
        c->capacity = capacity;
    }
    course_mark *at = &c->marks[place];
    if (place == c->count || at->id != mark.id)
        memmove(at + 1, at, sizeof *at * (c->count++ - place));
    *at = mark;
    return GMK_OK;
}

bool course_is_due(const course *c, uint64_t id, int day)
{
    const course_mark mark = course_mark_of(c, id);
    return mark.returns > 0 && (day >= mark.due_day || c->tries >= mark.due_at);
}

int course_rating(const course *c)
{
    return FIRST_RATING + (int)lround(c->gain);
}

/* A day's mark has the day as its id. It is solved with the daily puzzle, and tried with the five.
 */
bool course_daily_is_done(const course *c, int day)
{
    return course_mark_of(c, (uint64_t)day).solved;
}

course_five course_five_of(const course *c, int day)
{
    return c->five.day == day ? c->five : (course_five){.day = day};
}

static bool is_practised(const course *c, int day)
{
    const course_mark mark = course_mark_of(c, (uint64_t)day);
    return mark.solved || mark.tried;
}

int course_streak(const course *c, int day)
{
    const int last = day - !is_practised(c, day);
    int days = 0;
    while (is_practised(c, last - days))
        days++;
    return days;
}

/* Elo's rule, in which a hint costs half of what a failure does. */
static void rate(course *c, course_event event, int rating)
{
    const double expected = 1 / (1 + pow(10, (rating - course_rating(c)) / 400.0));
    const double score = event == COURSE_UNAIDED ? 1 : event == COURSE_FAILED ? 0 : expected / 2;
    const int step = max_int(FIRST_STEP - STEP_DECAY * c->rated++, LAST_STEP);
    c->gain = fmax(c->gain + step * (score - expected), LEAST_RATING - FIRST_RATING);
}

int course_cost_of_help(const course *c, int rating)
{
    course after = {.rated = c->rated, .gain = c->gain};
    rate(&after, COURSE_HELPED, rating);
    return course_rating(c) - course_rating(&after);
}

static gmk_status add_trial(course *c, course_trial trial)
{
    return ARRAY_ADD(&c->trials, trial) ? GMK_OK : GMK_ERR_MEMORY;
}

static gmk_status note_try(course *c, course_mark mark, course_event event, int rating, int day)
{
    const bool is_first = !mark.tried, counts = is_first || course_is_due(c, mark.id, day);
    if (counts && add_trial(c, (course_trial){mark.id, event == COURSE_UNAIDED,
                                              .is_first = is_first}) != GMK_OK)
        return GMK_ERR_MEMORY;
    if (is_first && rating > 0)
        rate(c, event, rating);
    c->tries += counts;
    mark.tried = true;
    mark.solved |= event >= COURSE_SOLVED;
    if (event < COURSE_SOLVED) {
        mark.returns = RETURNS;
        mark.due_day = day + 1;
        mark.due_at = c->tries + RETURN_TRIES;
    } else if (event == COURSE_UNAIDED && counts) {
        mark.unaided = true;
        mark.returns = max_int(mark.returns - 1, 0);
        mark.due_day = day + SECOND_RETURN_DAYS;
        mark.due_at = INT32_MAX;
    }
    return keep_mark(c, mark);
}

static gmk_status note_mistake(course *c, course_mark mark, const char *row, int day)
{
    puzzle p;
    if (!puzzle_read_row(row, &p) || puzzle_set_find(&c->mistakes, mark.id) >= 0)
        return GMK_OK;
    puzzle_label(&p);
    if (puzzle_set_add(&c->mistakes, &p) != GMK_OK ||
        add_trial(c, (course_trial){mark.id, .is_first = true}) != GMK_OK)
        return GMK_ERR_MEMORY;
    /* The game was the first try. */
    mark.tried = true;
    mark.returns = RETURNS;
    mark.due_day = day;
    return keep_mark(c, mark);
}

/* A game that is reviewed twice has still been won once. */
static gmk_status note_win(course *c, course_mark mark, int moves)
{
    if (mark.tried)
        return GMK_OK;
    mark.tried = true;
    const gmk_status status = add_trial(c, (course_trial){mark.id, true, true, moves});
    return status == GMK_OK ? keep_mark(c, mark) : status;
}

static gmk_status note_one_of_five(course *c, uint64_t id, bool unaided, int day)
{
    course_five *five = &c->five;
    *five = course_five_of(c, day);
    for (int i = 0; i < five->done; i++) {
        if (five->ids[i] == id || five->done == COURSE_FIVE)
            return GMK_OK;
    }
    five->ids[five->done] = id;
    five->unaided[five->done++] = unaided;
    course_mark mark = course_mark_of(c, (uint64_t)day);
    mark.tried |= five->done == COURSE_FIVE;
    return keep_mark(c, mark);
}

static bool starts_with_id(const char *text)
{
    return strspn(text, "0123456789abcdef") == ID_DIGITS;
}

static gmk_status apply_line(course *c, const char *line)
{
    char *rest, word[16];
    const long day = strtol(line, &rest, 10);
    line = rest;
    words_next(&line, " \n", word, sizeof word);
    const int event = WORDS_FIND(word, event_names);
    if (day <= 0 || day > LAST_DAY || event < 0 || *line++ != ' ' || !starts_with_id(line) ||
        line[ID_DIGITS] != ' ')
        return GMK_OK;
    course_mark mark = course_mark_of(c, strtoull(line, &rest, 16));
    const int number = (int)(strtoul(rest, NULL, 10) % 10000);
    if (event <= COURSE_UNAIDED)
        return note_try(c, mark, (course_event)event, number, (int)day);
    switch (event) {
    case COURSE_MISTAKE:
        return note_mistake(c, mark, line, (int)day);
    case COURSE_WON:
        return note_win(c, mark, number);
    case COURSE_FIVE_DONE:
        return note_one_of_five(c, mark.id, number > 0, (int)day);
    case COURSE_RUN:
        c->best_run = max_int(c->best_run, number);
        return GMK_OK;
    default:
        mark.solved = true;
        return keep_mark(c, mark);
    }
}

static gmk_status apply_released_line(course *c, const char *line)
{
    if (!starts_with_id(line))
        return GMK_OK;
    return keep_mark(c, (course_mark){strtoull(line, NULL, 16), .tried = true, .solved = true});
}

typedef gmk_status line_reader(course *c, const char *line);

/* Only whole lines, from byte `*done` on. */
static gmk_status apply_lines(course *c, const buffer *text, size_t *done, line_reader *apply)
{
    gmk_status status = GMK_OK;
    const char *end;
    while (status == GMK_OK && *done < text->length &&
           (end = memchr(text->data + *done, '\n', text->length - *done))) {
        status = apply(c, text->data + *done);
        *done = (size_t)(end + 1 - text->data);
    }
    return status;
}

static gmk_status read_file(const char *path, const char *first_line, buffer *text)
{
    const gmk_status status = file_read(path, MOST_BYTES, text);
    if (status != GMK_OK)
        return status == GMK_ERR_IO && errno == ENOENT ? GMK_OK : status;
    const size_t known = strcspn(first_line, "\n");
    const bool fits = text->length == 0 || (strncmp(text->data, first_line, known) == 0 &&
                                            strchr("\r\n", text->data[known]));
    return fits ? GMK_OK : GMK_ERR_FORMAT;
}

static gmk_status read_on(course *c)
{
    buffer text = {0};
    gmk_status status = read_file(buffer_text(&c->path), header, &text);
    if (status == GMK_OK)
        status = apply_lines(c, &text, &c->read, apply_line);
    buffer_free(&text);
    return status;
}

gmk_status course_load(course *c, const char *folder)
{
    buffer path = {0}, released = {0};
    size_t done = 0;
    buffer_printf(&path, "%s/puzzles", folder);
    buffer_printf(&c->path, "%s/course", folder);
    gmk_status old = read_file(buffer_text(&path), released_header, &released);
    buffer_add_char(&released, '\n');
    if (old == GMK_OK)
        old = apply_lines(c, &released, &done, apply_released_line);
    const int cause = errno;
    const gmk_status status = read_on(c);
    if (status == GMK_OK)
        errno = cause;
    buffer_free(&path);
    buffer_free(&released);
    return status == GMK_OK ? old : status;
}

void course_refresh(course *c)
{
    read_on(c);
}

/* One write, which the system keeps whole. Two copies may each add the header: it is no event. */
static gmk_status append(const char *path, const buffer *so_far, const buffer *lines)
{
    buffer text = {0};
    if (so_far->length == 0)
        buffer_add_text(&text, header);
    else if (so_far->data[so_far->length - 1] != '\n')
        buffer_add_char(&text, '\n');
    buffer_add_text(&text, buffer_text(lines));
    const int fd = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    gmk_status status = fd < 0                         ? GMK_ERR_IO
                        : text.failed || lines->failed ? GMK_ERR_MEMORY
                                                       : file_write_fd(fd, text.data, text.length);
    if (fd >= 0 && close(fd) != 0)
        status = GMK_ERR_IO;
    buffer_free(&text);
    return status;
}

/* The lines take effect by being read back, in their place among those of other copies. */
static gmk_status add_lines(course *c, buffer *lines)
{
    const char *path = buffer_text(&c->path);
    buffer text = {0};
    gmk_status status = read_file(path, header, &text);
    if (status == GMK_OK && text.length < c->read)
        c->read = text.length; /* the file was removed, to start afresh */
    if (status == GMK_OK)
        status = append(path, &text, lines);
    const int cause = errno;
    if (status == GMK_OK) {
        status = read_on(c);
    } else {
        apply_lines(c, lines, &(size_t){0}, apply_line);
        errno = cause;
    }
    buffer_free(&text);
    buffer_free(lines);
    return status;
}

gmk_status course_note(course *c, course_event event, uint64_t id, int number, int day)
{
    buffer line = {0};
    buffer_printf(&line, "%d %s %016" PRIx64 " %d\n", day, event_names[event],
                  event == COURSE_DAILY ? (uint64_t)day : id, number);
    return add_lines(c, &line);
}

gmk_status course_keep_mistakes(course *c, const puzzle_set *mistakes, int day)
{
    buffer lines = {0};
    for (int i = 0; i < mistakes->count; i++) {
        if (puzzle_set_find(&c->mistakes, mistakes->entries[i].id) < 0)
            buffer_printf(&lines, "%d %s %s\n", day, event_names[COURSE_MISTAKE],
                          mistakes->entries[i].own_row);
    }
    return lines.length > 0 || lines.failed ? add_lines(c, &lines) : GMK_OK;
}

void course_free(course *c)
{
    buffer_free(&c->path);
    free(c->marks);
    ARRAY_FREE(&c->trials);
    puzzle_set_free(&c->mistakes);
    *c = (course){0};
}
