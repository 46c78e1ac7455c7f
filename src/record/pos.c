/* RenLib's single game (.pos): the count of moves, then a byte for each, on 15x15. */
#include "base/i18n.h"
#include "base/text.h"
#include "record/reader.h"

enum { SIZE = 15, POS_PASS = 0xf0 };

static bool is_plain_text(span text)
{
    for (const char *at = text.at; at < text.end; at++) {
        if ((unsigned char)*at < ' ' && !is_blank(*at))
            return false;
    }
    return text_is_utf8(text.at, span_length(text));
}

/* There is no signature: the count must be the file's length, or else, for a file cut short, the
 * moves must be sound and start at the centre. */
static const char *find_position(reader *r)
{
    const unsigned char *bytes = (const unsigned char *)r->text.at;
    const size_t length = span_length(r->text), count = bytes[0];
    if (length < 2 || length > count + 1)
        return NULL;
    bool seen[256] = {false};
    size_t faults = 0;
    for (size_t i = 1; i < length; i++) {
        faults += bytes[i] != POS_PASS && (bytes[i] >= SIZE * SIZE || seen[bytes[i]]);
        seen[bytes[i]] = true;
    }
    const bool whole = length == count + 1, text = is_plain_text(r->text);
    const bool from_centre = bytes[1] == SIZE * SIZE / 2;
    if (whole ? faults > (text ? 0 : 1 + count / 16) : faults || text || !from_centre)
        return NULL;
    return r->text.at;
}

static void read_position(reader *r, const char *start)
{
    if (!reader_begin(r, start, SIZE, SIZE, RULE_UNSTATED, GMK_FREESTYLE))
        return;
    for (const char *at = start + 1; at < r->text.end; at++) {
        const int index = (unsigned char)*at;
        if (!reader_play(r, at,
                         index == POS_PASS ? POINT_PASS
                                           : reader_from_top(r, index % SIZE, index / SIZE)))
            return;
    }
    if (span_length(r->text) <= (unsigned char)*start)
        reader_warn(r, r->text.end - 1, _("the file ends in the middle of the game"));
}

const reader_format pos_format = {"pos",         INPUT_BYTES, PLACE_BYTE,
                                  find_position, NULL,        read_position};
