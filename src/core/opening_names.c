#include "core/opening_names.h"

#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "core/opening.h"

const named_opening named_openings[NAMED_OPENINGS] = {
    {"D1",
     N_("Kansei"),
     "寒星",
     {0, 2},
     N_("Black hems White's stone in from both sides; reckoned strong for Black.")},
    {"D2",
     N_("Keigetsu"),
     "溪月",
     {1, 2},
     N_("A knight's move that leans on White's stone; reckoned strong for Black.")},
    {"D3",
     N_("Sosei"),
     "疏星",
     {2, 2},
     N_("A split diagonal two that White can cut at once; reckoned even.")},
    {"D4",
     N_("Kagetsu"),
     "花月",
     {1, 1},
     N_("An open diagonal two beside White's stone; reckoned one of Black's two best.")},
    {"D5",
     N_("Zangetsu"),
     "残月",
     {2, 1},
     N_("A knight's move that also closes White's row; reckoned strong for Black.")},
    {"D6",
     N_("Ugetsu"),
     "雨月",
     {1, 0},
     N_("An open two, with both stones touching White's; reckoned strong for Black.")},
    {"D7",
     N_("Kinsei"),
     "金星",
     {2, 0},
     N_("A split two along the centre line; reckoned strong for Black.")},
    {"D8",
     N_("Shogetsu"),
     "松月",
     {0, -1},
     N_("A two that White already closes, so Black builds sideways; reckoned better for Black.")},
    {"D9",
     N_("Kyugetsu"),
     "丘月",
     {1, -1},
     N_("An open two that White can block with a two of its own; reckoned nearly even.")},
    {"D10",
     N_("Shingetsu"),
     "新月",
     {2, -1},
     N_("A knight's move that keeps several twos in hand; reckoned strong for Black.")},
    {"D11",
     N_("Zuisei"),
     "瑞星",
     {0, -2},
     N_("A quiet jump straight away from White's stone; reckoned even.")},
    {"D12",
     N_("Sangetsu"),
     "山月",
     {1, -2},
     N_("A knight's move to the side that White has left free; reckoned better for Black.")},
    {"D13",
     N_("Yusei"),
     "游星",
     {2, -2},
     N_("A loose diagonal jump that gives up the lead; reckoned strong for White.")},
    {"I1",
     N_("Chosei"),
     "长星",
     {2, 2},
     N_("White's stone parts Black's two on the diagonal; reckoned a little better for White.")},
    {"I2",
     N_("Kyogetsu"),
     "峡月",
     {2, 1},
     N_("A knight's move that lands beside White's stone; reckoned strong for Black.")},
    {"I3",
     N_("Kosei"),
     "恒星",
     {2, 0},
     N_("A split two that closes both of White's diagonals; reckoned strong for Black.")},
    {"I4",
     N_("Suigetsu"),
     "水月",
     {2, -1},
     N_("A wide knight's move with room to link up; reckoned strong for Black.")},
    {"I5",
     N_("Ryusei"),
     "流星",
     {2, -2},
     N_("A split diagonal two that White cuts with gain; reckoned a little better for White.")},
    {"I6",
     N_("Ungetsu"),
     "云月",
     {1, 0},
     N_("An open two pressed against White's stone; reckoned strong for Black.")},
    {"I7",
     N_("Hogetsu"),
     "浦月",
     {1, -1},
     N_("An open diagonal two across White's path; reckoned one of Black's two best.")},
    {"I8",
     N_("Rangetsu"),
     "岚月",
     {1, -2},
     N_("A knight's move onto White's line, at a distance; reckoned strong for Black.")},
    {"I9",
     N_("Gingetsu"),
     "银月",
     {0, -1},
     N_("An open two that points away from White; reckoned better for Black.")},
    {"I10",
     N_("Myojo"),
     "明星",
     {0, -2},
     N_("A split two in the open, away from White; reckoned strong for Black.")},
    {"I11",
     N_("Shagetsu"),
     "斜月",
     {-1, -1},
     N_("Three stones on one diagonal, so Black's two is closed; reckoned nearly even.")},
    {"I12",
     N_("Meigetsu"),
     "名月",
     {-1, -2},
     N_("A knight's move to the far side, for a slow build-up; reckoned better for Black.")},
    {"I13",
     N_("Suisei"),
     "彗星",
     {-2, -2},
     N_("A split two that is closed from the start; reckoned strong for White.")},
};

void named_opening_stones(const named_opening *o, int size, gmk_point stones[NAMED_STONES])
{
    const int centre = size / 2;
    stones[0] = (gmk_point){centre, centre};
    stones[1] = (gmk_point){centre + (o->code[0] == 'I'), centre + 1};
    stones[2] = (gmk_point){centre + o->third.x, centre + o->third.y};
}

const named_opening *named_opening_of_stones(int size, const gmk_point stones[NAMED_STONES])
{
    for (int i = 0; i < NAMED_OPENINGS * OPENING_TURNS; i++) {
        const named_opening *o = &named_openings[i / OPENING_TURNS];
        gmk_point own[NAMED_STONES];
        named_opening_stones(o, size, own);
        int same = 0;
        while (
            same < NAMED_STONES &&
            point_equal(opening_turn(own[same], i % OPENING_TURNS, own[0], own[0]), stones[same]))
            same++;
        if (same == NAMED_STONES)
            return o;
    }
    return NULL;
}

const named_opening *named_opening_of(int size, const node *at)
{
    gmk_point stones[NAMED_STONES] = {{0}};
    if (at->number < NAMED_STONES)
        return NULL;
    while (at->parent && at->parent->number >= NAMED_STONES)
        at = at->parent;
    for (; at; at = at->parent) {
        if (at->notes && at->notes->stone_count > 0)
            return NULL;
        if (node_has_move(at) && at->color != (at->number == 2 ? GMK_WHITE : GMK_BLACK))
            return NULL;
        if (node_has_move(at))
            stones[at->number - 1] = node_point(at);
    }
    return named_opening_of_stones(size, stones);
}

const named_opening *named_opening_find(const char *word)
{
    for (const named_opening *o = named_openings; o < named_openings + NAMED_OPENINGS; o++) {
        if (strcasecmp(word, o->code) == 0 || strcasecmp(word, o->name) == 0 ||
            strcmp(word, o->chinese) == 0)
            return o;
    }
    return NULL;
}
