/* One HTML page that needs nothing else: the report as JSON, and the script
   that draws it.  */

#include "tool/export/html.h"

#include "report/report.h"
#include "tool/support/output.h"

enum
{
  NANOSECONDS_A_MILLISECOND = 1000 * 1000
};

/* Return true if LINES has the instructions of whole functions, as it does if
   it was read from a JSON report.  */
static bool
joins_lines (const struct listing *lines)
{
  for (size_t i = 0; i < lines->note_count; i++)
    if (lines->notes[i]->note.kind == NOTE_NO_SITES)
      return listing_section (lines, GROUP_INSTRUCTIONS);
  return false;
}

static void
print_report (struct page *page, const struct listing *rows,
              const struct listing *lines)
{
  struct sink *sink = page->sink;
  const char *separator = "";

  html_open_part (page, "report", 0);
  sink_text (sink, "{\"program\":");
  html_string (page, rows->report->program);
  sink_printf (
      sink,
      ",\"started\":%ju,\"processes\":%ju,\"byName\":%d,"
      "\"isDiff\":%d,\"joinsLines\":%d,\"notes\":[",
      (uintmax_t)(rows->report->start_time / NANOSECONDS_A_MILLISECOND),
      (uintmax_t)rows->processes, rows->view.sort == SORT_NAME,
      page->yardstick != NULL, joins_lines (lines));
  for (size_t i = 0; i < rows->note_count; i++)
    {
      const char *text = note_sentence (rows->notes[i]);
      if (text)
        {
          sink_text (sink, separator);
          html_string (page, text);
          separator = ",";
        }
    }
  sink_text (sink, "]}");
  html_close_part (page);
}

void
html_print_page (struct page *page, const struct page_rows *rows)
{
  html_print_start (page->sink);
  print_report (page, rows->whole, rows->stacks);
  html_print_stacks (page, rows->stacks);
  html_print_groups (page, rows->tables, rows->stacks);
  html_print_sources (page, rows->sites);
  html_print_names (page);
  html_print_end (page->sink);
}

/* The flame graph shows the stacks, so the tables are split by them only if
   the user has asked for that.  */
const struct listing *
html_table_listing (const struct listing *rows)
{
  return rows->view.context == CONTEXT_AS_BUILT && rows->view.stacks.depth == 0
                 && html_has_stacks (rows)
             ? html_join_stacks (rows)
             : rows;
}

static void
print_html (struct sink *sink, const struct listing *rows,
            const struct listing *lines)
{
  struct page page
      = { .sink = sink, .arena = rows->arena, .report = lines->report };
  const struct page_rows all
      = { .whole = rows,
          .tables = html_table_listing (rows),
          .stacks = lines,
          .sites
          = html_has_stacks (lines) ? html_join_stacks (lines) : lines };

  html_print_page (&page, &all);
  if (all.tables != rows)
    report_free (all.tables->report);
  if (all.sites != lines)
    report_free (all.sites->report);
}

const struct export export_html = { .name = "html",
                                    .needs_rows = true,
                                    .needs_lines = true,
                                    .needs_stacks = true,
                                    .holds_notes = true,
                                    .print = print_html };
