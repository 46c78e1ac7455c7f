#include "record/save.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/words.h"
#include "record/backup.h"
#include "record/splice.h"
#include "record/writers.h"

static bool refuse(const char *path, const char *cause, buffer *why)
{
    buffer name = {0};
    text_add_safe(&name, path, TEXT_ONE_LINE);
    buffer_printf(why, _("%s cannot be saved: %s."), buffer_text(&name), cause);
    buffer_free(&name);
    return false;
}

bool record_may_save(const char *path, buffer *why)
{
    static const char *const only_read[] = {".pos", ".sav", ".rif", ".gz", ".db"};
    const char *ending = strrchr(path, '.');
    return !ending || WORDS_FIND(ending, only_read) < 0 ||
           refuse(path, _("its ending names a format that is not written; try .sgf"), why);
}

bool record_may_save_as(const char *path, gmk_format format, buffer *why)
{
    gmk_format named;
    struct stat old;
    if (!record_may_save(path, why))
        return false;
    /* Any text may be called .txt. */
    if (!record_format_from_ending(path, &named) || named == format ||
        (named == GMK_FORMAT_TEXT && format != RECORD_FORMAT_LIB))
        return true;
    const bool is_new = stat(path, &old) != 0 || old.st_size == 0;
    return (is_new && named != RECORD_FORMAT_LIB && format != RECORD_FORMAT_LIB) ||
           refuse(path, _("its ending names another format"), why);
}

/* Adds what the file holds: nothing if there is none, or if it is a device or a pipe. */
static gmk_status read_old(const char *path, buffer *out)
{
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode))
        return GMK_OK;
    return file_read(path, BACKUP_MOST_BYTES, out);
}

static bool same_bytes(const buffer *a, const buffer *b)
{
    return a->length == b->length && memcmp(buffer_text(a), buffer_text(b), a->length) == 0;
}

static void plan_over_other(save_plan *plan, const char *name, int games_written)
{
    const int games = record_count_games(plan->old.data, plan->old.length);
    plan->risk = games > 1 && games_written <= 1 ? SAVE_WITH_LOSS : SAVE_OVER_OTHER;
    if (games > 1)
        buffer_printf(&plan->losses, _("%s already exists, and all its %d games would be lost."),
                      name, games);
    else
        buffer_printf(&plan->losses, _("%s already exists, and what it holds would be lost."),
                      name);
}

/* `stamp` is the game's place in an earlier version of the old file, or in this very one. */
static bool plan_over_own(save_plan *plan, const char *name, const splice_request *request,
                          const file_stamp *stamp, bool is_changed, bool is_own_save)
{
    splice_result spliced;
    if (!splice_game(&plan->old, request, &spliced))
        return false;
    buffer_free(&plan->bytes);
    plan->bytes = spliced.bytes;
    plan->number = spliced.number;
    plan->games = spliced.games;
    if (spliced.same_charset)
        memcpy(plan->charset, stamp->charset, sizeof plan->charset);
    plan->risk = is_changed || spliced.losses.length ? SAVE_WITH_LOSS
                 : is_own_save                       ? SAVE_OVER_OWN_SAVE
                                                     : SAVE_OVER_SOURCE;
    if (is_changed)
        buffer_printf(&plan->losses,
                      _("%s has been changed since this game was read from it or saved to it."),
                      name);
    else if (spliced.losses.length)
        buffer_printf(&plan->losses, _("%s holds more than this save would keep."), name);
    else
        buffer_printf(&plan->losses, _("%s already exists: this game came from it."), name);
    if (spliced.games > 1)
        splice_add_sentence(&plan->losses, _("Only game %d of its %d would be replaced."),
                            spliced.number, spliced.games);
    if (spliced.losses.length)
        splice_add_sentence(&plan->losses, "%s", spliced.losses.data);
    buffer_free(&spliced.losses);
    return true;
}

static void plan_over_old(save_plan *plan, const buffer *text, gmk_format format, int size,
                          const game_origin *origin)
{
    const file_stamp now = origin_stamp(plan->path.data, &plan->old, 0, NULL);
    const file_stamp *stamp = origin->saved.file == now.file    ? &origin->saved
                              : origin->opened.file == now.file ? &origin->opened
                                                                : NULL;
    const bool is_changed = stamp && stamp->version != now.version;
    const bool is_own_save = stamp == &origin->saved && !is_changed;
    /* Only SGF has room for anything but the save itself. */
    if (is_own_save && format != GMK_FORMAT_SGF) {
        plan->risk = SAVE_OVER_OWN_SAVE;
        return;
    }
    buffer name = {0};
    text_add_safe(&name, plan->path.data, TEXT_ONE_LINE);
    if (!stamp ||
        !plan_over_own(plan, buffer_text(&name),
                       &(splice_request){text, format, origin_options(origin, stamp), size}, stamp,
                       is_changed, is_own_save))
        plan_over_other(plan, buffer_text(&name), record_count_games(text->data, text->length));
    buffer_free(&name);
}

static void word_question(save_plan *plan)
{
    if (plan->risk <= SAVE_OVER_OWN_SAVE)
        return;
    buffer_add_text(&plan->question, buffer_text(&plan->losses));
    if (plan->dropped.length && !strstr(buffer_text(&plan->losses), plan->dropped.data))
        splice_add_sentence(&plan->question, "%s", plan->dropped.data);
    splice_add_sentence(&plan->question, "%s", _("A copy of it will be kept. Overwrite it?"));
}

bool save_prepare_text(save_plan *plan, const buffer *text, gmk_format format, int size,
                       const char *path, const game_origin *origin, buffer *why)
{
    static const game_origin none;
    plan->number = plan->games = 1;
    buffer_add_text(&plan->path, path);
    buffer_add(&plan->bytes, text->data, text->length);
    const gmk_status status =
        text->failed || plan->path.failed ? GMK_ERR_MEMORY : read_old(path, &plan->old);
    if (status == GMK_ERR_LIMIT)
        return refuse(path, _("the file that is there is too large to keep a copy of"), why);
    if (status != GMK_OK)
        return refuse(path, file_cause(status), why);
    if (plan->old.length)
        plan_over_old(plan, text, format, size, origin ? origin : &none);
    if (same_bytes(&plan->old, &plan->bytes))
        plan->risk = SAVE_OVER_NOTHING;
    word_question(plan);
    return !(plan->bytes.failed || plan->question.failed) ||
           refuse(path, gmk_status_text(GMK_ERR_MEMORY), why);
}

bool save_prepare(save_plan *plan, const gmk_game *game, const char *path,
                  const game_origin *origin, buffer *why)
{
    const gmk_format format = record_format_for_path(path);
    if (!record_may_save(path, why))
        return false;
    if (record_obstacle(game, format))
        return refuse(path, record_obstacle(game, format), why);
    const char *charset_name = format == RECORD_FORMAT_LIB ? renlib_charset(game) : NULL;
    snprintf(plan->charset, sizeof plan->charset, "%s", charset_name ? charset_name : "");
    record_describe_losses(game, format, &plan->dropped);
    buffer text = {0};
    record_write(game, format, &text);
    const bool planned =
        save_prepare_text(plan, &text, format, gmk_game_size(game), path, origin, why);
    buffer_free(&text);
    return planned;
}

/* The user may have taken a long time to answer. */
static bool is_as_planned(const save_plan *plan, buffer *why)
{
    buffer now = {0};
    const bool same = read_old(plan->path.data, &now) == GMK_OK && same_bytes(&now, &plan->old);
    buffer_free(&now);
    return same || refuse(plan->path.data, _("it has just been changed; try again"), why);
}

/* Adds a sentence to `said` either way. */
static bool keep_copy(const save_plan *plan, buffer *said)
{
    buffer kept_as = {0}, text = {0};
    const gmk_status status = backup_keep(plan->path.data, &plan->old, &kept_as);
    const char *cause = file_cause(status);
    if (status == GMK_OK) {
        text_add_safe(&text, buffer_text(&kept_as), TEXT_ONE_LINE);
        buffer_printf(said, _("The old file is kept as %s."), buffer_text(&text));
    } else if (plan->copy_is_optional) {
        buffer_printf(said, _("No copy of the old file could be kept: %s."), cause);
    } else {
        buffer_printf(&text, _("no copy of the old file can be kept (%s); try another name"),
                      cause);
        refuse(plan->path.data, buffer_text(&text), said);
    }
    buffer_free(&kept_as);
    buffer_free(&text);
    return status == GMK_OK || plan->copy_is_optional;
}

/* A collection stays the game's file after a save elsewhere, so its other games stay in reach. */
static void note_save(const save_plan *plan, game_origin *origin)
{
    origin->saved = origin_stamp(plan->path.data, &plan->bytes, plan->number, plan->charset);
    if (origin->games > 1 && origin->opened.file != origin->saved.file)
        return;
    snprintf(origin->path, sizeof origin->path, "%s", plan->path.data);
    origin->games = plan->games;
    origin->opened = origin->saved;
}

bool save_commit(save_plan *plan, game_origin *origin, buffer *message)
{
    const char *path = plan->path.data;
    if (!is_as_planned(plan, message))
        return false;
    buffer said = {0};
    bool saved = plan->risk <= SAVE_OVER_OWN_SAVE || keep_copy(plan, &said);
    const gmk_status status =
        saved ? file_replace(path, plan->bytes.data, plan->bytes.length) : GMK_OK;
    if (status != GMK_OK)
        saved = refuse(path, file_cause(status), message);
    else if (said.length)
        splice_add_sentence(message, "%s", said.data);
    buffer_free(&said);
    if (!saved)
        return false;
    if (plan->bytes.length > RECORD_MAX_BYTES)
        splice_add_sentence(message, "%s",
                            _("The file is larger than the 64 MiB that can be opened here; a "
                              ".lib is far smaller."));
    if (plan->dropped.length)
        splice_add_sentence(message, "%s", plan->dropped.data);
    if (origin)
        note_save(plan, origin);
    return true;
}

void save_plan_free(save_plan *plan)
{
    buffer *const parts[] = {&plan->question, &plan->losses, &plan->path,
                             &plan->bytes,    &plan->old,    &plan->dropped};
    for (int i = 0; i < COUNT_OF(parts); i++)
        buffer_free(parts[i]);
    *plan = (save_plan){0};
}
