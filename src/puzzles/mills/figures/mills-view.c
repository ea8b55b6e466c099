/* SPDX-License-Identifier: MIT */

/* Where things are in the figure. */

#include "mills-view.h"

#define BOARD_MARGIN 64.0
#define BOARD_SIZE (6 * MILLS_STEP + 2 * BOARD_MARGIN)
#define OUTER_MARGIN 6.0
#define TRAY_WIDTH 52.0
#define TRAY_GAP 12.0
#define TRAY_STEP 44.0

static const MillsOverlay no_overlay = {
  .selected = MILLS_NO_POINT,
  .dragged = MILLS_NO_POINT,
  .progress = 1,
};

/* The command line has no modes, so there the result picks the view. */
static MillsMode
choose_mode (const MillsState *state, const TsrResult *result)
{
  if (result != NULL && result->operation == &mills_count_operation)
    return MILLS_MODE_COUNT;
  if (mills_result_get_analysis (result) != NULL && state->settings.mode == MILLS_MODE_COUNT)
    return MILLS_MODE_ANALYSE;
  return state->settings.mode;
}

static void
add_trays (MillsView *self, gboolean upright)
{
  const double length =
      TRAY_WIDTH + (mills_rules_count_men (self->position->rules) - 1) * TRAY_STEP;
  const double room = TRAY_WIDTH + TRAY_GAP;
  const double far = OUTER_MARGIN + room + BOARD_SIZE + TRAY_GAP;
  const double middle = OUTER_MARGIN + (BOARD_SIZE - length) / 2;
  const MillsSide near = self->flipped ? MILLS_BLACK : MILLS_WHITE;

  if (upright)
    {
      self->size.height += 2 * room;
      self->board.y += room;
      self->trays[near] = (TsrRect){ middle, far, length, TRAY_WIDTH };
      self->trays[!near] = (TsrRect){ middle, OUTER_MARGIN, length, TRAY_WIDTH };
    }
  else
    {
      self->size.width += 2 * room;
      self->board.x += room;
      self->trays[near] = (TsrRect){ OUTER_MARGIN, middle, TRAY_WIDTH, length };
      self->trays[!near] = (TsrRect){ far, middle, TRAY_WIDTH, length };
    }
}

MillsView
mills_view_of_position (const MillsPosition *position)
{
  return (MillsView){
    .position = position,
    .overlay = &no_overlay,
    .size = { BOARD_SIZE + 2 * OUTER_MARGIN, BOARD_SIZE + 2 * OUTER_MARGIN },
    .board = { OUTER_MARGIN, OUTER_MARGIN, BOARD_SIZE, BOARD_SIZE },
  };
}

MillsView
mills_view_of_scene (const TsrScene *scene)
{
  const MillsState *state = (const MillsState *) scene->state;
  const MillsPosition *start = mills_game_get_position (state->game, 0);
  MillsView self = mills_view_of_position (mills_state_get_position (state));

  self.state = state;
  self.analysis = mills_result_get_analysis (scene->result);
  self.overlay = scene->overlay != NULL ? scene->overlay : &no_overlay;
  self.mode = choose_mode (state, scene->result);
  self.flipped = state->settings.flipped;

  /* They stay when the hands are empty, so that the board keeps its place all through a game. */
  self.has_trays =
      self.mode != MILLS_MODE_COUNT && start->hand[MILLS_WHITE] + start->hand[MILLS_BLACK] > 0;
  if (self.has_trays)
    add_trays (&self, scene->upright);
  return self;
}

/* The small board has two rings in the room of three. */
TsrPoint
mills_view_locate (const MillsView *self, guint point)
{
  const TsrPoint center = tsr_rect_center (self->board);
  const double scale = mills_position_get_board (self->position) == &mills_small_board ? 1.5 : 1;
  const double step = (self->flipped ? -MILLS_STEP : MILLS_STEP) * scale;

  return (TsrPoint){ center.x + step * (mills_point_get_file (point) - 3.0),
                     center.y - step * (mills_point_get_rank (point) - 3.0) };
}

TsrPoint
mills_view_locate_in_tray (const MillsView *self, MillsSide side, guint index)
{
  TsrRect tray = self->trays[side];
  TsrPoint center = tsr_rect_center (tray);
  double along = TRAY_WIDTH / 2 + index * TRAY_STEP;

  if (tray.width > tray.height)
    return (TsrPoint){ tray.x + along, center.y };
  return (TsrPoint){ center.x, tray.y + tray.height - along };
}

TsrPoint
mills_point_between (TsrPoint from, TsrPoint to, double amount)
{
  return (TsrPoint){ from.x + (to.x - from.x) * amount, from.y + (to.y - from.y) * amount };
}
