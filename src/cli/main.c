/* SPDX-License-Identifier: MIT */

#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "core/io/tsr-file.h"
#include "core/io/tsr-input.h"
#include "core/io/tsr-text.h"
#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "core/tsr-paths.h"
#include "puzzles/tsr-registry.h"
#include "tsr-command.h"
#include "tsr-config.h"
#include "tsr-meter.h"

/* Scripts rely on these numbers. */
typedef enum
{
  STATUS_ANSWERED = 0,
  STATUS_NO_ANSWER = 1,
  STATUS_BAD_INPUT = 2,
  STATUS_STOPPED = 3,
  STATUS_FILE_ERROR = 4,
  STATUS_BUG = 70,
} Status;

static TsrBudget *budget_to_stop;
static volatile sig_atomic_t deferred_signal;

/* GLib would turn what the C locale cannot show into question marks. */
static void
print_message (const char *text)
{
  fputs (text, stderr);
}

static void
print_help (const char *text)
{
  fputs (text, stdout);
}

static char *
describe_program (void)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s\n\n", _ ("Usage: tessera-cli PUZZLE [OPTION…] [INPUT…]"));
  for (const TsrPuzzle *const *puzzle = tsr_registry_list (); *puzzle != NULL; puzzle++)
    g_string_append_printf (text, "  %-10s %s\n", (*puzzle)->id, _ ((*puzzle)->summary));
  g_string_append_printf (text, "\n%s\n",
                          _ ("“tessera-cli PUZZLE --help” shows a puzzle’s options and examples."));
  return g_string_free (text, FALSE);
}

static GBytes *
read_bytes (const TsrCommand *command, GError **error)
{
  g_autoptr (GInputStream) standard_input = NULL;

  if (command->arguments != NULL)
    return g_bytes_new (command->arguments->str, command->arguments->len);
  if (command->input_path != NULL && !g_str_equal (command->input_path, "-"))
    {
      g_autoptr (GFile) file = g_file_new_for_path (command->input_path);

      return tsr_text_read_file (file, NULL, error);
    }
  standard_input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  return tsr_text_read_stream (standard_input, NULL, error);
}

static void
fail_on_items (guint n_items, GError **error)
{
  /* Translators: do not translate “--item”. */
  tsr_fail_input (error,
                  ngettext ("The input holds %u puzzle or game. Choose one with --item.",
                            "The input holds %u puzzles or games. Choose one with --item.",
                            n_items),
                  n_items);
}

static TsrState *
read_state (const TsrCommand *command, GError **error)
{
  const TsrInputContext context = {
    .puzzles = tsr_registry_list (),
    .puzzle = command->puzzle,
    .options = command->options,
    .file_name = command->arguments == NULL ? command->input_path : NULL,
  };
  g_autoptr (GBytes) bytes = read_bytes (command, error);
  g_auto (TsrInput) input = { 0 };
  g_autofree char *text = NULL;
  const TsrState *stored;

  if (bytes == NULL || !tsr_input_read (&input, bytes, &context, error))
    return NULL;
  if (input.items != NULL)
    {
      fail_on_items (g_strv_length (input.items), error);
      return NULL;
    }
  if (input.note != NULL)
    g_printerr ("%s\n", input.note);
  if (input.state != NULL)
    return g_steal_pointer (&input.state);

  stored = tsr_history_get_current (input.document);
  if (stored->puzzle != command->puzzle)
    {
      /* Translators: the English names of two puzzles. */
      tsr_fail_input (error, _ ("This document is for %1$s, not for %2$s."), stored->puzzle->id,
                      command->puzzle->id);
      return NULL;
    }
  if (command->operation->takes_whole_state && tsr_state_is_beyond_text (stored))
    return tsr_state_ref (stored);
  /* Read again, so that the options apply to it. */
  text = stored->puzzle->serialize (stored);
  return tsr_puzzle_read (stored->puzzle, text, -1, command->options, stored, error);
}

static void
defer_signal (int number)
{
  deferred_signal = number;
  /* It only sets an atomic flag. */
  tsr_budget_stop (budget_to_stop, TSR_STOP_CANCELLED); /* NOLINT(bugprone-signal-handler) */
}

/* An interruption ends the program only once the file is either the old one or the new one. */
static gboolean
write_file (const TsrSubject *subject, const TsrCommand *command, TsrBudget *budget, GError **error)
{
  static const int interruptions[] = { SIGHUP, SIGINT, SIGTERM };
  g_autoptr (GFile) file = g_file_new_for_path (command->output_path);
  const gsize n_deferred = tsr_file_is_special (file) ? 0 : G_N_ELEMENTS (interruptions);
  void (*handlers[G_N_ELEMENTS (interruptions)]) (int);
  gboolean is_written;

  budget_to_stop = budget;
  for (gsize i = 0; i < n_deferred; i++)
    if ((handlers[i] = signal (interruptions[i], defer_signal)) == SIG_IGN)
      signal (interruptions[i], SIG_IGN);
  is_written = tsr_export_to_file (subject, &command->settings, file, budget, error);
  for (gsize i = 0; i < n_deferred; i++)
    signal (interruptions[i], handlers[i]);
  if (deferred_signal != 0)
    raise (deferred_signal);
  return is_written;
}

static gboolean
write_answer (const TsrCommand *command, const TsrResult *result, TsrBudget *budget, GError **error)
{
  const TsrSubject subject = { .result = result };
  G_GNUC_UNUSED g_autoptr (TsrMeter) meter =
      command->output_path != NULL || !isatty (STDOUT_FILENO) ? tsr_meter_new (budget) : NULL;
  g_autoptr (GOutputStream) standard_output = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
  TsrExportSettings settings = command->settings;

  if (command->output_path != NULL && !tsr_result_is_refusal (result))
    return write_file (&subject, command, budget, error);

  if (command->output_path != NULL && (settings.format & TSR_FORMATS_PICTURE))
    settings.format = TSR_FORMAT_TEXT;
  return tsr_export_to_stream (&subject, &settings, standard_output, budget, error);
}

static TsrResult *
run_job (TsrJob *job, GError **error)
{
  G_GNUC_UNUSED g_autoptr (TsrMeter) meter = tsr_meter_new (job->budget);

  return tsr_job_run (job, error);
}

static TsrResult *
find_answer (const TsrCommand *command, TsrBudget *budget, GError **error)
{
  const TsrOperation *operation = command->operation;
  const TsrInputNeed need =
      operation->need_input != NULL ? operation->need_input (command->options) : TSR_INPUT_REQUIRED;
  const gboolean has_input = command->arguments != NULL || command->input_path != NULL;
  TsrJob job = {
    .operation = operation, .options = command->options, .budget = budget, .notify = tsr_meter_say
  };
  g_autoptr (TsrState) state = NULL;

  /* Once to refuse bad limits before waiting for input, and again to start the clock after it. */
  if (!tsr_options_limit_budget (command->options, budget, error))
    return NULL;
  if (need == TSR_INPUT_REQUIRED || (need == TSR_INPUT_OPTIONAL && has_input))
    {
      job.state = state = read_state (command, error);
      if (state == NULL)
        return NULL;
      tsr_options_limit_budget (command->options, budget, NULL);
    }
  else if (has_input)
    {
      /* Translators: %s is the name of an option. */
      tsr_fail_input (error, _ ("--%s takes no input here."), operation->option);
      return NULL;
    }

  return run_job (&job, error);
}

static Status
report_error (const GError *error)
{
  /* The reader has all it wanted, as with `| head`. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
    return STATUS_ANSWERED;

  g_printerr ("%s\n", error->message);
  if (g_error_matches (error, TSR_ERROR, TSR_ERROR_STOPPED))
    return STATUS_STOPPED;
  if (g_error_matches (error, TSR_ERROR, TSR_ERROR_WRONG_ANSWER))
    return STATUS_BUG;
  return error->domain == G_IO_ERROR || error->domain == G_FILE_ERROR ? STATUS_FILE_ERROR
                                                                      : STATUS_BAD_INPUT;
}

static Status
print_version (void)
{
  g_print ("tessera-cli %s\n", TSR_VERSION);
  return STATUS_ANSWERED;
}

static Status
run_puzzle (const TsrPuzzle *puzzle, const char *const *arguments)
{
  g_autofree char *name = g_strconcat ("tessera-cli ", puzzle->id, NULL);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autoptr (TsrCommand) command = NULL;
  g_autoptr (TsrResult) result = NULL;
  g_autoptr (GError) error = NULL;

  g_set_prgname (name);
  command = tsr_command_parse (puzzle, arguments, &error);
  if (command == NULL)
    return report_error (error);
  if (tsr_options_get (command->options, "version") != NULL)
    return print_version ();

  result = find_answer (command, budget, &error);
  if (result == NULL)
    return report_error (error);
  /* The timeout bounds the search, and must not cost a picture of the answer that it found. */
  if (command->settings.format & TSR_FORMATS_PICTURE)
    tsr_budget_set_timeout (budget, G_MAXDOUBLE);
  if (!write_answer (command, result, budget, &error))
    return report_error (error);

  if (result->verdict == TSR_VERDICT_ANSWERED)
    return STATUS_ANSWERED;
  if (result->explanation != NULL)
    g_printerr ("%s\n", result->explanation);
  return STATUS_NO_ANSWER;
}

int
main (int argc, char **argv)
{
  const char *first = argc > 1 ? argv[1] : "";
  const TsrPuzzle *puzzle = tsr_registry_find (first);
  g_autofree char *help = NULL;
  g_autofree char *name = NULL;

  tsr_paths_init_locale ();
  /* These then come as errors of the write. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);
  g_set_print_handler (print_help);
  g_set_printerr_handler (print_message);

  if (puzzle != NULL)
    return run_puzzle (puzzle, (const char *const *) argv + 1);
  if (g_str_equal (first, "--version"))
    return print_version ();

  help = describe_program ();
  if (g_str_equal (first, "--help") || g_str_equal (first, "-h"))
    {
      g_print ("%s", help);
      return STATUS_ANSWERED;
    }
  name = g_utf8_make_valid (first, -1);
  if (argc > 1)
    /* Translators: %s is what was typed. */
    g_printerr (_ ("There is no puzzle called “%s”.\n"), name);
  g_printerr ("%s", help);
  return STATUS_BAD_INPUT;
}
