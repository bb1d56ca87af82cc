/* Walking the code that a GENERIC tree evaluates.  */

#include "plugin/frontend/walking.h"

#include "plugin/frontend/probes.h"
#include "plugin/frontend/syntax.h"

/* Return true if T is a call that only looks at the form of its arguments.  */
static bool
inspects_arguments (tree t)
{
  tree callee = TREE_CODE (t) == CALL_EXPR ? get_callee_fndecl (t) : NULL_TREE;

  return callee
         && (fndecl_built_in_p (callee, BUILT_IN_VA_START)
             || fndecl_built_in_p (callee, BUILT_IN_CONSTANT_P)
             || fndecl_built_in_p (callee, BUILT_IN_OBJECT_SIZE));
}

/* Call VISIT with each operand that evaluating T may evaluate, and that may
   be replaced by any expression.  */
template <typename Visit>
static void
for_each_operand (tree t, const Visit &visit)
{
  switch (TREE_CODE (t))
    {
    case STATEMENT_LIST:
      for (tree_stmt_iterator i = tsi_start (t); !tsi_end_p (i); tsi_next (&i))
        visit (tsi_stmt_ptr (i));
      return;
    case CONSTRUCTOR:
      for (unsigned i = 0; i < CONSTRUCTOR_NELTS (t); i++)
        visit (&CONSTRUCTOR_ELT (t, i)->value);
      return;
    case TREE_LIST:
      for (; t; t = TREE_CHAIN (t))
        visit (&TREE_VALUE (t));
      return;
    case DECL_EXPR:
      if (VAR_P (DECL_EXPR_DECL (t)) && !is_global_var (DECL_EXPR_DECL (t)))
        visit (&DECL_INITIAL (DECL_EXPR_DECL (t)));
      return;
    case BIND_EXPR:
      visit (&BIND_EXPR_BODY (t));
      return;
    case TARGET_EXPR:
      visit (&TARGET_EXPR_INITIAL (t));
      visit (&TARGET_EXPR_CLEANUP (t));
      return;
    case CLEANUP_STMT:
      visit (&TREE_OPERAND (t, 0));
      visit (&TREE_OPERAND (t, 1));
      return;
    case COMPONENT_REF:
      visit (&TREE_OPERAND (t, 0));
      return;
    /* The object of a virtual call is among the arguments too.  */
    case OBJ_TYPE_REF:
    case CASE_LABEL_EXPR:
    case SIZEOF_EXPR:
    case ALIGNOF_EXPR:
    case USING_STMT:
    case DEBUG_BEGIN_STMT:
      return;
    default:
      break;
    }

  /* The clauses and loop headers of OpenMP must keep their form.  */
  if (has_parallel_body (t))
    visit (&TREE_OPERAND (t, 0));
  else if (EXPR_P (t) && !inspects_arguments (t))
    for (int i = 0; i < TREE_OPERAND_LENGTH (t); i++)
      visit (&TREE_OPERAND (t, i));
}

void
walker::walk (tree *t)
{
  if (*t && !TYPE_P (*t) && *t != error_mark_node)
    visit (t);
}

bool
walker::is_new (tree t)
{
  return !m_seen.add (t);
}

bool
walker::walk_operands (tree t)
{
  if (DECL_P (t) || CONSTANT_CLASS_P (t))
    return true;
  if (!is_new (t))
    return false;
  for_each_operand (t, [this] (tree *operand) { walk (operand); });
  return true;
}

namespace
{

class postorder_walker : public walker
{
public:
  explicit postorder_walker (const std::function<void (tree *)> &visit)
      : m_visit (visit)
  {
  }

private:
  void
  visit (tree *t) final
  {
    walk_operands (*t);
    m_visit (t);
  }

  const std::function<void (tree *)> &m_visit;
};

class locating_walker : public walker
{
public:
  locating_walker (location_t start,
                   const std::function<void (tree *, location_t)> &visit)
      : m_location (start), m_visit (visit)
  {
  }

private:
  void
  visit (tree *t) final
  {
    const location_t outer = m_location;

    m_location = EXPR_LOC_OR_LOC (*t, outer);
    walk_operands (*t);
    m_visit (t, m_location);
    m_location = outer;
  }

  location_t m_location;
  const std::function<void (tree *, location_t)> &m_visit;
};

}

void
walk_code (tree *code, const std::function<void (tree *)> &visit)
{
  postorder_walker (visit).walk (code);
}

void
walk_located_code (tree *code, location_t start,
                   const std::function<void (tree *, location_t)> &visit)
{
  locating_walker (start, visit).walk (code);
}

bool
contains (tree *code, const std::function<bool (tree)> &test)
{
  bool found = false;

  walk_code (code, [&] (tree *t) { found = found || test (*t); });
  return found;
}

void
protect_probes (tree *code)
{
  hash_set<tree> holders;

  walk_code (code, [&] (tree *t) {
    bool holds_probe = is_probe (*t);

    for_each_operand (*t, [&] (tree *operand) {
      holds_probe |= *operand && holders.contains (*operand);
    });
    if (!holds_probe)
      return;
    holders.add (*t);
    TREE_SIDE_EFFECTS (*t) = true;
    TREE_CONSTANT (*t) = false;
    if (TREE_CODE (*t) == CONSTRUCTOR)
      TREE_STATIC (*t) = false;
  });
}

void
force_taken_labels (tree *code)
{
  walk_code (code, [] (tree *t) {
    if (TREE_CODE (*t) == ADDR_EXPR
        && TREE_CODE (TREE_OPERAND (*t, 0)) == LABEL_DECL)
      FORCED_LABEL (TREE_OPERAND (*t, 0)) = true;
    else if (TREE_CODE (*t) == DECL_EXPR && VAR_P (DECL_EXPR_DECL (*t))
             && TREE_STATIC (DECL_EXPR_DECL (*t)))
      force_taken_labels (&DECL_INITIAL (DECL_EXPR_DECL (*t)));
  });
}
