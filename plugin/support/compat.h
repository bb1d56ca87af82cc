/* What the plugin takes from GCC beyond a stable interface: all that differs
   between GCC 11 and GCC 16, and the private names that it matches.  */

#ifndef DYNCOUNT_PLUGIN_SUPPORT_COMPAT_H
#define DYNCOUNT_PLUGIN_SUPPORT_COMPAT_H

/* A new GCC could break the plugin without breaking the build.  Before
   admitting one, check this file and these two lists against its source.

   The plugin overrides these hooks, and calls any that it replaces:

   lang_hooks.parse_file
     No event marks the end of parsing, and gfortran raises none for bodies.
   targetm.set_current_function
     No event comes between a function's attributes and its body, where its
     parameters must be held.
   targetm.insert_attributes
     No event comes before a local's initialiser, or for a C++ typedef.
   lang_hooks.decls.post_compilation_parsing_cleanups
     It runs after the last function, yet early enough to emit the module.
   targetm.asm_out.final_postscan_insn
     Under cost, it shows where the text of each instruction ends.
     asm_out_file is a buffer meanwhile.
   targetm.compute_frame_layout
     Under cost, while registers are allocated, it adds the frame words.
   targetm.target_option.can_inline_p
     Under stacks and cost, GCC would drop the lexical blocks of what it
     inlined into a thunk.
   targetm.promoted_type, targetm.convert_to_type, targetm.invalid_unary_op,
   targetm.invalid_binary_op, targetm.c.excess_precision
     They show C's conditions before they are folded; see c-choices.cc.
   libcpp's file_change
     It names config files in the output of -E and -MD.
   libcpp's valid_pch
     The functions in a precompiled header would raise no events.

   It also gives false values to these:

   TREE_SIDE_EFFECTS, set on counted variables and fields while they are
     parsed, and on trees that hold a probe, so that they are not folded away.
   TREE_THIS_VOLATILE, set on counted bit-fields while they are parsed, or a
     comparison would become a test of the bits around them.
   TREE_READONLY, cleared on const pointers to counted variables while C
     parses, or it would access the variable by name when optimising.
   TREE_READONLY and DECL_PURE_P, cleared on counted functions, and while
     parsing on targets of calls=, so that calls are not merged or dropped.
   built_in_class, cleared on such targets, so that calls are not folded.
   TREE_CONSTANT and TREE_STATIC, cleared on expressions that hold a probe.
   FORCED_LABEL, set before the gimplifier would, since the kinds need it.
   TREE_USED, set on counted labels, which are not unused.
   The saved body of a constexpr function, and invalid_constexpr, so that calls
     are evaluated only where the language asks for it.
   flag_fold_simple_inlines, cleared if calls to std::move or its like count.
   debug_nonbind_markers_p, set while a function is parsed for lines, branches
     or loops, since only its markers say where statements start.  In a
     template they become a PREDICT_EXPR, which instances copy.
   DECL_DISREGARD_INLINE_LIMITS, set on a counted C inline definition, which
     may have no external one.
   DECL_UNINLINABLE, set under -flto on a function that takes its machine frame
     or the link for its own: with stacks one that ends in a call, and with
     cost one that has probes.
   werrorcount, set to the verdict of the second run; see warnings.cc.
   warn_larger_than_size, raised while the table is declared.
   DECL_SOURCE_LOCATION, moved to a C function's definition while that is
     instrumented, since GCC leaves it in a system header that declares it.
   line_table, restored after the lines of config files have had locations.  */
#if BUILDING_GCC_MAJOR < 11 || BUILDING_GCC_MAJOR > 16
#error "dyncount supports GCC 11 to 16; set CC to one of those"
#endif

#if BUILDING_GCC_MAJOR >= 16
#include "diagnostics/file-cache.h"
#endif

/* From GCC 15 cp-tree.h redefines this as a function that only the C++ front
   end has.  */
#undef seen_error

/* optabs-query.h needs a header that is not installed.  */
bool can_compare_and_swap_p (machine_mode mode, bool allow_libcall);

/* Only linux.h defines this.  */
#ifdef GNU_USER_TARGET_OS_CPP_BUILTINS
#define TARGET_IS_HOSTED true
#else
#define TARGET_IS_HOSTED false
#endif

/* Only i386.h defines this.  */
#ifdef TARGET_64BIT_MS_ABI
#define TARGET_IS_X86 true
#define TARGET_IS_X86_64 TARGET_LP64
#else
#define TARGET_IS_X86 false
#define TARGET_IS_X86_64 false
#endif

#ifdef GCC_AARCH64_H
#define TARGET_IS_AARCH64 (!TARGET_ILP32)
#else
#define TARGET_IS_AARCH64 false
#endif

#if TARGET_IS_X86
#define TARGET_WRITES_INTEL_SYNTAX (ASSEMBLER_DIALECT == ASM_INTEL)
#else
#define TARGET_WRITES_INTEL_SYNTAX false
#endif

/* Return the text of a source line, or nothing if it cannot be read.  */
static inline std::string
read_source_line (const char *file, int line)
{
#if BUILDING_GCC_MAJOR >= 14
  const auto text = global_dc->get_file_cache ().get_source_line (file, line);
#else
  const auto text = location_get_source_line (file, line);
#endif
  return text ? std::string (text.get_buffer (), text.length ()) : "";
}

/* From GCC 12, C++ replaces calls to std::move and its like by casts when it
   optimises.  Do as -fno-fold-simple-inlines does.  */
static inline void
keep_simple_inlines ()
{
#if BUILDING_GCC_MAJOR >= 12
  flag_fold_simple_inlines = false;
  OPTION_SET_P (flag_fold_simple_inlines) = true;
#endif
}

/* Give the constant evaluator its copy of the C++ FUNCTION in hand before any
   probe goes in.  From GCC 16 the front end would take it afterwards.  */
static inline void
save_constexpr_body (tree function ATTRIBUTE_UNUSED)
{
#if BUILDING_GCC_MAJOR >= 16
  maybe_save_constexpr_fundef (function);
  /* This stops the second attempt.  */
  cp_function_chain->invalid_constexpr = true;
#endif
}

/* From GCC 15 the part of a coroutine that holds its body is finished like
   any function.  Before, no event announces it.  */
#define COROUTINE_ACTOR_IS_ANNOUNCED (BUILDING_GCC_MAJOR >= 15)

/* Return the coroutine of which FUNCTION is an announced part, or null.  */
static inline tree
announced_coroutine (tree function ATTRIBUTE_UNUSED)
{
#if COROUTINE_ACTOR_IS_ANNOUNCED
  return coro_get_ramp_function (function);
#else
  return NULL_TREE;
#endif
}

/* Return true if the front end wrote THROWING, as it does to end the handler
   of a constructor's try block.  The only sign is that warnings about it are
   suppressed.  */
static inline bool
is_implicit_throw (const_tree throwing)
{
  return throwing->base.nowarning_flag;
}

/* Return the loop that the gimplifier would make of INIT, a VEC_INIT_EXPR that
   initialises ARRAY from another.  */
static inline tree
array_copy_loop (tree array, tree init)
{
  return build_vec_init (array, NULL_TREE, VEC_INIT_EXPR_INIT (init), false, 1,
                         tf_none);
}

/* The garbage collector's list of cp-gimplify.cc's caches.  */
extern const ggc_root_tab gt_ggc_rd_gt_cp_cp_gimplify_h[];

/* Call VISIT with each tree that C++ has folded lately and its folded form,
   and empty the cache of those.  Only that has an initialiser's ?: as it was
   written.  The cache is static, so it is reached as the only deletable root
   of its file: a pointer to a map, or in later versions an array of up to
   three.  */
static inline void
drain_fold_cache (const std::function<void (tree, tree)> &visit)
{
  const ggc_root_tab &root = gt_ggc_rd_gt_cp_cp_gimplify_h[0];
  const auto caches = static_cast<hash_map<tree, tree> **> (root.base);
  const size_t size = root.nelt * root.stride, count = size / sizeof (void *);

  gcc_assert (caches && !gt_ggc_rd_gt_cp_cp_gimplify_h[1].base);
  gcc_assert (size % sizeof (void *) == 0 && count >= 1 && count <= 3);
  for (size_t i = 0; i < count; i++)
    if (caches[i])
      {
        for (const auto entry : *caches[i])
          visit (entry.first, entry.second);
        caches[i] = NULL;
      }
}

/* From libcpp's mkdeps.h, which is not among the plugin headers.  */
void deps_add_dep (class mkdeps *, const char *);

/* GCC's private names.  Each array holds prefixes.  */
namespace gcc_names
{
typedef const char *const name;

/* Functions that front ends write but do not mark as artificial.  */
name static_initialisers[] = { "__static_initialization", "__tls_init" };
name cxx_helpers[] = { "_GLOBAL__", "__tcf_" };
name fortran_helpers[] = { "_" };
name fortran_start = "main";

/* What the lowering of a coroutine declares.  */
name coroutine_conditions[] = { "__ifcd_", "__swch_" };
name coroutine_fields[] = { "_Coro_" };

/* The variant of a destructor that only other destructors call.  */
name base_destructors[] = { "__dt_base" };

/* The local aliases through which thunks jump.  */
name thunk_aliases[] = { "*.LTHUNK" };

/* A built-in goes by its name without this.  */
name builtin_prefix = "__builtin_";

/* Functions whose calls are not in the source as calls.  */
name implicit_callees[] = { "__atomic_",
                            "__sync_",
                            "__cxa_",
                            "_gfortran_",
                            "__builtin_eh_",
                            "__builtin___ubsan_",
                            "__builtin___sanitizer_",
                            "__builtin_coro_" };

/* What a throw calls.  The first is given the type.  */
name throwers[] = { "__cxa_throw", "__cxa_rethrow" };

/* What -ffold-simple-inlines replaces by casts.  */
name simple_inlines[] = { "std::move", "std::forward", "std::addressof",
                          "std::__addressof", "std::as_const" };

/* Scopes that GCC prints in template arguments, and people do not write.  */
name hidden_scopes[] = { "__cxx11::", "{anonymous}::" };

/* The link-time compiler, which has no parser to follow.  */
name link_time_language = "GNU GIMPLE";

/* It marks a function that may run on another device.  */
name offload_attribute = "omp declare target";

/* The passes beside which the plugin's own stand.  Marks go in before OpenMP
   is outlined, and batch precedes the loop optimisers.  */
name openmp_lowering_pass = "omplower";
name loop_preparation_pass = "fix_loops";

/* Tail recursion waits until paths are fixed, just after inlining.  */
name tail_recursion_pass = "tailr";
name first_pass_after_inlining = "ehdisp";

/* Just before this, a call at the end of a scope gets a copy that may jump. */
name tail_call_pass = "tailc";

/* Sharding comes before LTO's output, or else last.  Under stacks it comes
   while a landing pad is still simple to add.  */
name last_pass_before_lto = "emutls";
name last_gimple_pass = "optimized";
name resume_lowering_pass = "resx";

/* These end their lists, so pass-stats stops its clock after them.  */
name last_lowering_pass = "*build_cgraph_edges";
name last_ipa_pass = "simdclone";

/* The passes of cost.  From the third on, no pass moves code.  */
name register_allocation_pass = "ira";
name spilling_pass = "reload";
name alignment_pass = "alignments";
name output_pass = "final";

/* The patterns of x86 that have a rep prefix, and those that may stop early.
 */
name full_repetitions[] = { "*rep_mov", "*rep_stos" };
name partial_repetitions[] = { "*cmpstrnqi", "*strlenqi" };
}

#endif
