/* gomoku review: goes through games for their lessons and mistakes. */
#include <langinfo.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "app/coach/pupil.h"
#include "app/learn/course_record.h"
#include "base/clock.h"
#include "base/i18n.h"
#include "base/json.h"
#include "base/width.h"
#include "cmd/commands.h"
#include "cmd/convert.h"
#include "cmd/review_games.h"
#include "play/state.h"
#include "text/glossary.h"
#include "text/progress_bar.h"
#include "text/review_report.h"
#include "text/wording.h"

enum { LEAST_WIDTH = 20, USUAL_WIDTH = 80, MOST_WIDTH = 100, PERCENT = 100, MOST_TERMS = 6 };

typedef struct {
    const options *o;
    review_games games;
    int index; /* of the game under review */
    int64_t deadline_ms;
    settings user;
    review_pupil pupil; /* of the game under review */
    progress bar;
    habits usual;
    buffer json;
} session;

static void show_progress(int64_t done, int64_t total, void *context)
{
    session *s = context;
    progress_update(&s->bar, (int64_t)s->index * PERCENT + done * PERCENT / total, NULL);
}

static int text_width(const options *o)
{
    struct winsize window;
    if (options_has(o, OPT(PLAIN)))
        return 0;
    const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
    return known ? min_int(window.ws_col, MOST_WIDTH) : USUAL_WIDTH;
}

/* Breaks the lines that are too long for `width`, keeping their indent and clear of a list's
 * numbers. */
static void add_wrapped(buffer *out, char *text, int width)
{
    for (char *line; (line = strsep(&text, "\n")) && text;) {
        int indent = (int)strspn(line, " ");
        const char *rest = line + indent;
        const int digits = (int)strspn(rest, "0123456789");
        const int hanging = indent + (digits && rest[digits] == '.' ? digits + 2 : 0);
        do {
            const char *next;
            size_t length = width_wrap(rest, max_int(width - indent - 1, LEAST_WIDTH), &next);
            while (length > 0 && rest[length - 1] == ' ')
                length--;
            buffer_printf(out, "%*s%.*s\n", indent, "", (int)length, rest);
            rest = next;
            indent = hanging;
        } while (*rest);
    }
}

/* Prints the lines, and frees them. */
static int print_text(const options *o, buffer *text)
{
    buffer wrapped = {.failed = text->failed};
    const int width = text_width(o);
    if (width > 0)
        add_wrapped(&wrapped, text->data, width);
    const int status = convert_deliver(width > 0 ? &wrapped : text, NULL);
    buffer_free(&wrapped);
    buffer_free(text);
    return status;
}

/* The first terms that the text uses, which are those of its lessons. */
static void add_terms(buffer *text)
{
    const glossary_term *terms[GLOSSARY_TERMS];
    const int count = min_int(glossary_terms_in(buffer_text(text), terms), MOST_TERMS);
    if (count)
        buffer_printf(text, "\n%s\n", _("Terms"));
    for (int i = 0; i < count; i++) {
        buffer_add_text(text, "   ");
        glossary_add(text, terms[i]);
        buffer_add_char(text, '\n');
    }
}

/* Of whoever the lessons are for; without a loser, of the weaker side. */
static int reach_of(const review *r, gmk_color you, const review_pupil *pupil)
{
    const gmk_color whose = you != GMK_EMPTY ? you : r->loser;
    if (pupil->reach)
        return pupil->reach;
    return whose != GMK_EMPTY ? r->sides[whose].reach
                              : min_int(r->sides[GMK_BLACK].reach, r->sides[GMK_WHITE].reach);
}

static int print_review(const options *o, const review *r, gmk_color you, const review_pupil *pupil,
                        const buffer *kept)
{
    buffer text = {0};
    const bool ascii = options_has(o, OPT(ASCII)) || strcmp(nl_langinfo(CODESET), "UTF-8") != 0;
    review_report_text(&text, r, &(review_style){you, text_width(o), ascii, false});
    if (reach_of(r, you, pupil) < REVIEW_FULL_REACH)
        add_terms(&text);
    if (kept->length)
        buffer_printf(&text, "\n%s\n", kept->data);
    return print_text(o, &text);
}

/* One game among several: where it turned, and its first lesson. */
static int print_outline(const session *s, const review *r, gmk_color you, const buffer *kept)
{
    buffer text = {0};
    int lessons[REVIEW_MAX_LESSONS];
    buffer_printf(&text, _("Game %d: %s"), s->index + 1,
                  buffer_text(&s->games.items[s->index].name));
    buffer_add_text(&text, "\n   ");
    review_words_summary(&text, r, you);
    review_words_accuracy(&text, r);
    if (review_lessons_for(r, you, lessons)) {
        const review_move *m = &r->moves[lessons[0]];
        buffer_add_text(&text, "\n   ");
        wording_add(&text, _("Move %d, %s %s: %s."), m->number, wording_color(m->color),
                    POINT_NAME(m->move), _(review_words_topic(m->topic)->title));
        review_words_reason(&text, m);
    }
    if (kept->length)
        buffer_printf(&text, "\n   %s", kept->data);
    buffer_add_text(&text, "\n\n");
    return print_text(s->o, &text);
}

/* The first game's fields also stand at the top, where a script for one game looks for them. */
static void add_json(session *s, const review *r, gmk_color you)
{
    const gmk_color whose = options_extra(s->o, "player") ? you : GMK_EMPTY;
    if (s->index == 0) {
        json_object(&s->json, NULL);
        review_report_json(&s->json, r, whose);
    }
    if (s->games.count == 1)
        return;
    if (s->index == 0)
        json_array(&s->json, "games");
    json_object(&s->json, NULL);
    json_text(&s->json, "name", buffer_text(&s->games.items[s->index].name));
    review_report_json(&s->json, r, whose);
    json_end_object(&s->json);
}

static gmk_status judge_game(session *s, gmk_game *game, review *r)
{
    const options *o = s->o;
    const int64_t share_ms = (s->deadline_ms - clock_ms()) / (s->games.count - s->index);
    const review_request request = {.time_ms = !o->settings.search.time_ms ? 0
                                               : share_ms > 0              ? share_ms
                                                                           : 1,
                                    .threads = o->settings.search.threads,
                                    .pupil = s->pupil,
                                    .progress = show_progress,
                                    .context = s};
    const gmk_status status = review_begin(game, r);
    if (status != GMK_OK)
        return status;
    play_state state;
    state_load(&state, game);
    if (options_has(o, OPT(OPENING)) && o->settings.opening != state.opening)
        state = (play_state){.opening = o->settings.opening};
    review_follow_opening(r, state.opening, &state.decisions);
    return review_run(r, &request);
}

/* The user's own record picks the lessons and the words of the user's own games. JSON is for
 * programs, and depends on the game alone. */
static void meet_player(session *s, gmk_color you)
{
    const char *named = options_extra(s->o, "player");
    const bool is_user =
        named ? strcasecmp(named, s->user.name) == 0 : s->games.items[s->index].is_at_keyboard;
    s->pupil = (review_pupil){.color = GMK_EMPTY};
    glossary_teach_only(GLOSSARY_ALL);
    if (!is_user || options_has(s->o, OPT(JSON)))
        return;
    s->pupil = pupil_read(false);
    s->pupil.color = you;
}

static int review_next(session *s, const char *path)
{
    const review_game *item = &s->games.items[s->index];
    review r;
    meet_player(s, item->you);
    gmk_status status = judge_game(s, item->game, &r);
    progress_clear(&s->bar);
    const char *named = options_extra(s->o, "player");
    buffer kept = {0};
    if (status == GMK_OK)
        course_keep_review(&r, item->game, named ? named : s->user.name, &kept);
    if (status == GMK_OK && path)
        status = review_report_annotate(item->game, &r);
    const bool is_json = options_has(s->o, OPT(JSON));
    const bool is_for_program = is_json || (path && strcmp(path, "-") == 0);
    int exit_status = EXIT_DONE;
    if (status != GMK_OK)
        exit_status = command_fail("%s", gmk_status_text(status));
    else if (is_json)
        add_json(s, &r, item->you);
    else if (s->games.count > 1)
        exit_status = print_outline(s, &r, item->you, &kept);
    else if (!is_for_program)
        exit_status = print_review(s->o, &r, item->you, &s->pupil, &kept);
    if (is_for_program && kept.length)
        command_warn("%s", kept.data);
    buffer_free(&kept);
    habits_add(&s->usual, &r, item->you != GMK_EMPTY ? item->you : r.loser);
    review_free(&r);
    return exit_status;
}

static int finish(session *s)
{
    const bool several = s->games.count > 1;
    if (options_has(s->o, OPT(JSON))) {
        if (several) {
            json_end_array(&s->json);
            review_report_habits_json(&s->json, &s->usual);
        }
        json_end_object(&s->json);
        buffer_add_char(&s->json, '\n');
        return convert_deliver(&s->json, NULL);
    }
    if (!several)
        return EXIT_DONE;
    buffer text = {0};
    if (s->games.items[0].you == GMK_EMPTY)
        wording_add(&text, "%s",
                    _("The loser's moves are counted; --player NAME counts one person's."));
    review_report_habits(&text, &s->usual);
    return print_text(s->o, &text);
}

static int review_all(session *s, const char *path)
{
    if (path && s->games.count > 1)
        return command_misused(s->o, "%s", _("--output takes the notes of one game only"));
    int status = EXIT_DONE;
    progress_begin(&s->bar, _("Reviewing"), 0, (int64_t)s->games.count * PERCENT);
    for (; s->index < s->games.count && status == EXIT_DONE; s->index++)
        status = review_next(s, path);
    if (status == EXIT_DONE && !(path && strcmp(path, "-") == 0))
        status = finish(s);
    return status == EXIT_DONE && path
               ? convert_save_back(s->games.items[0].game, path, &s->games.origin)
               : status;
}

/* A fault in the config file is told of when the game starts, and is no concern of a review. */
static settings user_settings(void)
{
    settings user = default_settings;
    keymap keys;
    buffer warnings = {0};
    keymap_init(&keys);
    settings_load(&user, &keys, &warnings);
    buffer_free(&warnings);
    return user;
}

static int run(const options *o)
{
    const char *path = options_extra(o, "output");
    if (!convert_may_save(path))
        return EXIT_FAILED;
    if (o->settings.search.threads > 1 && !o->settings.search.time_ms)
        return command_misused(
            o,
            _("--threads needs --time: without it a review uses one thread, so that it repeats"));
    session s = {.o = o, .deadline_ms = clock_ms() + o->settings.search.time_ms};
    s.user = user_settings();
    review_games_load(&s.games, o, path != NULL);
    const int status = s.games.count ? review_all(&s, path) : EXIT_FAILED;
    review_games_free(&s.games);
    buffer_free(&s.json);
    return status == EXIT_DONE && s.games.failed ? EXIT_FAILED : status;
}

static const extra_option extras[] = {
    {"output", "FILE", N_("Also write the game as SGF, with notes and better lines")},
    {"player", "NAME", N_("Take this player's side, and leave out the games of others")},
    {0}};

const command command_review = {
    .name = "review",
    .operands = "GAME...",
    .summary = N_("Go through games for their lessons and mistakes"),
    .min_operands = 1,
    .max_operands = MAX_OPERANDS,
    .takes =
        OPTS_RECORD | OPT(OPENING) | OPT(TIME) | OPT(THREADS) | OPT(JSON) | OPT(ASCII) | OPT(PLAIN),
    .extras = extras,
    .run = run,
};
