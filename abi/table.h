/* The table that the plugin writes and reports are read from.

   Each instrumented file, a unit, has an array of 64-bit slots and a table
   that says what the slots mean.  A table holds no pointer, so it reads the
   same in the program and in a data file.  */

#ifndef DYNCOUNT_ABI_TABLE_H
#define DYNCOUNT_ABI_TABLE_H

#include "abi/hash.h"
#include "abi/shapes.h"
#include "abi/versions.h"

/* Stands where an index into a table, or a slot, does not apply.  */
#define TABLE_NONE UINT32_MAX

/* A table is this header, an array for each count below in that order, and
   the strings.  A string is given by its offset among them and ends in NUL;
   offset 0 means no string.  Sections may follow.

   That is version 1.  Version 2 has the same header, and packs the rest as
   abi/packing.h says.  */
struct table_header
{
  uint64_t checksum; /* hash_bytes of the rest of the table.  */
  uint32_t version;
  uint32_t size; /* In bytes, with this header.  */
  uint32_t slot_count;
  uint32_t file_count;
  uint32_t function_count;
  uint32_t counter_count;
  uint32_t site_count;
  uint32_t term_count;
  uint32_t remark_count;
  uint32_t strings_size;
};

struct table_file
{
  uint32_t name; /* As the compiler spelled it.  */
  uint32_t path; /* Absolute and canonical.  */
};

/* A source function that holds sites.  */
struct table_function
{
  uint32_t name;
  uint32_t file;
  uint32_t line;
  uint32_t is_local; /* Nonzero if other files may reuse the name.  */
};

enum counter_flag
{
  /* Split by the function of each site, unless the reader says otherwise.  */
  COUNTER_CONTEXT = 1 << 0,
  /* Other files may reuse the name, so the file's path is part of it.  */
  COUNTER_LOCAL = 1 << 1,
  /* The way out of a branch that __builtin_expect predicts.  */
  COUNTER_EXPECTED = 1 << 2,
  /* It is taken where a function is entered, and so has all the events that
     other counters of its row take at the calls.  Those are left out.  */
  COUNTER_AT_ENTRY = 1 << 3,
  /* Split by stack, unless the reader says otherwise.  */
  COUNTER_STACKED = 1 << 4,
  /* Its sites that have slots of their own run only while it is switched on.
   */
  COUNTER_STANDBY = 1 << 5,
  /* Its events have stacks, by which it is split if the reader asks.  */
  COUNTER_HAS_STACKS = 1 << 6
};

/* One row of a report, before context splits it.  Counters of any units and
   processes are one if they agree in group, name, symbol and, under
   COUNTER_LOCAL, path.  A counter without sites is a row of zero.  */
struct table_counter
{
  uint32_t group;
  uint32_t flags;
  uint32_t name;
  uint32_t family;
  uint32_t symbol;
  uint32_t function; /* The one that it measures or lies in, if any.  */
  uint32_t file;     /* If none, a row takes the place of its busiest site.  */
  uint32_t line;
};

static inline bool
counter_has_stacks (const struct table_counter *counter)
{
  return counter->flags & (COUNTER_STACKED | COUNTER_HAS_STACKS);
}

/* One place in the source that adds to a counter.  */
struct table_site
{
  uint32_t counter;
  uint32_t function; /* May be TABLE_NONE, and so may the file.  */
  uint32_t file;
  uint32_t line;
  uint32_t shape;  /* An enum shape.  */
  uint32_t slot;   /* Its first, or TABLE_NONE if it needs none.  */
  uint32_t labels; /* For keys of enum type, a line "VALUE NAME" each.  */
};

/* SLOT times WEIGHT adds to SITE.  Events that always happen together share
   a slot, and a site's count may be the sum of several others.  */
struct table_term
{
  uint32_t site;
  uint32_t slot;
  uint32_t weight;
};

enum remark_kind
{
  REMARK_PATTERN_UNMATCHED, /* Reported unless some unit matched it.  */
  REMARK_PATTERN_MATCHED,
  REMARK_NOTE, /* What the plugin could not count.  */
  REMARK_LIMIT
};

struct table_remark
{
  uint32_t kind;
  uint32_t text; /* For a pattern, "KEY=PATTERN".  */
};

/* A remark as data, for which see abi/notes.h.  All but GROUPS and IS_LOSS are
   strings.  A reader that does not know the kind shows the remark's text.  */
struct table_note
{
  uint32_t kind; /* Its name.  */
  uint32_t groups;
  uint32_t is_loss;
  uint32_t subject;
  uint32_t cause;
  uint32_t function;
  uint32_t file;
  uint32_t path;
};

/* A section is this header, at a multiple of its alignment, and an array.
   Readers skip the kinds that they do not know, as 0.1.0 skips them all, so
   one that changes no count needs no new version.  */
struct table_section
{
  uint32_t kind;
  uint32_t size; /* In bytes, without this header.  */
};

enum section_kind
{
  SECTION_EDITIONS,
  SECTION_ORIGINS,
  SECTION_FRAMES,
  /* Runs of uint32_t indices of frames, outermost first, each ending in
     TABLE_NONE.  They are the frames that were inlined around some code.  */
  SECTION_PATHS,
  /* For each term, where the path of its events starts, as a uint32_t.  */
  SECTION_TERM_PATHS,
  SECTION_SIGNATURES,
  /* A table_note for each remark.  Tables of 0.1.0 and 0.2.0 have none.  */
  SECTION_NOTES,
  SECTION_IDENTITIES,
  SECTION_ENTRANCES,
  /* One string, as a uint32_t: the compiler and its level of optimisation. */
  SECTION_BUILD,
  SECTION_FRAME_COUNTERS,
  SECTION_LIMIT
};

/* A function that stacks show.  Its number is a hash, the same in every unit,
   and is at least FIRST_FRAME.  */
struct table_frame
{
  uint32_t number_low, number_high;
  uint32_t name;
};

enum
{
  FRAME_MORE = 1, /* Stands for the frames beyond the limit.  */
  FIRST_FRAME
};

/* What may tell a frame, or a function or variable that a key names, from
   others of its name.  Tables of 0.1.0 and 0.2.0 have none.  */
struct table_identity
{
  uint32_t number_low, number_high; /* As for a frame.  */
  uint32_t name;
  uint32_t parameters; /* With any qualifiers: "(int) const".  */
  uint32_t lambda;     /* The first among its template arguments.  */
  uint32_t path;       /* Of the file to which it is private.  */
};

/* In the text of a key, this and such a number in hexadecimal follow a name.
 */
#define IDENTITY_MARK '\x1f'

/* The name of a counter's C++ function, with its parameters.  They are in the
   order of their counters.  */
struct table_signature
{
  uint32_t counter;
  uint32_t text;
};

/* A symbol by which other units call a function that counts cost.  If a node
   starts at its SLOT, such calls are not to outside code.  */
struct table_entrance
{
  uint32_t slot;
  uint32_t symbol;
};

/* The counter of the instructions of the function that is a frame.  */
struct table_frame_counter
{
  uint32_t frame; /* Its index in SECTION_FRAMES.  */
  uint32_t counter;
};

/* The text that a file had when it was compiled.  */
struct table_edition
{
  uint32_t file;
  uint32_t checksum;
};

enum
{
  /* No larger source file is checked or shown.  */
  SOURCE_LIMIT = 256 * 1024 * 1024
};

static inline uint32_t
source_checksum (const char *text, size_t size)
{
  return (uint32_t)hash_bytes (text, size);
}

/* Where the compiler read a line that #line has renamed.  */
struct table_origin
{
  uint32_t file;
  uint32_t line;
  uint32_t real_file;
  uint32_t real_line;
};

#endif
