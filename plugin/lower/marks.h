/* Marks: how a count rides through GCC's optimisers.

   A mark is a volatile asm without outputs or memory operands.  GCC copies it
   with the code around it and never moves it to a path that would not run
   it, yet it is one statement to the inliner and nothing to alias analysis.
   If one reached the assembler, that would be an error.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_MARKS_H
#define DYNCOUNT_PLUGIN_LOWER_MARKS_H

/* Return a mark that adds AMOUNT, a uint64_t value, or else 1, to SITE.  */
gasm *build_mark (uint32_t site, tree amount = NULL_TREE);

/* Return a mark that adds 1 to site FIRST + INDEX, of COUNT sites.  */
gasm *build_indexed_mark (uint32_t first, tree index, uint32_t count);

bool is_mark (const gimple *stmt);
uint32_t mark_site (const gimple *mark);

/* Return the amount, or for an indexed mark the index.  */
tree mark_operand (const gimple *mark);

/* Return the number of sites of an indexed mark, else 0.  */
uint32_t mark_run (const gimple *mark);

/* Under stacks, two more sorts of mark say where a function finds its node,
   and where it sets the link for a call.  Calls share a link if they agree in
   their path and in a number for their callee.  */
typedef std::pair<uint32_t, uint32_t> link_identity;
gasm *build_entry_mark ();
gasm *build_link_mark (link_identity link);
bool is_entry_mark (const gimple *stmt);
bool is_link_mark (const gimple *stmt);
link_identity mark_link (const gimple *mark);

/* On standby, a PROBE that enters or leaves a scope rides as a mark too, so
   that the function is inlined as it would be without it.  */
gasm *build_scope_mark (const gcall *probe);
bool is_scope_mark (const gimple *stmt);
gcall *probe_of_scope_mark (const gimple *mark);

/* Return a volatile asm.  Each operand is a constraint and a value.  */
typedef std::vector<std::pair<const char *, tree>> asm_operands;
gasm *build_asm (const char *text, const asm_operands &outputs,
                 const asm_operands &inputs);

/* Return true if STMT is a call that will still be one in the object code.  */
bool is_real_call (const gimple *stmt);

/* Return true if STMT is a probe that calls a service.  */
bool is_service_call (const gimple *stmt);

/* Return the site of such a PROBE, or TABLE_NONE.  */
uint32_t service_site (const gimple *probe);

/* Return true if STMT is a mark or a probe that needs the thread's slab.  */
bool needs_base (const gimple *stmt);

/* Return or change the site of such a STMT.  */
uint32_t site_of (const gimple *stmt);
void set_site (gimple *stmt, uint32_t site);

/* Return the statements of the current function that satisfy TEST.  */
std::vector<gimple *> statements (const std::function<bool (gimple *)> &test);

bool any_statement (const std::function<bool (gimple *)> &test);

/* Return true in the passes that, under -ffat-lto-objects, see a function
   again after its marks have been lowered for link time.  */
static inline bool
is_past_lto_output ()
{
  return flag_generate_lto && symtab->state >= EXPANSION;
}

void replace_statement (gimple *stmt, gimple_seq code);

void insert_at_entry (gimple_seq code);

/* Insert CODE so that it runs just before STMT.  */
void insert_before (gimple *stmt, gimple_seq code);

#endif
