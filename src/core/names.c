#include "core/names.h"

#include <stddef.h>
#include <strings.h>

#include "base/util.h"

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
    for (int i = 0; i < COUNT_OF(rule_names); i++) {
        if (rule_names[i] && strcasecmp(name, rule_names[i]) == 0) {
            *rule = (gmk_rule)i;
            return true;
        }
    }
    return false;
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
