/* SPDX-License-Identifier: MIT */

/* Usage: bench-mills-solved SECTION [PROGRAM]
 *
 * Measures against the solved game, which has to be in the cache. The exit status is 1 if a target
 * is missed, and 77 without the tables. docs/performance.md describes the sections. */

#include <stdatomic.h>

#include "core/jobs/tsr-parallel.h"
#include "puzzles/mills/engine/solver/mills-table-verify.h"
#include "unit/mills-engine/engine-support.h"
#include "unit/mills/mills-support.h"

#define N_POSITIONS 1000000
#define N_PROBES 20000
#define N_CHOICES 1000
#define N_ONLY_MOVES 300
#define FIRST_PLY 9
#define LAST_PLY 40
/* So that won and lost positions come up too. */
#define ERROR_RATE 0.1

typedef struct
{
  MillsPosition positions[N_CHOICES];
  guint n_positions;
  const char *program; /* or NULL for `level` */
  guint level;
  char *cache;
  atomic_uint next;
  atomic_uint n_made[2]; /* while placing, and after */
  atomic_uint n_kept[2];
} Choices;

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static gboolean
bench_probes (void)
{
  g_autoptr (GArray) keys = mills_table_scope_list (mills_table_scope_whole (MILLS_STANDARD_RULES));
  g_autofree gint64 *times = g_new (gint64, N_PROBES);

  /* The first round brings the files into the system's cache. */
  for (guint round = 0; round < 2; round++)
    {
      TsrRandom random = tsr_random_seeded (1, 0);

      mills_tablebase_set_default (NULL);
      for (guint i = 0; i < N_PROBES; i++)
        {
          const MillsTableKey key =
              g_array_index (keys, MillsTableKey, tsr_random_below (&random, keys->len));
          const MillsPosition position = mills_table_draw_position (key, &random);
          const MillsNode node = mills_node_from_position (&position);
          const gint64 start = g_get_monotonic_time ();
          MillsEntry entry;

          g_assert_true (
              mills_tablebase_probe (mills_tablebase_get_default (), &node, key.metric, &entry));
          times[i] = g_get_monotonic_time () - start;
        }
    }

  qsort (times, N_PROBES, sizeof *times, compare_times);
  g_print (
      "A probe of a random position: median %d and 99th percentile %d microseconds; target 1000\n",
      (int) times[N_PROBES / 2], (int) times[N_PROBES - N_PROBES / 100]);
  return times[N_PROBES - N_PROBES / 100] < 1000;
}

static gboolean
bench_successors (void)
{
  g_autoptr (GArray) keys = mills_table_scope_list (mills_table_scope_whole (MILLS_STANDARD_RULES));
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_auto (MillsVerification) verification = { 0 };

  mills_tables_verify (mills_tablebase_get_default (), N_POSITIONS / keys->len + 1, 1,
                       &(MillsTableJob){ budget }, &verification);
  g_print ("%" G_GUINT64_FORMAT " blocks and %" G_GUINT64_FORMAT " positions: %u faults\n",
           verification.n_blocks, verification.n_positions, verification.faults->len);
  return verification.faults->len == 0 && verification.n_positions >= N_POSITIONS;
}

/* Whether exactly one move keeps the result, although neither side can close a mill. */
static gboolean
is_hidden_only_move (const MillsPosition *position)
{
  const MillsLookup lookup = engine_look_up_moves (position);

  return mills_lookup_count_errors (mills_tablebase_get_default (), position) + 1 ==
             lookup.n_moves &&
         mills_find_closing_points (position, MILLS_WHITE) == 0 &&
         mills_find_closing_points (position, MILLS_BLACK) == 0;
}

static gboolean
is_decisive (const MillsPosition *position, gboolean is_narrow)
{
  return mills_lookup_count_errors (mills_tablebase_get_default (), position) > 0 &&
         (!is_narrow || is_hidden_only_move (position));
}

/* Any one of the decisive positions of the first random game that has some. */
static MillsPosition
draw_choice (TsrRandom *random, gboolean is_narrow)
{
  MillsPosition choice = ENGINE_START;

  for (guint n_found = 0; n_found == 0;)
    {
      MillsPosition position = ENGINE_START;

      for (guint ply = 0; ply <= LAST_PLY && !mills_position_is_lost (&position); ply++)
        {
          const MillsLookup lookup = engine_look_up_moves (&position);

          if (ply >= FIRST_PLY && is_decisive (&position, is_narrow) &&
              tsr_random_below (random, ++n_found) == 0)
            choice = position;
          position =
              mills_position_play (&position, engine_draw_move (&lookup, ERROR_RATE, random));
        }
    }

  choice.quiet_plies = 0;
  return choice;
}

static char *
ask_program (const Choices *choices, const MillsPosition *position)
{
  g_autoptr (MillsGame) game = mills_game_new (position, 1);
  g_autofree char *text = mills_write_position (game, 0);
  const char *const argv[] = { "env",   choices->cache, choices->program,
                               "mills", "--best",       "--threads",
                               "1",     text,           NULL };
  char *move = NULL;

  g_assert_cmpint (test_run_program (argv, NULL, &move, NULL), ==, 0);
  return g_strchomp (move);
}

static char *
ask_level (const Choices *choices, const MillsPosition *position, guint64 seed)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  MillsMove move;

  g_assert_true (
      mills_choose_move (&(MillsQuery){ *position }, choices->level, seed, budget, &move));
  return g_strdup (mills_write_move (move).text);
}

static void
make_choices (guint worker, gpointer user_data)
{
  Choices *choices = user_data;
  guint index;

  while ((index = choices->next++) < choices->n_positions)
    {
      const MillsPosition *position = &choices->positions[index];
      const MillsLookup lookup = engine_look_up_moves (position);
      const guint phase = position->hand[position->turn] == 0;
      g_autofree char *move = choices->program != NULL ? ask_program (choices, position)
                                                       : ask_level (choices, position, index);

      choices->n_made[phase]++;
      for (guint i = 0; i < lookup.n_moves; i++)
        if (g_str_equal (mills_write_move (lookup.moves[i]).text, move))
          choices->n_kept[phase] +=
              mills_entry_get_result (lookup.entries[i]) == mills_entry_get_result (lookup.best);
    }
}

/* Returns the percentage that kept the result. */
static double
judge_choices (Choices *choices, const char *name)
{
  double share;

  choices->next = choices->n_made[0] = choices->n_made[1] = 0;
  choices->n_kept[0] = choices->n_kept[1] = 0;
  tsr_parallel_run (g_get_num_processors (), make_choices, choices);
  share = 100.0 * (choices->n_kept[0] + choices->n_kept[1]) / choices->n_positions;
  g_print ("%s keeps the result in %.1f%%: %u of %u while placing, %u of %u after\n", name, share,
           choices->n_kept[0], choices->n_made[0], choices->n_kept[1], choices->n_made[1]);
  return share;
}

static Choices *
choices_new (gboolean is_narrow)
{
  Choices *choices = g_new0 (Choices, 1);
  TsrRandom random = tsr_random_seeded (14, 0);

  choices->n_positions = is_narrow ? N_ONLY_MOVES : N_CHOICES;
  for (guint i = 0; i < choices->n_positions; i++)
    choices->positions[i] = draw_choice (&random, is_narrow);
  return choices;
}

/* @program gets a cache of its own, and so has only what a fresh profile has. */
static gboolean
bench_choices (const char *program, gboolean is_narrow)
{
  g_autofree Choices *choices = choices_new (is_narrow);
  g_autofree char *folder = g_dir_make_tmp ("bench-mills-XXXXXX", NULL);
  g_autofree char *cache = g_strconcat ("XDG_CACHE_HOME=", folder, NULL);
  double share;

  choices->program = program;
  choices->cache = cache;
  share = judge_choices (choices, "--best");
  test_remove_tree (folder);
  return is_narrow || share >= 97;
}

static gboolean
bench_levels (void)
{
  g_autofree Choices *choices = choices_new (FALSE);
  gboolean rises = TRUE;
  double last = 0;

  /* The top level would look its moves up. */
  for (choices->level = 0; choices->level < MILLS_N_LEVELS - 1; choices->level++)
    {
      g_autofree char *name = g_strdup_printf ("Level %u", choices->level + 1);
      const double share = judge_choices (choices, name);

      rises &= share > last;
      last = share;
    }

  return rises;
}

int
main (int argc, char **argv)
{
  const char *section = argc > 1 ? argv[1] : "probes";

  if (!mills_get_reach (MILLS_STANDARD_RULES).is_whole)
    {
      g_printerr ("Run tessera-cli mills --build-tables all first.\n");
      return 77;
    }

  if (g_str_equal (section, "probes"))
    return !bench_probes ();
  if (g_str_equal (section, "successors"))
    return !bench_successors ();
  if (g_str_equal (section, "choices") || g_str_equal (section, "only-moves"))
    return !bench_choices (argc > 2 ? argv[2] : TEST_BUILD_DIR "/src/tessera-cli",
                           g_str_equal (section, "only-moves"));
  if (g_str_equal (section, "levels"))
    return !bench_levels ();

  g_printerr ("Usage: %s probes | successors | levels | choices [PROGRAM] | only-moves [PROGRAM]\n",
              argv[0]);
  return 2;
}
