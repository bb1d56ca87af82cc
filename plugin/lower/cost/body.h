/* The current function's machine code, as the points between its instructions
   at which code could be inserted.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_BODY_H
#define DYNCOUNT_PLUGIN_LOWER_COST_BODY_H

struct point
{
  rtx_insn *next; /* Null at the end of a block.  */
  HARD_REG_SET live
      = {}; /* The registers whose values the function needs here.  */
  /* The unwinder finds the caller's frame from the stack pointer.  */
  bool unwinds_by_stack = true;
  /* The register of the return address, if the target has one, has been put to
     another use since the prologue saved it.  */
  bool reuses_return_register = false;
  HOST_WIDE_INT pushed = 0; /* The bytes of arguments on the stack.  */

  /* Whether the words of frame-words.h can be used here, and their address. */
  bool has_words = false;
  unsigned words_base = 0;
  HOST_WIDE_INT words_offset = 0;
};

class machine_body
{
public:
  /* This adds empty blocks, so that the start of the function, the return from
     each call, each edge that falls through and each rare branch have points
     of their own.  */
  machine_body ();

  /* Return the points of BLOCK: one before each instruction, and the end.  */
  std::vector<point> &
  points (basic_block block)
  {
    return m_points[block->index];
  }

  /* Each comes before its successors, but for back edges.  */
  const std::vector<basic_block> blocks;

  /* The registers that the function or its callees change.  */
  HARD_REG_SET changed;

private:
  void find_live_registers (basic_block block);
  void follow_stack (basic_block block);

  std::vector<std::vector<point>> m_points;
};

/* Return true if E is taken by an exception or a nonlocal goto.  */
static inline bool
is_unwinding (const_edge e)
{
  return e->flags & (EDGE_EH | EDGE_ABNORMAL_CALL);
}

/* Return true if INSN is a call that is not a jump.  */
static inline bool
is_returning_call (const rtx_insn *insn)
{
  return insn && CALL_P (insn) && !SIBLING_CALL_P (insn);
}

/* Return true if INSN is the jump of such an added block.  */
static inline bool
is_detour (const rtx_insn *insn)
{
  return JUMP_P (insn) && INSN_LOCATION (insn) == BUILTINS_LOCATION;
}

/* Return true if INSN is an asm statement that has some text.  */
bool is_written_asm (const rtx_insn *insn);

/* Return true if INSN adds a constant, perhaps zero, to the stack pointer, and
   set *BYTES to that.  */
bool moves_stack_by (const rtx_insn *insn, HOST_WIDE_INT *bytes);

#endif
