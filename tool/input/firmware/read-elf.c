/* Reading the notes of a freestanding program, and making a store of them.  */

#include <errno.h>
#include <fcntl.h>
#include <gelf.h>
#include <libiberty/libiberty.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

#include "tool/input/firmware/firmware.h"

#define HOST_BYTE_ORDER                                                       \
  (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? ELFDATA2MSB : ELFDATA2LSB)

enum
{
  /* In bytes, of the slots of all units.  */
  MEMORY_LIMIT = 1 << 30
};

static const char bad_note[] = "damaged: a note of dyncount's is not whole";
static const char scattered[]
    = "the linker has reordered the sections that list the counters";

struct elf_reader
{
  Elf *elf;
  struct firmware *firmware;
  uint32_t version; /* That of the notes so far, or 0.  */
  size_t capacity;
  uint64_t slot_count, store_size;
};

/* Return where the program is loaded with the bytes that run at ADDRESS.  */
static uint64_t
image_address (Elf *elf, uint64_t address)
{
  GElf_Phdr segment;

  for (int i = 0; gelf_getphdr (elf, i, &segment); i++)
    if (segment.p_type == PT_LOAD
        && address - segment.p_vaddr < segment.p_filesz)
      return address - segment.p_vaddr + segment.p_paddr;
  return address;
}

/* Return the SIZE bytes that the program has at ADDRESS, or null.  */
static const char *
loaded_bytes (Elf *elf, uint64_t address, uint64_t size)
{
  GElf_Shdr header;

  for (Elf_Scn *section = NULL; (section = elf_nextscn (elf, section));)
    if (gelf_getshdr (section, &header) && header.sh_flags & SHF_ALLOC
        && header.sh_type == SHT_PROGBITS && size <= header.sh_size
        && address - header.sh_addr <= header.sh_size - size)
      {
        const Elf_Data *data = elf_getdata (section, NULL);
        return data ? (const char *)data->d_buf + (address - header.sh_addr)
                    : NULL;
      }
  return NULL;
}

static uint64_t
read_word (const char *bytes, size_t width)
{
  uint32_t narrow;
  uint64_t wide;

  memcpy (width == sizeof narrow ? (void *)&narrow : &wide, bytes, width);
  return width == sizeof narrow ? narrow : wide;
}

/* Read the entries that follow the record of UNIT.  A file that has only the
   debugging sections lacks them, and then serves for dumps alone.  */
static const char *
read_pieces (const struct elf_reader *reader, struct firmware_unit *unit)
{
  const size_t width = gelf_fsize (reader->elf, ELF_T_ADDR, 1, EV_CURRENT);
  const size_t entry_size = width + 2 * sizeof (uint32_t);
  const uint64_t start = unit->addresses[NOTE_RECORD] + RECORD_WORDS * width;
  const uint64_t end = unit->addresses[NOTE_ENTRIES_END];

  if (reader->version == 1)
    {
      unit->pieces = XNEW (struct firmware_piece);
      unit->pieces[unit->piece_count++]
          = (struct firmware_piece){ .address = end,
                                     .count = unit->slot_count };
      return NULL;
    }
  if (end < start || (end - start) % entry_size != 0)
    return scattered;

  const char *entry = loaded_bytes (reader->elf, start, end - start);
  if (!entry)
    return NULL;
  unit->piece_count = (end - start) / entry_size;
  unit->pieces = XNEWVEC (struct firmware_piece, unit->piece_count);
  for (size_t i = 0, next = 0; i < unit->piece_count; i++, entry += entry_size)
    {
      struct firmware_piece *piece = &unit->pieces[i];

      piece->address = read_word (entry, width);
      memcpy (&piece->first, entry + width, sizeof piece->first);
      memcpy (&piece->count, entry + width + sizeof piece->first,
              sizeof piece->count);
      if (piece->first < next
          || (uint64_t)piece->first + piece->count > unit->slot_count)
        return scattered;
      next = piece->first + piece->count;
    }
  return NULL;
}

static const char *
read_note (struct elf_reader *reader, const char *note, size_t size)
{
  const size_t width = gelf_fsize (reader->elf, ELF_T_ADDR, 1, EV_CURRENT);
  const size_t start = NOTE_WORD_LIMIT * width;
  struct firmware *firmware = reader->firmware;
  struct firmware_unit unit = { 0 };
  struct table_header table;

  if (size < start + sizeof table)
    return bad_note;
  memcpy (&table, note + start, sizeof table);
  if (table.size != size - start
      || table.checksum
             != hash_bytes (note + start + sizeof table.checksum,
                            table.size - sizeof table.checksum))
    return bad_note;
  for (size_t i = 0; i < NOTE_WORD_LIMIT; i++)
    unit.addresses[i] = read_word (note + i * width, width);
  unit.table = note + start;
  unit.identity = (uint32_t)unit.addresses[NOTE_IDENTITY];
  unit.slot_count = table.slot_count;
  unit.stamp = unit_stamp (unit.identity, table.checksum);
  unit.stamp_image = image_address (reader->elf, unit.addresses[NOTE_STAMP]);

  if (firmware->unit_count == reader->capacity)
    firmware->units = XRESIZEVEC (struct firmware_unit, firmware->units,
                                  reader->capacity = 2 * reader->capacity + 1);
  firmware->units[firmware->unit_count++] = unit;
  return NULL;
}

/* Read the notes in DATA, which may have other contents between them.  */
static const char *
read_notes (struct elf_reader *reader, const Elf_Data *data)
{
  if (!data)
    return elf_errmsg (-1);

  const char *start = data->d_buf, *end = start + data->d_size;
  const size_t name_room = roundup (sizeof NOTE_OWNER, sizeof (Elf32_Word));
  Elf32_Nhdr note;

  for (const char *name = start;
       name
       && (name = memmem (name, (size_t)(end - name), NOTE_OWNER,
                          sizeof NOTE_OWNER));
       name++)
    {
      if ((size_t)(name - start) < sizeof note)
        continue;
      memcpy (&note, name - sizeof note, sizeof note);
      if (note.n_namesz != sizeof NOTE_OWNER)
        continue;
      if (name_room + note.n_descsz > (size_t)(end - name))
        return bad_note;
      if (note.n_type > FIRMWARE_VERSION)
        return "compiled by a newer dyncount";
      if (reader->version && reader->version != note.n_type)
        return "part of it was compiled by an older dyncount; compile that "
               "again";
      reader->version = note.n_type;

      const char *cause = read_note (reader, name + name_room, note.n_descsz);
      if (cause)
        return cause;
      name += name_room + note.n_descsz - 1;
    }
  return NULL;
}

/* Append a record to CHUNK, and return its contents.  */
static void *
add_record (struct chunk_header *chunk, enum record_kind kind, uint32_t module,
            uint64_t length)
{
  struct record_header *record = (void *)((char *)chunk + chunk->used);

  *record = (struct record_header){
    .kind = kind, .module = module, .thread = TABLE_NONE, .length = length
  };
  record->checksum
      = hash_bytes (record, offsetof (struct record_header, checksum));
  chunk->used += record_size (length);
  return record + 1;
}

static int
compare_units (const void *left, const void *right)
{
  const struct firmware_unit *a = left, *b = right;
  return (a->identity > b->identity) - (a->identity < b->identity);
}

/* Sort the units, drop the second copy of each, and find their slots.  */
static const char *
settle_units (struct elf_reader *reader)
{
  struct firmware *firmware = reader->firmware;
  size_t count = 0;

  qsort (firmware->units, firmware->unit_count, sizeof *firmware->units,
         compare_units);
  for (size_t i = 0; i < firmware->unit_count; i++)
    if (count == 0
        || firmware->units[i].identity != firmware->units[count - 1].identity)
      firmware->units[count++] = firmware->units[i];
  firmware->unit_count = count;
  for (size_t i = 0; i < count; i++)
    {
      struct firmware_unit *unit = &firmware->units[i];
      const char *cause = read_pieces (reader, unit);
      struct table_header table;

      if (cause)
        return cause;
      if ((reader->slot_count += unit->slot_count)
          > MEMORY_LIMIT / sizeof (uint64_t))
        return "its counters take more than 1 GiB";
      memcpy (&table, unit->table, sizeof table);
      firmware->build += (uint32_t)unit->stamp;
      reader->store_size
          += record_size (table.size)
             + record_size (table.slot_count * sizeof (uint64_t));
    }
  return NULL;
}

static void
make_store (const struct elf_reader *reader)
{
  struct firmware *firmware = reader->firmware;
  const size_t size = sizeof (struct chunk_header) + reader->store_size
                      + record_size (sizeof (struct process_record));
  struct chunk_header *chunk = xcalloc (1, size);

  *chunk = (struct chunk_header){ .magic = STORE_MAGIC,
                                  .version = STORE_VERSION,
                                  .size = size,
                                  .used = sizeof *chunk };
  firmware->store = (struct store_span){ .start = chunk, .size = size };

  struct process_record *process
      = add_record (chunk, RECORD_PROCESS, TABLE_NONE, sizeof *process);
  snprintf (process->program, sizeof process->program, "%s",
            lbasename (firmware->path));
  for (uint32_t i = 0; i < firmware->unit_count; i++)
    {
      struct table_header table;

      memcpy (&table, firmware->units[i].table, sizeof table);
      memcpy (add_record (chunk, RECORD_TABLE, i, table.size),
              firmware->units[i].table, table.size);
      firmware->units[i].slots = add_record (
          chunk, RECORD_SLAB, i, table.slot_count * sizeof (uint64_t));
    }
}

static const char *
read_elf (struct elf_reader *reader)
{
  const char *cause = NULL;
  GElf_Ehdr header;
  GElf_Shdr section_header;
  size_t section_count;

  if (!gelf_getehdr (reader->elf, &header))
    return "not an ELF file";
  if (header.e_type == ET_REL)
    return "an object file, not the linked program";
  if (header.e_ident[EI_DATA] != HOST_BYTE_ORDER)
    return "for a machine of the other byte order";
  if (elf_getshdrnum (reader->elf, &section_count) != 0 || section_count == 0)
    return "truncated, or stripped of its sections";
  for (Elf_Scn *section = NULL;
       !cause && (section = elf_nextscn (reader->elf, section));)
    if (gelf_getshdr (section, &section_header)
        && (section_header.sh_type == SHT_NOTE
            || (section_header.sh_type == SHT_PROGBITS
                && !(section_header.sh_flags & SHF_ALLOC))))
      {
        /* Debugging sections are large, and only have a second copy.  */
        if (section_header.sh_flags & SHF_COMPRESSED && !reader->version)
          elf_compress (section, 0, 0);
        cause = read_notes (reader, elf_getdata (section, NULL));
      }
  if (cause)
    return cause;
  if (reader->firmware->unit_count == 0)
    return "it has no table of counters: nothing in it is counted under "
           "-fplugin-arg-dyncount-freestanding, or it has lost both .comment "
           "and .debug_str";
  cause = settle_units (reader);
  if (!cause)
    make_store (reader);
  return cause;
}

void
firmware_free (const struct firmware *firmware)
{
  for (size_t i = 0; i < firmware->unit_count; i++)
    free (firmware->units[i].pieces);
  free (firmware->units);
  free ((void *)firmware->store.start);
  free ((void *)firmware);
}

const char *
firmware_open (const struct firmware **list, const char *path)
{
  const int fd = open (path, O_RDONLY | O_CLOEXEC);

  if (fd < 0)
    return strerror (errno);
  elf_version (EV_CURRENT);

  struct elf_reader reader = { .elf = elf_begin (fd, ELF_C_READ, NULL),
                               .firmware = XCNEW (struct firmware) };
  *reader.firmware = (struct firmware){ .path = path, .next = *list };

  const char *cause = read_elf (&reader);
  if (cause)
    firmware_free (reader.firmware);
  else
    *list = reader.firmware;
  elf_end (reader.elf);
  close (fd);
  return cause;
}

const struct firmware_unit *
firmware_unit (const struct firmware *firmware, uint64_t identity)
{
  const struct firmware_unit key = { .identity = (uint32_t)identity };

  return identity > UINT32_MAX
             ? NULL
             : bsearch (&key, firmware->units, firmware->unit_count,
                        sizeof key, compare_units);
}
