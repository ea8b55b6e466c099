/* SPDX-License-Identifier: MIT */

/* Usage: bench-mills [--full-strength] [tables] [search] [matches]
 *
 * With no section named it runs all three. --full-strength
 * lets the top level think for its full time. The exit status is 1 if a target is missed. */

#include <glib/gstdio.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <time.h>

#include "core/jobs/tsr-parallel.h"
#include "puzzles/mills/engine/mills-search-private.h"
#include "unit/mills-engine/engine-support.h"

/* The top level's nodes for a move in the short matches, where it plays with this handicap. */
#define SHORT_MATCH_NODES 1000000

static gboolean missed_target;

static const char *
judge (gboolean is_met)
{
  missed_target |= !is_met;
  return is_met ? "ok" : "MISSED";
}

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

typedef struct
{
  double wall;
  double cpu;
} Times;

/* Since @start; from a zeroed one, this gives a start. */
static Times
get_times (Times start)
{
  return (Times){ read_clock (CLOCK_MONOTONIC) - start.wall,
                  read_clock (CLOCK_PROCESS_CPUTIME_ID) - start.cpu };
}

static void
report_tables (const char *name, Times start, double max_seconds, double max_megabytes)
{
  Times taken = get_times (start);
  struct rusage usage;
  double megabytes;

  getrusage (RUSAGE_SELF, &usage);
  megabytes = (double) usage.ru_maxrss * 1024 / 1e6;
  g_print ("Tables up to %s: %.2f s (%.2f s of CPU), peak %.0f MB; target %.0f s and %.0f MB: %s\n",
           name, taken.wall, taken.cpu, megabytes, max_seconds, max_megabytes,
           judge (taken.wall <= max_seconds && megabytes <= max_megabytes));
}

static void
bench_tables (void)
{
  Times start = get_times ((Times){ 0 });

  g_assert_true (engine_build ((MillsTableScope){ 8, 4, 4 }, NULL, NULL));
  report_tables ("4v4", start, 3, 64);
  g_assert_true (
      engine_build (mills_table_scope_up_to (MILLS_STANDARD_RULES, MILLS_ENDGAME_MEN), NULL, NULL));
  report_tables ("10 men", start, 180, 512);
}

/* Returns the time taken. A node is each position that the search visits, leaves included. */
static Times
think (MillsQuery query, guint n_threads, double seconds, MillsAnalysis *analysis)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  Times start = get_times ((Times){ 0 });

  tsr_budget_set_timeout (budget, seconds);
  /* The book would end it early. */
  mills_search_with_settings (&query, &(MillsHandicap){ MILLS_USE_NO_TABLES, n_threads }, budget,
                              analysis);
  return get_times (start);
}

static void
bench_search (void)
{
  TsrRandom random = tsr_random_seeded (1, 0);
  MillsAnalysis analysis;
  double overrun = 0;
  Times taken;

  for (guint n_plies = 0; n_plies <= 30; n_plies += 10)
    {
      taken = think ((MillsQuery){ engine_random_game (&random, n_plies) }, 1, 1, &analysis);
      overrun = MAX (overrun, taken.wall - 1);
      g_print (
          "One thread, 1 s, after %2u random plies: depth %u, %.1f million nodes a second (%.1f by CPU time)",
          n_plies, analysis.depth, (double) analysis.nodes / taken.wall / 1e6,
          (double) analysis.nodes / taken.cpu / 1e6);
      if (n_plies == 0)
        g_print ("; target 12 and 9: %s",
                 judge (analysis.depth >= 12 && (double) analysis.nodes >= 9e6 * taken.wall));
      g_print ("\n");
    }

  g_print ("Longest overrun of the deadline: %.1f ms; target 50 ms: %s\n", overrun * 1e3,
           judge (overrun <= 0.05));

  for (guint i = 0; i < 2; i++)
    {
      guint n_threads = i == 0 ? 1 : g_get_num_processors ();

      taken = think ((MillsQuery){ ENGINE_START, .max_depth = 12 }, n_threads, 60, &analysis);
      g_print ("Depth %u from the start, threads %u: %.2f s (%.2f s of CPU), %.1f million nodes\n",
               analysis.depth, n_threads, taken.wall, taken.cpu, (double) analysis.nodes / 1e6);
    }
}

typedef struct
{
  guint level;
  guint n_games;
  guint64 work_limit;
  atomic_uint next_game;
  atomic_uint results[3]; /* lost, drawn and won by `level` */
} Match;

/* Each seed is played twice, with the colours swapped. */
static void
play_games (guint worker, gpointer user_data)
{
  Match *match = user_data;
  guint game;

  while ((game = match->next_game++) < match->n_games)
    {
      guint side = game % 2;
      guint levels[2] = { match->level - side, match->level - !side };
      guint halves = engine_play_game (levels, game / 2, match->work_limit);

      match->results[side == MILLS_WHITE ? halves : 2 - halves]++;
    }
}

static void
bench_matches (gboolean is_full_strength)
{
  for (guint level = 1; level < MILLS_N_LEVELS; level++)
    {
      gboolean is_top = level == MILLS_N_LEVELS - 1;
      gboolean has_handicap = is_top && !is_full_strength;
      Match match = { level, is_top ? 40 : 100, has_handicap ? SHORT_MATCH_NODES : G_MAXUINT64 };
      Times start = get_times ((Times){ 0 });
      double share;

      tsr_parallel_run (g_get_num_processors (), play_games, &match);
      share = 100 * (match.results[2] + match.results[1] / 2.0) / match.n_games;
      g_print (
          "Level %u%s against level %u: %u won, %u drawn, %u lost, %.1f%% (%.1f s of CPU); target 65%%: %s\n",
          level + 1, has_handicap ? ", held to a million nodes a move," : "", level,
          match.results[2], match.results[1], match.results[0], share, get_times (start).cpu,
          judge (share >= 65));
    }
}

int
main (int argc, char **argv)
{
  const char *const known[] = { "--full-strength", "tables", "search", "matches", NULL };
  const char *const *arguments = (const char *const *) argv + 1;
  gboolean is_full_strength = g_strv_contains (arguments, "--full-strength");
  gboolean runs_all = argc == 1 + is_full_strength;
  g_autofree char *cache = NULL;

  for (guint i = 0; arguments[i] != NULL; i++)
    if (!g_strv_contains (known, arguments[i]))
      {
        g_printerr ("Usage: %s [--full-strength] [tables] [search] [matches]\n", argv[0]);
        return 2;
      }

  cache = g_dir_make_tmp ("bench-mills-XXXXXX", NULL);
  g_assert_nonnull (cache);
  g_setenv ("XDG_CACHE_HOME", cache, TRUE);

  /* The tables come first, as the peak of memory is the whole process's. */
  if (runs_all || g_strv_contains (arguments, "tables"))
    bench_tables ();
  engine_empty_cache ();
  if (runs_all || g_strv_contains (arguments, "search"))
    bench_search ();
  if (runs_all || g_strv_contains (arguments, "matches"))
    bench_matches (is_full_strength);
  engine_empty_cache ();

  g_rmdir (cache);
  return missed_target;
}
