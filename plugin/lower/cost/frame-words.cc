/* Finding the frame words at each point of a function.

   Their address is certain in two places: at a call, where the frame is whole,
   and at the entry, unless the prologue realigns the stack.  From those it is
   followed both ways, through each instruction that moves the stack pointer by
   a constant.  That holds however GCC has shrink-wrapped, merged or scheduled
   the prologue and the epilogue.  */

#include "plugin/lower/cost/frame-words.h"

#include "plugin/lower/cost/machine.h"

static const int FRAME_WORDS_SIZE = 16;

static bool is_reserved;
static poly_int64 place_in_frame;

static bool
catches_exceptions ()
{
  basic_block block;

  FOR_EACH_BB_FN (block, cfun)
    if (bb_has_eh_pred (block))
      return true;
  return false;
}

/* Make the frame larger by the words.  */
static void
grow_frame ()
{
  gcc_assert (FRAME_GROWS_DOWNWARD);
  frame_offset
      = aligned_lower_bound (frame_offset, UNITS_PER_WORD) - FRAME_WORDS_SIZE;
}

/* It is null unless the words are yet to get their place.  */
static void (*targets_layout) ();

/* The register allocator lays out the frame anew whenever it has spilled.  */
static void
lay_out_with_words ()
{
  const poly_int64 without_words = frame_offset;

  grow_frame ();
  targets_layout ();
  frame_offset = without_words;
}

void
reserve_frame_words ()
{
  is_reserved = !leaf_function_p () || catches_exceptions ()
                || max_reg_num () - LAST_VIRTUAL_REGISTER
                       > the_machine->spare_registers;
  if (!is_reserved)
    return;
  targets_layout = targetm.compute_frame_layout;
  targetm.compute_frame_layout = lay_out_with_words;
}

void
place_frame_words ()
{
  if (!targets_layout)
    return;
  targetm.compute_frame_layout = targets_layout;
  targets_layout = NULL;
  grow_frame ();
  place_in_frame = frame_offset + targetm.starting_frame_offset ();
}

/* Return the distance from the register TO to the notional register FROM,
   while the frame is whole.  */
static poly_int64
distance_between (int from, int to)
{
  poly_int64 distance;

  INITIAL_ELIMINATION_OFFSET (from, to, distance);
  return distance;
}

namespace
{

class word_finder
{
public:
  explicit word_finder (machine_body &body) : m_body (body) {}
  bool run ();

private:
  bool seed_calls ();
  void seed_entry ();
  bool crosses (const rtx_insn *insn, HOST_WIDE_INT *bytes) const;
  void reach (basic_block block, size_t index, HOST_WIDE_INT offset);
  void spread (basic_block block, size_t index);

  machine_body &m_body;
  unsigned m_base = STACK_POINTER_REGNUM;
  HOST_WIDE_INT m_offset = 0; /* From M_BASE, while the frame is whole.  */
  std::vector<std::pair<basic_block, size_t>> m_work;
  bool m_is_consistent = true;
};

}

/* Until the end of the search, has_words only says that a point was reached.
 */
void
word_finder::reach (basic_block block, size_t index, HOST_WIDE_INT offset)
{
  if (index >= m_body.points (block).size ())
    return;

  point &point = m_body.points (block)[index];
  if (point.has_words)
    {
      m_is_consistent &= point.words_offset == offset;
      return;
    }
  point.has_words = true;
  point.words_base = m_base;
  point.words_offset = offset;
  m_work.emplace_back (block, index);
}

/* Return true if the words can be followed through INSN, and set *BYTES to how
   far it moves their base.  Under a frame pointer nothing tells whether a move
   of the stack pointer frees them, so the search stops there.  */
bool
word_finder::crosses (const rtx_insn *insn, HOST_WIDE_INT *bytes) const
{
  return moves_stack_by (insn, bytes)
         && (m_base == STACK_POINTER_REGNUM
             || (*bytes == 0 && !set_of (hard_frame_pointer_rtx, insn)));
}

void
word_finder::spread (basic_block block, size_t index)
{
  const std::vector<point> &points = m_body.points (block);
  const HOST_WIDE_INT offset = points[index].words_offset;
  HOST_WIDE_INT bytes;

  if (index == 0)
    {
      for (edge e : block->preds)
        if (!is_unwinding (e))
          reach (e->src, m_body.points (e->src).size () - 1, offset);
    }
  else if (crosses (points[index - 1].next, &bytes))
    reach (block, index - 1, offset + bytes);

  if (!points[index].next)
    {
      for (edge e : block->succs)
        reach (e->dest, 0, is_unwinding (e) ? m_offset : offset);
    }
  else if (crosses (points[index].next, &bytes))
    reach (block, index + 1, offset - bytes);
}

/* Return true if the function has any call, or anything else that throws.  */
bool
word_finder::seed_calls ()
{
  bool has_any = false;

  for (basic_block block : m_body.blocks)
    for (size_t i = 0; i + 1 < m_body.points (block).size (); i++)
      {
        const point &point = m_body.points (block)[i];

        if (!is_returning_call (point.next)
            && !can_throw_internal (point.next))
          continue;
        has_any = true;
        reach (block, i,
               m_offset + (m_base == STACK_POINTER_REGNUM ? point.pushed : 0));
      }
  return has_any;
}

void
word_finder::seed_entry ()
{
  HOST_WIDE_INT to_arguments, to_entry;
  const poly_int64 from_arguments
      = INCOMING_FRAME_SP_OFFSET - ARG_POINTER_CFA_OFFSET (cfun->decl);

  if (m_base == STACK_POINTER_REGNUM && !crtl->stack_realign_needed
      && !cfun->calls_alloca
      && distance_between (ARG_POINTER_REGNUM, m_base)
             .is_constant (&to_arguments)
      && from_arguments.is_constant (&to_entry))
    reach (single_succ (ENTRY_BLOCK_PTR_FOR_FN (cfun)), 0,
           m_offset - to_arguments + to_entry);
}

bool
word_finder::run ()
{
  if (!is_reserved)
    return !seed_calls ();
  if (frame_pointer_needed && !crtl->is_leaf
      && targetm.can_eliminate (FRAME_POINTER_REGNUM,
                                HARD_FRAME_POINTER_REGNUM))
    m_base = HARD_FRAME_POINTER_REGNUM;
  if (!distance_between (FRAME_POINTER_REGNUM, m_base).is_constant (&m_offset))
    return !seed_calls ();
  m_offset += place_in_frame.to_constant ();
  seed_entry ();
  seed_calls ();
  while (!m_work.empty ())
    {
      const std::pair<basic_block, size_t> place = m_work.back ();

      m_work.pop_back ();
      spread (place.first, place.second);
    }

  /* If GCC has put the words in the red zone, no push can reach them, so they
     are safe before the prologue too.  They are not at a tail call, where an
     anchor may move the stack.  */
  const HOST_WIDE_INT lowest
      = m_base == STACK_POINTER_REGNUM && m_offset <= -FRAME_WORDS_SIZE
            ? -the_machine->red_zone
            : MIN (m_offset, 0);
  for (basic_block block : m_body.blocks)
    {
      bool is_leaving = false;

      for (point &point : m_body.points (block))
        {
          is_leaving |= point.next && CALL_P (point.next)
                        && SIBLING_CALL_P (point.next);
          point.has_words &= point.words_offset >= lowest && !is_leaving;
        }
    }
  return m_is_consistent;
}

bool
locate_frame_words (machine_body &body)
{
  return word_finder (body).run ();
}

bool
only_serves_frame_words (const rtx_insn *insn)
{
  const_rtx set = set_of (stack_pointer_rtx, insn);
  HOST_WIDE_INT bytes;

  /* With any other size, the same instruction also pads the frame.  On x86, a
     function without calls needs that only for the words.  */
  return is_reserved && known_eq (get_frame_size (), FRAME_WORDS_SIZE) && set
         && single_set (insn) == set && moves_stack_by (insn, &bytes)
         && (abs_hwi (bytes) == FRAME_WORDS_SIZE
             || (TARGET_IS_X86 && crtl->is_leaf))
         && !find_reg_note (insn, REG_ARGS_SIZE, NULL_RTX);
}
