/* How x86-64 code in a library finds its thread's slots.  It cannot have
   static thread-local storage, or dlopen might refuse it, so the runtime lends
   it a word.  abi/module.h describes struct word_route.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_LENT_WORDS_H
#define DYNCOUNT_RUNTIME_SERVICES_LENT_WORDS_H

#include "runtime/modules.h"

/* Return the calling thread's copy of SLOTS, which are among MODULE's own, or
   null if it has none.  This sets the thread's word for MODULE, if there is
   one, and changes no vector register.  */
uint64_t *slots_find_quickly (struct module *module, uint64_t *slots);

/* Likewise, but give the thread a slab first.  */
uint64_t *slots_find_slowly (struct module *module, uint64_t *slots);

/* In a forked child, detach the calling thread.  */
void lent_words_forked (void);

#endif
