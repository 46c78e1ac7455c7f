/* The keys of a terminal, and what people call them. */
#ifndef APP_KEY_NAMES_H
#define APP_KEY_NAMES_H

#include "base/buffer.h"

/* A key is a Unicode character (Ctrl-L is 12), or one of these. */
enum {
    UI_KEY_TAB = '\t',
    UI_KEY_ENTER = '\n',
    UI_KEY_ESCAPE = 27,
    UI_KEY_UP = 0x110000,
    UI_KEY_DOWN,
    UI_KEY_LEFT,
    UI_KEY_RIGHT,
    UI_KEY_HOME,
    UI_KEY_END,
    UI_KEY_PAGE_UP,
    UI_KEY_PAGE_DOWN,
    UI_KEY_BACKSPACE,
    UI_KEY_DELETE,
    UI_KEY_F1 /* to UI_KEY_F1 + 11 */
};

#define UI_KEY_CONTROL(letter) ((letter)&0x1f)

enum { KEY_NAME_SIZE = 16 };

/* One character, or in any case "Enter", "Space", "Tab", "Esc", "Up", "Down", "Left", "Right",
 * "Home", "End", "PgUp", "PgDn", "Backspace", "Delete", "F1" to "F12" or "Ctrl-A"; else 0. */
int key_from_name(const char *name);
char *key_format(int key, char text[KEY_NAME_SIZE]);

/* The key that was pressed, where a Chinese input method has given its full-width form or its own
 * punctuation. Any other key stays as it is. */
int key_narrow(int key);

/* Adds the text with each character narrowed so. */
void key_add_narrowed(buffer *out, const char *text);

/* Whether it is a character that only an input method gives, and no key stands for. */
bool key_is_composed(int key);

#endif
