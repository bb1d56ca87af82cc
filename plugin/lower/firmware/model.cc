/* The model for freestanding code.  An add that is safe from interrupts is too
   long to have inline, so even a count is a call to a routine.  */

#include "plugin/lower/firmware/model.h"

#include "plugin/emit/sites.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/probes.h"
#include "plugin/lower/firmware/routines.h"
#include "plugin/lower/firmware/target/state.h"
#include "plugin/lower/firmware/unit.h"
#include "plugin/lower/marks.h"
#include "plugin/lower/tuning/tuning.h"

/* The arguments of a probe.  */
enum
{
  PROBE_SITE = 1,
  PROBE_OPERAND, /* A value or a cookie.  */
  PROBE_NAMES
};

static void
lacks_runtime (location_t location, tree function, own_note note)
{
  note.cause = "freestanding code has no runtime";
  warn_not_counted (location, function, note);
}

/* Return what freestanding code has in place of SHAPE.  If it has nothing,
   the site becomes a helper, so that COUNTER gets no row of zero.  */
static enum shape
adapt_shape (enum shape shape, const counter &counter, location_t location)
{
  switch (shape)
    {
    case SHAPE_COUNT:
    case SHAPE_HELPER:
      return shape;
    case SHAPE_FINE_SIGNED:
      return SHAPE_FIXED_SIGNED;
    case SHAPE_FINE_UNSIGNED:
      return SHAPE_FIXED_UNSIGNED;
    case SHAPE_FINE_LOOP:
      return SHAPE_FIXED_LOOP;
    case SHAPE_TIMER:
      return SHAPE_TASK_TIMER;
    default:
      lacks_runtime (
          location, NULL_TREE,
          { counter.group == GROUP_COUNTERS ? NOTE_KEYS : NOTE_MEASURE,
            counter.name, "", UINT32_C (1) << counter.group });
      return SHAPE_HELPER;
    }
}

static enum service
service_of (const gcall *probe)
{
  return (enum service)tree_to_uhwi (gimple_call_arg (probe, 0));
}

/* Give the PROBE that starts a timer a cookie with room for its state.  Give
   the one that stops it the same site, cookie and names.  */
static gimple *
adapt_timer (gcall *probe)
{
  /* By the UID of the first cookie.  Each is needed only within its pass.  */
  static std::unordered_map<unsigned, const gcall *> beginnings;
  tree cookie
      = tree_strip_nop_conversions (gimple_call_arg (probe, PROBE_OPERAND));

  if (TREE_CODE (cookie) != ADDR_EXPR || !VAR_P (TREE_OPERAND (cookie, 0)))
    {
      lacks_runtime (
          DECL_SOURCE_LOCATION (current_function_decl), current_function_decl,
          { NOTE_COROUTINE_TIME, display_name (current_function_decl) });
      return gimple_build_nop ();
    }

  const gcall *&beginning = beginnings[DECL_UID (TREE_OPERAND (cookie, 0))];
  if (service_of (probe) != SERVICE_LEAVE_TIME)
    {
      tree state = create_tmp_var (
          build_array_type_nelts (
              uint64_type_node, CEIL (sizeof (timed_call), sizeof (uint64_t))),
          "dyncount");

      TREE_ADDRESSABLE (state) = true;
      gimple_call_set_arg (probe, PROBE_OPERAND, build_fold_addr_expr (state));
      beginning = probe;
      return probe;
    }
  if (!beginning)
    return gimple_build_nop ();
  return gimple_build_call (
      gimple_call_fndecl (probe), 4, gimple_call_arg (probe, 0),
      gimple_call_arg (beginning, PROBE_SITE),
      unshare_expr (gimple_call_arg (beginning, PROBE_OPERAND)),
      gimple_call_arg (beginning, PROBE_NAMES));
}

static gimple *
adapt_service (gcall *probe)
{
  const enum service service = service_of (probe);

  if (is_timer_service (service))
    return adapt_timer (probe);
  if (service == SERVICE_FINE_SIGNED || service == SERVICE_FINE_UNSIGNED)
    return probe;
  /* adapt_shape has warned of each site, and the end of a scope needs no
     second warning.  */
  if (service == SERVICE_ENTER_REQUEST)
    lacks_runtime (DECL_SOURCE_LOCATION (current_function_decl),
                   current_function_decl,
                   { NOTE_REQUESTS, display_name (current_function_decl) });
  else if (!needs_base (probe) && service != SERVICE_LEAVE_MEMORY
           && service != SERVICE_LEAVE_REQUEST)
    lacks_runtime (UNKNOWN_LOCATION, current_function_decl,
                   { NOTE_SERVICES, display_name (current_function_decl) });
  return gimple_build_nop ();
}

static tree
enum_argument (unsigned value)
{
  return build_int_cst (unsigned_type_node, value);
}

/* Return the address of SLOT, counting from BASE, as a constant.  */
static tree
constant_address (tree base, uint32_t slot)
{
  return build1 (
      ADDR_EXPR, ptr_type_node,
      build2 (MEM_REF, char_type_node, base,
              build_int_cst (ptr_type_node, slot * sizeof (uint64_t))));
}

/* Return the meters of the counter and the family that NAMES identifies.  */
static std::pair<tree, tree>
timer_meters (uint64_t names)
{
  const uint32_t family = names;
  tree own = shared_data ("counter_" + std::to_string (names), sizeof (meter));

  /* A counter without a family has the hash of its own name in both halves. */
  if (names >> 32 == (family | 1))
    return { own, own };
  return { own,
           shared_data ("family_" + std::to_string (family), sizeof (meter)) };
}

/* Add to CODE what finds the upper end of the frame, and return that.  Fortran
   lacks the built-in, and makes do with the address of the COOKIE.  */
static tree
build_frame_base (gimple_seq *code, tree cookie)
{
  if (!builtin_decl_explicit_p (BUILT_IN_DWARF_CFA))
    return unshare_expr (cookie);

  gcall *call
      = gimple_build_call (builtin_decl_explicit (BUILT_IN_DWARF_CFA), 0);
  gimple_call_set_lhs (call, make_ssa_name (ptr_type_node, call));
  gimple_seq_add_stmt (code, call);
  return gimple_call_lhs (call);
}

/* Return the call that stands for PROBE.  Add to CODE what must precede it. */
static gcall *
routine_call (gimple_seq *code, const gcall *probe)
{
  const enum service service = service_of (probe);
  const table_site &site = site_at (service_site (probe));
  tree slots = constant_address (
      shape_piece (site.slot, shape_table[site.shape].slot_count), 0);
  tree operand = gimple_call_arg (probe, PROBE_OPERAND);

  if (!is_timer_service (service))
    return gimple_build_call (
        routine_function (ROUTINE_ADD_VALUE), 3, slots, operand,
        enum_argument (service == SERVICE_FINE_SIGNED ? VALUE_SIGNED
                                                      : VALUE_UNSIGNED));

  const auto meters
      = timer_meters (tree_to_uhwi (gimple_call_arg (probe, PROBE_NAMES)));
  if (service == SERVICE_LEAVE_TIME)
    return gimple_build_call (routine_function (ROUTINE_LEAVE), 4, slots,
                              operand, meters.first, meters.second);
  return gimple_build_call (
      routine_function (ROUTINE_ENTER), 6, slots, operand, meters.first,
      meters.second, build_frame_base (code, operand),
      enum_argument (service == SERVICE_ENTER_CALL ? TIMER_AROUND_CALL
                                                   : TIMER_IN_SCOPE));
}

static gimple_seq
build_routine_call (const gcall *probe)
{
  gimple_seq code = NULL;
  gcall *call = routine_call (&code, probe);

  gimple_seq_add_stmt (&code, call);
  if (tree result = gimple_call_lhs (probe))
    gimple_seq_add_stmt (
        &code,
        gimple_build_assign (result, build_zero_cst (TREE_TYPE (result))));
  return code;
}

/* BASE is that of the open piece of counts, perhaps with an index added.  */
static gimple_seq
build_routine_add (tree base, uint32_t slot, tree amount)
{
  const uint32_t offset = place_in_count_piece (slot);
  gimple_seq code = NULL;
  tree address = TREE_CODE (base) == ADDR_EXPR
                     ? constant_address (base, offset)
                     : build_slot_address (&code, base, offset);

  gimple_seq_add_stmt (
      &code,
      integer_onep (amount)
          ? gimple_build_call (routine_function (ROUTINE_BUMP), 1, address)
          : gimple_build_call (routine_function (ROUTINE_ADD), 2, address,
                               amount));
  return code;
}

static bool
lower_function ()
{
  if (!any_statement (is_mark) && !any_statement (is_service_call))
    return false;
  lower_marks (tuned_increments (), open_count_piece (), build_routine_add);
  for (gimple *probe : statements (is_service_call))
    replace_statement (probe, build_routine_call (as_a<gcall *> (probe)));
  keep_used_pieces ();
  return true;
}

static void
lower_late_mark (gimple *mark)
{
  lower_mark (mark, open_count_piece (), build_routine_add);
  keep_used_pieces ();
}

static void
emit_unit ()
{
  if (!unit_has_rows ())
    return;
  define_routines ();
  emit_firmware_unit ();
}

const model firmware_model = { .macro = "DYNCOUNT_FREESTANDING",
                               .clock_function = CLOCK_FUNCTION,
                               .adapt_shape = adapt_shape,
                               .adapt_service = adapt_service,
                               .lower_function = lower_function,
                               .lower_late_mark = lower_late_mark,
                               .emit_unit = emit_unit };
