#include "text/locale.h"

#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"

#ifndef LOCALEDIR
#define LOCALEDIR "/usr/local/share/locale"
#endif

/* Whether `relative`, taken from the program's own folder, holds our translations. */
static bool find_beside_program(const char *relative, char folder[PATH_MAX])
{
    char program[PATH_MAX], catalogue[PATH_MAX];
    if (!realpath("/proc/self/exe", program))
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
    /* gettext heeds LANGUAGE in any locale but plain C. */
    const char *chosen = getenv("LANGUAGE");
    if (setlocale(LC_MESSAGES, "C.UTF-8") && !(chosen && *chosen))
        setenv("LANGUAGE", asked_for("LC_MESSAGES"), 1);
}

void locale_start(void)
{
    if (!setlocale(LC_ALL, ""))
        follow_missing_locale();
    setlocale(LC_NUMERIC, "C");
    /* Text is handled as UTF-8 throughout, so elsewhere a translation would be question marks. */
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        setlocale(LC_MESSAGES, "C");

    char folder[PATH_MAX];
    const bool beside =
        find_beside_program("locale", folder) || find_beside_program("../share/locale", folder);
    bindtextdomain(TEXT_DOMAIN, beside ? folder : LOCALEDIR);
}
