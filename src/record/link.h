/* Links to the web's boards, which hold their moves. Nothing is ever fetched. */
#ifndef RECORD_LINK_H
#define RECORD_LINK_H

#include "record/reader.h"

/* Whether `text` is an address on the web, with moves or without. */
bool link_is_one(span text);

#endif
