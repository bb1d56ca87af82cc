/* Parsing the plugin's options.  */

#include "plugin/options/options.h"

#include "abi/module.h"
#include "plugin/options/config-file.h"
#include "plugin/options/kind.h"

plugin_options options;

namespace
{

struct setting
{
  const char *key;
  const char *value;
  location_t location;
};

/* An option that selects no kind.  VALUE is null if it takes none, and in
   brackets if it may be left out.  */
struct option_spec
{
  const char *key;
  const char *value = NULL;
  void (*apply) (const setting &);
  const char *help;
};

}

static void
add_patterns (pattern_list &list, const setting &setting)
{
  static std::set<std::pair<const pattern_list *, std::string>> seen;
  const std::vector<std::string> globs = split_at_commas (setting.value);

  if (globs.empty ())
    error_at (setting.location, "dyncount option %qs has no pattern",
              setting.key);
  for (const std::string &glob : globs)
    /* Given twice, a pattern of at= would count twice in one row.  */
    if (seen.emplace (&list, glob).second)
      list.push_back ({ .text = glob, .glob = glob });
}

/* Move what follows the last single colon of PATTERN's glob to its
   argument.  */
static bool
split_argument (pattern &pattern)
{
  const size_t colon = pattern.glob.rfind (':');

  if (colon == std::string::npos || colon == 0
      || pattern.glob[colon - 1] == ':')
    return false;
  pattern.argument = trim (pattern.glob.substr (colon + 1));
  pattern.glob = trim (pattern.glob.substr (0, colon));
  return true;
}

/* Return true if PATTERN ends in an argument that KIND accepts.  A modifier
   that follows no argument is one itself.  */
static bool
parse_argument (const kind &kind, pattern &pattern)
{
  if (!split_argument (pattern))
    return false;
  if (kind.modifier && pattern.argument == kind.modifier)
    pattern.has_modifier = split_argument (pattern);
  return kind.accepts (pattern.argument);
}

static void
apply_kind (kind &kind, const setting &setting)
{
  const size_t first = kind.patterns.size ();

  kind.is_wanted = true;
  if (kind.value)
    add_patterns (kind.patterns, setting);
  for (size_t i = first; i < kind.patterns.size (); i++)
    if (kind.accepts && !parse_argument (kind, kind.patterns[i]))
      error_at (setting.location, "dyncount option %qs expects %s, not %qs",
                setting.key, kind.value, kind.patterns[i].text.c_str ());
    else
      parse_types (kind.patterns[i]);
}

static void
apply_exclude (const setting &setting)
{
  const size_t first = options.exclude.size ();

  add_patterns (options.exclude, setting);
  for (size_t i = first; i < options.exclude.size (); i++)
    parse_types (options.exclude[i]);
}

static void
apply_tls (const setting &setting)
{
  options.static_tls = strcmp (setting.value, "static") == 0;
  if (!options.static_tls && strcmp (setting.value, "dynamic") != 0)
    error_at (setting.location,
              "dyncount option %qs expects %qs or %qs, not %qs", setting.key,
              "dynamic", "static", setting.value);
}

/* The program may run on another machine, so a path need not exist here.  */
static void
apply_runtime (const setting &setting)
{
  options.runtime = setting.value;
  if (!strstr (lbasename (setting.value), ".so"))
    options.runtime += "/" RUNTIME_FILE;
  if (!IS_ABSOLUTE_PATH (setting.value) && setting.value[0] != '$')
    options.runtime = std::string (getpwd ()) + "/" + options.runtime;
}

static void
apply_untuned (const setting &setting)
{
  static const std::map<std::string, tuning> tunings
      = { { "merge", TUNING_MERGE },
          { "derive", TUNING_DERIVE },
          { "reuse", TUNING_REUSE },
          { "trust", TUNING_TRUST } };

  if (!setting.value)
    options.untuned = ~0u;
  else
    for (const std::string &name : split_at_commas (setting.value))
      if (tunings.count (name))
        options.untuned |= tunings.at (name);
      else
        error_at (setting.location, "dyncount option %qs expects %qs, not %qs",
                  setting.key, "merge,derive,reuse,trust", name.c_str ());
}

static void print_help (const setting &);

static const option_spec specs[] = {
  { .key = "exclude",
    .value = "PATTERNS",
    .apply = apply_exclude,
    .help = "count nothing inside these functions (attribute no_count)" },
  { .key = "context",
    .apply = [] (const setting &) { options.context = true; },
    .help = "split counters by the function of each site (attribute "
            "count_context)" },
  { .key = "files",
    .value = "GLOBS",
    .apply = [] (const setting &s) { add_patterns (options.files, s); },
    .help = "options select only sites in these files" },
  { .key = "system-headers",
    .value = "GLOBS",
    .apply
    = [] (const setting &s) { add_patterns (options.system_headers, s); },
    .help = "options also reach these system headers" },
  { .key = "config",
    .value = "FILE",
    .apply =
        [] (const setting &s) {
          read_config_file (s.value, s.location, apply_option);
        },
    .help = "read more options, KEY=VALUE a line, # for comments" },
  { .key = "pass-stats",
    .value = "[FILE]",
    .apply =
        [] (const setting &s) {
          options.pass_stats = true;
          options.pass_stats_file = s.value ? s.value : "";
        },
    .help = "report on GCC's own passes: runs, statements, time, memory" },
  { .key = "standby",
    .apply = [] (const setting &) { options.standby = true; },
    .help = "what costs more than an add is off until it is switched on" },
  { .key = "freestanding",
    .apply = [] (const setting &) { options.freestanding = true; },
    .help = "count without an operating system; see dyncount_dump" },
  { .key = "batch",
    .apply = [] (const setting &) { options.batch = true; },
    .help = "loops without calls count in registers, and still vectorise" },
  { .key = "tls",
    .value = "dynamic",
    .apply = apply_tls,
    .help = "static is faster in a library, but dlopen may refuse it" },
  { .key = "runtime",
    .value = "PATH",
    .apply = apply_runtime,
    .help
    = "where the program will find the runtime, if not beside the plugin" },
  { .key = "untuned",
    .value = "[merge,derive,reuse,trust]",
    .apply = apply_untuned,
    .help = "turn off these tunings, or all; counts stay the same" },
  { .key = "dump",
    .apply = [] (const setting &) { options.dump = true; },
    .help = "as -fdump-tree-dyncount-*-details, which needs GCC 14" },
  { .key = "verbose",
    .apply = [] (const setting &) { options.verbose = true; },
    .help = "give a note for each site, and for each that cannot be counted" },
  { .key = "help", .apply = print_help, .help = "print this" },
};

static void
print_option (const char *key, const char *value, const char *help)
{
  const bool is_optional = value && value[0] == '[';

  printf ("  %s%s%s\n      %s\n", key,
          is_optional ? "[="
          : value     ? "="
                      : "",
          value ? value + is_optional : "", help);
}

static void
print_help (const setting &)
{
  options.help = true;
  printf ("dyncount " DYNCOUNT_VERSION
          ": count how often code runs, and report at exit.\n"
          "An option is spelled -fplugin-arg-dyncount-KEY[=VALUE] and may be "
          "repeated.\n\nWhat to count:\n");
  for (const kind *kind : kind_table)
    if (kind->option)
      {
        print_option (kind->option, kind->value, kind->help);
        if (kind->attribute)
          printf ("      (attribute %s, on %s)\n", kind->attribute,
                  describe_subjects (kind->subjects).c_str ());
      }
  printf ("\nOther options:\n");
  for (const option_spec &spec : specs)
    print_option (spec.key, spec.value, spec.help);
  printf (
      "\nPATTERNS are comma-separated globs on the whole qualified name: "
      "parse_*,\nns::Table::find, config.verbose.  In C++ they may have "
      "template arguments\nand parameters: max<int>, Key::Key(const Key&).\n");
}

/* Return true if SETTING has a value just if the option takes one, as told by
   EXPECTED.  */
static bool
check_value (const setting &setting, const char *expected)
{
  if (!expected && setting.value)
    error_at (setting.location, "dyncount option %qs takes no value",
              setting.key);
  else if (expected && (setting.value ? !*setting.value : *expected != '['))
    error_at (setting.location, "dyncount option %qs needs a value: %<%s=%s%>",
              setting.key, setting.key, expected);
  else
    return true;
  return false;
}

void
apply_option (const char *key, const char *value, location_t location)
{
  const setting setting = { key, value, location };
  auto_vec<const char *> known;

  for (kind *kind : kind_table)
    if (kind->option && strcmp (key, kind->option) == 0)
      {
        if (check_value (setting, kind->value))
          apply_kind (*kind, setting);
        return;
      }
    else if (kind->option)
      known.safe_push (kind->option);
  for (const option_spec &spec : specs)
    if (strcmp (key, spec.key) == 0)
      {
        if (check_value (setting, spec.value))
          spec.apply (setting);
        return;
      }
    else
      known.safe_push (spec.key);

  if (const char *hint = find_closest_string (key, &known))
    error_at (location, "unknown dyncount option %qs; did you mean %qs?", key,
              hint);
  else
    error_at (location, "unknown dyncount option %qs; %qs lists them", key,
              "-fplugin-arg-dyncount-help");
}
