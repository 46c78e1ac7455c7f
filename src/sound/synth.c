#include "sound/synth.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/rng.h"

/* One overtone of a struck or plucked thing. */
typedef struct {
    double ratio, strength;
    double decay; /* per second */
} partial;

enum { PARTIALS = 4, REST = 0, FADE_SAMPLES = SYNTH_RATE / 100 };

typedef struct {
    double attack; /* seconds */
    partial partials[PARTIALS];
} timbre;

static const timbre slate = {0.0004,
                             {{1, 1, 70}, {1.59, 0.7, 95}, {2.71, 0.5, 140}, {0.23, 0.8, 45}}};
static const timbre chime = {0.003, {{1, 1, 4}, {2, 0.35, 6}, {3, 0.12, 9}, {4.02, 0.06, 14}}};
static const timbre zither = {0.008, {{1, 1, 1.5}, {2, 0.4, 2.4}, {3, 0.18, 3.8}, {4, 0.07, 6}}};

/* Notes are MIDI numbers: 69 is the A of 440 Hz. The music keeps to the pentatonic scale on D. */
static const uint8_t click[] = {86};
static const uint8_t rising[] = {74, 78, 81, 86, REST, 83, 86};
static const uint8_t falling[] = {69, 65, 64, 62};
static const uint8_t melody[] = {
    69, REST, 71, 74,   76, REST, 74,   REST, 71, 69,   66, REST, 69, REST, REST, REST,
    66, REST, 69, 71,   74, REST, 71,   69,   66, REST, 64, 62,   64, REST, REST, REST,
    74, REST, 76, 78,   81, REST, 78,   76,   74, REST, 76, 74,   71, REST, REST, REST,
    69, 71,   69, REST, 66, 64,   REST, 66,   62, REST, 64, REST, 62, REST, REST, REST};
static const uint8_t bass[] = {50, 57, 47, 54, 47, 55, 45, 52, 50, 57, 55, 47, 45, 52, 50, REST};

typedef struct {
    const timbre *timbre;
    const uint8_t *notes;
    int count;
    double beat; /* seconds from note to note */
    double strength;
} part;

enum { PARTS = 2 };

static const struct {
    double seconds;
    double peak; /* of full scale */
    part parts[PARTS];
} pieces[SYNTH_PIECES] = {
    [SYNTH_STONE] = {0.12, 0.5, {{&slate, click, COUNT_OF(click), 0, 1}}},
    [SYNTH_WIN] = {1.6, 0.45, {{&chime, rising, COUNT_OF(rising), 0.12, 1}}},
    [SYNTH_LOSS] = {1.9, 0.35, {{&chime, falling, COUNT_OF(falling), 0.28, 1}}},
    [SYNTH_MUSIC] = {36,
                     0.12,
                     {{&zither, melody, COUNT_OF(melody), 0.55, 1},
                      {&zither, bass, COUNT_OF(bass), 2.2, 0.7}}},
};

/* A decaying sine is a point that turns and shrinks by the same amount at every sample. */
static void add_partial(float *mix, int count, double hertz, double strength, double decay,
                        double attack)
{
    const double turn = 2 * M_PI * hertz / SYNTH_RATE, shrink = exp(-decay / SYNTH_RATE);
    const double along = shrink * cos(turn), across = shrink * sin(turn);
    const int audible = min_int(count, (int)(8 / decay * SYNTH_RATE));
    const double rise = attack * SYNTH_RATE;
    double x = strength, y = 0;
    for (int i = 0; i < audible; i++) {
        mix[i] += (float)(i < rise ? y * i / rise : y);
        const double next = x * along - y * across;
        y = x * across + y * along;
        x = next;
    }
}

static void add_part(float *mix, int count, const part *p)
{
    rng touch = {1};
    for (int i = 0; i < p->count; i++) {
        if (p->notes[i] == REST)
            continue;
        const int start = (int)(i * p->beat * SYNTH_RATE);
        const double hertz = 440 * exp2((p->notes[i] - 69) / 12.0);
        /* Notes all struck alike sound like a machine. */
        const double strength = p->strength * (0.8 + 0.2 * rng_unit(&touch));
        for (const partial *o = p->timbre->partials; o < p->timbre->partials + PARTIALS; o++)
            add_partial(mix + start, count - start, hertz * o->ratio, strength * o->strength,
                        o->decay, p->timbre->attack);
    }
}

static void add_little_endian(buffer *out, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        buffer_add_char(out, (char)(value >> 8 * i));
}

static void add_header(buffer *out, uint32_t data_bytes)
{
    enum { FORMAT_BYTES = 16, PCM = 1, CHANNELS = 1, SAMPLE_BYTES = 2 };
    buffer_add_text(out, "RIFF");
    add_little_endian(out, SYNTH_HEADER_BYTES - 8 + data_bytes, 4);
    buffer_add_text(out, "WAVEfmt ");
    add_little_endian(out, FORMAT_BYTES, 4);
    add_little_endian(out, PCM, 2);
    add_little_endian(out, CHANNELS, 2);
    add_little_endian(out, SYNTH_RATE, 4);
    add_little_endian(out, SYNTH_RATE * SAMPLE_BYTES, 4);
    add_little_endian(out, SAMPLE_BYTES, 2);
    add_little_endian(out, SAMPLE_BYTES * 8, 2);
    buffer_add_text(out, "data");
    add_little_endian(out, data_bytes, 4);
}

void synth_wav(synth_piece piece, buffer *out)
{
    const int count = (int)(pieces[piece].seconds * SYNTH_RATE);
    float *mix = calloc((size_t)count, sizeof *mix);
    if (!mix) {
        out->failed = true;
        return;
    }
    for (int i = 0; i < PARTS; i++)
        add_part(mix, count, &pieces[piece].parts[i]);
    float loudest = 0;
    for (int i = 0; i < count; i++)
        loudest = fmaxf(loudest, fabsf(mix[i]));

    add_header(out, (uint32_t)count * 2);
    const double scale = pieces[piece].peak * INT16_MAX / loudest;
    for (int i = 0; i < count; i++) {
        /* A wave that is cut off pops. */
        const double fade = min_int(count - 1 - i, FADE_SAMPLES) / (double)FADE_SAMPLES;
        add_little_endian(out, (uint32_t)lround(mix[i] * scale * fade), 2);
    }
    free(mix);
}
