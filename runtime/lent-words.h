/* Static thread-local storage, lent to libraries.  They cannot have their own,
   or dlopen might refuse them.  */

#ifndef DYNCOUNT_RUNTIME_LENT_WORDS_H
#define DYNCOUNT_RUNTIME_LENT_WORDS_H

#include "runtime/modules.h"

/* Lend STATE a new word, and return its offset from the thread pointer, or 0
   if there is none.  Needs the lock.  */
intptr_t lend_word (struct module_state *state);

/* If STATE has been lent a word, set the calling thread's for BASE.  */
void lent_word_set (const struct module_state *state, uintptr_t base);

/* Return the base in the calling thread's word for STATE, or 0.  */
uintptr_t lent_word_get (const struct module_state *state);

/* In a forked child, detach the calling thread.  */
void lent_words_forked (void);

#endif
