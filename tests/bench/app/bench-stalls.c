/* SPDX-License-Identifier: MIT */

/* The longest stall of the window's main loop with the largest content: a long game and a grid of
 * four million cells. A stall is the time from one poll() to the next, so it has all handlers,
 * layout and drawing. */

#include <stdio.h>

#include "gui/support/gui-driver.h"
#include "puzzles/partition/model/partition-grid.h"
#include "unit/mills/mills-support.h"

#define N_PLIES 877
#define N_RUNS 11
/* For what follows later: the text view's layout, the first depths of the analysis, the draft. */
#define WATCH_TIME (700 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  double wall;
  double cpu; /* of the main thread, which other programs and the search do not lengthen */
} Times;

static Times last_poll;
static Times longest;

static Times
read_clocks (void)
{
  struct timespec cpu;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &cpu);
  return (Times){ (double) g_get_monotonic_time () / 1e3,
                  (double) cpu.tv_sec * 1e3 + (double) cpu.tv_nsec / 1e6 };
}

static int
timed_poll (GPollFD *fds, guint n_fds, int timeout)
{
  const Times now = read_clocks ();
  const int n_ready = g_poll (fds, n_fds, timeout);

  longest = (Times){ MAX (longest.wall, now.wall - last_poll.wall),
                     MAX (longest.cpu, now.cpu - last_poll.cpu) };
  last_poll = read_clocks ();
  return n_ready;
}

static Times
watch_key (const char *key)
{
  g_autoptr (TsrState) before = tsr_state_ref (gui_state ());
  gint64 end;

  longest = (Times){ 0 };
  gui_press (key);
  gui_wait_until (gui_state () != before);
  end = g_get_monotonic_time () + WATCH_TIME;
  gui_wait_until (g_get_monotonic_time () > end);
  return longest;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
print_stalls (const char *mode, const char *name, const Times *stalls)
{
  double wall[N_RUNS], cpu[N_RUNS];

  for (guint run = 0; run < N_RUNS; run++)
    {
      wall[run] = stalls[run].wall;
      cpu[run] = stalls[run].cpu;
    }
  qsort (wall, N_RUNS, sizeof *wall, compare_doubles);
  qsort (cpu, N_RUNS, sizeof *cpu, compare_doubles);
  printf ("%-8s %-6s median %5.1f ms, most %5.1f ms; on the CPU %5.1f ms, most %5.1f ms\n", mode,
          name, wall[N_RUNS / 2], wall[N_RUNS - 1], cpu[N_RUNS / 2], cpu[N_RUNS - 1]);
}

static void
measure (const char *mode)
{
  g_autofree char *record = test_long_record (N_PLIES);
  Times pastes[N_RUNS], steps[N_RUNS];

  gui_click_text (mode);
  for (guint run = 0; run < N_RUNS; run++)
    {
      gui_paste ("[]");
      gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (gui_window ())), record);
      pastes[run] = watch_key ("ctrl+v");
      steps[run] = watch_key ("Page_Up");
      g_assert_cmpuint (((const MillsState *) gui_state ())->ply, ==, N_PLIES - 1);
    }
  print_stalls (mode, "paste", pastes);
  print_stalls (mode, "step", steps);
}

static void
measure_modes (void)
{
  gui_click_text ("Play");
  gui_choose ("opponent_row", "Both Sides");
  measure ("Play");
  measure ("Analyse");
}

static void
measure_large_grid (void)
{
  g_autofree char *digits = g_strnfill (PARTITION_MAX_CELLS, '1');
  g_autofree char *text = g_strconcat (digits, " 4", NULL);
  Times edits[N_RUNS], marks[N_RUNS];

  gui_paste (text);
  for (guint run = 0; run < N_RUNS; run++)
    edits[run] = watch_key ("2");
  gui_paste (text);
  gui_click_text ("Play");
  gtk_widget_grab_focus (GTK_WIDGET (gui_board ()));
  for (guint run = 0; run < N_RUNS; run++)
    marks[run] = watch_key ("shift+Right");
  print_stalls ("Solve", "digit", edits);
  print_stalls ("Play", "mark", marks);
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  g_main_context_set_poll_func (NULL, timed_poll);
  gui_add_test ("/mills/long-game", "mills", measure_modes);
  gui_add_test ("/partition/large-grid", "partition", measure_large_grid);
  return g_test_run ();
}
