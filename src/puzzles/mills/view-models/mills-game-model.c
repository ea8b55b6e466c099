/* SPDX-License-Identifier: MIT */

#include "mills-game-model.h"

#include <glib/gi18n.h>

#include "mills-move-list.h"
#include "mills-review-model.h"
#include "puzzles/mills/model/mills-words.h"

struct _MillsGameModel
{
  TsrModel parent_instance;

  MillsMoveList *moves;
  MillsReviewModel *review; /* the root owns it */
};

G_DEFINE_FINAL_TYPE (MillsGameModel, mills_game_model, TSR_TYPE_MODEL)

static const MillsState *
get_state (MillsGameModel *self)
{
  return tsr_model_get_state (self);
}

/* White's moves are in the first column, so a game that Black starts has a blank first cell. */
static guint
count_blank_cells (const MillsGame *game)
{
  return mills_game_get_position (game, 0)->turn == MILLS_BLACK;
}

static void
go_to_cell (MillsGameModel *self, guint index)
{
  mills_model_seek (self, index + 1 - count_blank_cells (get_state (self)->game));
}

static void
go_first (MillsGameModel *self)
{
  mills_model_seek (self, 0);
}

static void
go_back (MillsGameModel *self)
{
  mills_model_seek (self, MAX (get_state (self)->ply, 1) - 1);
}

static void
go_forward (MillsGameModel *self)
{
  mills_model_seek (self, get_state (self)->ply + 1);
}

static void
go_last (MillsGameModel *self)
{
  mills_model_seek (self, G_MAXUINT);
}

static void
play_on (MillsGameModel *self)
{
  tsr_model_edit (self, mills_state_truncate (get_state (self), get_state (self)->ply));
}

static void
copy_position (MillsGameModel *self)
{
  g_autofree char *text = mills_write_sanmill (get_state (self)->game, get_state (self)->ply);

  tsr_model_copy (self, text);
}

static void
copy_record (MillsGameModel *self)
{
  g_autofree char *text = mills_write_record (get_state (self)->game, NULL);

  tsr_model_copy (self, text);
}

static gboolean
mills_game_model_handle (TsrModel *model, const TsrEvent *event)
{
  MillsGameModel *self = MILLS_GAME_MODEL (model);

  if (event->kind != TSR_EVENT_KEY || event->control)
    return FALSE;

  if (event->key == TSR_KEY_HOME)
    go_first (self);
  else if (event->key == TSR_KEY_PAGE_UP)
    go_back (self);
  else if (event->key == TSR_KEY_PAGE_DOWN)
    go_forward (self);
  else if (event->key == TSR_KEY_END)
    go_last (self);
  else
    return FALSE;
  return TRUE;
}

static MillsMoveCell
describe_move (gpointer data, guint index)
{
  MillsGameModel *self = data;
  const MillsState *state = get_state (self);
  const guint n_blank = count_blank_cells (state->game);
  MillsMoveCell cell = {
    .number = index % 2 == 0 ? mills_game_get_number (state->game, 0) + index / 2 : 0,
    .move = { "…" },
    .is_current = index + 1 == state->ply + n_blank,
  };
  const MillsJudgement *judgement;

  if (index < n_blank)
    return cell;

  cell.move = mills_write_move (mills_game_get_move (state->game, index - n_blank));
  judgement = mills_review_model_get_turning_point (self->review, index - n_blank);
  if (judgement != NULL)
    {
      cell.note = g_strdup (mills_mark_get_symbol (judgement->mark));
      cell.note_style = judgement->mark == MILLS_BLUNDER ? "error" : "warning";
    }
  return cell;
}

static void
put_turn (MillsGameModel *self)
{
  const MillsPosition *position = mills_model_get_position (self);
  const MillsEnding ending = mills_state_get_ending (get_state (self));

  if (ending.reason == MILLS_NOT_OVER)
    tsr_model_put_status (self, TSR_TONE_PLAIN, mills_words_turn (position));
  else
    tsr_model_put_status (self, TSR_TONE_SUCCESS, mills_words_winner (ending, position->turn));
}

static void
mills_game_model_update (TsrModel *model)
{
  MillsGameModel *self = MILLS_GAME_MODEL (model);
  const MillsState *state = get_state (self);
  const guint length = mills_game_get_length (state->game);
  const gboolean is_playing = state->settings.mode == MILLS_MODE_PLAY;

  mills_move_list_fill (self->moves, count_blank_cells (state->game) + length, describe_move, self);
  tsr_bindable_put_boolean (self, "begun", length > 0);
  tsr_bindable_put_boolean (self, "playing", is_playing);
  put_turn (self);

  tsr_bindable_enable (self, "go-to", TRUE);
  tsr_bindable_enable (self, "first", state->ply > 0);
  tsr_bindable_enable (self, "back", state->ply > 0);
  tsr_bindable_enable (self, "forward", state->ply < length);
  tsr_bindable_enable (self, "last", state->ply < length);
  tsr_bindable_enable (self, "play-on", is_playing && state->ply < length);
  tsr_bindable_enable (self, "copy-position", TRUE);
  tsr_bindable_enable (self, "copy-record", TRUE);
}

static void
mills_game_model_reset (TsrModel *model)
{
  MillsGameModel *self = MILLS_GAME_MODEL (model);
  const MillsState *state = get_state (self);

  mills_move_list_reveal (self->moves, MAX (state->ply + count_blank_cells (state->game), 1) - 1);
}

static void
mills_game_model_start (TsrModel *model)
{
  MillsGameModel *self = MILLS_GAME_MODEL (model);

  self->review = tsr_model_find_part (self, MILLS_TYPE_REVIEW_MODEL);
  g_signal_connect_object (self->review, "notify::reviewed", G_CALLBACK (tsr_bindable_update), self,
                           G_CONNECT_SWAPPED);
  tsr_bindable_put_object (self, "moves", self->moves);
  mills_game_model_reset (model);
}

static void
mills_game_model_list_exports (TsrModel *self, GPtrArray *choices)
{
  const TsrResult *review = mills_review_model_get_result (MILLS_GAME_MODEL (self)->review);
  const TsrState *state = tsr_model_get_state (self);

  tsr_export_choices_add (choices, _ ("Position"), &(TsrSubject){ .state = state });
  tsr_export_choices_add (choices, _ ("Game Record"),
                          &(TsrSubject){ .state = state, .operation = &mills_record_operation });
  if (review != NULL)
    tsr_export_choices_add (choices, _ ("Game Record with Review"),
                            &(TsrSubject){ .state = state, .result = review });
  tsr_export_choices_add (choices, _ ("Sanmill Position"),
                          &(TsrSubject){ .state = state, .operation = &mills_sanmill_operation });
}

static void
mills_game_model_finalize (GObject *object)
{
  g_object_unref (MILLS_GAME_MODEL (object)->moves);

  G_OBJECT_CLASS (mills_game_model_parent_class)->finalize (object);
}

static void
mills_game_model_class_init (MillsGameModelClass *klass)
{
  const TsrProperty properties[] = {
    { "moves", MILLS_TYPE_MOVE_LIST },
    { "begun", G_TYPE_BOOLEAN },
    { "playing", G_TYPE_BOOLEAN },
    { NULL },
  };
  const TsrAction actions[] = {
    { "go-to", G_CALLBACK (go_to_cell), TRUE },
    { "first", G_CALLBACK (go_first) },
    { "back", G_CALLBACK (go_back) },
    { "forward", G_CALLBACK (go_forward) },
    { "last", G_CALLBACK (go_last) },
    { "play-on", G_CALLBACK (play_on) },
    { "copy-position", G_CALLBACK (copy_position) },
    { "copy-record", G_CALLBACK (copy_record) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mills_game_model_finalize;
  model_class->name = "mills-game";
  model_class->modes = 1 << MILLS_MODE_ANALYSE | 1 << MILLS_MODE_PLAY;
  model_class->start = mills_game_model_start;
  model_class->reset = mills_game_model_reset;
  model_class->update = mills_game_model_update;
  model_class->handle = mills_game_model_handle;
  model_class->list_exports = mills_game_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
mills_game_model_init (MillsGameModel *self)
{
  self->moves = g_object_new (MILLS_TYPE_MOVE_LIST, NULL);
}
