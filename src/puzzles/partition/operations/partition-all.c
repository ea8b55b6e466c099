/* SPDX-License-Identifier: MIT */

#include "partition-operations.h"

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/partition/engine/partition-check.h"
#include "puzzles/partition/engine/partition-next-solution.h"
#include "puzzles/partition/figures/partition-draw.h"
#include "puzzles/partition/formats/partition-text.h"
#include "render/tsr-booklet.h"

/* A booklet holds this many solutions, or fewer of a large grid. */
#define BOOKLET_SOLUTIONS 1000
#define BOOKLET_CELLS 250000
/* Up to this limit the solver takes turns, since it finds solutions where no listing would. */
#define MAX_REMEMBERED 10000
#define NO_LIMIT G_MAXUINT64

#define CAPTION_SIZE 10.0

/* run() settles whether there is a solution. The others are found while they are written. */
typedef struct
{
  TsrResult base;
  guint64 limit;
  GPtrArray *solutions;    /* the first, or all that a booklet shows */
  gboolean has_more;       /* than the booklet shows */
  PartitionReason *reason; /* if there is none */
} Listing;

/* Visits the solutions that follow the first. FALSE means that @budget stopped. */
static gboolean
visit_unseen (const Listing *self, TsrBudget *budget, PartitionVisitFunc visit, gpointer user_data)
{
  const PartitionGrid *grid = partition_result_get_grid (&self->base);
  g_autoptr (PartitionNextSolution) next = partition_next_solution_new (grid);

  partition_next_solution_skip (next, partition_fingerprint (grid, self->solutions->pdata[0]));
  return partition_next_solution_find (next, budget, visit, user_data);
}

static gboolean
gather (const guint32 *labels, gpointer user_data)
{
  Listing *self = user_data;
  const guint n_cells = partition_grid_count_cells (partition_result_get_grid (&self->base));
  const guint64 room = MIN (self->limit, MIN (BOOKLET_SOLUTIONS, BOOKLET_CELLS / n_cells));

  self->has_more = self->solutions->len >= room;
  if (!self->has_more)
    g_ptr_array_add (self->solutions, g_memdup2 (labels, n_cells * sizeof *labels));
  return !self->has_more;
}

static void
describe (TsrResult *result)
{
  const Listing *self = (const Listing *) result;
  const guint count = self->solutions->len;
  g_autofree char *number = tsr_format_count (count);

  if (self->reason != NULL)
    partition_reason_explain (self->reason, result);
  else if (self->has_more)
    /* Translators: %s is a number. */
    result->headline = g_strdup_printf (
        ngettext ("The first %s solution", "The first %s solutions", count), number);
  else
    /* Translators: %s is a number. */
    result->headline = g_strdup_printf (ngettext ("%s solution", "%s solutions", count), number);
}

static TsrResult *
run_all (const TsrJob *job, GError **error)
{
  g_autoptr (TsrResult) result = tsr_result_new (job, sizeof (Listing));
  Listing *self = (Listing *) result;
  guint32 *first;

  self->solutions = g_ptr_array_new_with_free_func (g_free);
  self->limit = NO_LIMIT;
  if (!tsr_options_get_uint (job->options, "limit", 1, G_MAXINT64, &self->limit, error))
    return NULL;
  first = partition_find_first (job, result, &self->reason, error);
  if (first == NULL)
    return result->verdict == TSR_VERDICT_IMPOSSIBLE ? g_steal_pointer (&result) : NULL;

  g_ptr_array_add (self->solutions, first);
  if (g_strcmp0 (tsr_options_get (job->options, "format"), "pdf") != 0)
    self->has_more = TRUE;
  else if (!visit_unseen (self, job->budget, gather, self))
    {
      tsr_budget_set_error_if_stopped (job->budget, error);
      return NULL;
    }
  describe (result);
  return g_steal_pointer (&result);
}

static gboolean
check_all (const TsrResult *result, GError **error)
{
  const GPtrArray *solutions = ((const Listing *) result)->solutions;
  g_autoptr (PartitionChecker) checker = partition_checker_new (partition_result_get_grid (result));

  for (guint i = 0; i < solutions->len; i++)
    if (!partition_checker_verify (checker, solutions->pdata[i], error))
      return FALSE;
  return TRUE;
}

typedef struct
{
  const Listing *listing;
  const PartitionGrid *grid;
  PartitionChecker *checker;
  TsrOutput *output;
  guint64 n_written;
  GError *error;
} Stream;

static gboolean
write_solution (const guint32 *labels, gpointer user_data)
{
  Stream *stream = user_data;
  TsrOutput *output = stream->output;

  if (!partition_checker_verify (stream->checker, labels, &stream->error))
    return FALSE;

  if (output->format == TSR_FORMAT_JSON)
    {
      g_string_append (output->text, stream->n_written > 0 ? ",\n" : "\n");
      partition_text_append_json_labels (output->text, stream->grid, labels);
    }
  else
    {
      if (stream->n_written > 0 && output->format != TSR_FORMAT_COMPACT)
        g_string_append_c (output->text, '\n');
      partition_text_append_cells (output->text, stream->grid, labels, output->format);
    }
  return ++stream->n_written < stream->listing->limit && tsr_output_drain (output, &stream->error);
}

static gboolean
write_unless_first (const guint32 *labels, gpointer user_data)
{
  const Stream *stream = user_data;
  const gsize size = partition_grid_count_cells (stream->grid) * sizeof *labels;

  return memcmp (labels, stream->listing->solutions->pdata[0], size) == 0 ||
         write_solution (labels, user_data);
}

/* FALSE means that the budget stopped. */
static gboolean
write_solutions (Stream *stream)
{
  const Listing *self = stream->listing;
  TsrBudget *budget = stream->output->budget;

  if (self->solutions->len == 0 || !write_solution (self->solutions->pdata[0], stream))
    return TRUE;
  if (self->limit <= MAX_REMEMBERED)
    return visit_unseen (self, budget, write_solution, stream);
  return partition_list (&(PartitionProblem){ *stream->grid }, budget, write_unless_first,
                         stream) != PARTITION_STOPPED;
}

static gboolean
write_all (const TsrResult *result, TsrOutput *output, GError **error)
{
  const PartitionGrid *grid = partition_result_get_grid (result);
  g_autoptr (PartitionChecker) checker = partition_checker_new (grid);
  Stream stream = { (const Listing *) result, grid, checker, output };
  gboolean finished;

  if (output->format == TSR_FORMAT_JSON)
    {
      partition_text_open_json (output->text, grid);
      g_string_append (output->text, ",\"solutions\":[");
    }
  else if (result->verdict == TSR_VERDICT_IMPOSSIBLE)
    g_string_append (output->text, "None\n");

  finished = write_solutions (&stream);
  if (stream.error != NULL)
    {
      g_propagate_error (error, stream.error);
      return FALSE;
    }
  if (output->format == TSR_FORMAT_JSON)
    g_string_append_printf (output->text, "],\"complete\":%s}\n",
                            finished && stream.n_written < stream.listing->limit ? "true"
                                                                                 : "false");
  if (!finished)
    tsr_budget_set_error_if_stopped (output->budget, error);
  return finished;
}

static void
draw_item (const TsrResult *result, guint item, TsrCanvas *canvas, TsrRect area)
{
  const GPtrArray *solutions = ((const Listing *) result)->solutions;
  const PartitionGrid *grid = partition_result_get_grid (result);
  const TsrTextStyle style = { .size = CAPTION_SIZE,
                               .color = canvas->palette->ink,
                               .max_width = area.width };
  const TsrRect room = { area.x, area.y, area.width, area.height - 2 * CAPTION_SIZE };
  const TsrRect box = tsr_rect_fit (room, partition_measure_grid (grid));
  g_autofree char *number = tsr_format_count (item + 1);

  partition_draw_for_print (canvas, box, grid,
                            item < solutions->len ? solutions->pdata[item] : NULL);
  if (item < solutions->len)
    /* Translators: %s is the place of a solution in a list. */
    tsr_canvas_labelf (canvas,
                       (TsrPoint){ box.x + box.width / 2, box.y + box.height + CAPTION_SIZE },
                       &style, _ ("Solution %s"), number);
}

static void
paginate_all (const TsrResult *result, TsrBooklet *booklet)
{
  const TsrSection section = {
    .heading = result->headline,
    .n_items = MAX (1, ((const Listing *) result)->solutions->len),
    .draw = draw_item,
  };

  tsr_booklet_set_default_title (booklet, _ ("Partition"));
  tsr_booklet_add_section (booklet, &section);
}

static void
clear_all (TsrResult *result)
{
  g_ptr_array_unref (((Listing *) result)->solutions);
  g_clear_pointer (&((Listing *) result)->reason, partition_reason_unref);
}

static const char *const listing_options[] = { "all", "limit", "groups", NULL };

#define LISTING_OPERATION(name)                                                                    \
  {                                                                                                \
    .option = (name), .accepts = listing_options,                                                  \
    .formats = TSR_FORMAT_TEXT | TSR_FORMAT_COMPACT | TSR_FORMAT_JSON | TSR_FORMAT_CSV,            \
    .run = run_all, .describe = describe, .check = check_all, .write = write_all,                  \
    .paginate = paginate_all, .clear = clear_all,                                                  \
  }

const TsrOperation partition_all_operation = LISTING_OPERATION ("all");
const TsrOperation partition_limit_operation = LISTING_OPERATION ("limit");
