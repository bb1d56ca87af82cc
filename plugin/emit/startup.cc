/* The constructor that finds the runtime and registers a unit, and the
   destructor that takes it off again.  GCC gives a plugin no way to add a
   library to the link, so the constructor loads the runtime if need be.  */

#include "plugin/emit/startup.h"

#include "plugin/emit/module.h"
#include "plugin/emit/sites.h"
#include "plugin/emit/symbols.h"
#include "plugin/emit/synthesis.h"
#include "plugin/frontend/building.h"
#include "plugin/options/options.h"
#include "plugin/support/roots.h"

/* Before any constructor of the user's, and after any destructor.  */
enum
{
  PRIORITY = MAX_RESERVED_INIT_PRIORITY / 2
};

/* Unlike its other flags, dlopen has this on every Linux target.  The runtime
   makes itself global, and is never unloaded.  */
enum
{
  TARGET_RTLD_NOW = 2
};

/* A literal that is not merged would keep all of the file's .rodata.  */
static tree
string (const std::string &text)
{
  return flag_merge_constants
             ? build_string_literal (text.size () + 1, text.c_str ())
             : define_constant ("text", text + '\0');
}

/* Return the statement "if (!VARIABLE) VARIABLE = VALUE".  */
static tree
default_to (tree variable, tree value)
{
  return when (is_set (variable), NULL_TREE, assign (variable, value));
}

/* Return code that looks for the runtime and sets ENTRY.  Naming dlopen would
   draw a warning from a static link, so dlsym finds that too.

     entry = dlsym (RTLD_DEFAULT, RUNTIME_ENTRY);
     if (!entry && (open = dlsym (RTLD_DEFAULT, "dlopen")))
       {
         if ((library = open (path, flags)) || (library = open (file, flags)))
           entry = dlsym (library, RUNTIME_ENTRY);
         dlerror ();
       }  */
static tree
search (tree dlsym, tree entry, tree open, tree library)
{
  const auto look_up = [=] (tree handle, const char *name) {
    return call_through (dlsym, ptr_type_node, { handle, string (name) });
  };
  const auto load = [=] (const std::string &path) {
    return call_through (
        open, ptr_type_node,
        { string (path), build_int_cst (integer_type_node, TARGET_RTLD_NOW) });
  };
  tree loading = NULL_TREE, opening = NULL_TREE, code = NULL_TREE;

  append (&loading, assign (library, load (options.runtime)));
  append (&loading, default_to (library, load (RUNTIME_FILE)));
  append (&loading, when (is_set (library),
                          assign (entry, look_up (library, RUNTIME_ENTRY))));
  /* musl keeps an error even after a later success.  */
  append (&loading, call_through (look_up (null_pointer_node, "dlerror"),
                                  ptr_type_node, {}));
  append (&opening, assign (open, look_up (null_pointer_node, "dlopen")));
  append (&opening, when (is_set (open), loading));
  append (&code, assign (entry, look_up (null_pointer_node, RUNTIME_ENTRY)));
  append (&code, when (is_set (entry), NULL_TREE, opening));
  return code;
}

/* Return code that says, once a process, that there is no runtime.  */
static tree
complaint ()
{
  const std::string message
      = "dyncount: nothing is counted: cannot load " + options.runtime
        + "; link with -ldyncount (a static program must; before glibc 2.34, "
          "put -Wl,--no-as-needed first), or compile with "
          "-fplugin-arg-dyncount-runtime=PATH\n";
  tree name = get_identifier ("__dyncount_has_complained");
  const symtab_node *existing = symtab_node::get_for_asmname (name);
  tree flag = existing ? existing->decl : new_static (name, char_type_node);
  tree code = NULL_TREE;

  if (!existing)
    {
      TREE_PUBLIC (flag) = true;
      DECL_VISIBILITY (flag) = VISIBILITY_DEFAULT;
      DECL_VISIBILITY_SPECIFIED (flag) = true;
      declare_weak (flag);
      define_variable (flag, 1);
    }
  append (&code, assign (flag, integer_one_node));
  append (&code,
          call_through (external_function ("write", false), ptrdiff_type_node,
                        { build_int_cst (integer_type_node, STDERR_FILENO),
                          string (message),
                          build_int_cst (size_type_node, message.size ()) }));
  return when (is_set (flag), NULL_TREE, code);
}

static tree
errno_reference ()
{
  return build_simple_mem_ref (
      save_expr (call_through (external_function ("__errno_location", false),
                               build_pointer_type (integer_type_node), {})));
}

static void
emit_constructor (tree unit, tree introductions)
{
  tree function = new_function (private_name ("start"), void_type_node);
  tree code = NULL_TREE;
  std::vector<tree> locals;
  const auto local = [&] (tree type) {
    locals.push_back (new_variable (type));
    DECL_CONTEXT (locals.back ()) = function;
    return locals.back ();
  };
  tree entry = local (ptr_type_node), dlsym = local (ptr_type_node);
  tree open = local (ptr_type_node), library = local (ptr_type_node);
  tree error = local (integer_type_node);

  append (&code, assign (error, errno_reference ()));
  append (&code, assign (entry, external_function (RUNTIME_ENTRY, true)));
  append (&code, assign (dlsym, external_function ("dlsym", true)));
  append (&code,
          when (is_set (entry), NULL_TREE,
                when (is_set (dlsym), search (dlsym, entry, open, library))));
  append (&code,
          when (is_set (entry),
                call_through (
                    entry, void_type_node,
                    { build_int_cst (uint32_type_node,
                                     MODULE_VERSION
                                         + TABLE_VERSION * TABLE_VERSION_UNIT),
                      module_address (), unit }),
                complaint ()));
  append (&code, introductions);
  append (&code, assign (errno_reference (), error));
  bind_variables (&code, locals);

  DECL_STATIC_CONSTRUCTOR (function) = true;
  decl_init_priority_insert (function, PRIORITY);
  define_function (function, code, NULL_TREE);
}

static void
emit_destructor ()
{
  tree function = new_function (private_name ("stop"), void_type_node);
  const auto unregister
      = [] { return module_field (MODULE_FIELD (unregister)); };

  DECL_STATIC_DESTRUCTOR (function) = true;
  decl_fini_priority_insert (function, PRIORITY);
  define_function (function,
                   when (is_set (unregister ()),
                         call_through (unregister (), void_type_node,
                                       { module_address () })),
                   NULL_TREE);
}

void
emit_hosted_unit (void (*define_own) (tree *introductions))
{
  if (!unit_has_module () && !unit_has_rows () && !unit_has_symbols ())
    return;

  tree introductions = keep (alloc_stmt_list ());
  define_own (&introductions);
  define_symbols (&introductions);
  emit_constructor (keep (define_module (&introductions)), introductions);
  emit_destructor ();
  forget_module ();
}
