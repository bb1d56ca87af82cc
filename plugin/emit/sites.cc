/* The counters and sites of the unit being compiled, kept as the table that
   abi/table.h describes.  */

#include "plugin/emit/sites.h"

#include "plugin/emit/frames.h"
#include "plugin/emit/header-sites.h"
#include "plugin/emit/identities.h"
#include "plugin/emit/packing.h"
#include "plugin/emit/slots.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/source.h"
#include "plugin/options/options.h"
#include "plugin/support/language.h"
#include "plugin/support/roots.h"

namespace
{

struct table_builder
{
  std::vector<table_file> files;
  std::vector<table_function> functions;
  std::vector<table_counter> counters;
  std::vector<table_site> sites;
  std::vector<tree> site_functions;
  std::vector<table_remark> remarks;
  std::vector<table_note> notes; /* One for each remark.  */
  std::vector<table_edition> editions;
  std::vector<table_origin> origins;
  std::vector<table_entrance> entrances;
  std::vector<table_frame_counter> frame_counters;
  std::vector<table_signature> signatures;
  std::string strings = std::string (1, '\0');
  bool has_scopes = false;

  /* What is there already.  */
  std::unordered_map<std::string, uint32_t> string_offsets, file_indices,
      counter_indices;
  std::unordered_map<unsigned, uint32_t> function_indices;
  std::set<std::pair<uint32_t, uint32_t>> renamed_lines;

  /* The counters that still lack the symbol of their function.  */
  std::vector<std::pair<uint32_t, tree>> unresolved;
};

}

static table_builder table;

static uint32_t
intern_string (const std::string &text)
{
  if (text.empty ())
    return 0;
  const auto entry
      = table.string_offsets.emplace (text, table.strings.size ());
  if (entry.second)
    table.strings.append (text.c_str (), text.size () + 1);
  return entry.first->second;
}

static uint32_t
intern_file (const char *name)
{
  if (!name)
    return TABLE_NONE;
  const auto entry = table.file_indices.emplace (name, table.files.size ());
  if (!entry.second)
    return entry.first->second;

  std::string text;
  table.files.push_back ({ .name = intern_string (remap_macro_filename (name)),
                           .path = intern_string (remap_macro_filename (
                               absolute_path (name).c_str ())) });
  /* By link time the file may be another.  */
  if (!in_lto_p && read_source (name, SOURCE_LIMIT, text))
    table.editions.push_back (
        { .file = entry.first->second,
          .checksum = source_checksum (text.data (), text.size ()) });
  return entry.first->second;
}

/* Return the file of LOCATION, and record where its line really stands.  */
static uint32_t
intern_file_of (location_t location)
{
  const place nominal = place_of (location);
  const uint32_t file = intern_file (nominal.file);

  if (!nominal.file || !is_c_family ())
    return file;

  const place real = physical_place_of (location);
  if (strcmp (real.file, nominal.file) != 0
      && table.renamed_lines.emplace (file, nominal.line).second)
    table.origins.push_back ({ .file = file,
                               .line = (uint32_t)nominal.line,
                               .real_file = intern_file (real.file),
                               .real_line = (uint32_t)real.line });
  return file;
}

/* Return true if another file may have a different DECL of the same name.  */
static bool
is_local (tree decl)
{
  if (TREE_CODE (decl) == FIELD_DECL)
    return false;
  if (const char *path = carried_name (decl, CARRIED_PATH))
    return *path;
  if (TREE_CODE (decl) != FUNCTION_DECL && !DECL_EXTERNAL (decl)
      && decl_function_context (decl))
    return is_local (decl_function_context (decl));
  return !TREE_PUBLIC (decl);
}

static uint32_t
intern_function (tree function)
{
  if (!function)
    return TABLE_NONE;
  const auto entry = table.function_indices.emplace (DECL_UID (function),
                                                     table.functions.size ());
  if (entry.second)
    {
      const place place = place_of (DECL_SOURCE_LOCATION (function));
      table.functions.push_back (
          { .name = intern_string (display_name (function)),
            .file = intern_file_of (DECL_SOURCE_LOCATION (function)),
            .line = (uint32_t)place.line,
            .is_local = is_local (function) });
    }
  return entry.first->second;
}

void
remember_function (tree function)
{
  intern_function (function);
}

uint32_t
add_counter (const counter &counter)
{
  tree owner = counter.owner;
  const place place = place_of (counter.location);
  const std::string key
      = std::to_string (counter.group) + " "
        + std::to_string (owner ? DECL_UID (owner) : 0) + " "
        + std::to_string (counter.flags) + " "
        + (group_table[counter.group].is_by_line && place.file ? place.file
                                                               : "")
        + "\n" + counter.name + "\n" + counter.symbol;
  const auto entry
      = table.counter_indices.emplace (key, table.counters.size ());

  if (!entry.second)
    return entry.first->second;

  tree function = !owner || TREE_CODE (owner) == FUNCTION_DECL ? owner
                  : TREE_CODE (owner) == FIELD_DECL || DECL_EXTERNAL (owner)
                      ? NULL_TREE
                      : decl_function_context (owner);
  table.counters.push_back (
      { .group = (uint32_t)counter.group,
        .flags = counter.flags | options.counter_flags
                 | (owner && is_local (owner) ? COUNTER_LOCAL : 0),
        .name = intern_string (counter.name),
        .family = intern_string (counter.family),
        .symbol = intern_string (counter.symbol),
        .function = intern_function (function),
        .file = intern_file_of (counter.location),
        .line = (uint32_t)place.line });
  if (function)
    table.unresolved.emplace_back (entry.first->second, keep (function));
  return entry.first->second;
}

void
resolve_symbols ()
{
  for (const auto &pending : table.unresolved)
    {
      const std::string signature = signature_of (pending.second);

      table.counters[pending.first].symbol
          = intern_string (symbol_name (pending.second));
      if (!signature.empty ())
        table.signatures.push_back (
            { .counter = pending.first, .text = intern_string (signature) });
    }
  table.unresolved.clear ();
}

/* Add SITE, whose place and slots are yet to be set, and return its index.  */
static uint32_t
append_site (table_site site, tree function, location_t location)
{
  const uint32_t own_slots = shape_table[site.shape].slot_count;

  site.function = intern_function (function);
  site.file = intern_file_of (location);
  site.line = place_of (location).line;
  site.slot = own_slots ? allocate_slots (own_slots) : TABLE_NONE;
  table.site_functions.push_back (function ? keep (function) : NULL_TREE);
  table.sites.push_back (site);
  return table.sites.size () - 1;
}

uint32_t
add_site (const counter &counter, enum shape shape, tree function,
          location_t location)
{
  shape = options.model->adapt_shape (shape, counter, location);
  if (options.verbose && shape != SHAPE_HELPER)
    say_later ([location = get_pure_location (user_location (location)),
                name = counter.name] {
      inform (location, "dyncount: counting %qs", name.c_str ());
    });
  gcc_assert (shape_suits_group (shape, counter.group));
  table.has_scopes |= shape_table[shape].is_scope;
  if (counter.charges_callers && function
      && is_shut_out (DECL_SOURCE_LOCATION (function)))
    add_header_site (table.sites.size ());

  table_site site = {};
  site.counter = add_counter (counter);
  site.shape = shape;
  return append_site (site, function, location);
}

uint32_t
copy_site (uint32_t site, tree function, location_t location)
{
  return append_site (table.sites[site], function, location);
}

void
add_entrance (const std::string &symbol, uint32_t slot)
{
  table.entrances.push_back (
      { .slot = slot, .symbol = intern_string (symbol) });
}

void
add_frame_counter (uint32_t frame, uint32_t counter)
{
  table.frame_counters.push_back ({ .frame = frame, .counter = counter });
}

void
label_keys (uint32_t site, tree type)
{
  std::string labels;

  for_each_enumerator (type, [&] (const char *name, tree value) {
    labels += decimal (value) + " " + name + "\n";
  });
  table.sites[site].labels = intern_string (labels);
}

bool
unit_has_rows ()
{
  return !table.counters.empty () || !pending_notes.empty ();
}

bool
unit_has_scopes ()
{
  return table.has_scopes;
}

uint32_t
first_slot_of (uint32_t site)
{
  const uint32_t slot = site_at (site).slot;

  gcc_assert (slot != TABLE_NONE);
  keep_header_site (unplace (site).site);
  return slot;
}

uint32_t
frame_of_site (uint32_t site)
{
  tree function = table.site_functions[site];
  return function ? frame_of (function) : TABLE_NONE;
}

const table_site &
site_at (uint32_t site)
{
  return table.sites[unplace (site).site];
}

uint32_t
counter_count ()
{
  return table.counters.size ();
}

std::string
describe_site (uint32_t placed)
{
  const uint32_t index = unplace (placed).site;
  const table_site &site = table.sites[index];
  const table_counter &counter = table.counters[site.counter];
  std::string text = "site " + std::to_string (index) + " ("
                     + group_name ((enum group)counter.group) + " "
                     + &table.strings[counter.name];

  if (site.shape != SHAPE_COUNT)
    text = text + ", " + shape_table[site.shape].name;
  if (site.file != TABLE_NONE)
    text = text + ", " + &table.strings[table.files[site.file].name] + ":"
           + std::to_string (site.line);
  return text + ")" + describe_path (unplace (placed).path);
}

template <typename Record>
static void
add_section (packer &packer, section_kind kind,
             const std::vector<Record> &records)
{
  const table_section section
      = { .kind = kind,
          .size = (uint32_t)(records.size () * sizeof (Record)) };

  if (records.empty ())
    return;
  packer.add_records (std::vector<table_section>{ section });
  packer.add_records (records);
}

static void
add_remark (remark_kind kind, const own_note &note)
{
  table.remarks.push_back (
      { .kind = kind,
        .text = intern_string (kind == REMARK_NOTE ? note.text (WHOLE_SENTENCE)
                                                   : note.subject) });
  table.notes.push_back (
      { .kind = intern_string (note_table[note.kind].name),
        .groups = note.groups,
        .is_loss = (note_table[note.kind].flags & IS_LOSS) != 0,
        .subject = intern_string (note.subject),
        .cause = intern_string (note.cause),
        .function = intern_string (note.function),
        .file = intern_string (note.file),
        .path = intern_string (note.path) });
}

static void
add_pattern_remarks (const char *option, uint32_t groups,
                     const pattern_list &patterns)
{
  for (const pattern &pattern : patterns)
    {
      const std::string text = option + ("=" + pattern.text);
      const char *hint = pattern.hint ? pattern.hint : spelling_hint (pattern);

      if (pattern.has_matched)
        add_remark (REMARK_PATTERN_MATCHED, { NOTE_MATCHED, text });
      else
        add_remark (REMARK_PATTERN_UNMATCHED,
                    { NOTE_UNMATCHED, text, "", groups });
      if (!pattern.has_matched && hint && *hint)
        add_remark (REMARK_NOTE, { NOTE_HINT, text, hint, groups });
    }
}

/* Return the compiler and its level of optimisation: "GCC 12.2.0 -O2".  */
static std::string
describe_build ()
{
  const std::string level = optimize_fast        ? "fast"
                            : optimize_debug     ? "g"
                            : optimize_size > 1  ? "z"
                            : optimize_size == 1 ? "s"
                                                 : std::to_string (optimize);

  return "GCC " + std::to_string (BUILDING_GCC_MAJOR) + "."
         + std::to_string (BUILDING_GCC_MINOR) + "."
         + std::to_string (BUILDING_GCC_PATCHLEVEL) + " -O" + level;
}

std::string
take_table (uint32_t *slot_count)
{
  table_header header = {};
  packer packer;
  const std::vector<table_frame> frames = table_frames (intern_string);
  const std::vector<table_identity> identities
      = table_identities (intern_string);
  const std::vector<uint32_t> build = { intern_string (describe_build ()) };
  std::vector<uint32_t> term_paths;

  gcc_assert (table.unresolved.empty ());
  drop_header_sites (table.sites);
  if (BYTES_BIG_ENDIAN != (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__))
    sorry ("dyncount cannot compile for a target of another byte order");
  for (const own_note &note : pending_notes)
    add_remark (REMARK_NOTE, note);
  pending_notes.clear ();
  /* What was selected, and matched, has been forgotten by link time.  */
  if (!in_lto_p)
    {
      for (const kind *kind : kind_table)
        add_pattern_remarks (kind->option, kind->groups, kind->patterns);
      add_pattern_remarks ("exclude", 0, options.exclude);
    }
  header.version = TABLE_VERSION;
  header.file_count = packer.add_records (table.files);
  header.function_count = packer.add_records (table.functions);
  header.counter_count = packer.add_records (table.counters);
  header.site_count = packer.add_records (table.sites);
  header.term_count
      = packer.add_records (take_terms (slot_count, &term_paths));
  header.slot_count = *slot_count;
  header.remark_count = packer.add_records (table.remarks);
  header.strings_size = table.strings.size ();
  table.strings.resize (
      ROUND_UP (table.strings.size (), alignof (table_section)));
  packer.add_text (table.strings);
  add_section (packer, SECTION_EDITIONS, table.editions);
  add_section (packer, SECTION_ORIGINS, table.origins);
  add_section (packer, SECTION_SIGNATURES, table.signatures);
  add_section (packer, SECTION_NOTES, table.notes);
  add_section (packer, SECTION_IDENTITIES, identities);
  add_section (packer, SECTION_ENTRANCES, table.entrances);
  add_section (packer, SECTION_BUILD, build);
  add_section (packer, SECTION_FRAME_COUNTERS, table.frame_counters);
  add_section (packer, SECTION_FRAMES, frames);
  if (!frames.empty ())
    {
      add_section (packer, SECTION_PATHS, table_paths ());
      add_section (packer, SECTION_TERM_PATHS, term_paths);
    }

  std::string bytes = std::string (sizeof header, '\0') + packer.result ();
  header.size = bytes.size ();

  const size_t start = sizeof header.checksum;
  memcpy (&bytes[0], &header, sizeof header);
  header.checksum = hash_bytes (&bytes[start], bytes.size () - start);
  memcpy (&bytes[0], &header, sizeof header);
  table = table_builder ();
  return bytes;
}
