/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "partition-setting.h"
#include "partition-sums.h"
#include "puzzles/partition/engine/partition-check.h"
#include "puzzles/partition/figures/partition-draw.h"
#include "puzzles/partition/formats/partition-text.h"

#define FORMATS (TSR_FORMAT_TEXT | TSR_FORMAT_JSON | TSR_FORMAT_HTML)

TsrOptions *
partition_request_to_options (const PartitionRequest *request)
{
  g_autofree char *size = g_strdup_printf ("%ux%u", request->rows, request->columns);
  TsrOptions *options = tsr_options_new ("generate", size, "difficulty",
                                         partition_difficulty_ids[request->difficulty], NULL);

  tsr_options_set_uint (options, "groups", request->groups);
  tsr_options_set_uint (options, "generator",
                        MAX (request->generator, PARTITION_GENERATOR_RELEASED));
  return options;
}

TsrOptions *
partition_day_to_options (const GDate *date)
{
  g_autofree char *text = g_strdup_printf ("%04u-%02u-%02u", g_date_get_year (date),
                                           g_date_get_month (date), g_date_get_day (date));
  TsrOptions *options = tsr_options_new ("date", text, NULL);

  tsr_options_set_uint (options, "generator", partition_generator_for_day (date));
  return options;
}

TsrState *
partition_batch_to_state (const PartitionBatch *self, PartitionMode mode)
{
  const PartitionGrid grid = partition_draft_get_grid (self->drafts, &self->request);
  const PartitionGameInfo info = { .difficulty = self->request.difficulty, .day = self->day };
  g_autoptr (PartitionGame) game = partition_game_new (&grid, NULL, &info);

  return &partition_state_new (&grid, mode, game)->base;
}

/* Reads the numbers that @pattern captures; one that is too large becomes G_MAXUINT16. */
static gboolean
match_numbers (const char *pattern, const char *text, guint *numbers, guint n_numbers)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (text == NULL || !g_utf8_validate (text, -1, NULL) ||
      !g_regex_match (regex, text, G_REGEX_MATCH_DEFAULT, &match))
    return FALSE;
  for (guint i = 0; i < n_numbers; i++)
    {
      g_autofree char *digits = g_match_info_fetch (match, (int) i + 1);
      const guint64 number = g_ascii_strtoull (digits, NULL, 10);

      numbers[i] = MIN (number, G_MAXUINT16);
    }
  return TRUE;
}

/* As many groups as rows, where that works, and otherwise the largest groups. */
static guint
choose_groups (guint rows, guint columns)
{
  guint choices[PARTITION_MAX_SET_SIZE];

  return columns <= PARTITION_MAX_SET_SIZE ||
                 partition_request_list_groups (rows, columns, choices) == 0
             ? rows
             : choices[0];
}

gboolean
partition_read_generator (const TsrOptions *options, PartitionRequest *request, GError **error)
{
  guint64 generator = PARTITION_GENERATOR_RELEASED;

  if (!tsr_options_get_uint (options, "generator", PARTITION_GENERATOR_RELEASED,
                             PARTITION_GENERATOR_LADDER, &generator, error))
    return FALSE;
  request->generator = generator;
  return TRUE;
}

static gboolean
read_request (const TsrOptions *options, PartitionRequest *request, GError **error)
{
  guint difficulty = PARTITION_EASY;
  guint sides[2];
  guint64 groups;

  if (!match_numbers ("^\\s*([0-9]+)\\s*[xX×]\\s*([0-9]+)\\s*$",
                      tsr_options_get (options, "generate"), sides, 2))
    return tsr_fail_input (error, _ ("--generate needs the rows and columns, such as 6x6."));

  groups = choose_groups (sides[0], sides[1]);
  if (!tsr_options_get_uint (options, "groups", 1, PARTITION_MAX_GROUPS, &groups, error) ||
      !tsr_options_get_choice (options, "difficulty", partition_difficulty_ids, &difficulty, error))
    return FALSE;

  *request = (PartitionRequest){ sides[0], sides[1], groups, difficulty };
  return partition_read_generator (options, request, error) &&
         partition_request_validate (request, error);
}

static gboolean
read_date (const TsrOptions *options, GDate *date, GError **error)
{
  const char *text = tsr_options_get (options, "date");
  guint parts[3];

  g_date_clear (date, 1);
  if (text == NULL)
    g_date_set_time_t (date, g_get_real_time () / G_USEC_PER_SEC);
  else if (match_numbers ("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})$", text, parts, 3) &&
           g_date_valid_dmy (parts[2], parts[1], parts[0]))
    g_date_set_dmy (date, parts[2], parts[1], parts[0]);
  else
    return tsr_fail_input (error, _ ("--date needs a day of the calendar, such as 2026-12-31."));
  return TRUE;
}

static void
describe (TsrResult *result)
{
  const PartitionBatch *self = (const PartitionBatch *) result;
  const PartitionGrid grid = partition_draft_get_grid (self->drafts, &self->request);

  partition_describe_target (&grid, &result->headline);
}

static TsrResult *
make_batch (const TsrJob *job, const PartitionBatch *order, GError **error)
{
  g_autoptr (TsrResult) result = tsr_result_new (job, sizeof (PartitionBatch));
  PartitionBatch *self = (PartitionBatch *) result;

  self->request = order->request;
  self->seed = order->seed;
  self->day = order->day;
  self->n_drafts = order->n_drafts;
  self->drafts = g_new0 (PartitionDraft, self->n_drafts);
  if (!partition_generate (&self->request, self->seed, self->drafts, self->n_drafts, job->budget,
                           error))
    return NULL;

  describe (result);
  return g_steal_pointer (&result);
}

static TsrResult *
run_generate (const TsrJob *job, GError **error)
{
  PartitionBatch order = { .seed = job->seed };
  guint64 n_puzzles = 1;

  if (!read_request (job->options, &order.request, error) ||
      !tsr_options_get_uint (job->options, "puzzles", 1, PARTITION_MAX_PUZZLES, &n_puzzles, error))
    return NULL;

  order.n_drafts = n_puzzles;
  return make_batch (job, &order, error);
}

static TsrResult *
run_daily (const TsrJob *job, GError **error)
{
  PartitionBatch order = { .n_drafts = 1 };
  GDate date;

  if (!read_date (job->options, &date, error))
    return NULL;

  order.request = partition_request_for_day (&date);
  order.seed = order.day = g_date_get_julian (&date);
  return partition_read_generator (job->options, &order.request, error)
             ? make_batch (job, &order, error)
             : NULL;
}

static gboolean
check_batch (const TsrResult *result, GError **error)
{
  const PartitionBatch *self = (const PartitionBatch *) result;

  for (guint i = 0; i < self->n_drafts; i++)
    {
      const PartitionGrid grid = partition_draft_get_grid (&self->drafts[i], &self->request);

      if (!partition_check_solution (&grid, self->drafts[i].solution, error))
        return FALSE;
    }
  return TRUE;
}

/* JSON is one object on a line for each puzzle. */
static gboolean
write_batch (const TsrResult *result, TsrOutput *output, GError **error)
{
  const PartitionBatch *self = (const PartitionBatch *) result;

  if (output->format == TSR_FORMAT_HTML)
    {
      g_autoptr (PartitionCollection) collection = partition_collection_new ();

      partition_batch_collect (self, collection, output->budget);
      partition_collection_write_html (collection, output);
      return TRUE;
    }

  for (guint i = 0; i < self->n_drafts; i++)
    {
      const PartitionGrid grid = partition_draft_get_grid (&self->drafts[i], &self->request);

      if (output->format == TSR_FORMAT_JSON)
        {
          partition_text_open_json (output->text, &grid);
          g_string_append_printf (output->text,
                                  ",\"difficulty\":\"%s\",\"seed\":\"%" G_GUINT64_FORMAT
                                  "\",\"number\":%u,\"solution\":",
                                  partition_difficulty_ids[self->request.difficulty], self->seed,
                                  i + 1);
          partition_text_append_json_labels (output->text, &grid, self->drafts[i].solution);
          g_string_append_c (output->text, '}');
        }
      else
        {
          g_string_append (output->text, i > 0 ? "\n" : "");
          partition_text_append_puzzle (output->text, &grid, NULL);
        }
      g_string_append_c (output->text, '\n');
    }
  return TRUE;
}

static void
clear_batch (TsrResult *result)
{
  g_free (((PartitionBatch *) result)->drafts);
}

static TsrInputNeed
need_no_input (const TsrOptions *options)
{
  return TSR_INPUT_NONE;
}

static PartitionGrid
get_first_grid (const TsrScene *scene)
{
  const PartitionBatch *self = (const PartitionBatch *) scene->result;

  return partition_draft_get_grid (self->drafts, &self->request);
}

static TsrSize
measure_first (const TsrScene *scene)
{
  const PartitionGrid grid = get_first_grid (scene);

  return partition_measure_grid (&grid);
}

static void
draw_first (const TsrScene *scene, TsrCanvas *canvas)
{
  const PartitionGrid grid = get_first_grid (scene);

  partition_draw_grid (canvas, &grid, NULL);
}

static const TsrFigure first_puzzle_figure = { .measure = measure_first, .draw = draw_first };

const TsrOperation partition_generate_operation = {
  .option = "generate",
  .accepts = (const char *const[]){ "groups", "difficulty", "puzzles", "generator", NULL },
  .formats = FORMATS,
  .figure = &first_puzzle_figure,
  .need_input = need_no_input,
  .run = run_generate,
  .describe = describe,
  .check = check_batch,
  .write = write_batch,
  .paginate = partition_batch_paginate,
  .clear = clear_batch,
};

const TsrOperation partition_daily_operation = {
  .option = "daily",
  .accepts = (const char *const[]){ "date", "generator", NULL },
  .formats = FORMATS,
  .figure = &first_puzzle_figure,
  .need_input = need_no_input,
  .run = run_daily,
  .describe = describe,
  .check = check_batch,
  .write = write_batch,
  .paginate = partition_batch_paginate,
  .clear = clear_batch,
};
