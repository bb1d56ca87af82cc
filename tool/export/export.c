/* The table of exports, and what they share.  */

#include "tool/export/export.h"

#include <string.h>

#include "report/support/unicode.h"
#include "tool/support/output.h"

const struct export *const export_table[]
    = { &export_csv,  &export_html,       &export_callgrind, &export_folded,
        &export_lcov, &export_prometheus, &export_baseline,  NULL };

const struct export *
export_named (const char *name)
{
  const struct export *const *export = export_table;

  while (*export && strcmp (name, (*export)->name) != 0)
    export ++;
  return *export;
}

const char *
export_text (const struct sink *sink, struct arena *arena, const char *text)
{
  return text && sink->is_terminal ? utf8_printable (arena, text) : text;
}

const char *
export_path (const struct sink *sink, struct arena *arena, const char *path)
{
  const char *printable = utf8_printable (arena, path);

  return printable != path || sink->is_terminal ? printable
                                                : utf8_original (arena, path);
}

void
export_comments (struct sink *sink, const struct listing *listing,
                 enum note_choice choice)
{
  for (size_t i = 0; i < listing->note_count; i++)
    {
      const char *text = note_sentence (listing->notes[i]);
      if (text && (choice == ALL_NOTES || listing->notes[i]->note.is_loss))
        sink_printf (sink, "# note: %s\n",
                     utf8_printable (listing->arena, text));
    }
}
