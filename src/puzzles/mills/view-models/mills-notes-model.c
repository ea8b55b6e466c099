/* SPDX-License-Identifier: MIT */

#include "mills-notes-model.h"

#include "core/tsr-i18n.h"
#include "puzzles/mills/model/mills-words.h"

struct _MillsNotesModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (MillsNotesModel, mills_notes_model, TSR_TYPE_MODEL)

static const struct
{
  const char *property;
  const char *name;
} tags[] = {
  { "white", "White" },
  { "black", "Black" },
  { "event", "Event" },
  { "date", "Date" },
};

static const MillsState *
get_state (MillsNotesModel *self)
{
  return tsr_model_get_state (self);
}

static gboolean
has_typed_comment (MillsNotesModel *self)
{
  g_autofree char *typed = mills_comment_tidy (tsr_bindable_get_string (self, "comment"));

  return g_strcmp0 (typed, mills_branch_get_ply (get_state (self)->shown)->comment) != 0;
}

static void
on_comment_set (MillsNotesModel *self)
{
  if (has_typed_comment (self))
    tsr_document_edit_merging (
        tsr_model_get_document (self),
        mills_state_with_comment (get_state (self), tsr_bindable_get_string (self, "comment")),
        "comment");
}

static void
on_tag_set (MillsNotesModel *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (tags); i++)
    {
      const char *stored = mills_tree_get_tag (get_state (self)->tree, tags[i].name);
      const char *typed = tsr_bindable_get_string (self, tags[i].property);
      TsrState *next;

      if (!g_str_equal (typed, stored != NULL ? stored : "") &&
          (next = mills_state_with_tag (get_state (self), tags[i].name, typed)) != NULL)
        tsr_document_edit_merging (tsr_model_get_document (self), next, tags[i].name);
    }
}

static void
mark (MillsNotesModel *self, guint glyph)
{
  if (glyph <= MILLS_N_MOVE_GLYPHS &&
      glyph != mills_ply_get_move_glyph (get_state (self)->shown->data))
    mills_model_change (self, mills_state_with_glyph (get_state (self), glyph));
}

static void
promote (MillsNotesModel *self)
{
  mills_model_change (self, mills_state_promote (get_state (self)));
}

static void
delete_line (MillsNotesModel *self)
{
  mills_model_change (self, mills_state_delete (get_state (self), mills_branch_get_side_line (
                                                                      get_state (self)->shown)));
}

static void
delete_moves (MillsNotesModel *self)
{
  mills_model_change (self, mills_state_delete (get_state (self), get_state (self)->shown));
}

static char *
name_comment (const MillsState *state)
{
  g_autofree char *move = mills_words_move (mills_branch_get_ply (state->shown)->move);

  /* Translators: %s is a move, such as d6-d5. */
  return state->ply > 0 ? g_strdup_printf (_ ("Comment on %s"), move)
                        : g_strdup (_ ("Comment on the Start"));
}

static void
mills_notes_model_update (TsrModel *model)
{
  MillsNotesModel *self = MILLS_NOTES_MODEL (model);
  const MillsState *state = get_state (self);
  const MillsPly *ply = mills_branch_get_ply (state->shown);
  const gboolean is_in_side_line = mills_branch_get_side_line (state->shown) != NULL;

  /* The box keeps the spaces at its ends, which more words may follow. */
  if (has_typed_comment (self))
    tsr_bindable_put_string (self, "comment", ply->comment);
  tsr_bindable_put_string (self, "lead", ply->lead);
  tsr_bindable_take_string (self, "comment-label", name_comment (state));
  for (gsize i = 0; i < G_N_ELEMENTS (tags); i++)
    tsr_bindable_put_string (self, tags[i].property,
                             mills_tree_get_tag (state->tree, tags[i].name));

  tsr_bindable_enable (self, "mark", state->ply > 0);
  tsr_bindable_enable (self, "promote", is_in_side_line);
  tsr_bindable_enable (self, "delete-line", is_in_side_line);
  tsr_bindable_enable (self, "delete-moves", state->ply > 0);
}

static void
mills_notes_model_class_init (MillsNotesModelClass *klass)
{
  const TsrProperty properties[] = {
    { "comment", G_TYPE_STRING, G_CALLBACK (on_comment_set) },
    { "comment-label", G_TYPE_STRING },
    { "lead", G_TYPE_STRING },
    { tags[0].property, G_TYPE_STRING, G_CALLBACK (on_tag_set) },
    { tags[1].property, G_TYPE_STRING, G_CALLBACK (on_tag_set) },
    { tags[2].property, G_TYPE_STRING, G_CALLBACK (on_tag_set) },
    { tags[3].property, G_TYPE_STRING, G_CALLBACK (on_tag_set) },
    { NULL },
  };
  const TsrAction actions[] = {
    { "mark", G_CALLBACK (mark), TRUE },
    { "promote", G_CALLBACK (promote) },
    { "delete-line", G_CALLBACK (delete_line) },
    { "delete-moves", G_CALLBACK (delete_moves) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "mills-notes";
  model_class->modes = 1 << MILLS_MODE_ANALYSE | 1 << MILLS_MODE_PLAY;
  model_class->update = mills_notes_model_update;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
mills_notes_model_init (MillsNotesModel *self)
{
}
