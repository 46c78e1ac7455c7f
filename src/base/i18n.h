/* Marks for text that people read. JSON and protocols are never translated. */
#ifndef BASE_I18N_H
#define BASE_I18N_H

#define TEXT_DOMAIN "gomoku"
#ifdef _WIN32 /* only pbrain is built there, and it speaks English */
#define _(text) (text)
#else
#include <libintl.h>
#define _(text) dgettext(TEXT_DOMAIN, text)
#define P_(one, many, count) dngettext(TEXT_DOMAIN, one, many, (unsigned long)(count))
#endif
/* For tables: marks the text here, to be passed to _() where it is shown. */
#define N_(text) text

#endif
