#include "engine/model.h"

static const model freestyle[1] = {
#include "engine/model-freestyle.inc"
};

static const model renju[2] = {
#include "engine/model-renju.inc"
};

const model *model_for(gmk_rule rule, gmk_color color)
{
    return rule == GMK_RENJU ? &renju[color] : freestyle;
}
