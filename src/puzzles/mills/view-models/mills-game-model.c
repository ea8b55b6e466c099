/* SPDX-License-Identifier: MIT */

#include "mills-game-model.h"

#include "core/tsr-i18n.h"
#include "mills-move-list.h"
#include "puzzles/mills/formats/mills-notes.h"
#include "puzzles/mills/model/mills-words.h"
#include "puzzles/mills/operations/mills-operations.h"

/* A place in the list, whose two columns are White's and Black's. */
typedef struct
{
  const GNode *node; /* where a click leads; NULL at the end of a row that is cut short */
  gboolean is_gap;   /* it stands before a move of Black's, and leads to the node before that */
  guint depth;
  guint nesting;
  gboolean starts_line;
} Slot;

struct _MillsGameModel
{
  TsrModel parent_instance;

  MillsMoveList *moves;
  GArray *slots;
  MillsTree *tree; /* which they point into */
};

G_DEFINE_FINAL_TYPE (MillsGameModel, mills_game_model, TSR_TYPE_MODEL)

static const MillsState *
get_state (MillsGameModel *self)
{
  return tsr_model_get_state (self);
}

static void
end_row (MillsGameModel *self)
{
  if (self->slots->len % 2 == 1)
    g_array_set_size (self->slots, self->slots->len + 1);
}

/* Each side line has rows of its own, under the move whose place it takes. */
static void
lay_out_line (MillsGameModel *self, const GNode *first, guint depth, guint nesting)
{
  for (const GNode *node = first; node != NULL; node = node->children, depth++)
    {
      Slot slot = { node, FALSE, depth, nesting, node->prev != NULL };

      if (self->slots->len % 2 != mills_tree_get_mover (self->tree, depth))
        {
          const Slot gap = { node->parent, TRUE, depth, nesting, slot.starts_line };

          g_array_append_val (self->slots, gap);
          slot.starts_line = FALSE;
        }
      g_array_append_val (self->slots, slot);

      for (const GNode *other = node->prev == NULL ? node->next : NULL; other != NULL;
           other = other->next)
        {
          end_row (self);
          lay_out_line (self, other, depth, nesting + 1);
          end_row (self);
        }
    }
}

static void
lay_out (MillsGameModel *self)
{
  const MillsState *state = get_state (self);

  if (self->tree == state->tree)
    return;

  g_clear_pointer (&self->tree, mills_tree_unref);
  self->tree = mills_tree_ref (state->tree);
  g_array_set_size (self->slots, 0);
  lay_out_line (self, self->tree->root->children, 0, 0);
}

static void
show_node (MillsGameModel *self, const GNode *node)
{
  if (node != NULL && node != get_state (self)->shown)
    mills_model_change (self, mills_state_show (get_state (self), node));
}

static void
go_to_cell (MillsGameModel *self, guint index)
{
  if (index < self->slots->len)
    show_node (self, g_array_index (self->slots, Slot, index).node);
}

/* To the move whose place the outermost side line takes. */
static void
go_to_main_line (MillsGameModel *self)
{
  const GNode *node = get_state (self)->shown;

  for (const GNode *first; (first = mills_branch_get_side_line (node)) != NULL;)
    node = first->parent->children;
  show_node (self, node);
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
flip (MillsGameModel *self)
{
  MillsSettings settings = get_state (self)->settings;

  settings.flipped = !settings.flipped;
  mills_model_amend_settings (self, &settings);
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
  g_autofree char *text = mills_write_record (get_state (self)->tree, NULL);

  tsr_model_copy (self, text);
}

static gboolean
mills_game_model_handle (TsrModel *model, const TsrEvent *event)
{
  MillsGameModel *self = MILLS_GAME_MODEL (model);

  if (event->kind == TSR_EVENT_CHARACTER && g_unichar_tolower (event->character) == 'f')
    {
      flip (self);
      return TRUE;
    }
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

static char *
write_note (const MillsPly *ply)
{
  g_autofree char *marks = mills_write_marks (ply);

  return g_strconcat (marks, ply->comment != NULL || ply->lead != NULL ? "\u00a0✎" : "", NULL);
}

static MillsMoveCell
describe_move (gpointer data, guint index)
{
  MillsGameModel *self = data;
  const Slot *slot = &g_array_index (self->slots, Slot, index);
  MillsMoveCell cell = { .nesting = slot->nesting, .starts_line = slot->starts_line };
  const MillsJudgement *mistake;

  if (slot->node == NULL)
    return cell;

  cell.number = index % 2 == 0 ? mills_tree_get_number (self->tree, slot->depth) : 0;
  cell.move = (MillsMoveText){ "…" };
  if (slot->is_gap)
    return cell;

  mistake = mills_ply_get_mistake (slot->node->data);
  cell.move = mills_write_move (mills_branch_get_ply (slot->node)->move);
  cell.is_current = slot->node == get_state (self)->shown;
  cell.note = write_note (slot->node->data);
  cell.note_style = mistake == NULL                  ? "accent"
                    : mistake->mark == MILLS_BLUNDER ? "error"
                                                     : "warning";
  return cell;
}

/* A tick is for a game that a person has won at the board. */
static TsrTone
choose_tone (const MillsState *state, MillsEnding ending)
{
  const MillsSide mover = mills_state_get_position (state)->turn;

  return state->settings.mode == MILLS_MODE_PLAY && ending.outcome != MILLS_DRAW &&
                 !mills_state_is_computer (state, ending.outcome == MILLS_WIN ? mover : !mover)
             ? TSR_TONE_SUCCESS
             : TSR_TONE_INFO;
}

static void
put_turn (MillsGameModel *self)
{
  const MillsState *state = get_state (self);
  const MillsPosition *position = mills_state_get_position (state);
  const MillsEnding ending = mills_state_get_result (state);
  g_autofree char *rule = mills_words_deciding_rule (state);
  g_autofree char *turn = g_strjoin (" ", mills_words_turn (position), rule, NULL);

  if (ending.reason == MILLS_NOT_OVER)
    tsr_model_put_status (self, rule != NULL ? TSR_TONE_INFO : TSR_TONE_PLAIN, turn);
  else
    tsr_model_put_status (self, choose_tone (state, ending),
                          mills_words_winner (ending, position->turn));
}

static void
mills_game_model_update (TsrModel *model)
{
  MillsGameModel *self = MILLS_GAME_MODEL (model);
  const MillsState *state = get_state (self);
  const guint length = mills_game_get_length (state->game);

  mills_move_list_fill (self->moves, self->slots->len, describe_move, self);
  tsr_bindable_put_boolean (self, "begun", length > 0);

  put_turn (self);

  tsr_bindable_enable (self, "go-to", TRUE);
  tsr_bindable_enable (self, "first", state->ply > 0);
  tsr_bindable_enable (self, "back", state->ply > 0);
  tsr_bindable_enable (self, "forward", state->ply < length);
  tsr_bindable_enable (self, "last", state->ply < length);
  tsr_bindable_enable (self, "main-line", mills_branch_get_side_line (state->shown) != NULL);
  tsr_bindable_enable (self, "flip", TRUE);
  tsr_bindable_enable (self, "copy-position", TRUE);
  tsr_bindable_enable (self, "copy-record", TRUE);
}

static void
mills_game_model_reset (TsrModel *model)
{
  MillsGameModel *self = MILLS_GAME_MODEL (model);
  guint current = 0;

  lay_out (self);
  for (guint i = 0; i < self->slots->len; i++)
    if (g_array_index (self->slots, Slot, i).node == get_state (self)->shown &&
        !g_array_index (self->slots, Slot, i).is_gap)
      current = i;
  mills_move_list_reveal (self->moves, current);
}

static void
mills_game_model_start (TsrModel *model)
{
  MillsGameModel *self = MILLS_GAME_MODEL (model);

  tsr_bindable_put_object (self, "moves", self->moves);
  mills_game_model_reset (model);
}

static void
mills_game_model_list_exports (TsrModel *self, GPtrArray *choices)
{

  const TsrState *state = tsr_model_get_state (self);

  tsr_export_choices_add (choices, _ ("Position"), &(TsrSubject){ .state = state });
  tsr_export_choices_add (choices, _ ("Game Record"),
                          &(TsrSubject){ .state = state, .operation = &mills_record_operation });
  tsr_export_choices_add (choices, _ ("Sanmill Position"),
                          &(TsrSubject){ .state = state, .operation = &mills_sanmill_operation });
}

static void
mills_game_model_finalize (GObject *object)
{
  MillsGameModel *self = MILLS_GAME_MODEL (object);

  g_object_unref (self->moves);
  g_array_unref (self->slots);
  g_clear_pointer (&self->tree, mills_tree_unref);

  G_OBJECT_CLASS (mills_game_model_parent_class)->finalize (object);
}

static void
mills_game_model_class_init (MillsGameModelClass *klass)
{
  const TsrProperty properties[] = {
    { "moves", MILLS_TYPE_MOVE_LIST },
    { "begun", G_TYPE_BOOLEAN },

    { NULL },
  };
  const TsrAction actions[] = {
    { "go-to", G_CALLBACK (go_to_cell), TRUE },
    { "first", G_CALLBACK (go_first) },
    { "back", G_CALLBACK (go_back) },
    { "forward", G_CALLBACK (go_forward) },
    { "last", G_CALLBACK (go_last) },
    { "main-line", G_CALLBACK (go_to_main_line) },
    { "flip", G_CALLBACK (flip) },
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
  self->slots = g_array_new (FALSE, TRUE, sizeof (Slot));
}
