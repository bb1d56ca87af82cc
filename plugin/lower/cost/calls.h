/* What is known of the calls in machine code.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_CALLS_H
#define DYNCOUNT_PLUGIN_LOWER_COST_CALLS_H

/* From the least to the most that an instruction may do.  */
enum excursion
{
  GOES_ON,       /* The next instruction soon follows.  */
  MAY_STAY_AWAY, /* It may run for long, or never go on.  */
  /* It may also go on in another thread or process, but has then set has_moved
     in the unit's plan.  */
  MAY_MOVE_AND_TELL,
  MAY_MOVE_THREAD /* It may do so without that.  */
};

excursion excursion_of (const rtx_insn *insn);

/* Record the most that a call to the current function may do.  */
void promise_excursion (excursion most);

/* Where the bytes are that a function is asked to work on.  */
struct byte_count
{
  enum : int
  {
    NOWHERE = -1,
    RESULT = -2
  };

  int size;  /* The index of an argument, or one of the above.  */
  int times; /* The index of an argument that multiplies it, or NOWHERE.  */
};

byte_count byte_count_of (const char *symbol);

struct callee
{
  const char *symbol = NULL; /* Null if the call is through a pointer.  */
  tree function = NULL_TREE; /* May be null even if there is a symbol.  */
  bool is_runtime = false; /* The probes of another kind have made the call. */
};

callee callee_of (const rtx_insn *call);

/* Return true if CALLEE takes the object that calls it from its return
 * address.
 */
bool looks_at_caller (const callee &callee);

/* Return the name of DECL in the object file.  */
const char *symbol_of (tree decl);

#endif
