/* Numbers for functions and variables, and what tells each from others of its
   name.  */

#include "plugin/emit/identities.h"

#include "plugin/frontend/names.h"
#include "plugin/frontend/source.h"

namespace
{

struct identity
{
  uint64_t number;
  std::string name, parameters, lambda, path;
};

}

static std::vector<identity> identities;
static std::unordered_set<uint64_t> numbers;

static identity
identity_of (tree decl, const std::string &name)
{
  identity result;

  result.name = name;
  result.parameters = parameter_text (decl);
  if (carried_name (decl, CARRIED_NAME))
    {
      result.lambda = carried_name (decl, CARRIED_LAMBDA);
      result.path = carried_name (decl, CARRIED_PATH);
    }
  else
    {
      /* An instance of a template is private to the file of its lambda.  */
      tree closure = closure_argument (decl);
      const char *file = place_of (DECL_SOURCE_LOCATION (
                                       closure ? TYPE_NAME (closure) : decl))
                             .file;

      result.lambda = closure ? display_name (closure) : "";
      if (file && !TREE_PUBLIC (decl))
        result.path = remap_macro_filename (absolute_path (file).c_str ());
    }

  const std::string key
      = name + "\n" + symbol_name (decl) + "\n" + result.path;
  result.number = hash_bytes (key.data (), key.size ()) | FIRST_FRAME;
  return result;
}

uint64_t
identify (tree decl, const std::string &name)
{
  const identity found = identity_of (decl, name);

  if (numbers.insert (found.number).second)
    identities.push_back (found);
  return found.number;
}

void
carry_identity (tree holder, tree function)
{
  const identity found = identity_of (function, display_name (function));

  carry_names (holder, { found.name, symbol_name (function), found.parameters,
                         found.lambda, found.path });
}

std::string
identified_name (tree decl)
{
  const std::string name = display_name (decl);
  char digits[sizeof (uint64_t) * 2 + 1];

  snprintf (digits, sizeof digits, "%" PRIx64, identify (decl, name));
  return name + IDENTITY_MARK + digits;
}

void
keep_functions_apart ()
{
  cgraph_node *node;

  FOR_EACH_DEFINED_FUNCTION (node)
    DECL_ATTRIBUTES (node->decl) = tree_cons (
        get_identifier ("no_icf"), NULL_TREE, DECL_ATTRIBUTES (node->decl));
}

std::vector<table_identity>
table_identities (uint32_t (*intern) (const std::string &))
{
  std::vector<table_identity> records;

  for (const identity &entry : identities)
    records.push_back ({ .number_low = (uint32_t)entry.number,
                         .number_high = (uint32_t)(entry.number >> 32),
                         .name = intern (entry.name),
                         .parameters = intern (entry.parameters),
                         .lambda = intern (entry.lambda),
                         .path = intern (entry.path) });
  return records;
}
