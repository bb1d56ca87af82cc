/* Putting the snippets that count cost into the current function:

     entry:             base = the node for the thread's link;
     frame is set up:   save the base and the link in the frame words;
     each stretch:      base[slot] += 1;
     before a call:     link = that of the call, in the node;
     after a call:      load the base, and see that it is still this thread's;
     frame is given up: put the link back, if a call has changed it;

   The base stays in one register for as long as the function leaves that
   alone.  After that it comes from the frame.  Where there is no frame, the
   link is as it was at the entry, so the node can be found again.  */

#include "plugin/lower/cost/placement.h"

#include "plugin/lower/cost/authors.h"
#include "plugin/lower/cost/operands.h"
#include "plugin/lower/cost/personalities.h"
#include "plugin/lower/cost/snippet.h"
#include "plugin/lower/stacks/openmp.h"

namespace
{

struct state
{
  bool holds_base = false;     /* On every path.  */
  bool has_moved_link = false; /* On some path.  */
};

class placer
{
public:
  placer (machine_body &body, const std::vector<stretch> &stretches,
          const ledger &ledger);
  void run ();

private:
  typedef std::function<void (snippet &, const char *base)> base_user;

  const point &
  at (size_t index) const
  {
    return m_body.points (m_block)[index];
  }

  void insert (const std::function<void (snippet &)> &write);
  void find_again (snippet &code) const;
  void with_base (const base_user &use);
  void enter ();
  void save_words ();
  bool may_unwind_to_unknown (const rtx_insn *insn) const;
  void after_insn (const rtx_insn *insn);
  void before_call (const rtx_insn *call);
  void before_insn (const rtx_insn *insn);
  size_t cheapest_point (const stretch &run) const;
  void visit (basic_block block);

  machine_body &m_body;
  const std::vector<stretch> &m_stretches;
  const ledger &m_ledger;
  std::vector<size_t> m_first_stretch; /* By block.  */
  std::vector<state> m_ends;           /* Likewise.  */
  std::unordered_map<const rtx_insn *, HOST_WIDE_INT> m_pushed; /* By call.  */
  bool m_makes_calls = false, m_loses_base = false;
  bool m_has_unknown_callers = false;

  /* Nothing is inserted until the states have settled.  */
  bool m_is_final = false;
  basic_block m_block = NULL;
  size_t m_index = 0;
  state m_state = {};
};

}

static bool
base_is_free (const point &point)
{
  return is_free (point, the_machine->base_register.regno);
}

/* An asm may change a register that it does not declare, unnoticed while GCC
   has no use for it.  So may mcount, which is in no insn.  */
static bool
ends_base (const rtx_insn *insn)
{
  return CALL_P (insn) || is_written_asm (insn) || crtl->profile
         || reg_set_p (regno_reg_rtx[the_machine->base_register.regno], insn);
}

static address
slot_at (const char *base, uint32_t slot)
{
  return { base, (HOST_WIDE_INT)(slot * sizeof (uint64_t)) };
}

placer::placer (machine_body &body, const std::vector<stretch> &stretches,
                const ledger &ledger)
    : m_body (body), m_stretches (stretches), m_ledger (ledger),
      m_first_stretch (last_basic_block_for_fn (cfun)),
      m_ends (m_first_stretch.size (), { .holds_base = true })
{
  const cgraph_node *node = cgraph_node::get (cfun->decl);

  for (size_t i = stretches.size (); i-- > 0;)
    m_first_stretch[stretches[i].block->index] = i;
  for (basic_block block : body.blocks)
    for (const point &point : body.points (block))
      {
        m_makes_calls |= is_returning_call (point.next);
        if (is_returning_call (point.next) && bytes_to_mark (point) != 0)
          m_pushed[point.next] = bytes_to_mark (point);
        m_loses_base
            |= !base_is_free (point)
               || (point.next && ends_base (point.next)
                   && !(CALL_P (point.next) && SIBLING_CALL_P (point.next)))
               || (point.next && can_throw_internal (point.next));
      }
  m_has_unknown_callers = !node->local;
  for (const cgraph_edge *call = node->callers; call; call = call->next_caller)
    if (!author_of (call->caller->decl))
      m_has_unknown_callers = true;
}

void
placer::insert (const std::function<void (snippet &)> &write)
{
  if (m_is_final)
    snippet::insert (m_body, m_block, m_index, write);
}

void
placer::find_again (snippet &code) const
{
  code.change (the_machine->base_register.name);
  code.protect_red_zone ();
  the_machine->find_base (code, m_ledger.region, lookup::AGAIN);
}

/* Insert what USE writes, after whatever puts the base in a register.  */
void
placer::with_base (const base_user &use)
{
  const point &point = at (m_index);
  const bool is_saved = point.has_words && m_loses_base;

  insert ([&] (snippet &code) {
    const char *base = the_machine->base_register.name;

    if (!m_state.holds_base && is_saved)
      {
        base = base_is_free (point) ? code.change (base) : code.scratch ();
        the_machine->load (code, base, code.frame_address (SAVED_BASE));
      }
    else if (!m_state.holds_base)
      find_again (code);
    use (code, base);
  });
  m_state.holds_base = base_is_free (point);
}

/* The body of an OpenMP construct runs under the link of the thread that met
   it.  An anchor puts this thread's own back afterwards.  */
void
placer::enter ()
{
  const HOST_WIDE_INT inherited = inherited_link_offset ();

  if (inherited >= 0)
    {
      insert ([] (snippet &code) { the_machine->anchor (code, 0); });
      insert ([=] (snippet &code) {
        the_machine->load_link (
            code, { the_machine->argument_registers[0], inherited });
      });
    }
  insert ([&] (snippet &code) {
    code.change (the_machine->base_register.name);
    the_machine->find_base (code, m_ledger.region,
                            m_has_unknown_callers ? lookup::ANY_CALL
                                                  : lookup::OWN_CALL);
  });
  m_state = { .holds_base = base_is_free (at (m_index)) };
}

void
placer::save_words ()
{
  const bool must_find = !m_state.holds_base;

  if (!m_loses_base)
    return;
  insert ([&] (snippet &code) {
    const char *base = the_machine->base_register.name;

    if (must_find)
      find_again (code);
    the_machine->store (code, base, code.frame_address (SAVED_BASE));
    if (m_makes_calls)
      the_machine->save_link (code);
  });
  m_state.holds_base = base_is_free (at (m_index));
}

/* Return true if an exception from INSN may reach a caller that is unknown. */
bool
placer::may_unwind_to_unknown (const rtx_insn *insn) const
{
  return m_has_unknown_callers && flag_exceptions && dwarf2out_do_cfi_asm ()
         && is_returning_call (insn) && !insn_nothrow_p (insn);
}

/* INSN has just run.  It is null after unwinding.  */
void
placer::after_insn (const rtx_insn *insn)
{
  const extras &extras = m_ledger.extras_of (insn);
  const excursion excursion = insn ? excursion_of (insn) : MAY_MOVE_THREAD;

  if (extras.indirect != TABLE_NONE)
    insert ([=] (snippet &code) {
      code.line ("%s:", label_after_call (extras.link));
    });
  if (may_unwind_to_unknown (insn) && m_pushed.count (insn))
    insert ([=] (snippet &code) {
      code.line (".byte %d, %d, %d\n\t.long " HOST_WIDE_INT_PRINT_DEC,
                 PUSHED_MARKER, m_pushed.at (insn));
    });
  if (excursion >= MAY_MOVE_AND_TELL && at (m_index).has_words)
    {
      insert ([&] (snippet &code) {
        code.change (the_machine->base_register.name);
        if (!m_makes_calls)
          code.protect_red_zone ();
        the_machine->reclaim_base (code, excursion);
      });
      m_state.holds_base = base_is_free (at (m_index));
    }
  if (extras.byte_source.size == byte_count::RESULT)
    with_base ([&] (snippet &code, const char *base) {
      the_machine->add (code, slot_at (base, extras.bytes),
                        the_machine->result_register);
    });
  if (extras.repeats != TABLE_NONE
      && the_machine->repetition_of (insn) == repetition::PARTIAL)
    with_base ([&] (snippet &code, const char *base) {
      the_machine->add (code, slot_at (base, extras.repeats),
                        the_machine->repeats_since (
                            code, slot_at (base, extras.repeats + 1)));
    });
}

/* Return the bytes of the current function's arguments on the stack, which are
   enough for those of any tail call.  */
static HOST_WIDE_INT
argument_bytes ()
{
  HOST_WIDE_INT bytes = constant_lower_bound (crtl->args.size);

#ifdef REG_PARM_STACK_SPACE
  bytes += REG_PARM_STACK_SPACE (cfun->decl);
#endif
  return bytes;
}

static void
add_bytes (snippet &code, const char *base, const extras &extras)
{
  const std::vector<const char *> &arguments = the_machine->argument_registers;
  const char *amount = arguments[extras.byte_source.size];

  if (extras.byte_source.times != byte_count::NOWHERE)
    amount = the_machine->multiply (code, amount,
                                    arguments[extras.byte_source.times]);
  the_machine->add (code, slot_at (base, extras.bytes), amount);
}

/* Return the pointer that CALL goes through, if a snippet can read it.  */
static rtx
target_of (const rtx_insn *call)
{
  rtx target = XEXP (XEXP (get_call_rtx_from (call), 0), 0);

  return (REG_P (target) || MEM_P (target)) && !TARGET_WRITES_INTEL_SYNTAX
                 && !reg_mentioned_p (stack_pointer_rtx, target)
             ? target
             : NULL_RTX;
}

/* Nothing of the function runs after a tail call, yet a caller that does not
   count cost needs its link back.  So the runtime makes the first tail call of
   a chain a real one.  Callees that look at their return address are spared
   that, and run under the caller's link.  */
void
placer::before_call (const rtx_insn *call)
{
  const extras &extras = m_ledger.extras_of (call);
  const bool needs_anchor = SIBLING_CALL_P (call) && m_has_unknown_callers;
  const bool sets_link = !needs_anchor || !looks_at_caller (callee_of (call));

  if (needs_anchor && sets_link && m_is_final)
    {
      snippet::forget_saves (m_body, m_block, m_index);
      insert ([] (snippet &code) {
        the_machine->anchor (code, argument_bytes ());
      });
    }
  /* At each call, since a cold part has an unwind entry of its own.  */
  if (may_unwind_to_unknown (call))
    insert ([&] (snippet &code) {
      code.line ("%s", personality_directive (at (m_index)));
    });
  if (extras.byte_source.size >= 0)
    with_base ([&] (snippet &code, const char *base) {
      add_bytes (code, base, extras);
    });
  if (sets_link)
    with_base ([&] (snippet &code, const char *base) {
      if (extras.indirect == TABLE_NONE)
        the_machine->set_link (code, base, extras.link);
      else
        the_machine->set_indirect_link (
            code, slot_at (base, extras.indirect), extras.link, call,
            base_is_free (at (m_index)) ? target_of (call) : NULL_RTX);
    });
  m_state.has_moved_link = true;
}

static bool
returns_at_end (basic_block block)
{
  return JUMP_P (BB_END (block)) && returnjump_p (BB_END (block));
}

void
placer::before_insn (const rtx_insn *insn)
{
  const uint32_t repeats = m_ledger.extras_of (insn).repeats;
  const bool gives_up_frame
      = at (m_index).has_words && !at (m_index + 1).has_words;

  /* After this, the base could only be had by a search.  */
  if (gives_up_frame && !m_state.holds_base && base_is_free (at (m_index))
      && !returns_at_end (m_block))
    with_base ([] (snippet &, const char *) {});
  if (gives_up_frame && m_state.has_moved_link)
    {
      insert ([] (snippet &code) {
        the_machine->load_link (code, code.frame_address (SAVED_LINK));
      });
      m_state.has_moved_link = false;
    }
  if (CALL_P (insn))
    before_call (insn);
  else if (repeats != TABLE_NONE)
    with_base ([&] (snippet &code, const char *base) {
      if (the_machine->repetition_of (insn) == repetition::FULL)
        the_machine->add (code, slot_at (base, repeats),
                          the_machine->count_register);
      else
        the_machine->store (code, the_machine->count_register,
                            slot_at (base, repeats + 1));
    });
  m_state.holds_base &= !ends_base (insn);
}

/* Return the point of RUN, which starts here, where an add takes the fewest
   instructions.  Of equals, a later one leaves the base to later stretches. */
size_t
placer::cheapest_point (const stretch &run) const
{
  enum
  {
    LOAD = 1,
    KEEP_FLAGS = 2,
    SAVE_REGISTER = 5,
    FIND = 12
  };
  const bool ends_open = !run.is_barred
                         && (run.end == run.first
                             || !control_flow_insn_p (at (run.end - 1).next));
  bool holds = m_state.holds_base;
  size_t best = run.first;
  int least = INT_MAX;

  for (size_t i = run.first; i < run.end + ends_open; i++)
    {
      const point &point = at (i);
      const bool is_loaded = holds || (point.next && CALL_P (point.next));
      const int cost
          = (is_loaded                         ? 0
             : point.has_words && m_loses_base ? LOAD
                                               : FIND)
            + (is_free (point, targetm.flags_regnum) ? 0 : KEEP_FLAGS)
            + (base_is_free (point) || has_free_scratch (point)
                   ? 0
                   : SAVE_REGISTER);

      if (cost < least || (cost == least && !holds && base_is_free (point)))
        {
          best = i;
          least = cost;
        }
      holds &= point.next && !ends_base (point.next);
    }
  return best;
}

/* Return the insn that has just run at the start of BLOCK, if it ends another.
 */
static const rtx_insn *
insn_before (machine_body &body, basic_block block)
{
  if (!single_pred_p (block)
      || !(single_pred_edge (block)->flags & EDGE_FALLTHRU))
    return NULL;

  const std::vector<point> &points = body.points (single_pred (block));
  const rtx_insn *last = points.size () > 1 ? points.end ()[-2].next : NULL;
  return last && control_flow_insn_p (last) ? last : NULL;
}

void
placer::visit (basic_block block)
{
  const bool is_entry = block == single_succ (ENTRY_BLOCK_PTR_FOR_FN (cfun));
  size_t next_stretch = m_first_stretch[block->index], add_at = SIZE_MAX;
  bool is_unwound_to = false;

  m_block = block;
  m_index = 0;
  m_state = { .holds_base = true };
  for (edge e : block->preds)
    {
      is_unwound_to |= is_unwinding (e);
      m_state.holds_base
          &= m_ends[e->src->index].holds_base && !is_unwinding (e);
      m_state.has_moved_link |= m_ends[e->src->index].has_moved_link;
    }
  if (is_entry)
    enter ();
  if (is_unwound_to || insn_before (m_body, block))
    after_insn (insn_before (m_body, block));

  for (;; m_index++)
    {
      const point &point = at (m_index);

      if (m_index > 0 && !point.next
          && control_flow_insn_p (at (m_index - 1).next))
        break;
      if (point.has_words
          && (m_index > 0 ? !at (m_index - 1).has_words : is_entry))
        save_words ();
      if (m_index > 0)
        after_insn (at (m_index - 1).next);
      if (next_stretch < m_stretches.size ()
          && m_stretches[next_stretch].block == block
          && m_stretches[next_stretch].first == m_index)
        {
          const stretch &run = m_stretches[next_stretch++];
          add_at = run.has_add ? cheapest_point (run) : SIZE_MAX;
        }
      if (m_index == add_at)
        with_base ([&] (snippet &code, const char *base) {
          the_machine->add (
              code, slot_at (base, m_ledger.slot_of (next_stretch - 1)), NULL);
        });
      if (!point.next)
        break;
      before_insn (point.next);
    }
}

void
placer::run ()
{
  /* A block's end only ever loses the base, or gains a moved link.  */
  for (bool has_changed = true; has_changed;)
    {
      has_changed = false;
      for (basic_block block : m_body.blocks)
        {
          state &end = m_ends[block->index];

          visit (block);
          has_changed |= (end.holds_base && !m_state.holds_base)
                         || (!end.has_moved_link && m_state.has_moved_link);
          end.holds_base &= m_state.holds_base;
          end.has_moved_link |= m_state.has_moved_link;
        }
    }
  m_is_final = true;
  for (basic_block block : m_body.blocks)
    visit (block);
}

void
place_snippets (machine_body &body, const std::vector<stretch> &stretches,
                const ledger &ledger)
{
  placer (body, stretches, ledger).run ();
}
