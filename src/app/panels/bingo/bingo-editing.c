/* SPDX-License-Identifier: MIT */

#include "bingo-editing.h"

const BingoState *
bingo_get_state (gpointer panel)
{
  return tsr_panel_get_state (panel);
}

BingoState *
bingo_begin_edit (gpointer panel)
{
  return bingo_state_copy (bingo_get_state (panel));
}

void
bingo_commit (gpointer panel, BingoState *state)
{
  tsr_document_edit (tsr_panel_get_document (panel), &state->parent);
}

void
bingo_commit_merging (gpointer panel, BingoState *state, const char *gesture)
{
  tsr_document_edit_merging (tsr_panel_get_document (panel), &state->parent, gesture);
}

void
bingo_shuffle_calls (gpointer panel)
{
  BingoState *state = bingo_begin_edit (panel);
  TsrRandom random = tsr_random_seeded (g_random_int (), g_random_int ());

  state->calls = bingo_calls_shuffled (&random);
  bingo_commit (panel, state);
}

guint
bingo_new_seed (void)
{
  return g_random_int_range (1, BINGO_MAX_SEED);
}

const TsrResult *
bingo_find_result (TsrRunner *runner, TsrBoard *board, const TsrOperation *operation)
{
  const TsrResult *result = tsr_runner_get_result (runner);

  if (result == NULL && tsr_runner_is_running (runner) && tsr_board_get_figure (board) != NULL)
    result = tsr_board_get_scene (board)->result;
  return result != NULL && result->operation == operation ? result : NULL;
}

void
bingo_show_entry_error (GtkEntry *entry, GtkLabel *label, const GError *error)
{
  gtk_label_set_text (label, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (label), error != NULL);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_STATE_INVALID,
      error != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  if (error != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (entry), "error");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (entry), "error");
}

void
bingo_redirect_typing (GtkEntry *entry, gunichar character)
{
  char text[8] = { 0 };

  g_unichar_to_utf8 (character, text);
  gtk_entry_grab_focus_without_selecting (entry);
  gtk_editable_set_text (GTK_EDITABLE (entry), text);
  gtk_editable_set_position (GTK_EDITABLE (entry), -1);
}
