/* Putting the link back as an exception leaves code that counts cost.  */

#include "runtime/services/cost-entries.h"

#include <dlfcn.h>
#include <string.h>
#include <unwind.h>

#include "runtime/services/nodes.h"
#include "runtime/services/services.h"

#if HAS_COST

/* The DWARF number of the frame pointer, and where from that cost_anchor keeps
   the link.  */
#ifdef __x86_64__
#define FRAME_POINTER 6
#define ANCHORED_LINK (-4)
#else
#define FRAME_POINTER 29
#define ANCHORED_LINK (-2)
#endif

/* The runtime does not link with libgcc's unwinder.  Even a weak reference
   makes mold take that from its archive, which musl-gcc cannot link.  */
#ifdef __GLIBC__
#pragma weak _Unwind_GetGR
#pragma weak _Unwind_GetIP
#define FIND_IN_UNWINDER(NAME) (NAME)
#else
#define FIND_IN_UNWINDER(NAME)                                                \
  ((__typeof__ (&(NAME)))dlsym (RTLD_DEFAULT, #NAME))
#endif

/* Return the bytes of arguments that were pushed for the call before PC.  */
static uint32_t
pushed_bytes (const uint8_t *pc __attribute__ ((unused)))
{
  uint32_t bytes = 0;

#ifdef __x86_64__
  static const uint8_t marker[] = { PUSHED_MARKER };

  if (pc[0] == marker[0] && pc[1] == marker[1] && pc[2] == marker[2])
    memcpy (&bytes, pc + sizeof marker, sizeof bytes);
#endif
  return bytes;
}

void
cost_unwind (int actions, void *context, uintptr_t (*get_base) (void *, int),
             const uint8_t *(*get_pc) (void *, int *), intptr_t offset)
{
  int is_interrupted = 0;

  if (!(actions & _UA_CLEANUP_PHASE) || !get_base || !get_pc
      || !cost_words_offset)
    return;

  /* Only at a call are the frame words sure to be there.  */
  const uint8_t *pc = get_pc (context, &is_interrupted);
  if (is_interrupted)
    return;

  void *const *words
      = (void *const *)(get_base (context, FRAME_POINTER) + (uintptr_t)offset
                        + pushed_bytes (pc));
  if (cost_node (words[0]))
    cost_words ()->link = words[1];
}

_Unwind_Reason_Code
cost_anchor_personality (
    int version __attribute__ ((unused)), _Unwind_Action actions,
    _Unwind_Exception_Class class __attribute__ ((unused)),
    struct _Unwind_Exception *exception __attribute__ ((unused)),
    struct _Unwind_Context *context)
{
  _Unwind_Word (*get_register) (struct _Unwind_Context *, int)
      = FIND_IN_UNWINDER (_Unwind_GetGR);
  _Unwind_Ptr (*get_pc) (struct _Unwind_Context *)
      = FIND_IN_UNWINDER (_Unwind_GetIP);

  if ((actions & _UA_CLEANUP_PHASE) && get_register && get_pc
      && get_pc (context) == (uintptr_t)cost_anchored_return)
    cost_words ()->link = ((struct stack_link **)get_register (
        context, FRAME_POINTER))[ANCHORED_LINK];
  return _URC_CONTINUE_UNWIND;
}

#else

void
cost_unwind (int actions __attribute__ ((unused)),
             void *context __attribute__ ((unused)),
             uintptr_t (*get_base) (void *, int) __attribute__ ((unused)),
             const uint8_t *(*get_pc) (void *, int *)__attribute__ ((unused)),
             intptr_t offset __attribute__ ((unused)))
{
}

#endif
