/* The points of the current function's machine code.  */

#include "plugin/lower/cost/body.h"

#include "plugin/lower/tuning/tuning.h"
#include "plugin/options/options.h"

static bool
needs_own_block (edge e)
{
  return (e->flags & EDGE_FALLTHRU) && e->dest->index != EXIT_BLOCK
         && !single_pred_p (e->dest)
         && (e->src->index == ENTRY_BLOCK || !single_succ_p (e->src));
}

/* Return true if E is a rare branch to a block that others lead to as well. */
static bool
needs_detour (edge e)
{
  return is_tuned (TUNING_DERIVE)
         && !(e->flags & (EDGE_FALLTHRU | EDGE_COMPLEX)) && EDGE_CRITICAL_P (e)
         && any_condjump_p (BB_END (e->src)) && onlyjump_p (BB_END (e->src))
         && e->dest->index != EXIT_BLOCK
         && e->probability
                < profile_probability::guessed_always ().apply_scale (2, 5);
}

/* Send E through a new block, which only jumps on.  With an add there, the
   source of E needs none.  The block follows LAST, which does not fall
   through.  GCC's split_edge would put a jump on some other path.  */
static basic_block
add_detour (edge e, basic_block last)
{
  basic_block target = e->dest, detour = create_empty_bb (last);
  rtx_code_label *label = block_label (target);
  rtx_insn *jump = emit_jump_insn_after_setloc (
      targetm.gen_jump (label), BB_END (detour), BUILTINS_LOCATION);

  JUMP_LABEL (jump) = label;
  LABEL_NUSES (label)++;
  emit_barrier_after (jump);
  BB_COPY_PARTITION (detour, target);
  detour->count = e->count ();
  make_single_succ_edge (detour, target, 0);
  redirect_edge_and_branch_force (e, detour);
  return detour;
}

static void
add_detours ()
{
  std::map<int, basic_block> last_blocks; /* By partition.  */
  std::vector<edge> edges;
  basic_block block;

  FOR_EACH_BB_FN (block, cfun)
    {
      if (!find_fallthru_edge (block->succs))
        last_blocks[BB_PARTITION (block)] = block;
      for (edge e : block->succs)
        if (needs_detour (e))
          edges.push_back (e);
    }
  for (edge e : edges)
    if (basic_block &last = last_blocks[BB_PARTITION (e->dest)])
      last = add_detour (e, last);
}

static std::vector<basic_block>
split_edges ()
{
  std::vector<edge> edges;
  basic_block block;

  FOR_ALL_BB_FN (block, cfun)
  for (edge e : block->succs)
    if (needs_own_block (e))
      edges.push_back (e);
  for (edge e : edges)
    split_edge (e);
  add_detours ();
  df_analyze ();
  return reverse_postorder ();
}

machine_body::machine_body ()
    : blocks (split_edges ()), changed (),
      m_points (last_basic_block_for_fn (cfun))
{
  for (basic_block block : blocks)
    {
      find_live_registers (block);
      follow_stack (block);
    }
}

void
machine_body::find_live_registers (basic_block block)
{
  std::vector<point> &list = points (block);
  auto_bitmap live (&reg_obstack);
  rtx_insn *insn;
  const auto add_point = [&] (rtx_insn *next) {
    list.push_back ({ .next = next });
    REG_SET_TO_HARD_REG_SET (list.back ().live, live);
  };

  bitmap_copy (live, df_get_live_out (block));
  df_simulate_initialize_backwards (block, live);
  add_point (NULL);
  FOR_BB_INSNS_REVERSE (block, insn)
  if (NONDEBUG_INSN_P (insn))
    {
      HARD_REG_SET sets;

      find_all_hard_reg_sets (insn, &sets, false);
      changed |= sets;
      if (CALL_P (insn))
        changed |= insn_callee_abi (insn).full_reg_clobbers ();
      df_simulate_one_insn_backwards (block, insn, live);
      add_point (insn);
    }
  std::reverse (list.begin (), list.end ());
}

/* Fill in what the points of BLOCK say of the stack.  At least one of its
   predecessors has been seen.  */
void
machine_body::follow_stack (basic_block block)
{
  const_rtx return_address = INCOMING_RETURN_ADDR_RTX;
  bool unwinds_by_stack = true, reuses_return_register = false;
  HOST_WIDE_INT pushed = 0;

  for (edge e : block->preds)
    if (e->src != block && !points (e->src).empty ())
      {
        unwinds_by_stack = points (e->src).back ().unwinds_by_stack;
        reuses_return_register
            = points (e->src).back ().reuses_return_register;
        pushed = is_unwinding (e) ? 0 : points (e->src).back ().pushed;
      }
  for (point &point : points (block))
    {
      point.unwinds_by_stack = unwinds_by_stack;
      point.reuses_return_register = reuses_return_register;
      point.pushed = pushed;
      if (!point.next)
        break;
      if (rtx note = find_reg_note (point.next, REG_ARGS_SIZE, NULL_RTX))
        get_args_size (note).is_constant (&pushed);
      if (frame_pointer_needed && !CALL_P (point.next)
          && reg_set_p (hard_frame_pointer_rtx, point.next))
        unwinds_by_stack = !prologue_contains (point.next);
      if (REG_P (return_address) && reg_set_p (return_address, point.next))
        reuses_return_register = !prologue_epilogue_contains (point.next);
    }
}

bool
is_written_asm (const rtx_insn *insn)
{
  rtx body = PATTERN (insn);

  if (GET_CODE (body) != ASM_INPUT && asm_noperands (body) < 0)
    return false;

  const char *text
      = GET_CODE (body) == ASM_INPUT
            ? XSTR (body, 0)
            : decode_asm_operands (body, NULL, NULL, NULL, NULL, NULL);
  return text[strspn (text, " \t\n")] != '\0';
}

/* A callback of for_each_inc_dec, for an address that sets CHANGED to SOURCE
   plus AMOUNT.  Add to *BYTES what that adds to the stack pointer, or return 1
   if it is no constant.  */
static int
add_side_effect (rtx, rtx, rtx changed, rtx source, rtx amount, void *bytes)
{
  poly_int64 sum = 0;
  HOST_WIDE_INT constant;

  if (REGNO (changed) != STACK_POINTER_REGNUM)
    return 0;
  if (!rtx_equal_p (strip_offset_and_add (source, &sum), changed)
      || (amount && !CONST_INT_P (amount)) || !sum.is_constant (&constant))
    return 1;
  *(HOST_WIDE_INT *)bytes += constant + (amount ? INTVAL (amount) : 0);
  return 0;
}

bool
moves_stack_by (const rtx_insn *insn, HOST_WIDE_INT *bytes)
{
  const_rtx set = set_of (stack_pointer_rtx, insn);

  *bytes = 0;
  if (!set)
    return for_each_inc_dec (PATTERN (insn), add_side_effect, bytes) == 0;

  poly_int64 amount;
  return GET_CODE (set) == SET
         && rtx_equal_p (strip_offset (SET_SRC (set), &amount),
                         stack_pointer_rtx)
         && amount.is_constant (bytes);
}
