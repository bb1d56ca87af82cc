/* Static thread-local storage, lent to libraries.  A word is never taken back,
   since no thread can clear that of another.  */

#include "runtime/lent-words.h"

#include <string.h>

#include "runtime/guard.h"

/* Only with glibc is the runtime's own storage at a fixed offset.  */
#if defined __x86_64__ && defined __GLIBC__
#define OFFSET_OF(WORD) ((char *)(WORD) - (char *)__builtin_thread_pointer ())
#else
#define OFFSET_OF(WORD) 0
#endif

enum
{
  WORD_LIMIT = 16
};

static THREAD_LOCAL uintptr_t words[WORD_LIMIT];
static uint32_t lent_count;

intptr_t
lend_word (struct module_state *state)
{
  if (lent_count == WORD_LIMIT)
    return 0;
  state->lent_word = ++lent_count;
  return OFFSET_OF (&words[lent_count - 1]);
}

void
lent_word_set (const struct module_state *state, uintptr_t base)
{
  if (state->lent_word != 0)
    words[state->lent_word - 1] = base + 1;
}

uintptr_t
lent_word_get (const struct module_state *state)
{
  return words[state->lent_word - 1] & ~(uintptr_t)1;
}

void
lent_words_forked (void)
{
  memset (words, 0, sizeof words);
}
