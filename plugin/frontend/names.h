/* What functions, variables, fields and types are called.  */

#ifndef DYNCOUNT_PLUGIN_FRONTEND_NAMES_H
#define DYNCOUNT_PLUGIN_FRONTEND_NAMES_H

/* Return the name of a declaration or type as reports show it.  */
std::string display_name (tree entity);

/* Return the same without template arguments.  */
std::string template_name (tree entity);

/* Return all the names by which a pattern may match it.  There are none for
   a type that has no name yet, or for its fields.  */
std::vector<std::string> match_names (tree entity);

/* Return the same with template arguments, on any of their parts.  */
std::vector<std::string> instance_names (tree entity);

/* Return the name of any C++ TYPE, without typedefs.  */
std::string type_name (tree type);

/* Return the name of FUNCTION with its parameters and qualifiers, such as
   Key::Key(const Key&).  It is empty unless FUNCTION has C++ linkage.  */
std::string signature_of (tree function);

/* Return the same without the name.  */
std::string parameter_text (tree function);

/* Return the type of the first lambda among the template arguments of ENTITY
   or its scopes, or null.  */
tree closure_argument (tree entity);

/* Return the ways in which a pattern may spell the parameters and qualifiers
   of ENTITY.  There are none unless it is a function, and in C++.  */
std::vector<std::string> parameter_lists (tree entity);

/* Return the symbol that tells FUNCTION from its overloads.  The front end
   must have finished.  */
std::string symbol_name (tree function);

/* Return the name of the enumerator of TYPE that has this VALUE, or null.  */
const char *enumerator_name (tree type, tree value);

/* Call VISIT with the name and value of each enumerator of TYPE.  */
void
for_each_enumerator (tree type,
                     const std::function<void (const char *, tree)> &visit);

/* Return the integer constant VALUE in decimal.  */
std::string decimal (tree value);

/* If DECL's type has no name, let it go by DECL's.  */
void lend_name (tree decl);

/* Return true if DECL's name begins with PREFIX.  */
bool has_prefix (const_tree decl, const char *prefix);

/* The same for any of several PREFIXES.  */
template <size_t N>
bool
has_prefix (const_tree decl, const char *const (&prefixes)[N])
{
  return std::any_of (prefixes, prefixes + N, [=] (const char *prefix) {
    return has_prefix (decl, prefix);
  });
}

/* The link-time compiler cannot work out names, so a function may bring them
   in an attribute.  The functions above then return those.  */
enum carried
{
  CARRIED_NAME,
  CARRIED_SYMBOL,
  CARRIED_PARAMETERS,
  CARRIED_LAMBDA,
  CARRIED_PATH, /* Of the file to which it is private, or empty.  */
  CARRIED_LIMIT
};

void carry_names (tree function, const std::string (&names)[CARRIED_LIMIT]);

/* Return WHICH of the names that ENTITY brings, or null if it brings none.  */
const char *carried_name (const_tree entity, carried which);

/* Return true if DECL belongs to <dyncount.h> or the plugin.  */
bool is_dyncounts_own (const_tree decl);

#endif
