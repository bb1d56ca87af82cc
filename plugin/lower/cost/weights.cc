/* Counting the machine instructions of each stretch in the assembly that GCC
   writes.  The RTL will not do: one insn may become several instructions or
   none, and the target adds some, such as endbr64, at the last moment.  */

#include "plugin/lower/cost/weights.h"

#include "plugin/emit/slots.h"
#include "plugin/lower/cost/authors.h"
#include "plugin/lower/cost/snippet.h"
#include "plugin/support/pass.h"

namespace
{

/* Where the text of an insn is to be charged.  */
struct account
{
  size_t stretch;
  uint32_t site; /* TABLE_NONE if it is not counted.  */
};

}

/* It is empty unless the current function is being weighed.  */
static struct
{
  std::vector<stretch_charges> charges;
  /* By UID, the stretch that begins after a label, a note or an insn.  */
  std::unordered_map<int, size_t> starts;
  std::unordered_map<int, account> accounts; /* By UID.  */
  std::vector<std::pair<account, long>> text_ends;

  FILE *real_file;
  char *text;
  size_t size;
} scale;

void
weigh_later (machine_body &body, const std::vector<stretch> &stretches,
             std::vector<stretch_charges> charges)
{
  scale.charges = std::move (charges);
  for (size_t i = 0; i < stretches.size (); i++)
    {
      const stretch &run = stretches[i];

      scale.starts[INSN_UID (
          run.first == 0 ? BB_HEAD (run.block)
                         : body.points (run.block)[run.first - 1].next)]
          = i;
      if (run.first == 0)
        scale.starts[INSN_UID (bb_note (run.block))] = i;
    }
}

static void
charge_account (account account, uint32_t instructions)
{
  if (account.site != TABLE_NONE && instructions > 0)
    scale.charges[account.stretch].weights[account.site] += instructions;
}

static uint32_t
site_at_location (location_t location)
{
  const origin origin = origin_at (location);
  return origin.author ? instruction_site (origin) : TABLE_NONE;
}

static bool
has_pattern (const rtx_insn *insn, const char *name)
{
  return insn && INSN_P (insn) && INSN_CODE (insn) >= 0
         && strcmp (get_insn_name (INSN_CODE (insn)), name) == 0;
}

/* On AArch64, the instruction that signs the return address also lets an
   indirect call land.  Return true if INSN is there for that only because
   snippets have come in front of such a one.  */
static bool
only_serves_snippets (const rtx_insn *insn)
{
  if (!has_pattern (insn, "bti_c"))
    return false;
  do
    insn = NEXT_INSN (insn);
  while (NOTE_P (insn) || (INSN_P (insn) && snippet::is_one (insn)));
  return has_pattern (insn, "paciasp") || has_pattern (insn, "pacibsp");
}

/* Give each insn its account.  One without a location goes with the one before
   it, as in a debugger.  */
static void
open_accounts ()
{
  location_t location = UNKNOWN_LOCATION;
  account current = { 0, site_at_location (location) };

  /* x86 calls mcount from no insn.  The line may follow a label or a snippet.
   */
  if (TARGET_IS_X86 && crtl->profile)
    charge_account (current, 1);
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    {
      if (NONDEBUG_INSN_P (insn) && !snippet::is_one (insn))
        {
          if (INSN_HAS_LOCATION (insn) && !is_detour (insn)
              && INSN_LOCATION (insn) != location)
            current.site = site_at_location (location = INSN_LOCATION (insn));
          /* Snippets may put a branch's label out of its reach, and GCC then
             writes two instructions.  */
          const bool counts_as_one
              = is_written_asm (insn) || any_condjump_p (insn);
          if (counts_as_one)
            charge_account (current, 1);
          /* A repeated instruction has a slot of its own.  */
          const bool is_free
              = counts_as_one || is_detour (insn)
                || only_serves_frame_words (insn)
                || only_serves_snippets (insn)
                || the_machine->repetition_of (insn) != repetition::NONE;
          scale.accounts[INSN_UID (insn)]
              = { current.stretch, is_free ? TABLE_NONE : current.site };
        }
      else
        scale.accounts[INSN_UID (insn)] = current;

      const auto start = scale.starts.find (INSN_UID (insn));
      if (start != scale.starts.end ())
        current.stretch = start->second;
    }
}

static unsigned
start_weighing (function *)
{
  if (scale.charges.empty ())
    return 0;
  open_accounts ();
  scale.real_file = asm_out_file;
  asm_out_file = open_memstream (&scale.text, &scale.size);
  if (!asm_out_file)
    fatal_error (UNKNOWN_LOCATION, "dyncount cannot buffer assembly: %m");
  return 0;
}

/* GCC calls this after it has written INSN.  */
static void
end_insn (FILE *file, rtx_insn *insn, rtx *, int)
{
  if (!scale.real_file)
    return;
  /* The parts of an insn that has only now been split go with the next.  */
  while (!scale.accounts.count (INSN_UID (insn)))
    insn = NEXT_INSN (insn);
  scale.text_ends.emplace_back (scale.accounts[INSN_UID (insn)], ftell (file));
}

/* In a call of __tls_get_addr, this prefix has a line to itself.  */
#define LONE_PREFIX "\trex64\n"

static bool
starts_with (const char *text, const char *start)
{
  return strncmp (text, start, strlen (start)) == 0;
}

/* Return true if LINE has x86's call of mcount, which is charged already.  */
static bool
calls_profiler (const char *line)
{
  if (!TARGET_IS_X86 || !crtl->profile || !starts_with (line, "\tcall\t"))
    return false;

  const std::string text (line, strcspn (line, "@\n"));
  const std::string symbol = text.substr (text.find_last_of ("\t*[") + 1);
  return symbol == "mcount" || symbol == "__fentry__";
}

/* Return how many instructions are in the lines from TEXT to END, other than
   in asm statements.  *IS_IN_ASM lasts from one call to the next.  */
static uint32_t
count_instructions (const char *text, const char *end, bool *is_in_asm)
{
  uint32_t count = 0;

  for (; text < end; text += strcspn (text, "\n") + 1)
    if (starts_with (text, *is_in_asm ? ASM_APP_OFF : ASM_APP_ON))
      *is_in_asm = !*is_in_asm;
    else if (!*is_in_asm && text[0] == '\t' && ISALPHA (text[1])
             && !starts_with (text, LONE_PREFIX) && !calls_profiler (text))
      count++;
  return count;
}

static void
write_terms ()
{
  std::map<uint32_t, std::map<uint32_t, uint32_t>> slots;

  for (const stretch_charges &run : scale.charges)
    for (const uint32_t slot : run.slots)
      for (const auto &weight : run.weights)
        slots[slot][weight.first] += weight.second;
  for (const auto &slot : slots)
    for (const auto &weight : slot.second)
      charge_slot (slot.first, { weight.first, weight.second });
}

static unsigned
finish_weighing (function *)
{
  bool is_in_asm = false;
  long start = 0;

  if (!scale.real_file)
    return 0;
  fclose (asm_out_file);
  asm_out_file = scale.real_file;
  fwrite (scale.text, 1, scale.size, asm_out_file);
  for (const auto &insn : scale.text_ends)
    {
      charge_account (insn.first, count_instructions (scale.text + start,
                                                      scale.text + insn.second,
                                                      &is_in_asm));
      start = insn.second;
    }
  write_terms ();
  free (scale.text);
  scale = {};
  return 0;
}

void
register_weighing_passes ()
{
  add_pass (RTL_PASS, "*dyncount-scale", start_weighing,
            PASS_POS_INSERT_BEFORE, gcc_names::output_pass);
  add_pass (RTL_PASS, "*dyncount-weigh", finish_weighing,
            PASS_POS_INSERT_AFTER, gcc_names::output_pass);
  gcc_assert (!targetm.asm_out.final_postscan_insn);
  targetm.asm_out.final_postscan_insn = end_insn;
}
