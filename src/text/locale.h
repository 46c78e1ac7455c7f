/* The user's language and character set. */
#ifndef TEXT_LOCALE_H
#define TEXT_LOCALE_H

/* Call first in main, with argv[0]. Translations come from the `locale` folder beside the program,
 * as in the build folder, or else from where they were installed. Numbers keep the C form. */
void locale_start(const char *program);

#endif
