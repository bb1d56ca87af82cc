/* The services that lend a library a word of thread-local storage.  */

#include "runtime/services/services.h"

#include "runtime/lent-words.h"

void
serve_lend_word (struct module *module, intptr_t *offset)
{
  struct guard guard;

  /* Each unit of the module asks.  */
  if (*offset == 0 && guard_enter (&guard))
    {
      *offset = lend_word (module->state);
      guard_leave (&guard);
    }
}

uint64_t
serve_lent_base (struct module *module)
{
  if (lent_word_get (module->state) == 0)
    thread_attach_lent (module);
  return lent_word_get (module->state);
}
