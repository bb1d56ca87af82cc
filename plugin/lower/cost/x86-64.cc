/* The assembly with which x86-64 counts cost.

   The calls to the runtime take and return a value in the base register, and
   change nothing else but the flags.  They stand in line, so that the unwind
   table covers them.  */

#include "plugin/lower/cost/x86-64.h"

#include "plugin/emit/module.h"
#include "plugin/lower/cost/operands.h"
#include "plugin/lower/cost/snippet.h"

enum
{
  RED_ZONE = 128
};

static const char *
text_of (address address)
{
  return ggc_strdup (
      (std::to_string (address.offset) + "(%" + address.base + ")").c_str ());
}

/* Return OPERAND as GCC would write it.  */
static const char *
operand_text (rtx operand)
{
  char *text;
  size_t size;
  const temp_override<FILE *> file (asm_out_file,
                                    open_memstream (&text, &size));

  targetm.asm_out.print_operand (asm_out_file, operand, 0);
  fclose (asm_out_file);

  const char *result = ggc_strdup (text);
  free (text);
  return result;
}

static void
move_stack (snippet &code, int bytes)
{
  code.line ("lea %d(%%rsp), %%rsp", -bytes);
  code.grow_stack (bytes);
}

static void
save (snippet &code, const saved_state &saved)
{
  move_stack (code, RED_ZONE);
  for (const char *name : saved.registers)
    {
      code.line ("push %%%s", name);
      code.grow_stack (UNITS_PER_WORD);
    }
  if (saved.has_flags)
    {
      code.line ("pushfq");
      code.grow_stack (UNITS_PER_WORD);
    }
}

static void
restore (snippet &code, const saved_state &saved)
{
  if (saved.has_flags)
    {
      code.line ("popfq");
      code.grow_stack (-UNITS_PER_WORD);
    }
  for (size_t i = saved.registers.size (); i-- > 0;)
    {
      code.line ("pop %%%s", saved.registers[i]);
      code.grow_stack (-UNITS_PER_WORD);
    }
  move_stack (code, -RED_ZONE);
}

static void
load (snippet &code, const char *result, address from)
{
  code.line ("mov %s, %%%s", text_of (from), result);
}

static void
store (snippet &code, const char *value, address to)
{
  code.line ("mov %%%s, %s", value, text_of (to));
}

/* The add need not be one instruction, since a signal handler counts in other
   nodes than the code that it interrupts.  */
static void
add (snippet &code, address to, const char *amount)
{
  if (code.flags_are_free ())
    return code.line ("addq %s%s, %s", amount ? "%" : "$",
                      amount ? amount : "1", text_of (to));

  const char *sum = code.scratch ();
  load (code, sum, to);
  if (amount)
    code.line ("lea (%%%s,%%%s), %%%s", sum, amount, sum);
  else
    code.line ("lea 1(%%%s), %%%s", sum, sum);
  store (code, sum, to);
}

static const char *
multiply (snippet &code, const char *first, const char *second)
{
  const char *product = code.scratch ();

  code.change_flags ();
  code.line ("mov %%%s, %%%s", first, product);
  code.line ("imul %%%s, %%%s", second, product);
  return product;
}

/* Return an operand for the thread's stack_words at OFFSET.  In a library, the
   register VIA has their place.  */
static const char *
placed_word (int offset, const char *via)
{
  const std::string place
      = module_is_shared ()
            ? text_of ({ via, offset })
            : std::to_string (offset) + "+"
                  + symbol_of (get_base_address (program_word (0))) + "@tpoff";

  return ggc_strdup (("%fs:" + place).c_str ());
}

/* The same, after loading VIA.  Until the runtime comes that is zero, and the
   operand is in the thread control block.  Its first word points to itself, so
   it is safe to read as a link and as a node.  */
static const char *
thread_word (snippet &code, int offset, const char *via)
{
  if (module_is_shared ())
    code.line ("mov %s(%%rip), %%%s", PLAN_TEXT (words_offset), via);
  return placed_word (offset, via);
}

static void
write_word (snippet &code, int offset, const char *value)
{
  const char *via = module_is_shared () ? code.scratch () : NULL;
  const char *word = thread_word (code, offset, via);
  const char *done = code.label ();

  if (via)
    {
      code.change_flags ();
      code.line ("test %%%s, %%%s", via, via);
      code.line ("jz %s", done);
    }
  code.line ("mov %%%s, %s\n%s:", value, word, done);
}

static void
find_base (snippet &code, uint32_t region, lookup reason)
{
  const char *missed = code.label (), *found = code.label ();
  const char *key = reason == lookup::OWN_CALL ? "r11" : code.scratch ();
  const auto search = [&] {
    code.line ("je %s\n%s:", found, missed);
    code.line ("lea %s(%%rip), %%r11",
               address_text (region_reference (region)));
    code.line ("call *%s(%%rip)", finder_text (reason));
  };
  const address base = { "r11", OFFSET_IN (stack_node, base) };

  code.change_flags ();
  code.line ("mov %s, %%r11",
             thread_word (code, OFFSET_IN (stack_words, link), key));
  if (reason == lookup::OWN_CALL)
    {
      load (code, "r11", { "r11", OFFSET_IN (stack_link, node) });
      code.line ("cmpq $%u, %d(%%r11)", brand_region (region),
                 COST_BRAND * UNITS_PER_WORD);
      search ();
      load (code, "r11", base);
      code.line ("%s:", found);
      return;
    }
  code.line ("test %%r11, %%r11\n\tjz %s", missed);
  load (code, "r11", { "r11", OFFSET_IN (stack_link, node) });
  code.line ("mov %s, %%%s", placed_word (OFFSET_IN (stack_words, tag), key),
             key);
  code.line ("add %s(%%rip), %%%s", IDENTITY_TEXT (region), key);
  code.line ("cmp %%%s, %d(%%r11)", key, OFFSET_IN (stack_node, key));
  search ();
  code.line ("%s:", found);
  load (code, "r11", base);
}

static void
reclaim_base (snippet &code, excursion excursion)
{
  const char *tag = code.scratch (), *done = code.label ();

  code.change_flags ();
  load (code, "r11", code.frame_address (SAVED_BASE));
  if (excursion == MAY_MOVE_AND_TELL)
    code.line ("cmpb $0, %s(%%rip)\n\tje %s", PLAN_TEXT (has_moved), done);
  code.line ("mov %s, %%%s",
             thread_word (code, OFFSET_IN (stack_words, tag), tag), tag);
  code.line ("cmp %%%s, %d(%%r11)", tag, COST_TAG * UNITS_PER_WORD);
  code.line ("je %s", done);
  code.line ("call *%s(%%rip)", PLAN_TEXT (reclaim_for_cost));
  store (code, "r11", code.frame_address (SAVED_BASE));
  code.line ("%s:", done);
}

/* Point the thread's link to that in the node of BASE which corresponds to the
   spare node's in the register LINK.  */
static void
rebase_link (snippet &code, const char *base, const char *link)
{
  code.change_flags ();
  code.line ("add %d(%%%s), %%%s", COST_NODE * UNITS_PER_WORD, base, link);
  write_word (code, OFFSET_IN (stack_words, link), link);
}

static void
set_link (snippet &code, const char *base, uint32_t link)
{
  const char *value = code.scratch ();

  code.line ("lea %s(%%rip), %%%s", spare_link_text (link), value);
  rebase_link (code, base, value);
}

static void
set_indirect_link (snippet &code, address slots, uint32_t link,
                   const rtx_insn *call, rtx target)
{
  const char *value = code.scratch ();
  const char *known = code.label (), *chosen = code.label ();

  code.change_flags ();
  if (target)
    {
      code.line ("mov %s, %%%s", operand_text (target), value);
      code.line ("cmp %%%s, %s", value,
                 text_of (slot_after (slots, INDIRECT_KNOWN)));
      code.line ("je %s", known);
      store (code, value, slot_after (slots, INDIRECT_TARGET));
    }
  code.line ("addq $1, %s", text_of (slot_after (slots, INDIRECT_CALLS)));
  code.line ("lea %s, %%%s", text_of (code.stack_top ()), value);
  store (code, value, slot_after (slots, INDIRECT_STACK));
  code.line ("lea %s(%%rip), %%%s", spare_link_text (link + 1), value);
  code.line ("jmp %s\n%s:", chosen, known);
  if (!SIBLING_CALL_P (call) && !find_reg_note (call, REG_NORETURN, NULL_RTX))
    {
      code.line ("lea %s(%%rip), %%%s", label_after_call (link), value);
      write_word (code, OFFSET_IN (stack_words, counted_return), value);
    }
  code.line ("lea %s(%%rip), %%%s\n%s:", spare_link_text (link), value,
             chosen);
  rebase_link (code, slots.base, value);
}

static void
save_link (snippet &code)
{
  const char *value = code.scratch ();

  code.line ("mov %s, %%%s",
             thread_word (code, OFFSET_IN (stack_words, link), value), value);
  store (code, value, code.frame_address (SAVED_LINK));
}

static void
load_link (snippet &code, address from)
{
  const char *value = code.scratch ();

  load (code, value, from);
  write_word (code, OFFSET_IN (stack_words, link), value);
}

/* The runtime finds its two arguments in the red zone.  The stack pointer must
   not move, so a register that has to be saved goes there too.  */
static void
anchor (snippet &code, HOST_WIDE_INT argument_bytes)
{
  const bool must_save = !code.scratch_is_free ();
  const char *value = must_save ? "rax" : code.scratch ();
  const char *needless = code.label (), *rest = code.label ();
  const address saved = { "rsp", -32 };
  const auto put_back = [&] {
    if (must_save)
      load (code, value, saved);
  };

  if (must_save)
    store (code, value, saved);
  code.line (
      "mov %s, %%%s",
      thread_word (code, OFFSET_IN (stack_words, counted_return), value),
      value);
  code.line ("cmp %%%s, (%%rsp)\n\tje %s", value, needless);
  code.line ("mov %s(%%rip), %%%s", PLAN_TEXT (anchored_return), value);
  code.line ("cmp %%%s, (%%rsp)\n\tje %s", value, needless);
  code.line ("test %%%s, %%%s\n\tjz %s", value, value, needless);
  code.line ("lea %s(%%rip), %%%s", rest, value);
  code.line ("mov %%%s, -16(%%rsp)", value);
  code.line ("movq $" HOST_WIDE_INT_PRINT_DEC ", -24(%%rsp)", argument_bytes);
  put_back ();
  code.line ("jmp *%s(%%rip)\n%s:", PLAN_TEXT (anchor), needless);
  put_back ();
  code.line ("%s:", rest);
  if (flag_cf_protection & CF_BRANCH)
    code.line ("endbr64");
}

static repetition
repetition_of (const rtx_insn *insn)
{
  const char *name
      = INSN_CODE (insn) < 0 ? NULL : get_insn_name (INSN_CODE (insn));
  const auto is_among = [=] (const char *const(&prefixes)[2]) {
    return name
           && std::any_of (prefixes, prefixes + 2, [=] (const char *prefix) {
                return strncmp (name, prefix, strlen (prefix)) == 0;
              });
  };

  return is_among (gcc_names::full_repetitions)      ? repetition::FULL
         : is_among (gcc_names::partial_repetitions) ? repetition::PARTIAL
                                                     : repetition::NONE;
}

static const char *
repeats_since (snippet &code, address from)
{
  const char *repeats = code.scratch ();

  code.change_flags ();
  load (code, repeats, from);
  code.line ("sub %%rcx, %%%s", repeats);
  return repeats;
}

const machine *
x86_64_machine ()
{
  static const machine x86_64
      = { .base_register = "r11",
          .scratch_registers
          = { "r10", "r9", "r8", "rax", "rcx", "rdx", "rsi", "rdi" },
          .spare_registers = 7,
          .red_zone = RED_ZONE,
          .stack_pointer = "rsp",
          .frame_pointer = "rbp",
          .result_register = "rax",
          .argument_registers = { "rdi", "rsi", "rdx", "rcx" },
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
          .anchor = anchor,
          .repetition_of = repetition_of,
          .count_register = "rcx",
          .repeats_since = repeats_since };

  return &x86_64;
}
