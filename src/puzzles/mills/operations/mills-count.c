/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "mills-operations.h"
#include "puzzles/mills/figures/mills-figure.h"
#include "puzzles/mills/formats/mills-notation.h"
#include "puzzles/mills/model/mills-words.h"

static guint
get_total (const MillsCountResult *self)
{
  return self->n_mills[MILLS_WHITE] + self->n_mills[MILLS_BLACK];
}

static char *
list_mills (const MillsCountResult *self)
{
  GString *text = g_string_new (NULL);

  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    for (guint i = 0; i < self->n_mills[side]; i++)
      {
        g_autofree char *points = mills_write_points (self->mills[side][i], MILLS_WORDS_DASH);
        g_autofree char *line = mills_words_for_side (side, points);

        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
      }
  return g_string_free (text, FALSE);
}

static void
describe (TsrResult *result)
{
  const MillsCountResult *self = (const MillsCountResult *) result;
  const guint total = get_total (self);

  if (total == 0)
    {
      result->headline = g_strdup (_ ("No mills"));
      result->explanation = g_strdup (_ ("A mill is three men of one colour on one line."));
    }
  else
    {
      /* Translators: A mill is three men in a line in Nine Men’s Morris. */
      result->headline = g_strdup_printf (ngettext ("%u mill", "%u mills", total), total);
      result->explanation = list_mills (self);
    }
}

static TsrResult *
count_run (const TsrJob *job, GError **error)
{
  const MillsPosition *position = mills_state_get_position ((const MillsState *) job->state);
  MillsCountResult *self = tsr_result_new (job, sizeof *self);

  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    self->n_mills[side] = mills_board_list_mills (mills_position_get_board (position),
                                                  position->men[side], self->mills[side]);

  describe (&self->parent);
  return &self->parent;
}

static gboolean
is_listed (const MillsCountResult *self, MillsSide side, MillsSet points)
{
  for (guint i = 0; i < self->n_mills[side]; i++)
    if (self->mills[side][i] == points)
      return TRUE;
  return FALSE;
}

/* The point in @cell of the ranks, the files, or the two diagonals, one after another. */
static guint
find_swept_point (guint sweep, guint cell)
{
  if (sweep == 2)
    return mills_point_at (cell % 7, cell < 7 ? cell : 6 - cell % 7);
  return sweep == 0 ? mills_point_at (cell % 7, cell / 7) : mills_point_at (cell / 7, cell % 7);
}

/* Uses no table of lines: along each sweep, every three points in turn are a line. On the small
 * board, those that reach the outer ring are never full. */
static gboolean
count_check (const TsrResult *result, GError **error)
{
  const MillsCountResult *self = (const MillsCountResult *) result;
  const MillsPosition *position = mills_state_get_position ((const MillsState *) result->state);
  const guint n_sweeps = mills_position_get_board (position) == &mills_diagonal_board ? 3 : 2;
  guint n_found = 0;

  for (guint round = 0; round < 2 * n_sweeps; round++)
    {
      const MillsSide side = round % 2;
      const guint sweep = round / 2;
      MillsSet run = 0;
      guint n_points = 0;

      for (guint cell = 0; cell < (sweep == 2 ? 2 : 7) * 7; cell++)
        {
          const guint point = find_swept_point (sweep, cell);

          if (point == MILLS_NO_POINT)
            continue;
          run |= MILLS_BIT (point);
          if (++n_points % 3 != 0)
            continue;

          if ((run & position->men[side]) == run)
            {
              if (!is_listed (self, side, run))
                return tsr_fail_check (error, "a mill is missing from the list");
              n_found++;
            }
          run = 0;
        }
    }
  return n_found == get_total (self) ||
         tsr_fail_check (error, "the list has a mill that is not on the board");
}

static void
add_mills (JsonBuilder *builder, const MillsCountResult *self)
{
  json_builder_set_member_name (builder, "mills");
  json_builder_begin_object (builder);
  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    {
      json_builder_set_member_name (builder, mills_write_side (side));
      json_builder_begin_array (builder);
      for (guint i = 0; i < self->n_mills[side]; i++)
        {
          g_autofree char *points = mills_write_points (self->mills[side][i], " ");

          json_builder_add_string_value (builder, points);
        }
      json_builder_end_array (builder);
    }
  json_builder_end_object (builder);
}

static gboolean
count_write (const TsrResult *result, TsrOutput *output, GError **error)
{
  const MillsCountResult *self = (const MillsCountResult *) result;
  g_autoptr (JsonBuilder) builder = NULL;

  if (output->format != TSR_FORMAT_JSON)
    {
      g_string_append_printf (output->text, "%u\n", get_total (self));
      return TRUE;
    }

  builder = mills_json_begin (result);
  tsr_json_add_int (builder, "count", get_total (self));
  add_mills (builder, self);
  return mills_json_finish (builder, output);
}

const TsrOperation mills_count_operation = {
  .accepts = mills_common_options,
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .figure = &mills_figure,
  .run = count_run,
  .describe = describe,
  .check = count_check,
  .write = count_write,
};
