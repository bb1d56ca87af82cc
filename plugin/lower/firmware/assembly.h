/* Writing assembler text.  Under -flto, the text of many units comes to stand
   in one file.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FIRMWARE_ASSEMBLY_H
#define DYNCOUNT_PLUGIN_LOWER_FIRMWARE_ASSEMBLY_H

/* Return TEXT, placed in SECTION, which is a name and its flags.  */
static inline std::string
put_in (const std::string &section, const std::string &text)
{
  return ".pushsection " + section + "\n" + text + ".popsection\n";
}

/* Return TEXT, to be skipped if the symbol NAME has a definition.  */
static inline std::string
unless_defined (const std::string &name, const std::string &text)
{
  return ".ifndef " + name + "\n" + text + ".endif\n";
}

/* Return TEXT with each FROM changed to TO.  */
static inline std::string
replace_all (std::string text, const std::string &from, const std::string &to)
{
  for (size_t i = 0; (i = text.find (from, i)) != text.npos; i += to.size ())
    text.replace (i, from.size (), to);
  return text;
}

/* Add TEXT to the compiler's output.  */
static inline void
emit_assembly (const std::string &text)
{
  tree assembly = build_string (text.size () + 1, text.c_str ());

  if (symtab->state < EXPANSION)
    symtab->finalize_toplevel_asm (assembly);
  else
    assemble_asm (assembly);
}

#endif
