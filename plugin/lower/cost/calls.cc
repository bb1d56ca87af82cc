/* What is known of the calls in machine code.  */

#include "plugin/lower/cost/calls.h"

#include "plugin/frontend/names.h"
#include "plugin/lower/cost/body.h"
#include "plugin/lower/services.h"

/* By UID.  GCC compiles callees first, so most callers find them here.  */
static std::unordered_map<unsigned, excursion> promises;

const char *
symbol_of (tree decl)
{
  return targetm.strip_name_encoding (
      IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (decl)));
}

static callee
from_declaration (tree function)
{
  const cgraph_node *node = cgraph_node::get (function);

  /* Only the callee can tell what an ifunc without a public symbol chose.  */
  if (node && node->ifunc_resolver && !TREE_PUBLIC (function))
    return {};
  return { .symbol = symbol_of (function),
           .function = function,
           .is_runtime = is_dyncounts_own (function) };
}

/* Return true if ADDRESS is a register with a pointer into the runtime.  */
static bool
holds_runtime_pointer (const_rtx address)
{
  tree value = REG_P (address) ? REG_EXPR (address) : NULL_TREE;

  return value && POINTER_TYPE_P (TREE_TYPE (value))
         && is_runtime_type (TREE_TYPE (TREE_TYPE (value)));
}

callee
callee_of (const rtx_insn *call)
{
  const_rtx target = XEXP (get_call_rtx_from (call), 0);
  tree function = MEM_EXPR (target);
  subrtx_iterator::array_type parts;

  if (function && TREE_CODE (function) == FUNCTION_DECL)
    return from_declaration (function);
  if (function ? is_runtime_type (TREE_TYPE (function))
               : holds_runtime_pointer (XEXP (target, 0)))
    return { .is_runtime = true };

  /* A call that the compiler has added has only a symbol.  One that it has
     merged with another may still show that its pointer is the runtime's.  */
  const_rtx note = find_reg_note (call, REG_CALL_DECL, NULL_RTX);
  FOR_EACH_SUBRTX (part, parts,
                   note && XEXP (note, 0) ? XEXP (note, 0) : target, ALL)
  if (SYMBOL_REF_P (*part) && SYMBOL_REF_DECL (*part)
      && is_dyncounts_own (SYMBOL_REF_DECL (*part)))
    return { .is_runtime = true };
  else if (SYMBOL_REF_P (*part)
           && (SYMBOL_REF_FUNCTION_P (*part) || *part == XEXP (target, 0)))
    return { .symbol = targetm.strip_name_encoding (XSTR (*part, 0)),
             .function = SYMBOL_REF_DECL (*part) };
  return {};
}

bool
looks_at_caller (const callee &callee)
{
  static const std::set<std::string> symbols
      = { "dlopen", "dlmopen", "dlsym", "dlvsym", "dl_iterate_phdr" };

  return callee.symbol && symbols.count (callee.symbol);
}

void
promise_excursion (excursion most)
{
  /* The linker may choose another unit's copy of an inline function.  */
  if (decl_binds_to_current_def_p (cfun->decl))
    promises[DECL_UID (cfun->decl)] = most;
}

static excursion
excursion_into (tree function)
{
  cgraph_node *node = cgraph_node::get (function);

  if (fndecl_built_in_p (function)
      && (flags_from_decl_or_type (function) & ECF_LEAF))
    return GOES_ON;
  /* A weak alias may come to stand for another function.  */
  if (!node || !decl_binds_to_current_def_p (function))
    return MAY_MOVE_THREAD;

  const auto promise
      = promises.find (DECL_UID (node->ultimate_alias_target ()->decl));
  return promise == promises.end () ? MAY_MOVE_THREAD : promise->second;
}

excursion
excursion_of (const rtx_insn *insn)
{
  if (is_written_asm (insn))
    return volatile_insn_p (PATTERN (insn)) ? MAY_MOVE_THREAD : GOES_ON;

  const excursion least
      = !insn_nothrow_p (insn) || find_reg_note (insn, REG_NORETURN, NULL_RTX)
            ? MAY_STAY_AWAY
            : GOES_ON;
  if (!CALL_P (insn))
    return least;

  const callee callee = callee_of (insn);
  return callee.function && !find_reg_note (insn, REG_SETJMP, NULL_RTX)
             ? std::max (least, excursion_into (callee.function))
             : MAY_MOVE_THREAD;
}

/* Return SYMBOL without what glibc adds to the name of a variant, and set
 *IS_FORTIFIED.  */
static std::string
plain_name (std::string symbol, bool *is_fortified)
{
  const auto strip = [&] (const std::string &end) {
    const bool has_it
        = symbol.size () > end.size ()
          && symbol.compare (symbol.size () - end.size (), end.size (), end)
                 == 0;
    if (has_it)
      symbol.resize (symbol.size () - end.size ());
    return has_it;
  };

  *is_fortified = strip ("_chk");
  strip ("_unlocked");
  strip ("64");
  return symbol.compare (0, 2, "__") == 0 ? symbol.substr (2) : symbol;
}

byte_count
byte_count_of (const char *symbol)
{
  const int none = byte_count::NOWHERE, result = byte_count::RESULT;
  static const std::map<std::string, byte_count> counts
      = { { "bcmp", { 2, none } },         { "bcopy", { 2, none } },
          { "bzero", { 1, none } },        { "explicit_bzero", { 1, none } },
          { "fread", { 1, 2 } },           { "fwrite", { 1, 2 } },
          { "getrandom", { 1, none } },    { "memccpy", { 3, none } },
          { "memchr", { 2, none } },       { "memcmp", { 2, none } },
          { "memcmpeq", { 2, none } },     { "memcpy", { 2, none } },
          { "memmove", { 2, none } },      { "mempcpy", { 2, none } },
          { "memrchr", { 2, none } },      { "memset", { 2, none } },
          { "pread", { 2, none } },        { "pwrite", { 2, none } },
          { "read", { 2, none } },         { "recv", { 2, none } },
          { "recvfrom", { 2, none } },     { "send", { 2, none } },
          { "sendto", { 2, none } },       { "stpncpy", { 2, none } },
          { "strlen", { result, none } },  { "strncasecmp", { 2, none } },
          { "strncmp", { 2, none } },      { "strncpy", { 2, none } },
          { "strnlen", { result, none } }, { "write", { 2, none } } };
  bool is_fortified;
  const std::string name = plain_name (symbol, &is_fortified);
  const auto entry = counts.find (name);

  /* Only this one takes the size of its buffer before the others.  */
  if (is_fortified && name == "fread")
    return { 2, 3 };
  return entry == counts.end () ? byte_count{ none, none } : entry->second;
}
