/* Writing a list of symbols that keeps none of them in the program.

   An array would refer to every symbol, so --gc-sections could drop none.
   Instead each entry has a section of its own, and the symbol refers to that:

         .pushsection .data.rel.ro.dyncount.TAG.00000001
     .Lentry:
         .quad TAG, f, SIZE, NAME
         .reloc f, BFD_RELOC_NONE, .Lentry

   Linkers keep a file's sections in order, or sort them by name, so the
   entries that remain are still an array.  SHF_LINK_ORDER is meant for this,
   but gold and mold collect no garbage by it.

   Assembly cannot follow a symbol through link-time optimisation, so there the
   list is a plain array.  */

#include "plugin/emit/symbol-lists.h"

#include "abi/hash.h"
#include "abi/module.h"
#include "plugin/emit/synthesis.h"

/* What keeps an entry in the program.  */
enum keeper
{
  KEPT_BY_LIST,
  KEPT_BY_SYMBOL,
  KEPT_BY_LINK_ORDER
};

bool
lists_every_copy (tree decl)
{
  return !flag_generate_lto
         && (VAR_P (decl) ? flag_data_sections : flag_function_sections);
}

static tree
size_of (tree decl)
{
  return VAR_P (decl) ? DECL_SIZE_UNIT (decl) : size_one_node;
}

static keeper
keeper_of (tree decl)
{
  if (DECL_COMDAT (decl) && !lists_every_copy (decl))
    return KEPT_BY_LIST;
  if (!VAR_P (decl))
    return KEPT_BY_SYMBOL;

  /* These kinds of section can have no relocations.  */
  const section *place = get_variable_section (decl, false);
  if (SECTION_STYLE (place) != SECTION_NOSWITCH
      && !(place->common.flags & (SECTION_BSS | SECTION_MERGE)))
    return KEPT_BY_SYMBOL;
  /* Binutils that know SHF_GNU_RETAIN know all that is needed.  */
  return HAVE_GAS_SHF_GNU_RETAIN && SECTION_STYLE (place) == SECTION_NAMED
                 && (place->common.flags & SECTION_BSS) && !DECL_COMDAT (decl)
             ? KEPT_BY_LINK_ORDER
             : KEPT_BY_LIST;
}

static void
write_word (const std::string &value)
{
  fprintf (asm_out_file, "%s%s\n", integer_asm_op (POINTER_SIZE_UNITS, true),
           value.c_str ());
}

/* Start the section of the entry with this INDEX, at LABEL.  */
static void
begin_entry (uint32_t tag, size_t index, const std::string &label)
{
  fprintf (asm_out_file,
           "\t.pushsection .data.rel.ro.dyncount.%08x.%08zu, \"aw\"\n"
           "\t.balign %d\n%s:\n",
           tag, index, (int)POINTER_SIZE_UNITS, label.c_str ());
}

/* Make the linker keep LABEL if it keeps the section of SYMBOL.  */
static void
write_reference (const std::string &symbol, const std::string &label)
{
  fprintf (asm_out_file, "\t.reloc %s, BFD_RELOC_NONE, %s\n", symbol.c_str (),
           label.c_str ());
}

/* Do the same through a section that is linked to that of SYMBOL.  Gold and
   mold would drop that, but a name that starts with .init makes it a root.  A
   group of its own keeps ld -r from merging it with others.  */
static void
write_linked_reference (const std::string &symbol, const std::string &label)
{
  fprintf (
      asm_out_file,
      "\t.pushsection .init_dyncount, \"aoG\", %%progbits, %s, %s.group\n",
      symbol.c_str (), label.c_str () + strlen (".L"));
  write_reference (".", label);
  fputs ("\t.byte 0\n\t.popsection\n", asm_out_file);
}

static void
write_entry (const std::string &list, uint32_t tag, size_t index,
             const named_symbol &entry)
{
  const std::string label = ".L" + list + "." + std::to_string (index);
  const std::string symbol = targetm.strip_name_encoding (
      IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (entry.decl)));
  const keeper kept = keeper_of (entry.decl);

  begin_entry (tag, index, label);
  write_word (std::to_string (tag));
  write_word (symbol);
  write_word (std::to_string (tree_to_uhwi (size_of (entry.decl))));
  write_word (std::to_string (entry.name));
  fputs ("\t.popsection\n", asm_out_file);
  if (kept == KEPT_BY_LINK_ORDER)
    write_linked_reference (symbol, label);
  else
    write_reference (kept == KEPT_BY_SYMBOL ? symbol : list, label);
}

/* Write an empty entry, those of the SYMBOLS, and a word that is not TAG.  */
static tree
write_sections (const std::vector<named_symbol> &symbols, uint32_t tag)
{
  const std::string list = IDENTIFIER_POINTER (private_name ("symbols"));
  const std::string end = ".L" + list + ".end";

  begin_entry (tag, 0, list);
  write_word (std::to_string (tag) + ", 0, 0, 0");
  fputs ("\t.popsection\n", asm_out_file);
  for (size_t i = 0; i < symbols.size (); i++)
    write_entry (list, tag, i + 1, symbols[i]);
  begin_entry (tag, symbols.size () + 1, end);
  write_word (std::to_string (~tag));
  fputs ("\t.popsection\n", asm_out_file);
  write_reference (list, end);
  return linker_symbol (list);
}

static tree
define_array (const std::vector<named_symbol> &symbols)
{
  std::vector<tree> words;

  for (const named_symbol &entry : symbols)
    words.insert (words.end (),
                  { NULL_TREE, build_fold_addr_expr (entry.decl),
                    size_of (entry.decl), size_int (entry.name) });

  tree list
      = new_static (private_name ("symbols"),
                    build_array_type_nelts (ptr_type_node, words.size ()));
  set_pointers (list, words);
  define_variable (list, POINTER_SIZE_UNITS);
  return build_fold_addr_expr (list);
}

static_assert (sizeof (symbol) == 4 * sizeof (uintptr_t),
               "both forms have four words an entry");

tree
define_symbol_list (const std::vector<named_symbol> &symbols,
                    const std::string &names, size_t *count)
{
  *count = symbols.size () + !flag_generate_lto;
  if (flag_generate_lto)
    return define_array (symbols);

  const std::string identity = names + main_input_filename;
  return write_sections (symbols,
                         hash_bytes (identity.data (), identity.size ()));
}
