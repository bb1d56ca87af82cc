/* Writing a list of symbols that keeps none of them in the program.  */

#ifndef DYNCOUNT_PLUGIN_EMIT_SYMBOL_LISTS_H
#define DYNCOUNT_PLUGIN_EMIT_SYMBOL_LISTS_H

/* A function or variable that has been compiled.  */
struct named_symbol
{
  tree decl;
  size_t name; /* Its offset among the names.  */
};

/* Return true if a copy of DECL that is in a COMDAT group must be listed even
   if this unit does not take its address.  The linker keeps only the entry of
   the copy that it has chosen, which may be this one.  */
bool lists_every_copy (tree decl);

/* Define an array of struct symbol for SYMBOLS, whose names are NAMES.  Return
   its address, and set *COUNT to the most elements that it can have.  */
tree define_symbol_list (const std::vector<named_symbol> &symbols,
                         const std::string &names, size_t *count);

#endif
