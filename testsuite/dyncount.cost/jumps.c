/* Jumps other than those of if and while.  */

#include <setjmp.h>

#include "hazards.h"

#ifdef __x86_64__
#define JUMP "jmp"
#else
#define JUMP "b"
#endif

static volatile long trail;

static long
table (long selector)
{
  switch (selector)
    {
    case 0:
      trail += 3;
      /* Fall through.  */
    case 1:
      return trail * 5;
    case 2:
      return plain_step (trail);
    case 3:
      trail ^= 9;
      break;
    case 4:
    case 7:
      trail = plain_step (4);
      break;
    case 5:
      return -1;
    case 6:
      trail <<= 1;
    }
  return trail + 1;
}

static long
threaded (const char *program)
{
  static const void *const operations[] = { &&add, &&call, &&twice, &&stop };
  long value = 0;

#define NEXT goto *operations[*program++ - '0']
  NEXT;
add:
  value += 7;
  NEXT;
call:
  value = plain_step (value);
  NEXT;
twice:
  value *= 2;
  NEXT;
stop:
  return value;
}

static long
jumps_in_asm (long value)
{
  if (value & 1)
    __asm__ goto(JUMP " %l0" : : : : odd);
  __asm__ goto("nop" : : : : odd);
  trail++;
  value = plain_step (value);
odd:
  return value + trail;
}

static __attribute__ ((cold)) void
seldom (long value)
{
  trail += value;
}

static long
has_cold_part (long count)
{
  long sum = 0;

  for (long i = 0; i < count; i++)
    if (i % 3 == 0)
      {
        seldom (i);
        sum += plain_step (sum);
      }
    else
      sum += i;
  return sum;
}

static jmp_buf place;
static void *builtin_place[5];

static long
dives (long depth)
{
  if (depth == 0)
    longjmp (place, 1);
  if (depth == 10)
    __builtin_longjmp (builtin_place, 1);
  return depth < 0 ? 0 : plain_call (dives, depth - 1) + 1;
}

static long
sets_jump (void)
{
  volatile long rounds = 0;

  if (setjmp (place) != 0)
    trail++;
  if (++rounds < 4)
    dives (rounds);
  return rounds + plain_step (trail);
}

static long
sets_builtin_jump (void)
{
  if (__builtin_setjmp (builtin_place) == 0)
    dives (OPAQUE (12));
  return plain_step (trail) + 1;
}

static long
has_nonlocal_label (long value)
{
  __label__ out;
  void leaves (long limit)
  {
    if (++value > limit)
      goto out;
  }

  for (;;)
    leaves (OPAQUE (5));
out:
  return plain_step (value) + 1;
}

void
try_jumps (void)
{
  const char *volatile program = "0120213";

  trail = 0;
  for (int i = OPAQUE (0); i < 9; i++)
    SHOW (table (i));
  SHOW (threaded (program));
  SHOW (jumps_in_asm (OPAQUE (1)));
  SHOW (jumps_in_asm (OPAQUE (2)));
  SHOW (has_cold_part (OPAQUE (10)));
}

void
try_long_jumps (void)
{
  SHOW (sets_jump ());
  SHOW (sets_builtin_jump ());
  SHOW (has_nonlocal_label (OPAQUE (1)));
}
