#include "library/player_name.h"

#include <string.h>

#include "base/rng.h"
#include "base/text.h"

/* The letters of European languages, pinyin and Vietnamese, by what is typed in their place. */
static const struct {
    const char *plain, *accented;
} letters[] = {
    {"a", "ÀÁÂÃÄÅàáâãäåĀāĂăĄąǍǎẠạẢảẤấẦầẨẩẪẫẬậẮắẰằẲẳẴẵẶặ"},
    {"ae", "Ææ"},
    {"c", "ÇçĆćĈĉĊċČč"},
    {"d", "ÐðĎďĐđ"},
    {"e", "ÈÉÊËèéêëĒēĔĕĖėĘęĚěẸẹẺẻẼẽẾếỀềỂểỄễỆệ"},
    {"g", "ĜĝĞğĠġĢģ"},
    {"h", "ĤĥĦħ"},
    {"i", "ÌÍÎÏìíîïĨĩĪīĬĭĮįİıǏǐỈỉỊị"},
    {"j", "Ĵĵ"},
    {"k", "Ķķ"},
    {"l", "ĹĺĻļĽľĿŀŁł"},
    {"n", "ÑñŃńŅņŇň"},
    {"o", "ÒÓÔÕÖØòóôõöøŌōŎŏŐőƠơǑǒỌọỎỏỐốỒồỔổỖỗỘộỚớỜờỞởỠỡỢợ"},
    {"oe", "Œœ"},
    {"r", "ŔŕŖŗŘř"},
    {"s", "ŚśŜŝŞşŠšȘș"},
    {"ss", "ßẞ"},
    {"t", "ŢţŤťŦŧȚț"},
    {"th", "Þþ"},
    {"u", "ÙÚÛÜùúûüŨũŪūŬŭŮůŰűŲųƯưǓǔǕǖǗǘǙǚǛǜỤụỦủỨứỪừỬửỮữỰự"},
    {"w", "Ŵŵ"},
    {"y", "ÝýÿŶŷŸỲỳỴỵỶỷỸỹ"},
    {"z", "ŹźŻżŽž"},
    {"α", "Άά"},
    {"ε", "Έέ"},
    {"η", "Ήή"},
    {"ι", "ΊίΪϊ"},
    {"ο", "Όό"},
    {"σ", "ς"},
    {"υ", "ΎύΫϋ"},
    {"ω", "Ώώ"},
    {"е", "Ёё"},
    {"и", "Йй"},
    {"і", "Її"},
    {"'", "’"},
};

/* No letter of the table comes after this one. */
enum { LAST_ACCENTED = 0x2019 };

static const char *plain_form(const char *letter, size_t length)
{
    for (int i = 0; i < COUNT_OF(letters); i++) {
        if (memmem(letters[i].accented, strlen(letters[i].accented), letter, length))
            return letters[i].plain;
    }
    return NULL;
}

/* Of the Latin, Greek and Cyrillic alphabets. */
static uint32_t small_letter(uint32_t code)
{
    if ((code >= 'A' && code <= 'Z') || (code >= 0x391 && code <= 0x3a9) ||
        (code >= 0x410 && code <= 0x42f))
        return code + 0x20;
    if (code >= 0x400 && code <= 0x40f)
        return code + 0x50;
    return code >= 0x490 && code <= 0x4bf ? code | 1 : code;
}

static bool parts_words(uint32_t code)
{
    return code <= ' ' || code == ',' || code == 0xa0 || code == 0x3000;
}

static bool is_combining_accent(uint32_t code)
{
    return code >= 0x300 && code <= 0x36f;
}

void player_name_fold(const char *name, buffer *out)
{
    buffer_clear(out);
    bool in_gap = false;
    for (const char *at = name, *end = name + strlen(name); at < end;) {
        uint32_t code = (unsigned char)*at;
        const size_t length = code < 0x80 ? 1 : text_decode(at, (size_t)(end - at), &code);
        const char *letter = at;
        at += length ? length : 1;
        if (length && parts_words(code)) {
            in_gap = true;
            continue;
        }
        if (in_gap && out->length)
            buffer_add_char(out, ' ');
        in_gap = false;
        const char *plain = length > 1 && code <= LAST_ACCENTED ? plain_form(letter, length) : NULL;
        if (!length)
            buffer_add_char(out, *letter);
        else if (plain)
            buffer_add_text(out, plain);
        else if (!is_combining_accent(code))
            text_encode(out, small_letter(code));
    }
}

bool player_name_has_words(const char *name, const char *typed)
{
    for (const char *word = typed; *word; word += *word == ' ') {
        const size_t length = strcspn(word, " ");
        if (!memmem(name, strlen(name), word, length))
            return false;
        word += length;
    }
    return true;
}

uint64_t player_name_hash(const char *name)
{
    uint64_t sum = 0;
    for (const char *at = name; *at; at += *at == ' ') {
        uint64_t word = 0;
        for (; *at && *at != ' '; at++)
            word = rng_mix(word + (unsigned char)*at);
        sum += word;
    }
    return sum;
}
