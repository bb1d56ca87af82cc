/* The parts of the HTML page that are the same in every report.

   The script is a set of ES modules.  A page cannot import from itself, so
   each module becomes a data: URL, which an import map gives its name.  */

#include <ctype.h>

#include "tool/export/html.h"
#include "tool/support/output.h"

/* Define the string NAME as the contents of FILES, end to end.  */
#define EMBED(name, files)                                                    \
  __asm__(".pushsection .rodata\n" #name ":\n" files ".byte 0\n.popsection"); \
  extern const char (name)[] __attribute__ ((visibility ("hidden")))
#define PART(name) ".incbin \"tool/export/page/" name "\"\n"
/* Two strings: the name of a module, and its text.  */
#define MODULE(name) ".asciz \"" name ".js\"\n" PART (name ".js") ".byte 0\n"

/* clang-format off */
EMBED (page_head, PART ("head.html"));
EMBED (page_body, PART ("body.html"));
EMBED (page_style,
       PART ("base.css") PART ("overview.css") PART ("table.css")
       PART ("flame.css") PART ("source.css"));
EMBED (page_modules,
       /* The data.  */
       MODULE ("numbers") MODULE ("lists") MODULE ("cxx-names")
       MODULE ("report") MODULE ("groups") MODULE ("sums") MODULE ("filter")
       MODULE ("source-text") MODULE ("stack-tree") MODULE ("calls")
       MODULE ("call-tree")
       /* What the views are made of.  */
       MODULE ("address") MODULE ("elements") MODULE ("long-list")
       MODULE ("grid") MODULE ("change-text") MODULE ("group-bar")
       MODULE ("row-cells") MODULE ("row-details") MODULE ("flame-graph")
       MODULE ("line-notes") MODULE ("cost-notes")
       /* The views.  */
       MODULE ("table") MODULE ("changes") MODULE ("function") MODULE ("flame")
       MODULE ("files") MODULE ("source") MODULE ("overview")
       MODULE ("screen") MODULE ("main"));
/* clang-format on */

void
html_print_start (struct sink *sink)
{
  sink_printf (sink, "%s<style>\n%s</style>\n%s", page_head, page_style,
               page_body);
}

/* Print TEXT as part of a URL in a JSON string.  Nothing is relative to a
   data: URL, so imports lose their "./".  */
static void
print_module (struct sink *sink, const char *text)
{
  static const char import[] = " from \"./";

  for (const char *next = text; *next; next++)
    if (strncmp (next, import, strlen (import)) == 0)
      {
        sink_text (sink, " from %22");
        next += strlen (import) - 1;
      }
    else if (isascii (*next) && isprint (*next) && !strchr ("\"#%<?\\", *next))
      sink_bytes (sink, next, 1);
    else
      sink_printf (sink, "%%%02x", (unsigned char)*next);
}

void
html_print_end (struct sink *sink)
{
  sink_text (sink, "<script type=\"importmap\">{\"imports\":{");
  for (const char *name = page_modules; *name;)
    {
      const char *text = name + strlen (name) + 1;

      sink_printf (sink, "%s\n\"%s\":\"data:text/javascript,",
                   name == page_modules ? "" : ",", name);
      print_module (sink, text);
      sink_printf (sink, "//%%23 sourceURL=%s\"", name);
      name = text + strlen (text) + 1;
    }
  sink_text (sink, "}}</script>\n"
                   "<script type=\"module\">import \"main.js\";</script>\n"
                   "</html>\n");
}
