/* The data of a freestanding unit.  It is written in assembler, since GCC can
   make no note, and would name the other sections as a linker script may not
   expect.  */

#include "plugin/lower/firmware/unit.h"

#include "plugin/emit/sites.h"
#include "plugin/emit/synthesis.h"
#include "plugin/frontend/source.h"
#include "plugin/lower/firmware/assembly.h"
#include "plugin/support/roots.h"

namespace
{

struct shared_array
{
  tree address;
  size_t count;
};

}

static struct
{
  uint32_t identity;
  tree slots;
  std::map<std::string, shared_array> shared;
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
  return FIRMWARE_PREFIX + (stem + hexadecimal (unit.identity));
}

tree
firmware_slots ()
{
  if (!unit.slots)
    {
      unit.identity = new_identity ();
      unit.slots = keep (linker_symbol (own_name ("slots_")));
    }
  return unit.slots;
}

tree
shared_slots (const std::string &name, size_t count)
{
  shared_array &array = unit.shared[FIRMWARE_PREFIX + name];

  if (!array.address)
    array = { keep (linker_symbol (FIRMWARE_PREFIX + name)), count };
  return array.address;
}

static std::string
hidden (const char *binding, const std::string &name)
{
  return binding + (" " + name) + "\n.hidden " + name + "\n";
}

static std::string
zeros (const std::string &name, size_t slot_count)
{
  const std::string size = std::to_string (slot_count * sizeof (uint64_t));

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

static std::string
record_text (const std::string &label, uint32_t slot_count, uint32_t checksum)
{
  std::string text
      = ".balign 8\n" + label + ":\n" + word (own_name ("slots_"));

  for (const uint32_t number : { slot_count, unit.identity, checksum })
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
  firmware_slots ();
  shared_slots ("epochs", EPOCH_LIMIT);

  uint32_t slot_count;
  const std::string table = take_table (&slot_count);
  const std::string slots = own_name ("slots_"),
                    stamp = ".L" + own_name ("stamp_"),
                    record = ".L" + own_name ("record_");
  table_header header;

  memcpy (&header, table.data (), sizeof header);

  const uint64_t stamp_value = unit_stamp (unit.identity, header.checksum);
  /* The note keeps these from --gc-sections.  A group sets them apart from the
     file's own sections of the same names, which it must not keep.  */
  const std::string writable = ", \"awG\", %progbits, " + slots;
  std::string text
      = put_in (".bss, \"awG\", %nobits, " + slots,
                hidden (".globl", slots) + zeros (slots, slot_count))
        + put_in (".data" + writable, ".balign 4\n" + stamp + ":\n.8byte 0x"
                                          + hexadecimal (stamp_value) + "\n")
        + put_in (flag_pic ? ".data.rel.ro" + writable
                           : ".rodata, \"aG\", %progbits, " + slots,
                  record_text (record, slot_count, stamp_value))
        + put_in (".dyncount, \"\", %note",
                  note_text (word (slots) + word (stamp) + word (record)
                                 + word (std::to_string (unit.identity)),
                             table));
  for (const auto &entry : unit.shared)
    text += unless_defined (
        entry.first,
        put_in (".bss, \"awG\", %nobits, " + entry.first + ", comdat",
                hidden (".weak", entry.first)
                    + zeros (entry.first, entry.second.count)));
  emit_assembly (text);
  unit = {};
}
