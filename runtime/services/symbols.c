/* Naming addresses: by what the units have listed, else by dynamic symbols. */

#include "runtime/services/symbols.h"

#include <string.h>
#include <sys/mman.h>

#include "runtime/memory.h"
#include "runtime/services/services.h"

/* One list of one unit.  */
struct symbol_table
{
  const struct symbol *symbols;
  size_t limit; /* The linker may have left fewer.  */
  const char *names;
  struct symbol_table *next;
};

struct listed_symbol
{
  uintptr_t address, size;
  const char *name;
  struct module_state *module;
};

/* The symbols of all units, by address and then by name.  It is made when a
   name is first needed after a unit has come or gone.  */
static struct directory
{
  size_t bytes, count;
  struct listed_symbol symbols[];
} * directory;

static void
drop_directory (void)
{
  struct directory *old = directory;

  __atomic_store_n (&directory, NULL, __ATOMIC_RELEASE);
  if (old)
    munmap (old, old->bytes);
}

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
                                      .limit = count,
                                      .names = names,
                                      .next = module->state->symbols };
      drop_directory ();
      __atomic_store_n (&module->state->symbols, table, __ATOMIC_RELEASE);
    }
  guard_leave (&guard);
}

void
symbols_forget (struct module_state *module)
{
  drop_directory ();
  module->symbols = NULL;
}

/* Return the number of symbols, and copy them to LIST unless that is null.  */
static size_t
gather (struct listed_symbol *list)
{
  size_t count = 0;

  for (struct module_state *state = all_modules; state; state = state->next)
    for (const struct symbol_table *table = state->symbols; table;
         table = table->next)
      for (const struct symbol *s = table->symbols;
           s < table->symbols + table->limit && s->tag == table->symbols->tag;
           s++)
        {
          if (list && s->size > 0)
            list[count]
                = (struct listed_symbol){ s->address, s->size,
                                          &table->names[s->name], state };
          count += s->size > 0;
        }
  return count;
}

static bool
precedes (const struct listed_symbol *a, const struct listed_symbol *b)
{
  return a->address != b->address ? a->address < b->address
                                  : strcmp (a->name, b->name) < 0;
}

/* Put SYMBOL in the heap of COUNT symbols at LIST, at or below HOLE.  */
static void
sift_down (struct listed_symbol *list, size_t count, size_t hole,
           struct listed_symbol symbol)
{
  for (size_t child; (child = 2 * hole + 1) < count; hole = child)
    {
      child += child + 1 < count && precedes (&list[child], &list[child + 1]);
      if (!precedes (&symbol, &list[child]))
        break;
      list[hole] = list[child];
    }
  list[hole] = symbol;
}

/* A heap sort, since a probe can spare neither memory nor stack.  */
static void
sort_symbols (struct listed_symbol *list, size_t count)
{
  for (size_t i = count / 2; i-- > 0;)
    sift_down (list, count, i, list[i]);
  while (count-- > 1)
    {
      const struct listed_symbol last = list[count];

      list[count] = list[0];
      sift_down (list, count, 0, last);
    }
}

static void
make_directory (void)
{
  const size_t bytes
      = sizeof *directory + gather (NULL) * sizeof *directory->symbols;
  struct directory *fresh = map_pages (bytes);

  if (!fresh)
    return;
  fresh->bytes = bytes;
  fresh->count = gather (fresh->symbols);
  sort_symbols (fresh->symbols, fresh->count);
  __atomic_store_n (&directory, fresh, __ATOMIC_RELEASE);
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

/* Return how many symbols start at or before ADDRESS.  */
static size_t
count_up_to (uintptr_t address)
{
  size_t low = 0, high = directory->count;

  while (low < high)
    {
      const size_t middle = low + (high - low) / 2;

      if (directory->symbols[middle].address <= address)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* Set NAME if a unit has a symbol at ADDRESS.  Where the linker has merged two
   functions, it names both.  */
static void
search_directory (struct address_name *name, uintptr_t address)
{
  const size_t end = count_up_to (address);

  if (end == 0)
    return;
  for (size_t i = count_up_to (directory->symbols[end - 1].address - 1);
       i < end; i++)
    {
      const struct listed_symbol *s = &directory->symbols[i];

      if (address - s->address >= s->size)
        continue;
      if (!name->module)
        {
          set_name (name, s->name, address - s->address);
          name->module = s->module;
        }
      else if (!name->parts[1] && strcmp (name->parts[0], s->name) != 0)
        {
          name->parts[1] = " or ";
          name->parts[2] = s->name;
        }
    }
}

void
name_address (struct address_name *name, uintptr_t address,
              const struct loaded_object *object, enum address_kind kind)
{
  struct guard guard;
  uintptr_t start;

  *name = (struct address_name){ .parts = { address ? NULL : "(null)" } };
  if (object->name && guard_enter (&guard))
    {
      if (!directory)
        make_directory ();
      if (directory)
        search_directory (name, address);
      guard_leave (&guard);
    }
  if (name->parts[0])
    return;

  const char *symbol = find_dynamic_symbol (object, address, &start);
  if (symbol)
    set_name (name, symbol, address - start);
  else if (object->name && kind == ADDRESS_OF_CODE)
    set_name (name, object->name, address - object->base);
  else
    name->parts[0] = hexadecimal (name, address);
}
