/* The phases of the text format: for a function that has an input and a cost,
   or several costs, all its figures on one line.  */

#include "report/format/text-parts.h"
#include "report/format/text-table.h"
#include "report/rows/order.h"
#include "report/support/numerals.h"
#include "report/support/unicode.h"

/* The cells of a line.  */
enum
{
  CELL_CALLS,
  CELL_INPUT,
  CELL_FIRST_COST
};

struct input
{
  const struct row *row;
  struct input *next;
};

struct phase
{
  struct pair_key key;
  /* The costs of all its groups.  It has the count of the first of those, and
     is sorted as a row of that.  */
  struct row row;
  uint32_t groups;
  struct input *inputs;
};

struct phase_list
{
  struct arena *arena;
  struct hash_set set;
  const struct row **rows;
  size_t count;
};

/* Return the name of the parameter that ROW measures, or null.  */
static const char *
parameter_of (const struct row *row)
{
  const char *function = row->place.function;
  const size_t length = function ? strlen (function) : 0;

  return function && strncmp (row->key.name, function, length) == 0
                 && row->key.name[length] == ':'
             ? row->key.name + length + 1
             : NULL;
}

/* Return a number that tells the function NAME from others of that name, if it
   is the function of ROW.  Otherwise return 0.  */
static uint64_t
namesake_number (const struct row *row, const char *name)
{
  return row->place.function == name
             ? hash_mix ((uintptr_t)row->place.path, row->place.function_line)
             : 0;
}

static void
add_costs (struct phase_list *list, const struct section *section)
{
  const enum figure cost = group_table[section->group].sum;

  for (size_t i = 0; i < section->row_count; i++)
    {
      const struct row *row = section->rows[i];
      struct phase *phase
          = pair_record (&list->set, list->arena, (uintptr_t)row->key.name,
                         namesake_number (row, row->key.name), sizeof *phase);

      if (!phase->row.key.name)
        {
          phase->row = (struct row){ .key = row->key, .place = row->place };
          phase->row.key.context = NULL;
          list->rows[list->count++] = &phase->row;
        }
      phase->groups |= UINT32_C (1) << section->group;
      if (section->group == phase->row.key.group)
        phase->row.count += row->count;
      row_add_amount (list->arena, &phase->row, cost, row_amount (row, cost));
    }
}

/* A phase's inputs are its parameters, or the values that share its name.  */
static void
add_inputs (struct phase_list *list, const struct section *section)
{
  if (!section)
    return;
  order_rows (list->arena, section->rows, section->row_count, SORT_NAME);
  for (size_t i = section->row_count; i-- > 0;)
    {
      const struct row *row = section->rows[i];
      const char *parameter = parameter_of (row);
      const char *name = parameter ? row->place.function : row->key.name;
      struct phase *phase = pair_find (&list->set, (uintptr_t)name,
                                       namesake_number (row, name));

      if (phase && !(parameter && strcmp (parameter, "return") == 0))
        {
          struct input *input = arena_take (list->arena, sizeof *input);
          *input = (struct input){ row, phase->inputs };
          phase->inputs = input;
        }
    }
}

static const struct phase *
phase_of (const struct row *row)
{
  return (const struct phase *)((const char *)row
                                - offsetof (struct phase, row));
}

static void
add_phase (struct text_table *table, const struct phase *phase)
{
  struct arena *arena = table->listing->arena;
  struct text_line *line
      = text_table_add (table, utf8_printable (arena, phase->row.key.name));
  const char **cost = &line->cells[CELL_FIRST_COST];

  line->place = &phase->row.place;
  line->cells[CELL_CALLS] = figure_text (arena, &phase->row, FIGURE_COUNT);
  line->cells[CELL_INPUT] = "-";
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    if (group_table[group].is_phase)
      *cost++ = phase->groups >> group & 1
                    ? figure_text (arena, &phase->row, group_table[group].sum)
                    : "-";
  /* Several inputs take a line each, under their names.  */
  if (phase->inputs && phase->inputs->next)
    line->cells[CELL_INPUT] = NULL;
  for (const struct input *input = phase->inputs; input; input = input->next)
    {
      const char *mean = figure_text (arena, input->row, FIGURE_MEAN);

      if (phase->inputs->next)
        {
          line = text_table_add (table,
                                 utf8_printable (arena, input->row->key.name));
          line->prefix = "  ";
        }
      line->cells[CELL_INPUT] = mean ? mean : "-";
    }
}

/* Return the rows of the phases of LISTING, and set *COUNT.  */
static const struct row **
find_phases (const struct listing *listing, size_t *count)
{
  struct phase_list list = { .arena = listing->arena };

  list.rows = arena_array (list.arena, listing->report->row_set.count,
                           sizeof (struct row *));
  for (size_t i = 0; i < listing->section_count; i++)
    if (group_table[listing->sections[i].group].is_phase)
      add_costs (&list, &listing->sections[i]);
  if (list.count > 0)
    add_inputs (&list, listing_section (listing, GROUP_VALUES));
  *count = 0;
  for (size_t i = 0; i < list.count; i++)
    {
      const struct phase *phase = phase_of (list.rows[i]);
      if (phase->inputs || __builtin_popcount (phase->groups) > 1)
        list.rows[(*count)++] = list.rows[i];
    }
  return list.rows;
}

void
text_print_phases (struct sink *sink, const struct listing *listing)
{
  struct arena *arena = listing->arena;
  size_t count;
  const struct row **rows = find_phases (listing, &count);

  if (count == 0)
    return;

  const size_t shown = order_top_rows (arena, rows, count, &listing->view);
  struct text_table table = { .listing = listing, .title = "phases" };
  const char **heading = text_table_add (&table, "")->cells;
  *heading++ = "calls";
  *heading++ = "mean input";
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    if (group_table[group].is_phase)
      *heading++ = group_name (group);
  for (size_t i = 0; i < shown; i++)
    add_phase (&table, phase_of (rows[i]));
  if (shown < count)
    text_table_add (&table, arena_concat (arena, "(",
                                          numeral_count (count - shown).text,
                                          " more)", NULL));
  sink_text (sink, "\n");
  text_table_print (sink, &table);
}
