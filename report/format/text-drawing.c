/* Colours, rules, bars and alignment in the text format.  */

#include "report/format/text-drawing.h"

#include "report/support/unicode.h"
#include "report/support/wide.h"

void
text_set_style (struct sink *sink, const struct report_view *view,
                enum text_style style)
{
  static const char *const codes[]
      = { [STYLE_PLAIN] = "\033[m",  [STYLE_STRONG] = "\033[1m",
          [STYLE_FAINT] = "\033[2m", [STYLE_BAR] = "\033[36m",
          [STYLE_GOOD] = "\033[32m", [STYLE_WARM] = "\033[33m",
          [STYLE_HOT] = "\033[31m" };

  if (view->has_colour)
    sink_text (sink, codes[style]);
}

void
text_print_title (struct sink *sink, const struct report_view *view,
                  const char *title)
{
  const char *rule = view->draws_utf8 ? "\u2500" : "-";

  sink_repeat (sink, rule, 2);
  text_set_style (sink, view, STYLE_STRONG);
  sink_text (sink, " ");
  sink_text (sink, title);
  sink_text (sink, " ");
  text_set_style (sink, view, STYLE_PLAIN);
  sink_repeat (sink, rule,
               most (2, excess (TEXT_WIDTH - 4, utf8_width (title))));
  sink_text (sink, "\n");
}

void
text_print_right (struct sink *sink, const char *text, size_t width)
{
  sink_repeat (sink, " ", excess (width, utf8_width (text)));
  sink_text (sink, text);
}

size_t
text_print_bar (struct sink *sink, const struct report_view *view,
                uint64_t part, uint64_t whole, size_t width)
{
  static const char *const eighths[]
      = { "",       "\u258f", "\u258e", "\u258d",
          "\u258c", "\u258b", "\u258a", "\u2589" };
  const size_t steps = view->draws_utf8 ? 8 : 1;
  const size_t length = (size_t)scaled_share (part, whole, width * steps);

  text_set_style (sink, view, STYLE_BAR);
  sink_repeat (sink, view->draws_utf8 ? "\u2588" : "#", length / steps);
  sink_text (sink, eighths[length % steps]);
  text_set_style (sink, view, STYLE_PLAIN);
  return (length + steps - 1) / steps;
}
