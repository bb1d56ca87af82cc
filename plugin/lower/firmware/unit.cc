/* The data of a freestanding unit.  It is written in assembler, since GCC
   would name the sections as a linker script may not expect.  */

#include "plugin/lower/firmware/unit.h"

#include "plugin/emit/sites.h"
#include "plugin/emit/slots.h"
#include "plugin/emit/synthesis.h"
#include "plugin/frontend/source.h"
#include "plugin/lower/firmware/assembly.h"
#include "plugin/lower/marks.h"
#include "plugin/support/roots.h"

namespace
{

/* Zeroed data, which the assembler text defines.  */
struct block
{
  tree address;
  size_t size;
};

}

static struct
{
  bool has_identity;
  uint32_t identity;
  std::map<uint32_t, block> pieces; /* By their first slots.  */
  uint32_t count_piece = TABLE_NONE;
  /* The function that has that piece to itself, if any.  */
  tree count_owner;
  std::set<uint32_t> used_pieces; /* By the current function.  */
  std::map<std::string, block> shared;
} unit;

static std::string
hexadecimal (uint64_t number)
{
  char digits[2 * sizeof number + 1];

  snprintf (digits, sizeof digits, "%" PRIx64, number);
  return digits;
}

/* Return what OPTION has that may set two compilations of a file apart.  */
static std::string
distinction (const cl_decoded_option &option)
{
  switch (option.opt_index)
    {
    case OPT_D:
    case OPT_U:
    case OPT_frandom_seed_:
      return option.orig_option_with_args_text;
    case OPT_I:
    case OPT_idirafter:
    case OPT_imacros:
    case OPT_include:
    case OPT_iquote:
    case OPT_isystem:
      return remap_macro_filename (absolute_path (option.arg).c_str ());
    default:
      return "";
    }
}

/* Return a number that no other unit of the program is likely to have.  */
static uint32_t
new_identity ()
{
  static unsigned serial;
  std::string text = std::to_string (serial++);

  text += remap_macro_filename (absolute_path (main_input_filename).c_str ());
  for (const char *name :
       { first_global_object_name, weak_global_object_name })
    text += name ? name : "";
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    text += distinction (save_decoded_options[i]);
  return hash_bytes (text.data (), text.size ());
}

static std::string
own_name (const char *stem)
{
  if (!unit.has_identity)
    unit.identity = new_identity ();
  unit.has_identity = true;
  return FIRMWARE_PREFIX + (stem + hexadecimal (unit.identity));
}

static std::string
piece_name (uint32_t first)
{
  return own_name ("slots_") + "_" + hexadecimal (first);
}

static std::string
entry_name (uint32_t first)
{
  return own_name ("entry_") + "_" + hexadecimal (first);
}

static block &
piece_at (uint32_t first)
{
  block &piece = unit.pieces[first];

  if (!piece.address)
    piece.address = keep (linker_symbol (piece_name (first)));
  return piece;
}

tree
shape_piece (uint32_t first, uint32_t count)
{
  unit.used_pieces.insert (first);
  piece_at (first).size = count * sizeof (uint64_t);
  return piece_at (first).address;
}

/* Functions share a piece, unless the linker can drop them one by one.  */
tree
open_count_piece ()
{
  tree owner = flag_function_sections || flag_generate_lto
                       || DECL_ONE_ONLY (current_function_decl)
                   ? current_function_decl
                   : NULL_TREE;

  if (unit.count_piece == TABLE_NONE || owner != unit.count_owner
      || unit.count_piece
                 + piece_at (unit.count_piece).size / sizeof (uint64_t)
             != allocate_slots (0))
    unit.count_piece = fence_slots ();
  unit.count_owner = owner;
  return piece_at (unit.count_piece).address;
}

uint32_t
place_in_count_piece (uint32_t slot)
{
  piece_at (unit.count_piece).size
      = (allocate_slots (0) - unit.count_piece) * sizeof (uint64_t);
  unit.used_pieces.insert (unit.count_piece);
  return slot - unit.count_piece;
}

tree
shared_data (const std::string &name, size_t size)
{
  block &data = unit.shared[FIRMWARE_PREFIX + name];

  if (!data.address)
    data = { keep (linker_symbol (FIRMWARE_PREFIX + name)), size };
  return data.address;
}

static std::string
hidden (const char *binding, const std::string &name)
{
  return binding + (" " + name) + "\n.hidden " + name + "\n";
}

static std::string
zeros (const std::string &name, size_t bytes)
{
  const std::string size
      = std::to_string (ROUND_UP (bytes, sizeof (uint64_t)));

  return ".balign 8\n.type " + name + ", %object\n.size " + name + ", " + size
         + "\n" + name + ":\n.zero " + size + "\n";
}

static std::string
word (const std::string &value)
{
  return ".dc.a " + value + "\n";
}

/* Return the name of the trie's node for the first LENGTH bits of IDENTITY. */
static std::string
node_name (uint32_t identity, int length)
{
  return FIRMWARE_PREFIX "unit_"
         + hexadecimal ((UINT64_C (1) << IDENTITY_BITS | identity)
                        >> (IDENTITY_BITS - length));
}

/* Return text that makes --gc-sections keep NAME if it keeps this section.  */
static std::string
keeps (const std::string &name)
{
  return ".reloc ., BFD_RELOC_NONE, " + name + "\n";
}

/* The code keeps the entries itself, since gold does not keep a group whole.
 */
void
keep_used_pieces ()
{
  std::string text;

  for (const uint32_t first : unit.used_pieces)
    text += keeps (entry_name (first));
  unit.used_pieces.clear ();
  if (!text.empty ())
    insert_at_entry (build_asm (text.c_str (), {}, {}));
}

/* Return TEXT, in a section with this NAME, FLAGS and TYPE.  The GROUP sets it
   apart from the file's own section of that name.  */
static std::string
put_in_group (const std::string &group, const std::string &name,
              const std::string &flags, const char *type,
              const std::string &text)
{
  return put_in (name + ", \"" + flags + "G\", %" + type + ", " + group, text);
}

/* Likewise for a record or an entry.  All have one name and alignment, so that
   no sorting in a linker script parts them.  */
static std::string
put_in_directory (const std::string &group, const std::string &text)
{
  return put_in_group (group, flag_pic ? ".data.rel.ro" : ".rodata",
                       flag_pic ? "aw" : "a", "progbits",
                       ".balign " + std::to_string (POINTER_SIZE_UNITS) + "\n"
                           + text);
}

/* Return the piece of SIZE bytes from the slot FIRST, with its entry.  */
static std::string
piece_text (uint32_t first, size_t size)
{
  const std::string name = piece_name (first), entry = entry_name (first);

  return put_in_group (name, ".bss", "aw", "nobits",
                       hidden (".globl", name) + zeros (name, size))
         + put_in_directory (
             name, hidden (".globl", entry) + entry + ":\n"
                       + keeps (own_name ("record_")) + word (name) + ".4byte "
                       + std::to_string (first) + ", "
                       + std::to_string (size / sizeof (uint64_t)) + "\n");
}

static std::string
record_text (const std::string &label, const std::string &end,
             uint32_t checksum)
{
  std::string text = hidden (".globl", label) + label + ":\n"
                     + keeps (node_name (0, 0)) + word (end);

  for (const uint32_t number : { unit.identity, checksum })
    text += word (std::to_string (number));
  for (int length = 1; length <= IDENTITY_BITS; length++)
    {
      const std::string other = node_name (
          unit.identity ^ UINT32_C (1) << (IDENTITY_BITS - length), length);
      text += hidden (".weak", other) + word (other);
    }
  for (int length = 0; length <= IDENTITY_BITS; length++)
    {
      const std::string own = node_name (unit.identity, length);
      text += unless_defined (own, hidden (".weak", own) + ".set " + own + ", "
                                       + label + "\n");
    }
  return text;
}

static std::string
note_text (const std::string &words, const std::string &table)
{
  const size_t bytes_a_line = 32;
  std::string text
      = ".balign 4\n.4byte " + std::to_string (sizeof NOTE_OWNER) + ", "
        + std::to_string (NOTE_WORD_LIMIT * POINTER_SIZE_UNITS + table.size ())
        + ", " STRINGIFY (FIRMWARE_VERSION) "\n.asciz \"" NOTE_OWNER "\"\n"
        + ".balign 4\n" + words;

  for (size_t i = 0; i < table.size (); i++)
    text += (i % bytes_a_line ? "," : "\n.byte ")
            + std::to_string ((unsigned char)table[i]);
  return text + "\n.balign 4\n";
}

void
emit_firmware_unit ()
{
  uint32_t slot_count;
  const std::string table = take_table (&slot_count);
  const std::string record = own_name ("record_"),
                    stamp = ".L" + own_name ("stamp_"),
                    end = own_name ("end_");
  table_header header;

  memcpy (&header, table.data (), sizeof header);
  shared_data ("epochs", EPOCH_LIMIT * sizeof (uint64_t));

  const uint64_t stamp_value = unit_stamp (unit.identity, header.checksum);
  const std::string note
      = note_text (word (end) + word (stamp) + word (record)
                       + word (std::to_string (unit.identity)),
                   table);
  std::string text
      = put_in_group (record, ".data", "aw", "progbits",
                      ".balign 4\n" + stamp + ":\n.8byte 0x"
                          + hexadecimal (stamp_value) + "\n")
        + put_in_directory (
            record, keeps (stamp) + record_text (record, end, stamp_value));

  for (const auto &piece : unit.pieces)
    if (piece.second.size > 0)
      text += piece_text (piece.first, piece.second.size);
  text += put_in_directory (end, end + ":\n");
  for (const char *section : { NOTE_SECTIONS })
    text += put_in_group (record, section, "", "progbits", note);
  for (const auto &entry : unit.shared)
    text += unless_defined (
        entry.first,
        put_in_group (entry.first + ", comdat", ".bss", "aw", "nobits",
                      hidden (".weak", entry.first)
                          + zeros (entry.first, entry.second.size)));
  emit_assembly (text);
  unit = {};
}
