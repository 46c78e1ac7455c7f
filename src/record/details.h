/* A game's details as people write them: its rule, its date and its result. */
#ifndef RECORD_DETAILS_H
#define RECORD_DETAILS_H

#include "record/reader.h"

/* The rule that free text names: "Renju", "Soosyrv-8", "Freestyle15_2", or a Gomocup number. */
bool rule_from_text(const char *text, gmk_rule *rule);

/* The same for a game's title, which holds other words too: "Ann-Carol(B) : RIF rule". */
bool rule_from_title(const char *title, gmk_rule *rule);

/* Takes a date that starts with its year ("2019.5.3", "2019-05-??") off `text`, as much of it as is
 * known, and writes it as SGF does: "2019-05-03", "2019-05" or "2019". */
enum { DATE_TEXT = sizeof "2019-05-03" };
bool date_take(span *text, char date[DATE_TEXT]);

/* What "B+R", "0", "1-0" or "先手胜" says; GMK_OPEN if nothing. */
gmk_result result_from_text(const char *text);

/* "B+", "W+", "0" or "". */
const char *result_text(gmk_result result);

#endif
