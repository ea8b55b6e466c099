/* SPDX-License-Identifier: MIT */

/* Start-up time and memory, how soon an edit is on disk, and how soon Stop takes effect. */

#include <stdio.h>

#include "core/jobs/tsr-runner.h"
#include "gui/support/gui-process.h"
#include "puzzles/tsr-registry.h"
#include "support/test-support.h"

#define N_RUNS 11

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
print_spread (const char *name, double *values, const char *unit)
{
  qsort (values, N_RUNS, sizeof *values, compare_doubles);
  printf ("%-36s median %7.1f %s, most %7.1f %s\n", name, values[N_RUNS / 2], unit,
          values[N_RUNS - 1], unit);
}

static double
milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static double
read_peak_megabytes (const GuiProcess *app)
{
  g_autofree char *path =
      g_strdup_printf ("/proc/%s/status", g_subprocess_get_identifier (app->process));
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents (path, &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) * 1024 / 1e6;
}

static gboolean
has_draft (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *content = test_dup_file (path);

      if (*name != '.' && content != NULL && *content != '\0')
        return TRUE;
    }
  return FALSE;
}

static void
measure_window (void)
{
  double start_up[N_RUNS], memory[N_RUNS], to_disk[N_RUNS];

  for (guint run = 0; run < N_RUNS; run++)
    {
      g_autofree char *state_home = g_dir_make_tmp ("tessera-bench-XXXXXX", NULL);
      g_autofree char *saved = g_build_filename (state_home, "tessera", "drafts", NULL);
      gint64 start = g_get_monotonic_time ();
      GuiProcess app = gui_process_start (state_home);

      start_up[run] = milliseconds_since (start);
      g_usleep (G_USEC_PER_SEC / 2);
      memory[run] = read_peak_megabytes (&app);

      /* The next write makes it again. */
      test_remove_tree (saved);
      start = g_get_monotonic_time ();
      gui_process_press (&app, "period");
      while (!has_draft (saved))
        g_usleep (1000);
      to_disk[run] = milliseconds_since (start);
      gui_process_end (&app, SIGTERM);
      test_remove_tree (state_home);
    }
  print_spread ("Start to first frame", start_up, "ms");
  print_spread ("Peak resident memory", memory, "MB");
  print_spread ("Edit to disk", to_disk, "ms");
}

/* From the press of Stop until the job has given its thread back. */
static void
measure_stop (const char *name,
              const char *puzzle_id,
              const char *text,
              const char *option,
              const char *value)
{
  const TsrPuzzle *puzzle = tsr_registry_find (puzzle_id);
  const TsrOperation *operation = test_find_operation (puzzle, option);
  g_autoptr (TsrOptions) options =
      tsr_options_new (option != NULL ? option : "seed", value, "timeout", "60", NULL);
  g_autoptr (TsrState) state = test_read (puzzle, text, NULL);
  g_autoptr (TsrRunner) runner = tsr_runner_new ();
  double delays[N_RUNS];

  for (guint run = 0; run < N_RUNS; run++)
    {
      gint64 start;

      tsr_runner_start (runner, operation, state, options);
      tsr_runner_await (runner, (20 + 47 * run) * G_TIME_SPAN_MILLISECOND);
      g_assert_true (tsr_runner_is_running (runner));
      start = g_get_monotonic_time ();
      tsr_runner_stop (runner);
      while (tsr_runner_count_workers () > 0)
        g_main_context_iteration (NULL, TRUE);
      delays[run] = milliseconds_since (start);
    }
  print_spread (name, delays, "ms");
}

static char *
dup_corpus_grid (const char *name)
{
  g_autoptr (GPtrArray) rows = test_read_table ("partition/corpus.tsv", FALSE);

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = g_ptr_array_index (rows, i);

      if (g_str_equal (row[0], name))
        return g_strconcat (row[3], " ", row[2], NULL);
    }
  g_assert_not_reached ();
}

int
main (void)
{
  g_autofree char *cache = g_dir_make_tmp ("tessera-bench-XXXXXX", NULL);
  g_autofree char *zeros = g_strdup_printf ("%0*d 9", 81, 0);
  g_autofree char *hard = dup_corpus_grid ("uniform-30x30-k100");

  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  measure_window ();
  measure_stop ("Stop: Partition, solving", "partition", hard, NULL, "1");
  measure_stop ("Stop: Partition, counting", "partition", zeros, "count", "");
  measure_stop ("Stop: Mills, searching", "mills",
                "white d2 b4 a1 e3 d7; black f4 g7 c5 a7 g1; hand 4 4", "best", "");
  measure_stop ("Stop: Mills, building tables", "mills", "[]", "build-tables", "10");
  test_remove_tree (cache);
  return 0;
}
