/* The options of the command line.  */

#ifndef DYNCOUNT_TOOL_COMMANDS_OPTIONS_H
#define DYNCOUNT_TOOL_COMMANDS_OPTIONS_H

#include "report/rows/view.h"
#include "tool/input/filter.h"
#include "tool/input/firmware/firmware.h"
#include "tool/input/path-maps.h"

/* Sets of options, which a command takes or not.  */
enum option_set
{
  TAKES_VIEW = 1 << 0,
  TAKES_RUN = 1 << 1,
  TAKES_REPORT = 1 << 2,
  TAKES_TOP = 1 << 3,
  TAKES_DIFF = 1 << 4,
  /* These say what --format may be.  */
  TAKES_FORMAT = 1 << 5,
  TAKES_EXPORTS = 1 << 6,
  TAKES_PATHS = 1 << 7,
  TAKES_CHECK = 1 << 8,
  TAKES_GROWTH = 1 << 9,
  TAKES_PER = 1 << 10,
  TAKES_HEAP = 1 << 11
};

/* Numbers with decimals are kept in millionths.  */
#define MILLION UINT64_C (1000000)

struct options
{
  unsigned takes; /* The option_sets of the command.  */
  struct report_view view;
  const struct export *export; /* Takes the place of the view's format.  */
  bool wants_markdown;         /* Likewise.  */
  bool has_sort, has_top;      /* --sort or --top was given.  */
  struct filter filter;
  struct filter each; /* Has the globs of --each, for frames.  */
  const char *sizes;  /* As typed, or null.  */
  const struct path_map *maps;
  const struct firmware *firmware;
  const char *output;
  char *on; /* The globs of --on.  */
  bool follows_heap;
  char *since;
  const char *fail_above; /* Or --limit; as typed, or null.  */
  uint64_t fail_above_millionths;
  const char *per;
  bool shows_only_failures;
  uint64_t delay_millionths;
  uint64_t every_millionths; /* 0 for one report.  */
  char **operands;
  size_t operand_count;
};

/* Parsing, help and completion all work from these.  */
struct option_info
{
  const char *name;
  const char *argument; /* What help calls it; null if there is none.  */
  enum option_set set;  /* 0 if every command takes it.  */
  char letter;          /* Or 0.  */
  const char *help;
  /* Obey it.  Return null, or what VALUE should have been.  */
  const char *(*obey) (struct options *options, const char *value);
  /* If it takes one of a few words, return the word at INDEX, or null just
     past the last.  A command may refuse some of them.  */
  const char *(*word) (size_t index);
};

/* It ends in one without a name.  An option whose meaning depends on the
   command has an entry for each, one after the other.  */
extern const struct option_info option_table[];

static inline bool
option_is_taken (const struct option_info *option, unsigned takes)
{
  return !(option->set & ~takes);
}

#endif
