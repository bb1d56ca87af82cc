/* Functions share a routine if their frame words are at the same place, and
   they would have had the same personality:

     module.services[UNWIND] (actions, context, get_base, get_pc, offset);
     return original ? original (arguments...) : _URC_CONTINUE_UNWIND;  */

#include "plugin/lower/cost/personalities.h"

/* AArch64 defines this for its own unwinder, and the header is the host's.  */
#undef LIBGCC2_UNWIND_ATTRIBUTE
#include <unwind.h>

#include "plugin/emit/module.h"
#include "plugin/emit/synthesis.h"
#include "plugin/frontend/building.h"
#include "plugin/lower/cost/calls.h"
#include "plugin/support/roots.h"

namespace
{

struct routine
{
  std::string original; /* Empty if it has no handlers or cleanups.  */
  bool uses_frame_pointer;
  HOST_WIDE_INT offset;
  tree function = NULL_TREE;
};

}

static std::vector<routine> routines;

static tree
routine_for (routine wanted)
{
  for (const routine &other : routines)
    if (other.original == wanted.original && other.offset == wanted.offset
        && other.uses_frame_pointer == wanted.uses_frame_pointer)
      return other.function;
  wanted.function = keep (
      new_function (private_name ("personality"), integer_type_node,
                    { integer_type_node, integer_type_node, uint64_type_node,
                      ptr_type_node, ptr_type_node }));
  /* Only assembly refers to it.  */
  DECL_PRESERVE_P (wanted.function) = true;
  routines.push_back (wanted);
  return wanted.function;
}

const char *
personality_directive (const point &call)
{
  const_rtx original = get_personality_function (cfun->decl);
  tree function = routine_for (
      { .original = original ? XSTR (original, 0) : "",
        .uses_frame_pointer = call.words_base != STACK_POINTER_REGNUM,
        .offset = call.words_offset - bytes_to_mark (call) });

  /* The encoding is DW_EH_PE_pcrel | DW_EH_PE_sdata4.  */
  return ggc_strdup (
      (".cfi_personality 0x1b, " + std::string (symbol_of (function)))
          .c_str ());
}

static void
define_routine (const routine &routine)
{
  const bool is_weak = true;
  std::vector<tree> arguments;

  for (tree parameter = DECL_ARGUMENTS (routine.function); parameter;
       parameter = DECL_CHAIN (parameter))
    arguments.push_back (parameter);
  define_function (
      routine.function,
      call_service (
          SERVICE_UNWIND,
          { arguments[1], arguments[4],
            external_function (routine.uses_frame_pointer ? "_Unwind_GetGR"
                                                          : "_Unwind_GetCFA",
                               is_weak),
            external_function ("_Unwind_GetIPInfo", is_weak),
            build_int_cst (ptrdiff_type_node, routine.offset) }),
      !routine.original.empty ()
          ? call_through (
              external_function (routine.original.c_str (), !is_weak),
              integer_type_node,
              { arguments[0], arguments[1], arguments[2], arguments[3],
                arguments[4] })
          : build_int_cst (integer_type_node, _URC_CONTINUE_UNWIND));
}

void
define_personalities ()
{
  for (const routine &routine : routines)
    define_routine (routine);
  routines.clear ();
}
