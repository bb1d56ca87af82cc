/* The part of the program of hazards.h that is compiled without the plugin.  */

#define _GNU_SOURCE
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unwind.h>

#include "hazards.h"

static struct
{
  const char *name;
  long value;
} results[100];
static unsigned result_count;

void
show (const char *name, long value)
{
  if (result_count < sizeof results / sizeof *results)
    results[result_count++] = (typeof (*results)){ name, value };
}

static __attribute__ ((destructor)) void
print_results (void)
{
  for (unsigned i = 0; i < result_count; i++)
    printf ("%s: %ld\n", results[i].name, results[i].value);
}

long
plain_step (long value)
{
  return value * 3 + 1;
}

long
plain_call (long (*function) (long), long value)
{
  const long first = function (value);

  return first + function (value + 1);
}

long
plain_sum (long count, ...)
{
  va_list arguments;
  long sum = 0;

  va_start (arguments, count);
  while (count-- > 0)
    sum = sum * 2 + va_arg (arguments, long);
  va_end (arguments);
  return sum;
}

#ifdef __x86_64__
#define STEP_SIGNAL SIGTRAP

/* The trap flag raises the signal after each instruction.  */
static void
choose_next_step (ucontext_t *context, int is_wanted)
{
  const greg_t trap_flag = 0x100;

  context->uc_mcontext.gregs[REG_EFL] &= ~trap_flag;
  context->uc_mcontext.gregs[REG_EFL] |= is_wanted ? trap_flag : 0;
}
#else
#define STEP_SIGNAL SIGALRM

/* There is no such flag, so many rounds are interrupted by chance.  */
static void
choose_next_step (ucontext_t *context __attribute__ ((unused)), int is_wanted)
{
  setitimer (ITIMER_REAL,
             &(struct itimerval){ .it_value.tv_usec = is_wanted ? 50 : 0 },
             NULL);
}
#endif

static void (*volatile step_handler) (void);
static volatile int has_lost_way;

static _Unwind_Reason_Code
look_for_start (struct _Unwind_Context *context, void *is_found)
{
  *(int *)is_found
      = _Unwind_GetRegionStart (context) == (_Unwind_Ptr)step_through;
  return *(int *)is_found ? _URC_END_OF_STACK : _URC_NO_REASON;
}

static void
on_signal (int number __attribute__ ((unused)),
           siginfo_t *details __attribute__ ((unused)), void *context)
{
  int is_found = 0;

  if (step_handler)
    {
      _Unwind_Backtrace (look_for_start, &is_found);
      has_lost_way |= !is_found;
      step_handler ();
    }
  choose_next_step (context, step_handler != NULL);
}

int
step_through (void (*function) (void), void (*handler) (void))
{
  /* No step may go through the PLT, which has no unwind table on AArch64.  */
  const int rounds = getenv ("ROUNDS") ? atoi (getenv ("ROUNDS")) : 0;

  sigaction (
      STEP_SIGNAL,
      &(struct sigaction){ .sa_sigaction = on_signal, .sa_flags = SA_SIGINFO },
      NULL);
  /* The runtime blocks signals to make a node, which a trap does not survive. */
  function ();
  step_handler = getenv ("STEP") ? handler : NULL;
  if (step_handler)
    raise (STEP_SIGNAL);
  for (int i = rounds; i > 0; i--)
    function ();
  step_handler = NULL;
  return !has_lost_way;
}
