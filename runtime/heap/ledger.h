/* The ledger: which row holds each live block, and each row's share of the
   peak.  */

#ifndef DYNCOUNT_RUNTIME_HEAP_LEDGER_H
#define DYNCOUNT_RUNTIME_HEAP_LEDGER_H

#include "runtime/heap/block-map.h"

/* A block that is being reallocated.  Its address may be reused at any moment,
   so it is out of the map, but its row still holds it.  */
struct moving_block
{
  struct ledger *ledger; /* Null if there is no such block.  */
  struct live_block block;
  uint64_t resets; /* How many there had been.  */
};

/* Start an empty ledger.  Without one, the rest does nothing.  */
void ledger_open (void);

/* Enter the block of SIZE bytes that the function NAME has made at ADDRESS. */
void ledger_add (const char *name, uintptr_t address, uint64_t size);

/* Strike out the block at ADDRESS, if there is one.  Call this before the
   allocator gets it back.  */
void ledger_remove (uintptr_t address);

/* Set *MOVING to the block at ADDRESS, before a call that may free it.  One of
   the next two must follow.  */
void ledger_begin_move (uintptr_t address, struct moving_block *moving);
void ledger_finish_move (struct moving_block *moving);
void ledger_cancel_move (struct moving_block *moving);

#endif
