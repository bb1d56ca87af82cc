/* Finding the parts of a unit's table, and checking them.  */

#include "report/read/table-check.h"

#include "report/read/unpacking.h"

#define BAD_SIZE "damaged: a table has the wrong size or version"

static bool
is_optional (uint32_t index, uint32_t count)
{
  return index < count || index == TABLE_NONE;
}

static bool
is_name (const struct table_header *header, uint32_t offset)
{
  return offset != 0 && offset < header->strings_size;
}

static bool
is_optional_name (const struct table_header *header, uint32_t offset)
{
  return offset < header->strings_size || offset == 0;
}

static bool
has_sound_names (const struct table_parts *parts)
{
  const struct table_header *header = &parts->header;

  for (uint32_t i = 0; i < header->file_count; i++)
    if (!is_optional_name (header, parts->files[i].name)
        || !is_optional_name (header, parts->files[i].path))
      return false;
  for (uint32_t i = 0; i < header->function_count; i++)
    if (!is_optional_name (header, parts->functions[i].name)
        || !is_optional (parts->functions[i].file, header->file_count))
      return false;
  for (uint32_t i = 0; i < header->remark_count; i++)
    if (parts->remarks[i].kind >= REMARK_LIMIT
        || !is_name (header, parts->remarks[i].text))
      return false;
  return header->strings_size == 0
         || parts->strings[header->strings_size - 1] == '\0';
}

static bool
is_sound_counter (const struct table_header *header,
                  const struct table_counter *counter)
{
  return counter->group < GROUP_LIMIT
         && !group_table[counter->group].lacks_sites
         && is_optional_name (header, counter->name)
         && is_optional_name (header, counter->family)
         && is_optional_name (header, counter->symbol)
         && is_optional (counter->function, header->function_count)
         && is_optional (counter->file, header->file_count);
}

static bool
is_sound_site (const struct table_parts *parts, uint32_t index)
{
  const struct table_header *header = &parts->header;
  const struct table_site *site = &parts->sites[index];
  const uint32_t counter = site->counter, shape = site->shape;

  if (counter >= header->counter_count || shape >= SHAPE_LIMIT
      || !is_optional (site->function, header->function_count)
      || !is_optional (site->file, header->file_count)
      || !is_optional_name (header, site->labels))
    return false;
  for (uint32_t i = 1; i <= shape_table[shape].helper_count; i++)
    if (i >= header->site_count - index || site[i].shape != SHAPE_HELPER)
      return false;

  const uint32_t group = parts->counters[counter].group;
  return group < GROUP_LIMIT && shape_suits_group (shape, group)
         && (shape_table[shape].slot_count == 0
             || site_has_slots (header, site));
}

static bool
has_unknown_shape (const struct table_parts *parts)
{
  for (uint32_t i = 0; i < parts->header.site_count; i++)
    if (parts->sites[i].shape >= SHAPE_LIMIT)
      return true;
  return false;
}

static bool
has_sound_counts (const struct table_parts *parts)
{
  const struct table_header *header = &parts->header;

  for (uint32_t i = 0; i < header->counter_count; i++)
    if (!is_sound_counter (header, &parts->counters[i]))
      return false;
  for (uint32_t i = 0; i < header->site_count; i++)
    if (!is_sound_site (parts, i))
      return false;
  for (uint32_t i = 0; i < header->term_count; i++)
    if (parts->terms[i].site >= header->site_count
        || parts->terms[i].slot >= header->slot_count)
      return false;
  return true;
}

static uint64_t
size_of_parts (const struct table_header *header)
{
  return sizeof *header + header->strings_size * UINT64_C (1)
         + header->file_count * (uint64_t)sizeof (struct table_file)
         + header->function_count * (uint64_t)sizeof (struct table_function)
         + header->counter_count * (uint64_t)sizeof (struct table_counter)
         + header->site_count * (uint64_t)sizeof (struct table_site)
         + header->term_count * (uint64_t)sizeof (struct table_term)
         + header->remark_count * (uint64_t)sizeof (struct table_remark);
}

static bool
find_sections (struct table_parts *parts, const char *table)
{
  const uint64_t mask = _Alignof(struct table_section) - 1;
  const uint64_t size = parts->header.size;
  uint64_t offset = size_of_parts (&parts->header);

  for (size_t i = 0; i < SECTION_LIMIT; i++)
    parts->sections[i] = (struct table_part){ NULL, 0 };
  while ((offset = (offset + mask) & ~mask) + sizeof (struct table_section)
         <= size)
    {
      const struct table_section section
          = *(const struct table_section *)(table + offset);

      offset += sizeof section;
      if (section.size > size - offset)
        return false;
      if (section.kind < SECTION_LIMIT)
        parts->sections[section.kind]
            = (struct table_part){ table + offset, section.size };
      offset += section.size;
    }
  return true;
}

const char *
table_check (struct table_parts *parts, const void *start, uint64_t length,
             bool may_have_decayed, room_maker *make_room, void *data)
{
  const struct table_header *original = start, *header = &parts->header;

  if (length < sizeof *header)
    return "damaged: a table is cut short";
  parts->header = *original;
  if (header->version > TABLE_VERSION)
    return "its tables are from a newer dyncount";
  if (header->version == 0 || header->size > length
      || header->size < sizeof *header)
    return BAD_SIZE;
  if (may_have_decayed
      && hash_bytes (&original->version,
                     header->size - sizeof header->checksum)
             != header->checksum)
    return "damaged: a table fails its checksum";

  if (header->version > 1)
    {
      struct packed packed = { (const uint8_t *)(original + 1),
                               (const uint8_t *)start + header->size };
      const size_t size = unpacked_size (&packed);
      uint8_t *room = make_room (sizeof *header + size, data);

      if (!room)
        return "memory ran out";
      if (!unpack (packed, room + sizeof *header, size))
        return "damaged: a table cannot be unpacked";
      parts->header.size = (uint32_t)(sizeof *header + size);
      start = room;
    }
  if (size_of_parts (header) > header->size)
    return BAD_SIZE;

  parts->files = (const void *)((const char *)start + sizeof *header);
  parts->functions = (const void *)(parts->files + header->file_count);
  parts->counters = (const void *)(parts->functions + header->function_count);
  parts->sites = (const void *)(parts->counters + header->counter_count);
  parts->terms = (const void *)(parts->sites + header->site_count);
  parts->remarks = (const void *)(parts->terms + header->term_count);
  parts->strings = (const char *)(parts->remarks + header->remark_count);
  if (has_sound_names (parts) && has_sound_counts (parts)
      && find_sections (parts, start))
    return NULL;
  return has_unknown_shape (parts)
             ? "a counter has a shape that this dyncount does not know"
             : "damaged: a table contradicts itself";
}

void
table_set_roles (const struct table_parts *parts, uint8_t *roles)
{
  for (uint32_t i = 0; i < parts->header.site_count; i++)
    {
      const struct table_site site = parts->sites[i];

      if (site.shape < SHAPE_LIMIT && site_has_slots (&parts->header, &site))
        shape_set_roles (&shape_table[site.shape], &roles[site.slot]);
    }
}
