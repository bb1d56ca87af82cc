/* What freestanding code leaves in its ELF file, and the dumps that it writes.
   FIRMWARE_VERSION covers this file, and <dyncount-freestanding.h> follows it.

   A unit has slots in .bss, a stamp in .data, a record in .rodata, and a note
   in sections that are not loaded.  It has no section with a name of its own.
   The linker would refuse that as an orphan, or place it by a guess, perhaps
   where the start-up code expects the image of .data.

   So nothing gathers the records into an array.  They form a binary trie on
   their units' identities instead.  Each defines a weak symbol for every
   prefix of its identity, and refers weakly to the other branch after each.
   The linker picks one unit for each prefix, and leaves empty branches null.
   A record is these words, each as wide as a pointer:

     the end of its entries, identity, checksum, IDENTITY_BITS branches

   The slots come in pieces, which the linker drops with the code that uses
   them.  Each piece that is left has an entry after the record, in the order
   of the slots: a pointer to it, and then its first slot and its number of
   slots, in 32 bits each.  Version 1 had no entries, and one piece.  */

#ifndef DYNCOUNT_ABI_FIRMWARE_H
#define DYNCOUNT_ABI_FIRMWARE_H

#include "abi/table.h"

#define FIRMWARE_PREFIX "__dyncount_firmware" STRINGIFY (FIRMWARE_VERSION) "_"

/* The function that tells timers the time.  */
#define CLOCK_FUNCTION "dyncount_clock"

enum
{
  IDENTITY_BITS = 32,
  RECORD_WORDS = 3 + IDENTITY_BITS
};

/* The words, of 64 bits, that all units share with the header.  */
enum epoch
{
  EPOCH_DUMPS,
  EPOCH_RESETS,
  EPOCH_CHECKSUMS, /* Of the first and the last dump, in 32 bits each.  */
  EPOCH_LIMIT
};

/* Each of these sections has a copy of the note.  A linker script that must
   place every section places these, but some scripts discard the first, and
   strip removes the second.  Version 1 had a section .dyncount.  */
#define NOTE_SECTIONS ".comment", ".debug_str"

/* A note has the form of an ELF note, with this name, and the version as its
   type.  It holds these words, each as wide as a pointer, and then the table.
 */
#define NOTE_OWNER "dyncount"
enum note_word
{
  NOTE_ENTRIES_END, /* In version 1, the address of the slots.  */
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
#define DUMP_VERSION 1
#define DUMP_LINE_START DUMP_TAG STRINGIFY (DUMP_VERSION) " "

enum dump_item
{
  ITEM_LINE = 'L', /* Starts each line, and counts them from 0.  */
  /* These are the rest of line 0.  Each boot counts its dumps from 0.  */
  ITEM_DUMP = 'D',
  ITEM_BUILD = 'B',
  /* These three are missing from dump 0, and from all that 0.2.0 wrote.  The
     first two are the final checksums of earlier dumps of the same boot.  */
  ITEM_FIRST = 'F',
  ITEM_PREVIOUS = 'P',
  ITEM_RESETS = 'R',
  ITEM_UNIT = 'U',  /* The slots of the unit with this identity follow.  */
  ITEM_ZEROS = 'Z', /* So many slots are zero.  */
  ITEM_VALUE = 'V',
  ITEM_END = 'E'
};

#endif
