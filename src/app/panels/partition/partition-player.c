/* SPDX-License-Identifier: MIT */

#include "partition-player.h"

#include <adwaita.h>

#include "puzzles/partition/figures/partition-stroke.h"
#include "puzzles/partition/model/partition-moves.h"

#define CELEBRATION_MS 900

struct _PartitionPlayer
{
  GObject parent_instance;

  TsrDocument *document;
  TsrBoard *board;
  TsrState *shown; /* the state that the overlay belongs to */
  PartitionPlayOverlay overlay;
  PartitionStroke *stroke;
  AdwAnimation *celebration;
};

G_DEFINE_FINAL_TYPE (PartitionPlayer, partition_player, G_TYPE_OBJECT)

static const PartitionState *
get_state (PartitionPlayer *self)
{
  return (const PartitionState *) tsr_document_get_state (self->document);
}

static gboolean
is_playing (PartitionPlayer *self)
{
  return self->shown != NULL && get_state (self)->mode == PARTITION_MODE_PLAY;
}

static void
show (PartitionPlayer *self)
{
  if (is_playing (self))
    tsr_board_show (self->board, &partition_play_figure,
                    &(TsrScene){ .state = self->shown, .overlay = &self->overlay });
}

/* The state's marks, with those of a drag that is under way. */
static guint8 *
dup_marks (PartitionPlayer *self)
{
  const PartitionState *state = get_state (self);
  guint8 *marks = partition_game_dup_marks (state->game, &state->grid);

  if (self->stroke != NULL)
    partition_stroke_apply (self->stroke, marks);
  return marks;
}

static void
repaint (PartitionPlayer *self)
{
  g_autofree guint8 *marks = dup_marks (self);
  g_autoptr (PartitionPainting) previous = self->overlay.painting;

  self->overlay.painting = partition_painting_new (&get_state (self)->grid, marks, previous);
  show (self);
}

/* Takes @next. A move that changes nothing is no step of undo. */
static void
play (PartitionPlayer *self, TsrState *next)
{
  if (partition_state_has_same_marks (get_state (self), (const PartitionState *) next))
    tsr_state_unref (next);
  else
    tsr_document_edit (self->document, next);
}

static void
set_brush (PartitionPlayer *self, guint cell)
{
  self->overlay.brush = cell;
  show (self);
}

static gboolean
on_dragged (PartitionPlayer *self, const TsrDrag *drag)
{
  g_autofree guint8 *marks = NULL;

  if (!is_playing (self))
    return FALSE;

  if (drag->phase == TSR_DRAG_BEGIN && drag->start_target != TSR_NO_TARGET)
    {
      g_clear_pointer (&self->stroke, partition_stroke_free);
      self->stroke =
          partition_stroke_new (&((const PartitionState *) self->shown)->grid, drag->start);
      self->overlay.brush = TSR_NO_TARGET;
    }
  if (self->stroke == NULL)
    return FALSE;

  if (drag->phase == TSR_DRAG_BEGIN || drag->phase == TSR_DRAG_MOVE)
    {
      if (partition_stroke_move (self->stroke, drag->point))
        repaint (self);
      return TRUE;
    }

  marks = dup_marks (self);
  g_clear_pointer (&self->stroke, partition_stroke_free);
  if (drag->phase == TSR_DRAG_END)
    play (self, partition_state_with_marks (get_state (self), marks));
  repaint (self);
  return TRUE;
}

static gboolean
on_clicked (PartitionPlayer *self, const TsrClick *click)
{
  const PartitionState *state = get_state (self);
  const guint edge =
      is_playing (self) ? partition_pick_edge (&state->grid, click->point) : PARTITION_NO_EDGE;

  if (edge == PARTITION_NO_EDGE)
    return FALSE;
  play (self, partition_state_with_toggled_edge (
                  state, edge, click->secondary ? PARTITION_MARK_JOIN : PARTITION_MARK_BORDER));
  return TRUE;
}

/* The brush, or else a cell of its region, that @cell can take paint from. */
static guint
find_paint_source (PartitionPlayer *self, guint cell)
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
on_target_activated (PartitionPlayer *self, guint cell)
{
  guint source;

  if (!is_playing (self) || get_state (self)->grid.cells[cell] == PARTITION_HOLE)
    return;

  source = find_paint_source (self, cell);
  if (source == TSR_NO_TARGET)
    {
      set_brush (self, cell == self->overlay.brush ? TSR_NO_TARGET : cell);
      return;
    }
  play (self, partition_state_with_paint (get_state (self), source, cell));
  set_brush (self, partition_regions_at (self->overlay.painting->regions, cell)->status ==
                           PARTITION_REGION_FINISHED
                       ? TSR_NO_TARGET
                       : cell);
}

static void
on_target_erased (PartitionPlayer *self, guint cell)
{
  if (is_playing (self))
    play (self, partition_state_with_erased_cell (get_state (self), cell));
}

static gboolean
read_arrow (guint keyval, int *dx, int *dy)
{
  *dx = (keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right) -
        (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left);
  *dy = (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down) -
        (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up);
  return *dx != 0 || *dy != 0;
}

static gboolean
on_key_pressed (PartitionPlayer *self, guint keyval, guint modifiers)
{
  const PartitionState *state = get_state (self);
  const guint cell = tsr_board_get_cursor (self->board);
  guint neighbor, edge;
  int dx, dy;

  if (!is_playing (self))
    return FALSE;
  if (keyval == GDK_KEY_Escape && self->overlay.brush != TSR_NO_TARGET)
    {
      set_brush (self, TSR_NO_TARGET);
      return TRUE;
    }
  if (!read_arrow (keyval, &dx, &dy) || modifiers == 0 ||
      (modifiers & ~(GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0)
    return FALSE;

  /* In a single column, the next cell is below and not beside. */
  neighbor = cell + dx + dy * (int) state->grid.columns;
  edge = dx != 0 && state->grid.columns == 1
             ? PARTITION_NO_EDGE
             : partition_edge_between (&state->grid, cell, neighbor);
  if (edge == PARTITION_NO_EDGE)
    gtk_widget_error_bell (GTK_WIDGET (self->board));
  else if (modifiers == GDK_SHIFT_MASK)
    {
      play (self, partition_state_with_paint (state, cell, neighbor));
      tsr_board_set_cursor (self->board, neighbor);
    }
  else
    play (self, partition_state_with_toggled_edge (
                    state, edge,
                    modifiers == GDK_CONTROL_MASK ? PARTITION_MARK_BORDER : PARTITION_MARK_JOIN));
  return TRUE;
}

static void
set_celebration (double progress, gpointer user_data)
{
  PartitionPlayer *self = user_data;

  self->overlay.celebration = progress;
  show (self);
}

const PartitionRegions *
partition_player_update (PartitionPlayer *self)
{
  const PartitionState *state = get_state (self);
  g_autoptr (TsrState) previous = g_steal_pointer (&self->shown);
  const PartitionState *before = (const PartitionState *) previous;
  const gboolean was_solved =
      before != NULL && partition_regions_are_solved (self->overlay.painting->regions);

  /* A stroke reads the cells of the state that it began on. */
  g_clear_pointer (&self->stroke, partition_stroke_free);
  self->shown = tsr_state_ref (&state->base);
  self->overlay.brush = TSR_NO_TARGET;
  repaint (self);

  if (before != NULL && !was_solved &&
      partition_regions_are_solved (self->overlay.painting->regions) &&
      partition_state_has_same_grid (before, state) &&
      !partition_game_get_info (state->game).revealed)
    adw_animation_play (self->celebration);
  return self->overlay.painting->regions;
}

void
partition_player_show_hint (PartitionPlayer *self, const PartitionHint *hint, PartitionStage stage)
{
  self->overlay.hint = hint;
  self->overlay.stage = stage;
  show (self);
  if (hint != NULL && stage == PARTITION_STAGE_WHERE)
    tsr_board_set_cursor (self->board, hint->cell);
}

static void
partition_player_finalize (GObject *object)
{
  PartitionPlayer *self = PARTITION_PLAYER (object);

  adw_animation_reset (self->celebration);
  if (tsr_board_get_scene (self->board)->overlay == &self->overlay)
    tsr_board_show (self->board, &partition_play_figure, &(TsrScene){ .state = self->shown });

  g_object_unref (self->celebration);
  g_clear_pointer (&self->stroke, partition_stroke_free);
  g_clear_pointer (&self->overlay.painting, partition_painting_free);
  g_clear_pointer (&self->shown, tsr_state_unref);
  g_object_unref (self->board);
  g_object_unref (self->document);

  G_OBJECT_CLASS (partition_player_parent_class)->finalize (object);
}

static void
partition_player_class_init (PartitionPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = partition_player_finalize;
}

static void
partition_player_init (PartitionPlayer *self)
{
  self->overlay.brush = TSR_NO_TARGET;
}

PartitionPlayer *
partition_player_new (TsrDocument *document, TsrBoard *board)
{
  PartitionPlayer *self = g_object_new (PARTITION_TYPE_PLAYER, NULL);

  self->document = g_object_ref (document);
  self->board = g_object_ref (board);
  self->celebration =
      adw_timed_animation_new (GTK_WIDGET (board), 0, 1, CELEBRATION_MS,
                               adw_callback_animation_target_new (set_celebration, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->celebration), ADW_LINEAR);

  g_signal_connect_object (board, "dragged", G_CALLBACK (on_dragged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "clicked", G_CALLBACK (on_clicked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "target-activated", G_CALLBACK (on_target_activated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "target-erased", G_CALLBACK (on_target_erased), self,
                           G_CONNECT_SWAPPED);
  return self;
}
