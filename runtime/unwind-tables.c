/* Reading from .eh_frame how to find a function's caller.  The format is that
   of DWARF's call frame information, as the LSB amends it.  */

#include "runtime/unwind-tables.h"

#include <dlfcn.h>
#include <link.h>
#include <string.h>

/* DWARF's numbers for the stack pointer and the frame pointer.  */
#if defined __x86_64__
enum
{
  SP = 7,
  FP = 6
};
#elif defined __i386__
enum
{
  SP = 4,
  FP = 5
};
#elif defined __aarch64__
enum
{
  SP = 31,
  FP = 29
};
#elif defined __riscv
enum
{
  SP = 2,
  FP = 8
};
#else
enum
{
  SP = -1,
  FP = -2
};
#endif

enum
{
  /* These three have an operand in their low six bits.  */
  DW_CFA_advance_loc = 0x40,
  DW_CFA_offset = 0x80,
  DW_CFA_restore = 0xc0,
  DW_CFA_nop = 0,
  DW_CFA_advance_loc1 = 2,
  DW_CFA_advance_loc2,
  DW_CFA_advance_loc4,
  DW_CFA_offset_extended,
  DW_CFA_restore_extended,
  DW_CFA_undefined,
  DW_CFA_same_value,
  DW_CFA_register,
  DW_CFA_remember_state,
  DW_CFA_restore_state,
  DW_CFA_def_cfa,
  DW_CFA_def_cfa_register,
  DW_CFA_def_cfa_offset,
  DW_CFA_def_cfa_expression,
  DW_CFA_expression,
  DW_CFA_offset_extended_sf,
  DW_CFA_AARCH64_negate_ra_state = 0x2d,
  DW_CFA_GNU_args_size,

  DW_OP_deref = 6,
  DW_OP_breg0 = 0x70,

  DW_EH_PE_udata4 = 3,
  DW_EH_PE_pcrel_sdata4 = 0x1b,
  DW_EH_PE_datarel_sdata4 = 0x3b,

  REMEMBERED_LIMIT = 4
};

/* The start of .eh_frame_hdr, as linkers write it.  Addresses are relative to
   this, and ENTRIES are sorted.  */
struct search_table
{
  uint8_t version, frames_encoding, count_encoding, entry_encoding;
  int32_t frames;
  uint32_t count;
  struct
  {
    int32_t code, description;
  } entries[];
};

/* The state of a run through a description's instructions.  */
struct machine
{
  const uint8_t *next;
  uintptr_t location, code_factor, pc_column;
  intptr_t data_factor;
  struct frame_rules rules, remembered[REMEMBERED_LIMIT];
  size_t remembered_count;
};

#ifdef DLFO_STRUCT_HAS_EH_DBASE

static const struct search_table *
table_for (uintptr_t pc)
{
  struct dl_find_object object;

  return _dl_find_object ((void *)pc, &object) == 0 ? object.dlfo_eh_frame
                                                    : NULL;
}

#else

/* If OBJECT holds the address at DATA, replace that by its table's.  */
static int
search_object (struct dl_phdr_info *object,
               size_t size __attribute__ ((unused)), void *data)
{
  uintptr_t *address = data, table = 0;
  bool is_inside = false;

  for (size_t i = 0; i < object->dlpi_phnum; i++)
    {
      const ElfW (Phdr) *segment = &object->dlpi_phdr[i];
      const uintptr_t start = object->dlpi_addr + segment->p_vaddr;

      if (segment->p_type == PT_GNU_EH_FRAME)
        table = start;
      is_inside
          |= segment->p_type == PT_LOAD && *address - start < segment->p_memsz;
    }
  if (is_inside)
    *address = table;
  return is_inside;
}

static const struct search_table *
table_for (uintptr_t pc)
{
  return dl_iterate_phdr (search_object, &pc) ? (const void *)pc : NULL;
}

#endif

/* Return the last description whose code starts at or before PC, or null, and
   set *START to where that is.  */
static const uint8_t *
description_for (uintptr_t pc, uintptr_t *start)
{
  const struct search_table *table = table_for (pc);
  size_t low = 0;

  if (!table || table->count_encoding != DW_EH_PE_udata4
      || table->entry_encoding != DW_EH_PE_datarel_sdata4)
    return NULL;
  for (size_t high = table->count; low < high;)
    {
      const size_t middle = low + (high - low) / 2;

      if ((uintptr_t)table + (uintptr_t)table->entries[middle].code <= pc)
        low = middle + 1;
      else
        high = middle;
    }
  if (low == 0)
    return NULL;
  *start = (uintptr_t)table + (uintptr_t)table->entries[low - 1].code;
  return (const uint8_t *)table + table->entries[low - 1].description;
}

/* All of the runtime's targets are little-endian.  */
static uint32_t
take_bytes (struct machine *m, size_t count)
{
  uint32_t value = 0;

  memcpy (&value, m->next, count);
  m->next += count;
  return value;
}

static uintptr_t
take_uleb (struct machine *m)
{
  uintptr_t value = 0;

  for (uintptr_t scale = 1;; scale *= 0x80)
    {
      value += (*m->next & 0x7f) * scale;
      if (!(*m->next++ & 0x80))
        return value;
    }
}

static intptr_t
take_sleb (struct machine *m)
{
  const uint8_t *start = m->next;
  const uintptr_t value = take_uleb (m);
  const size_t bits = 7 * (size_t)(m->next - start);

  return (intptr_t)((m->next[-1] & 0x40) && bits < 8 * sizeof value
                        ? value - ((uintptr_t)1 << bits)
                        : value);
}

static enum rule_base
base_of (uintptr_t column)
{
  return column == (uintptr_t)SP   ? FROM_SP
         : column == (uintptr_t)FP ? FROM_FP
                                   : NOWHERE;
}

static void
set_rule (struct machine *m, uintptr_t column, enum rule_base base,
          intptr_t offset)
{
  const struct saved_register rule = { base, (int32_t)offset };

  if (column == m->pc_column)
    m->rules.pc = rule;
  else if (column == (uintptr_t)FP)
    m->rules.fp = rule;
}

/* Skip an expression.  If it is the frame pointer plus an offset, followed by
   DEREFERENCES operations that load, set *OFFSET and return FROM_FP.  GCC
   writes those for a function that realigns the stack.  */
static enum rule_base
take_expression (struct machine *m, size_t dereferences, int32_t *offset)
{
  const uintptr_t length = take_uleb (m);
  const uint8_t *end = m->next + length;
  bool is_known = length > 1 && *m->next++ == DW_OP_breg0 + FP;

  if (is_known)
    *offset = (int32_t)take_sleb (m);
  is_known = is_known && m->next + dereferences == end
             && (dereferences == 0 || *m->next == DW_OP_deref);
  m->next = end;
  return is_known ? FROM_FP : NOWHERE;
}

/* Carry out one instruction.  Return false if it is not supported.  */
static bool
execute (struct machine *m)
{
  const uint8_t byte = *m->next++, code = byte & 0xc0 ? byte & 0xc0 : byte;
  struct frame_rules *rules = &m->rules;
  uintptr_t column = byte & 0x3f;

  switch (code)
    {
    case DW_CFA_advance_loc:
      m->location += (byte & 0x3f) * m->code_factor;
      return true;
    case DW_CFA_advance_loc1:
    case DW_CFA_advance_loc2:
    case DW_CFA_advance_loc4:
      m->location += take_bytes (m, (size_t)1 << (code - DW_CFA_advance_loc1))
                     * m->code_factor;
      return true;
    case DW_CFA_offset_extended:
      column = take_uleb (m);
      /* Fall through.  */
    case DW_CFA_offset:
      set_rule (m, column, FROM_CFA, (intptr_t)take_uleb (m) * m->data_factor);
      return true;
    case DW_CFA_offset_extended_sf:
      column = take_uleb (m);
      set_rule (m, column, FROM_CFA, take_sleb (m) * m->data_factor);
      return true;
    case DW_CFA_restore_extended:
    case DW_CFA_undefined:
    case DW_CFA_same_value:
      column = take_uleb (m);
      /* Fall through.  */
    case DW_CFA_restore:
      set_rule (m, column, NOWHERE, 0);
      return true;
    case DW_CFA_register:
      set_rule (m, take_uleb (m), NOWHERE, 0);
      take_uleb (m);
      return true;
    case DW_CFA_expression:
      {
        int32_t offset = 0;
        column = take_uleb (m);
        const enum rule_base base = take_expression (m, 0, &offset);
        set_rule (m, column, base, offset);
        return true;
      }
    case DW_CFA_remember_state:
      if (m->remembered_count == REMEMBERED_LIMIT)
        return false;
      m->remembered[m->remembered_count++] = *rules;
      return true;
    case DW_CFA_restore_state:
      if (m->remembered_count == 0)
        return false;
      *rules = m->remembered[--m->remembered_count];
      return true;
    case DW_CFA_def_cfa:
      rules->cfa_base = base_of (take_uleb (m));
      rules->is_cfa_saved = false;
      /* Fall through.  */
    case DW_CFA_def_cfa_offset:
      rules->cfa_offset = (int32_t)take_uleb (m);
      return true;
    case DW_CFA_def_cfa_register:
      rules->cfa_base = base_of (take_uleb (m));
      return true;
    case DW_CFA_def_cfa_expression:
      rules->cfa_base = take_expression (m, 1, &rules->cfa_offset);
      rules->is_cfa_saved = true;
      return true;
    case DW_CFA_GNU_args_size:
      take_uleb (m);
      return true;
    default:
      return code == DW_CFA_nop || code == DW_CFA_AARCH64_negate_ra_state;
    }
}

/* Run the instructions of the entry at START, from where M stands, as far as
   they apply to the call that returns to PC.  */
static bool
run (struct machine *m, const uint8_t *start, uintptr_t pc)
{
  uint32_t length;

  memcpy (&length, start, sizeof length);
  while (m->next < start + sizeof length + length && m->location < pc)
    if (!execute (m))
      return false;
  return true;
}

/* Read the entry at COMMON, which descriptions share, and run it.  */
static enum rules_result
read_common (struct machine *m, const uint8_t *common, uintptr_t pc)
{
  /* The length and the identifier come first, and then the version.  */
  const char *augmentation = (const char *)common + 9;

  if (strchr (augmentation, 'S'))
    return RULES_OF_SIGNAL;
  if (*augmentation != 'z')
    return RULES_UNSUPPORTED;
  m->next = (const uint8_t *)strchr (augmentation, '\0') + 1;
  m->code_factor = take_uleb (m);
  m->data_factor = take_sleb (m);
  m->pc_column = take_uleb (m);

  /* The encoding of addresses is the last of the augmentation's data.  */
  const uintptr_t length = take_uleb (m);
  m->next += length;
  return m->next[-1] == DW_EH_PE_pcrel_sdata4 && run (m, common, pc)
             ? RULES_FOUND
             : RULES_UNSUPPORTED;
}

enum rules_result
find_frame_rules (uintptr_t pc, struct frame_rules *rules)
{
  struct machine m = { 0 };
  const uint8_t *description = description_for (pc, &m.location);

  /* No call has pushed the start of a function: a fibre was set up so.  */
  if (!description || m.location == pc)
    return RULES_MISSING;

  /* The length is followed by the distance back to the common entry, and then
     by the start and the size of the code.  */
  uint32_t head[4];
  memcpy (head, description, sizeof head);
  if (pc - m.location > head[3])
    return RULES_MISSING;

  const enum rules_result result
      = read_common (&m, description + sizeof *head - head[1], pc);
  if (result != RULES_FOUND)
    return result;
  m.next = description + sizeof head;

  const uintptr_t skipped = take_uleb (&m);
  m.next += skipped;
  if (!run (&m, description, pc) || m.rules.cfa_base == NOWHERE)
    return RULES_UNSUPPORTED;
  *rules = m.rules;
  return RULES_FOUND;
}
