#include "text/levels.h"

#include <gomoku/engine.h>

#include "base/i18n.h"

static const struct {
    const char *name, *manner;
} levels[GMK_MAX_LEVEL] = {
    {N_("Duckling"), N_("Only defends, one line at a time, and often overlooks a three.")},
    {N_("Tortoise"), N_("Mostly defends, attacks now and then, and sometimes overlooks a three.")},
    {N_("Fox"), N_("Attacks and defends, and makes forks, but does not look ahead.")},
    {N_("Badger"), N_("Looks one move ahead, and often misjudges.")},
    {N_("Owl"), N_("Looks two moves ahead, and sees short runs of fours.")},
    {N_("Wolf"), N_("Plans a few moves ahead, and punishes loose play.")},
    {N_("Falcon"), N_("Builds long attacks, and still misjudges quiet positions.")},
    {N_("Tiger"), N_("Sees most forced wins, and seldom slips.")},
    {N_("Phoenix"), N_("Searches deeply, and hardly ever slips.")},
    {N_("Dragon"), N_("Full strength: as strong as its time allows.")}};

const char *level_name(int level)
{
    return _(levels[level - GMK_MIN_LEVEL].name);
}

const char *level_manner(int level)
{
    return _(levels[level - GMK_MIN_LEVEL].manner);
}
