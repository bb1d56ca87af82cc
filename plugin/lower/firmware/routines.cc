/* Declaring the routines, and copying their code into the unit.  */

#include "plugin/lower/firmware/routines.h"

#include "plugin/emit/synthesis.h"
#include "plugin/lower/firmware/assembly.h"
#include "plugin/lower/firmware/compile.h"
#include "plugin/lower/firmware/target/state.h"
#include "plugin/lower/firmware/unit.h"
#include "plugin/support/roots.h"

/* The source is part of the plugin, so that ccache sees it change.  */
/* NOLINTBEGIN(bugprone-macro-parentheses): NAME is being declared.  */
#define EMBED(NAME, FILES)                                                    \
  extern "C" __attribute__ ((visibility ("hidden"))) const char NAME[];       \
  asm(".pushsection .rodata\n" #NAME ":\n" FILES ".byte 0\n.popsection")
/* NOLINTEND(bugprone-macro-parentheses) */
#define ABI(NAME) ".incbin \"abi/" NAME "\"\n"
#define OWN(NAME) ".incbin \"plugin/lower/firmware/target/" NAME "\"\n"

EMBED (counts_source,
       OWN ("types.h") ABI ("versions.h") ABI ("hash.h") ABI ("slot-layouts.h")
           ABI ("firmware.h") OWN ("state.h") OWN ("routines.h")
               OWN ("processor.h") OWN ("counts.c"));
EMBED (values_source, OWN ("values.c"));
EMBED (timers_source, OWN ("tasks.h") OWN ("timers.c"));

namespace
{

struct routine_info
{
  const char *name;
  const char *parameters; /* Each a pointer, a wide integer or an enum.  */
};

}

static const routine_info routine_table[ROUTINE_LIMIT]
    = { { .name = FIRMWARE_PREFIX "enter", .parameters = "pppppe" },
        { .name = FIRMWARE_PREFIX "leave", .parameters = "pppp" },
        { .name = FIRMWARE_PREFIX "add_value", .parameters = "pwe" },
        { .name = FIRMWARE_PREFIX "bump", .parameters = "p" },
        { .name = FIRMWARE_PREFIX "add", .parameters = "pw" } };

/* Those that have been asked for.  */
static tree functions[ROUTINE_LIMIT];

tree
routine_function (enum routine routine)
{
  const routine_info &info = routine_table[routine];
  tree &function = functions[routine];
  std::vector<tree> types;

  if (function)
    return function;
  for (const char *kind = info.parameters; *kind; kind++)
    types.push_back (*kind == 'p'   ? ptr_type_node
                     : *kind == 'w' ? uint64_type_node
                                    : unsigned_type_node);
  function = keep (build_fn_decl (
      info.name, build_function_type_array (void_type_node, types.size (),
                                            types.data ())));
  SET_DECL_ASSEMBLER_NAME (function, DECL_NAME (function));
  hide_symbol (function);
  return function;
}

/* Define the function through which timers call the program's clock.  The
   link-time compiler sees no call in assembler text, and would drop the clock.
 */
static void
define_clock ()
{
  tree name = get_identifier (FIRMWARE_PREFIX "clock");

  if (symtab_node::get_for_asmname (name))
    return;

  tree function = new_function (name, uint64_type_node);
  hide_symbol (function);
  make_decl_one_only (function, name);
  DECL_PRESERVE_P (function) = true;
  define_function (function, NULL_TREE,
                   call_through (external_function (CLOCK_FUNCTION, false),
                                 uint64_type_node, {}));
}

/* Return the function NAME out of CODE, which is the compiler's output, as a
   COMDAT section.  Before it, put the functions of CODE that it calls.  DONE
   has the names that need no second copy.  */
static std::string
extract (const std::string &code, const std::string &name,
         std::set<std::string> &done)
{
  const std::string directive = "\t.section\t";
  const std::string heading = directive + ".text." + name + ",\"";
  const size_t start = code.find (heading);

  if (start == code.npos || !done.insert (name).second)
    return "";

  const size_t flags = start + heading.size ();
  const size_t first = code.find ('\n', flags) + 1;
  const std::string body
      = code.substr (first, code.find (directive, first) - first);
  std::string text;

  for (size_t i = 0; (i = body.find (FIRMWARE_PREFIX, i)) != body.npos;)
    {
      const size_t callee = i;

      while (ISIDNUM (body[i]) || body[i] == '.')
        i++;
      text += extract (code, body.substr (callee, i - callee), done);
    }
  return text
         + unless_defined (
             name,
             put_in (".text." + name + ", \"G"
                         + code.substr (flags, code.find ('"', flags) - flags)
                         + "\", %progbits, " + name + ", comdat",
                     replace_all (body, ".L", ".L" + name + "_")));
}

void
define_routines ()
{
  const bool has_timers = functions[ROUTINE_ENTER] || functions[ROUTINE_LEAVE];
  std::string source = counts_source, text;
  std::set<std::string> done;

  if (std::count (functions, functions + ROUTINE_LIMIT, NULL_TREE)
      == ROUTINE_LIMIT)
    return;
  if (has_timers || functions[ROUTINE_ADD_VALUE])
    source += values_source;
  if (has_timers)
    {
      source += timers_source;
      shared_data ("timers", sizeof (timer_state));
      define_clock ();
    }

  /* Position-independent code for 32-bit x86 has a helper that GCC may also
     write for the unit, so this copy needs a name of its own.  */
  const std::string code
      = replace_all (compile_for_target (source), "__x86.get_pc_thunk",
                     FIRMWARE_PREFIX "get_pc_thunk");
  for (size_t i = 0; i < ROUTINE_LIMIT; i++)
    if (functions[i])
      text += extract (code, routine_table[i].name, done);
  emit_assembly (text);
}
