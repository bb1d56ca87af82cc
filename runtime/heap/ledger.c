/* The ledger.  The rows' shares add up to the peak only if all threads agree
   on the order of events, so one lock covers it all.  abi/heap-rows.h says how
   the shares are kept without a snapshot.  */

#include "runtime/heap/ledger.h"

#include <string.h>
#include <sys/mman.h>

#include "runtime/heap/lock.h"

struct ledger
{
  struct lock lock;
  uint64_t live, peak; /* In bytes, of the blocks since the last reset.  */
  uint64_t peak_number, resets;
  struct block_map blocks;
  struct growing_array
      rows; /* Of pointers, by the numbers that blocks have. */
  uint32_t row_count;
};

/* Libraries allocate before the runtime has started.  Until then each function
   has one of these.  */
static struct early_row
{
  struct heap_account account;
  struct stored_heap_row row;
} early_rows[32];

static heap_account_finder *find_account;

/* Points to the ledger.  It lies in a page that the kernel clears in a child,
   so that one which runs no fork handler leaves its parent's rows alone.  */
static struct ledger *no_ledger, **current = &no_ledger;

static struct ledger *
current_ledger (void)
{
  return __atomic_load_n (current, __ATOMIC_RELAXED);
}

/* A child leaves its parent's ledger mapped: if it was forked by a signal
   handler, it may yet return to code that uses that.  */
void
ledger_open (void)
{
  struct growing_array pointer = { 0 }, ledger = { 0 };

  if (current == &no_ledger && array_reserve (&pointer, sizeof (void *)))
    {
      madvise (pointer.start, pointer.size, MADV_WIPEONFORK);
      current = pointer.start;
    }
  if (!array_reserve (&ledger, sizeof (struct ledger)))
    note_flag (PROCESS_EVENTS_LOST);
  *current = ledger.start;
}

/* Lock LEDGER and return true, unless it is null or that fails.  */
static inline bool
enter (struct ledger *ledger)
{
  if (!ledger)
    return false;
  if (lock_take (&ledger->lock))
    return true;
  note_flag (PROCESS_HEAP_INTERRUPTED);
  return false;
}

static struct stored_heap_row **
rows_of (const struct ledger *ledger)
{
  return ledger->rows.start;
}

/* Only the holder of the lock writes a row, but other processes read it.  */
static void
add_to (uint64_t *field, uint64_t amount)
{
  __atomic_store_n (field, *field + amount, __ATOMIC_RELEASE);
}

/* Add AMOUNT, which may be negative, to the bytes that ROW holds.  */
static inline void
change_live (struct ledger *ledger, struct stored_heap_row *row,
             uint64_t amount)
{
  if (row->saved_peak != ledger->peak_number)
    {
      slot_write (&row->saved, row->live);
      __atomic_store_n (&row->saved_peak, ledger->peak_number,
                        __ATOMIC_RELEASE);
    }
  add_to (&row->live, amount);
  ledger->live += amount;
  if (ledger->live > ledger->peak)
    {
      ledger->peak = ledger->live;
      __atomic_store_n (&row->last_peak, ++ledger->peak_number,
                        __ATOMIC_RELEASE);
    }
}

/* Take BLOCK, which is out of the map, from its row.  */
static inline void
release (struct ledger *ledger, const struct live_block *block)
{
  struct stored_heap_row *row = rows_of (ledger)[block->row];
  const uint64_t size = block->size;

  if (block->is_older)
    add_to (&row->older, -size);
  else
    change_live (ledger, row, -size);
}

static inline void
remove_block (struct ledger *ledger, uintptr_t address)
{
  struct live_block block;

  if (map_take (&ledger->blocks, address, &block))
    release (ledger, &block);
}

/* Give ACCOUNT a number in LEDGER.  Return false if memory ran out.  */
static bool
enrol (struct ledger *ledger, struct heap_account *account)
{
  if (!array_reserve (&ledger->rows,
                      ((uint64_t)ledger->row_count + 1) * sizeof (void *)))
    return false;
  account->ledger = ledger;
  account->number = ledger->row_count++;
  rows_of (ledger)[account->number] = account->row;
  return true;
}

/* Return the account of the function NAME among the early rows, or null.  */
static struct heap_account *
early_account (const char *name)
{
  for (struct early_row *early = early_rows;
       early < early_rows + sizeof early_rows / sizeof *early_rows; early++)
    {
      if (!early->account.row)
        {
          early->account.row = &early->row;
          strncpy (early->row.name, name, sizeof early->row.name - 1);
        }
      if (strcmp (early->row.name, name) == 0)
        return &early->account;
    }
  return NULL;
}

/* Return false if memory ran out.  */
static inline bool
add_block (struct ledger *ledger, struct heap_account *account,
           uintptr_t address, uint64_t size)
{
  if (!account || (account->ledger != ledger && !enrol (ledger, account)))
    return false;
  add_to (&account->row->count, 1);
  add_to (&account->row->bytes, size);
  /* An earlier block at this address was freed where nobody saw it.  */
  remove_block (ledger, address);
  if (!map_add (&ledger->blocks,
                &(struct live_block){ .address = address,
                                      .size = size,
                                      .row = account->number }))
    return false;
  change_live (ledger, account->row, size);
  return true;
}

void
ledger_add (const char *name, uintptr_t address, uint64_t size)
{
  struct ledger *ledger = current_ledger ();
  heap_account_finder *find
      = __atomic_load_n (&find_account, __ATOMIC_ACQUIRE);
  /* This may take the runtime's lock, which must come before the ledger's.  */
  struct heap_account *account = ledger && find ? find (name) : NULL;

  if (!enter (ledger))
    return;

  /* The runtime may have started meanwhile, in another thread.  */
  const bool is_stale = find != find_account;
  if (!is_stale
      && !add_block (ledger, find ? account : early_account (name), address,
                     size))
    note_flag (PROCESS_EVENTS_LOST);
  lock_release (&ledger->lock);
  if (is_stale)
    ledger_add (name, address, size);
}

void
ledger_remove (uintptr_t address)
{
  struct ledger *ledger = current_ledger ();

  if (!address || !enter (ledger))
    return;
  remove_block (ledger, address);
  lock_release (&ledger->lock);
}

void
ledger_begin_move (uintptr_t address, struct moving_block *moving)
{
  struct ledger *ledger = current_ledger ();

  moving->ledger = NULL;
  if (!address || !enter (ledger))
    return;
  if (map_take (&ledger->blocks, address, &moving->block))
    moving->ledger = ledger;
  moving->resets = ledger->resets;
  lock_release (&ledger->lock);
}

/* Lock the ledger of MOVING and return true, if there is such a block.  */
static bool
resume_move (struct moving_block *moving)
{
  if (!enter (moving->ledger))
    return false;
  if (moving->resets != moving->ledger->resets)
    moving->block.is_older = true;
  return true;
}

void
ledger_finish_move (struct moving_block *moving)
{
  if (!resume_move (moving))
    return;
  release (moving->ledger, &moving->block);
  lock_release (&moving->ledger->lock);
}

void
ledger_cancel_move (struct moving_block *moving)
{
  if (!resume_move (moving))
    return;
  if (!map_add (&moving->ledger->blocks, &moving->block))
    note_flag (PROCESS_EVENTS_LOST);
  lock_release (&moving->ledger->lock);
}

/* Add all that the row FROM has to TO, and leave FROM empty.  */
static void
move_row (const struct ledger *ledger, struct stored_heap_row *from,
          struct stored_heap_row *to)
{
  const uint64_t peak = ledger->peak_number;

  to->saved = heap_row_share (to, peak) + heap_row_share (from, peak);
  to->saved_peak = to->last_peak = peak;
  to->count += from->count - from->count_baseline;
  to->bytes += from->bytes - from->bytes_baseline;
  to->live += from->live;
  to->older += from->older;
  memset (from, 0, offsetof (struct stored_heap_row, stack));
}

/* The rows so far are the early ones, or those of a preloaded runtime that the
   program's own now replaces.  */
void
__dyncount_heap_follow (heap_account_finder *find)
{
  if (!start_following ())
    return;
  if (!current_ledger ())
    ledger_open ();

  struct ledger *ledger = current_ledger ();
  if (!enter (ledger))
    return;
  for (uint32_t i = 0; i < ledger->row_count; i++)
    {
      struct stored_heap_row **row = &rows_of (ledger)[i];
      const struct heap_account *account = find ((*row)->name);

      if (account)
        {
          move_row (ledger, *row, account->row);
          *row = account->row;
        }
      else
        note_flag (PROCESS_EVENTS_LOST);
    }
  __atomic_store_n (&find_account, find, __ATOMIC_RELEASE);
  lock_release (&ledger->lock);
}

void
__dyncount_heap_reset (void)
{
  struct ledger *ledger = current_ledger ();

  if (!enter (ledger))
    return;
  for (uint32_t i = 0; i < ledger->row_count; i++)
    {
      struct stored_heap_row *row = rows_of (ledger)[i];

      slot_write (&row->count_baseline, row->count);
      slot_write (&row->bytes_baseline, row->bytes);
      add_to (&row->older, row->live);
      slot_write (&row->live, 0);
      slot_write (&row->saved, 0);
    }
  map_age (&ledger->blocks);
  ledger->live = ledger->peak = 0;
  ledger->resets++;
  lock_release (&ledger->lock);
}
