#include "text/locale.h"

#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/child.h"
#include "base/i18n.h"

#ifndef LOCALEDIR
#define LOCALEDIR "/usr/local/share/locale"
#endif

/* Whether `relative`, taken from the program's own folder, holds our translations. */
static bool find_beside(const char *name, const char *relative, char folder[PATH_MAX])
{
    char found[PATH_MAX], program[PATH_MAX], catalogue[PATH_MAX];
    if (!child_find(name, found) || !realpath(found, program))
        return false;
    *strrchr(program, '/') = '\0';
    return snprintf(folder, PATH_MAX, "%s/%s", program, relative) < PATH_MAX &&
           snprintf(catalogue, PATH_MAX, "%s/zh_CN/LC_MESSAGES/" TEXT_DOMAIN ".mo", folder) <
               PATH_MAX &&
           access(catalogue, R_OK) == 0;
}

static const char *asked_for(const char *category)
{
    const char *names[] = {getenv("LC_ALL"), getenv(category), getenv("LANG")};
    for (int i = 0; i < 3; i++)
        if (names[i] && *names[i])
            return names[i];
    return "C";
}

/* A locale that was never generated here is common: SSH passes on the visitor's. What it says of
 * the language and the terminal is true all the same. */
static void follow_missing_locale(void)
{
    const char *characters = asked_for("LC_CTYPE");
    if (!setlocale(LC_CTYPE, "") &&
        !((strcasestr(characters, ".utf-8") || strcasestr(characters, ".utf8")) &&
          setlocale(LC_CTYPE, "C.UTF-8")))
        return;
    if (setlocale(LC_MESSAGES, ""))
        return;
    const char *chosen = getenv("LANGUAGE"), *language = asked_for("LC_MESSAGES");
    if (setlocale(LC_MESSAGES, "C.UTF-8") && !(chosen && *chosen) && !strchr(language, '/'))
        setenv("LANGUAGE", language, 1);
}

/* From glibc 2.39, gettext ignores LANGUAGE in any locale whose name starts with "C.". A territory
 * that has no locale is dropped in the search for one, so this is C.UTF-8 by another name. */
static void heed_language(void)
{
    const char *chosen = getenv("LANGUAGE");
    if (chosen && *chosen && strncmp(setlocale(LC_MESSAGES, NULL), "C.", 2) == 0)
        setlocale(LC_MESSAGES, "C_ZZ.UTF-8");
}

void locale_start(const char *program)
{
    if (!setlocale(LC_ALL, ""))
        follow_missing_locale();
    heed_language();
    setlocale(LC_NUMERIC, "C");
    /* Text is handled as UTF-8 throughout, so elsewhere a translation would be question marks. */
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        setlocale(LC_MESSAGES, "C");

    char folder[PATH_MAX];
    const bool beside =
        find_beside(program, "locale", folder) || find_beside(program, "../share/locale", folder);
    bindtextdomain(TEXT_DOMAIN, beside ? folder : LOCALEDIR);
}
