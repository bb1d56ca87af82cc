/* optimized-ops=: the operations that survive optimisation.  Unlike other
   kinds it selects functions early but marks them last of all.  */

#include "plugin/emit/sites.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/probes.h"
#include "plugin/kinds/kinds.h"
#include "plugin/lower/marks.h"

/* The UIDs of the selected functions.  */
static std::unordered_set<unsigned> selected;

static void
choose (const body &body)
{
  const selection chosen = select (ops_kind, body);

  if (!chosen)
    return;
  if (flag_generate_lto)
    cannot_count (
        chosen, DECL_SOURCE_LOCATION (body.function), NULL_TREE,
        { NOTE_LINK_TIME_OPS, "", "with -flto they are counted before it" });
  note_matches (chosen);
  remember_function (body.function);
  selected.insert (DECL_UID (body.function));
}

static bool
is_load (gimple *stmt)
{
  return gimple_assign_load_p (stmt) && gimple_vuse (stmt);
}

static bool
is_store (gimple *stmt)
{
  return gimple_store_p (stmt) && !gimple_clobber_p (stmt);
}

static bool
is_division (gimple *stmt)
{
  if (gimple_call_internal_p (stmt, IFN_DIVMOD))
    return true;
  if (!is_gimple_assign (stmt))
    return false;
  switch (gimple_assign_rhs_code (stmt))
    {
    /* The expander makes these into multiplications, if it can.  */
    case TRUNC_DIV_EXPR:
    case CEIL_DIV_EXPR:
    case FLOOR_DIV_EXPR:
    case ROUND_DIV_EXPR:
    case EXACT_DIV_EXPR:
    case TRUNC_MOD_EXPR:
    case CEIL_MOD_EXPR:
    case FLOOR_MOD_EXPR:
    case ROUND_MOD_EXPR:
      return !CONSTANT_CLASS_P (gimple_assign_rhs2 (stmt));
    case RDIV_EXPR:
      return true;
    default:
      return false;
    }
}

static bool
is_direct_call (gimple *stmt)
{
  return is_real_call (stmt) && gimple_call_fndecl (stmt)
         && probe_of (gimple_call_fndecl (stmt)) == PROBE_NONE;
}

static bool
is_indirect_call (gimple *stmt)
{
  return is_real_call (stmt) && !gimple_call_fndecl (stmt);
}

static bool
is_branch (gimple *stmt)
{
  return gimple_code (stmt) == GIMPLE_COND
         || gimple_code (stmt) == GIMPLE_SWITCH || computed_goto_p (stmt);
}

static const struct
{
  const char *name;
  bool (*test) (gimple *);
} operations[] = { { "loads", is_load },
                   { "stores", is_store },
                   { "divisions", is_division },
                   { "calls", is_direct_call },
                   { "indirect-calls", is_indirect_call },
                   { "branches", is_branch } };

static void
mark_operations ()
{
  tree function = DECL_ORIGIN (current_function_decl);
  std::vector<std::pair<gimple *, uint32_t>> found;
  basic_block block;

  if (!selected.count (DECL_UID (function)))
    return;
  for (const auto &operation : operations)
    {
      const counter counter
          = { GROUP_OPS, operation.name, "", COUNTER_CONTEXT };
      const location_t start = DECL_SOURCE_LOCATION (function);
      std::map<location_t, uint32_t> sites
          = { { start, add_site (counter, SHAPE_COUNT, function, start) } };

      FOR_EACH_BB_FN (block, cfun)
        for (auto at = gsi_start_bb (block); !gsi_end_p (at); gsi_next (&at))
          if (operation.test (gsi_stmt (at)))
            {
              const location_t own
                  = LOCATION_LOCUS (gimple_location (gsi_stmt (at)));
              const auto site = sites.emplace (own ? own : start, 0);
              if (site.second)
                site.first->second
                    = add_site (counter, SHAPE_COUNT, function, own);
              found.emplace_back (gsi_stmt (at), site.first->second);
            }
    }
  for (const auto &entry : found)
    insert_before (entry.first, build_mark (entry.second));
}

kind ops_kind = {
  .groups = IN_GROUP (OPS),
  .option = "optimized-ops",
  .help
  = "loads, stores, divisions, calls and branches left after optimisation",
  .surround = choose,
  .mark_optimised = mark_operations
};
