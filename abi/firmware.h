/* What freestanding code leaves in its ELF file, and the dumps that it writes.
   FIRMWARE_VERSION covers this file, and <dyncount-freestanding.h> follows it.

   A unit has slots in .bss, a stamp in .data, a record in .rodata, and a note
   in a section that is not loaded.  Any other section would be placed by the
   linker's guess, perhaps where the start-up code expects the image of .data.

   So nothing gathers the records into an array.  They form a binary trie on
   their units' identities instead.  Each defines a weak symbol for every
   prefix of its identity, and refers weakly to the other branch after each.
   The linker picks one unit for each prefix, and leaves empty branches null.
   A record is these words, each as wide as a pointer:

     slots, slot count, identity, checksum, IDENTITY_BITS branches  */

#ifndef DYNCOUNT_ABI_FIRMWARE_H
#define DYNCOUNT_ABI_FIRMWARE_H

#include "abi/table.h"

#define FIRMWARE_PREFIX "__dyncount_firmware" STRINGIFY (FIRMWARE_VERSION) "_"

/* The function that tells timers the time.  */
#define CLOCK_FUNCTION "dyncount_clock"

enum
{
  IDENTITY_BITS = 32
};

/* The words, of 64 bits, that all units share with the header.  */
enum epoch
{
  EPOCH_DUMPS,
  EPOCH_RESETS,
  EPOCH_LIMIT
};

/* A note has this name, and the version as its type.  It holds these words,
   each as wide as a pointer, and then the table.  */
#define NOTE_OWNER "dyncount"
enum note_word
{
  NOTE_SLOTS,
  NOTE_STAMP,
  NOTE_RECORD,
  NOTE_IDENTITY,
  NOTE_WORD_LIMIT
};

/* Return the stamp of a unit, by which it is found in a copy of memory.  Its
   low half is the checksum in the record, and the sum of those is the build.
 */
static inline uint64_t
unit_stamp (uint32_t identity, uint64_t table_checksum)
{
  const uint64_t both[] = { identity, table_checksum };
  return hash_bytes (both, sizeof both);
}

/* Each line of a dump is this, some items, '*', and eight digits of the CRC-32
   of the dump's items so far.  An item is a letter and a number.  Numbers are
   in lower-case hexadecimal.  */
#define DUMP_TAG "#dyncount"
#define DUMP_LINE_START DUMP_TAG STRINGIFY (FIRMWARE_VERSION) " "

enum dump_item
{
  ITEM_LINE = 'L', /* Starts each line, and counts them from 0.  */
  /* These two are the rest of line 0.  Each run counts its dumps from 0.  */
  ITEM_DUMP = 'D',
  ITEM_BUILD = 'B',
  ITEM_UNIT = 'U',  /* The slots of the unit with this identity follow.  */
  ITEM_ZEROS = 'Z', /* So many slots are zero.  */
  ITEM_VALUE = 'V',
  ITEM_END = 'E'
};

#endif
