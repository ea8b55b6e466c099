/* SPDX-License-Identifier: MIT */

#include "partition-set-model.h"

#include "core/tsr-i18n.h"
#include "partition-model.h"
#include "partition-proposal-model.h"
#include "puzzles/partition/figures/partition-figure.h"
#include "puzzles/partition/operations/partition-setting.h"

/* What the pointer does on the board. */
enum
{
  TOOL_DIGITS,
  TOOL_OUTLINE,
  TOOL_GROUPS,
};

struct _PartitionSetModel
{
  TsrModel parent_instance;

  TsrRunner *runner;
  TsrRunner *collector;
  PartitionProposalModel *proposal;
  guint8 *outline; /* the cells as a drag has left them so far, or NULL */
  guint8 brush;    /* what that drag puts there */
  TsrPoint pointer;
};

G_DEFINE_FINAL_TYPE (PartitionSetModel, partition_set_model, TSR_TYPE_MODEL)

static const PartitionState *
get_state (PartitionSetModel *self)
{
  return tsr_model_get_state (self);
}

static const PartitionReport *
get_report (PartitionSetModel *self)
{
  return (const PartitionReport *) tsr_runner_get_result (self->runner);
}

static void
inspect (PartitionSetModel *self)
{
  tsr_document_refresh (tsr_model_get_document (self));
}

static void
show_fix (PartitionSetModel *self, guint index)
{
  const GArray *fixes = get_report (self)->fixes;

  if (index < fixes->len)
    partition_proposal_model_show_fix (self->proposal, &g_array_index (fixes, PartitionFix, index));
}

static void
fill_outline (PartitionSetModel *self)
{
  partition_proposal_model_fill (self->proposal, FALSE);
}

static void
fill_groups (PartitionSetModel *self)
{
  partition_proposal_model_fill (self->proposal, TRUE);
}

static void
collect (PartitionSetModel *self)
{
  tsr_runner_start (self->collector, &partition_collection_operation, &get_state (self)->base,
                    NULL);
}

static void
on_collected (PartitionSetModel *self)
{
  const PartitionCollected *collected =
      (const PartitionCollected *) tsr_runner_get_result (self->collector);

  if (collected != NULL)
    tsr_model_open (
        self, partition_collection_into_state (partition_collection_copy (collected->collection)));
}

static void
start_collection (PartitionSetModel *self)
{
  tsr_model_open (self, partition_collection_into_state (partition_collection_new ()));
}

static TsrState *
make_outline_state (PartitionSetModel *self)
{
  PartitionGrid grid = get_state (self)->grid;

  grid.cells = self->outline;
  return &partition_state_new (&grid, PARTITION_MODE_SET, NULL)->base;
}

/* A quick drag skips cells, so the way between its points is followed. */
static void
brush_to (PartitionSetModel *self, TsrPoint point)
{
  const PartitionGrid *grid = &get_state (self)->grid;
  const TsrPoint from = self->pointer;
  const guint n_steps =
      1 + (guint) MIN (2 * (ABS (point.x - from.x) + ABS (point.y - from.y)) / PARTITION_CELL_SIZE,
                       4 * PARTITION_MAX_SIDE);

  for (guint step = 0; step <= n_steps; step++)
    {
      const guint cell =
          partition_pick_cell (grid, (TsrPoint){ from.x + (point.x - from.x) * step / n_steps,
                                                 from.y + (point.y - from.y) * step / n_steps });

      if (cell != TSR_NO_TARGET &&
          (self->outline[cell] == PARTITION_HOLE) != (self->brush == PARTITION_HOLE))
        self->outline[cell] = self->brush;
    }
  self->pointer = point;
}

/* The cell that a click or a drag starts on says whether it makes holes or fills them. */
static gboolean
partition_set_model_handle (TsrModel *model, const TsrEvent *event)
{
  PartitionSetModel *self = PARTITION_SET_MODEL (model);
  const PartitionState *state = get_state (self);
  const guint start = event->kind == TSR_EVENT_DRAG_BEGIN ? event->start_target : event->target;

  if (!tsr_bindable_get_boolean (self, "outlining"))
    return FALSE;
  if ((event->kind == TSR_EVENT_DRAG_BEGIN || event->kind == TSR_EVENT_ACTIVATE) &&
      start != TSR_NO_TARGET)
    {
      g_free (self->outline);
      self->outline = g_memdup2 (state->grid.cells, partition_grid_count_cells (&state->grid));
      self->outline[start] = self->brush =
          state->grid.cells[start] == PARTITION_HOLE ? 0 : PARTITION_HOLE;
      self->pointer = event->start;
    }
  if (self->outline == NULL)
    return FALSE;

  if (event->kind == TSR_EVENT_DRAG_BEGIN || event->kind == TSR_EVENT_DRAG_MOVE)
    brush_to (self, event->point);
  else if (event->kind == TSR_EVENT_DRAG_END || event->kind == TSR_EVENT_ACTIVATE)
    tsr_model_edit (self, make_outline_state (self));
  else if (event->kind == TSR_EVENT_DRAG_CANCEL)
    g_clear_pointer (&self->outline, g_free);
  return TRUE;
}

static void
partition_set_model_reset (TsrModel *model)
{
  g_clear_pointer (&PARTITION_SET_MODEL (model)->outline, g_free);
}

static char *
describe_changes (const PartitionFix *fix, const PartitionGrid *grid)
{
  GString *text = g_string_new (NULL);

  for (const PartitionChange *change = fix->changes; change < fix->changes + fix->n_changes;
       change++)
    {
      g_string_append (text, text->len > 0 ? "\n" : "");
      /* Translators: the last two placeholders are the digit in that cell and the one to put there.
       */
      g_string_append_printf (text, _ ("Row %1$u, column %2$u: %3$u → %4$u"),
                              change->cell / grid->columns + 1, change->cell % grid->columns + 1,
                              grid->cells[change->cell], change->digit);
    }
  return g_string_free (text, FALSE);
}

/* A title and the changes by turns. */
static void
put_fixes (PartitionSetModel *self, const GArray *fixes)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; fixes != NULL && i < fixes->len; i++)
    {
      const PartitionFix *fix = &g_array_index (fixes, PartitionFix, i);

      g_ptr_array_add (texts,
                       g_strdup (fix->unique ? _ ("For One Solution") : _ ("For a Solution")));
      g_ptr_array_add (texts, describe_changes (fix, &get_state (self)->grid));
    }
  tsr_bindable_put_strv (self, "fixes", (const char *const *) texts->pdata);
  tsr_bindable_put_boolean (self, "lacks-fix", fixes != NULL && fixes->len == 0);
  tsr_bindable_enable (self, "fix", texts->len > 0);
}

static void
partition_set_model_start (TsrModel *model)
{
  PartitionSetModel *self = PARTITION_SET_MODEL (model);

  self->runner = tsr_document_get_runner (tsr_model_get_document (self));
  self->collector = tsr_model_add_runner (self, G_CALLBACK (on_collected));
  self->proposal = tsr_model_find_part (self, PARTITION_TYPE_PROPOSAL_MODEL);
  tsr_bindable_put_object (self, "runner", self->runner);
  tsr_bindable_put_object (self, "collector", self->collector);
  g_signal_connect_object (self->proposal, "notify::open", G_CALLBACK (tsr_bindable_update), self,
                           G_CONNECT_SWAPPED);
}

/* The digits are about to be replaced, so only the cells matter. */
static void
put_outline_status (PartitionSetModel *self)
{
  PartitionGrid outline = get_state (self)->grid;
  g_autofree guint8 *zeros = partition_grid_dup_outline (&outline);
  g_autofree char *groups = NULL;
  PartitionTarget target;

  outline.cells = zeros;
  if (!partition_grid_get_target (&outline, &target))
    {
      partition_model_put_target (self, &outline);
      return;
    }
  groups = partition_describe_groups (outline.groups, target.size);
  tsr_model_put_status (self, TSR_TONE_PLAIN, groups);
}

static void
show (PartitionSetModel *self)
{
  const PartitionReport *report = get_report (self);
  g_autoptr (TsrState) drawn = self->outline != NULL ? make_outline_state (self) : NULL;
  const gboolean shows_solution = tsr_bindable_get_boolean (self, "shows-solution");

  if (tsr_bindable_get_boolean (self, "outlining"))
    tsr_model_show (self, &partition_figure,
                    &(TsrScene){ drawn != NULL ? drawn : &get_state (self)->base });
  if (!tsr_bindable_get_boolean (self, "inspecting"))
    return;

  tsr_model_show (
      self, &partition_report_figure,
      &(TsrScene){ &get_state (self)->base, (const TsrResult *) report, shows_solution });
  if (report != NULL && report->whole != NULL && (shows_solution || report->contested != NULL))
    partition_model_note_answer (self);
}

static void
partition_set_model_update (TsrModel *model)
{
  PartitionSetModel *self = PARTITION_SET_MODEL (model);
  const PartitionReport *report = get_report (self);
  const guint tool = tsr_bindable_get_boolean (self->proposal, "open")
                         ? G_MAXUINT
                         : tsr_bindable_get_uint (self, "tool");

  tsr_bindable_put_boolean (self, "inspecting", tool == TOOL_DIGITS);
  tsr_bindable_put_boolean (self, "outlining", tool == TOOL_OUTLINE);
  tsr_bindable_put_boolean (self, "sketching", tool == TOOL_GROUPS);
  show (self);
  if (tool == TOOL_DIGITS)
    partition_model_put_target (self, &get_state (self)->grid);
  else if (tool != G_MAXUINT)
    put_outline_status (self);
  tsr_bindable_put_boolean (self, "solvable", report != NULL && report->whole != NULL);
  tsr_bindable_enable (self, "inspect", tsr_runner_get_error (self->runner) != NULL);
  tsr_bindable_enable (self, "fill-outline", TRUE);
  tsr_bindable_enable (self, "fill-groups", TRUE);
  tsr_bindable_enable (self, "collect",
                       report != NULL && report->whole != NULL && report->exact &&
                           report->solutions[1] == NULL);
  tsr_bindable_enable (self, "new-collection", TRUE);
  put_fixes (self, report != NULL ? report->fixes : NULL);
}

static void
partition_set_model_list_exports (TsrModel *model, GPtrArray *choices)
{
  const TsrState *state = tsr_model_get_state (model);
  const PartitionReport *report = get_report (PARTITION_SET_MODEL (model));

  tsr_export_choices_add (choices, _ ("Puzzle"), &(TsrSubject){ .state = state });
  if (report == NULL)
    return;
  tsr_export_choices_add (choices, _ ("Solution"),
                          &(TsrSubject){ .state = state, .result = &report->base, .step = 1 });
  partition_model_note_answer (model);
}

static void
partition_set_model_finalize (GObject *object)
{
  partition_set_model_reset (TSR_MODEL (object));

  G_OBJECT_CLASS (partition_set_model_parent_class)->finalize (object);
}

static void
partition_set_model_class_init (PartitionSetModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER },
    { "collector", TSR_TYPE_RUNNER },
    { "tool", G_TYPE_UINT, TSR_KEEP },
    { "inspecting", G_TYPE_BOOLEAN },
    { "outlining", G_TYPE_BOOLEAN },
    { "sketching", G_TYPE_BOOLEAN },
    { "fixes", G_TYPE_STRV },
    { "lacks-fix", G_TYPE_BOOLEAN },
    { "solvable", G_TYPE_BOOLEAN },
    { "shows-solution", G_TYPE_BOOLEAN, TSR_KEEP },
    { NULL },
  };
  const TsrAction actions[] = {
    { "inspect", G_CALLBACK (inspect) },
    { "fix", G_CALLBACK (show_fix), .has_target = TRUE },
    { "fill-outline", G_CALLBACK (fill_outline) },
    { "fill-groups", G_CALLBACK (fill_groups) },
    { "collect", G_CALLBACK (collect) },
    { "new-collection", G_CALLBACK (start_collection) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = partition_set_model_finalize;
  model_class->name = "partition-set";
  model_class->modes = 1 << PARTITION_MODE_SET;
  model_class->start = partition_set_model_start;
  model_class->reset = partition_set_model_reset;
  model_class->handle = partition_set_model_handle;
  model_class->update = partition_set_model_update;
  model_class->list_exports = partition_set_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
partition_set_model_init (PartitionSetModel *self)
{
}
