/* Under standby, making the probes that call the runtime conditional.  A scope
   keeps in its cookie whether it was entered, and so is measured whole or not
   at all:

     cookie = 0;
     if (switches[counter] & SWITCH_IS_ON)
       { cookie = 1; enter (&cookie); }
     ...
     if (cookie)
       leave (&cookie);  */

#include "plugin/lower/standby.h"

#include "abi/store.h"
#include "plugin/emit/module.h"
#include "plugin/emit/sites.h"
#include "plugin/lower/branches.h"
#include "plugin/lower/marks.h"

enum
{
  COOKIE_ARGUMENT = 2
};

bool
is_scope_probe (const gimple *probe)
{
  const uint64_t service = tree_to_uhwi (gimple_call_arg (probe, 0));

  return needs_base (probe)
             ? shape_table[site_at (service_site (probe)).shape].is_scope
             : service == SERVICE_LEAVE_TIME
                   || service == SERVICE_LEAVE_MEMORY;
}

static tree
byte_at (tree address, uint32_t offset)
{
  tree byte
      = fold_build2 (MEM_REF, unsigned_char_type_node, unshare_expr (address),
                     build_int_cst (ptr_type_node, offset));

  TREE_THIS_NOTRAP (byte) = true;
  return byte;
}

static tree
load (gimple_seq *code, tree source)
{
  tree value = make_ssa_name (TREE_TYPE (source));

  gimple_seq_add_stmt (code, gimple_build_assign (value, source));
  return value;
}

static gimple *
set_cookie (const gimple *probe, bool is_entered)
{
  return gimple_build_assign (
      byte_at (gimple_call_arg (probe, COOKIE_ARGUMENT), 0),
      build_int_cst (unsigned_char_type_node, is_entered));
}

bool
has_switch (const gimple *probe)
{
  return needs_base (probe) || is_scope_probe (probe);
}

/* Append to *CODE what finds whether PROBE is to run.  Return that.  */
static tree
read_switch (gimple_seq *code, const gimple *probe)
{
  if (!needs_base (probe))
    return load (code, byte_at (gimple_call_arg (probe, COOKIE_ARGUMENT), 0));

  tree state = byte_at (load (code, switches_pointer ()),
                        site_at (service_site (probe)).counter);
  /* At link time, GCC could take the load out of a loop.  */
  TREE_THIS_VOLATILE (state) = symtab->state < EXPANSION;
  return gimple_build (code, BIT_AND_EXPR, unsigned_char_type_node,
                       load (code, state),
                       build_int_cst (unsigned_char_type_node, SWITCH_IS_ON));
}

void
skip_while_off (gimple *stmt, gimple_seq code, const gimple *probe)
{
  tree is_on = read_switch (&code, probe);

  bypass (stmt, code,
          gimple_build_cond (EQ_EXPR, is_on,
                             build_zero_cst (TREE_TYPE (is_on)), NULL_TREE,
                             NULL_TREE),
          profile_probability::very_likely ());
}

static void
add_switch (gimple *probe)
{
  const bool enters = needs_base (probe) && is_scope_probe (probe);
  gimple_seq code = enters ? set_cookie (probe, false) : NULL;

  if (tree result = gimple_call_lhs (probe))
    {
      gimple_call_set_lhs (probe, NULL_TREE);
      gimple_seq_add_stmt (
          &code,
          gimple_build_assign (result, build_zero_cst (TREE_TYPE (result))));
    }
  gimple_call_set_tail (as_a<gcall *> (probe), false);
  gimple_call_set_ctrl_altering (probe, false);
  skip_while_off (probe, code, probe);
  if (enters)
    insert_before (probe, set_cookie (probe, true));
}

void
add_switches ()
{
  for (gimple *mark : statements (is_scope_mark))
    replace_statement (mark, probe_of_scope_mark (mark));
  for (gimple *probe : statements (is_service_call))
    if (has_switch (probe))
      add_switch (probe);
}
