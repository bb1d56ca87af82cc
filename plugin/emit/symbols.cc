/* The names that the runtime gives to the addresses of a unit.  */

#include "plugin/emit/symbols.h"

#include "plugin/emit/identities.h"
#include "plugin/emit/module.h"
#include "plugin/emit/symbol-lists.h"
#include "plugin/emit/synthesis.h"
#include "plugin/frontend/building.h"
#include "plugin/frontend/names.h"
#include "plugin/support/language.h"
#include "plugin/support/roots.h"

static std::vector<std::pair<tree, std::string>> named;
static bool has_named_variables;

/* Another file may take the address of whatever is public, unless that gives
   it a copy of its own.  */
static bool
is_offered (tree decl)
{
  return TREE_PUBLIC (decl)
         && (!DECL_COMDAT (decl) || lists_every_copy (decl));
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
      named.emplace_back (keep (node->decl), identified_name (DECL_ORIGIN (
                                                 overrider_of (node->decl))));
}

void
name_variables ()
{
  varpool_node *node;

  if (has_named_variables)
    return;
  has_named_variables = true;
  FOR_EACH_DEFINED_VARIABLE (node)
  if (may_be_pointed_to (node->decl) && !DECL_ARTIFICIAL (node->decl)
      && !node->alias && !DECL_THREAD_LOCAL_P (node->decl)
      && !DECL_HARD_REGISTER (node->decl)
      && tree_fits_uhwi_p (DECL_SIZE_UNIT (node->decl)))
    named.emplace_back (keep (node->decl), identified_name (node->decl));
}

bool
unit_has_symbols ()
{
  return !named.empty ();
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

void
define_symbols (tree *code)
{
  std::vector<named_symbol> symbols;
  std::string names;
  size_t count;

  for (const auto &entry : named)
    if (is_compiled (entry.first))
      {
        symbols.push_back ({ entry.first, names.size () });
        names.append (entry.second.c_str (), entry.second.size () + 1);
      }
  named.clear ();
  if (symbols.empty ())
    return;

  tree list = define_symbol_list (symbols, names, &count);
  append (code, call_service (SERVICE_ADD_SYMBOLS,
                              { module_address (), list,
                                build_int_cst (size_type_node, count),
                                define_constant ("names", names) }));
}
