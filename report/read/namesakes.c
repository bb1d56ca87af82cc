/* Telling apart the functions of a store that have one name.  They start in a
   group for each name, and each trait in turn splits the groups further.  */

#include "report/read/namesakes.h"

#include <string.h>

#include "report/support/numerals.h"

enum trait
{
  TRAIT_PARAMETERS,
  TRAIT_LAMBDA,
  TRAIT_FILE,
  TRAIT_LIMIT
};

enum
{
  /* Paths that agree in so many parts at their ends count as one.  */
  PATH_PART_LIMIT = 16
};

/* Functions that look alike so far.  */
struct lookalikes
{
  struct pair_key key; /* The group that it was split from, and by what.  */
  size_t size, numbered;
};

struct namesake
{
  struct pair_key number;
  const char *traits[TRAIT_LIMIT]; /* Interned, or null.  */
  const char *shown[TRAIT_LIMIT];  /* Those that have split its group.  */
  const char *distinction;
  struct lookalikes *group, *subgroup;
  struct namesake *next;
};

static struct lookalikes *
join_group (struct namesakes *namesakes, struct arena *arena,
            const struct lookalikes *parent, const char *text)
{
  struct lookalikes *group
      = pair_record (&namesakes->groups, arena, (uintptr_t)parent,
                     (uintptr_t)text, sizeof *group);

  group->size++;
  return group;
}

void
namesakes_add (struct namesakes *namesakes, struct unit_reader *unit)
{
  struct arena *arena = &unit->report->scratch;
  const struct table_part part = unit->table->sections[SECTION_IDENTITIES];

  for (size_t i = 0; i < part.size / sizeof (struct table_identity); i++)
    {
      const struct table_identity stored
          = ((const struct table_identity *)part.start)[i];
      struct namesake *function = pair_record (
          &namesakes->functions, arena,
          (uint64_t)stored.number_high << 32 | stored.number_low, 0,
          sizeof *function);

      if (function->group)
        continue;
      function->group = join_group (namesakes, arena, NULL,
                                    unit_string (unit, stored.name));
      function->traits[TRAIT_PARAMETERS]
          = unit_charged_string (unit, stored.parameters);
      function->traits[TRAIT_LAMBDA]
          = unit_charged_string (unit, stored.lambda);
      function->traits[TRAIT_FILE] = unit_charged_string (unit, stored.path);
      *(namesakes->last ? &namesakes->last->next : &namesakes->first)
          = function;
      namesakes->last = function;
    }
}

/* Return the TRAIT of FUNCTION.  Of a file, return the last PARTS of its path.
 */
static const char *
trait_text (struct report *report, const struct namesake *function,
            enum trait trait, unsigned parts)
{
  const char *text = function->traits[trait];

  if (!text || trait != TRAIT_FILE)
    return text;

  const char *start = text + strlen (text);
  while (start > text && (start[-1] != '/' || --parts > 0))
    start--;
  return report_intern (report, start, strlen (start));
}

/* Split the groups by what trait_text gives.  */
static void
split_groups (struct namesakes *namesakes, struct report *report,
              enum trait trait, unsigned parts)
{
  for (struct namesake *function = namesakes->first; function;
       function = function->next)
    function->subgroup
        = function->group->size == 1
              ? function->group
              : join_group (namesakes, &report->scratch, function->group,
                            trait_text (report, function, trait, parts));
  for (struct namesake *function = namesakes->first; function;
       function = function->next)
    {
      if (function->subgroup->size < function->group->size)
        function->shown[trait] = trait_text (report, function, trait, parts);
      function->group = function->subgroup;
    }
}

static const char *
list_detail (struct arena *arena, const char *list, const char *detail)
{
  return list && detail ? arena_concat (arena, list, ", ", detail, NULL)
         : list         ? list
                        : detail;
}

static const char *
write_distinction (struct arena *arena, const struct namesake *function)
{
  const char *parameters = function->shown[TRAIT_PARAMETERS];
  const char *details = list_detail (arena, function->shown[TRAIT_LAMBDA],
                                     function->shown[TRAIT_FILE]);

  if (function->group->size > 1)
    {
      const struct numeral place
          = numeral_plain (wide_unsigned (++function->group->numbered));
      details = list_detail (arena, details,
                             arena_concat (arena, "#", place.text, NULL));
    }
  return details ? arena_concat (arena, parameters ? parameters : "", " (",
                                 details, ")", NULL)
                 : parameters;
}

void
namesakes_distinguish (struct namesakes *namesakes, struct report *report)
{
  /* Most functions have no namesake, and drop out of the list here.  */
  for (struct namesake **link = &namesakes->first; *link;)
    if ((*link)->group->size == 1)
      *link = (*link)->next;
    else
      link = &(*link)->next;
  split_groups (namesakes, report, TRAIT_PARAMETERS, 0);
  split_groups (namesakes, report, TRAIT_LAMBDA, 0);
  for (unsigned parts = 1; parts <= PATH_PART_LIMIT; parts++)
    split_groups (namesakes, report, TRAIT_FILE, parts);
  for (struct namesake *function = namesakes->first; function;
       function = function->next)
    function->distinction = write_distinction (&report->scratch, function);
}

const char *
distinction_of (const struct namesakes *namesakes, uint64_t number)
{
  const struct namesake *function
      = pair_find (&namesakes->functions, number, 0);

  return function && function->distinction ? function->distinction : "";
}
