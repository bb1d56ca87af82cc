/* The data and helper functions that a unit with counters gets, laid out as
   abi/module.h says.  */

#include "plugin/emit/module.h"

#include "plugin/emit/sites.h"
#include "plugin/emit/synthesis.h"
#include "plugin/frontend/building.h"
#include "plugin/options/options.h"
#include "plugin/support/roots.h"

/* The linker gathers these, and marks their ends, for a shared module.  */
#define SLOTS_SECTION "dyncount" STRINGIFY (MODULE_VERSION) "_slots"
#define UNITS_SECTION "dyncount" STRINGIFY (MODULE_VERSION) "_units"
#define SHARED_PREFIX "__dyncount" STRINGIFY (MODULE_VERSION) "_"

static struct
{
  tree module, words, slots, switches;
} unit;

bool
module_is_shared ()
{
  return flag_shlib;
}

static tree
word_type ()
{
  return pointer_sized_int_node;
}

/* Return a variable that there is one of for each module.  */
static tree
module_variable (const char *name, tree type)
{
  return module_is_shared () ? common_variable (name, type)
                             : new_static (private_name (name), type);
}

tree
common_variable (const char *name, tree type)
{
  tree identifier
      = get_identifier ((std::string (SHARED_PREFIX) + name).c_str ());
  /* Link-time optimisation may have read one in.  */
  if (symtab_node *existing = symtab_node::get_for_asmname (identifier))
    return keep (existing->decl);
  tree variable = new_static (identifier, type);
  make_decl_one_only (variable, identifier);
  hide_symbol (variable);
  return variable;
}

static tree
words ()
{
  if (!unit.words)
    {
      unit.words = module_variable (
          "words",
          build_array_type_nelts (word_type (), module_is_shared () ? 1 : 2));
      set_decl_tls_model (unit.words,
                          !module_is_shared () ? TLS_MODEL_LOCAL_EXEC
                          : options.static_tls ? TLS_MODEL_INITIAL_EXEC
                                               : TLS_MODEL_GLOBAL_DYNAMIC);
    }
  return unit.words;
}

tree
base_word ()
{
  return element (words (), 0, word_type ());
}

tree
ready_word ()
{
  return element (words (), module_is_shared () ? 0 : 1, word_type ());
}

tree
module_address ()
{
  if (!unit.module)
    {
      unit.module = module_variable (
          "module", build_array_type_nelts (ptr_type_node,
                                            service_field (SERVICE_LIMIT)));
      /* Some targets place it in its section as soon as code refers to it.  */
      varpool_node::get_create (unit.module);
      if (!DECL_INITIAL (unit.module))
        set_pointers (unit.module, { build_fold_addr_expr (unit.module) });
    }
  return build_fold_addr_expr (unit.module);
}

tree
module_field (size_t index, tree type)
{
  return element (TREE_OPERAND (module_address (), 0), index, type);
}

tree
call_service (enum service service, std::initializer_list<tree> arguments)
{
  return call_through (module_field (service_field (service)), void_type_node,
                       arguments);
}

/* The array has no size until the unit ends.  */
tree
slots_address ()
{
  if (!unit.slots)
    {
      unit.slots = new_static (private_name ("slots"),
                               build_array_type (uint64_type_node, NULL_TREE));
      if (module_is_shared ())
        set_decl_section_name (unit.slots, SLOTS_SECTION);
    }
  return build_fold_addr_expr (unit.slots);
}

tree
switches_pointer ()
{
  if (!unit.switches)
    unit.switches = new_static (private_name ("switches"),
                                build_array_type_nelts (ptr_type_node, 1));
  /* Some targets place it in its section as soon as code refers to it.  */
  varpool_node::get_create (unit.switches);
  if (!DECL_INITIAL (unit.switches))
    set_pointers (unit.switches, { module_address () });
  return element (unit.switches, 0);
}

/* Define COUNT switches that are off, for use until the runtime comes.  */
static void
define_switches (uint32_t count)
{
  tree off = new_static (private_name ("switches_off"),
                         build_array_type_nelts (char_type_node, count));

  switches_pointer ();
  define_variable (off, 1);
  set_pointers (unit.switches, { build_fold_addr_expr (off) });
  define_variable (unit.switches, POINTER_SIZE_UNITS);
}

/* Return a function that stands in for every service until the runtime comes.
   Its result is that of dyncount_get without a runtime.  */
static tree
define_idle_service ()
{
  tree function = new_function (private_name ("idle"), uint64_type_node);

  define_function (function,
                   assign (module_field (MODULE_FIELD (missed), word_type ()),
                           integer_one_node),
                   integer_minus_one_node);
  return build_fold_addr_expr (function);
}

/* Define the table and the slots, and return the struct unit for them.  */
static tree
define_unit ()
{
  uint32_t slot_count;
  tree table = define_constant ("table", take_table (&slot_count));
  tree record = new_static (private_name ("unit"),
                            build_array_type_nelts (ptr_type_node, 2));

  slots_address ();
  set_length (unit.slots, slot_count);
  define_variable (unit.slots, sizeof (uint64_t));

  if (module_is_shared ())
    set_decl_section_name (record, UNITS_SECTION);
  set_pointers (record, { table, slots_address () });
  define_variable (record, POINTER_SIZE_UNITS);
  return record;
}

static tree
end_of (tree variable)
{
  return fold_build_pointer_plus (build_fold_addr_expr (variable),
                                  DECL_SIZE_UNIT (variable));
}

static void
define_fields (tree record)
{
  /* Defining a function may collect garbage.  */
  tree words_function
      = define_getter ("words_of_thread", build_fold_addr_expr (words ()));
  tree idle_service = define_idle_service ();
  std::vector<tree> fields (service_field (SERVICE_LIMIT));
  const bool is_shared = module_is_shared ();

  for (size_t i = 0; i < SERVICE_LIMIT; i++)
    fields[service_field (i)] = idle_service;
  fields[MODULE_FIELD (self)] = module_address ();
  fields[MODULE_FIELD (home)] = is_shared ? NULL_TREE : slots_address ();
  fields[MODULE_FIELD (thread_words)] = words_function;
  fields[MODULE_FIELD (slots)] = is_shared
                                     ? linker_symbol ("__start_" SLOTS_SECTION)
                                     : slots_address ();
  fields[MODULE_FIELD (slots_end)]
      = is_shared ? linker_symbol ("__stop_" SLOTS_SECTION)
                  : end_of (unit.slots);
  fields[MODULE_FIELD (units)] = is_shared
                                     ? linker_symbol ("__start_" UNITS_SECTION)
                                     : build_fold_addr_expr (record);
  fields[MODULE_FIELD (units_end)]
      = is_shared ? linker_symbol ("__stop_" UNITS_SECTION) : end_of (record);
  set_pointers (unit.module, fields);
  define_variable (unit.module, POINTER_SIZE_UNITS);
  define_variable (words (), POINTER_SIZE_UNITS);
}

bool
unit_has_module ()
{
  return unit.module;
}

tree
define_module (tree *introductions)
{
  const uint32_t switch_count = options.standby ? counter_count () : 0;

  if (switch_count > 0)
    define_switches (switch_count);

  tree record = define_unit ();
  if (switch_count > 0)
    append (introductions,
            call_service (SERVICE_ADD_SWITCHES,
                          { module_address (), build_fold_addr_expr (record),
                            build_fold_addr_expr (unit.switches),
                            build_int_cst (size_type_node, switch_count) }));
  module_address ();
  if (!varpool_node::get_create (unit.module)->definition)
    define_fields (record);
  return build_fold_addr_expr (record);
}

void
forget_module ()
{
  unit = {};
}
