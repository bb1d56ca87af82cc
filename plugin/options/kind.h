/* What a kind of probe tells the rest of the plugin about itself.  */

#ifndef DYNCOUNT_PLUGIN_OPTIONS_KIND_H
#define DYNCOUNT_PLUGIN_OPTIONS_KIND_H

#include "abi/groups.h"
#include "plugin/options/patterns.h"

/* What an attribute may stand on.  */
enum subject
{
  ON_FUNCTION = 1 << 0,
  ON_CLASS = 1 << 1, /* Of C++.  */
  ON_STRUCT = 1 << 2,
  ON_VARIABLE = 1 << 3,
  ON_PARAMETER = 1 << 4,
  ON_FUNCTION_POINTER = 1 << 5,
  ON_LABEL = 1 << 6
};

/* A function's code in GENERIC, before the front end lowers it.  */
struct body
{
  tree function; /* As the user knows it.  */
  tree *code;
  bool is_coroutine;
  /* The compiler made the function, though it may hold the user's
     expressions, as a static initialiser does.  */
  bool is_generated;
  /* Nothing in it may be counted.  */
  bool is_excluded;
};

struct kind
{
  const char *attribute = NULL;
  unsigned subjects = 0;
  /* It counts where its subject is used, rather than in the subject's body. */
  bool counts_uses = false;

  /* It needs to know the user's statements from the compiler's.  */
  bool reads_statements = false;

  /* The groups of its rows, or 0 for any.  Notes about it go with those.  */
  uint32_t groups = 0;

  const char *option = NULL;
  const char *value = "PATTERNS"; /* Its form, or null if it has none.  */
  const char *help = NULL;
  /* If the option's patterns end in :ARGUMENT, say whether it is good.  */
  bool (*accepts) (const std::string &argument) = NULL;
  /* A word that may follow that, after another colon.  */
  const char *modifier = NULL;

  /* For a kind without attribute or option: say whether a declaration shows
     that the unit needs it.  */
  bool (*is_needed_by) (const_tree decl) = NULL;

  /* The hooks, in the order in which they are called.  */

  /* The options have been read, and no pass has been added yet.  */
  void (*configure) () = NULL;
  /* The C or C++ parser is about to start.  */
  void (*start) () = NULL;
  /* A function, variable, field or type has been declared.  */
  void (*declare) (tree entity) = NULL;
  /* Look at a body, before any kind has changed it.  */
  void (*survey) (const body &) = NULL;
  /* Add probes among the statements of a body.  */
  void (*instrument) (const body &) = NULL;
  /* Add probes at the entry and exits of a function that the user wrote.  */
  void (*surround) (const body &) = NULL;
  /* The front end has finished.  */
  void (*finish) () = NULL;
  /* Look at the current function's GIMPLE, which still has its probes.  */
  void (*gimplified) (gimple_seq *code) = NULL;
  /* Add marks to the current function, which has been optimised.  */
  void (*mark_optimised) () = NULL;

  /* No hook is called until the unit is seen to ask for the kind.  */
  bool is_wanted = false;
  pattern_list patterns = {};
};

/* In the order in which they see a body.  plugin_init fills it in.  */
extern std::vector<kind *> kind_table;

/* Call this HOOK of each kind that is wanted and has it.  */
template <typename Hook, typename... Arguments>
void
call_kinds (Hook kind::*hook, const Arguments &...arguments)
{
  for (const kind *kind : kind_table)
    if (kind->is_wanted && kind->*hook)
      (kind->*hook) (arguments...);
}

/* Return a phrase that lists these subjects.  */
std::string describe_subjects (unsigned subjects);

#endif
