#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "record/moves.h"

enum { OTHER = 0x7f };

/* The next character: ASCII as it is, full-width forms as their ASCII, the spaces, dashes, arrows
 * and stones of pasted text as ' ', and anything else as OTHER. 0 at the end. */
static char peek(span text, size_t *length)
{
    uint32_t code = 0;
    *length = text_decode(text.at, span_length(text), &code);
    if (!*length) {
        *length = text.at < text.end;
        return *length ? OTHER : '\0';
    }
    if (code >= 0xff01 && code <= 0xff5e)
        code -= 0xff01 - '!';
    if (code < 0x80)
        return (char)(code ? code : OTHER);
    const bool parts = code == 0xa0 || code == 0xb7 || code == 0xfeff ||
                       (code >= 0x2000 && code <= 0x206f) || (code >= 0x2190 && code <= 0x21ff) ||
                       (code >= 0x25a0 && code <= 0x25ff) || (code >= 0x3000 && code <= 0x3002) ||
                       code == U'黑' || code == U'白';
    return parts ? ' ' : OTHER;
}

static char next_letter(span text)
{
    size_t length;
    return peek(text, &length);
}

static char take(span *text)
{
    size_t length;
    const char letter = peek(*text, &length);
    text->at += length;
    return letter;
}

static bool is_separator(char letter)
{
    return is_blank(letter) || (letter && strchr(",;.:-_/|>*+()[]\"'`", letter));
}

static int take_number(span *text)
{
    int number = 0;
    while (is_digit(next_letter(*text)))
        number = min_int(10 * number + take(text) - '0', 9999);
    return number;
}

static bool take_tag(span *rest, move_token *token)
{
    span text = {rest->at + 1, rest->end};
    token->name.at = text.at;
    while (text.at < text.end && is_letter(*text.at))
        text.at++;
    token->name.end = text.at;
    if (!span_length(token->name) || !span_take(&text, "\""))
        return false;
    token->text.at = text.at;
    while (text.at < text.end && !strchr("]\n\r", *text.at))
        text.at++;
    /* The text may hold brackets and quotes; it ends at a bracket that follows a quote. */
    while (text.at < text.end && *text.at == ']' && text.at[-1] != '"' && text.at[-1] != ' ') {
        for (text.at++; text.at < text.end && !strchr("]\n\r", *text.at);)
            text.at++;
    }
    token->text = span_trimmed((span){token->text.at, text.at});
    token->text.end -= span_length(token->text) && token->text.end[-1] == '"';
    rest->at = text.at;
    return true;
}

/* A word that may stand among moves and says nothing about them. */
static bool is_filler(const char *word, span after)
{
    static const char *const words[] = {"swap", "move",   "moves",   "wins",    "won",
                                        "draw", "resign", "resigns", "resigned"};
    return WORDS_FIND(word, words) >= 0 ||
           ((strcmp(word, "b") == 0 || strcmp(word, "w") == 0) && next_letter(after) == ':');
}

/* TOKEN_END for a filler. */
static token_kind take_word(span *rest, move_token *token)
{
    char word[12] = "";
    size_t length = 0;
    while (is_letter(next_letter(*rest)) && length + 1 < sizeof word && strcmp(word, "pass") != 0)
        word[length++] = (char)(take(rest) | 0x20);
    if (strcmp(word, "pass") == 0) {
        token->point = POINT_PASS;
        return TOKEN_MOVE;
    }
    if (length == 1 && is_digit(next_letter(*rest))) {
        token->point = (gmk_point){word[0] - 'a', take_number(rest) - 1};
        token->text.at = rest->at;
        while (next_letter(*rest) == '!' || next_letter(*rest) == '?')
            take(rest);
        token->text.end = rest->at;
        return TOKEN_MOVE;
    }
    token->color = word[0] == 'b' ? GMK_BLACK : GMK_WHITE;
    if (strcmp(word, "black") == 0 || strcmp(word, "white") == 0)
        return TOKEN_COLOR;
    return is_filler(word, *rest) ? TOKEN_END : TOKEN_UNKNOWN;
}

/* TOKEN_END for what is passed over. */
static token_kind take_token(span *rest, move_token *token)
{
    const char first = next_letter(*rest);
    if (*rest->at == '[' && take_tag(rest, token))
        return TOKEN_TAG;
    if (is_letter(first))
        return take_word(rest, token);
    if (is_digit(first)) {
        take_number(rest);
        /* "8h" is no move number: it would turn "8h9i" into h9. */
        return is_letter(next_letter(*rest)) ? TOKEN_UNKNOWN : TOKEN_END;
    }
    take(rest);
    if (first == '(' || first == ')')
        return first == '(' ? TOKEN_OPEN : TOKEN_CLOSE;
    if (first == '#') {
        rest->at = span_line_end(*rest);
    } else if (first == '{') {
        const char *close = memchr(rest->at, '}', span_length(*rest));
        token->text = (span){rest->at, close ? close : rest->end};
        rest->at = close ? close + 1 : rest->end;
        return close ? TOKEN_COMMENT : TOKEN_UNKNOWN;
    }
    return first == '#' || is_separator(first) ? TOKEN_END : TOKEN_UNKNOWN;
}

move_token moves_next_or_bracket(span *rest)
{
    move_token token = {.kind = TOKEN_END, .whole = *rest};
    while (token.kind == TOKEN_END && rest->at < rest->end) {
        token.whole.at = rest->at;
        token.kind = take_token(rest, &token);
    }
    while (token.kind == TOKEN_UNKNOWN && rest->at < rest->end && !is_separator(next_letter(*rest)))
        take(rest);
    token.whole.end = rest->at;
    return token;
}

move_token moves_next(span *rest)
{
    move_token token = moves_next_or_bracket(rest);
    while (token.kind == TOKEN_OPEN || token.kind == TOKEN_CLOSE)
        token = moves_next_or_bracket(rest);
    return token;
}

/* A list's line starts with a move, and holds nothing but moves or else mostly moves. */
static const char *list_in(span line, bool labelled)
{
    enum { ENOUGH = 16 };
    const char *first = NULL;
    int moves = 0, others = 0;
    for (move_token token; moves + others < ENOUGH && (token = moves_next(&line)).kind;) {
        if (!first && token.kind == TOKEN_UNKNOWN)
            return NULL;
        if (!first && token.kind == TOKEN_MOVE)
            first = token.whole.at;
        moves += token.kind == TOKEN_MOVE;
        others += token.kind == TOKEN_UNKNOWN;
    }
    return moves > others + labelled ? first : NULL;
}

bool moves_go_on(span text)
{
    enum { ENOUGH = 200 };
    int lead = 0;
    move_token token;
    for (int i = 0; i < ENOUGH && (token = moves_next(&text)).kind; i++)
        lead +=
            (token.kind == TOKEN_MOVE || token.kind == TOKEN_TAG) - (token.kind == TOKEN_UNKNOWN);
    return lead > 0;
}

static bool starts_with_game_tag(span line)
{
    static const char *const names[] = {"Event", "Site", "Black", "White", "Size", "Rule", "Date"};
    const move_token token = moves_next(&line);
    for (int i = 0; token.kind == TOKEN_TAG && i < COUNT_OF(names); i++) {
        span name = token.name;
        if (span_take(&name, names[i]))
            return true;
    }
    return false;
}

/* The rest of a line such as "Moves played: h8 i9". */
static span after_label(span line)
{
    while (line.at < line.end && take(&line) != ':')
        continue;
    return line;
}

/* Any text may have a line that says "pass" or "A4". Below a title, it starts a list only if a few
 * points come before the next word, or one before the end. */
static bool is_chance(span text)
{
    enum { ENOUGH = 3, MOST_TOKENS = 16 };
    int points = 0;
    for (int i = 0; i < MOST_TOKENS && points < ENOUGH; i++) {
        const move_token token = moves_next(&text);
        if (token.kind == TOKEN_UNKNOWN || token.kind == TOKEN_END)
            return token.kind == TOKEN_UNKNOWN || points == 0;
        points += token.kind == TOKEN_MOVE && !point_is_pass(token.point);
    }
    return false;
}

const char *moves_find(span text)
{
    span line;
    for (int i = 0; i < READER_TITLE_LINES && span_next_line(&text, &line); i++) {
        if (starts_with_game_tag(line))
            return line.at;
        const char *first = list_in(line, false);
        if (!first)
            first = list_in(after_label(line), true);
        if (first && (i == 0 || !is_chance((span){first, text.end})))
            return first;
    }
    return NULL;
}
