#include "library/labels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "library/drill_file.h"

#define BLANKS " \t\r\n,"

enum {
    SURVEYED_POSITIONS = 3000,
    MOST_KINDS = 64,
    LISTED_KINDS = 16,
    LEAST_EVIDENCE = 5 /* moves of one label that the book goes on from */
};

static const label_set usually_bad = {"c L l x X × 败 敗 负 負 必败 必敗 lose loses loss lost"},
                       usually_winning = {"a A W w 胜 勝 必胜 必勝 win wins"};

/* The label's first word without the number at its end. */
static void kind_of(const char *label, char kind[ANSWER_LABEL_SIZE])
{
    words_next(&label, BLANKS, kind, ANSWER_LABEL_SIZE);
    for (size_t length = strlen(kind); length && strchr("0123456789", kind[length - 1]);)
        kind[--length] = '\0';
}

static bool has_word(const label_set *set, const char *wanted)
{
    char word[ANSWER_LABEL_SIZE];
    for (const char *at = set->words; words_next(&at, " ", word, sizeof word);) {
        if (strcmp(word, wanted) == 0)
            return true;
    }
    return false;
}

static void add_word(label_set *set, const char *word)
{
    const size_t length = strlen(set->words);
    if (length + 1 + strlen(word) < sizeof set->words && !has_word(set, word))
        snprintf(set->words + length, sizeof set->words - length, "%s%s", length ? " " : "", word);
}

label_set label_set_of(const char *text)
{
    label_set set = {""};
    for (char word[ANSWER_LABEL_SIZE]; words_next(&text, BLANKS, word, sizeof word);)
        add_word(&set, word);
    return set;
}

bool label_set_has(const label_set *set, const char *label)
{
    char kind[ANSWER_LABEL_SIZE];
    kind_of(label, kind);
    return has_word(set, label) || has_word(set, kind);
}

bool labels_condemn(const label_set *bad, const library_move *move)
{
    return *move->label == '?' || (move->comment && *move->comment == '?') ||
           label_set_has(bad, move->label);
}

label_set labels_usually_bad(void)
{
    return usually_bad;
}

typedef struct {
    char name[ANSWER_LABEL_SIZE];
    int uses;
    int answered,
        beaten; /* moves that the book goes on from, and those where it does so by a win */
} label_kind;

typedef struct {
    label_kind kinds[MOST_KINDS];
    int count;
} label_census;

/* NULL for no label, a number, a question mark, and once there are too many kinds. */
static label_kind *find_kind(label_census *census, const char *label)
{
    label_kind wanted = {0};
    kind_of(label, wanted.name);
    if (!*wanted.name || strchr("0123456789?", *wanted.name))
        return NULL;
    int place = 0;
    while (place < census->count && strcmp(census->kinds[place].name, wanted.name) != 0)
        place++;
    if (place == census->count && place < MOST_KINDS)
        census->kinds[census->count++] = wanted;
    return place < census->count ? &census->kinds[place] : NULL;
}

static void count_labels(const library_answer *answer, const char *label, void *census)
{
    bool has_win = false;
    for (const library_move *move = answer->moves; move < answer->moves + answer->count; move++) {
        label_kind *kind = find_kind(census, move->label);
        if (kind)
            kind->uses++;
        has_win |= label_set_has(&usually_winning, move->label);
    }
    label_kind *before = answer->count ? find_kind(census, label) : NULL;
    if (before) {
        before->answered++;
        before->beaten += has_win;
    }
}

static int commonest_first(const void *a, const void *b)
{
    const label_kind *kind = a, *other = b;
    return kind->uses != other->uses ? other->uses - kind->uses : strcmp(kind->name, other->name);
}

label_survey labels_survey(const any_book *book, const board *start, gmk_color to_move)
{
    label_census census = {0};
    book_walk(book, start, to_move, SURVEYED_POSITIONS, count_labels, &census);
    qsort(census.kinds, (size_t)census.count, sizeof *census.kinds, commonest_first);
    label_survey survey = {0};
    for (int i = 0; i < census.count; i++) {
        const label_kind *kind = &census.kinds[i];
        const bool is_beaten = kind->answered >= LEAST_EVIDENCE &&
                               4 * kind->beaten >= 3 * kind->answered &&
                               !has_word(&usually_winning, kind->name);
        const bool seems_bad = is_beaten || has_word(&usually_bad, kind->name);
        if (seems_bad)
            add_word(&survey.proposed, kind->name);
        if (seems_bad || i < LISTED_KINDS)
            add_word(&survey.used, kind->name);
    }
    return survey;
}

#define LINE_START " bad"

static uint64_t number_of(const char *book)
{
    return key_of_text(0, book);
}

typedef struct {
    const char *book;
    label_set bad;
    int found;
} recollection;

static void recall_line(uint64_t number, const char *text, void *context)
{
    recollection *r = context;
    if ((!r->book || number == number_of(r->book)) &&
        strncmp(text, LINE_START, strlen(LINE_START)) == 0) {
        r->bad = label_set_of(text + strlen(LINE_START));
        r->found++;
    }
}

bool labels_recall(const char *file, const char *book, label_set *bad)
{
    recollection r = {.book = book};
    drill_file_read(file, recall_line, &r);
    if (r.found == 1)
        *bad = r.bad;
    return r.found == 1;
}

gmk_status labels_remember(const char *file, const char *book, const label_set *bad)
{
    char text[sizeof LINE_START + LABEL_SET_SIZE];
    snprintf(text, sizeof text, LINE_START " %s", bad->words);
    return drill_file_change(file, &(drill_file_edit){.number = number_of(book), .text = text});
}
