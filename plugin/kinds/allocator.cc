/* allocator=: functions whose calls are requests to the heap, for memory=.  */

#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/kinds/common/distributions.h"
#include "plugin/kinds/common/scopes.h"
#include "plugin/kinds/kinds.h"

/* Return the positions whose product ARGUMENT stands for.  A bad one is 0.  */
static std::vector<int>
positions_in (const std::string &argument)
{
  const size_t star = argument.find ('*');
  std::vector<int> positions
      = { parse_position (trim (argument.substr (0, star))) };

  if (star != std::string::npos)
    positions.push_back (parse_position (trim (argument.substr (star + 1))));
  return positions;
}

static bool
is_product (const std::string &argument)
{
  const std::vector<int> positions = positions_in (argument);
  return positions.front () > 0 && positions.back () > 0;
}

/* Return the parameter of FUNCTION at POSITION if it can be a size.  */
static tree
size_parameter (tree function, size_t position)
{
  const std::vector<tree> parameters = parameters_of (function);
  tree size = position <= parameters.size ()
                  ? referent (parameters[position - 1])
                  : NULL_TREE;

  return size && is_measurable (TREE_TYPE (size)) ? size : NULL_TREE;
}

static void
surround (const body &body)
{
  const selection chosen = select (allocator_kind, body);
  std::vector<tree> factors;

  if (!chosen
      || !can_enclose (body, chosen, NOTE_REQUESTS, allocator_kind.groups))
    return;

  /* Of several patterns, the last holds.  */
  for (const int position : positions_in (chosen.patterns.back ()->argument))
    factors.push_back (size_parameter (body.function, position));
  factors.push_back (integer_one_node);
  if (!factors[0] || !factors[1])
    {
      cannot_count (chosen, DECL_SOURCE_LOCATION (body.function),
                    body.function,
                    { NOTE_REQUESTS, display_name (body.function),
                      "it has no integer parameter at that position" });
      return;
    }
  note_matches (chosen);
  enclose (
      body,
      [&] (tree cookie) {
        return service_probe (SERVICE_ENTER_REQUEST, TABLE_NONE,
                              { cookie, factors[0], factors[1] });
      },
      SERVICE_LEAVE_REQUEST);
}

kind allocator_kind
    = { .subjects = ON_FUNCTION,
        .groups = IN_GROUP (MEMORY),
        .option = "allocator",
        .value = "FUNCTION:POSITION[*POSITION]",
        .help = "take that argument, or product, as bytes asked of the heap",
        .accepts = is_product,
        .surround = surround };
