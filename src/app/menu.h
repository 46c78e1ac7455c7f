/* The menu. Whatever has no entry of its own is in the list of its group. */
#ifndef APP_MENU_H
#define APP_MENU_H

#include "app/app.h"

/* The entries that can be used now. At most the first MENU_FEATURES are not further menus. */
enum { MENU_FEATURES = 10 };
listing menu_list(const app *a);

#endif
