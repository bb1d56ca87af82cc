/* Making variables and functions that are in no source.  */

#include "plugin/emit/synthesis.h"

#include "plugin/frontend/building.h"
#include "plugin/support/roots.h"

tree
private_name (const char *stem)
{
  static unsigned serial;

  /* The link-time compiler has also read the names that others made.  */
  const std::string name = std::string ("__dyncount_") + stem
                           + (in_lto_p ? ".late." : ".")
                           + std::to_string (serial++);
  return get_identifier (name.c_str ());
}

tree
new_static (tree name, tree type)
{
  /* -Wlarger-than is about the user's objects.  */
  const temp_override<HOST_WIDE_INT> no_limit (warn_larger_than_size,
                                               HOST_WIDE_INT_MAX);
  tree variable = keep (build_decl (BUILTINS_LOCATION, VAR_DECL, name, type));

  SET_DECL_ASSEMBLER_NAME (variable, name);
  TREE_STATIC (variable) = true;
  TREE_ADDRESSABLE (variable) = true;
  TREE_USED (variable) = true;
  DECL_ARTIFICIAL (variable) = true;
  DECL_IGNORED_P (variable) = true;
  DECL_PRESERVE_P (variable) = true;
  /* Otherwise GCC pads, and a section of these is no array.  */
  DECL_USER_ALIGN (variable) = true;
  return variable;
}

tree
linker_symbol (const std::string &name)
{
  tree symbol = new_static (get_identifier (name.c_str ()),
                            build_array_type (char_type_node, NULL_TREE));

  TREE_STATIC (symbol) = false;
  DECL_EXTERNAL (symbol) = true;
  hide_symbol (symbol);
  return build_fold_addr_expr (symbol);
}

/* Give DECL a section to itself.  Start-up code keeps DECL in the program, and
   must not keep what else the linker would drop from a shared section.  */
static void
set_apart (tree decl)
{
  const bool is_placed
      = VAR_P (decl) && DECL_RTL_SET_P (decl)
        && SYMBOL_REF_HAS_BLOCK_INFO_P (XEXP (DECL_RTL (decl), 0));
  const bool has_pointers = VAR_P (decl) && DECL_INITIAL (decl);

  if (!is_placed && !DECL_ONE_ONLY (decl))
    resolve_unique_section (
        decl,
        has_pointers ? compute_reloc_for_constant (DECL_INITIAL (decl)) : 0,
        true);
}

void
define_variable (tree variable, unsigned alignment)
{
  SET_DECL_ALIGN (variable, alignment * BITS_PER_UNIT);
  set_apart (variable);
  varpool_node::finalize_decl (variable);
}

tree
element (tree array, size_t index, tree type)
{
  return build2 (MEM_REF, type, build_fold_addr_expr (array),
                 build_int_cst (ptr_type_node, index * POINTER_SIZE_UNITS));
}

void
set_pointers (tree variable, const std::vector<tree> &pointers)
{
  vec<constructor_elt, va_gc> *elements = NULL;

  for (size_t i = 0; i < pointers.size (); i++)
    CONSTRUCTOR_APPEND_ELT (elements, size_int (i),
                            pointers[i]
                                ? fold_convert (ptr_type_node, pointers[i])
                                : null_pointer_node);
  DECL_INITIAL (variable) = build_constructor (TREE_TYPE (variable), elements);
  TREE_STATIC (DECL_INITIAL (variable)) = true;
  set_apart (variable);
}

void
set_length (tree array, size_t length)
{
  TREE_TYPE (array)
      = build_array_type_nelts (TREE_TYPE (TREE_TYPE (array)), length);
  DECL_SIZE (array) = TYPE_SIZE (TREE_TYPE (array));
  DECL_SIZE_UNIT (array) = TYPE_SIZE_UNIT (TREE_TYPE (array));
}

tree
define_constant (const char *stem, const std::string &bytes)
{
  tree type = build_array_type_nelts (char_type_node, bytes.size ());
  tree constant = new_static (private_name (stem), type);

  TREE_READONLY (constant) = true;
  DECL_INITIAL (constant) = build_string (bytes.size (), bytes.data ());
  TREE_TYPE (DECL_INITIAL (constant)) = type;
  TREE_STATIC (DECL_INITIAL (constant)) = true;
  define_variable (constant, sizeof (uint64_t));
  return build_fold_addr_expr (constant);
}

void
hide_symbol (tree decl)
{
  TREE_PUBLIC (decl) = true;
  DECL_VISIBILITY (decl) = VISIBILITY_HIDDEN;
  DECL_VISIBILITY_SPECIFIED (decl) = true;
}

tree
new_function (tree name, tree result_type, std::vector<tree> parameter_types)
{
  tree function = keep (build_decl (
      BUILTINS_LOCATION, FUNCTION_DECL, name,
      build_function_type_array (result_type, parameter_types.size (),
                                 parameter_types.data ())));

  for (tree type : parameter_types)
    {
      tree parameter
          = build_decl (BUILTINS_LOCATION, PARM_DECL, NULL_TREE, type);

      DECL_ARG_TYPE (parameter) = type;
      DECL_CONTEXT (parameter) = function;
      DECL_ARTIFICIAL (parameter) = TREE_USED (parameter) = true;
      DECL_ARGUMENTS (function)
          = chainon (DECL_ARGUMENTS (function), parameter);
    }
  SET_DECL_ASSEMBLER_NAME (function, name);
  DECL_RESULT (function)
      = build_decl (BUILTINS_LOCATION, RESULT_DECL, NULL_TREE, result_type);
  DECL_CONTEXT (DECL_RESULT (function)) = function;
  DECL_ARTIFICIAL (DECL_RESULT (function)) = true;
  DECL_EXTERNAL (function) = false;
  TREE_PUBLIC (function) = false;
  TREE_STATIC (function) = true;
  TREE_USED (function) = true;
  TREE_NOTHROW (function) = true;
  DECL_ARTIFICIAL (function) = true;
  DECL_IGNORED_P (function) = true;
  DECL_UNINLINABLE (function) = true;
  DECL_NO_INSTRUMENT_FUNCTION_ENTRY_EXIT (function) = true;
  for (const char *attribute :
       { "noipa", "noinline", "noclone", "no_icf", "no_stack_protector",
         "no_split_stack", "no_profile_instrument_function" })
    DECL_ATTRIBUTES (function) = tree_cons (
        get_identifier (attribute), NULL_TREE, DECL_ATTRIBUTES (function));
  DECL_ATTRIBUTES (function) = tree_cons (
      get_identifier ("zero_call_used_regs"),
      build_tree_list (NULL_TREE, build_string (sizeof "skip", "skip")),
      DECL_ATTRIBUTES (function));
  DECL_ATTRIBUTES (function) = tree_cons (
      get_identifier ("no_sanitize"),
      build_int_cst (unsigned_type_node, SANITIZE_ADDRESS | SANITIZE_THREAD
                                             | SANITIZE_HWADDRESS
                                             | SANITIZE_UNDEFINED),
      DECL_ATTRIBUTES (function));
  return function;
}

void
define_function (tree function, tree code, tree result)
{
  if (result)
    append (&code, build1 (RETURN_EXPR, void_type_node,
                           assign (DECL_RESULT (function), result)));
  DECL_SAVED_TREE (function) = code;
  DECL_INITIAL (function) = make_node (BLOCK);
  BLOCK_SUPERCONTEXT (DECL_INITIAL (function)) = function;

  set_apart (function);
  push_struct_function (function);
  gimplify_function_tree (function);
  pop_cfun ();
  cgraph_node::add_new_function (function, false);
}

tree
define_getter (const char *stem, tree value)
{
  tree function = new_function (private_name (stem), ptr_type_node);

  define_function (function, NULL_TREE, value);
  return keep (build_fold_addr_expr (function));
}

tree
external_function (const char *name, bool is_weak)
{
  tree identifier = get_identifier (name);
  symtab_node *node = symtab_node::get_for_asmname (identifier);

  if (node && is_a<cgraph_node *> (node) && TREE_PUBLIC (node->decl))
    return build_fold_addr_expr (node->decl);

  tree function = build_fn_decl (
      name, build_varargs_function_type_list (ptr_type_node, NULL_TREE));
  SET_DECL_ASSEMBLER_NAME (function, identifier);
  DECL_VISIBILITY (function) = VISIBILITY_DEFAULT;
  DECL_VISIBILITY_SPECIFIED (function) = true;
  if (is_weak && !TREE_SYMBOL_REFERENCED (identifier))
    declare_weak (function);
  return build_fold_addr_expr (function);
}

tree
call_through (tree pointer, tree result_type,
              std::initializer_list<tree> arguments)
{
  std::vector<tree> types;

  for (tree argument : arguments)
    types.push_back (TREE_TYPE (argument));
  tree type
      = build_function_type_array (result_type, types.size (), types.data ());
  tree call = build_call_array (
      result_type, build1 (NOP_EXPR, build_pointer_type (type), pointer),
      arguments.size (), arguments.begin ());
  TREE_NOTHROW (call) = true;
  return call;
}

tree
is_set (tree value)
{
  return build2 (NE_EXPR, boolean_type_node, value,
                 build_zero_cst (TREE_TYPE (value)));
}

tree
when (tree condition, tree then, tree otherwise)
{
  return build3 (COND_EXPR, void_type_node, condition, then, otherwise);
}
