/* A distribution in the text format.  */

#include "report/format/text-histogram.h"

#include "report/format/text-drawing.h"
#include "report/support/numerals.h"

enum
{
  /* With more buckets than this, the exact ones join by powers of two.  */
  FINE_LIMIT = 12,
  BAR_WIDTH = 30
};

struct bin
{
  const char *range;
  uint64_t count;
};

/* Print the figures of ROW, on as many lines as they need.  */
static void
print_summary (struct sink *sink, struct arena *arena, const struct row *row,
               size_t indent)
{
  const struct figure_list figures = figures_in (row->key.group, IN_TEXT);
  size_t column = 0;

  FOR_EACH_FIGURE (figure, figures)
    {
      const char *text = figure_text (arena, row, figure);
      struct wide value;

      if (!text || !row_figure (row, figure, &value))
        continue;
      if (!figure_table[figure].is_mean
          && figure_overflows (row, figure, value))
        text = "overflows 64 bits";
      text = arena_concat (arena, figure_table[figure].heading, " ", text,
                           NULL);
      if (column > 0 && column + strlen (text) + 3 <= TEXT_WIDTH)
        {
          sink_text (sink, ", ");
          column += 2;
        }
      else
        {
          sink_text (sink, column > 0 ? ",\n" : "");
          sink_repeat (sink, " ", column = indent);
        }
      sink_text (sink, text);
      column += strlen (text);
    }
  sink_text (sink, "\n");
}

/* Return BOUND, as a power of two if it is too long to read.  */
static const char *
bound_text (struct arena *arena, struct wide bound)
{
  const uint64_t magnitude = wide_magnitude (bound).low;
  const bool is_negative = wide_is_negative (bound);
  const bool is_power = (magnitude & (magnitude - 1)) == 0;

  if (magnitude <= UINT32_MAX / 4)
    return arena_concat (arena, numeral_grouped (bound).text, NULL);
  return arena_concat (
      arena, is_negative ? "-2^" : "2^",
      numeral_count (64U - (unsigned)__builtin_clzll (magnitude) - is_power)
          .text,
      is_power      ? ""
      : is_negative ? "+1"
                    : "-1",
      NULL);
}

/* Return the last bucket of the bin that starts with FIRST.  */
static size_t
end_of_bin (size_t first, bool is_fine)
{
  if (is_fine || first < ZERO_BUCKET + 2 || first > ZERO_BUCKET + EXACT_MAX)
    return first;
  return first == ZERO_BUCKET + EXACT_MAX ? first + 1
                                          : 2 * first - ZERO_BUCKET - 1;
}

/* Fill BINS with those that are not empty, and return how many there are.  */
static size_t
make_bins (struct arena *arena, const struct distribution *values,
           struct bin *bins)
{
  size_t count = 0, filled = 0;

  for (size_t i = 0; i < BUCKET_COUNT; i++)
    filled += values->buckets[i] != 0;
  for (size_t first = 0, last; first < BUCKET_COUNT; first = last + 1)
    {
      uint64_t events = 0;

      last = end_of_bin (first, filled <= FINE_LIMIT);
      for (size_t i = first; i <= last; i++)
        events += values->buckets[i];
      if (events == 0)
        continue;

      const struct wide low = bucket_low (first), high = bucket_high (last);
      bins[count].range = bound_text (arena, low);
      if (wide_less (low, high))
        bins[count].range = arena_concat (arena, bins[count].range, " .. ",
                                          bound_text (arena, high), NULL);
      bins[count++].count = events;
    }
  return count;
}

void
text_print_distribution (struct sink *sink, const struct listing *listing,
                         const struct row *row, size_t indent)
{
  struct bin *bins = arena_array (listing->arena, BUCKET_COUNT, sizeof *bins);
  const size_t count = make_bins (listing->arena, row->values, bins);
  size_t range_width = 0;
  uint64_t greatest = 0;

  print_summary (sink, listing->arena, row, indent);
  for (size_t i = 0; i < count; i++)
    {
      range_width = most (range_width, strlen (bins[i].range));
      if (bins[i].count > greatest)
        greatest = bins[i].count;
    }

  const size_t count_width
      = COLUMN_GAP + strlen (numeral_count (greatest).text);
  const size_t used
      = indent + COLUMN_GAP + range_width + count_width + COLUMN_GAP;
  const size_t width = least (excess (TEXT_WIDTH, used), BAR_WIDTH);
  for (size_t i = 0; i < count; i++)
    {
      /* Every bin shows, however small.  */
      const uint64_t per_column = width ? greatest / width : 0;

      text_print_right (sink, bins[i].range,
                        indent + COLUMN_GAP + range_width);
      text_print_right (sink, numeral_count (bins[i].count).text, count_width);
      sink_repeat (sink, " ", width ? COLUMN_GAP : 0);
      if (bins[i].count > per_column / 2)
        text_print_bar (sink, &listing->view, bins[i].count, greatest, width);
      else
        sink_text (sink, listing->view.draws_utf8 ? "\u258f" : ".");
      sink_text (sink, "\n");
    }
}
