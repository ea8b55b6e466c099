/* SPDX-License-Identifier: MIT */

/* Times the reader on the largest input there may be, filled in ways that pass a limit or make no
 * sense, and on good input of two sizes. Each reading has a process of its own, for its memory. */

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/io/tsr-input.h"
#include "core/io/tsr-text.h"
#include "puzzles/tsr-registry.h"

#define N_RUNS 5

typedef struct
{
  const char *head, *piece, *tail;
} Shape;

static GBytes *
repeat (const Shape *shape, gsize n_times)
{
  GString *text = g_string_sized_new (n_times * strlen (shape->piece) + 100);

  g_string_append (text, shape->head);
  for (gsize i = 0; i < n_times; i++)
    g_string_append (text, shape->piece);
  return g_string_free_to_bytes (g_string_append (text, shape->tail));
}

static double
get_cpu_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static double
time_reading (const TsrPuzzle *puzzle, GBytes *bytes, gboolean *accepted)
{
  const TsrInputContext context = { tsr_registry_list (), puzzle };
  const double start = get_cpu_seconds ();
  g_autoptr (GError) error = NULL;
  g_auto (TsrInput) input = { 0 };

  *accepted = tsr_input_read (&input, bytes, &context, &error);
  return get_cpu_seconds () - start;
}

static void
measure_in_child (const TsrPuzzle *puzzle, const Shape *shape)
{
  g_autoptr (GBytes) bytes = repeat (shape, (TSR_MAX_INPUT_BYTES - 100) / strlen (shape->piece));
  gboolean accepted;
  const double seconds = time_reading (puzzle, bytes, &accepted);
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  printf ("  %4.2f s %3ld MiB%c", seconds, usage.ru_maxrss / 1024, accepted ? '*' : ' ');
}

static void
measure_limits (void)
{
  static const Shape shapes[] = {
    { "", "7", "" },
    { "", "7,", "" },
    { "", "7\n", "" },
    { "", "1.0 ", "" },
    { "", "1. 7\n", "" },
    { "", "7:05 ", "" },
    { "", "a", "" },
    { "", "a ", "" },
    { "", "a1", "" },
    { "", "k=", "" },
    { "", "Title\n", "7" },
    { "", "\n", "7" },
    { "", " ", "7" },
    { "", ",", "7" },
    { "7", "\n---", "" },
    { "7", "\n# a", "" },
    { "", "-", "" },
    { "7", " ->", "" },
    { "", "[", "" },
    { "", "[]", "" },
    { "", "{)", "" },
    { "{", "\"a\":1,", "}" },
    { "{\"a\":{\"b\":{\"grid\":[", "1,", "1]}}}" },
    { "", "\"", "" },
    { "", "٣", "" },
    { "", "1. d6 f4 *\n", "" },
    { "1. d6", " {a}", "" },
    { "", "5555 4\n\n", "" },
    { "", "null,", "" },
  };

  printf ("32 MiB of, in CPU time and peak memory with the input (* was read):\n%-16s", "");
  for (const TsrPuzzle *const *puzzle = tsr_registry_list (); *puzzle != NULL; puzzle++)
    printf ("  %-15s", (*puzzle)->id);
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autofree char *name = g_strescape (shapes[i].piece, "\"");

      printf ("\n%-16s", name);
      for (const TsrPuzzle *const *puzzle = tsr_registry_list (); *puzzle != NULL; puzzle++)
        {
          fflush (stdout);
          if (fork () == 0)
            {
              measure_in_child (*puzzle, &shapes[i]);
              exit (0);
            }
          wait (NULL);
        }
    }
}

static double
time_best (const char *id, const Shape *shape, gsize n_times)
{
  g_autoptr (GBytes) bytes = repeat (shape, n_times);
  double best = G_MAXDOUBLE;

  for (guint run = 0; run < N_RUNS; run++)
    {
      gboolean accepted;
      const double seconds = time_reading (tsr_registry_find (id), bytes, &accepted);

      g_assert_true (accepted);
      best = MIN (best, seconds);
    }
  return best;
}

static void
measure_growth (void)
{
  g_autoptr (GBytes) cells = repeat (&(Shape){ "", "7,", "7\n" }, 999);
  g_autofree char *row = g_strndup (g_bytes_get_data (cells, NULL), g_bytes_get_size (cells));
  g_autofree char *list = g_strdup_printf ("[%s],", row);
  const struct
  {
    const char *id, *name;
    Shape shape;
    gsize n_times;
  } cases[] = {
    { "partition", "CSV rows of 1,000", { "", row, "k=4" }, 400 },
    { "partition", "JSON rows of 1,000", { "{\"grid\":[", list, "],\"k\":4}" }, 400 },
    { "partition", "puzzles", { "", "156\n790\n809\n3\n\n", "" }, 1000 },
    { "mills", "games", { "", "[Round \"1\"]\n1. d6 f4 2. d2 b4 *\n\n", "" }, 1000 },
    { "mills", "marks on a line", { "1. d6", " !", " *" }, 40000 },
    { "product", "lines", { "", "13\n", "" }, 1000 },
    { "bingo", "comments", { "B9\n", "# a comment\n", "I20" }, 100000 },
  };

  printf ("\n\nGood input, and ten times as much:\n");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const double small = time_best (cases[i].id, &cases[i].shape, cases[i].n_times);
      const double large = time_best (cases[i].id, &cases[i].shape, 10 * cases[i].n_times);

      printf ("%-10s %6zu %-20s %6.1f ms %6.1f ms  %4.1f times\n", cases[i].id, cases[i].n_times,
              cases[i].name, 1000 * small, 1000 * large, large / small);
    }
}

int
main (void)
{
  measure_limits ();
  measure_growth ();
  return 0;
}
