#include "core/names.h"

#include "base/words.h"

static const char *const rule_names[] = {
    [GMK_FREESTYLE] = "freestyle",         [GMK_STANDARD] = "standard", [GMK_RENJU] = "renju",
    [GMK_CARO_OVERLINE] = "caro-overline", [GMK_CARO] = "caro",
};

const char *rule_name(gmk_rule rule)
{
    return (unsigned)rule < (unsigned)COUNT_OF(rule_names) ? rule_names[rule] : NULL;
}

bool rule_from_name(const char *name, gmk_rule *rule)
{
    const int found = WORDS_FIND(name, rule_names);
    if (found >= 0)
        *rule = (gmk_rule)found;
    return found >= 0;
}

const char *color_name(gmk_color color)
{
    static const char *const names[] = {"black", "white", "empty"};
    return names[color];
}

const char *result_name(gmk_result result)
{
    static const char *const names[] = {"open", "black", "white", "draw"};
    return names[result];
}
