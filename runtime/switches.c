/* The switches of the units on standby.  They lie in the store, where the
   command can reach them.  */

#include "runtime/switches.h"

#include <stdlib.h>
#include <string.h>

#include "report/read/switches.h"
#include "runtime/memory.h"
#include "runtime/store.h"
#include "runtime/streams.h"

/* The switches of one unit.  They serve again if it is loaded again.  */
struct board
{
  const struct module_state *module;
  uint32_t first_slot;
  size_t count;
  const struct unit *unit; /* These two last while the module is loaded.  */
  uint8_t **in_use;
  struct table_parts table; /* It has no strings until it is needed.  */
  uint8_t *states;          /* Null if they were in a parent's store.  */
  const uint8_t *parents;   /* Those of the parent, just after a fork.  */
  struct board *next;
  uint8_t at_fork[];
};

struct request
{
  bool is_on, has_matched;
  struct request *next; /* A later one.  */
  char glob[];
};

static struct board *boards;
static struct request *requests;

static void
apply (struct request *request, struct board *board)
{
  if (!board->module->module || !board->states)
    return;
  if (!board->table.strings
      && !module_open_table (&board->table, board->unit->table))
    store_flag (PROCESS_EVENTS_LOST);
  else
    request->has_matched
        |= switch_counters (&board->table, board->states, request->glob,
                            request->is_on ? SWITCH_IS_ON : 0)
           != OUTCOME_UNMATCHED;
}

/* Return the request for GLOB, which is now the latest, or null.  */
static struct request *
renew_request (const char *glob)
{
  struct request *request = NULL, **end = &requests;

  while (*end)
    if (strcmp ((*end)->glob, glob) == 0)
      {
        request = *end;
        *end = request->next;
      }
    else
      end = &(*end)->next;
  if (!request && (request = allocate (sizeof *request + strlen (glob) + 1)))
    stpcpy (request->glob, glob);
  if (request)
    request->next = NULL;
  return *end = request;
}

void
switches_set (const char *globs, enum switch_position position)
{
  static char glob[GLOB_SIZE_LIMIT];

  while (next_glob (&globs, glob))
    {
      struct request *request = renew_request (glob);

      if (!request)
        {
          store_flag (PROCESS_EVENTS_LOST);
          return;
        }
      request->is_on = position == POSITION_ON;
      for (struct board *board = boards; board; board = board->next)
        apply (request, board);
    }
}

void
switches_configure (void)
{
  const char *globs = getenv ("DYNCOUNT_ON");

  if (globs)
    switches_set (globs, POSITION_ON);
}

static void
begin_history (const struct board *board)
{
  for (size_t i = 0; board->states && i < board->count; i++)
    __atomic_store_n (&board->states[i],
                      board->states[i] & SWITCH_IS_ON
                          ? SWITCH_IS_ON | SWITCH_WAS_ON
                          : SWITCH_WAS_OFF,
                      __ATOMIC_RELAXED);
}

static void
use_states (struct board *board, uint8_t *states)
{
  board->states = states;
  if (states)
    __atomic_store_n (board->in_use, states, __ATOMIC_RELEASE);
}

/* Copy the states of BOARD, if it has any, into the store.  */
static uint8_t *
store_states (const struct board *board)
{
  return store_append ((struct record_header){ .kind = RECORD_SWITCHES,
                                               .module = board->module->number,
                                               .thread = TABLE_NONE,
                                               .first_slot = board->first_slot,
                                               .length = board->count },
                       board->states);
}

static void
copy_for_child (struct board *board)
{
  for (size_t i = 0; board->states && i < board->count; i++)
    board->at_fork[i] = __atomic_load_n (&board->states[i], __ATOMIC_RELAXED);
}

void
switches_add (const struct module *module, const struct unit *unit,
              uint8_t **states, size_t count)
{
  const uint32_t first_slot = (uint32_t)(unit->slots - module->slots);
  struct board *board = boards;

  while (
      board
      && (board->module != module->state || board->first_slot != first_slot))
    board = board->next;

  const bool is_new = !board;
  if (is_new && !(board = allocate (sizeof *board + count)))
    {
      store_flag (PROCESS_EVENTS_LOST);
      return;
    }
  board->module = module->state;
  board->first_slot = first_slot;
  board->count = count;
  board->unit = unit;
  board->in_use = states;
  use_states (board, board->states ? board->states : store_states (board));
  for (struct request *request = requests; request; request = request->next)
    apply (request, board);
  /* Another thread may be about to fork.  */
  copy_for_child (board);
  if (is_new)
    {
      begin_history (board);
      board->next = boards;
      __atomic_store_n (&boards, board, __ATOMIC_RELEASE);
    }
}

void
switches_reset (void)
{
  for (const struct board *board = boards; board; board = board->next)
    begin_history (board);
}

void
switches_complain_of_unmatched (void)
{
  for (const struct request *request = requests; request;
       request = request->next)
    if (!request->has_matched)
      complain ("nothing on standby matches '", request->glob, "'", NULL);
}

void
switches_before_fork (void)
{
  for (struct board *board = __atomic_load_n (&boards, __ATOMIC_ACQUIRE);
       board; board = board->next)
    copy_for_child (board);
}

bool
switches_forked (void)
{
  for (struct board *board = boards; board; board = board->next)
    {
      const size_t size = board->count;

      board->parents = board->states;
      use_states (board, board->module->module && board->states
                             ? allocate_copy (board->at_fork, size, size)
                             : NULL);
      begin_history (board);
    }
  return boards;
}

bool
switches_store (void)
{
  for (struct board *board = boards; board; board = board->next)
    if (board->module->module && board->states)
      {
        uint8_t *states = store_states (board);
        if (!states)
          return false;
        use_states (board, states);
      }
  return true;
}

/* The fence pairs with one in another process, the command.  ThreadSanitizer
   cannot model fences, and a new child has only one thread.  */
__attribute__ ((no_sanitize_thread)) void
switches_catch_up (void)
{
  __atomic_thread_fence (__ATOMIC_SEQ_CST);
  for (struct board *board = boards; board; board = board->next)
    for (size_t i = 0; board->states && i < board->count; i++)
      {
        const unsigned state
            = __atomic_load_n (&board->parents[i], __ATOMIC_RELAXED);

        if ((state & SWITCH_BY_COMMAND)
            && ((state ^ board->at_fork[i]) & SWITCH_IS_ON)
            && !(board->states[i] & SWITCH_BY_COMMAND))
          set_switch (&board->states[i], state);
      }
}
