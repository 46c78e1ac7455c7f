/* What the levels are called, and how they play; translated. */
#ifndef TEXT_LEVELS_H
#define TEXT_LEVELS_H

const char *level_name(int level);
const char *level_manner(int level);

#endif
