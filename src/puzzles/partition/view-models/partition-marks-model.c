/* SPDX-License-Identifier: MIT */

#include "partition-marks-model.h"

#include "partition-set-model.h"
#include "puzzles/partition/figures/partition-figure.h"
#include "puzzles/partition/figures/partition-play-figure.h"
#include "puzzles/partition/figures/partition-stroke.h"
#include "puzzles/partition/model/partition-lessons.h"
#include "puzzles/partition/model/partition-moves.h"

#define CELEBRATION_MS 900
/* The painting of a grid up to this size takes well under a frame, and is waited for. */
#define MAX_AWAITED_CELLS (64 * 64)

typedef struct
{
  TsrResult base;
  PartitionPainting *painting;
} Painted;

typedef struct
{
  TsrState *state;
  guint8 *marks;
  TsrResult *previous;
} PaintJob;

struct _PartitionMarksModel
{
  TsrModel parent_instance;

  TsrRunner *painter;
  TsrResult *painted; /* of this grid, or NULL; the overlay's painting is in it */
  gboolean needs_painting;
  PartitionPlayOverlay overlay;
  guint8 *pencil;   /* the overlay's */
  TsrState *sketch; /* the setter's groups as a game on zeros; NULL until it is needed */

  PartitionStroke *stroke;
  TsrState *stroke_state; /* whose cells the stroke reads */
};

G_DEFINE_FINAL_TYPE (PartitionMarksModel, partition_marks_model, TSR_TYPE_MODEL)

static gboolean
is_setting (PartitionMarksModel *self)
{
  return tsr_document_get_mode (tsr_model_get_document (self)) == PARTITION_MODE_SET;
}

static gboolean
is_pencilling (PartitionMarksModel *self)
{
  return !is_setting (self) && tsr_bindable_get_boolean (self, "pencil");
}

/* The state whose game is on the board. */
static const PartitionState *
get_state (PartitionMarksModel *self)
{
  const PartitionState *state = tsr_model_get_state (self);

  if (!is_setting (self))
    return state;
  if (self->sketch == NULL)
    {
      g_autofree guint8 *zeros = partition_grid_dup_outline (&state->grid);
      PartitionGrid outline = state->grid;

      outline.cells = zeros;
      self->sketch = &partition_state_new (&outline, PARTITION_MODE_PLAY, state->sketch)->base;
    }
  return (const PartitionState *) self->sketch;
}

/* Whether the board is something else's. */
static gboolean
is_idle (PartitionMarksModel *self)
{
  if (is_setting (self))
    return !tsr_bindable_get_boolean (tsr_model_find_part (self, PARTITION_TYPE_SET_MODEL),
                                      "sketching");
  return partition_game_get_info (get_state (self)->game).paused;
}

/* The marks in ink or in pencil, with those of a drag that is under way. */
static guint8 *
dup_layer (PartitionMarksModel *self, gboolean in_pencil)
{
  const PartitionState *state = get_state (self);
  guint8 *marks = in_pencil ? partition_game_dup_pencil (state->game, &state->grid)
                            : partition_game_dup_marks (state->game, &state->grid);

  if (self->stroke != NULL && in_pencil == is_pencilling (self))
    partition_stroke_apply (self->stroke, marks);
  return marks;
}

/* Those that a move changes. */
static guint8 *
dup_marks (PartitionMarksModel *self)
{
  return dup_layer (self, is_pencilling (self));
}

static void
clear_painted (TsrResult *result)
{
  partition_painting_free (((Painted *) result)->painting);
}

static TsrResult *
paint (gpointer data, TsrBudget *budget, GError **error)
{
  static const TsrOperation operation = { .clear = clear_painted };
  const PaintJob *job = data;
  Painted *painted = tsr_result_new (&(TsrJob){ &operation, job->state }, sizeof *painted);

  painted->painting = partition_painting_new (
      &((const PartitionState *) job->state)->grid, job->marks,
      job->previous != NULL ? ((const Painted *) job->previous)->painting : NULL);
  return &painted->base;
}

static void
paint_job_free (gpointer data)
{
  PaintJob *job = data;

  tsr_state_unref (job->state);
  g_free (job->marks);
  g_clear_pointer (&job->previous, tsr_result_unref);
  g_free (job);
}

static void
start_painting (PartitionMarksModel *self)
{
  const PartitionState *state = get_state (self);
  const PaintJob job = { tsr_state_ref (&state->base), dup_layer (self, FALSE),
                         self->painted != NULL ? tsr_result_ref (self->painted) : NULL };

  self->needs_painting = FALSE;
  tsr_runner_start_func (self->painter, paint, g_memdup2 (&job, sizeof job), paint_job_free);
  if (partition_grid_count_cells (&state->grid) <= MAX_AWAITED_CELLS)
    tsr_runner_await (self->painter, G_TIME_SPAN_MINUTE);
}

static gboolean
is_solved (PartitionMarksModel *self)
{
  return self->painted != NULL && self->stroke == NULL &&
         partition_regions_are_solved (self->overlay.painting->regions);
}

static void
on_painted (PartitionMarksModel *self)
{
  const gboolean was_unsolved = self->painted != NULL && !tsr_bindable_get_boolean (self, "solved");

  g_clear_pointer (&self->painted, tsr_result_unref);
  self->painted = tsr_result_ref (tsr_runner_get_result (self->painter));
  self->overlay.painting = ((const Painted *) self->painted)->painting;
  tsr_bindable_update (self);

  if (was_unsolved && is_solved (self) &&
      !partition_game_get_info (get_state (self)->game).revealed)
    tsr_model_animate (self, CELEBRATION_MS);
}

/* Takes the changed @marks. A move that changes nothing is no step of undo. */
static void
play (PartitionMarksModel *self, guint8 *marks)
{
  const PartitionState *state = get_state (self);
  g_autoptr (TsrState) next = is_pencilling (self) ? partition_state_with_pencil (state, marks)
                                                   : partition_state_with_marks (state, marks);
  const PartitionState *played = (const PartitionState *) next;

  g_free (marks);
  if (partition_state_has_same_marks (state, played))
    return;
  tsr_model_edit (self, is_setting (self)
                            ? partition_state_with_sketch (tsr_model_get_state (self), played->game)
                            : g_steal_pointer (&next));
}

static void
toggle_edge (PartitionMarksModel *self, guint edge, PartitionMark mark)
{
  guint8 *marks = dup_marks (self);

  marks[edge] = marks[edge] == mark ? PARTITION_MARK_NONE : mark;
  play (self, marks);
}

static void
paint_cell (PartitionMarksModel *self, guint from, guint to)
{
  guint8 *marks = dup_marks (self);

  partition_marks_paint (&get_state (self)->grid, marks, from, to);
  play (self, marks);
}

static void
erase_cell (PartitionMarksModel *self, guint cell)
{
  guint8 *marks = dup_marks (self);

  partition_marks_erase_cell (&get_state (self)->grid, marks, cell);
  play (self, marks);
}

static void
ink_pencil (PartitionMarksModel *self)
{
  tsr_bindable_put_boolean (self, "pencil", FALSE);
  tsr_model_edit (self, partition_state_with_inked_pencil (get_state (self)));
}

static void
erase_pencil (PartitionMarksModel *self)
{
  tsr_model_edit (self, partition_state_with_pencil (get_state (self), NULL));
}

static void
drop_stroke (PartitionMarksModel *self)
{
  g_clear_pointer (&self->stroke, partition_stroke_free);
  g_clear_pointer (&self->stroke_state, tsr_state_unref);
  self->overlay.brush = TSR_NO_TARGET;
  self->needs_painting = TRUE;
}

static gboolean
drag (PartitionMarksModel *self, const TsrEvent *event)
{
  g_autofree guint8 *marks = NULL;

  if (event->kind == TSR_EVENT_DRAG_BEGIN && event->start_target != TSR_NO_TARGET)
    {
      drop_stroke (self);
      self->stroke_state = tsr_state_ref (&get_state (self)->base);
      self->stroke = partition_stroke_new (&get_state (self)->grid, event->start);
    }
  if (self->stroke == NULL)
    return FALSE;

  if (event->kind == TSR_EVENT_DRAG_BEGIN || event->kind == TSR_EVENT_DRAG_MOVE)
    {
      self->needs_painting |= partition_stroke_move (self->stroke, event->point);
      return TRUE;
    }

  marks = dup_marks (self);
  drop_stroke (self);
  if (event->kind == TSR_EVENT_DRAG_END)
    play (self, g_steal_pointer (&marks));
  return TRUE;
}

static gboolean
click_edge (PartitionMarksModel *self, const TsrEvent *event)
{
  const guint edge = partition_pick_edge (&get_state (self)->grid, event->point);

  if (edge != PARTITION_NO_EDGE)
    toggle_edge (self, edge, event->secondary ? PARTITION_MARK_JOIN : PARTITION_MARK_BORDER);
  return edge != PARTITION_NO_EDGE;
}

/* The brush, or else a cell of its region, that @cell can take paint from. */
static guint
find_paint_source (PartitionMarksModel *self, guint cell)
{
  const guint32 *regions = self->overlay.painting->regions->of_cell;
  const guint brush = self->overlay.brush;
  PartitionSide sides[4];
  const guint n_sides = partition_get_sides (&get_state (self)->grid, cell, sides);

  if (brush == TSR_NO_TARGET || regions[cell] == regions[brush])
    return TSR_NO_TARGET;
  if (partition_edge_between (&get_state (self)->grid, brush, cell) != PARTITION_NO_EDGE)
    return brush;
  for (guint i = 0; i < n_sides; i++)
    if (regions[sides[i].cell] == regions[brush])
      return sides[i].cell;
  return TSR_NO_TARGET;
}

/* Painting without a drag: one cell picks up the brush, and each neighbour then joins it. */
static void
dab (PartitionMarksModel *self, guint cell)
{
  guint source;

  if (self->painted == NULL || get_state (self)->grid.cells[cell] == PARTITION_HOLE)
    return;

  source = find_paint_source (self, cell);
  if (source == TSR_NO_TARGET)
    {
      self->overlay.brush = cell == self->overlay.brush ? TSR_NO_TARGET : cell;
      return;
    }

  paint_cell (self, source, cell);
  if (partition_regions_at (self->overlay.painting->regions, cell)->status !=
      PARTITION_REGION_FINISHED)
    self->overlay.brush = cell;
}

/* Shift paints on, Ctrl draws a border, and both together join. */
static void
mark_toward (PartitionMarksModel *self, const TsrEvent *event, int dx, int dy)
{
  const PartitionState *state = get_state (self);
  const guint neighbor = event->target + dx + dy * (int) state->grid.columns;
  /* In a single column, the next cell is below and not beside. */
  const guint edge = dx != 0 && state->grid.columns == 1
                         ? PARTITION_NO_EDGE
                         : partition_edge_between (&state->grid, event->target, neighbor);

  if (edge == PARTITION_NO_EDGE)
    tsr_model_ring_bell (self);
  else if (event->control)
    toggle_edge (self, edge, event->shift ? PARTITION_MARK_JOIN : PARTITION_MARK_BORDER);
  else
    {
      paint_cell (self, event->target, neighbor);
      tsr_model_set_cursor (self, neighbor);
    }
}

static gboolean
partition_marks_model_handle (TsrModel *model, const TsrEvent *event)
{
  PartitionMarksModel *self = PARTITION_MARKS_MODEL (model);
  int dx, dy;

  if (is_idle (self))
    return FALSE;
  if (tsr_event_is_drag (event))
    return drag (self, event);
  if (event->kind == TSR_EVENT_CLICK)
    return click_edge (self, event);

  if (event->kind == TSR_EVENT_ACTIVATE)
    dab (self, event->target);
  else if (event->kind == TSR_EVENT_ERASE)
    erase_cell (self, event->target);
  else if (tsr_event_is_key (event, TSR_KEY_ESCAPE) && self->overlay.brush != TSR_NO_TARGET)
    self->overlay.brush = TSR_NO_TARGET;
  else if (tsr_event_get_arrow (event, &dx, &dy) && (event->shift || event->control))
    mark_toward (self, event, dx, dy);
  else if (event->kind == TSR_EVENT_CHARACTER && g_unichar_tolower (event->character) == 'n' &&
           !is_setting (self) && self->stroke == NULL)
    tsr_bindable_put_boolean (self, "pencil", !is_pencilling (self));
  else /* A sketch hides the digits, so none may be typed. */
    return is_setting (self) && event->kind == TSR_EVENT_CHARACTER;
  return TRUE;
}

void
partition_marks_model_show_hint (PartitionMarksModel *self, PartitionHintView shown)
{
  self->overlay.hint = shown;
  tsr_bindable_update (self);
}

static void
partition_marks_model_animate (TsrModel *model, double progress)
{
  PARTITION_MARKS_MODEL (model)->overlay.celebration = progress;
}

static void
partition_marks_model_reset (TsrModel *model)
{
  PartitionMarksModel *self = PARTITION_MARKS_MODEL (model);

  drop_stroke (self);
  g_clear_pointer (&self->sketch, tsr_state_unref);
  self->overlay.hint.hint = NULL;
  if (self->painted != NULL && partition_state_has_same_grid (
                                   get_state (self), (const PartitionState *) self->painted->state))
    return;
  tsr_runner_clear (self->painter);
  g_clear_pointer (&self->painted, tsr_result_unref);
}

static void
update_overlay (PartitionMarksModel *self)
{
  const PartitionGame *game = get_state (self)->game;
  const PartitionLesson *lesson = partition_lesson_get (partition_game_get_info (game).lesson);
  const gboolean has_pencil = game != NULL && game->pencil != NULL;

  g_free (self->pencil);
  self->overlay.pencil = self->pencil =
      has_pencil || (is_pencilling (self) && self->stroke != NULL) ? dup_layer (self, TRUE) : NULL;
  self->overlay.ringed = lesson != NULL && !is_solved (self) ? lesson->ringed : 0;
  self->overlay.is_sketch = is_setting (self);
  tsr_bindable_enable (self, "ink", has_pencil && !is_idle (self));
  tsr_bindable_enable (self, "erase-pencil", has_pencil && !is_idle (self));
}

static void
partition_marks_model_start (TsrModel *self)
{
  g_signal_connect_object (tsr_model_find_part (self, PARTITION_TYPE_SET_MODEL),
                           "notify::sketching", G_CALLBACK (tsr_bindable_update), self,
                           G_CONNECT_SWAPPED);
}

static void
partition_marks_model_update (TsrModel *model)
{
  PartitionMarksModel *self = PARTITION_MARKS_MODEL (model);

  if (is_setting (self) && is_idle (self))
    return;

  /* One at a time, or a drag across a large grid would start dozens. */
  if (self->needs_painting && !tsr_runner_is_running (self->painter))
    start_painting (self);

  update_overlay (self);
  if (is_idle (self))
    tsr_model_show (self, &partition_pause_figure, &(TsrScene){ .state = &get_state (self)->base });
  else if (self->painted != NULL)
    tsr_model_show (self, &partition_play_figure,
                    &(TsrScene){ .state = self->painted->state, .overlay = &self->overlay });
  else
    tsr_model_show (self, &partition_figure, &(TsrScene){ .state = &get_state (self)->base });
  tsr_bindable_put_uint (self, "finished",
                         self->painted != NULL ? self->overlay.painting->regions->n_finished : 0);
  tsr_bindable_put_boolean (self, "solved", is_solved (self));
}

static void
partition_marks_model_finalize (GObject *object)
{
  PartitionMarksModel *self = PARTITION_MARKS_MODEL (object);

  drop_stroke (self);
  g_object_unref (self->painter);
  g_free (self->pencil);
  g_clear_pointer (&self->sketch, tsr_state_unref);
  g_clear_pointer (&self->painted, tsr_result_unref);

  G_OBJECT_CLASS (partition_marks_model_parent_class)->finalize (object);
}

static void
partition_marks_model_class_init (PartitionMarksModelClass *klass)
{
  const TsrProperty properties[] = {
    { "finished", G_TYPE_UINT },
    { "solved", G_TYPE_BOOLEAN },
    { "pencil", G_TYPE_BOOLEAN, TSR_KEEP },
    { NULL },
  };
  const TsrAction actions[] = {
    { "ink", G_CALLBACK (ink_pencil) },
    { "erase-pencil", G_CALLBACK (erase_pencil) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = partition_marks_model_finalize;
  model_class->name = "partition-marks";
  model_class->modes = 1 << PARTITION_MODE_PLAY | 1 << PARTITION_MODE_SET;
  model_class->start = partition_marks_model_start;
  model_class->reset = partition_marks_model_reset;
  model_class->update = partition_marks_model_update;
  model_class->handle = partition_marks_model_handle;
  model_class->animate = partition_marks_model_animate;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
partition_marks_model_init (PartitionMarksModel *self)
{
  drop_stroke (self);
  self->painter = tsr_runner_new ();
  g_signal_connect_object (self->painter, "finished", G_CALLBACK (on_painted), self,
                           G_CONNECT_SWAPPED);
}
