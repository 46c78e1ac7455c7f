#include "text/glossary.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/util.h"
#include "text/wording.h"

const glossary_term glossary_terms[GLOSSARY_TERMS] = {
    {N_("five"),
     N_("Five stones of one colour in an unbroken row. It wins the game."),
     "X X X X X",
     {0}},
    {N_("four"),
     N_("Four stones that one more makes five. It must be blocked at once."),
     "O X X X X .",
     {0}},
    {N_("open four"),
     N_("Four in a row with both ends free. One stone cannot block both."),
     ". X X X X .",
     {0}},
    {N_("open three"),
     N_("Three stones that one more makes an open four, with a gap or without. Block it, or play a "
        "four."),
     ". X X . X .",
     {0}},
    {N_("closed three"),
     N_("Three stones that can become a four, but not an open one. It needs no answer yet."),
     "O X X X . .",
     {0}},
    {N_("open two"),
     N_("Two stones that one more makes an open three. Attacks are built of them."),
     ". . X X . .",
     {0}},
    {N_("fork"),
     N_("One stone that makes two threats on different rows. One block cannot stop both."),
     NULL,
     {0}},
    {N_("four-three"),
     N_("A fork of a four and an open three. The four is blocked, and the three becomes an open "
        "four."),
     NULL,
     {0}},
    {N_("double three"),
     N_("A fork of two open threes. It wins unless the other side has fours to play first."),
     NULL,
     {0}},
    {N_("double four"), N_("A fork of two fours. Only one of them can be blocked."), NULL, {0}},
    {N_("continuous fours"),
     N_("A win in which every move is a four, so every answer is forced. Players call it VCF."),
     NULL,
     {"VCF"}},
    {N_("continuous threats"),
     N_("A win in which every move is a three, a four or as urgent a threat. Players call it VCT."),
     NULL,
     {N_("threes and fours"), "VCT"}},
    {N_("forced win"),
     N_("A win that is proved against every defence. A win in 3 takes three of the winner's "
        "moves."),
     NULL,
     {0}},
    {N_("quiet move"),
     N_("A move that makes no three and no four. It prepares a threat, or prevents one."),
     NULL,
     {0}},
    {N_("initiative"),
     N_("Being the side that makes the threats, while the other side can only answer them."),
     NULL,
     {0}},
    {N_("overline"),
     N_("Six or more in a row. It wins in freestyle, but not under the standard rule."),
     "X X X X X X",
     {0}},
    {N_("forbidden"),
     N_("In renju, Black may not make a double three, a double four or an overline."),
     NULL,
     {N_("foul")}},
    {N_("direct opening"),
     N_("The first stone is on the centre, and the second is straight beside it."),
     NULL,
     {0}},
    {N_("indirect opening"),
     N_("The first stone is on the centre, and the second is diagonally beside it."),
     NULL,
     {0}},
    {N_("estimate"),
     N_("The computer's guess at a side's chance, from 1 to 99 in a hundred. It is no proof."),
     NULL,
     {0}},
    {N_("lasts longer"),
     N_("The move is proved to lose too, but later, which gives the other side more ways to go "
        "wrong."),
     NULL,
     {0}},
    {N_("accuracy"),
     N_("How little of your chance your moves gave away: 100 for none. Forced blocks do not "
        "count."),
     NULL,
     {0}},
};

/* The lesson that teaches a term, and the reach from which a player knows it without that. */
static const struct {
    const char *lesson;
    int reach;
} taught_by[] = {[TERM_FIVE] = {"five", 0},
                 [TERM_FOUR] = {"four", 0},
                 [TERM_OPEN_FOUR] = {"open-four", 3},
                 [TERM_OPEN_THREE] = {"three", 3},
                 [TERM_CLOSED_THREE] = {"real-threes", 4},
                 [TERM_OPEN_TWO] = {"twos", 4},
                 [TERM_FORK] = {"double-three", 4},
                 [TERM_FOUR_THREE] = {"four-three", 4},
                 [TERM_DOUBLE_THREE] = {"double-three", 4},
                 [TERM_DOUBLE_FOUR] = {"double-four", 4},
                 [TERM_CONTINUOUS_FOURS] = {"fours", 5},
                 [TERM_CONTINUOUS_THREATS] = {"threats", 5}};

static uint32_t taught = GLOSSARY_ALL;

void glossary_teach_only(uint32_t terms)
{
    taught = terms;
}

uint32_t glossary_taught(void)
{
    return taught;
}

bool glossary_is_taught(glossary_id term)
{
    return taught >> term & 1;
}

uint32_t glossary_known_by(int reach, bool (*is_finished)(const char *lesson, const void *context),
                           const void *context)
{
    uint32_t terms = 0;
    for (int i = 0; i < COUNT_OF(taught_by); i++)
        if (reach >= taught_by[i].reach || is_finished(taught_by[i].lesson, context))
            terms |= 1U << i;
    return terms;
}

enum { NAMES = 3 };

static const char *name_of(const glossary_term *entry, int which)
{
    return which ? entry->others[which - 1] : entry->name;
}

/* The length of `name` if the text at `at` starts with it, as "forks" does with "fork". */
static size_t match(const char *text, const char *at, const char *name)
{
    if (!name || (at > text && (unsigned char)at[-1] < 0x80 && isalpha((unsigned char)at[-1])))
        return 0;
    const size_t length = strlen(_(name));
    return strncasecmp(at, _(name), length) == 0 ? length : 0;
}

int glossary_terms_in(const char *text, const glossary_term *found[GLOSSARY_TERMS])
{
    bool seen[GLOSSARY_TERMS] = {0};
    int count = 0;
    for (const char *at = text; *at;) {
        size_t longest = 0;
        int which = 0;
        for (int i = 0; i < NAMES * GLOSSARY_TERMS; i++) {
            const size_t length = match(text, at, name_of(&glossary_terms[i / NAMES], i % NAMES));
            which = length > longest ? i / NAMES : which;
            longest = length > longest ? length : longest;
        }
        if (longest && !seen[which]) {
            seen[which] = true;
            found[count++] = &glossary_terms[which];
        }
        at += longest ? longest : 1;
    }
    return count;
}

const glossary_term *glossary_find(const char *word)
{
    const glossary_term *partly = NULL, *found[GLOSSARY_TERMS];
    for (int i = 0; i < NAMES * GLOSSARY_TERMS && *word; i++) {
        const glossary_term *entry = &glossary_terms[i / NAMES];
        const char *name = name_of(entry, i % NAMES);
        if (name && (strcasecmp(word, name) == 0 || strcasecmp(word, _(name)) == 0))
            return entry;
        if (name && !partly && (strstr(name, word) || strstr(_(name), word)))
            partly = entry;
    }
    return partly ? partly : glossary_terms_in(word, found) ? found[0] : NULL;
}

void glossary_add(buffer *out, const glossary_term *entry)
{
    buffer_printf(out, _("%s: %s"), _(entry->name), _(entry->meaning));
    if (entry->shape)
        wording_add(out, _("Like this: %s"), entry->shape);
}
