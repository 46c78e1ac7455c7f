/* The old names, until cmd/analyse.c uses those of settings.h. */
#ifndef APP_ANALYSIS_TERMS_H
#define APP_ANALYSIS_TERMS_H

#include "app/settings/settings.h"

#define analysis_terms_exclude settings_read_excluded
enum { ANALYSIS_USUAL_LINES = 3, ANALYSIS_TERMS = 6 };

typedef struct {
    const char *name, *takes;
    bool (*read)(analysis_limits *limits, const char *text);
} analysis_term;

#define OLD_READER(id)                                                                             \
    static inline bool read_##id(analysis_limits *limits, const char *text)                        \
    {                                                                                              \
        settings s = {.search = *limits};                                                          \
        const bool good = setting_read(id, &s, text);                                              \
        *limits = s.search;                                                                        \
        return good;                                                                               \
    }
OLD_READER(SETTING_LINES)
OLD_READER(SETTING_TIME)
OLD_READER(SETTING_NODES)
OLD_READER(SETTING_DEPTH)
OLD_READER(SETTING_THREADS)
OLD_READER(SETTING_MEMORY)

static const analysis_term analysis_terms[ANALYSIS_TERMS] = {
    {"lines", "a number from 1 up, or all", read_SETTING_LINES},
    {"time", "seconds, from 0.001 to 86400, or none", read_SETTING_TIME},
    {"nodes", "a number from 1 up, or none", read_SETTING_NODES},
    {"depth", "a number from 1 to 99, or none", read_SETTING_DEPTH},
    {"threads", "a number from 1 to 64", read_SETTING_THREADS},
    {"memory", "a number of MiB from 8 to 65536", read_SETTING_MEMORY},
};

#endif
