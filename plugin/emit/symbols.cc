/* The names that the runtime gives to the addresses of a unit.  */

#include "plugin/emit/symbols.h"

#include "plugin/emit/identities.h"
#include "plugin/emit/module.h"
#include "plugin/emit/synthesis.h"
#include "plugin/frontend/building.h"
#include "plugin/frontend/names.h"
#include "plugin/support/language.h"
#include "plugin/support/roots.h"

/* The two lists stay apart, since the runtime passes over one by its bounds.
 */
typedef std::vector<std::pair<tree, std::string>> named_decls;
static named_decls functions, variables;

/* Another file may take the address of whatever is public, unless that gives
   it a copy of its own.  */
static bool
is_offered (tree decl)
{
  return TREE_PUBLIC (decl) && !DECL_COMDAT (decl);
}

static bool
may_be_pointed_to (tree decl)
{
  return DECL_NAME (decl) && !DECL_EXTERNAL (decl)
         && (is_offered (decl) || TREE_ADDRESSABLE (decl)
             || DECL_VIRTUAL_P (decl));
}

/* A thunk goes by the function that it leads to.  */
static tree
overrider_of (tree function)
{
  while (is_cxx () && DECL_THUNK_P (function))
    function = THUNK_TARGET (function);
  return function;
}

void
name_functions ()
{
  cgraph_node *node;

  FOR_EACH_DEFINED_FUNCTION (node)
    if ((may_be_pointed_to (node->decl)
         || overrider_of (node->decl) != node->decl)
        && !has_prefix (node->decl, gcc_names::thunk_aliases)
        && !node->ifunc_resolver && !node->weakref
        && !node->dispatcher_function && !DECL_STATIC_CHAIN (node->decl))
      functions.emplace_back (
          keep (node->decl),
          identified_name (DECL_ORIGIN (overrider_of (node->decl))));
}

void
name_variables ()
{
  varpool_node *node;

  if (!variables.empty ())
    return;
  FOR_EACH_DEFINED_VARIABLE (node)
  if (may_be_pointed_to (node->decl) && !DECL_ARTIFICIAL (node->decl)
      && !node->alias && !DECL_THREAD_LOCAL_P (node->decl)
      && !DECL_HARD_REGISTER (node->decl)
      && tree_fits_uhwi_p (DECL_SIZE_UNIT (node->decl)))
    variables.emplace_back (keep (node->decl), identified_name (node->decl));
}

bool
unit_has_symbols ()
{
  return !functions.empty () || !variables.empty ();
}

/* Naming something must not be the reason for which it is compiled.  */
static bool
is_compiled (tree decl)
{
  symtab_node *node = symtab_node::get (decl);

  if (!node || !node->definition || DECL_EXTERNAL (decl)
      || node->comdat_local_p ()
      || (symtab->state >= EXPANSION && !TREE_ASM_WRITTEN (decl)))
    return false;
  return is_offered (decl)
         || (VAR_P (decl) ? TREE_ADDRESSABLE (decl) : node->address_taken);
}

static void
define_list (tree *code, const named_decls &decls)
{
  std::vector<tree> words;
  std::string names;

  for (const auto &entry : decls)
    if (is_compiled (entry.first))
      {
        words.insert (words.end (),
                      { build_fold_addr_expr (entry.first),
                        VAR_P (entry.first) ? DECL_SIZE_UNIT (entry.first)
                                            : size_one_node,
                        size_int (names.size ()) });
        names.append (entry.second.c_str (), entry.second.size () + 1);
      }
  if (words.empty ())
    return;

  tree list
      = new_static (private_name ("symbols"),
                    build_array_type_nelts (ptr_type_node, words.size ()));
  set_pointers (list, words);
  define_variable (list, POINTER_SIZE_UNITS);
  append (code, call_service (SERVICE_ADD_SYMBOLS,
                              { module_address (), build_fold_addr_expr (list),
                                build_int_cst (size_type_node,
                                               words.size ()
                                                   / (sizeof (symbol)
                                                      / sizeof (uintptr_t))),
                                define_constant ("names", names) }));
}

void
define_symbols (tree *code)
{
  define_list (code, functions);
  define_list (code, variables);
  functions.clear ();
  variables.clear ();
}
