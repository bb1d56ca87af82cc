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

uint64_t
identify (tree decl, const std::string &name)
{
  /* An instance of a template is private to the file of its lambda.  */
  tree closure = closure_argument (decl);
  const char *file
      = place_of (DECL_SOURCE_LOCATION (closure ? TYPE_NAME (closure) : decl))
            .file;
  const std::string path
      = file && !TREE_PUBLIC (decl)
            ? remap_macro_filename (absolute_path (file).c_str ())
            : "";
  const std::string key = name + "\n" + symbol_name (decl) + "\n" + path;
  const uint64_t number = hash_bytes (key.data (), key.size ()) | FIRST_FRAME;

  if (numbers.insert (number).second)
    identities.push_back ({ .number = number,
                            .name = name,
                            .parameters = parameter_text (decl),
                            .lambda = closure ? display_name (closure) : "",
                            .path = path });
  return number;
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
