/* A word is never taken back, since no thread can clear that of another.  It
   holds the address of a slab, which stays right if the library is loaded
   again somewhere else.  */

#include "runtime/services/general-registers.h"

#include "runtime/services/lent-words.h"

#include <string.h>

#include "runtime/services/services.h"

enum
{
  WORD_LIMIT = 16
};

static THREAD_LOCAL uintptr_t words[WORD_LIMIT];

#if defined __x86_64__ && !defined __ILP32__

/* Only with glibc is the runtime's own storage at a fixed offset.  */
#ifdef __GLIBC__
#define WORDS_TO_LEND WORD_LIMIT
#else
#define WORDS_TO_LEND 0
#endif

static intptr_t
offset_of (const uintptr_t *word)
{
  return (const char *)word - (const char *)__builtin_thread_pointer ();
}

void
serve_lend_word (struct module *module, struct word_route *route,
                 const uint64_t *slots, const uintptr_t *own_word)
{
  static int lent_count;
  struct module_state *state = module->state;
  struct guard guard;

  if (!guard_enter (&guard))
    return;
  if (!state->word_offset && own_word)
    {
      state->word_offset = offset_of (own_word);
      state->owns_word = true;
    }
  else if (!state->word_offset && lent_count < WORDS_TO_LEND)
    state->word_offset = offset_of (&words[lent_count++]);
  route->word_offset = state->word_offset;
  route->addend = (uintptr_t)slots - (uintptr_t)module->slots + WORD_BIAS;
  guard_leave (&guard);
}

uint64_t *
slots_find_quickly (struct module *module, uint64_t *slots)
{
  const struct module_state *state = module->state;
  const struct thread *thread = this_thread;
  const struct slab *slab = thread && state->number < thread->slab_capacity
                                ? thread->slabs[state->number]
                                : NULL;

  if (!slab)
    return NULL;
  if (state->word_offset)
    *(uintptr_t *)((char *)__builtin_thread_pointer () + state->word_offset)
        = (uintptr_t)slab->slots + WORD_BIAS;
  return slab->slots + (slots - module->slots);
}

/* This leaves alone the module's own thread-local storage, which glibc would
   allocate with malloc, perhaps in a signal handler.  */
uint64_t *
slots_find_slowly (struct module *module, uint64_t *slots)
{
  thread_make_slab (module);
  return slots_find_quickly (module, slots);
}

#else

void
serve_lend_word (struct module *module __attribute__ ((unused)),
                 struct word_route *route __attribute__ ((unused)),
                 const uint64_t *slots __attribute__ ((unused)),
                 const uintptr_t *own_word __attribute__ ((unused)))
{
}

#endif

void
lent_words_forked (void)
{
  memset (words, 0, sizeof words);
}
