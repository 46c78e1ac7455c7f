#include "tui/board/canvas.h"

#include <math.h>

#include "app/memory.h"
#include "base/util.h"

static float within_unit(float value)
{
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

static float length_of(float x, float y)
{
    return sqrtf(x * x + y * y);
}

rgb rgb_mix(rgb from, rgb to, float share)
{
    rgb mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const float a = (float)(from >> shift & 0xff), b = (float)(to >> shift & 0xff);
        mixed |= (rgb)(a + (b - a) * share + 0.5F) << shift;
    }
    return mixed;
}

canvas canvas_new(int width, int height, rgb color)
{
    const canvas c = {width, height, memory_zeroed((size_t)(width * height) * sizeof(rgb))};
    for (int i = 0; i < width * height; i++)
        c.pixels[i] = color;
    return c;
}

void canvas_free(canvas *c)
{
    free(c->pixels);
    c->pixels = NULL;
}

/* From the shape's edge; negative inside it. */
static float distance_to(const figure *s, canvas_point at)
{
    const float across = s->to.x - s->from.x, down = s->to.y - s->from.y;
    const float x = at.x - s->from.x, y = at.y - s->from.y;
    if (s->kind == FIGURE_BOX) {
        const float beside = fabsf(x - across / 2) - fabsf(across) / 2;
        const float above = fabsf(y - down / 2) - fabsf(down) / 2;
        const bool is_at_corner = beside > 0 && above > 0;
        return (is_at_corner ? length_of(beside, above) : fmaxf(beside, above)) - s->radius;
    }
    const float squared = across * across + down * down;
    const float along = squared > 0 ? within_unit((x * across + y * down) / squared) : 0;
    return length_of(x - along * across, y - along * down) - s->radius;
}

/* Lowers each pixel's distance to that from this shape, as far out as `margin`. */
static void measure(const canvas *c, const figure *s, float margin, float *distances)
{
    const float reach = s->radius + margin;
    const int left = max_int((int)(fminf(s->from.x, s->to.x) - reach), 0);
    const int right = min_int((int)(fmaxf(s->from.x, s->to.x) + reach), c->width - 1);
    const int top = max_int((int)(fminf(s->from.y, s->to.y) - reach), 0);
    const int bottom = min_int((int)(fmaxf(s->from.y, s->to.y) + reach), c->height - 1);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            const float distance = distance_to(s, (canvas_point){(float)x + 0.5F, (float)y + 0.5F});
            if (distance < distances[y * c->width + x])
                distances[y * c->width + x] = distance;
        }
    }
}

static rgb color_at(const brush *with, int x, int y)
{
    if (with->reach <= 0)
        return with->color;
    const float away = length_of((float)x + 0.5F - with->light.x, (float)y + 0.5F - with->light.y);
    const float near = 1 - within_unit(away / with->reach);
    return rgb_mix(with->color, with->shine, near * near * (3 - 2 * near));
}

void canvas_paint_all(canvas *c, const figure *figures, int count, brush with)
{
    const int area = c->width * c->height;
    const float edge = 1 + with.blur;
    float *distances = memory_zeroed((size_t)area * sizeof *distances);
    for (int i = 0; i < area; i++)
        distances[i] = edge;
    for (int i = 0; i < count; i++)
        measure(c, &figures[i], edge, distances);
    for (int i = 0; i < area; i++) {
        float cover = within_unit(0.5F - distances[i] / edge);
        if (with.outline > 0)
            cover -= within_unit(0.5F - (distances[i] + with.outline) / edge);
        if (cover > 0)
            c->pixels[i] = rgb_mix(c->pixels[i], color_at(&with, i % c->width, i / c->width),
                                   cover * with.opacity);
    }
    free(distances);
}

void canvas_paint(canvas *c, figure one, brush with)
{
    canvas_paint_all(c, &one, 1, with);
}
