/* The libFuzzer target for the readers of data files, JSON, ELF files, and the
   console logs and memory of the program FIRMWARE.  What they
   accept is printed in every format that reads no source file, and must come
   back from JSON unchanged.  */

#include <assert.h>
#include <elf.h>
#include <fcntl.h>
#include <libiberty/libiberty.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "abi/store.h"
#include "report/format/formats.h"
#include "tool/diff/pairing.h"
#include "tool/export/export.h"
#include "tool/input/inputs.h"
#include "tool/input/merge.h"
#include "tool/input/read-data.h"
#include "tool/input/read-json.h"
#include "tool/support/output.h"

static void
seal_record (struct record_header *record, size_t room)
{
  struct table_header *table = (struct table_header *)(record + 1);

  record->checksum
      = hash_bytes (record, offsetof (struct record_header, checksum));
  if (record->kind == RECORD_TABLE && room >= sizeof *record + sizeof *table
      && table->size >= sizeof *table && table->size <= room - sizeof *record)
    table->checksum
        = hash_bytes (&table->version, table->size - sizeof table->checksum);
}

/* Put right the checksums of the first chunk, or no mutation would get past
   them.  Let the chunk end where the input does, so that inputs can be
   small.  */
static void
seal (char *bytes, size_t size)
{
  struct chunk_header *chunk = (struct chunk_header *)bytes;
  const size_t start = sizeof *chunk + sizeof (struct record_header);

  size -= size % RECORD_ALIGNMENT;
  if (size < start + sizeof (struct process_record))
    return;
  if (chunk->size > size)
    ((struct process_record *)(bytes + start))->file_size = chunk->size = size;
  for (size_t offset = sizeof *chunk; offset < size && offset < chunk->used;)
    {
      struct record_header *record = (struct record_header *)(bytes + offset);

      seal_record (record, size - offset);
      if (record->length > size)
        break;
      offset += record_size (record->length);
    }
}

/* Likewise for the lines of dumps in TEXT.  */
static void
seal_log (char *text)
{
  uint32_t crc = UINT32_MAX;

  for (char *end; (text = strstr (text, DUMP_LINE_START))
                  && (end = strchr (text, '*')) && strnlen (end, 9) == 9;
       text = end)
    {
      char digits[9];

      text += strlen (DUMP_LINE_START);
      crc = xcrc32 ((unsigned char *)text, (int)(end - text),
                    strncmp (text, "L0", 2) == 0 ? UINT32_MAX : crc);
      snprintf (digits, sizeof digits, "%08x", crc);
      memcpy (end + 1, digits, 8);
    }
}

static void
take_run (const struct firmware *firmware, void *report)
{
  report_add_store (report, &firmware->store, 1, 0);
}

static void
ignore_objection (size_t line, const char *cause, enum severity severity,
                  void *report)
{
}

static const char *
read_elf (struct report *report, const char *bytes, size_t size)
{
  const int fd = memfd_create ("elf", 0);
  const struct firmware *firmware = NULL;
  char path[32];

  assert (write (fd, bytes, size) == (ssize_t)size);
  snprintf (path, sizeof path, "/proc/self/fd/%d", fd);

  const char *cause = firmware_open (&firmware, path);
  close (fd);
  if (cause)
    return cause;
  cause = report_add_store (report, &firmware->store, 1, 0);
  firmware_free (firmware);
  return cause;
}

static bool
read_firmware (struct report *report, char *bytes, size_t size)
{
  static const struct firmware *firmware;
  const struct firmware_listener listener
      = { .take_run = take_run, .object = ignore_objection, .data = report };

  assert (firmware || !firmware_open (&firmware, FIRMWARE));
  if (size % 8 != 0)
    seal_log (bytes);

  struct boot *boots = NULL;
  const bool is_read = read_memory (firmware, bytes, size, &listener)
                       || read_log (firmware, bytes, size, &listener, &boots);
  take_boots (boots);
  return is_read;
}

/* Return REPORT as JSON, which the caller frees.  */
static char *
as_json (struct report *report, size_t *size)
{
  const int fd = memfd_create ("report", 0);

  report->view.format = FORMAT_JSON;
  assert (report_write (report, fd) == 0);
  *size = (size_t)lseek (fd, 0, SEEK_CUR);

  char *text = calloc (*size + 1, 1);
  assert (pread (fd, text, *size, 0) == (ssize_t)*size);
  close (fd);
  return text;
}

static void
check_round_trip (struct report *report)
{
  struct report *copy = new_report (&report->view);
  size_t size, copy_size;
  char *json = as_json (report, &size);

  /* Counts that wrapped around can make a histogram contradict itself.  */
  if (!read_json (copy, json, size))
    {
      char *again = as_json (copy, &copy_size);
      struct report *second = new_report (&report->view);

      assert (!read_json (second, again, copy_size));
      free (json);
      json = as_json (second, &size);
      assert (strcmp (json, again) == 0);
      report_free (second);
      free (again);
    }
  free (json);
  report_free (copy);
}

static void
print_everything (struct report *report)
{
  const int fd = open ("/dev/null", O_WRONLY);
  struct sink *sink = sink_open (fd);
  const struct listing *listing = listing_new (report);

  format_text (sink, listing);
  format_plain (sink, listing);
  export_callgrind.print (sink, NULL, listing);
  export_csv.print (sink, listing, NULL);
  if (listing->section_count == 1)
    export_folded.print (sink, listing, NULL);
  export_lcov.print (sink, NULL, listing);
  export_prometheus.print (sink, listing, NULL);
  pair_rows (listing->arena,
             (const struct listing *const[]){ listing, listing });
  sink_close (sink);
  close (fd);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  const struct report_view view
      = { .context = size / 7 % (CONTEXT_THREAD + 1),
          .stacks = { .depth = size / 5 % 3, .splits_lines = size / 11 % 2 },
          .sort = size % 3,
          .top = size % 5,
          .draws_utf8 = size % 2 };
  struct report *report = new_report (&view), *sum = new_report (&view);
  char *bytes = memcpy (calloc (size + 1, 1), data, size);
  const char *cause;

  if (is_data (bytes, size))
    {
      seal (bytes, size);
      cause = read_data_bytes (report, bytes, size);
    }
  else if (strncmp (bytes, ELFMAG, SELFMAG) == 0)
    cause = read_elf (report, bytes, size);
  else if (read_firmware (report, bytes, size))
    cause = NULL;
  else
    cause = read_json (report, bytes, size);
  free (bytes);
  if (!cause)
    {
      print_everything (report);
      merge_report (sum, report, NULL, NULL);
      subtract_report (sum, report);
      print_everything (sum);
      check_round_trip (report);
    }
  report_free (sum);
  report_free (report);
  return 0;
}
