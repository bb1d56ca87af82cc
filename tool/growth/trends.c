/* How each row grows over readings of one program at several sizes.

   A small quadratic term hardly bends the sum of a function that also has a
   large linear one.  But the two seldom share a line and a stack.  So each
   such part of a row is fitted too, and the steepest parts decide.  */

#include "tool/growth/trends.h"

#include <math.h>
#include <string.h>

#include "abi/hash.h"
#include "report/rows/order.h"
#include "report/rows/ranks.h"
#include "report/rows/stacks.h"
#include "report/support/sort.h"
#include "tool/diff/library.h"
#include "tool/diff/outlines.h"
#include "tool/diff/totals.h"

enum
{
  /* A program has many lines, and the rare ones fit a curve by chance.  */
  LEAST_PART_RISE = 1000,
  /* Half of the work is sought at sizes of up to 2 to this power.  */
  SIZE_BITS = 50,
  BISECTIONS = 50
};

/* A trend, or a part of one, while it is being found.  */
struct series
{
  struct pair_key key;
  struct trend trend;
  struct series *whole; /* Of a part.  */
  /* The sum of the steepest parts, the class of each, and the busiest.  */
  double *steep_values;
  enum growth_class steep_class;
  const struct series *steep_part;
};

struct survey
{
  struct arena *arena;
  const struct trends *trends;
  double *sizes;
  struct hash_set wholes, parts;
};

/* The series of one figure of one group.  */
struct peers
{
  struct series **items;
  size_t count;
  double totals[SIZE_BITS + 1]; /* At each power of two; 0 until needed.  */
};

enum figure
main_figure (const struct report_view *view, enum group group)
{
  return ranking_figure (
      &(struct report_view){ .format = FORMAT_TEXT, .field = view->field },
      group);
}

/* Return the figures to fit.  A row's calls may be linear while its bytes are
   not, so those that `check' judges come too.  */
static struct figure_list
fitted_figures (const struct report_view *view, enum group group)
{
  struct figure_list list = { { main_figure (view, group) } };
  size_t count = 1;

  for (size_t i = 0; i < TOTAL_LIMIT && !view->field; i++)
    if (total_table[i].group == group
        && total_table[i].figure != figure_own_part (list.figures[0])
        && total_table[i].figure != list.figures[0])
      list.figures[count++] = total_table[i].figure;
  return list;
}

static uint64_t
mix_text (uint64_t hash, const char *text)
{
  return hash_mix (hash, text ? hash_bytes (text, strlen (text)) : 0);
}

/* Return what ROW, in this CONTEXT, is known by in every reading.  */
static struct pair_key
key_of (const struct row *row, const char *context, enum figure figure)
{
  const uint64_t name = mix_text (row->key.group, row->key.name);

  return (struct pair_key){ mix_text (mix_text (name, row->key.symbol),
                                      row->key.local_to),
                            mix_text (figure, context) };
}

/* Add FIGURE of ROW, from the reading at INDEX, to its series in SET.  */
static struct series *
add_value (struct survey *survey, struct hash_set *set, struct pair_key key,
           const struct row *row, enum figure figure, size_t index)
{
  struct series *series = pair_record (set, survey->arena, key.first,
                                       key.second, sizeof *series);
  struct trend *trend = &series->trend;
  struct wide value;

  if (!trend->values)
    trend->values = arena_array (survey->arena, survey->trends->reading_count,
                                 sizeof (double));
  trend->row = *row;
  trend->listing = survey->trends->readings[index].listing;
  trend->figure = figure;
  if (row_figure (row, figure, &value))
    {
      value = wide_magnitude (value);
      trend->values[index] += (double)value.high * 0x1p64 + (double)value.low;
    }
  trend->last = trend->values[survey->trends->reading_count - 1];
  return series;
}

static void
add_whole (struct survey *survey, const struct row *row, size_t index)
{
  const struct listing *listing = survey->trends->readings[index].listing;
  const struct figure_list figures
      = fitted_figures (&listing->view, row->key.group);
  /* The ids of threads differ from run to run.  */
  const char *context
      = row->flags & ROW_HAS_THREAD
            ? outline_of (survey->arena, listing->report, row).context
            : row->key.context;

  FOR_EACH_FIGURE (figure, figures)
    add_value (survey, &survey->wholes, key_of (row, context, figure), row,
               figure, index);
}

/* Return the series that FIGURE of PART, a row of one line, belongs to.  */
static struct series *
whole_of (const struct survey *survey, const struct row *part,
          enum figure figure)
{
  const char *const contexts[]
      = { part->key.stack ? part->key.stack->text : NULL, part->key.context,
          part->place.function, NULL };
  struct series *whole = NULL;

  for (size_t i = 0; i < sizeof contexts / sizeof *contexts && !whole; i++)
    {
      const struct pair_key key = key_of (part, contexts[i], figure);
      whole = pair_find (&survey->wholes, key.first, key.second);
    }
  return whole;
}

static void
add_part (struct survey *survey, struct report *report, const struct row *row,
          size_t index)
{
  const struct figure_list figures = fitted_figures (
      &survey->trends->readings[index].listing->view, row->key.group);
  const char *stack = stack_text (report, row->key.stack);

  FOR_EACH_FIGURE (figure, figures)
    if (figure_own_part (figure) == figure)
      {
        struct pair_key key = key_of (row, row->key.context, figure);

        key.second = mix_text (key.second, stack);
        add_value (survey, &survey->parts, key, row, figure, index)->whole
            = whole_of (survey, row, figure);
      }
}

static struct points
points_of (const struct survey *survey, const double *values)
{
  return (struct points){ survey->sizes, values,
                          survey->trends->reading_count };
}

/* If PART is quadratic or cubic, add it to the steep parts of its whole.  */
static void
offer_part (struct survey *survey, const struct series *part)
{
  const size_t count = survey->trends->reading_count;
  struct series *whole = part->whole;

  if (!whole || part->trend.last - part->trend.values[0] < LEAST_PART_RISE)
    return;

  const enum growth_class class = fit_points (
                                      points_of (survey, part->trend.values))
                                      .class;
  if (class < CLASS_QUADRATIC || class > CLASS_CUBIC
      || class < whole->steep_class)
    return;
  if (class > whole->steep_class)
    {
      whole->steep_values
          = arena_array (survey->arena, count, sizeof (double));
      whole->steep_class = class;
      whole->steep_part = part;
    }
  else if (part->trend.last > whole->steep_part->trend.last
           || (part->trend.last == whole->steep_part->trend.last
               && part->trend.row.place.line
                      < whole->steep_part->trend.row.place.line))
    whole->steep_part = part;
  for (size_t i = 0; i < count; i++)
    whole->steep_values[i] += part->trend.values[i];
}

/* Return the user's function that PART counted for, unless it is its own.  */
static const char *
caller_of (const struct row *part)
{
  const char *callee = NULL;
  const struct stack *frame = users_frame (part->key.stack, &callee);

  return frame && (callee || group_table[part->key.group].counts_uses)
             ? frame->function
             : NULL;
}

static void
fit_whole (const struct survey *survey, struct series *whole)
{
  struct trend *trend = &whole->trend;
  const struct points all = points_of (survey, trend->values);

  trend->fit = fit_points (all);
  if (!whole->steep_part)
    return;

  const struct points steep = points_of (survey, whole->steep_values);
  const struct fit fit = fit_points (steep);
  if (fit.class != trend->fit.class && !(fit.exponent > trend->fit.exponent))
    return;
  if (whole->steep_part->trend.row.place.file)
    trend->row.place = whole->steep_part->trend.row.place;
  trend->caller = caller_of (&whole->steep_part->trend.row);
  trend->fit = fit;
  trend->fit.slope += fmax (0, last_slope (all) - last_slope (steep));
}

static double
predict (const struct series *series, double size)
{
  return fmax (0, series->trend.last + fit_rise (&series->trend.fit, size));
}

static double
predict_total (const struct peers *peers, double size)
{
  double total = 0;

  for (size_t i = 0; i < peers->count; i++)
    total += predict (peers->items[i], size);
  return total;
}

static bool
is_half_at_power (struct peers *peers, const struct series *series, int power)
{
  const double size = ldexp (1, power);

  if (peers->totals[power] == 0)
    peers->totals[power] = predict_total (peers, size);
  return 2 * predict (series, size) > peers->totals[power];
}

/* Return the size at which SERIES becomes half of its PEERS, or 0 if it will
   not be that beyond the sizes that were measured.  */
static double
find_half_size (struct peers *peers, const struct series *series)
{
  int power = ilogb (series->trend.fit.last_size) + 1;

  if (series->trend.fit.scale == 0)
    return 0;
  while (power <= SIZE_BITS && !is_half_at_power (peers, series, power))
    power++;
  if (power > SIZE_BITS)
    return 0;
  while (power > 0 && is_half_at_power (peers, series, power - 1))
    power--;

  double high = ldexp (1, power), low = high / 2;
  for (int i = 0; i < BISECTIONS; i++)
    {
      const double size = (low + high) / 2;

      *(2 * predict (series, size) > predict_total (peers, size) ? &high
                                                                 : &low)
          = size;
    }
  return fmax (1, round (high));
}

static uint64_t
peer_key (const void *series)
{
  const struct trend *trend = &((const struct series *)series)->trend;
  return (uint64_t)trend->row.key.group * FIGURE_LIMIT + trend->figure;
}

static int
compare_names (const void *first, const void *second)
{
  return order_by_name (&((const struct series *)first)->trend.row,
                        &((const struct series *)second)->trend.row);
}

static void
find_half_sizes (const struct survey *survey, struct series **all)
{
  sort_items (survey->arena, all, survey->wholes.count, peer_key,
              compare_names);
  while (*all)
    {
      struct peers peers = { .items = all };

      for (; *all && peer_key (*all) == peer_key (*peers.items); all++)
        peers.count++;
      for (size_t i = 0; i < peers.count; i++)
        if (figure_own_part (peers.items[i]->trend.figure))
          peers.items[i]->trend.half_size
              = find_half_size (&peers, peers.items[i]);
    }
}

/* A row with no exponent may be steep, so it stands above the linear ones.  */
static double
steepness (const struct trend *trend)
{
  return isnan (trend->fit.exponent) ? 1.005 : trend->fit.exponent;
}

/* The steepest first, and of those the busiest.  */
static int
compare_trends (const void *first, const void *second)
{
  const struct trend *a = first, *b = second;

  if (steepness (a) != steepness (b))
    return steepness (a) > steepness (b) ? -1 : 1;
  if ((a->fit.class == CLASS_CONSTANT) != (b->fit.class == CLASS_CONSTANT))
    return a->fit.class == CLASS_CONSTANT ? 1 : -1;
  if (a->row.key.group != b->row.key.group)
    return a->row.key.group < b->row.key.group ? -1 : 1;
  if (a->last != b->last)
    return a->last > b->last ? -1 : 1;
  return order_by_name (&a->row, &b->row);
}

/* List for each row its main figure, or another that is steeper.  */
static void
choose_trends (struct survey *survey, struct series **all,
               struct trends *trends)
{
  struct hash_set choices = { 0 };
  struct choice
  {
    struct pair_key row;
    struct trend *trend;
    double score;
  };

  for (; *all; all++)
    {
      struct trend *trend = &(*all)->trend;
      const struct pair_key key
          = key_of (&trend->row, trend->row.key.context, FIGURE_NONE);
      struct choice *choice = pair_record (&choices, survey->arena, key.first,
                                           key.second, sizeof *choice);
      const bool is_main
          = trend->figure
            == main_figure (&trend->listing->view, trend->row.key.group);
      /* A buffer that doubles gives its bytes to whichever stack fills it. */
      const bool is_erratic = trend->row.key.group == GROUP_HEAP
                              && trend->fit.class == CLASS_IRREGULAR;
      const double score = is_main      ? steepness (trend) + 0.001
                           : is_erratic ? -1
                                        : steepness (trend);

      if (!choice->trend || score > choice->score)
        *choice = (struct choice){ key, trend, score };
    }
  trends->items
      = arena_array (survey->arena, choices.count, sizeof (struct trend *));
  for (struct choice **next = hash_set_items (&choices, survey->arena); *next;
       next++)
    trends->items[trends->count++] = (*next)->trend;
  sort_items (survey->arena, trends->items, trends->count, NULL,
              compare_trends);
}

static void
add_reading (struct survey *survey, size_t index)
{
  const struct reading *reading = &survey->trends->readings[index];

  survey->sizes[index] = (double)reading->size;
  for (size_t i = 0; i < reading->listing->section_count; i++)
    {
      const struct section *section = &reading->listing->sections[i];

      for (size_t j = 0; j < section->row_count; j++)
        if (!row_is_idle (section->rows[j]))
          add_whole (survey, section->rows[j], index);
      for (const struct row *row = reading->by_line->rows[section->group]; row;
           row = row->next)
        if (!row_is_idle (row))
          add_part (survey, reading->by_line, row, index);
    }
}

void
find_trends (struct arena *arena, struct trends *trends)
{
  struct survey survey = { .arena = arena,
                           .trends = trends,
                           .sizes = arena_array (arena, trends->reading_count,
                                                 sizeof (double)) };

  for (size_t i = 0; i < trends->reading_count; i++)
    add_reading (&survey, i);
  for (struct series **next = hash_set_items (&survey.parts, arena); *next;
       next++)
    offer_part (&survey, *next);

  struct series **all = hash_set_items (&survey.wholes, arena);
  for (struct series **next = all; *next; next++)
    fit_whole (&survey, *next);
  find_half_sizes (&survey, all);
  choose_trends (&survey, all, trends);
}
