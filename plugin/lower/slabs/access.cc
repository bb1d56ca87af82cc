/* The statements with which counted code reaches its thread's slab.

   Where possible they are asm, for two reasons.  GCC must not keep the thread
   pointer across a call, after which a fibre may be on another thread.  And a
   cold call that GCC does not see costs no frame and no spills.  Elsewhere a
   small function gives the base.

   The shortest forms have the symbols of the unit's variables in their text.
   As operands, GCC might reach those through a register that it has kept.  */

#include "plugin/lower/slabs/access.h"

#include "plugin/emit/module.h"
#include "plugin/emit/synthesis.h"
#include "plugin/frontend/building.h"
#include "plugin/lower/branches.h"
#include "plugin/lower/marks.h"
#include "plugin/options/options.h"

/* A target's options are macros.  READ_WORDS_TEXT loads the thread's base into
   %0 and its ready word into %1.  */
#if defined ix86_cmodel
#define IS_IN_REACH (ix86_cmodel != CM_LARGE && ix86_cmodel != CM_LARGE_PIC)
#define READ_WORDS_TEXT ""
#elif defined aarch64_tls_size
#define IS_IN_REACH (aarch64_tls_size <= 24)
#define READ_WORDS_TEXT                                                       \
  "mrs %0, tpidr_el0\n\t"                                                     \
  "add %0, %0, #:tprel_hi12:WORDS, lsl #12\n\t"                               \
  "add %0, %0, #:tprel_lo12_nc:WORDS\n\t"                                     \
  "ldp %0, %1, [%0]"
#elif defined riscv_abi
#define IS_IN_REACH true
#define READ_WORDS_TEXT                                                       \
  "lui %0, %%tprel_hi(WORDS)\n\t"                                             \
  "add %0, %0, tp, %%tprel_add(WORDS)\n\t"                                    \
  "addi %0, %0, %%tprel_lo(WORDS)\n\t"                                        \
  "ld %1, 8(%0)\n\t"                                                          \
  "ld %0, 0(%0)"
#else
#define IS_IN_REACH false
#define READ_WORDS_TEXT ""
#endif

static struct
{
  tree slab_function, route;
} unit;

bool
attach_is_separate ()
{
  return TARGET_IS_X86_64 && !module_is_shared ();
}

/* Link-time optimisation renames variables, and a library's words are at no
   fixed offset.  */
static bool
can_name_variables ()
{
  return IS_IN_REACH && POINTER_SIZE == 64 && !module_is_shared ()
         && !flag_generate_lto && !in_lto_p;
}

/* Return TEXT with the symbols of the unit's WORDS and MODULE in it.  */
static std::string
with_names (std::string text)
{
  const std::pair<std::string, tree> variables[]
      = { { "WORDS", base_word () }, { "MODULE", module_field (0) } };

  for (const auto &variable : variables)
    for (size_t at; (at = text.find (variable.first)) != std::string::npos;)
      text.replace (
          at, variable.first.size (),
          targetm.strip_name_encoding (IDENTIFIER_POINTER (
              DECL_ASSEMBLER_NAME (get_base_address (variable.second)))));
  return text;
}

/* The cold part steps over the red zone, and needs no register.  %0 is the
   ready word and %1 the base.  */
static const char attach_text[] = "cmp{q $0, %0| %0, 0}\n\t"
                                  "je .Ldyncount_cold%=\n"
                                  ".Ldyncount_back%=:\n\t"
                                  ".subsection 1\n"
                                  ".Ldyncount_cold%=:\n\t"
                                  "lea {-128(%%rsp), %%rsp|rsp, [rsp-128]}\n\t"
                                  "push{q} %2\n\t"
                                  "pop{q} %1\n\t"
                                  "push{q} %3\n\t"
                                  "cmp{q $0, %4| %4, 0}\n\t"
                                  "je .Ldyncount_done%=\n\t"
                                  "call {*}%4\n"
                                  ".Ldyncount_done%=:\n\t"
                                  "lea {136(%%rsp), %%rsp|rsp, [rsp+136]}\n\t"
                                  "jmp .Ldyncount_back%=\n\t"
                                  ".previous";

/* The first of these in a unit defines a stub for them all.  That does as the
   cold part above.  It could step back over the red zone as it returns, but
   Memcheck takes all that lies below the stack pointer after a return for
   undefined.  Adding -128 has the shortest encoding.  */
static const char short_attach_text[]
    = "cmp{q $0, %%fs:WORDS@tpoff+8| QWORD PTR fs:WORDS@tpoff+8, 0}\n\t"
      "je .Ldyncount_cold%=\n"
      ".Ldyncount_back%=:\n\t"
      ".subsection 1\n"
      ".Ldyncount_cold%=:\n\t"
      "add{q $-128, %%rsp| rsp, -128}\n\t"
      "call .LMODULE\n\t"
      "sub{q $-128, %%rsp| rsp, -128}\n\t"
      "jmp .Ldyncount_back%=\n\t"
      ".previous\n\t"
      ".ifndef .LMODULE\n\t"
      ".pushsection .text.dyncount_attach, \"ax\"\n"
      ".LMODULE:\n\t"
      "push{q MODULE+%c0(%%rip)| QWORD PTR MODULE[rip+%c0]}\n\t"
      "pop{q %%fs:WORDS@tpoff| QWORD PTR fs:WORDS@tpoff}\n\t"
      "push{q MODULE(%%rip)| QWORD PTR MODULE[rip]}\n\t"
      "cmp{q $0, MODULE+%c1(%%rip)| QWORD PTR MODULE[rip+%c1], 0}\n\t"
      "je .Ldyncount_done%=\n\t"
      "call {*MODULE+%c1(%%rip)|QWORD PTR MODULE[rip+%c1]}\n"
      ".Ldyncount_done%=:\n\t"
      "add{q $8, %%rsp| rsp, 8}\n\t"
      "ret\n\t"
      ".popsection\n\t"
      ".endif";

gimple_seq
build_attach ()
{
  const auto offset
      = [] (size_t field) { return size_int (field * POINTER_SIZE_UNITS); };

  if (can_name_variables ())
    return build_asm (with_names (short_attach_text).c_str (), {},
                      { { "i", offset (MODULE_FIELD (home)) },
                        { "i", offset (MODULE_FIELD (attach_preserving)) } });
  return build_asm (attach_text,
                    { { "=m", ready_word () }, { "=m", base_word () } },
                    { { "m", module_field (MODULE_FIELD (home)) },
                      { "m", module_field (MODULE_FIELD (self)) },
                      { "m", module_field (MODULE_FIELD (attach_preserving)) },
                      { "m", ready_word () },
                      { "m", base_word () } });
}

/* %0 is the base, and %1 and %2 are the fields of the unit's word_route.  */
static const char routed_load_text[] = "mov{q %1, %0| %0, %1}\n\t"
                                       "mov{q %%fs:(%0), %0| %0, fs:[%0]}\n\t"
                                       "add{q %2, %0| %0, %2}\n\t"
                                       "jnc .Ldyncount_cold%=\n"
                                       ".Ldyncount_back%=:\n\t"
                                       ".subsection 1\n"
                                       ".Ldyncount_cold%=:\n\t"
                                       "add{q $-128, %%rsp| rsp, -128}\n\t"
                                       "lea {%3, %0|%0, %3}\n\t"
                                       "push{q} %0\n\t"
                                       "push{q} %4\n\t"
                                       "mov{q %5, %0| %0, %5}\n\t"
                                       "test{q} %0, %0\n\t"
                                       "je .Ldyncount_done%=\n\t"
                                       "call {*}%0\n"
                                       ".Ldyncount_done%=:\n\t"
                                       "pop{q} %0\n\t"
                                       "pop{q} %0\n\t"
                                       "sub{q $-128, %%rsp| rsp, -128}\n\t"
                                       "jmp .Ldyncount_back%=\n\t"
                                       ".previous";

static gimple_seq
build_routed_load (tree base)
{
  if (!unit.route)
    {
      unit.route = new_static (
          private_name ("route"),
          build_array_type_nelts (ptr_type_node,
                                  sizeof (word_route) / sizeof (void *)));
      define_variable (unit.route, POINTER_SIZE_UNITS);
    }
  return build_asm (
      routed_load_text, { { "=&r", base } },
      { { "m", element (unit.route, 0) },
        { "m", element (unit.route, 1) },
        { "m", element (TREE_OPERAND (slots_address (), 0), 0) },
        { "m", module_field (MODULE_FIELD (self)) },
        { "m", module_field (MODULE_FIELD (attach_preserving)) } });
}

/* Return a function that gives the address of the unit's slots in the calling
   thread's slab.  */
static tree
slab_function ()
{
  if (!unit.slab_function)
    unit.slab_function = new_function (private_name ("slab"), ptr_type_node);
  return unit.slab_function;
}

/* if (!ready)
     {
       base = module.home;
       if (module.attach)
         module.attach (&module);
     }
   return base, added to the unit's slots in a shared module;  */
static void
define_slab_function ()
{
  const auto attach = [] { return module_field (MODULE_FIELD (attach)); };
  tree cold = NULL_TREE, code = NULL_TREE;

  append (&cold, assign (base_word (), module_field (MODULE_FIELD (home),
                                                     pointer_sized_int_node)));
  append (&cold,
          when (is_set (attach ()), call_through (attach (), void_type_node,
                                                  { module_address () })));
  append (&code, when (invert_truthvalue (is_set (ready_word ())), cold));
  define_function (unit.slab_function, code,
                   module_is_shared () ? build2 (
                       PLUS_EXPR, pointer_sized_int_node, base_word (),
                       fold_convert (pointer_sized_int_node, slots_address ()))
                                       : base_word ());
}

gimple_seq
build_load (tree base)
{
  if (!TARGET_IS_X86_64)
    {
      gcall *call = gimple_build_call (slab_function (), 0);
      gimple_call_set_lhs (call, base);
      return call;
    }
  if (module_is_shared ())
    return build_routed_load (base);
  return build_asm ("mov{q %1, %0| %0, %1}", { { "=r", base } },
                    { { "m", base_word () } });
}

/* Make CALL run only if the thread's words are not yet set.  */
static void
read_own_words (gimple *call, tree base)
{
  tree ready = make_ssa_name (ptr_type_node);

  bypass (call,
          build_asm (with_names (READ_WORDS_TEXT).c_str (),
                     { { "=r", base }, { "=r", ready } }, {}),
          gimple_build_cond (NE_EXPR, ready, null_pointer_node, NULL_TREE,
                             NULL_TREE),
          profile_probability::very_likely ());
}

void
bypass_slab_calls (tree base)
{
  if (*READ_WORDS_TEXT && can_name_variables ())
    for (gimple *call : statements ([=] (gimple *stmt) {
           return is_gimple_call (stmt) && gimple_call_lhs (stmt) == base;
         }))
      read_own_words (call, base);
}

void
define_slab_access (tree *introductions)
{
  if (unit.route)
    append (introductions,
            call_service (
                SERVICE_LEND_WORD,
                { module_address (), build_fold_addr_expr (unit.route),
                  slots_address (),
                  options.static_tls ? build_fold_addr_expr (base_word ())
                                     : null_pointer_node }));
  if (unit.slab_function)
    define_slab_function ();
  unit = {};
}
