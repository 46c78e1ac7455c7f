/* Files of other kinds, in which some line may look like moves by chance. */
#ifndef RECORD_FOREIGN_H
#define RECORD_FOREIGN_H

#include "record/reader.h"

/* Whether the bytes start as a document, a picture, an archive or a program does. */
bool foreign_is_binary(span bytes);

/* Whether the text is JSON, other than a plain list of moves. */
bool foreign_is_json(span text);

/* Whether the text is HTML, XML or RTF. */
bool foreign_is_markup(span text);

#endif
