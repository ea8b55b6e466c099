/* SPDX-License-Identifier: MIT */

/* Times the published counts, listing and stopping. Each case runs in its own process, so that its
 * peak memory is its own. `--long` adds 8×8 into 8, and `--corpus` the small grids of the corpus.
 */

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "puzzles/partition/engine/partition-engine.h"
#include "support/test-support.h"

#define MAX_CORPUS_CELLS 144
#define CORPUS_SECONDS 2.0
#define N_LISTED 20000000
#define SECONDS_BEFORE_STOP 2.0

typedef gboolean (*CaseFunc) (const PartitionGrid *grid, const char *expected);

static double
get_seconds (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}

static void
print_usage (double seconds)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  g_print ("%8.3f s %8.3f s CPU %6ld MiB  ", seconds,
           (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC,
           usage.ru_maxrss / 1024);
}

/* With nothing @expected, it has a time limit. */
static gboolean
time_count (const PartitionGrid *grid, const char *expected)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autofree char *text = NULL;
  const double start = get_seconds ();
  PartitionOutcome outcome;
  mpz_t count;

  mpz_init (count);
  if (expected == NULL)
    tsr_budget_set_timeout (budget, CORPUS_SECONDS);
  outcome = partition_count (&(PartitionProblem){ *grid }, budget, NULL, NULL, count, NULL);
  print_usage (get_seconds () - start);

  text = mpz_get_str (g_malloc (mpz_sizeinbase (count, 10) + 2), 10, count);
  mpz_clear (count);
  g_print ("%s\n", outcome == PARTITION_STOPPED ? "stopped" : text);
  return expected != NULL ? g_str_equal (text, expected) : outcome != PARTITION_STOPPED;
}

static gboolean
count_solution (const guint32 *labels, gpointer user_data)
{
  guint *n_listed = user_data;

  return ++*n_listed < N_LISTED;
}

static gboolean
time_list (const PartitionGrid *grid, const char *expected)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  const double start = get_seconds ();
  guint n_listed = 0;

  partition_list (&(PartitionProblem){ *grid }, budget, count_solution, &n_listed);
  print_usage (get_seconds () - start);
  g_print ("%.1f million a second\n", n_listed / (get_seconds () - start) / 1e6);
  return n_listed == N_LISTED;
}

static gboolean
time_stop (const PartitionGrid *grid, const char *expected)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  const double start = get_seconds ();
  PartitionOutcome outcome;
  double seconds;
  mpz_t count;

  mpz_init (count);
  tsr_budget_set_timeout (budget, SECONDS_BEFORE_STOP);
  outcome = partition_count (&(PartitionProblem){ *grid }, budget, NULL, NULL, count, NULL);
  seconds = get_seconds () - start;
  mpz_clear (count);

  print_usage (seconds);
  g_print ("%.1f ms to stop\n", 1000 * (seconds - SECONDS_BEFORE_STOP));
  return outcome == PARTITION_STOPPED;
}

/* @digits is NULL for all zeros. */
static gboolean
run_case (
    CaseFunc func, const char *family, PartitionGrid grid, const char *digits, const char *expected)
{
  g_autofree guint8 *cells = g_malloc0 (partition_grid_count_cells (&grid));
  int status = 0;
  pid_t child;

  for (guint cell = 0; digits != NULL && digits[cell] != '\0'; cell++)
    cells[cell] = digits[cell] - '0';
  grid.cells = cells;

  g_print ("%-8s %4u x %-4u into %-3u", family, grid.rows, grid.columns, grid.groups);
  child = fork ();
  if (child == 0)
    _exit (!func (&grid, expected));
  return child > 0 && waitpid (child, &status, 0) == child && status == 0;
}

static guint
read_number (const char *text)
{
  return g_ascii_strtoull (text, NULL, 10);
}

static gboolean
run_published (gboolean is_long)
{
  g_autoptr (GPtrArray) table = test_read_table ("partition/counts.tsv", TRUE);
  gboolean is_right = TRUE;

  g_print ("Published counts\n");
  for (guint i = 0; i < table->len - !is_long; i++)
    {
      char **row = table->pdata[i];
      const PartitionGrid grid = { read_number (row[0]), read_number (row[1]),
                                   read_number (row[2]) };

      if (!run_case (time_count, "zeros", grid, NULL, row[3]))
        {
          g_print ("WRONG: the count is %s\n", row[3]);
          is_right = FALSE;
        }
    }
  return is_right;
}

static void
run_corpus (void)
{
  g_autoptr (GPtrArray) table = test_read_table ("partition/corpus.tsv", FALSE);
  guint n_grids = 0;
  guint n_counted = 0;

  g_print ("\nThe corpus up to %d cells, with %.0f s each\n", MAX_CORPUS_CELLS, CORPUS_SECONDS);
  for (guint i = 0; i < table->len; i++)
    {
      char **row = table->pdata[i];
      g_auto (GStrv) name = g_strsplit (row[0], "-", 3);
      const guint side = read_number (name[1]);

      if (side * side > MAX_CORPUS_CELLS)
        continue;
      n_grids++;
      n_counted += run_case (time_count, name[0],
                             (PartitionGrid){ side, side, read_number (row[2]) }, row[3], NULL);
    }
  g_print ("%u of %u counted\n", n_counted, n_grids);
}

int
main (int argc, char **argv)
{
  static const PartitionGrid hopeless[] = {
    { 9, 9, 9 }, { 12, 12, 2 }, { 20, 20, 80 }, { 2000, 2000, 25 }
  };
  gboolean is_right = run_published (g_strv_contains ((const char *const *) argv, "--long"));

  g_print ("\nListing the first %d solutions\n", N_LISTED);
  is_right &= run_case (time_list, "zeros", (PartitionGrid){ 7, 7, 7 }, NULL, NULL);

  g_print ("\nStopping a count after %.0f s\n", SECONDS_BEFORE_STOP);
  for (guint i = 0; i < G_N_ELEMENTS (hopeless); i++)
    is_right &= run_case (time_stop, "zeros", hopeless[i], NULL, NULL);

  if (g_strv_contains ((const char *const *) argv, "--corpus"))
    run_corpus ();
  return is_right ? 0 : 1;
}
