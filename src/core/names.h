/* The fixed English words of flags, JSON and protocols. */
#ifndef CORE_NAMES_H
#define CORE_NAMES_H

#include <gomoku/game.h>

#include <stdbool.h>

/* "freestyle", "standard", "renju", "caro" or "caro-overline"; NULL if `rule` is no rule. */
const char *rule_name(gmk_rule rule);

/* Takes any case. */
bool rule_from_name(const char *name, gmk_rule *rule);

/* "black", "white" or "empty". */
const char *color_name(gmk_color color);

/* "black", "white", "draw" or "open". */
const char *result_name(gmk_result result);

#endif
