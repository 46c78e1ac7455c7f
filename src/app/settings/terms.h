/* The old names, until cmd/puzzle.c uses those of settings.h. */
#ifndef APP_TERMS_H
#define APP_TERMS_H

#include "app/settings/settings.h"

#define OPT_GAME OPT(GAME)
#define OPT_JSON OPT(JSON)
#define OPT_KIOSK OPT(KIOSK)
#define OPT_NAME OPT(NAME)
#define OPT_RULE OPT(RULE)
#define OPT_TIME OPT(TIME)

#endif
