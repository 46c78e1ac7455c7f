#include "record/charset_choice.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "record/record.h"

/* Without a language that picks one, the order is that of how many files each has. */
static const struct {
    const char *name, *script;
    const char *languages; /* each after a space; the last row that has the user's is picked */
} usual[CHARSET_CHOICES] = {
    {"GB18030", N_("Simplified Chinese"), " zh"},
    {"CP932", N_("Japanese"), " ja"},
    {"CP1251", N_("Cyrillic"), " ru uk be bg kk"},
    {"BIG5", N_("Traditional Chinese"), " zh_TW zh_HK zh_MO"},
    {"CP949", N_("Korean"), " ko"},
    {"CP1252", N_("Western European"), " sv fi da nb de nl fr es pt it"},
    {"CP1250", N_("Central European"), " pl cs sk hu ro hr sl"},
    {"CP1257", N_("Baltic"), " et lv lt"},
};

static const char *user_language(void)
{
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return value;
    }
    return "";
}

static int usual_for(const char *language)
{
    int found = 0;
    for (int i = 0; i < CHARSET_CHOICES; i++) {
        for (const char *at = usual[i].languages; (at = strchr(at, ' '));) {
            const size_t length = strcspn(++at, " ");
            if (strncmp(language, at, length) == 0 && strchr("_.:@", language[length]))
                found = i;
        }
    }
    return found;
}

/* Takes the first line of `text` that is not UTF-8. */
static void take_line(buffer *sample, const char *text)
{
    while (text && *text && !sample->length) {
        const size_t length = strcspn(text, "\n");
        if (!text_is_utf8(text, length))
            buffer_add(sample, text, length);
        text += length + (text[length] != '\0');
    }
}

/* A comment shows more than a name does. */
static bool find_sample(record *each, void *context)
{
    buffer *sample = context;
    const node *root = each->game ? game_root(each->game) : NULL;
    for (const node *n = root; n && !sample->length; n = node_walk(n))
        take_line(sample, node_comment(n));
    for (const node *n = root; n && !sample->length; n = node_walk(n)) {
        for (int i = 0; i < node_property_count(n); i++)
            take_line(sample, n->notes->properties[i].value);
    }
    return !sample->length;
}

static void show_sample(const buffer *bytes, charset_choice *choice)
{
    enum { MOST_BYTES = 4 * sizeof choice->sample };
    charset_decoder set;
    buffer text = {0}, safe = {0};
    charset_open(&set, choice->name, NULL, 0);
    charset_add(&set, &text, bytes->data, bytes->length < MOST_BYTES ? bytes->length : MOST_BYTES);
    charset_close(&set);
    text_add_safe(&safe, buffer_text(&text), TEXT_ONE_LINE);
    const char *shown = buffer_text(&safe);
    size_t length = strnlen(shown, sizeof choice->sample - 1);
    while ((shown[length] & 0xc0) == 0x80)
        length--;
    memcpy(choice->sample, shown, length);
    buffer_free(&text);
    buffer_free(&safe);
}

int charset_choices(const buffer *file, const char *language,
                    charset_choice choices[CHARSET_CHOICES])
{
    buffer sample = {0};
    record_message unused;
    record_read_all(file->data, file->length, &(record_options){.charset = "UTF-8"}, find_sample,
                    &sample, &unused);
    const int first = usual_for(language ? language : user_language());
    int count = 0;
    for (int i = 0; sample.length && i < CHARSET_CHOICES; i++) {
        const int row = i == 0 ? first : i - (i <= first);
        if (!charset_is_known(usual[row].name))
            continue;
        choices[count] = (charset_choice){usual[row].name, _(usual[row].script), ""};
        show_sample(&sample, &choices[count++]);
    }
    buffer_free(&sample);
    return count;
}
