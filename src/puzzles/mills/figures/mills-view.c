/* SPDX-License-Identifier: MIT */

/* Where things are in the figure. */

#include "mills-view.h"

#define BOARD_MARGIN 64.0
#define BOARD_SIZE (6 * MILLS_STEP + 2 * BOARD_MARGIN)
#define OUTER_MARGIN 6.0
#define TRAY_WIDTH 52.0
#define TRAY_GAP 12.0
#define TRAY_STEP 44.0
#define TRAY_LENGTH (TRAY_WIDTH + (MILLS_MAX_MEN - 1) * TRAY_STEP)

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
  double room = TRAY_WIDTH + TRAY_GAP;
  double far = OUTER_MARGIN + room + BOARD_SIZE + TRAY_GAP;
  double middle = OUTER_MARGIN + (BOARD_SIZE - TRAY_LENGTH) / 2;

  if (upright)
    {
      self->size.height += 2 * room;
      self->board.y += room;
      self->trays[MILLS_WHITE] = (TsrRect){ middle, far, TRAY_LENGTH, TRAY_WIDTH };
      self->trays[MILLS_BLACK] = (TsrRect){ middle, OUTER_MARGIN, TRAY_LENGTH, TRAY_WIDTH };
    }
  else
    {
      self->size.width += 2 * room;
      self->board.x += room;
      self->trays[MILLS_WHITE] = (TsrRect){ OUTER_MARGIN, middle, TRAY_WIDTH, TRAY_LENGTH };
      self->trays[MILLS_BLACK] = (TsrRect){ far, middle, TRAY_WIDTH, TRAY_LENGTH };
    }
}

MillsView
mills_view_of_scene (const TsrScene *scene)
{
  const MillsState *state = (const MillsState *) scene->state;
  const MillsPosition *start = mills_game_get_position (state->game, 0);
  MillsView self = {
    .state = state,
    .position = mills_state_get_position (state),
    .analysis = mills_result_get_analysis (scene->result),
    .overlay = scene->overlay != NULL ? scene->overlay : &no_overlay,
    .mode = choose_mode (state, scene->result),
    .size = { BOARD_SIZE + 2 * OUTER_MARGIN, BOARD_SIZE + 2 * OUTER_MARGIN },
    .board = { OUTER_MARGIN, OUTER_MARGIN, BOARD_SIZE, BOARD_SIZE },
  };

  /* They stay when the hands are empty, so that the board keeps its place all through a game. */
  self.has_trays =
      self.mode != MILLS_MODE_COUNT && start->hand[MILLS_WHITE] + start->hand[MILLS_BLACK] > 0;
  if (self.has_trays)
    add_trays (&self, scene->upright);
  return self;
}

TsrPoint
mills_view_locate (const MillsView *self, guint point)
{
  return (TsrPoint){
    self->board.x + BOARD_MARGIN + MILLS_STEP * mills_point_get_file (point),
    self->board.y + BOARD_MARGIN + MILLS_STEP * (6 - mills_point_get_rank (point)),
  };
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
