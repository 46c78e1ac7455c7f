/* Saving a whole proof as a tree of variations. */
#ifndef APP_PROOF_FILE_H
#define APP_PROOF_FILE_H

#include "app/app.h"
#include "coach/proof.h"

/* Whether a file of that name can hold a tree; if not, says why. */
bool proof_file_check_name(app *a, const char *typed);

/* Saves what proof_spell_out made, after the moves on the top board that lead to it. */
bool proof_file_save(app *a, const proof *p, const proof_tree *tree, const char *typed);

#endif
