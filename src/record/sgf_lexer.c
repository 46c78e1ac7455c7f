#include <string.h>

#include "record/sgf.h"

static const charset_decoder ascii;

sgf_lexer sgf_lexer_at(const reader *r, const char *start)
{
    return (sgf_lexer){.rest = {start, r->text.end}, .charset = &r->charset};
}

static const char *after_blanks(const char *at, const char *end)
{
    while (at < end && (is_blank(*at) || !*at))
        at++;
    return at;
}

static const char *after_name(const char *at, const char *end)
{
    while (at < end && (is_letter(*at) || is_digit(*at)))
        at++;
    return at;
}

static bool is_punctuation(char letter)
{
    return letter == ';' || letter == '(' || letter == ')';
}

static bool starts_property(const char *at, const char *end)
{
    const char *bracket = after_blanks(after_name(at, end), end);
    return bracket < end && *bracket == '[';
}

/* Whether a value could end just before `at`. */
static bool syntax_follows(const char *at, const char *end)
{
    while (at < end && (is_blank(*at) || is_punctuation(*at)))
        at++;
    return at == end || starts_property(at, end);
}

/* Whether the ']' at `at` pairs with a '[' in the text, as writers that escape nothing leave it. */
static bool is_inner_bracket(const char *at, const char *end)
{
    if (syntax_follows(++at, end))
        return false;
    while (at < end && *at != '[' && *at != ']')
        at++;
    return at < end && *at == ']';
}

/* In GBK, Big5 and Shift-JIS a character's second byte may be ']' or '\', which some writers escape
 * and some do not; and a character cut in half must not swallow the value's end. Gives the second
 * byte of the character at `lead`, or NULL if it has none. */
static const char *second_byte(const charset_decoder *set, const char *lead, const char *end)
{
    const char *next = lead + 1;
    if (next == end || (unsigned char)*next < '0')
        return NULL;
    /* Where the charset is unknown, so is the start of each pair. */
    if (!set->converts && *next != ']' && *next != '\\')
        return NULL;
    if (*next == ']')
        return syntax_follows(next + 1, end) ? NULL : next;
    if (*next == '\\' && next + 1 < end &&
        (next[1] == '\\' || (next[1] == ']' && !syntax_follows(next + 2, end))))
        return next + 1;
    return next;
}

/* Steps over one line end of any kind. */
static const char *after_line_end(const char *at, const char *end)
{
    while (end - at > 2 && at[0] == '\r' && at[1] == '\r' && at[2] == '\n')
        at++;
    return at + 1 + (at + 1 < end && at[1] == (*at == '\r' ? '\n' : '\r'));
}

/* Gives the value's closing bracket, or `end`, and adds its text to `out` unless that is NULL,
 * with `colon` for each that is escaped. */
static const char *scan_value(const charset_decoder *set, const char *at, const char *end,
                              buffer *out, char colon)
{
    size_t open_brackets = 0;
    while (at < end) {
        const bool escaped = *at == '\\';
        if (escaped && ++at == end)
            break;
        if (*at == '\n' || *at == '\r') {
            at = after_line_end(at, end);
            if (out && !escaped)
                buffer_add_char(out, '\n');
            continue;
        }
        if (*at == ']' && !escaped && !(open_brackets && is_inner_bracket(at, end)))
            break;
        open_brackets += *at == '[';
        open_brackets -= *at == ']' && open_brackets;
        const char *second = set->leads[(unsigned char)*at] ? second_byte(set, at, end) : NULL;
        if (out)
            buffer_add_char(out, (char)(escaped && *at == ':' ? colon : *at));
        if (out && second)
            buffer_add_char(out, *second);
        at = (second ? second : at) + 1;
    }
    return at;
}

void sgf_unescape(const sgf_lexer *lexer, buffer *out)
{
    scan_value(lexer->charset, lexer->value.at, lexer->rest.end, out,
               sgf_keeps_colons(lexer->name) ? SGF_COLON : ':');
}

bool sgf_name_in(const char *name, const char *names)
{
    const size_t length = strlen(name);
    for (const char *at = names; length && (at = strstr(at, name)); at++) {
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    }
    return false;
}

/* Names are capitals. Before FF[4], small letters could be mixed in ("AddBlack"); people also
 * change the case of whole files. */
static void set_name(sgf_lexer *lexer, const char *at, size_t length)
{
    static const char known[] = " B W AB AW AE PL C N LB MA TR CR SQ GM FF CA AP SZ RU PB PW BR WR "
                                "RE DT EV RO PC GN GC SO US TM OT BL WL ";
    char raised[SGF_LONGEST_NAME + 1], capitals[SGF_LONGEST_NAME + 1];
    size_t count = 0;
    bool has_capital = false;
    for (size_t i = 0; i < length; i++) {
        const bool small = at[i] >= 'a';
        lexer->name[i] = at[i];
        raised[i] = (char)(small ? at[i] - 'a' + 'A' : at[i]);
        if (!small)
            capitals[count++] = at[i];
        has_capital |= !small && is_letter(at[i]);
    }
    lexer->name[length] = raised[length] = capitals[count] = '\0';
    if (count == length)
        return;
    if (!has_capital || sgf_name_in(raised, known))
        memcpy(lexer->name, raised, length + 1);
    else if (sgf_name_in(capitals, known))
        memcpy(lexer->name, capitals, count + 1);
}

static sgf_kind next_kind(sgf_lexer *lexer)
{
    const char *end = lexer->rest.end, *at = after_blanks(lexer->rest.at, end);
    lexer->at = lexer->rest.at = at;
    lexer->unclosed = false;
    if (at == end)
        return SGF_END;
    if (is_punctuation(*at)) {
        lexer->rest.at++;
        lexer->name[0] = '\0';
        return *at == ';' ? SGF_NODE : *at == '(' ? SGF_OPEN : SGF_CLOSE;
    }
    const size_t length = (size_t)(after_name(at, end) - at);
    const char *bracket = after_blanks(at + length, end);
    if (bracket == end || *bracket != '[' || (!length && !lexer->name[0])) {
        lexer->rest.at += length ? length : 1;
        lexer->name[0] = '\0';
        return SGF_JUNK;
    }
    if (length > SGF_LONGEST_NAME)
        lexer->name[0] = '\0';
    else if (length)
        set_name(lexer, at, length);
    /* Our saves escape every byte that needs it, also in text that was never decoded. */
    if (sgf_is(lexer, SGF_VERSION) && !lexer->charset->converts)
        lexer->charset = &ascii;
    lexer->value = (span){bracket + 1, scan_value(lexer->charset, bracket + 1, end, NULL, ':')};
    lexer->unclosed = lexer->value.end == end;
    lexer->rest.at = lexer->value.end + !lexer->unclosed;
    return lexer->name[0] ? SGF_VALUE : SGF_JUNK;
}

sgf_kind sgf_next(sgf_lexer *lexer)
{
    return lexer->kind = next_kind(lexer);
}

/* A title may hold brackets too, so a game either opens its line with "(;" or shows a property. */
static bool starts_game(span text, const char *bracket)
{
    const char *before = bracket;
    while (before > text.at && (before[-1] == ' ' || before[-1] == '\t'))
        before--;
    const bool opens_line = before == text.at || before[-1] == '\n' || before[-1] == '\r';
    const char *at = after_blanks(bracket + 1, text.end);
    const bool has_node = at < text.end && *at == ';';
    if (has_node == opens_line)
        return has_node;
    at = after_blanks(at + has_node, text.end);
    return at < text.end && *at >= 'A' && *at <= 'Z' && starts_property(at, text.end);
}

const char *sgf_find_game(span text)
{
    for (const char *at = text.at; (at = memchr(at, '(', (size_t)(text.end - at))); at++) {
        if (starts_game(text, at))
            return at;
    }
    return NULL;
}

/* Whether a move, a stone or a number of the header comes before anything that is not SGF. */
static bool shows_game(sgf_lexer *lexer)
{
    while (sgf_next(lexer) != SGF_END && lexer->kind != SGF_JUNK) {
        if (lexer->kind == SGF_VALUE && span_length(lexer->value) <= 2 &&
            sgf_name_in(lexer->name, " B W AB AW FF GM SZ "))
            return true;
    }
    return false;
}

const char *sgf_find_first_game(span text)
{
    const char *start = sgf_find_game(text);
    if (start == after_blanks(text.at, text.end))
        return start;
    while (start) {
        sgf_lexer lexer = {.rest = {start, text.end}, .charset = &ascii};
        const bool has_node = span_take(&(span){start + 1, text.end}, ";");
        if ((has_node && span_length(text) < READER_SAMPLE) || shows_game(&lexer))
            break;
        start = sgf_find_game(lexer.rest);
    }
    return start;
}
