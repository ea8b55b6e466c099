/* SPDX-License-Identifier: MIT */

/* The first run, the tutorial, and what is kept for a player who comes back. */

#include "app/window/tsr-settings.h"
#include "gui/support/gui-driver.h"
#include "puzzles/partition/figures/partition-play-figure.h"
#include "puzzles/partition/model/partition-lessons.h"
#include "puzzles/partition/operations/partition-operations.h"

static const PartitionState *
get_state (void)
{
  return gui_state ();
}

static PartitionGameInfo
get_info (void)
{
  return partition_game_get_info (get_state ()->game);
}

static const PartitionPlayOverlay *
get_overlay (void)
{
  return tsr_board_get_scene (gui_board ())->overlay;
}

static guint
count_documents (void)
{
  g_autoptr (GPtrArray) documents = tsr_session_list (gui_session (), &partition_puzzle);

  return documents->len;
}

/* Drags across up to @n_joins sides that the solution joins. */
static void
paint_solution (guint n_joins)
{
  g_autoptr (TsrResult) result = test_run (&partition_solve_operation, gui_state (), NULL);
  const guint32 *labels = partition_result_get_grouping (result)->labels;
  const PartitionGrid *grid = partition_result_get_grid (result);

  for (guint edge = 0; edge < partition_count_edges (grid) && n_joins > 0; edge++)
    {
      const guint cells[] = { partition_edge_get_first (edge),
                              partition_edge_get_second (grid, edge) };
      const guint32 *regions = get_overlay ()->painting->regions->of_cell;

      if (partition_edge_is_inner (grid, edge) && labels[cells[0]] == labels[cells[1]] &&
          regions[cells[0]] != regions[cells[1]])
        {
          gui_drag_targets (cells, 2);
          n_joins--;
        }
    }
}

static void
forget_welcome (void)
{
  g_settings_reset (tsr_settings_get (), "partition-welcomed");
}

static void
test_first_run (void)
{
  gui_restart (forget_welcome);
  g_assert_true (gui_shows ("the same number of cells and the same sum"));
  g_assert_false (gui_shows ("Find a Solution"));
  gui_screenshot ("partition-welcome");
  gui_click ("solver_button");
  g_assert_true (gui_shows ("Find a Solution"));

  gui_restart (NULL);
  g_assert_false (gui_shows ("Learn to Play"));

  gui_restart (forget_welcome);
  gui_press ("ctrl+Return");
  gui_wait_until (gui_shows ("Each group has 5 cells"));
}

static void
test_tutorial (void)
{
  gui_restart (forget_welcome);
  gui_click ("learn_button");
  for (guint number = 1; number <= PARTITION_N_LESSONS; number++)
    {
      g_autofree char *name = g_strdup_printf ("partition-lesson-%u", number);

      gui_wait_until (get_info ().lesson == number);
      g_assert_true (gui_shows (partition_lesson_get (number)->text));
      gui_capture (name);
      paint_solution (G_MAXUINT);
      gui_wait_until (gui_shows (partition_lesson_get (number)->moral));
      gui_click ("card_button");
    }
  gui_wait_until (get_info ().starter == 1);
  g_assert_true (gui_shows ("Solved: 6 of 6"));
  g_assert_cmpuint (count_documents (), ==, 1);

  paint_solution (G_MAXUINT);
  gui_wait_until (gui_shows ("your best time"));
  gui_click_text ("Starter Puzzles");
  gui_click_text ("Best Times");
  gui_click ("partition-library.starter-12");
  gui_wait_until (gui_shows ("Starter Puzzle 13 · Medium"));
  g_assert_true (gui_shows ("Solved: 1 of 24"));
  g_assert_true (gui_shows ("— Easy · "));
  gui_screenshot ("partition-starters");
}

static void
test_daily (void)
{
  g_autofree guint8 *marks = NULL;

  gui_click ("mode-1");
  gui_click ("daily_button");
  gui_wait_until (get_info ().day == partition_get_today ());
  paint_solution (3);
  gui_wait_until (!gui_shows ("0:00"));
  marks = partition_game_dup_marks (get_state ()->game, &get_state ()->grid);

  /* Nothing is lost by closing it, so nothing is asked. */
  gui_press ("ctrl+w");
  gui_wait_until (get_info ().day == 0);
  gui_restart (NULL);
  gui_click ("mode-1");
  gui_click ("daily_button");
  gui_wait_until (get_info ().day == partition_get_today ());
  g_assert_cmpmem (get_state ()->game->marks, get_state ()->game->n_edges, marks,
                   partition_count_edges (&get_state ()->grid));
  g_assert_cmpuint (get_info ().seconds, >, 0);
  g_assert_true (gui_shows ("Streak: 0"));

  paint_solution (G_MAXUINT);
  gui_wait_until (gui_shows ("Streak: 1"));
  gui_click_text ("Daily Puzzles");
  gui_wait_until (gui_shows ("★"));
  gtk_widget_grab_focus (gui_find ("partition-library.day-27"));
  gui_click ("month_previous");
  gui_click ("month_next");
  gui_screenshot ("partition-calendar");
  gui_click ("month_previous");
  gui_click ("partition-library.day-10");
  gui_wait_until (get_info ().day > 0 && get_info ().day < partition_get_today ());
}

static void
test_pause_and_pencil (void)
{
  gui_paste ("156/790/809 3");
  gui_click ("mode-1");
  gui_drag_targets ((guint[]){ 0, 1 }, 2);
  gui_click ("pencil_button");
  gui_drag_targets ((guint[]){ 3, 6, 7 }, 3);
  gui_press ("ctrl+Right");
  g_assert_true (gui_shows ("Finished groups: 0 of 3"));
  gui_screenshot ("partition-pencil");

  gui_press ("p");
  g_assert_true (tsr_model_get_figure (gui_model ()) == &partition_pause_figure);
  g_assert_false (gui_shows ("Puzzle as Text"));
  gui_capture ("partition-paused");
  gui_restart (NULL);
  g_assert_true (get_info ().paused);
  gui_click_point ((TsrPoint){ 100, 100 }, GDK_BUTTON_PRIMARY);
  g_assert_false (get_info ().paused);

  gui_click ("erase_pencil_button");
  g_assert_null (get_state ()->game->pencil);
  gui_press ("ctrl+z");
  gui_click ("ink_button");
  g_assert_null (get_state ()->game->pencil);
  g_assert_cmpuint (get_overlay ()->painting->regions->n_finished, >, 0);
}

static void
test_solver_is_help (void)
{
  gui_paste ("156/790/809 3");
  gui_click ("mode-1");
  gui_drag_targets ((guint[]){ 0, 1 }, 2);
  gui_click ("mode-0");
  gui_click ("solve_button");
  gui_answer ("Show Solution");
  gui_wait_until (gui_shows ("1 of 1"));

  gui_restart (NULL);
  gui_click ("mode-1");
  gui_click ("restart_button");
  paint_solution (G_MAXUINT);
  gui_wait_until (gui_shows ("You had help"));
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  gui_add_test ("/partition-return/first-run", "partition", test_first_run);
  gui_add_test ("/partition-return/tutorial", "partition", test_tutorial);
  gui_add_test ("/partition-return/daily", "partition", test_daily);
  gui_add_test ("/partition-return/pause-and-pencil", "partition", test_pause_and_pencil);
  gui_add_test ("/partition-return/solver-is-help", "partition", test_solver_is_help);
  return g_test_run ();
}
