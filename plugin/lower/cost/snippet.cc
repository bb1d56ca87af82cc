/* Assembly that goes in at one point of finished code.  It is a basic asm that
   declares the registers it changes, since under -fipa-ra the callers keep
   values in any others.  */

#include "plugin/lower/cost/snippet.h"

/* Every snippet's text starts with this, which the assembler ignores.  */
#define SIGNATURE ASM_COMMENT_START " dyncount"

const machine *the_machine;

bool
is_free (const point &point, unsigned regno)
{
  return !TEST_HARD_REG_BIT (point.live, regno)
         && (regno == targetm.flags_regnum
             || (!fixed_regs[regno] && !global_regs[regno]
                 && crtl->abi->clobbers_full_reg_p (regno)));
}

bool
has_free_scratch (const point &point)
{
  for (const hard_register &candidate : the_machine->scratch_registers)
    if (is_free (point, candidate.regno))
      return true;
  return false;
}

void
snippet::line (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  char *text = xvasprintf (format, arguments);
  va_end (arguments);
  m_text = m_text + "\n\t" + text;
  free (text);
}

const char *
snippet::label ()
{
  static unsigned serial;

  return ggc_strdup ((".Ldyncount_cost" + std::to_string (serial++)).c_str ());
}

const char *
snippet::change (const char *name)
{
  const unsigned regno = decode_reg_name (name);

  if (std::count (m_changed.begin (), m_changed.end (), regno))
    return name;
  m_changed.push_back (regno);
  if (!is_free (m_point, regno))
    m_saved.registers.push_back (name);
  return name;
}

const char *
snippet::scratch ()
{
  const char *best = NULL;
  int best_rank = -1;

  /* One that the function changes anyway costs its callers nothing.  */
  for (const hard_register &candidate : the_machine->scratch_registers)
    {
      const int rank
          = !is_free (m_point, candidate.regno)
                ? 0
                : 1 + TEST_HARD_REG_BIT (m_body.changed, candidate.regno);

      if (rank > best_rank
          && !std::count (m_changed.begin (), m_changed.end (),
                          candidate.regno))
        {
          best = candidate.name;
          best_rank = rank;
        }
    }
  return change (best);
}

bool
snippet::flags_are_free () const
{
  return is_free (m_point, targetm.flags_regnum);
}

bool
snippet::scratch_is_free () const
{
  return has_free_scratch (m_point);
}

void
snippet::change_flags ()
{
  m_saved.has_flags |= !flags_are_free ();
}

void
snippet::protect_red_zone ()
{
  m_saved.has_red_zone = true;
}

void
snippet::grow_stack (int bytes)
{
  m_depth += bytes;
  if (m_point.unwinds_by_stack && dwarf2out_do_cfi_asm ())
    line (".cfi_adjust_cfa_offset %d", bytes);
}

void
snippet::describe_return_address (const char *name)
{
  const unsigned regno = decode_reg_name ("x30");
  const bool is_in_frame = m_point.reuses_return_register
                           || (df_regs_ever_live_p (regno)
                               && !TEST_HARD_REG_BIT (m_point.live, regno));

  if (is_in_frame || !dwarf2out_do_cfi_asm ())
    return;
  if (name)
    line (".cfi_remember_state\n\t.cfi_register x30, %s", name);
  else
    line (".cfi_restore_state");
}

address
snippet::frame_address (frame_word word) const
{
  const bool is_on_stack = m_point.words_base == STACK_POINTER_REGNUM;

  gcc_assert (m_point.has_words);
  return { is_on_stack ? the_machine->stack_pointer
                       : the_machine->frame_pointer,
           m_point.words_offset + word + (is_on_stack ? m_depth : 0) };
}

rtx
snippet::pattern () const
{
  const std::string text
      = SIGNATURE
        + (TARGET_WRITES_INTEL_SYNTAX
               ? "\n\t.att_syntax" + m_text + "\n\t.intel_syntax noprefix"
               : m_text);
  std::vector<rtx> parts = { gen_rtx_ASM_INPUT_loc (
      VOIDmode, ggc_strdup (text.c_str ()), BUILTINS_LOCATION) };

  for (const unsigned regno : m_changed)
    if (is_free (m_point, regno))
      {
        parts.push_back (gen_hard_reg_clobber (word_mode, regno));
        SET_HARD_REG_BIT (m_body.changed, regno);
      }
  return parts.size () == 1
             ? parts[0]
             : gen_rtx_PARALLEL (VOIDmode,
                                 gen_rtvec_v (parts.size (), parts.data ()));
}

void
snippet::insert (machine_body &body, basic_block block, size_t index,
                 const std::function<void (snippet &)> &write)
{
  const point &point = body.points (block)[index];
  snippet code (body, point);

  write (code);

  /* Saving moves the stack pointer, so the addresses in the text change.  */
  const saved_state saved = code.m_saved;
  if (!saved.registers.empty () || saved.has_flags || saved.has_red_zone)
    {
      code.m_text.clear ();
      code.m_changed.clear ();
      the_machine->save (code, saved);
      write (code);
      the_machine->restore (code, saved);
    }
  if (point.next)
    emit_insn_before (code.pattern (), point.next);
  else
    emit_insn_after (code.pattern (), BB_END (block));
}

void
snippet::forget_saves (machine_body &body, basic_block block, size_t index)
{
  insert (body, block, index, [] (snippet &) {});

  rtx_insn *insn = PREV_INSN (body.points (block)[index].next);
  for (unsigned regno = 0; regno < FIRST_PSEUDO_REGISTER; regno++)
    if (regno == HARD_FRAME_POINTER_REGNUM
        || (df_regs_ever_live_p (regno) && !fixed_regs[regno]
            && !crtl->abi->clobbers_full_reg_p (regno)))
      add_reg_note (insn, REG_CFA_RESTORE, regno_reg_rtx[regno]);
  RTX_FRAME_RELATED_P (insn) = true;
}

bool
snippet::is_one (const rtx_insn *insn)
{
  const_rtx body = PATTERN (insn);

  if (GET_CODE (body) == PARALLEL)
    body = XVECEXP (body, 0, 0);
  return GET_CODE (body) == ASM_INPUT
         && strncmp (XSTR (body, 0), SIGNATURE, strlen (SIGNATURE)) == 0;
}
