/* The assembly with which AArch64 counts cost.  None of it changes the flags.

   The calls to the runtime take and return a value in the base register, and
   change nothing else but x30.  */

#include "plugin/lower/cost/aarch64.h"

#include "plugin/emit/module.h"
#include "plugin/lower/cost/operands.h"
#include "plugin/lower/cost/snippet.h"

enum
{
  /* The offsets that a load or a store of a word can have.  */
  LEAST_OFFSET = -256,
  GREATEST_OFFSET = 32760,
  IMMEDIATE_BITS = 12,
  STACK_ALIGNMENT = 16
};

/* Set RESULT to the register VALUE plus AMOUNT.  */
static void
add_constant (snippet &code, const char *result, const char *value,
              HOST_WIDE_INT amount)
{
  const HOST_WIDE_INT low_mask = (1 << IMMEDIATE_BITS) - 1;

  for (HOST_WIDE_INT rest = abs_hwi (amount); rest > 0; value = result)
    {
      const HOST_WIDE_INT part = rest > low_mask
                                     ? MIN (rest >> IMMEDIATE_BITS, low_mask)
                                           << IMMEDIATE_BITS
                                     : rest;

      code.line ("%s %s, %s, " HOST_WIDE_INT_PRINT_DEC,
                 amount < 0 ? "sub" : "add", result, value, part);
      rest -= part;
    }
}

/* Return an address that means the same as WORD, and that a load can have.  */
static address
in_reach (snippet &code, address word)
{
  if (word.offset >= LEAST_OFFSET && word.offset <= GREATEST_OFFSET)
    return word;

  const char *near = code.scratch ();
  add_constant (code, near, word.base, word.offset);
  return { near, 0 };
}

static void
load (snippet &code, const char *result, address from)
{
  from = in_reach (code, from);
  code.line ("ldr %s, [%s, %d]", result, from.base, (int)from.offset);
}

static void
store (snippet &code, const char *value, address to)
{
  to = in_reach (code, to);
  code.line ("str %s, [%s, %d]", value, to.base, (int)to.offset);
}

static void
save (snippet &code, const saved_state &saved)
{
  for (const char *name : saved.registers)
    {
      code.line ("str %s, [sp, %d]!", name, -STACK_ALIGNMENT);
      code.grow_stack (STACK_ALIGNMENT);
    }
}

static void
restore (snippet &code, const saved_state &saved)
{
  for (size_t i = saved.registers.size (); i-- > 0;)
    {
      code.line ("ldr %s, [sp], %d", saved.registers[i], STACK_ALIGNMENT);
      code.grow_stack (-STACK_ALIGNMENT);
    }
}

static void
add (snippet &code, address to, const char *amount)
{
  const char *sum = code.scratch ();

  to = in_reach (code, to);
  load (code, sum, to);
  code.line ("add %s, %s, %s", sum, sum, amount ? amount : "1");
  store (code, sum, to);
}

static const char *
multiply (snippet &code, const char *first, const char *second)
{
  const char *product = code.scratch ();

  code.line ("mul %s, %s, %s", product, first, second);
  return product;
}

static void
load_address (snippet &code, const char *result, const char *symbol)
{
  code.line ("adrp %s, %s", result, symbol);
  code.line ("add %s, %s, :lo12:%s", result, result, symbol);
}

static void
load_static (snippet &code, const char *result, const char *symbol)
{
  code.line ("adrp %s, %s", result, symbol);
  code.line ("ldr %s, [%s, :lo12:%s]", result, result, symbol);
}

/* Return a register with the address of the thread's stack_words.  A library
   jumps to ABSENT instead until the runtime has told it where they are.  */
static const char *
find_words (snippet &code, const char *absent)
{
  const char *words = code.scratch ();

  code.line ("mrs %s, tpidr_el0", words);
  if (module_is_shared ())
    {
      const char *offset = code.scratch ();

      load_static (code, offset, PLAN_TEXT (words_offset));
      code.line ("cbz %s, %s", offset, absent);
      code.line ("add %s, %s, %s", words, words, offset);
      return words;
    }

  const char *symbol = symbol_of (get_base_address (program_word (0)));
  code.line ("add %s, %s, :tprel_hi12:%s, lsl 12", words, words, symbol);
  code.line ("add %s, %s, :tprel_lo12_nc:%s", words, words, symbol);
  return words;
}

/* Call the function whose address is at SYMBOL, keeping x30 in SPARE.  */
static void
call_runtime (snippet &code, const char *symbol, const char *spare)
{
  code.line ("mov %s, x30", spare);
  code.describe_return_address (spare);
  load_static (code, "x30", symbol);
  code.line ("blr x30");
  code.line ("mov x30, %s", spare);
  code.describe_return_address (NULL);
}

static void
find_base (snippet &code, uint32_t region, lookup reason)
{
  const char *missed = code.label (), *found = code.label ();
  const char *word = find_words (code, missed), *key = code.scratch ();

  static_assert (WORD_OF (stack_words, link) == 0
                     && WORD_OF (stack_words, tag) == 1,
                 "one instruction loads both");
  code.line ("ldp x17, %s, [%s]", key, word);
  if (reason != lookup::OWN_CALL)
    code.line ("cbz x17, %s", missed);
  load (code, "x17", { "x17", OFFSET_IN (stack_link, node) });
  if (reason == lookup::OWN_CALL)
    {
      const uint32_t brand = brand_region (region);

      code.line ("mov %s, %u", key, brand & 0xffff);
      code.line ("movk %s, %u, lsl 16", key, brand >> 16);
    }
  else
    {
      load_static (code, word, IDENTITY_TEXT (region));
      code.line ("add %s, %s, %s", key, key, word);
    }
  load (code, word, { "x17", OFFSET_IN (stack_node, key) });
  code.line ("sub %s, %s, %s", key, key, word);
  code.line ("cbz %s, %s\n%s:", key, found, missed);
  load_address (code, "x17", address_text (region_reference (region)));
  call_runtime (code, finder_text (reason), key);
  if (reason != lookup::OWN_CALL)
    code.line ("%s:", found);
  load (code, "x17", { "x17", OFFSET_IN (stack_node, base) });
  if (reason == lookup::OWN_CALL)
    code.line ("%s:", found);
}

static void
reclaim_base (snippet &code, excursion excursion)
{
  const char *owner = code.scratch (), *done = code.label ();

  load (code, "x17", code.frame_address (SAVED_BASE));
  if (excursion == MAY_MOVE_AND_TELL)
    {
      load_static (code, owner, PLAN_TEXT (has_moved));
      code.line ("cbz %s, %s", owner, done);
    }

  const char *tag = find_words (code, done);
  load (code, tag, { tag, OFFSET_IN (stack_words, tag) });
  load (code, owner, { "x17", COST_TAG * UNITS_PER_WORD });
  code.line ("sub %s, %s, %s", tag, tag, owner);
  code.line ("cbz %s, %s", tag, done);
  call_runtime (code, PLAN_TEXT (reclaim_for_cost), tag);
  store (code, "x17", code.frame_address (SAVED_BASE));
  code.line ("%s:", done);
}

static void
write_link (snippet &code, const char *value)
{
  const char *done = code.label ();

  store (code, value,
         { find_words (code, done), OFFSET_IN (stack_words, link) });
  code.line ("%s:", done);
}

/* Point the thread's link to that in the node of BASE which corresponds to the
   spare node's in the register LINK.  */
static void
rebase_link (snippet &code, const char *base, const char *link)
{
  const char *distance = code.scratch ();

  load (code, distance, { base, COST_NODE * UNITS_PER_WORD });
  code.line ("add %s, %s, %s", link, link, distance);
  write_link (code, link);
}

static void
set_link (snippet &code, const char *base, uint32_t link)
{
  const char *value = code.scratch ();

  load_address (code, value, spare_link_text (link));
  rebase_link (code, base, value);
}

static void
set_indirect_link (snippet &code, address slots, uint32_t link,
                   const rtx_insn *, rtx target)
{
  const char *value = code.scratch ();
  const char *chosen = code.label ();

  if (target)
    {
      const char *difference = code.scratch (),
                 *name = reg_names[REGNO (target)];

      load (code, difference, slot_after (slots, INDIRECT_KNOWN));
      code.line ("sub %s, %s, %s", difference, difference, name);
      load_address (code, value, spare_link_text (link));
      code.line ("cbz %s, %s", difference, chosen);
      store (code, name, slot_after (slots, INDIRECT_TARGET));
    }
  add (code, slot_after (slots, INDIRECT_CALLS), NULL);
  code.line ("add %s, sp, %d", value, (int)code.stack_top ().offset);
  store (code, value, slot_after (slots, INDIRECT_STACK));
  load_address (code, value, spare_link_text (link + 1));
  code.line ("%s:", chosen);
  rebase_link (code, slots.base, value);
}

static void
save_link (snippet &code)
{
  const char *done = code.label ();
  const char *value = find_words (code, done);

  load (code, value, { value, OFFSET_IN (stack_words, link) });
  store (code, value, code.frame_address (SAVED_LINK));
  code.line ("%s:", done);
}

static void
load_link (snippet &code, address from)
{
  const char *value = code.scratch ();

  load (code, value, from);
  write_link (code, value);
}

/* The runtime finds its two arguments in x9 and x10.  No call passes anything
   in those or in x11.  "hint 34" marks the target of an indirect call.  */
static void
anchor (snippet &code, HOST_WIDE_INT argument_bytes)
{
  const char *rest = code.label ();

  for (const char *name : { "x9", "x10", "x11" })
    code.change (name);
  load_static (code, "x9", PLAN_TEXT (anchored_return));
  code.line ("cbz x9, %s", rest);
  code.line ("sub x9, x9, x30\n\tcbz x9, %s", rest);
  code.line ("adr x9, %s", rest);
  code.line ("mov x10, 0");
  add_constant (code, "x10", "x10", argument_bytes);
  load_static (code, "x11", PLAN_TEXT (anchor));
  code.line ("br x11\n%s:\n\thint 34", rest);
}

const machine *
aarch64_machine ()
{
  static const machine aarch64
      = { .base_register = "x17",
          .scratch_registers = { "x16", "x15", "x14", "x13", "x12", "x11",
                                 "x10", "x9", "x8", "x7", "x6", "x5", "x4" },
          .spare_registers = 16,
          .red_zone = 0,
          .stack_pointer = "sp",
          .frame_pointer = "x29",
          .result_register = "x0",
          .argument_registers = { "x0", "x1", "x2", "x3" },
          .save = save,
          .restore = restore,
          .load = load,
          .store = store,
          .add = add,
          .multiply = multiply,
          .find_base = find_base,
          .reclaim_base = reclaim_base,
          .set_link = set_link,
          .set_indirect_link = set_indirect_link,
          .save_link = save_link,
          .load_link = load_link,
          .anchor = anchor };

  return &aarch64;
}
