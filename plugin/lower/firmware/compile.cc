/* Compiling C for the target, by running GCC's C compiler on it.

   The obvious way is to have the user's file include the routines.  But they
   would then appear in whatever -E is used on, such as a linker script, and be
   subject to the user's macros, pragmas, dialect and warnings.  Fortran and
   the link-time compiler could not parse them at all.  And which of them are
   needed is known only after the last optimisation.  */

#include "plugin/lower/firmware/compile.h"

#include <spawn.h>

#include "plugin/lower/firmware/assembly.h"

/* Return true if OPTION says what the processor is, or how to call.  */
static bool
describes_target (const cl_decoded_option &option)
{
  switch (option.opt_index)
    {
    case OPT_fPIC:
    case OPT_fPIE:
    case OPT_fpic:
    case OPT_fpie:
    case OPT_fcall_saved_:
    case OPT_fcall_used_:
    case OPT_fcf_protection_:
    case OPT_ffixed_:
      return true;
    default:
      return option.opt_index < cl_options_count
             && (cl_options[option.opt_index].flags & CL_TARGET);
    }
}

/* Return the options for code that an interrupt handler may call.  Handlers
   need not save floating-point registers.  */
static std::vector<const char *>
handler_options ()
{
#if defined GCC_ARM_H
  /* The first Thumb has no way to mask interrupts.  */
  if (arm_arch_notm && !arm_arch_thumb2)
    return { "-mgeneral-regs-only", "-marm" };
  return { "-mgeneral-regs-only" };
#elif defined GCC_AARCH64_H
  return { "-mgeneral-regs-only", "-mno-outline-atomics" };
#else
  if (TARGET_IS_X86)
    return { "-mgeneral-regs-only" };
  return {};
#endif
}

/* Return the arguments with which COMPILER is run, and a null.  */
static std::vector<const char *>
command_line (const char *compiler)
{
  std::vector<const char *> words = { compiler };

  for (unsigned i = 0; i < save_decoded_options_count; i++)
    {
      const cl_decoded_option &option = save_decoded_options[i];

      if (describes_target (option))
        words.insert (words.end (), option.canonical_option,
                      option.canonical_option
                          + option.canonical_option_num_elements);
    }
  for (const char *option : handler_options ())
    words.push_back (option);
  words.insert (words.end (), { "-quiet",
                                "-w",
                                "-std=gnu11",
                                "-nostdinc",
                                "-ffreestanding",
                                "-Os",
                                "-ffunction-sections",
                                "-fno-partial-inlining",
                                "-fno-ipa-cp",
                                "-fno-ipa-sra",
                                "-fno-ipa-ra",
                                "-fno-ipa-icf",
                                "-fno-strict-aliasing",
                                "-fno-stack-protector",
                                "-fno-asynchronous-unwind-tables",
                                "-fno-unwind-tables",
                                "-fno-ident",
                                "-",
                                "-o",
                                "-",
                                NULL });
  return words;
}

/* Return the environment, less the variables that ask for a makefile rule.  */
static std::vector<char *>
environment ()
{
  std::vector<char *> variables;

  for (char **variable = environ; *variable; variable++)
    if (!strstr (*variable, "DEPENDENCIES"))
      variables.push_back (*variable);
  variables.push_back (NULL);
  return variables;
}

/* Run COMPILER from INPUT to OUTPUT, and return true if it succeeds.  */
static bool
run (const char *compiler, FILE *input, FILE *output)
{
  posix_spawn_file_actions_t actions;
  pid_t child;
  int status;

  posix_spawn_file_actions_init (&actions);
  posix_spawn_file_actions_adddup2 (&actions, fileno (input), STDIN_FILENO);
  posix_spawn_file_actions_adddup2 (&actions, fileno (output), STDOUT_FILENO);

  const int failure = posix_spawn (
      &child, compiler, &actions, NULL,
      const_cast<char *const *> (command_line (compiler).data ()),
      environment ().data ());
  posix_spawn_file_actions_destroy (&actions);
  return !failure && waitpid (child, &status, 0) == child && status == 0;
}

/* GCC installs the C compiler beside those for its other languages.  */
static std::string
c_compiler ()
{
  char *self = lrealpath ("/proc/self/exe");
  const std::string directory (self, lbasename (self) - self);

  free (self);
  return directory + "cc1";
}

std::string
compile_for_target (const std::string &source)
{
  const std::string compiler = c_compiler ();
  FILE *input = tmpfile (), *output = tmpfile ();
  std::string text;

  if (!input || !output)
    fatal_error (UNKNOWN_LOCATION,
                 "dyncount cannot make a temporary file: %m");
  fputs (replace_all (source, "\n#include", "\n//").c_str (), input);
  rewind (input);
  if (run (compiler.c_str (), input, output))
    {
      rewind (output);
      for (int c; (c = getc (output)) != EOF;)
        text += (char)c;
    }
  else
    error_at (UNKNOWN_LOCATION,
              "dyncount cannot compile its routines with %qs",
              compiler.c_str ());
  fclose (input);
  fclose (output);
  return text;
}
