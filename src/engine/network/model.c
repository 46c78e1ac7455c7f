#include "engine/network/model.h"

_Static_assert(sizeof(model) % 64 == 0, "a vector must not straddle cache lines");

static const _Alignas(64) union {
    int16_t words[MODEL_WORDS];
    model models[MODELS];
} network = {{
#include "engine/network/network.inc"
}};

const model *model_built_in(void)
{
    return network.models;
}
