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
};
/* clang-format on */
