#include "core/board.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

void board_init(board *b, int size, gmk_rule rule)
{
    *b = (board){.size = size, .rule = rule};
    memset(b->cells, GMK_EMPTY, sizeof b->cells);
}

void board_set(board *b, gmk_point at, gmk_color color)
{
    b->stones += (color != GMK_EMPTY) - (b->cells[at.y][at.x] != GMK_EMPTY);
    b->cells[at.y][at.x] = (uint8_t)color;
}

gmk_status gmk_point_parse(const char *text, int size, gmk_point *at)
{
    if (strcasecmp(text, "pass") == 0) {
        *at = POINT_PASS;
        return GMK_OK;
    }
    const int column = (text[0] | 0x20) - 'a';
    int64_t row;
    if (column < 0 || column >= 26 || !isdigit((unsigned char)text[1]) ||
        !text_to_int(text + 1, 0, INT64_MAX, &row))
        return GMK_ERR_FORMAT;
    if (column >= size || row < 1 || row > size)
        return GMK_ERR_OFF_BOARD;
    *at = (gmk_point){column, (int)row - 1};
    return GMK_OK;
}

char *gmk_point_format(gmk_point at, char text[GMK_POINT_TEXT])
{
    if (at.x >= 0 && at.x < 26 && at.y >= 0 && at.y < 99)
        snprintf(text, GMK_POINT_TEXT, "%c%u", 'a' + at.x, (unsigned)(at.y + 1) % 100);
    else
        snprintf(text, GMK_POINT_TEXT, "%s", point_is_pass(at) ? "pass" : "?");
    return text;
}
