/* dyncount, a GCC plugin that counts how often code runs.  Its steps are:

     options/    learn what the user asks for
     frontend/   show each declaration and body to the kinds/, which add probes
     lower/      turn probes into marks and, once GCC has optimised, into the
                 code of a model
     emit/       write the table, and the code that registers it
  */

#include "plugin-version.h"

#include "abi/module.h"
#include "plugin/emit/sites.h"
#include "plugin/frontend/hooks.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/warnings.h"
#include "plugin/kinds/kinds.h"
#include "plugin/lower/callers.h"
#include "plugin/lower/cost/model.h"
#include "plugin/lower/firmware/model.h"
#include "plugin/lower/insert.h"
#include "plugin/lower/resolvers.h"
#include "plugin/lower/shard.h"
#include "plugin/lower/slabs/model.h"
#include "plugin/lower/stacks/model.h"
#include "plugin/options/options.h"
#include "plugin/pass-stats/pass-stats.h"
#include "plugin/support/language.h"
#include "plugin/support/pass.h"
#include "plugin/support/roots.h"

/* Relative to the plugin's own directory.  An installed plugin has others.  */
#ifndef HEADER_DIRECTORY
#define HEADER_DIRECTORY "build/include"
#endif
#ifndef RUNTIME_DIRECTORY
#define RUNTIME_DIRECTORY ""
#endif

#pragma GCC visibility push(default)
int plugin_is_GPL_compatible;
int plugin_init (plugin_name_args *, plugin_gcc_version *);
#pragma GCC visibility pop

/* Return the ARGUMENTS of GCC's configure less those that hold a path.
   Packagers that relocate a compiler rewrite these in its headers alone.  */
static std::string
without_paths (const std::string &arguments)
{
  std::string rest;

  for (size_t start = 0, end; start < arguments.size (); start = end)
    {
      end = MIN (arguments.find (" -", start + 1), arguments.size ());
      if (arguments.find ('/', start) >= end)
        rest.append (arguments, start, end - start);
    }
  return rest;
}

/* Return true if RUNNING is the GCC that the plugin was built for.  If not,
   next to nothing else of GCC's is safe to use.  */
static bool
check_version (const plugin_gcc_version &running, const char *path)
{
  const std::string fields[][3]
      = { { "version", gcc_version.basever, running.basever },
          { "date", gcc_version.datestamp, running.datestamp },
          { "phase", gcc_version.devphase, running.devphase },
          { "revision", gcc_version.revision, running.revision },
          { "configuration",
            without_paths (gcc_version.configuration_arguments),
            without_paths (running.configuration_arguments) } };

  for (const auto &field : fields)
    if (field[1] != field[2])
      {
        error ("%qs was built for a GCC with %s %qs, but this one has %qs; "
               "rebuild it with %<make CC=...%> for this compiler",
               path, field[0].c_str (), field[1].c_str (), field[2].c_str ());
        return false;
      }
  return true;
}

static std::string
directory_of (const char *path)
{
  char *real = lrealpath (path);
  const std::string directory (real, lbasename (real) - real);

  free (real);
  return directory;
}

static void
apply_arguments (const plugin_name_args &plugin)
{
  /* A config file's lines get locations, which the source must not see.  The
     copy is never destroyed, since it shares a hash table with the original.
   */
  static const line_maps &unused_table = *new line_maps (*line_table);

  for (int i = 0; i < plugin.argc; i++)
    apply_option (plugin.argv[i].key, plugin.argv[i].value, UNKNOWN_LOCATION);
  *line_table = unused_table;
}

/* Return the model that the options call for.  */
static const model *
choose_model ()
{
  const char *hosted = options.standby         ? "standby"
                       : stacks_kind.is_wanted ? "stacks"
                       : options.cost          ? "cost"
                                               : NULL;

  if (options.freestanding && hosted)
    error ("dyncount option %qs needs the runtime, so it cannot go with %qs",
           hosted, "freestanding");
  else if (options.cost && !TARGET_HAS_COST)
    error ("dyncount option %qs works only for x86-64 and AArch64", "cost");
  if (!TARGET_IS_HOSTED && !options.freestanding && !options.help
      && !options.pass_stats && !is_link_time ())
    error ("this compiler%'s target has no operating system for dyncount%'s "
           "runtime; add %qs",
           "-fplugin-arg-dyncount-freestanding");
  if (options.freestanding)
    return &firmware_model;
  /* At link time, it is the functions that say whether they count cost.  */
  if (TARGET_HAS_COST && (options.cost || is_link_time ()))
    return &cost_model;
  return stacks_kind.is_wanted && !is_link_time () ? &stack_model
                                                   : &slab_model;
}

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *version)
{
  static plugin_info info
      = { DYNCOUNT_VERSION, "Counts how often code runs; "
                            "-fplugin-arg-dyncount-help lists the options." };

  if (!check_version (*version, plugin->full_name))
    return 1;

  const std::string directory = directory_of (plugin->full_name);
  plugin_name = plugin->base_name;
  register_callback (plugin_name, PLUGIN_INFO, NULL, &info);
  options.runtime = directory + RUNTIME_DIRECTORY RUNTIME_FILE;
  kind_table = {
#define DEF_KIND(NAME) &NAME##_kind,
#include "plugin/kinds/kinds.def"
  };
  apply_arguments (*plugin);
  options.cost = cost_kind.is_wanted;
  options.model = choose_model ();
  options.counter_flags = (options.context ? COUNTER_CONTEXT : 0)
                          | (options.standby ? COUNTER_STANDBY : 0)
                          | (options.cost ? COUNTER_HAS_STACKS : 0);
  call_kinds (&kind::configure);
  if (is_c_family ())
    add_path (xstrdup ((directory + HEADER_DIRECTORY).c_str ()), INC_AFTER,
              true, false);

  register_roots ();
  register_warning_check ();
  register_front_end ([] {
    resolve_symbols ();
    prepare_callers ();
  });
  register_insert_pass ();
  register_resolver_search ();
  register_shard_passes ();
  if (is_plain_compilation ())
    return 0;
  on_event (PLUGIN_FINISH, [] (void *, void *) {
    release_warnings ();
    give_own_diagnostics ();
  });
  if (options.pass_stats)
    register_pass_stats ();
  if (options.dump)
    dump_own_passes ();
  return 0;
}
