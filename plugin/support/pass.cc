/* Adding a pass that is one function.  */

#include "plugin/support/pass.h"

/* GCC takes this as a second name for the dump of each of the passes.  */
#define DUMP_GLOB "tree-dyncount-*"

const char *plugin_name;

namespace
{

template <typename Base> class function_pass : public Base
{
public:
  function_pass (const pass_data &data, unsigned (*work) (function *))
      : Base (data, g), m_work (work)
  {
  }

  unsigned
  execute (function *fun) final
  {
    return m_work (fun);
  }

private:
  unsigned (*m_work) (function *);
};

}

void
add_pass (opt_pass_type type, const char *name,
          unsigned (*execute) (function *), pass_positioning_ops position,
          const char *reference)
{
  const pass_data data
      = { type, name, OPTGROUP_NONE, TV_PLUGIN_RUN, 0, 0, 0, 0, 0 };
  opt_pass *pass;

  if (type == GIMPLE_PASS)
    pass = new function_pass<gimple_opt_pass> (data, execute);
  else if (type == RTL_PASS)
    pass = new function_pass<rtl_opt_pass> (data, execute);
  else
    pass = new function_pass<simple_ipa_opt_pass> (data, execute);

  register_pass_info info = { pass, reference, 1, position };
  register_callback (plugin_name, PLUGIN_PASS_MANAGER_SETUP, NULL, &info);
  if (name[0] != '*')
    g->get_dumps ()->get_dump_file_info (pass->static_pass_number)->glob
        = xstrdup (DUMP_GLOB);
}

void
dump_own_passes ()
{
  g->get_dumps ()->dump_switch_p (DUMP_GLOB "-details");
}

void
on_event (int event, plugin_callback_func callback)
{
  register_callback (plugin_name, event, callback, NULL);
}
