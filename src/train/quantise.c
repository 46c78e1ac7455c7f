#include "train/quantise.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/util.h"

/* Copies between a model and its rows, in the one direction or the other. */
typedef struct {
    rows *from; /* NULL: from the model */
    row *to;
    model_id id;
} copier;

/* A row's first `count` lanes are `stride` words apart in the model. */
static void copy_row(copier c, int index, int16_t *words, size_t stride, int count)
{
    const float unit = (float)rows_format(index).unit;
    for (int lane = 0; lane < count; lane++, words += stride) {
        if (c.from)
            *words = (int16_t)lroundf((*rows_weights(c.from, c.id, index))[lane] * unit);
        else
            c.to[index][lane] = (float)*words / unit;
    }
}

static void copy_vector(copier c, int index, int16_t *words)
{
    copy_row(c, index, words, 1, LANES);
}

static void copy_layer(copier c, int first, int inputs, model_pairs *weights, int16_t *bias)
{
    for (int i = 0; i < inputs; i++)
        copy_row(c, first + i, (int16_t *)weights[i / 2] + i % 2, 2, LANES);
    copy_vector(c, first + inputs, bias);
}

static void copy_model(copier c, model *m)
{
    for (model_role role = 0; role < ROLES; role++) {
        for (int code = 0; code < CODES; code++) {
            for (model_signal signal = 0; signal < SIGNALS; signal++)
                copy_vector(c, rows_vector(signal, role, code), m->vectors[role][code][signal]);
        }
    }
    for (int slant = 0; slant < SLANTS; slant++) {
        for (int pair = 0; pair < SHAPE_PAIRS; pair++) {
            for (int far = 0; far < LOOK_REACH; far++)
                copy_vector(c, rows_gates(slant, pair) + far, m->gates[slant][pair][far]);
        }
    }
    for (unsigned pattern = 0; pattern < LINE_PATTERNS; pattern++)
        copy_vector(c, rows_pattern(pattern), m->patterns[pattern]);
    copy_layer(c, ROW_FIRST, MODEL_INPUTS, m->first, m->first_bias);
    copy_layer(c, ROW_SECOND, LANES, m->second.weights, m->second.bias);
    for (model_interest i = 0; i < INTERESTS; i++)
        copy_layer(c, rows_interests(i), LANES, m->interests[i].weights, m->interests[i].bias);
    copy_vector(c, ROW_VALUE, m->value);
    copy_row(c, ROW_VALUE_BIAS, &m->value_bias, 1, 1);
    for (int ago = 0; ago < RECENT_MOVES; ago++) {
        for (int i = 0; i < 2 * NEAR_MIDDLE; i++)
            copy_row(c, rows_nearness(ago, i - NEAR_MIDDLE), &m->nearness[ago][i], 1, 1);
    }
}

void quantise(rows *r, model models[MODELS])
{
    memset(models, 0, MODELS * sizeof *models);
    for (model_id id = 0; id < MODELS; id++)
        copy_model((copier){r, NULL, id}, &models[id]);
}

rows *quantise_undo(void)
{
    row_table *origin = rows_zeros(sizeof *origin);
    model *m = malloc(sizeof *m);
    rows *r = NULL;
    if (origin && m) {
        for (model_id id = 0; id < MODELS; id++) {
            *m = model_built_in()[id];
            copy_model((copier){NULL, origin->of[id], id}, m);
        }
        r = rows_new(origin);
    }
    free(origin);
    free(m);
    return r;
}

static void add_word(buffer *out, unsigned word)
{
    buffer_add(out, (unsigned char[]){(unsigned char)word, (unsigned char)(word >> 8)}, 2);
}

gmk_status quantise_save(const model models[MODELS], const char *path)
{
    int16_t *words = malloc(MODEL_WORDS * sizeof *words);
    if (!words)
        return GMK_ERR_MEMORY;
    const uint32_t checksum = model_checksum(memcpy(words, models, MODEL_WORDS * sizeof *words));
    const unsigned header[MODEL_HEADER_WORDS] = {MODEL_MAGIC, MODEL_VERSION, checksum,
                                                 checksum >> 16};
    buffer file = {0};
    for (int i = 0; i < MODEL_HEADER_WORDS + MODEL_WORDS; i++)
        add_word(&file,
                 i < MODEL_HEADER_WORDS ? header[i] : (uint16_t)words[i - MODEL_HEADER_WORDS]);
    const gmk_status status =
        file.failed ? GMK_ERR_MEMORY : file_replace(path, file.data, file.length);
    buffer_free(&file);
    free(words);
    return status;
}
