#include "train/quantise.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/util.h"

static int16_t fixed(float value, int unit)
{
    return (int16_t)lroundf(value * (float)unit);
}

static void put_row(int16_t *to, const float *from, int bits)
{
    for (int lane = 0; lane < LANES; lane++)
        to[lane] = fixed(from[lane], 1 << bits);
}

static void put_layer(model_pairs *to, rows *r, model_id id, int first, int inputs)
{
    for (int i = 0; i < inputs; i++) {
        for (int lane = 0; lane < LANES; lane++)
            to[i / 2][lane][i % 2] = fixed(rows_weights(r, id, first + i)[lane], 1 << WEIGHT_BITS);
    }
}

static int nearness_row(int ago, int place)
{
    return ROW_NEARNESS + ago * SAMPLE_NEARNESSES + samples_nearness(place - NEAR_MIDDLE);
}

static void put_rows(int16_t (*to)[LANES], rows *r, model_id id, int first, int count)
{
    for (int i = 0; i < count; i++)
        put_row(to[i], rows_weights(r, id, first + i), SIGNAL_BITS);
}

void quantise_look(rows *r, model models[MODELS])
{
    for (model_id id = 0; id < MODELS; id++) {
        model_look *m = &models[id].look;
        for (int role = 0; role < ROLES; role++)
            put_rows(m->vectors[role], r, id, ROW_LOOK_VECTORS + role * CODES, CODES);
        for (int i = 0; i < LOOK_REACH; i++)
            put_rows(m->neighbours[i], r, id, ROW_LOOK_NEIGHBOURS + i * SHAPE_PAIRS, SHAPE_PAIRS);
        for (int i = 0; i < COUNT_OF(m->lines); i++)
            put_rows(m->lines[i], r, id, ROW_LOOK_LINES + i * SHAPE_PAIRS, SHAPE_PAIRS);
        put_rows(&m->bias, r, id, ROW_LOOK_BIAS, 1);
        put_rows(&m->interest_bias, r, id, ROW_LOOK_INTEREST_BIAS, 1);
        put_layer(m->interests, r, id, ROW_LOOK_INTERESTS, LANES);
    }
}

void quantise(rows *r, model models[MODELS])
{
    for (model_id id = 0; id < MODELS; id++) {
        model *m = memset(&models[id], 0, sizeof *m);
        for (int role = 0; role < ROLES; role++)
            put_rows(m->vectors[role], r, id, ROW_VECTORS + role * CODES, CODES);
        put_layer(m->hidden, r, id, ROW_HIDDEN, MODEL_INPUTS);
        put_layer(m->interests, r, id, ROW_INTERESTS, LANES);
        put_row(m->hidden_bias, rows_weights(r, id, ROW_HIDDEN_BIAS), SIGNAL_BITS);
        put_row(m->interest_bias, rows_weights(r, id, ROW_INTEREST_BIAS), SIGNAL_BITS);
        put_row(m->value, rows_weights(r, id, ROW_VALUE), WEIGHT_BITS);
        m->value_bias = fixed(rows_weights(r, id, ROW_VALUE_BIAS)[0], 1 << SIGNAL_BITS);
        for (int ago = 0; ago < RECENT_MOVES; ago++) {
            for (int i = 0; i < 2 * NEAR_MIDDLE; i++)
                m->nearness[ago][i] =
                    fixed(rows_weights(r, id, nearness_row(ago, i))[0], MODEL_POLICY_UNIT);
        }
    }
    quantise_look(r, models);
}

static void get_row(row *to, const int16_t *from, int count, int bits)
{
    for (int lane = 0; lane < count; lane++)
        to->lane[lane] = (float)from[lane] / (float)(1 << bits);
}

static void get_layer(row *to, const model_pairs *from, int inputs)
{
    for (int i = 0; i < inputs; i++) {
        for (int lane = 0; lane < LANES; lane++) {
            const int16_t weight = from[i / 2][lane][i % 2];
            to[i].lane[lane] = (float)weight / (1 << WEIGHT_BITS);
        }
    }
}

static void get_rows(row *to, const int16_t (*from)[LANES], int count)
{
    for (int i = 0; i < count; i++)
        get_row(&to[i], from[i], LANES, SIGNAL_BITS);
}

static void get_look(row to[MODEL_ROWS], const model_look *m)
{
    for (int role = 0; role < ROLES; role++)
        get_rows(&to[ROW_LOOK_VECTORS + role * CODES], m->vectors[role], CODES);
    for (int i = 0; i < LOOK_REACH; i++)
        get_rows(&to[ROW_LOOK_NEIGHBOURS + i * SHAPE_PAIRS], m->neighbours[i], SHAPE_PAIRS);
    for (int i = 0; i < COUNT_OF(m->lines); i++)
        get_rows(&to[ROW_LOOK_LINES + i * SHAPE_PAIRS], m->lines[i], SHAPE_PAIRS);
    get_rows(&to[ROW_LOOK_BIAS], &m->bias, 1);
    get_rows(&to[ROW_LOOK_INTEREST_BIAS], &m->interest_bias, 1);
    get_layer(&to[ROW_LOOK_INTERESTS], m->interests, LANES);
}

static void get_model(row to[MODEL_ROWS], const model *m)
{
    get_look(to, &m->look);
    for (int role = 0; role < ROLES; role++)
        get_rows(&to[ROW_VECTORS + role * CODES], m->vectors[role], CODES);
    get_layer(&to[ROW_HIDDEN], m->hidden, MODEL_INPUTS);
    get_layer(&to[ROW_INTERESTS], m->interests, LANES);
    get_row(&to[ROW_HIDDEN_BIAS], m->hidden_bias, LANES, SIGNAL_BITS);
    get_row(&to[ROW_INTEREST_BIAS], m->interest_bias, LANES, SIGNAL_BITS);
    get_row(&to[ROW_VALUE], m->value, LANES, WEIGHT_BITS);
    get_row(&to[ROW_VALUE_BIAS], &m->value_bias, 1, SIGNAL_BITS);
    for (int ago = 0; ago < RECENT_MOVES; ago++) {
        for (int i = 0; i < 2 * NEAR_MIDDLE; i++)
            to[nearness_row(ago, i)].lane[0] = (float)m->nearness[ago][i] / MODEL_POLICY_UNIT;
    }
}

rows *quantise_undo(void)
{
    row_table *origin = aligned_alloc(_Alignof(row_table), sizeof *origin);
    if (!origin)
        return NULL;
    memset(origin, 0, sizeof *origin);
    get_model(origin->of[MODEL_COMMON], model_for(GMK_FREESTYLE, GMK_BLACK));
    get_model(origin->of[MODEL_RENJU_BLACK], model_for(GMK_RENJU, GMK_BLACK));
    get_model(origin->of[MODEL_RENJU_WHITE], model_for(GMK_RENJU, GMK_WHITE));
    rows *r = rows_new(origin);
    free(origin);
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
