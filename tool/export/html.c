/* One HTML page that needs nothing else: the report as JSON, and the script
   that draws it.  */

#include "tool/export/html.h"

#include "report/report.h"
#include "tool/support/output.h"

/* Define the string NAME as the contents of FILES, end to end.  */
#define EMBED(name, files)                                                    \
  __asm__(".pushsection .rodata\n" #name ":\n" files ".byte 0\n.popsection"); \
  extern const char (name)[] __attribute__ ((visibility ("hidden")))
#define PART(name) ".incbin \"tool/export/page/" name "\"\n"

/* clang-format off */
EMBED (page_head, PART ("head.html"));
EMBED (page_body, PART ("body.html"));
EMBED (page_style,
       PART ("base.css") PART ("overview.css") PART ("table.css")
       PART ("flame.css") PART ("source.css"));
/* A script uses only those before it.  */
EMBED (page_script,
       PART ("numbers.js") PART ("data.js") PART ("rows.js")
       PART ("address.js") PART ("elements.js") PART ("long-list.js")
       PART ("grid.js") PART ("row-details.js") PART ("table.js")
       PART ("overview.js") PART ("call-tree.js") PART ("flame.js")
       PART ("line-notes.js") PART ("source.js") PART ("files.js")
       PART ("main.js"));
/* clang-format on */

enum
{
  NANOSECONDS_A_MILLISECOND = 1000 * 1000
};

static void
print_report (struct page *page, const struct listing *rows)
{
  struct sink *sink = page->sink;
  const char *separator = "";

  html_open_part (page, "report", 0);
  sink_text (sink, "{\"program\":");
  html_string (page, rows->report->program);
  sink_printf (
      sink, ",\"started\":%ju,\"processes\":%ju,\"byName\":%d,\"notes\":[",
      (uintmax_t)(rows->report->start_time / NANOSECONDS_A_MILLISECOND),
      (uintmax_t)rows->processes, rows->view.sort == SORT_NAME);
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

/* The flame graph shows the stacks, so the tables are split by them only if
   the user has asked for that.  */
static bool
tables_join_stacks (const struct listing *rows)
{
  return rows->view.context == CONTEXT_AS_BUILT && rows->view.stacks.depth == 0
         && html_has_stacks (rows);
}

static void
print_html (struct sink *sink, const struct listing *rows,
            const struct listing *lines)
{
  struct page page
      = { .sink = sink, .arena = rows->arena, .report = lines->report };
  const struct listing *tables
      = tables_join_stacks (rows) ? html_join_stacks (rows) : rows;
  const struct listing *sites
      = html_has_stacks (lines) ? html_join_stacks (lines) : lines;

  sink_printf (sink, "%s<style>\n%s</style>\n%s", page_head, page_style,
               page_body);
  print_report (&page, rows);
  html_print_groups (&page, tables);
  html_print_stacks (&page, lines);
  html_print_sources (&page, sites);
  html_print_names (&page);
  sink_printf (sink, "<script>\n\"use strict\";\n%s</script>\n</html>\n",
               page_script);

  if (tables != rows)
    report_free (tables->report);
  if (sites != lines)
    report_free (sites->report);
}

const struct export export_html = { .name = "html",
                                    .needs_rows = true,
                                    .needs_lines = true,
                                    .needs_stacks = true,
                                    .holds_notes = true,
                                    .print = print_html };
