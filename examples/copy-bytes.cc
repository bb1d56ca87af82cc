/* A second GCC plugin that counts through dyncount: how many structs each
   function copies, and how many bytes it passes to memcpy.

     g++ -shared -fPIC -fno-rtti -I"$(gcc -print-file-name=plugin)/include" \
         -Iinclude examples/copy-bytes.cc -o copy_bytes.so
     gcc -fplugin=./dyncount.so -fplugin=./copy_bytes.so program.c

   It looks just after the control flow graph is built, or, with
   -fplugin-arg-copy_bytes-late, at what optimisation has left.  */

#include "gcc-plugin.h"
#include "plugin-version.h"
#include "backend.h"
#include "tree.h"
#include "gimple.h"
#include "tree-pass.h"
#include "gimple-iterator.h"
#include "context.h"

#include <dyncount-plugin.h>

int plugin_is_GPL_compatible;

static bool
is_struct_copy (gimple *stmt)
{
  return gimple_assign_load_p (stmt)
         && RECORD_OR_UNION_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt)));
}

namespace
{

const pass_data copy_pass_data = {
  GIMPLE_PASS, "copy-bytes", OPTGROUP_NONE, TV_NONE, PROP_cfg, 0, 0, 0, 0
};

class copy_pass : public gimple_opt_pass
{
public:
  copy_pass () : gimple_opt_pass (copy_pass_data, g) {}

  unsigned
  execute (function *fun) final
  {
    basic_block block;

    FOR_EACH_BB_FN (block, fun)
      for (auto at = gsi_start_bb (block); !gsi_end_p (at); gsi_next (&at))
        if (is_struct_copy (gsi_stmt (at)))
          dyncount_count_before (&at, "struct copies",
                                 DYNCOUNT_FUNCTION_CONTEXT);
        else if (gimple_call_builtin_p (gsi_stmt (at), BUILT_IN_MEMCPY))
          dyncount_count_before (&at, "memcpy bytes", DYNCOUNT_NO_CONTEXT,
                                 gimple_call_arg (gsi_stmt (at), 2));
    return 0;
  }
};

}

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *version)
{
  const bool is_late
      = plugin->argc == 1 && strcmp (plugin->argv[0].key, "late") == 0;

  /* plugin_default_version_check refuses a GCC that has been relocated.  */
  if (strcmp (version->basever, gcc_version.basever) != 0
      || plugin->argc != is_late)
    return 1;

  register_pass_info pass
      = { new copy_pass, is_late ? "optimized" : "cfg", 1,
          is_late ? PASS_POS_INSERT_BEFORE : PASS_POS_INSERT_AFTER };
  register_callback (plugin->base_name, PLUGIN_PASS_MANAGER_SETUP, NULL,
                     &pass);
  return 0;
}
