/* Taking parameters, arguments and results.  */

#include "plugin/kinds/common/operands.h"

#include "plugin/frontend/building.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/source.h"
#include "plugin/frontend/syntax.h"
#include "plugin/frontend/walking.h"
#include "plugin/frontend/warnings.h"
#include "plugin/kinds/common/call-sites.h"

static const char result_name[] = "return";

bool
is_body_operand (const std::string &text)
{
  return !text.empty () && (!ISDIGIT (text[0]) || is_position (text));
}

bool
is_call_operand (const std::string &text)
{
  return is_position (text) || text == result_name;
}

std::vector<tree>
parameters_of (tree function)
{
  std::vector<tree> parameters;

  for (tree t = DECL_ARGUMENTS (function); t; t = DECL_CHAIN (t))
    if (!DECL_ARTIFICIAL (t))
      parameters.push_back (t);
  return parameters;
}

tree
referent (tree value)
{
  return TYPE_REF_P (TREE_TYPE (value))
             ? build1 (INDIRECT_REF, TREE_TYPE (TREE_TYPE (value)), value)
             : value;
}

/* Return CHOSEN with only the patterns whose argument is one of ARGUMENTS.  */
static selection
with_argument (selection chosen, std::initializer_list<std::string> arguments)
{
  std::vector<pattern *> kept;

  for (pattern *pattern : chosen.patterns)
    if (std::count (arguments.begin (), arguments.end (), pattern->argument))
      kept.push_back (pattern);
  chosen.patterns = kept;
  chosen.type = NULL_TREE;
  return chosen;
}

static operand
describe_operand (const counter &counter, const selection &chosen,
                  const body &body, location_t location, tree type)
{
  return { counter, body, location,
           TYPE_REF_P (type) ? TREE_TYPE (type) : type,
           std::any_of (chosen.patterns.begin (), chosen.patterns.end (),
                        [] (const pattern *p) { return p->has_modifier; }) };
}

static void
omit (const operand &operand, const selection &chosen, note_kind kind,
      const std::string &cause)
{
  cannot_count (chosen, operand.location, operand.body.function,
                { kind, operand.counter.name, cause,
                  UINT32_C (1) << operand.counter.group });
}

/* Return true if RECORDER can take OPERAND.  If not, say so.  */
static bool
check (const recorder &recorder, const operand &operand,
       const selection &chosen)
{
  const char *objection = recorder.objection (operand);
  const std::string &name = operand.counter.name;

  if (objection && chosen.is_explicit ())
    error_at (user_location (operand.location), "cannot %s %qs: %qT is not %s",
              recorder.verb, name.c_str (), operand.type, objection);
  else if (objection)
    omit (operand, chosen, recorder.omission,
          std::string ("it is not ") + objection);
  return !objection;
}

/* Make *VALUE record itself as OPERAND.  */
static void
record (const recorder &recorder, const operand &operand, tree *value)
{
  *value = tap (*value, [&] (tree saved) {
    return recorder.probe (operand, referent (saved));
  });
}

/* Return the counter for the operand of BODY that is called PART.  A result or
   a position is also what call-values= and call-keys= call that operand, so
   the row is flagged as taken in the body.  */
static counter
body_counter (const recorder &recorder, const body &body,
              const selection &chosen, const std::string &part)
{
  counter result = counter_of (recorder.group, body.function, chosen,
                               chosen.given_name () ? "" : ":" + part);

  if (is_call_operand (part) && !chosen.given_name ())
    result.flags |= COUNTER_AT_ENTRY;
  return result;
}

static void
record_parameters (const kind &kind, const recorder &recorder,
                   const body &body, const selection &of_function)
{
  int position = 0;

  for (tree parameter : parameters_of (body.function))
    {
      const std::string number = std::to_string (++position);
      const std::string name = DECL_NAME (parameter)
                                   ? IDENTIFIER_POINTER (DECL_NAME (parameter))
                                   : number;
      selection chosen = select_by_attribute (kind, parameter);

      chosen.patterns = with_argument (of_function, { number, name }).patterns;
      if (!chosen)
        continue;

      const operand operand = describe_operand (
          body_counter (recorder, body, chosen, name), chosen, body,
          DECL_SOURCE_LOCATION (parameter), TREE_TYPE (parameter));
      if (check (recorder, operand, chosen))
        prepend (body.code, recorder.probe (operand, referent (parameter)));
    }
}

/* Return the place of the value that T returns, or null.  */
static tree *
returned_value (tree t)
{
  if (TREE_CODE (t) != RETURN_EXPR || !TREE_OPERAND (t, 0))
    return NULL;

  tree *value = &TREE_OPERAND (t, 0);
  while (TREE_CODE (*value) == COMPOUND_EXPR)
    value = &TREE_OPERAND (*value, 0);
  if (TREE_CODE (*value) == INIT_EXPR || TREE_CODE (*value) == MODIFY_EXPR)
    return &TREE_OPERAND (*value, 1);
  return NULL;
}

static void
record_returns (const recorder &recorder, const body &body,
                const selection &chosen)
{
  operand operand
      = describe_operand (body_counter (recorder, body, chosen, result_name),
                          chosen, body, DECL_SOURCE_LOCATION (body.function),
                          TREE_TYPE (TREE_TYPE (body.function)));

  if (!check (recorder, operand, chosen))
    return;
  if (contains (body.code, is_must_tail_call))
    {
      omit (operand, chosen, NOTE_SUBJECT, "it must make a tail call");
      return;
    }

  add_counter (operand.counter);
  walk_code (body.code, [&] (tree *t) {
    if (tree *value = returned_value (*t))
      {
        operand.location = EXPR_LOCATION (*t);
        record (recorder, operand, value);
      }
  });
}

void
record_in_body (kind &kind, const recorder &recorder, const body &body)
{
  if (body.is_generated || body.is_excluded)
    return;

  const selection of_function = select (kind, body);
  record_parameters (kind, recorder, body, of_function);
  if (const selection of_result = with_argument (of_function, { result_name }))
    record_returns (recorder, body, of_result);
  for (const pattern *pattern : of_function.patterns)
    if (!pattern->has_matched && is_literal (pattern->glob))
      say_later ([=, location = DECL_SOURCE_LOCATION (body.function),
                  name = display_name (body.function)] {
        inform (location, "dyncount: %qs has no parameter %qs", name.c_str (),
                pattern->argument.c_str ());
      });
}

/* Return the type of argument INDEX of CALL, before any promotion.  */
static tree
argument_type (tree call, int index)
{
  tree passed = TREE_TYPE (*argument_of (call, index));
  tree declared = chain_index (
      index, TYPE_ARG_TYPES (TREE_TYPE (TREE_TYPE (callee_of (call)))));

  return declared && INTEGRAL_TYPE_P (passed)
                 && INTEGRAL_TYPE_P (TREE_VALUE (declared))
             ? TREE_VALUE (declared)
             : passed;
}

static bool
is_argument_pack (tree t)
{
  tree callee = TREE_CODE (t) == CALL_EXPR ? get_callee_fndecl (t) : NULL_TREE;
  return callee && fndecl_built_in_p (callee, BUILT_IN_VA_ARG_PACK);
}

void
record_at_calls (kind &kind, const recorder &recorder, const body &body)
{
  hash_set<tree> done;

  for_each_call (
      kind, body,
      [&] (tree *place, tree target, const selection &of_target,
           location_t location) {
        tree call = *place;
        const auto take = [&] (const std::string &part, tree type,
                               tree *value) {
          const selection chosen = with_argument (of_target, { part });
          if (!chosen)
            return;

          const operand operand = describe_operand (
              target_counter (recorder.group, target, chosen, ":" + part),
              chosen, body, location, type);
          if (value == place && is_must_tail_call (call))
            omit (operand, chosen, NOTE_SUBJECT, "it must be a tail call");
          else if (is_argument_pack (*value))
            omit (operand, chosen, NOTE_SUBJECT, "it is a pack of arguments");
          else if (check (recorder, operand, chosen))
            record (recorder, operand, value);
        };

        /* Several places may share a call, and with it the arguments.  */
        if (!done.add (call))
          for (int first = is_method_call (call), i = first;
               i < argument_count (call); i++)
            take (std::to_string (i - first + 1), argument_type (call, i),
                  argument_of (call, i));
        take (result_name, TREE_TYPE (call), place);
        /* The result is no longer unused.  */
        if (*place != call)
          doubt_warnings ();
      });
}
