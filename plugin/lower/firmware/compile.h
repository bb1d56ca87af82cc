/* Compiling C for the target, apart from the user's source.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FIRMWARE_COMPILE_H
#define DYNCOUNT_PLUGIN_LOWER_FIRMWARE_COMPILE_H

/* Compile SOURCE, less its #include lines, with the user's options for the
   processor and ABI.  Return the assembler text, which has a section for each
   function.  After an error it is empty.  */
std::string compile_for_target (const std::string &source);

#endif
