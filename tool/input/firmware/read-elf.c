/* Reading the notes of a freestanding program, and making a store of them.  */

#include <errno.h>
#include <fcntl.h>
#include <gelf.h>
#include <libiberty/libiberty.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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

struct elf_reader
{
  Elf *elf;
  struct firmware *firmware;
  const char **tables; /* For each unit, until they are sorted.  */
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
  if ((reader->slot_count += table.slot_count)
      > MEMORY_LIMIT / sizeof (uint64_t))
    return "its counters take more than 1 GiB";
  for (size_t i = 0; i < NOTE_WORD_LIMIT; i++)
    {
      uint32_t narrow;

      memcpy (width == sizeof narrow ? (void *)&narrow : &unit.addresses[i],
              note + i * width, width);
      if (width == sizeof narrow)
        unit.addresses[i] = narrow;
    }
  unit.identity = (uint32_t)unit.addresses[NOTE_IDENTITY];
  unit.slot_count = table.slot_count;
  unit.stamp = unit_stamp (unit.identity, table.checksum);
  unit.stamp_image = image_address (reader->elf, unit.addresses[NOTE_STAMP]);

  if (firmware->unit_count == reader->capacity)
    {
      reader->capacity = 2 * reader->capacity + 1;
      firmware->units = XRESIZEVEC (struct firmware_unit, firmware->units,
                                    reader->capacity);
      reader->tables
          = XRESIZEVEC (const char *, reader->tables, reader->capacity);
    }
  reader->tables[firmware->unit_count] = note + start;
  firmware->units[firmware->unit_count++] = unit;
  firmware->build += (uint32_t)unit.stamp;
  reader->store_size += record_size (table.size)
                        + record_size (table.slot_count * sizeof (uint64_t));
  return NULL;
}

static const char *
read_notes (struct elf_reader *reader, Elf_Data *data)
{
  const char *cause = NULL;
  size_t offset = 0, name, contents;
  GElf_Nhdr note;

  if (!data)
    return elf_errmsg (-1);

  const char *bytes = data->d_buf;
  while (!cause && offset < data->d_size)
    if (!(offset = gelf_getnote (data, offset, &note, &name, &contents)))
      cause = bad_note;
    else if (note.n_namesz == sizeof NOTE_OWNER
             && memcmp (bytes + name, NOTE_OWNER, sizeof NOTE_OWNER) == 0)
      cause = note.n_type > FIRMWARE_VERSION
                  ? "compiled by a newer dyncount"
                  : read_note (reader, bytes + contents, note.n_descsz);
  return cause;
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

      memcpy (&table, reader->tables[i], sizeof table);
      memcpy (add_record (chunk, RECORD_TABLE, i, table.size),
              reader->tables[i], table.size);
      firmware->units[i].slots = add_record (
          chunk, RECORD_SLAB, i, table.slot_count * sizeof (uint64_t));
    }
  qsort (firmware->units, firmware->unit_count, sizeof *firmware->units,
         compare_units);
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
        && section_header.sh_type == SHT_NOTE)
      cause = read_notes (reader, elf_getdata (section, NULL));
  if (cause)
    return cause;
  if (reader->firmware->unit_count == 0)
    return "it has no section .dyncount: nothing in it is counted under "
           "-fplugin-arg-dyncount-freestanding, or the linker script discards "
           "that";
  make_store (reader);
  return NULL;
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
    {
      free (reader.firmware->units);
      free (reader.firmware);
    }
  else
    *list = reader.firmware;
  free (reader.tables);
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
