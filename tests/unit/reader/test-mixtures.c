/* SPDX-License-Identifier: MIT */

/* Writes random puzzles as tables, wraps them in random mixtures of what people put around one, and
 * asks for the same puzzle or a refusal: never another puzzle. */

#include "core/tsr-error.h"
#include "core/tsr-random.h"
#include "puzzles/mills/formats/mills-notation.h"
#include "reader-support.h"

#define N_ROUNDS 4000
/* A reader that refused everything would pass without this. */
#define MIN_PERCENT_READ 80
#define PICK(random, ...) pick (random, (const char *[]){ __VA_ARGS__, NULL })

typedef struct
{
  GString *clean;
  GPtrArray *rows;          /* each a GStrv of cells */
  const char *const *names; /* of the columns, or NULL for any */
  char *last_line;
  gboolean takes_times;
  gboolean takes_lists;   /* it can be written in brackets */
  gboolean takes_numbers; /* its rows can be numbered */
} Sample;

typedef struct
{
  const char *puzzle;
  void (*make) (Sample *sample, TsrRandom *random);
} Maker;

static const char *
pick (TsrRandom *random, const char *const *choices)
{
  return choices[tsr_random_below (random, g_strv_length ((GStrv) choices))];
}

static gboolean
one_in (TsrRandom *random, guint n)
{
  return tsr_random_below (random, n) == 0;
}

/* Takes @cells, which spaces divide. */
static void
add_row (Sample *sample, char *cells)
{
  g_ptr_array_add (sample->rows, g_strsplit (g_strstrip (cells), " ", -1));
  g_free (cells);
}

static void
make_grid (Sample *sample, TsrRandom *random)
{
  const guint n_rows = 3 + tsr_random_below (random, 9);
  const guint n_columns = one_in (random, 2) ? n_rows : n_rows + 2;
  const guint groups = 1 + tsr_random_below (random, 12);
  const char *ending = PICK (random, "", "", "", ".0", ".0e+00");

  for (guint row = 0; row < n_rows; row++)
    {
      GString *cells = g_string_new (NULL);

      for (guint column = 0; column < n_columns; column++)
        {
          const guint digit = tsr_random_below (random, 10);

          g_string_append_printf (sample->clean, "%u", digit);
          g_string_append_printf (cells, "%u%s ", digit, ending);
        }
      g_string_append_c (sample->clean, '/');
      add_row (sample, g_string_free (cells, FALSE));
    }
  g_string_append_printf (sample->clean, " k=%u", groups);
  sample->last_line = g_strdup_printf ("%s%u", PICK (random, "", "k=", "groups: "), groups);
}

static void
make_calls (Sample *sample, TsrRandom *random)
{
  static const char *const one[] = { "ball", NULL }, *const two[] = { "letter", "number", NULL };
  const char *gap = PICK (random, "", "-", " ", "bare");
  const guint n_calls = 2 + tsr_random_below (random, 30);
  gboolean called[76] = { TRUE };

  while (sample->rows->len < n_calls)
    {
      const guint ball = tsr_random_below (random, G_N_ELEMENTS (called));

      if (called[ball])
        continue;
      called[ball] = TRUE;
      g_string_append_printf (sample->clean, "%u ", ball);
      add_row (sample, *gap == 'b'
                           ? g_strdup_printf ("%u", ball)
                           : g_strdup_printf ("%c%s%u", "BINGO"[(ball - 1) / 15], gap, ball));
    }
  sample->names = *gap == ' ' ? two : one;
  sample->takes_times = TRUE;
}

static void
make_men (Sample *sample, TsrRandom *random)
{
  static const char *const names[] = { "point", "colour", NULL };

  for (guint point = 0; point < MILLS_N_POINTS; point += 1 + tsr_random_below (random, 4))
    {
      const MillsSide side = sample->rows->len < 9 ? tsr_random_below (random, 2) : MILLS_N_POINTS;

      if (side > MILLS_BLACK)
        break;
      g_string_append_printf (sample->clean, "%s%c ", mills_point_get_name (point), "wb"[side]);
      add_row (sample,
               g_strdup_printf ("%s %s", mills_point_get_name (point), mills_write_side (side)));
    }
  sample->names = names;
}

static void
make_game (Sample *sample, TsrRandom *random)
{
  static const char *const names[] = { "first", "second", NULL };
  const MillsPosition opening = mills_position_opening (MILLS_STANDARD_RULES);
  g_autoptr (MillsGame) game = mills_game_new (&opening, 1);
  const guint n_plies = 4 + tsr_random_below (random, 40);

  for (guint ply = 0; ply < n_plies && mills_game_get_ending (game, ply).reason == MILLS_NOT_OVER;
       ply++)
    {
      MillsMove moves[MILLS_MAX_MOVES];
      const guint n_moves = mills_position_list_moves (mills_game_get_position (game, ply), moves);

      mills_game_play (game, moves[tsr_random_below (random, n_moves)]);
    }
  for (guint ply = 0; ply + 1 < mills_game_get_length (game); ply += 2)
    {
      const MillsMoveText white = mills_write_move (mills_game_get_move (game, ply));
      const MillsMoveText black = mills_write_move (mills_game_get_move (game, ply + 1));

      g_string_append_printf (sample->clean, "%u. %s %s ", ply / 2 + 1, white.text, black.text);
      add_row (sample,
               g_strdup_printf ("%s%s %s", white.text,
                                PICK (random, "", "", "", "!", "?!", "{d2?}", "(a1)"), black.text));
    }
  sample->names = names;
  sample->last_line = g_strdup (PICK (random, "", "*", "1-0", "1/2-1/2", "Black resigns"));
  sample->takes_times = TRUE;
  sample->takes_lists = FALSE;
}

static void
make_number (Sample *sample, TsrRandom *random)
{
  static const char *const names[] = { "n", NULL };
  const guint n = 1 + tsr_random_below (random, one_in (random, 2) ? 100 : 1000000000);

  g_string_printf (sample->clean, "%u", n);
  add_row (sample, g_strdup_printf ("%u%s", n, PICK (random, "", "", ".0", "e0")));
  sample->names = names;
  sample->takes_numbers = FALSE;
}

static void
append_list (GString *text, const Sample *sample, TsrRandom *random)
{
  const char *call = PICK (random, "", "array(", "rows = np.array(");
  const char *between = PICK (random, ", ", " ");
  const char *wrap = PICK (random, "", "\n  ");

  g_string_append_printf (text, "%s[", call);
  for (guint row = 0; row < sample->rows->len; row++)
    {
      g_autofree char *cells = g_strjoinv (between, sample->rows->pdata[row]);

      g_string_append_printf (text, "%s%s[%s]", row > 0 ? between : "", row > 0 ? wrap : "", cells);
    }
  g_string_append (text, *call != '\0' ? "], dtype=object)\n" : "]\n");
}

static void
append_header (GString *text, const Sample *sample, const char *delimiter)
{
  for (guint column = 0; column < g_strv_length (sample->rows->pdata[0]); column++)
    {
      g_string_append (text, column > 0 ? delimiter : "");
      if (sample->names != NULL)
        g_string_append (text, sample->names[column]);
      else
        g_string_append_c (text, 'A' + column);
    }
}

static void
append_table (GString *text, const Sample *sample, TsrRandom *random)
{
  const char *delimiter = PICK (random, " ", ",", ";", "\t", " | ", " │ ");
  const gboolean framed = strlen (delimiter) > 1 && one_in (random, 2);
  const char *edge = framed ? delimiter : "";
  const char *rule = framed ? PICK (random, "+-----+\n", "├───┼───┤\n", "|---|---|\n") : "";
  const gboolean indexed = sample->takes_numbers && one_in (random, 3);
  const char *mark =
      sample->takes_numbers && !indexed ? PICK (random, "", "", ". ", ") ", ": ") : "";
  const gboolean timed = sample->takes_times && one_in (random, 4);

  g_string_append (text, rule);
  if (one_in (random, 2) && *mark == '\0')
    {
      g_string_append_printf (
          text, "%s%s%s%s%s", edge, indexed ? PICK (random, "#", "row", "No.", "") : "",
          indexed ? delimiter : "", timed ? "time" : "", timed ? delimiter : "");
      append_header (text, sample, delimiter);
      g_string_append_printf (text, "%s\n%s", edge, rule);
    }
  for (guint row = 0; row < sample->rows->len; row++)
    {
      g_autofree char *cells = g_strjoinv (delimiter, sample->rows->pdata[row]);

      g_string_append (text, edge);
      if (indexed || *mark != '\0')
        g_string_append_printf (text, "%u%s", row + 1, indexed ? delimiter : mark);
      if (timed)
        g_string_append_printf (text, "7:%02u%s", row, delimiter);
      g_string_append_printf (text, "%s%s%s\n", cells, edge,
                              one_in (random, 20) ? PICK (random, " # 2 more", " // see 7", "\n")
                                                  : "");
    }
  g_string_append (text, rule);
}

static char *
wrap (const Sample *sample, TsrRandom *random)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < 2; i++)
    g_string_append (text,
                     PICK (random, "", "", "", "Puzzle 4\n", "Club night, 25 December 2026\n\n",
                           "2026-12-25 19:30\n", "# from Ana\n", "Sunday’s 2nd round\n",
                           "لغز اليوم\n", "Sheet1,,\n"));
  (sample->takes_lists && one_in (random, 4) ? append_list : append_table) (text, sample, random);
  g_string_append_printf (text, "%s%s", sample->last_line != NULL ? sample->last_line : "",
                          PICK (random, "", "", "\n", " -> 1", " => 12\n"));
  if (one_in (random, 4))
    g_string_replace (text, "\n", "\r\n", 0);
  return g_string_free (text, FALSE);
}

static void
test_mixtures (gconstpointer data)
{
  const Maker *maker = data;
  guint n_read = 0;

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      TsrRandom random = tsr_random_seeded (11, round);
      g_autoptr (GString) clean = g_string_new (NULL);
      g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
      Sample sample = { clean, rows, .takes_lists = TRUE, .takes_numbers = TRUE };
      g_autofree char *text = NULL;
      g_autoptr (GError) error = NULL;
      g_auto (TsrInput) input = { 0 };

      maker->make (&sample, &random);
      text = wrap (&sample, &random);
      g_free (sample.last_line);
      if (!test_read_input (&input, maker->puzzle, text, NULL, &error))
        {
          g_assert_error (error, TSR_ERROR, TSR_ERROR_INPUT);
          if (g_test_verbose ())
            g_test_message ("%s\n%s", text, error->message);
        }
      else if (input.state == NULL) /* A blank line can part bare moves into two games. */
        g_assert_true (maker->make == make_game && strstr (text, "1.") == NULL);
      else
        test_assert_same_puzzle (input.state, clean->str, text);
      n_read += input.state != NULL;
    }
  g_test_message ("Read %u of %u", n_read, N_ROUNDS);
  g_assert_cmpuint (100 * n_read, >=, MIN_PERCENT_READ * N_ROUNDS);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/reader/mixtures/partition", &(Maker){ "partition", make_grid },
                        test_mixtures);
  g_test_add_data_func ("/reader/mixtures/mills-men", &(Maker){ "mills", make_men }, test_mixtures);
  g_test_add_data_func ("/reader/mixtures/mills-game", &(Maker){ "mills", make_game },
                        test_mixtures);
  g_test_add_data_func ("/reader/mixtures/product", &(Maker){ "product", make_number },
                        test_mixtures);
  g_test_add_data_func ("/reader/mixtures/bingo", &(Maker){ "bingo", make_calls }, test_mixtures);
  return g_test_run ();
}
