/* Fixing the path of each count and call.  GCC records what it has inlined in
   the tree of lexical blocks, with or without -g.  */

#include "plugin/lower/stacks/paths.h"

#include "plugin/emit/frames.h"
#include "plugin/frontend/notes.h"
#include "plugin/lower/callers.h"
#include "plugin/lower/explain.h"
#include "plugin/lower/marks.h"
#include "plugin/lower/resolvers.h"
#include "plugin/lower/stacks/blocks.h"
#include "plugin/lower/stacks/openmp.h"
#include "plugin/support/pass.h"

/* By UID.  A silent function neither counts nor calls anything that may.  */
static std::unordered_set<unsigned> left_out, silent;

void
keep_out_of_stacks (tree function)
{
  left_out.insert (DECL_UID (DECL_ORIGIN (function)));
}

static bool
is_left_out (tree function)
{
  return left_out.count (DECL_UID (DECL_ORIGIN (function)))
         || may_run_in_resolver (function)
         || DECL_SOURCE_LOCATION (function) == BUILTINS_LOCATION;
}

uint32_t
own_frame ()
{
  return frame_of (written_function (current_function_decl));
}

std::vector<uint32_t>
frames_around (tree block)
{
  std::vector<uint32_t> frames;

  for (; block && TREE_CODE (block) == BLOCK;
       block = BLOCK_SUPERCONTEXT (block))
    if (inlined_function_outer_scope_p (block))
      {
        tree origin = block_ultimate_origin (block);
        if (origin && TREE_CODE (origin) == FUNCTION_DECL
            && frame_of (origin) != TABLE_NONE)
          frames.push_back (frame_of (origin));
      }
  /* Entering the last frame again changes nothing.  */
  frames.push_back (own_frame ());
  frames.erase (std::unique (frames.begin (), frames.end ()), frames.end ());
  return { frames.rbegin () + 1, frames.rend () };
}

static std::vector<uint32_t>
frames_around (const gimple *stmt)
{
  return frames_around (gimple_block (stmt));
}

/* Return the function that STMT calls if this unit has its code, or null.  */
static tree
known_callee (const gimple *stmt)
{
  tree callee = gimple_call_fndecl (stmt);
  cgraph_node *node = callee ? cgraph_node::get (callee) : NULL;
  availability availability;

  if (!node)
    return NULL_TREE;
  node = node->function_symbol (&availability);
  return availability > AVAIL_INTERPOSABLE && !DECL_EXTERNAL (node->decl)
             ? node->decl
             : NULL_TREE;
}

/* Return true if the library may use the heap in a call to BUILTIN, which is a
   leaf that does not return a new block.  */
static bool
may_use_heap (tree builtin)
{
  static const built_in_function users[]
      = { BUILT_IN_FREE,     BUILT_IN_REALLOC,   BUILT_IN_POSIX_MEMALIGN,
          BUILT_IN_STRFTIME, BUILT_IN_STRFMON,   BUILT_IN_GETTEXT,
          BUILT_IN_DGETTEXT, BUILT_IN_DCGETTEXT, BUILT_IN_FORK };
  const char *name = IDENTIFIER_POINTER (DECL_NAME (builtin));

  for (built_in_function user : users)
    if (fndecl_built_in_p (builtin, user))
      return true;
  return strstr (name, "GOMP_") || strstr (name, "GOACC_");
}

/* Return true if CALLEE is a library function that neither runs counted code
   nor allocates.  GCC's leaves are such, but for those that use the heap and
   for abort, which runs any handler of SIGABRT.  */
static bool
is_silent_builtin (tree callee)
{
  const int flags = callee ? flags_from_decl_or_type (callee) : 0;

  return (flags & ECF_LEAF) && fndecl_built_in_p (callee)
         && !(flags & (ECF_MALLOC | ECF_NORETURN)) && !may_use_heap (callee);
}

/* Say so if the current function stands in for one of those.  Other units set
   no link before they call it.  */
static void
note_replaced_builtin ()
{
  static std::unordered_set<std::string> symbols;
  tree function = current_function_decl;

  if (symbols.empty ())
    for (int code = BUILT_IN_NONE + 1; code < END_BUILTINS; code++)
      {
        tree builtin = builtin_decl_explicit ((built_in_function)code);
        if (is_silent_builtin (builtin) && DECL_ASSEMBLER_NAME_SET_P (builtin))
          symbols.insert (IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (builtin)));
      }

  const char *symbol = IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (function));
  if (TREE_PUBLIC (function) && symbols.count (symbol))
    cannot_count (selection (), DECL_SOURCE_LOCATION (function), function,
                  { NOTE_CALLERS, symbol,
                    "GCC may call it as a built-in, under the stack of the "
                    "call before" });
}

bool
needs_link (const gimple *stmt)
{
  if (!is_real_call (stmt) || is_service_call (stmt))
    return false;

  tree callee = known_callee (stmt);
  return callee ? !silent.count (DECL_UID (callee))
                : !is_silent_builtin (gimple_call_fndecl (stmt));
}

/* Return true if the link may be another after STMT: code that does not keep
   stacks may switch fibres, or come back by longjmp.  */
static bool
may_move_link (gimple *stmt)
{
  if (const gasm *assembly = dyn_cast<const gasm *> (stmt))
    return gimple_asm_clobbers_memory_p (assembly);
  return needs_link (stmt) && !gimple_call_noreturn_p (stmt)
         && (!known_callee (stmt) || is_left_out (known_callee (stmt)));
}

static bool
is_on_a_path (gimple *stmt)
{
  return needs_link (stmt) && !frames_around (stmt).empty ();
}

static void
mark_entry ()
{
  if (statements (is_entry_mark).empty ())
    insert_at_entry (build_entry_mark ());
}

void
fix_path (gimple *stmt)
{
  const std::vector<uint32_t> frames = frames_around (stmt);
  const uint32_t written_in = frame_of_site (site_of (stmt));

  if (written_in != TABLE_NONE
      && written_in != (frames.empty () ? own_frame () : frames.back ()))
    cannot_count (selection (), DECL_SOURCE_LOCATION (cfun->decl),
                  DECL_ORIGIN (cfun->decl),
                  { NOTE_FRAMES, function_name (cfun),
                    "GCC has not recorded what it inlined" });
  set_site (stmt, place_site ({ site_of (stmt), intern_path (frames) }));
}

void
place_sites ()
{
  for (gimple *stmt : statements (needs_base))
    if (!is_placed (site_of (stmt)))
      fix_path (stmt);
}

void
fix_new_paths ()
{
  place_sites ();
  if (any_statement (needs_base))
    mark_entry ();
}

/* A signal handler runs under the link that was set last.  So set one before
   each loop that makes no call, for the frames that enclose the whole loop. */
static void
mark_loops (class loop *outer)
{
  for (class loop *loop = outer->inner; loop; loop = loop->next)
    {
      const std::unique_ptr<basic_block[], void (*) (void *)> blocks (
          get_loop_body (loop), free);
      std::vector<uint32_t> common;
      bool is_first = true, has_link = false;

      for (unsigned i = 0; i < loop->num_nodes; i++)
        for (auto at = gsi_start_nondebug_after_labels_bb (blocks[i]);
             !gsi_end_p (at); gsi_next_nondebug (&at))
          if (gimple_block (gsi_stmt (at)))
            {
              const std::vector<uint32_t> frames
                  = frames_around (gsi_stmt (at));
              if (is_first)
                common = frames;
              common.erase (std::mismatch (common.begin (), common.end (),
                                           frames.begin (), frames.end ())
                                .first,
                            common.end ());
              is_first = false;
              has_link |= needs_link (gsi_stmt (at));
            }
      if (has_link)
        mark_loops (loop);
      else if (own_frame () != TABLE_NONE || !common.empty ())
        for (edge e : loop->header->preds)
          if (!flow_bb_inside_loop_p (loop, e->src)
              && !(e->flags & EDGE_COMPLEX))
            gsi_insert_on_edge (e,
                                build_link_mark ({ intern_path (common), 0 }));
    }
}

void
fix_paths ()
{
  if (is_past_lto_output () || may_run_in_resolver (cfun->decl))
    return;

  const std::vector<gimple *> calls = statements (needs_link);
  const bool has_node = !statements (needs_base).empty ()
                        || !statements (is_on_a_path).empty ()
                        || (own_frame () != TABLE_NONE && !calls.empty ());
  if (!has_node && calls.empty ())
    silent.insert (DECL_UID (cfun->decl));
  if (!has_node && inherited_link_offset () < 0
      && (is_left_out (cfun->decl)
          || (statements (may_move_link).empty ()
              && !cfun->has_nonlocal_label)))
    return;

  fix_new_paths ();
  if (has_node)
    {
      note_replaced_builtin ();
      loop_optimizer_init (AVOID_CFG_MODIFICATIONS);
      mark_loops (get_loop (cfun, 0));
      loop_optimizer_finalize ();
      gsi_commit_edge_inserts ();
      mark_entry ();
    }

  /* UIDs count upwards, so calls through pointers count downwards.  */
  uint32_t indirect = UINT32_MAX;
  for (gimple *call : calls)
    {
      tree callee = gimple_call_fndecl (call);
      const uint32_t path = intern_path (frames_around (call));

      if (wants_details ())
        explain (call, "stacks: a call sets the link%s",
                 describe_path (path).c_str ());
      insert_before (call, build_link_mark ({ path, callee ? DECL_UID (callee)
                                                           : indirect-- }));
    }
}

/* Before its paths are fixed, a function must not jump to its own start from
   within another frame.  The same pass runs again later.  */
static void
hold_tail_recursion (void *gate, void *)
{
  if (cfun && symtab->state < EXPANSION
      && strcmp (current_pass->name, gcc_names::tail_recursion_pass) == 0
      && !statements ([] (gimple *stmt) {
            return is_on_a_path (stmt) && gimple_call_fndecl (stmt)
                   && recursive_call_p (cfun->decl, gimple_call_fndecl (stmt));
          }).empty ())
    *(bool *)gate = false;
}

void
register_path_passes ()
{
  add_pass (
      GIMPLE_PASS, "dyncount-paths",
      [] (function *) { return fix_paths (), 0U; }, PASS_POS_INSERT_BEFORE,
      gcc_names::first_pass_after_inlining);
  on_event (PLUGIN_OVERRIDE_GATE, hold_tail_recursion);
  keep_inlined_blocks ();
}
