/* Naming addresses: by what the units have listed, else by dynamic symbols. */

#include "runtime/services/symbols.h"

#include <string.h>

#include "runtime/dynamic-symbols.h"
#include "runtime/memory.h"
#include "runtime/services/services.h"

struct symbol_table
{
  const struct symbol *symbols;
  size_t count;
  const char *names;
  uintptr_t low, high; /* All its symbols lie from here up to there.  */
  struct symbol_table *next;
};

void
symbols_add (struct module *module, const struct symbol *symbols, size_t count,
             const char *names)
{
  struct guard guard;

  if (!guard_enter (&guard))
    return;

  struct symbol_table *table = allocate (sizeof *table);
  if (table)
    {
      *table = (struct symbol_table){ .symbols = symbols,
                                      .count = count,
                                      .names = names,
                                      .low = UINTPTR_MAX,
                                      .next = module->state->symbols };
      for (const struct symbol *s = symbols; s < symbols + count; s++)
        {
          table->low = s->address < table->low ? s->address : table->low;
          if (s->address + s->size > table->high)
            table->high = s->address + s->size;
        }
      __atomic_store_n (&module->state->symbols, table, __ATOMIC_RELEASE);
    }
  guard_leave (&guard);
}

/* Return VALUE in hexadecimal, in the room that NAME has for that.  */
static const char *
hexadecimal (struct address_name *name, uintptr_t value)
{
  char *digit = &name->digits[sizeof name->digits - 1];

  do
    *--digit = "0123456789abcdef"[value % 16];
  while (value /= 16);
  *--digit = 'x';
  *--digit = '0';
  return digit;
}

static void
set_name (struct address_name *name, const char *base, uintptr_t offset)
{
  name->parts[0] = base;
  name->parts[1] = offset ? "+" : NULL;
  name->parts[2] = hexadecimal (name, offset);
}

/* Set NAME if TABLE has a symbol at ADDRESS.  Where the linker has merged two
   functions, it names both.  */
static void
search_table (struct address_name *name, const struct symbol_table *table,
              uintptr_t address)
{
  for (const struct symbol *s = table->symbols;
       s < table->symbols + table->count; s++)
    if (address - s->address >= s->size)
      continue;
    else if (!name->parts[0])
      set_name (name, &table->names[s->name], address - s->address);
    else if (!name->parts[1]
             && strcmp (name->parts[0], &table->names[s->name]) != 0)
      {
        name->parts[1] = " or ";
        name->parts[2] = &table->names[s->name];
      }
}

static void
search_units (struct address_name *name, uintptr_t address)
{
  struct guard guard;

  if (!guard_enter (&guard))
    return;
  for (const struct module_state *state = all_modules; state;
       state = state->next)
    for (const struct symbol_table *table = state->symbols; table;
         table = table->next)
      if (table->low <= address && address < table->high)
        search_table (name, table, address);
  guard_leave (&guard);
}

void
name_address (struct address_name *name, uintptr_t address,
              enum address_kind kind)
{
  struct whereabouts where = { .address = address };

  *name = (struct address_name){ .parts = { address ? NULL : "(null)" } };
  search_units (name, address);
  if (name->parts[0])
    return;
  find_dynamic_symbol (&where);
  if (where.symbol)
    set_name (name, where.symbol, address - where.symbol_start);
  else if (where.object && kind == ADDRESS_OF_CODE)
    set_name (name, where.object, address - where.object_start);
  else
    name->parts[0] = hexadecimal (name, address);
}
