/* Leaving the user with the warnings that GCC gives without the plugin.

   Probes change what GCC's optimisers can prove, and so which warnings they
   give, in ways that no list of special cases would cover.  So once counting
   starts, diagnostics are collected in a file.  If there is a warning among
   them, the compiler is run again with nothing counted and no output, and that
   run's diagnostics are shown instead.

   The plugin can also hide a warning of the front end's, as when it gives a
   counted variable side effects.  After such a change, under -Wall, -Wextra or
   -Wimplicit-fallthrough, the compiler is run again even if there was no
   warning, but only until the code is lowered.  */

#include "plugin/frontend/warnings.h"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include "plugin/support/language.h"
#include "plugin/support/pass.h"

/* Set for the second run, to how far it need go.  */
static const char plain_variable[] = "DYNCOUNT_PLAIN_COMPILATION";
static const char until_lowered[] = "lowered", until_end[] = "end";

/* How the second run ends.  GCC's own statuses are lower.  */
enum
{
  EXIT_WARNED = 100,
  EXIT_WARNED_AS_ERROR
};

static bool has_begun, is_doubted;
static int real_stderr = -1, withheld = -1, stdin_copy = -1;
static int warnings_before, werrors_before;

bool
is_plain_compilation ()
{
  static const bool is_plain = getenv (plain_variable);
  return is_plain;
}

/* The front end changes "-" to "" once it has read its options.  */
static bool
reads_stdin ()
{
  return num_in_fnames == 0 || !*in_fnames[0]
         || strcmp (in_fnames[0], "-") == 0;
}

static void
copy_all (int from, int to)
{
  char buffer[BUFSIZ];

  for (ssize_t size; (size = read (from, buffer, sizeof buffer)) > 0;)
    if (write (to, buffer, size) != size)
      break;
}

/* Return an anonymous file.  Its descriptor is above the standard three: the
   preprocessor closes standard input, and rewind_stdin reuses that number.  */
static int
new_memory_file ()
{
  const int first = memfd_create ("dyncount", MFD_CLOEXEC);
  const int fd = fcntl (first, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);

  close (first);
  return fd;
}

static void
rewind_stdin ()
{
  lseek (stdin_copy, 0, SEEK_SET);
  dup2 (stdin_copy, STDIN_FILENO);
}

static void
divert_stderr (int to)
{
  real_stderr = fcntl (STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  if (real_stderr >= 0)
    dup2 (to, STDERR_FILENO);
}

static void
restore_stderr ()
{
  dup2 (real_stderr, STDERR_FILENO);
  close (real_stderr);
  real_stderr = -1;
}

/* Return true if a second run is possible.  It must be able to read the input
   again.  Under -fmodules it would overwrite the module interface, and under
   -fprofile-use the profile of counted code would not match.  */
static bool
can_run_again ()
{
  const int input = reads_stdin ()
                        ? dup (stdin_copy)
                        : open (in_fnames[0], O_RDONLY | O_NONBLOCK);
  const bool is_file = lseek (input, 0, SEEK_CUR) >= 0;

  close (input);
  return is_c_family () && !inhibit_warnings && !flag_branch_probabilities
         && !(is_cxx () && flag_modules) && is_file;
}

void
withhold_warnings ()
{
  if (has_begun)
    return;
  has_begun = true;
  warnings_before = warningcount;
  werrors_before = werrorcount;
  if (is_plain_compilation ())
    restore_stderr ();
  else if (can_run_again () && (withheld = new_memory_file ()) >= 0)
    divert_stderr (withheld);
}

void
doubt_warnings ()
{
  /* -Wall has no variable of its own, but it implies -Wunused-value.  */
  is_doubted
      |= warn_unused_value || extra_warnings || warn_implicit_fallthrough;
}

/* Return true if OPTION asks for a dump, or for remarks on optimisation.  */
static bool
is_dump_option (const cl_decoded_option &option)
{
  const std::string text = option.orig_option_with_args_text;

  return option.opt_index == OPT_d || text.rfind ("-fdump-", 0) == 0
         || text.rfind ("-fopt-info", 0) == 0;
}

/* Return true if OPTION has the compiler write anything but diagnostics.  */
static bool
asks_for_output (const cl_decoded_option &option)
{
  switch (option.opt_index)
    {
    case OPT_o:
    case OPT_aux_info:
    case OPT_fcallgraph_info:
    case OPT_fcallgraph_info_:
    case OPT_fsave_optimization_record:
    case OPT_fstack_usage:
    case OPT_ftest_coverage:
      return true;
    default:
      return is_dump_option (option);
    }
}

/* Return this compiler's arguments, less those that make it write files.  */
static std::vector<const char *>
arguments_without_output ()
{
  std::vector<const char *> arguments;
  bool writes_dependencies = false;

  for (unsigned i = 0; i < save_decoded_options_count; i++)
    {
      const cl_decoded_option &option = save_decoded_options[i];

      writes_dependencies
          |= option.opt_index == OPT_MD || option.opt_index == OPT_MMD;
      if (!asks_for_output (option))
        arguments.insert (arguments.end (), option.canonical_option,
                          option.canonical_option
                              + option.canonical_option_num_elements);
    }
  if (writes_dependencies)
    arguments.insert (arguments.end (), { "-MF", HOST_BIT_BUCKET });
  arguments.insert (arguments.end (), { "-o", HOST_BIT_BUCKET, NULL });
  return arguments;
}

/* Run the compiler again, as far as EXTENT.  Return false if it did not get
   there, and so gave no verdict.  */
static bool
run_again (const char *extent)
{
  const std::vector<const char *> arguments = arguments_without_output ();
  pid_t child;
  int status;

  if (reads_stdin ())
    rewind_stdin ();
  setenv (plain_variable, extent, true);
  /* libiberty's pex is not linked into the compiler proper.  */
  if (posix_spawn (&child, "/proc/self/exe", NULL, NULL,
                   const_cast<char *const *> (arguments.data ()), environ)
          != 0
      || waitpid (child, &status, 0) != child || !WIFEXITED (status)
      || WEXITSTATUS (status) < EXIT_WARNED
      || WEXITSTATUS (status) > EXIT_WARNED_AS_ERROR)
    return false;
  werrorcount
      = werrors_before + (WEXITSTATUS (status) == EXIT_WARNED_AS_ERROR);
  return true;
}

/* This also runs at exit, since a fatal error raises no event.  */
static __attribute__ ((destructor)) void
show_withheld ()
{
  if (withheld < 0)
    return;
  if (real_stderr >= 0)
    restore_stderr ();
  if (lseek (withheld, 0, SEEK_SET) == 0)
    copy_all (withheld, STDERR_FILENO);
  withheld = -1;
}

void
release_warnings ()
{
  if (withheld < 0 || real_stderr < 0)
    return;
  restore_stderr ();

  const bool has_warned
      = warningcount > warnings_before || werrorcount > werrors_before;
  /* JSON and SARIF are written later, from memory, and cannot be replaced.  */
  const bool has_text = lseek (withheld, 0, SEEK_CUR) > 0;
  if (!seen_error () && has_warned && has_text && run_again (until_end))
    withheld = -1;
  else if (!seen_error () && !has_warned && is_doubted)
    run_again (until_lowered);
  show_withheld ();
}

static void
end_plain_compilation (void *, void *)
{
  _exit (seen_error ()                  ? FATAL_EXIT_CODE
         : werrorcount > werrors_before ? EXIT_WARNED_AS_ERROR
                                        : EXIT_WARNED);
}

/* Dumps to standard error must not be withheld with the diagnostics, since the
   second run does not repeat them.  The diagnostics have their stream already,
   and a dump reads the variable stderr when it is opened.  So that gets a
   stream which is never diverted.  */
static void
spare_dumps ()
{
  if (std::none_of (save_decoded_options,
                    save_decoded_options + save_decoded_options_count,
                    is_dump_option))
    return;
#ifdef __GLIBC__
  if (FILE *stream = fdopen (
          fcntl (STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "w"))
    {
      setbuf (stream, NULL);
      stderr = stream;
    }
#endif
}

void
register_warning_check ()
{
  if (const char *extent = getenv (plain_variable))
    {
      /* The first run has said all that comes before counting starts.  */
      divert_stderr (open (HOST_BIT_BUCKET, O_WRONLY));
      on_event (PLUGIN_FINISH, end_plain_compilation);
      if (strcmp (extent, until_lowered) == 0)
        on_event (PLUGIN_ALL_IPA_PASSES_START, end_plain_compilation);
      return;
    }
  if (!is_c_family () || flag_preprocess_only)
    return;

  spare_dumps ();
  if (reads_stdin () && (stdin_copy = new_memory_file ()) >= 0)
    {
      copy_all (STDIN_FILENO, stdin_copy);
      rewind_stdin ();
    }
}
