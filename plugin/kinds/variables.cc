/* count, variables=: reads and writes of variables and fields, by name.  */

#include "plugin/frontend/authorship.h"
#include "plugin/frontend/building.h"
#include "plugin/frontend/declarations.h"
#include "plugin/frontend/folding.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/walking.h"
#include "plugin/kinds/common/counts.h"
#include "plugin/kinds/kinds.h"
#include "plugin/support/language.h"

/* Return true if the front end may replace reads of DECL by its value.  */
static bool
is_constant (tree decl)
{
  if (!VAR_P (decl) || !TREE_READONLY (decl) || TREE_THIS_VOLATILE (decl)
      || !DECL_INITIAL (decl) || !TREE_CONSTANT (DECL_INITIAL (decl)))
    return false;
  return !is_c () || !AGGREGATE_TYPE_P (TREE_TYPE (decl));
}

static selection
select_variable (tree decl, location_t site)
{
  selection chosen = select (variables_kind, decl, site);

  /* The attribute on a class asks for its functions.  */
  if (chosen.type && chosen.attribute)
    {
      chosen.attribute = lookup_attribute ("count", DECL_ATTRIBUTES (decl));
      chosen.type = NULL_TREE;
    }
  return chosen;
}

static void
add_rows (tree decl, const selection &chosen)
{
  add_counter (counter_of (GROUP_READS, decl, chosen));
  add_counter (counter_of (GROUP_WRITES, decl, chosen));
}

static void
declare (tree decl)
{
  hold_alias (decl);
  if (!is_user_variable (decl) || !select_variable (decl, UNKNOWN_LOCATION))
    return;

  const location_t location = DECL_SOURCE_LOCATION (decl);
  const selection chosen = select_variable (decl, location);
  /* A local is used only where it is declared.  Holding one for nothing would
     blind __builtin_object_size, and so turn _FORTIFY_SOURCE off.  */
  if (TREE_CODE (decl) != FIELD_DECL && !is_global_var (decl)
      && (!chosen || is_excluded (decl_function_context (decl))))
    return;
  if (!is_constant (decl))
    hold_accesses (decl);
  if (!chosen)
    return;
  if (is_constant (decl))
    {
      cannot_count (chosen, location, decl_function_context (decl),
                    { NOTE_READS, display_name (decl),
                      "it is const, so GCC uses its value instead" });
      return;
    }
  if (TYPE_ATOMIC (strip_array_types (TREE_TYPE (decl))))
    cannot_count (chosen, location, decl_function_context (decl),
                  { NOTE_ACCESSES, display_name (decl),
                    "it is _Atomic, so GCC reaches it through its address" });
  else if (chosen.attribute || !DECL_EXTERNAL (decl))
    add_rows (decl, chosen);
}

namespace
{

enum access
{
  ACCESS_NONE = 0, /* Only its address is taken.  */
  ACCESS_READ = 1 << 0,
  ACCESS_WRITE = 1 << 1
};

class access_walker : public walker
{
public:
  explicit access_walker (const body &body) : m_body (body) {}

private:
  void visit (tree *t) final;
  void visit_assignment (tree *t);
  void visit_asm (tree *t);
  void count_before (tree *t, tree *reference, unsigned access);
  void collect (tree *reference, unsigned access, tree *probes);
  void add_probes (tree decl, unsigned access, tree *probes);
  void note_folded_fields (tree bits);

  const body &m_body;
  location_t m_location = DECL_SOURCE_LOCATION (m_body.function);
  hash_set<tree> m_counted_within;
};

}

void
access_walker::add_probes (tree decl, unsigned access, tree *probes)
{
  if (is_cxx () && VAR_P (decl) && is_normal_capture_proxy (decl)
      && TYPE_REF_P (TREE_TYPE (decl)))
    decl = DECL_CAPTURED_VARIABLE (decl);
  /* A coroutine's body sees copies of its parameters.  */
  if (m_body.is_coroutine && VAR_P (decl) && DECL_ARTIFICIAL (decl))
    for (tree parameter = DECL_ARGUMENTS (m_body.function); parameter;
         parameter = DECL_CHAIN (parameter))
      if (DECL_NAME (parameter) == DECL_NAME (decl))
        decl = parameter;
  if (!access || !is_user_variable (decl) || is_constant (decl))
    return;

  const selection chosen = select_variable (decl, m_location);
  if (!chosen)
    return;
  if (TREE_CODE (decl) == FIELD_DECL)
    declare_instantiation (DECL_CONTEXT (decl));
  add_rows (decl, chosen);
  for (const enum group group : { GROUP_READS, GROUP_WRITES })
    if (access & (group == GROUP_READS ? ACCESS_READ : ACCESS_WRITE))
      {
        tree probe = count_probe (counter_of (group, decl, chosen), m_body,
                                  m_location);
        *probes = *probes ? sequence (*probes, probe) : probe;
      }
}

/* In a C++ initialiser, the comparison of a bit-field has become a test of the
   BITS around it.  */
void
access_walker::note_folded_fields (tree bits)
{
  tree type = TREE_TYPE (TREE_OPERAND (bits, 0));

  if (!RECORD_OR_UNION_TYPE_P (type))
    return;
  for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
    if (TREE_CODE (field) == FIELD_DECL && DECL_BIT_FIELD (field)
        && known_in_range_p (int_bit_position (field), bit_field_offset (bits),
                             bit_field_size (bits)))
      if (const selection chosen = select_variable (field, m_location))
        cannot_count (
            chosen, m_location, NULL_TREE,
            { NOTE_SOME_READS, display_name (field),
              "GCC folds the test of a bit-field in an initialiser" });
}

/* Return the object that T, a dereference, names after all, or null: that of
 *&OBJECT, or a C++ reference.  */
static tree *
named_object (tree t)
{
  tree *pointer = &TREE_OPERAND (t, 0);

  while (CONVERT_EXPR_P (*pointer) || location_wrapper_p (*pointer))
    pointer = &TREE_OPERAND (*pointer, 0);
  if (TREE_CODE (*pointer) == ADDR_EXPR)
    return &TREE_OPERAND (*pointer, 0);
  return TYPE_REF_P (TREE_TYPE (*pointer))
                 && (DECL_P (*pointer)
                     || TREE_CODE (*pointer) == COMPONENT_REF)
             ? pointer
             : NULL;
}

/* Add to *PROBES those for this ACCESS to each name in *REFERENCE, and walk
   what it evaluates on the way.  */
void
access_walker::collect (tree *reference, unsigned access, tree *probes)
{
  tree t = *reference;

  if (EXPR_HAS_LOCATION (t))
    m_location = EXPR_LOCATION (t);
  if (DECL_P (t))
    add_probes (t, access, probes);
  else if (handled_component_p (t) || location_wrapper_p (t)
           || TREE_CODE (t) == PAREN_EXPR)
    {
      collect (&TREE_OPERAND (t, 0), access, probes);
      release_reference (t);
      if (TREE_CODE (t) == COMPONENT_REF)
        add_probes (TREE_OPERAND (t, 1), access, probes);
      else if (TREE_CODE (t) == BIT_FIELD_REF)
        note_folded_fields (t);
      else if (TREE_CODE (t) == ARRAY_REF && is_new (t))
        walk (&TREE_OPERAND (t, 1));
    }
  else if ((TREE_CODE (t) == INDIRECT_REF || TREE_CODE (t) == MEM_REF)
           && named_object (t))
    collect (named_object (t), access, probes);
  else if (TREE_CODE (t) == COMPOUND_EXPR && access != ACCESS_READ)
    {
      if (is_new (t))
        walk (&TREE_OPERAND (t, 0));
      collect (&TREE_OPERAND (t, 1), access, probes);
    }
  else if (TREE_CODE (t) == COND_EXPR && access != ACCESS_READ)
    {
      if (!is_new (t))
        return;
      walk (&TREE_OPERAND (t, 0));
      for (int arm = 1; arm <= 2; arm++)
        count_before (&TREE_OPERAND (t, arm), &TREE_OPERAND (t, arm), access);
    }
  else if (TREE_CODE (t) == INDIRECT_REF || TREE_CODE (t) == MEM_REF)
    walk_operands (t);
  else
    walk (reference);
}

/* Count this ACCESS to *REFERENCE just before *T.  */
void
access_walker::count_before (tree *t, tree *reference, unsigned access)
{
  tree probes = NULL_TREE;

  collect (reference, access, &probes);
  if (probes)
    *t = sequence (probes, *t);
}

void
access_walker::visit_assignment (tree *t)
{
  tree *value = &TREE_OPERAND (*t, 1);
  tree probes = NULL_TREE;

  if (m_counted_within.contains (*t))
    return;
  const bool may_not_return = TREE_SIDE_EFFECTS (*value) && !DECL_P (*value);
  collect (&TREE_OPERAND (*t, 0),
           TREE_CODE (*t) == INIT_EXPR || TREE_CLOBBER_P (*value)
               ? ACCESS_NONE
               : ACCESS_WRITE,
           &probes);
  if (is_new (*t))
    walk (value);
  if (probes && may_not_return && is_gimple_reg_type (TREE_TYPE (*value)))
    {
      *value = tap (*value, [=] (tree) { return probes; });
      m_counted_within.add (*t);
    }
  else if (probes)
    *t = sequence (probes, *t);
}

void
access_walker::visit_asm (tree *t)
{
  tree statement = *t;

  for (tree item = ASM_OUTPUTS (statement); item; item = TREE_CHAIN (item))
    count_before (
        t, &TREE_VALUE (item),
        strchr (TREE_STRING_POINTER (TREE_VALUE (TREE_PURPOSE (item))), '+')
            ? ACCESS_READ | ACCESS_WRITE
            : ACCESS_WRITE);
  for (tree item = ASM_INPUTS (statement); item; item = TREE_CHAIN (item))
    count_before (t, &TREE_VALUE (item), ACCESS_READ);
}

void
access_walker::visit (tree *t)
{
  if (EXPR_HAS_LOCATION (*t))
    m_location = EXPR_LOCATION (*t);
  switch (TREE_CODE (*t))
    {
    case MODIFY_EXPR:
    case INIT_EXPR:
      visit_assignment (t);
      break;
    case PREINCREMENT_EXPR:
    case PREDECREMENT_EXPR:
    case POSTINCREMENT_EXPR:
    case POSTDECREMENT_EXPR:
      count_before (t, &TREE_OPERAND (*t, 0), ACCESS_READ | ACCESS_WRITE);
      break;
    case ADDR_EXPR:
    case VA_ARG_EXPR:
      count_before (t, &TREE_OPERAND (*t, 0), ACCESS_NONE);
      break;
    case ASM_EXPR:
      visit_asm (t);
      break;
    case OMP_ATOMIC:
    case OMP_ATOMIC_CAPTURE_OLD:
    case OMP_ATOMIC_CAPTURE_NEW:
      walk (&TREE_OPERAND (*t, 1));
      if (tree *object = named_object (*t))
        count_before (t, object, ACCESS_WRITE);
      break;
    case AGGR_INIT_EXPR:
      /* The other operands name what is being built.  */
      if (is_new (*t))
        for (int i = 0; i < aggr_init_expr_nargs (*t); i++)
          walk (&AGGR_INIT_EXPR_ARG (*t, i));
      break;
    case VEC_INIT_EXPR:
      break;
    case INDIRECT_REF:
    case MEM_REF:
      count_before (t, t, ACCESS_READ);
      break;
    default:
      if (!DECL_P (*t) && !handled_component_p (*t))
        walk_operands (*t);
      /* A reference that is not followed only passes its address on.  */
      else
        count_before (t, t,
                      TYPE_REF_P (TREE_TYPE (*t)) ? ACCESS_NONE : ACCESS_READ);
    }
}

/* The copying and comparing that the compiler writes for a class name no
   field.  Its other constructors hold the user's member initialisers.  */
static bool
is_memberwise (const body &body)
{
  tree function = body.function;

  return body.is_generated && TREE_CODE (TREE_TYPE (function)) == METHOD_TYPE
         && (!DECL_CXX_CONSTRUCTOR_P (function)
             || DECL_COPY_CONSTRUCTOR_P (function)
             || DECL_MOVE_CONSTRUCTOR_P (function));
}

static void
instrument (const body &body)
{
  if (!body.is_excluded && !is_memberwise (body))
    access_walker (body).walk (body.code);
}

kind variables_kind = { .attribute = "count",
                        .subjects = ON_VARIABLE,
                        .counts_uses = true,
                        .groups = IN_GROUP (READS) | IN_GROUP (WRITES),
                        .option = "variables",
                        .help = "reads and writes of variables and fields",
                        .declare = declare,
                        .instrument = instrument };
