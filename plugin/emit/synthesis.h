/* Making variables and functions that are in no source.  */

#ifndef DYNCOUNT_PLUGIN_EMIT_SYNTHESIS_H
#define DYNCOUNT_PLUGIN_EMIT_SYNTHESIS_H

/* Return a symbol for STEM that nothing else in this file has.  */
tree private_name (const char *stem);

/* Return a static variable that is not yet defined.  */
tree new_static (tree name, tree type);

/* Return the address of NAME, which the assembler or the linker defines.  */
tree linker_symbol (const std::string &name);

/* Define it, aligned to so many bytes, unless it is defined.  */
void define_variable (tree variable, unsigned alignment);

/* Return a reference to the word of ARRAY with this INDEX, as a TYPE.  */
tree element (tree array, size_t index, tree type = ptr_type_node);

/* Make VARIABLE, an array, start with these POINTERS.  Any may be null.  */
void set_pointers (tree variable, const std::vector<tree> &pointers);

/* Give ARRAY, which has none so far, a LENGTH.  */
void set_length (tree array, size_t length);

/* Return the address of a new constant that holds BYTES.  */
tree define_constant (const char *stem, const std::string &bytes);

/* Make DECL global within its executable or library.  */
void hide_symbol (tree decl);

/* Return a static function that is not yet defined.  */
tree new_function (tree name, tree result_type,
                   std::vector<tree> parameter_types = {});

/* Define it to run CODE and return RESULT.  Either may be null.  */
void define_function (tree function, tree code, tree result);

/* Return the address of a new function that returns VALUE, a pointer.  */
tree define_getter (const char *stem, tree value);

/* Return the address of the function NAME.  If IS_WEAK it may be null, unless
   the file has a use of its own for that function.  */
tree external_function (const char *name, bool is_weak);

/* Return a call through POINTER.  */
tree call_through (tree pointer, tree result_type,
                   std::initializer_list<tree> arguments);

/* Return the condition VALUE != 0.  */
tree is_set (tree value);

/* Return an if statement.  */
tree when (tree condition, tree then, tree otherwise = NULL_TREE);

#endif
