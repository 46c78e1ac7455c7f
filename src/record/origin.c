#include "record/origin.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "record/record.h"

/* Tells versions apart; it is no defence against forgery. Never 0. */
static uint64_t digest(const char *bytes, size_t length)
{
    uint64_t sum = length;
    for (size_t at = 0; at < length; at += sizeof sum) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, length - at < sizeof word ? length - at : sizeof word);
        sum = rng_mix(sum + 1) ^ word;
    }
    return rng_mix(sum) | 1;
}

file_stamp origin_stamp(const char *path, const buffer *bytes, int number, const char *charset_name)
{
    char real[PATH_MAX];
    if (realpath(path, real))
        path = real;
    file_stamp stamp = {digest(path, strlen(path)), digest(bytes->data, bytes->length), number, ""};
    snprintf(stamp.charset, sizeof stamp.charset, "%s", charset_name ? charset_name : "");
    return stamp;
}

void origin_set(game_origin *origin, const char *path, const buffer *bytes, int number, int games,
                const record_options *options)
{
    const record_options how = options ? *options : (record_options){0};
    game_origin made = {.games = games,
                        .opened = origin_stamp(path, bytes, number, how.charset),
                        .size = how.size,
                        .force_rule = how.force_rule,
                        .rule = how.rule};
    snprintf(made.path, sizeof made.path, "%s", path);
    *origin = made;
}

record_options origin_options(const game_origin *origin, const file_stamp *stamp)
{
    return (record_options){.game = stamp->number,
                            .size = origin->size,
                            .force_rule = origin->force_rule,
                            .rule = origin->rule,
                            .charset = *stamp->charset ? stamp->charset : NULL};
}
