#include "app/key_names.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "base/words.h"

enum { FUNCTION_KEYS = 12 };

/* Unicode repeats '!' to '~' at full width, in the same order. */
enum { FULL_WIDTH_FIRST = 0xff01, FULL_WIDTH_LAST = 0xff5e, FIRST_IDEOGRAPH = 0x2e80 };

static const struct {
    const char *name;
    int key;
} named_keys[] = {{"Enter", UI_KEY_ENTER},
                  {"Space", ' '},
                  {"Tab", UI_KEY_TAB},
                  {"Esc", UI_KEY_ESCAPE},
                  {"Up", UI_KEY_UP},
                  {"Down", UI_KEY_DOWN},
                  {"Left", UI_KEY_LEFT},
                  {"Right", UI_KEY_RIGHT},
                  {"Home", UI_KEY_HOME},
                  {"End", UI_KEY_END},
                  {"PgUp", UI_KEY_PAGE_UP},
                  {"PgDn", UI_KEY_PAGE_DOWN},
                  {"Backspace", UI_KEY_BACKSPACE},
                  {"Delete", UI_KEY_DELETE}};

static bool is_printable(uint32_t code)
{
    return code >= ' ' && (code < 0x7f || code >= 0xa0);
}

int key_from_name(const char *name)
{
    const size_t length = strlen(name);
    uint32_t code;
    if (length > 0 && text_decode(name, length, &code) == length)
        return is_printable(code) ? (int)code : 0;
    const int named = WORDS_FIND(name, named_keys);
    if (named >= 0)
        return named_keys[named].key;
    int64_t number;
    if ((name[0] | ' ') == 'f' && text_to_int(name + 1, 1, FUNCTION_KEYS, &number))
        return UI_KEY_F1 + (int)number - 1;
    if (length == 6 && strncasecmp(name, "Ctrl-", 5) == 0 && (name[5] | ' ') >= 'a' &&
        (name[5] | ' ') <= 'z')
        return UI_KEY_CONTROL(name[5]);
    return 0;
}

char *key_format(int key, char text[KEY_NAME_SIZE])
{
    buffer name = {0};
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (key == named_keys[i].key)
            buffer_add_text(&name, named_keys[i].name);
    }
    if (name.length == 0 && key != 0) {
        if (key >= UI_KEY_F1)
            buffer_printf(&name, "F%d", key - UI_KEY_F1 + 1);
        else if (key < ' ')
            buffer_printf(&name, "Ctrl-%c", key + '@');
        else
            text_encode(&name, (uint32_t)key);
    }
    snprintf(text, KEY_NAME_SIZE, "%s", buffer_text(&name));
    buffer_free(&name);
    return text;
}

int key_narrow(int key)
{
    static const struct {
        int wide, narrow;
    } punctuation[] = {{U'　', ' '}, {U'。', '.'}, {U'、', '/'}, {U'《', '<'},
                       {U'》', '>'}, {U'【', '['}, {U'】', ']'}};
    for (int i = 0; i < COUNT_OF(punctuation); i++) {
        if (key == punctuation[i].wide)
            return punctuation[i].narrow;
    }
    return key >= FULL_WIDTH_FIRST && key <= FULL_WIDTH_LAST ? key - FULL_WIDTH_FIRST + '!' : key;
}

void key_add_narrowed(buffer *out, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        uint32_t code;
        const size_t bytes = text_decode(text, left, &code), used = bytes ? bytes : 1;
        if (bytes)
            text_encode(out, (uint32_t)key_narrow((int)code));
        else
            buffer_add_char(out, *text);
        text += used;
        left -= used;
    }
}

bool key_is_composed(int key)
{
    return key >= FIRST_IDEOGRAPH && key < UI_KEY_UP && key_narrow(key) == key;
}
