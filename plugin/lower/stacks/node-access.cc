/* The statements with which counted code reaches its nodes.  In an executable
   for x86-64 they are asm, for the reasons in slabs/access.cc.  Elsewhere
   they call the runtime.  */

#include "plugin/lower/stacks/node-access.h"

#include "plugin/emit/module.h"
#include "plugin/lower/marks.h"
#include "plugin/lower/services.h"
#include "plugin/lower/stacks/openmp.h"
#include "tree-dfa.h"

static bool
is_in_line ()
{
  return TARGET_IS_X86_64 && !module_is_shared ();
}

static tree
number (size_t value)
{
  return build_int_cst (integer_type_node, value);
}

static tree
set (gimple_seq *code, tree variable, tree value)
{
  gimple_seq_add_stmt (code, gimple_build_assign (variable, value));
  return variable;
}

/* Return a new name for VALUE.  */
static tree
named (gimple_seq *code, tree value)
{
  return set (code, make_ssa_name (TREE_TYPE (value)), value);
}

static tree
plus (gimple_seq *code, tree pointer, uint32_t offset)
{
  return offset ? named (code, build2 (POINTER_PLUS_EXPR, ptr_type_node,
                                       pointer, size_int (offset)))
                : pointer;
}

static tree
word_at (tree address, size_t index)
{
  tree word
      = build2 (MEM_REF, ptr_type_node, address,
                build_int_cst (ptr_type_node, index * POINTER_SIZE_UNITS));

  TREE_THIS_VOLATILE (word) = TREE_THIS_NOTRAP (word) = true;
  return word;
}

/* Return the result of the plan's function at INDEX.  */
static tree
call_plan (gimple_seq *code, size_t index,
           std::initializer_list<tree> arguments)
{
  tree type = runtime_pointer_type (
      ptr_type_node, std::vector<tree> (arguments.size (), ptr_type_node));
  auto_vec<tree> values;

  for (tree argument : arguments)
    values.safe_push (argument);

  gcall *call
      = gimple_build_call_vec (named (code, plan_word (index, type)), values);
  gimple_call_set_lhs (call, make_ssa_name (ptr_type_node));
  gimple_call_set_nothrow (call, true);
  gimple_seq_add_stmt (code, call);
  return gimple_call_lhs (call);
}

static tree
thread_word (gimple_seq *code, size_t index)
{
  return word_at (call_plan (code, WORD_OF (stack_plan, words), {}), index);
}

void
fetch_link (gimple_seq *code, tree result)
{
  set (code, result, thread_word (code, WORD_OF (stack_words, link)));
}

void
load_word (gimple_seq *code, size_t index, tree result)
{
  if (is_in_line ())
    gimple_seq_add_stmt (code, build_asm ("mov{q %1, %0| %0, %1}",
                                          { { "=r", result } },
                                          { { "m", program_word (index) } }));
  else
    set (code, result, thread_word (code, index));
}

void
store_word (gimple_seq *code, size_t index, tree value, uint32_t offset)
{
  if (!is_in_line ())
    {
      value = plus (code, value, offset);
      set (code, thread_word (code, index), value);
    }
  else if (offset == 0)
    gimple_seq_add_stmt (code, build_asm ("mov{q %1, %0| %0, %1}",
                                          { { "=m", program_word (index) } },
                                          { { "re", value } }));
  else
    gimple_seq_add_stmt (
        code, build_asm ("lea {%c3(%2), %0|%0, [%2+%c3]}\n\t"
                         "mov{q %0, %1| %1, %0}",
                         { { "=&r", make_ssa_name (ptr_type_node) },
                           { "=m", program_word (index) } },
                         { { "r", value }, { "i", number (offset) } }));
}

void
load_given_link (gimple_seq *code, tree result)
{
  const HOST_WIDE_INT offset = inherited_link_offset ();

  if (offset < 0)
    load_word (code, WORD_OF (stack_words, link), result);
  else
    set (code, result,
         word_at (
             get_or_create_ssa_default_def (cfun, DECL_ARGUMENTS (cfun->decl)),
             offset / POINTER_SIZE_UNITS));
}

node_variables
new_node_variables ()
{
  return { .node = create_tmp_reg (ptr_type_node, "dyncount_node"),
           .base = create_tmp_reg (ptr_type_node, "dyncount_base") };
}

/* This is LOAD, a test of the node in %0, and a load of its base into %1.  The
   link is at %3 plus %4.  The cold part steps over the red zone, and calls the
   runtime, which may write the tag.  */
#define TEST_NODE(LOAD)                                                       \
  LOAD "lea {%5, %1|%1, %5}\n\t"                                              \
       "add{q %6, %1| %1, %6}\n\t"                                            \
       "cmp{q %1, 16(%0)| [%0+16], %1}\n\t"                                   \
       "jne .Ldyncount_cold%=\n\t"                                            \
       "mov{q 24(%0), %1| %1, [%0+24]}\n"                                     \
       ".Ldyncount_back%=:\n\t"                                               \
       ".subsection 1\n"                                                      \
       ".Ldyncount_cold%=:\n\t"                                               \
       "lea {-128(%%rsp), %%rsp|rsp, [rsp-128]}\n\t"                          \
       "lea {%c4(%3), %1|%1, [%3+%c4]}\n\t"                                   \
       "push{q} %1\n\t"                                                       \
       "lea {%5, %1|%1, %5}\n\t"                                              \
       "push{q} %1\n\t"                                                       \
       "cmp{q $0, %7| %7, 0}\n\t"                                             \
       "je .Ldyncount_done%=\n\t"                                             \
       "call {*}%7\n"                                                         \
       ".Ldyncount_done%=:\n\t"                                               \
       "pop{q} %0\n\t"                                                        \
       "lea {136(%%rsp), %%rsp|rsp, [rsp+136]}\n\t"                           \
       "mov{q 24(%0), %1| %1, [%0+24]}\n\t"                                   \
       "mov{q (%0), %0| %0, [%0]}\n\t"                                        \
       "jmp .Ldyncount_back%=\n\t"                                            \
       ".previous"

static_assert (WORD_OF (stack_node, key) == 2
                   && WORD_OF (stack_node, base) == 3
                   && WORD_OF (region, base) == 3,
               "TEST_NODE has their offsets");

static gasm *
test_node (const char *text, node_variables found, uint32_t region,
           std::pair<const char *, tree> link, uint32_t offset)
{
  return build_asm (
      text,
      { { "=&r", found.node },
        { "=&r", found.base },
        { "=m", program_word (WORD_OF (stack_words, tag)) } },
      { link,
        { "i", number (offset) },
        { "m", region_reference (region) },
        { "m", program_word (WORD_OF (stack_words, tag)) },
        { "m", plan_word (WORD_OF (stack_plan, find_preserving)) } });
}

void
find_node (gimple_seq *code, node_variables found, uint32_t region, tree link,
           uint32_t offset)
{
  if (is_in_line ())
    return gimple_seq_add_stmt (
        code, test_node (TEST_NODE ("mov{q %c4(%3), %0| %0, [%3+%c4]}\n\t"),
                         found, region, { "r", link }, offset));

  tree spare = named (
      code, build1 (ADDR_EXPR, ptr_type_node, region_reference (region)));
  tree node = call_plan (code, WORD_OF (stack_plan, find),
                         { spare, plus (code, link, offset) });
  tree is_found = named (
      code, build2 (NE_EXPR, boolean_type_node, node, null_pointer_node));
  tree chosen
      = named (code, build3 (COND_EXPR, ptr_type_node, is_found, node, spare));
  set (code, found.base, word_at (chosen, WORD_OF (stack_node, base)));
  set (code, found.node, word_at (chosen, WORD_OF (stack_node, own)));
}

void
reclaim_node (gimple_seq *code, node_variables own, uint32_t region)
{
  if (is_in_line ())
    gimple_seq_add_stmt (
        code, test_node (TEST_NODE (""), own, region, { "0", own.node }, 0));
  else
    find_node (code, own, region, own.node);
}
