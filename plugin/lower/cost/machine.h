/* The assembly with which one processor counts cost.  abi/nodes.h says what
   it works on.  A BASE is a register that holds the address of a node's slots.
 */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_MACHINE_H
#define DYNCOUNT_PLUGIN_LOWER_COST_MACHINE_H

#include "plugin/lower/cost/calls.h"

class snippet;

struct hard_register
{
  hard_register (const char *name)
      : name (name), regno (decode_reg_name (name))
  {
  }

  const char *name;
  unsigned regno;
};

struct address
{
  const char *base;
  HOST_WIDE_INT offset;
};

/* What a snippet has to put back.  */
struct saved_state
{
  std::vector<const char *> registers;
  bool has_flags, has_red_zone;
};

/* Why a function looks for its node.  */
enum class lookup
{
  /* It has been called by code of its unit that counts cost.  So the link is
     the thread's own, and it is enough to check the node's brand.  */
  OWN_CALL,
  ANY_CALL, /* The link may even be null, in an ifunc resolver's callee.  */
  AGAIN     /* It has lost the base, and may be on another thread by now.  */
};

/* How an instruction with a rep prefix shows its repeats.  */
enum class repetition
{
  NONE,
  FULL,   /* It repeats as often as the count register says.  */
  PARTIAL /* It may stop sooner, and leaves the rest in that register.  */
};

struct machine
{
  /* It holds the base while the function has no use for it.  */
  hard_register base_register;
  /* The others that snippets may use.  The first three hold no input.  */
  std::vector<hard_register> scratch_registers;
  /* A function with no more values than this leaves the base register free. */
  int spare_registers;
  int red_zone; /* In bytes.  */
  const char *stack_pointer, *frame_pointer, *result_register;
  std::vector<const char *> argument_registers;

  void (*save) (snippet &, const saved_state &);
  void (*restore) (snippet &, const saved_state &);
  void (*load) (snippet &, const char *result, address from);
  void (*store) (snippet &, const char *value, address to);

  /* Add to the word at TO the register AMOUNT, or 1 if that is null.  */
  void (*add) (snippet &, address to, const char *amount);
  /* Return a register with the product of two others.  */
  const char *(*multiply) (snippet &, const char *first, const char *second);

  /* Set the base register to the thread's node of REGION, under its link.  */
  void (*find_base) (snippet &, uint32_t region, lookup);
  /* Load it from the frame, and see that its node is still this thread's after
     a call that may have gone as far as the excursion.  */
  void (*reclaim_base) (snippet &, excursion);

  /* Point the thread's link to that with this index in the node of BASE.  */
  void (*set_link) (snippet &, const char *base, uint32_t link);
  /* The same for a call through a pointer, whose indirect_slots are at SLOTS.
     TARGET is null if it cannot be read here.  */
  void (*set_indirect_link) (snippet &, address slots, uint32_t link,
                             const rtx_insn *call, rtx target);
  /* Copy the thread's link to the frame, or from any word.  */
  void (*save_link) (snippet &);
  void (*load_link) (snippet &, address from);
  /* Before a tail call, have the runtime run the rest of the function as a
     real call, unless it is doing so already.  */
  void (*anchor) (snippet &, HOST_WIDE_INT argument_bytes);

  /* The rest is only for x86.  */
  repetition (*repetition_of) (const rtx_insn *)
      = [] (const rtx_insn *) { return repetition::NONE; };
  const char *count_register = NULL;
  /* Return a register with the word at FROM, less the count register.  */
  const char *(*repeats_since) (snippet &, address from) = NULL;
};

/* That of the target.  The model sets it.  */
extern const machine *the_machine;

#endif
