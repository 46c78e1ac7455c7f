#include "tui/board/lettering.h"

#include <math.h>

#include "app/memory.h"

/* A glyph is strokes split by spaces. A stroke is a series of points, each two digits of base 36:
 * x, then y downwards. A point after `~` is not passed through, but bends the way to the next.
 * Capitals reach from y = 0 to 12, small letters from 4, and tails down to 16. */
enum { BASELINE = 12, GAP = 4, CURVE_STEPS = 5 };

#define BOWL "44~0408~0c4c~8c88~8444"
#define ROUND "50~0006~0c5c~aca6~a050"
#define LOOP "0c0050~9093~975707"

// clang-format off
static const char *const glyphs['~' + 1] = {
    ['0'] = "40~808587~8c4c~0c0705~0040",     ['1'] = "02404c",
    ['2'] = "03~0040~8083~85670c8c",          ['3'] = "02~1040~8083~8636~8689~8c4c~1c0a",
    ['4'] = "7c700999",                       ['5'] = "701006~2545~8588~8c4c~1c0a",
    ['6'] = "71~6040~000608~0c4c~8c88~8545~1508", ['7'] = "00803c",
    ['8'] = "46~0603~0040~8083~8646~0609~0c4c~8c89~8646",
    ['9'] = "1b~2c4c~8c8684~8040~0004~0747~7784",

    ['a'] = "15~2444~84878c 8838~080a~0c3c~7c89", ['b'] = ("000c " BOWL),
    ['c'] = "75~6444~0408~0c4c~6c7b",         ['d'] = ("808c " BOWL),
    ['e'] = "0888~8444~0408~0c4c~6c7b",       ['f'] = "6050~20232c 0464",
    ['g'] = ("848c~8g4g~2g1f " BOWL),           ['h'] = "000c 08~0444~84878c",
    ['i'] = "040c 0001",                      ['j'] = "343d~3g0g 3031",
    ['k'] = "000c 7409 388c",                 ['l'] = "000a~0c3c",
    ['m'] = "040c 07~0434~64676c 67~6494~c4c7cc", ['n'] = "040c 08~0444~84878c",
    ['o'] = BOWL,                             ['p'] = ("040g " BOWL),
    ['q'] = ("848g " BOWL),                     ['r'] = "040c 08~0454",
    ['s'] = "75~6444~0406~0848~888a~8c4c~1c0b", ['t'] = "212a~2c5c6c 0464",
    ['u'] = "0409~0c4c~8c88 848c",            ['v'] = "044c84",
    ['w'] = "043c659cc4",                     ['x'] = "048c 840c",
    ['y'] = "044c 843f~2g1g",                 ['z'] = "04840c8c",

    ['A'] = "0c50ac 2888",                    ['B'] = "0c0050~8083~865606 56~9699~9c5c0c",
    ['C'] = "92~8050~0006~0c5c~8c9a",         ['D'] = "000c4c~aca6~a04000",
    ['E'] = "80000c8c 0676",                  ['F'] = "80000c 0676",
    ['G'] = "92~8050~0006~0c5c~aca767",       ['H'] = "000c 909c 0696",
    ['I'] = "0040 202c 0c4c",                 ['J'] = "7068~7c3c~0c09",
    ['K'] = "000c 9007 359c",                 ['L'] = "000c8c",
    ['M'] = "0c0069c0cc",                     ['N'] = "0c009c90",
    ['O'] = ROUND,                            ['P'] = LOOP,
    ['Q'] = (ROUND " 69ad"),                    ['R'] = (LOOP " 579c"),
    ['S'] = "82~7040~0003~0546~8789~8c4c~1c0a", ['T'] = "00a0 505c",
    ['U'] = "0008~0c5c~aca8a0",               ['V'] = "005ca0",
    ['W'] = "003c72bce0",                     ['X'] = "009c 900c",
    ['Y'] = "0057a0 575c",                    ['Z'] = "00900c9c",

    ['+'] = "06a6 525a",                      ['-'] = "0666",
    ['='] = "0484 0888",                      ['~'] = "07~2356~89a5",
    ['?'] = "03~0040~8083~8556~4748 4c4c",    ['!'] = "0008 0c0c",
    ['.'] = "0c0c",                           ['/'] = "0c60",
    ['<'] = "82068a",                         ['>'] = "02860a",
    ['^'] = "0b71eb0b",                       ['#'] = "01c1cb0b01",
    ['%'] = "0ca0 1113 999b",                 ['*'] = "70bc05e53c70 7770 7705 77e5 773c 77bc",
};
// clang-format on

typedef ARRAY(figure) strokes;

static const char *glyph_of(char letter)
{
    return letter > ' ' && letter <= '~' ? glyphs[(int)letter] : NULL;
}

bool lettering_has(const char *text)
{
    while (glyph_of(*text))
        text++;
    return !*text;
}

static float digit_value(char digit)
{
    return (float)(digit <= '9' ? digit - '0' : digit - 'a' + 10);
}

static canvas_point read_point(const char **path, float left)
{
    const canvas_point at = {left + digit_value((*path)[0]), digit_value((*path)[1])};
    *path += 2;
    return at;
}

static canvas_point between(canvas_point a, canvas_point b, float share)
{
    return (canvas_point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

/* Adds the glyph's lines in the font's units, from `left`. Returns its right edge. */
static float add_glyph(strokes *out, const char *path, float left)
{
    float right = left;
    for (canvas_point pen = read_point(&path, left); *path;) {
        const bool lifts = *path == ' ', bends = *path == '~';
        path += lifts || bends;
        const canvas_point start = pen, bend = bends ? read_point(&path, left) : pen;
        const canvas_point end = read_point(&path, left);
        const int steps = bends ? CURVE_STEPS : 1;
        for (int i = 1; i <= steps && !lifts; i++) {
            const float share = (float)i / (float)steps;
            const canvas_point next =
                between(between(start, bend, share), between(bend, end, share), share);
            MEMORY_ADD(out, (figure){pen, next, 0, FIGURE_LINE});
            right = fmaxf(right, fmaxf(pen.x, next.x));
            pen = next;
        }
        pen = end;
    }
    return right;
}

static float middle_of_ink(const strokes *lines)
{
    float top = BASELINE, bottom = 0;
    for (const figure *s = lines->items; s < lines->items + lines->count; s++) {
        top = fminf(top, fminf(s->from.y, s->to.y));
        bottom = fmaxf(bottom, fmaxf(s->from.y, s->to.y));
    }
    return (top + bottom) / 2;
}

void lettering_write(canvas *c, const char *text, lettering how)
{
    static const float narrowing = 0.82F; /* the font's units are taller than they are wide */
    strokes lines = {0};
    float width = -GAP;
    for (; glyph_of(*text); text++)
        width = add_glyph(&lines, glyph_of(*text), width + GAP);
    if (!lines.count)
        return;

    /* Level strokes are sharp only if the top and the baseline fall on whole pixels. */
    const float pen = fmaxf(how.height * how.weight, 1.1F);
    const float tall = (roundf(how.height) - pen) / BASELINE;
    const float wide = fminf(tall * narrowing, (how.most_width - pen) / fmaxf(width, 1));
    const float middle = how.keeps_baseline ? BASELINE / 2.0F : middle_of_ink(&lines);
    const float top = roundf(how.centre.y - middle * tall - pen / 2) + pen / 2;
    const float left = how.centre.x - width * wide / 2;
    for (figure *s = lines.items; s < lines.items + lines.count; s++) {
        s->from = (canvas_point){left + s->from.x * wide, top + s->from.y * tall};
        s->to = (canvas_point){left + s->to.x * wide, top + s->to.y * tall};
        s->radius = pen / 2;
    }
    canvas_paint_all(c, lines.items, lines.count, (brush){.color = how.color, .opacity = 1});
    ARRAY_FREE(&lines);
}
