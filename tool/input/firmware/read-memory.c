/* Reading a debugger's copy of a freestanding program's memory.  The copy does
   not say at which address it starts, but the units' stamps do.  */

#include <elf.h>
#include <inttypes.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "tool/input/firmware/firmware.h"
#include "tool/support/messages.h"

/* SIZE BYTES, supposed to have lain at the address BASE.  */
struct memory
{
  const char *bytes;
  size_t size;
  uint64_t base;
};

/* Return the LENGTH bytes of MEMORY at ADDRESS, or null if it lacks any.  */
static const char *
bytes_at (struct memory memory, uint64_t address, uint64_t length)
{
  const uint64_t offset = address - memory.base;

  return offset <= memory.size && length <= memory.size - offset
             ? memory.bytes + offset
             : NULL;
}

/* Return true if what MEMORY has for the stamp of UNIT is only the image that
   start-up copies, as a copy of flash would.  Its record then lies nearby.  */
static bool
is_image (struct memory memory, const struct firmware_unit *unit)
{
  const uint32_t checksum = (uint32_t)unit->stamp;
  const size_t length = 4 * sizeof (uint64_t); /* Of its first words.  */

  memory.base += unit->stamp_image - unit->addresses[NOTE_STAMP];

  const char *record = bytes_at (memory, unit->addresses[NOTE_RECORD], length);
  return unit->stamp_image != unit->addresses[NOTE_STAMP] && record
         && memmem (record, length, &checksum, sizeof checksum);
}

/* Return false if MEMORY has something else where a stamp should be.  */
static bool
agrees (struct memory memory, const struct firmware *firmware)
{
  for (size_t i = 0; i < firmware->unit_count; i++)
    {
      const struct firmware_unit *unit = &firmware->units[i];
      const char *stamp
          = bytes_at (memory, unit->addresses[NOTE_STAMP], sizeof unit->stamp);

      if (stamp && memcmp (stamp, &unit->stamp, sizeof unit->stamp) != 0)
        return false;
    }
  return true;
}

/* Return how many bases fit FIRMWARE, up to 2, and set *MEMORY to one.  */
static int
find_base (struct memory *memory, const struct firmware *firmware)
{
  const struct firmware_unit *unit = firmware->units;
  const char *end = memory->bytes + memory->size;
  struct memory trial = *memory;
  int count = 0;

  for (const char *stamp = memory->bytes;
       count < 2
       && (stamp = memmem (stamp, (size_t)(end - stamp), &unit->stamp,
                           sizeof unit->stamp));
       stamp++)
    {
      trial.base
          = unit->addresses[NOTE_STAMP] - (uint64_t)(stamp - memory->bytes);
      if (agrees (trial, firmware) && !is_image (trial, unit))
        {
          *memory = trial;
          count++;
        }
    }
  return count;
}

/* Copy the slots from MEMORY.  Return null, or a text that says what it lacks,
   which the caller frees.  */
static char *
copy_slots (struct memory memory, const struct firmware *firmware)
{
  uint64_t low = UINT64_MAX, high = 0;
  bool is_whole = true;

  for (size_t i = 0; i < firmware->unit_count; i++)
    {
      const struct firmware_unit *unit = &firmware->units[i];
      const uint64_t stamp = unit->addresses[NOTE_STAMP];

      if (!unit->pieces)
        return xstrdup ("a copy of memory needs an ELF file that has the "
                        "program's .rodata");
      low = MIN (low, stamp);
      high = MAX (high, stamp + sizeof unit->stamp);
      is_whole &= bytes_at (memory, stamp, sizeof unit->stamp) != NULL;
      memset (unit->slots, 0, unit->slot_count * sizeof (uint64_t));
      for (size_t j = 0; j < unit->piece_count; j++)
        {
          const struct firmware_piece *piece = &unit->pieces[j];
          const uint64_t size = piece->count * sizeof (uint64_t);
          const char *slots = bytes_at (memory, piece->address, size);

          low = MIN (low, piece->address);
          high = MAX (high, piece->address + size);
          if (slots)
            memcpy (unit->slots + piece->first, slots, size);
          else
            is_whole = false;
        }
    }
  return is_whole ? NULL
                  : formatted ("a copy of memory that lacks some counters; it "
                               "must reach from %#" PRIx64 " to %#" PRIx64,
                               low, high);
}

bool
read_memory (const struct firmware *list, const char *bytes, size_t size,
             const struct firmware_listener *listener)
{
  struct memory memory = { .bytes = bytes, .size = size };

  if (size >= SELFMAG && memcmp (bytes, ELFMAG, SELFMAG) == 0)
    return false;
  for (; list; list = list->next)
    {
      const int count = find_base (&memory, list);

      if (count == 0)
        continue;

      char *cause = count > 1 ? xstrdup ("a copy of memory that has the "
                                         "program's .data more than once")
                              : copy_slots (memory, list);
      if (cause)
        listener->object (0, cause, COUNTS_LOST, listener->data);
      else
        listener->take_run (list, listener->data);
      free (cause);
      return true;
    }
  return false;
}
