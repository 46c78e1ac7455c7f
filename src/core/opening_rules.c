/* The opening rules. A new one is a list of steps and a row here, and its name in opening.h. */
#include "base/i18n.h"
#include "core/opening.h"

/* clang-format off */
#define BLACK(task) .kind = (task), .actor = GMK_BLACK
#define WHITE(task) .kind = (task), .actor = GMK_WHITE
#define END {.kind = TASK_NONE}

static const opening_step free_steps[] = {END};

static const opening_step pro[] = {
    {BLACK(TASK_CENTRE)}, {WHITE(TASK_MOVE)}, {BLACK(TASK_STONE), .outside = 5}, END};

static const opening_step swap[] = {
    {BLACK(TASK_PLACE)}, {BLACK(TASK_PLACE)}, {BLACK(TASK_PLACE)}, {WHITE(TASK_CHOOSE)}, END};

static const opening_step add_two[] = {
    {WHITE(TASK_PLACE)}, {WHITE(TASK_PLACE)}, {BLACK(TASK_CHOOSE)}, END};

static const opening_step swap2[] = {
    {BLACK(TASK_PLACE)}, {BLACK(TASK_PLACE)}, {BLACK(TASK_PLACE)},
    {WHITE(TASK_CHOOSE_OR_ADD), .fork = add_two}, END};

#define THREE_STONES                                                                               \
    {BLACK(TASK_CENTRE)}, {BLACK(TASK_PLACE), .within = 3}, {BLACK(TASK_PLACE), .within = 5}
#define SIXTH_STONE {WHITE(TASK_MOVE), .no_pass = true}, END
#define OFFERS(how_many) {BLACK(TASK_OFFER), .count = (how_many)}, {WHITE(TASK_KEEP)}, SIXTH_STONE
#define AS_DECLARED 0

static const opening_step rif[] = {
    THREE_STONES, {WHITE(TASK_CHOOSE)}, {WHITE(TASK_STONE)}, OFFERS(2)};

static const opening_step yamaguchi[] = {
    THREE_STONES, {BLACK(TASK_DECLARE), .count = OPENING_MAX_OFFERS}, {WHITE(TASK_CHOOSE)},
    {WHITE(TASK_STONE)}, OFFERS(AS_DECLARED)};

static const opening_step soosyrv8[] = {
    THREE_STONES, {WHITE(TASK_CHOOSE)},
    {WHITE(TASK_PLACE)}, {WHITE(TASK_DECLARE), .count = 8}, {BLACK(TASK_CHOOSE)},
    OFFERS(AS_DECLARED)};

static const opening_step ten_offers[] = {OFFERS(10)};

static const opening_step taraguchi10[] = {
    {BLACK(TASK_CENTRE)}, {WHITE(TASK_CHOOSE)},
    {WHITE(TASK_PLACE), .within = 3}, {BLACK(TASK_CHOOSE)},
    {BLACK(TASK_PLACE), .within = 5}, {WHITE(TASK_CHOOSE)},
    {WHITE(TASK_PLACE), .within = 7}, {BLACK(TASK_CHOOSE_OR_OFFER), .fork = ten_offers},
    {BLACK(TASK_PLACE), .within = 9}, {WHITE(TASK_CHOOSE)},
    SIXTH_STONE};

const opening_row opening_rows[OPENING_COUNT] = {
    [OPENING_FREE] = {"free", N_("Free"),
        N_("The first stone, a black one, may go anywhere."),
        .steps = free_steps},
    [OPENING_PRO] = {"pro", N_("Pro"),
        N_("The first black stone goes on the centre, and the second at least three points away "
           "from it."),
        .steps = pro, .least_size = 7},
    [OPENING_SWAP] = {"swap", N_("Swap"),
        N_("One player places three stones: black, white, black. The other then picks a colour, "
           "so it pays to make the position even."),
        .steps = swap},
    [OPENING_SWAP2] = {"swap2", N_("Swap2"),
        N_("One player places three stones: black, white, black. The other picks a colour, or "
           "adds a white and a black stone and lets the first player pick."),
        .steps = swap2},
    [OPENING_RIF] = {"rif", N_("RIF"),
        N_("Renju. One player places three stones near the centre, and the other picks a colour. "
           "After White's fourth stone, Black offers two fifth moves and White keeps one."),
        .steps = rif, .size = 15, .rule = GMK_RENJU},
    [OPENING_YAMAGUCHI] = {"yamaguchi", N_("Yamaguchi"),
        N_("Renju. One player places three stones and declares a number; the other picks a colour. "
           "After White's fourth, Black offers that many fifth moves and White keeps one."),
        .steps = yamaguchi, .size = 15, .rule = GMK_RENJU},
    [OPENING_SOOSYRV8] = {"soosyrv8", N_("Soosyrv-8"),
        N_("Renju. Three stones, then a swap. White adds the fourth and declares up to 8; another "
           "swap. Black offers that many fifth moves and White keeps one."),
        .steps = soosyrv8, .size = 15, .rule = GMK_RENJU},
    [OPENING_TARAGUCHI10] = {"taraguchi10", N_("Taraguchi-10"),
        N_("Renju. Five stones go in ever larger central squares, with a swap after each. After "
           "the fourth, Black may instead offer ten fifth moves, and White keeps one."),
        .steps = taraguchi10, .size = 15, .rule = GMK_RENJU},
};
/* clang-format on */
