/* The old names, until every file uses those of settings.h. */
#ifndef APP_TERMS_H
#define APP_TERMS_H

#include "app/settings/settings.h"

#define OPT_LEVEL OPT(LEVEL)
#define OPT_SIZE OPT(SIZE)
#define OPT_RULE OPT(RULE)
#define OPT_OPENING OPT(OPENING)
#define OPT_CLOCK OPT(CLOCK)
#define OPT_THEME OPT(THEME)
#define OPT_NAME OPT(NAME)
#define OPT_STRICT OPT(STRICT)
#define OPT_PRACTICE OPT(PRACTICE)
#define OPT_AI_FIRST OPT(AI_FIRST)
#define OPT_TWO_PLAYER OPT(TWO_PLAYER)
#define OPT_WATCH OPT(WATCH)
#define OPT_AI OPT(AI)
#define OPT_TIME OPT(TIME)
#define OPT_DEPTH OPT(DEPTH)
#define OPT_THREADS OPT(THREADS)
#define OPT_SEED OPT(SEED)
#define OPT_ENGINE OPT(ENGINE)
#define OPT_RESUME OPT(RESUME)
#define OPT_ASCII OPT(ASCII)
#define OPT_NO_COLOR OPT(NO_COLOR)
#define OPT_PLAIN OPT(PLAIN)
#define OPT_JSON OPT(JSON)
#define OPT_GAME OPT(GAME)
#define OPT_SOUND OPT(SOUND)
#define OPT_MUSIC OPT(MUSIC)
#define OPT_KIOSK OPT(KIOSK)
#define OPT_CHARSET OPT(CHARSET)
#define OPT_ANALYST OPT(ANALYST)
#define OPTS_TERMS OPTS_GAME
#define TERM_OPPONENT SETTING_OPPONENT
#define TERM_COUNT SETTING_COUNT
#define term_id setting_id
#define term_read setting_read
#define terms_read_words settings_read_words
#define terms_implied settings_implied
#define terms_practice settings_practice
#define terms_agree settings_agree

#endif
