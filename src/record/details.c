#include "record/details.h"

#include <stdio.h>

#include "core/names.h"

/* The first that occurs wins. "Gomoku" is not here: it is used for every rule. */
static const struct {
    const char *word;
    gmk_rule rule;
} rule_words[] = {
    {"caro-overline", GMK_CARO_OVERLINE},
    {"caro", GMK_CARO},
    {"renju", GMK_RENJU},
    {"soosyrv", GMK_RENJU},
    {"soosõrv", GMK_RENJU},
    {"taraguchi", GMK_RENJU},
    {"yamaguchi", GMK_RENJU},
    {"tarannikov", GMK_RENJU},
    {"sakata", GMK_RENJU},
    {"无禁", GMK_FREESTYLE},
    {"有禁", GMK_RENJU},
    {"连珠", GMK_RENJU},
    {"連珠", GMK_RENJU},
    {"freestyle", GMK_FREESTYLE},
    {"free", GMK_FREESTYLE},
    {"fastgame", GMK_FREESTYLE},
    {"standard", GMK_STANDARD},
    {"exact", GMK_STANDARD},
};

bool rule_from_text(const char *text, gmk_rule *rule)
{
    span rest = span_trimmed(span_of(text));
    int number;
    if (span_take_int(&rest, &number) && rest.at == rest.end) {
        if (number < 0 || number > GMK_CARO || !rule_name((gmk_rule)number))
            return false;
        *rule = (gmk_rule)number;
        return true;
    }
    for (int i = 0; i < COUNT_OF(rule_words); i++) {
        if (strcasestr(text, rule_words[i].word)) {
            *rule = rule_words[i].rule;
            return true;
        }
    }
    /* The federation's own opening rule, as in "RIF" or "RIF opening". */
    if (!span_take(&rest, "rif") || (rest.at < rest.end && is_letter(*rest.at)))
        return false;
    *rule = GMK_RENJU;
    return true;
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; (at = strcasestr(at, word)); at++) {
        if (!is_letter(*word) || !((at > text && is_letter(at[-1])) || is_letter(at[strlen(word)])))
            return true;
    }
    return false;
}

bool rule_from_title(const char *title, gmk_rule *rule)
{
    /* The players stand before a colon, and one of them may be called Sakata. */
    const char *colon = strrchr(title, ':');
    const bool says_rule =
        has_word(colon ? colon : title, "rule") || has_word(colon ? colon : title, "rules");
    const char *text = says_rule && colon ? colon : title;
    for (int i = 0; i < COUNT_OF(rule_words); i++) {
        const char *word = rule_words[i].word;
        const bool is_plain =
            rule_words[i].rule == GMK_RENJU ? strcmp(word, "sakata") != 0 : !is_letter(*word);
        if ((says_rule || is_plain) && has_word(text, word)) {
            *rule = rule_words[i].rule;
            return true;
        }
    }
    if (has_word(text, "rif"))
        return rule_from_name("renju", rule);
    return rule_from_name(title, rule);
}

static bool take_date_part(span *text, const char *unit, int most, int *value)
{
    span rest = *text;
    if (!span_take(&rest, "-") && !span_take(&rest, ".") && !span_take(&rest, "/") &&
        !span_take(&rest, unit))
        return false;
    *value = 0;
    if (!span_take(&rest, "??") && (!span_take_int(&rest, value) || *value < 0 || *value > most))
        return false;
    *text = rest;
    return true;
}

bool date_take(span *text, char date[DATE_TEXT])
{
    span rest = *text;
    int year, month = 0, day = 0;
    if (!span_take_int(&rest, &year) || year < 1000 || year > 9999)
        return false;
    if (!take_date_part(&rest, "年", 12, &month))
        month = 0;
    else if (!take_date_part(&rest, "月", 31, &day))
        day = 0;
    if (!span_take(&rest, "日") && !span_take(&rest, "月"))
        span_take(&rest, "年");
    snprintf(date, DATE_TEXT, "%04u-%02u-%02u", (unsigned)year % 10000, (unsigned)month % 100,
             (unsigned)day % 100);
    date[!month ? 4 : !day ? 7 : 10] = '\0';
    *text = rest;
    return true;
}

gmk_result result_from_text(const char *text)
{
    static const struct {
        const char *start;
        gmk_result result;
    } starts[] = {{"B+", GMK_BLACK_WINS},     {"W+", GMK_WHITE_WINS},     {"1-0", GMK_BLACK_WINS},
                  {"0-1", GMK_WHITE_WINS},    {"1/2", GMK_DRAW},          {"draw", GMK_DRAW},
                  {"先手胜", GMK_BLACK_WINS}, {"后手胜", GMK_WHITE_WINS}, {"黑胜", GMK_BLACK_WINS},
                  {"白胜", GMK_WHITE_WINS},   {"和棋", GMK_DRAW},         {"平局", GMK_DRAW}};
    span rest = span_of(text);
    for (int i = 0; i < COUNT_OF(starts); i++) {
        if (span_take(&rest, starts[i].start))
            return starts[i].result;
    }
    return span_take(&rest, "0") && !span_length(rest) ? GMK_DRAW : GMK_OPEN;
}

const char *result_text(gmk_result result)
{
    static const char *const results[] = {"", "B+", "W+", "0"};
    return results[result];
}
