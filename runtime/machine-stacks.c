/* Telling on which machine stack the calling code runs.

   Nothing announces a switch of fibres, and their stacks may lie side by side,
   so a distance proves nothing.  But the chain of calls ends at the top of the
   stack, and that address identifies the fibre.  */

#include "runtime/machine-stacks.h"

#include <fcntl.h>
#include <pthread.h>
#include <sys/auxv.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "runtime/guard.h"
#include "runtime/unwinding.h"

/* In bytes.  */
enum
{
  /* A stack has this much room below a frame that has called the runtime.  */
  HEADROOM = 1024,
  /* No thread has a smaller stack, or a larger one.  */
  LEAST_THREAD_STACK = 16 * 1024,
  GREATEST_THREAD_STACK = 1 << 30
};

static pthread_t main_thread;
static bool is_main_thread_known;

/* What is known of the thread's own stack, and whether that is all of it.  */
static THREAD_LOCAL struct extent own;
static THREAD_LOCAL bool is_own_complete;

/* Covers the stacks of fibres that lie within the thread's own.  */
static THREAD_LOCAL struct extent carved;

/* The last quarter of the thread's own stack.  It is empty if that could not
   be found.  */
static THREAD_LOCAL struct extent reserve;
static THREAD_LOCAL bool is_reserve_sought;

static struct extent
between (uintptr_t low, uintptr_t high)
{
  return (struct extent){ low, high - low };
}

static uintptr_t
end_of (struct extent extent)
{
  return extent.low + extent.size;
}

static bool
leads_process (void)
{
  return syscall (SYS_gettid) == getpid ();
}

void
machine_stacks_configure (void)
{
  main_thread = pthread_self ();
  is_main_thread_known = leads_process ();
}

static bool
is_main_thread (void)
{
  return is_main_thread_known ? pthread_equal (main_thread, pthread_self ())
                              : leads_process ();
}

/* The kernel puts AT_RANDOM's bytes above the main thread's frames, and libc
   puts a thread's descriptor above those of any other.  */
static void
find_own_stack (void)
{
  struct rlimit limit;

  if (is_main_thread ())
    {
      own.size = getrlimit (RLIMIT_STACK, &limit) == 0
                         && limit.rlim_cur < GREATEST_THREAD_STACK
                     ? (uintptr_t)limit.rlim_cur
                     : GREATEST_THREAD_STACK;
      own.low = getauxval (AT_RANDOM) - own.size;
    }
  else
    own = (struct extent){ (uintptr_t)pthread_self () - LEAST_THREAD_STACK,
                           LEAST_THREAD_STACK };
}

/* Return the start of the mapping that holds ADDRESS, or 0.  */
static uintptr_t
mapping_start (uintptr_t address)
{
  const int fd = open ("/proc/self/maps", O_RDONLY | O_CLOEXEC);
  uintptr_t start = 0, number = 0;
  bool is_in_number = true;
  char text[512];

  if (fd < 0)
    return 0;
  /* The lines ascend, and each begins with its start and a hyphen.  */
  for (ssize_t count; (count = read (fd, text, sizeof text)) > 0;)
    for (const char *c = text; c < text + count; c++)
      if (*c == '\n')
        {
          number = 0;
          is_in_number = true;
        }
      else if (is_in_number && *c != '-')
        number
            = 16 * number + (uintptr_t)(*c <= '9' ? *c - '0' : *c - 'a' + 10);
      else if (is_in_number)
        {
          start = number <= address ? number : start;
          is_in_number = false;
        }
  close (fd);
  return start;
}

/* Extend OWN to FRAME, if that is on the thread's stack.  Reading the list of
   mappings is slow with many threads, so it is left for when the chain of
   calls is cut short, as by code without unwind tables.  */
static void
explore_own_stack (uintptr_t frame)
{
  if (is_own_complete || frame >= own.low
      || own.low - frame > GREATEST_THREAD_STACK)
    return;
  if (walk_stack (own.low + HEADROOM).top > own.low)
    own = between (frame - HEADROOM, end_of (own));
  else
    {
      const uintptr_t start = mapping_start (end_of (own) - 1);

      if (start != 0 && start < own.low)
        own = between (start, end_of (own));
      is_own_complete = true;
    }
}

/* Return the part of OWN around FRAME that has no fibre's stack in it.  */
static struct extent
uncarved (uintptr_t frame)
{
  if (carved.size == 0)
    return own;
  if (extent_holds (carved, frame))
    return (struct extent){ frame, 1 };
  return frame < carved.low ? between (own.low, carved.low)
                            : between (end_of (carved), end_of (own));
}

struct machine_stack
machine_stack_of (uintptr_t frame, struct extent last)
{
  if (own.size == 0)
    find_own_stack ();
  explore_own_stack (frame);

  const bool is_inside_own = extent_holds (own, frame);
  if (is_inside_own && !extent_holds (carved, frame))
    {
      /* The functions that declared those stacks have returned.  */
      if (frame >= end_of (carved))
        carved.size = 0;
      return (struct machine_stack){ STACK_OWN, uncarved (frame) };
    }

  /* The fibre may only have gone deeper.  */
  const bool is_below_last = last.size != 0 && frame < last.low;
  struct walk walk = { WALK_ARRIVED, 0 };
  if (is_below_last)
    {
      walk = walk_stack (last.low + HEADROOM);
      if (walk.end == WALK_ARRIVED && extent_holds (last, walk.top - 1))
        walk = (struct walk){ WALK_ENDED, end_of (last) };
    }
  if (walk.end == WALK_ARRIVED)
    walk = walk_stack (is_inside_own ? end_of (carved) : UINTPTR_MAX);

  if (walk.end == WALK_ARRIVED)
    return (struct machine_stack){ STACK_OWN, uncarved (frame) };
  if (walk.end == WALK_STUCK || walk.top < frame)
    return (struct machine_stack){ STACK_UNKNOWN, { frame, 1 } };
  return (struct machine_stack){ walk.end == WALK_AT_SIGNAL
                                         || is_on_signal_stack ()
                                     ? STACK_SIGNAL
                                     : STACK_FIBRE,
                                 between (frame - HEADROOM, walk.top) };
}

bool
machine_stacks_carve (struct extent stack)
{
  if (own.size == 0)
    find_own_stack ();
  explore_own_stack ((uintptr_t)__builtin_dwarf_cfa ());
  if (!extent_holds (own, stack.low))
    return false;
  carved = carved.size == 0
               ? stack
               : between (
                   carved.low < stack.low ? carved.low : stack.low,
                   end_of (end_of (carved) > end_of (stack) ? carved : stack));
  return true;
}

/* Set RESERVE, unless FRAME is so near the top of the stack that the search
   can wait.  */
static __attribute__ ((noinline)) void
seek_reserve (uintptr_t frame)
{
  struct guard guard;

  if (own.size == 0)
    find_own_stack ();
  if (frame > end_of (own) - LEAST_THREAD_STACK / 2 || !guard_enter (&guard))
    return;

  const uintptr_t low
      = is_main_thread () ? own.low : mapping_start (end_of (own) - 1);
  if (low != 0)
    reserve = (struct extent){ low, (end_of (own) - low) / 4 };
  is_reserve_sought = true;
  guard_leave (&guard);
}

bool
is_stack_running_out (uintptr_t frame)
{
  if (!is_reserve_sought)
    seek_reserve (frame);
  return extent_holds (reserve, frame);
}

bool
is_on_signal_stack (void)
{
  stack_t current;

  return sigaltstack (NULL, &current) == 0 && (current.ss_flags & SS_ONSTACK);
}
