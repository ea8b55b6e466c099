/* SPDX-License-Identifier: MIT */

#include "partition-editor.h"

#include <glib/gi18n.h>

#include "core/tsr-format.h"
#include "puzzles/partition/model/partition-state.h"

#define KEYPAD_COLUMNS 5

struct _PartitionEditor
{
  TsrPanel parent_instance;

  GtkSpinButton *rows_spin;
  GtkSpinButton *columns_spin;
  GtkSpinButton *groups_spin;
  GtkGrid *keypad;
};

G_DEFINE_FINAL_TYPE (PartitionEditor, partition_editor, TSR_TYPE_PANEL)

static const PartitionState *
get_state (PartitionEditor *self)
{
  return tsr_panel_get_state (TSR_PANEL (self));
}

static gboolean
is_active (PartitionEditor *self)
{
  return get_state (self)->mode != PARTITION_MODE_PLAY;
}

static void
edit (PartitionEditor *self, TsrState *state)
{
  tsr_document_edit (tsr_panel_get_document (TSR_PANEL (self)), state);
}

static void
set_cell (PartitionEditor *self, guint cell, guint8 value)
{
  if (get_state (self)->grid.cells[cell] != value)
    edit (self, partition_state_with_cell (get_state (self), cell, value));
}

static guint
get_cursor (PartitionEditor *self)
{
  const guint cursor = tsr_board_get_cursor (tsr_panel_get_board (TSR_PANEL (self)));

  return cursor < partition_grid_count_cells (&get_state (self)->grid) ? cursor : 0;
}

static void
set_cursor (PartitionEditor *self, guint cell)
{
  tsr_board_set_cursor (tsr_panel_get_board (TSR_PANEL (self)),
                        cell % partition_grid_count_cells (&get_state (self)->grid));
}

static void
type_cell (PartitionEditor *self, guint8 value)
{
  const guint cell = get_cursor (self);

  set_cell (self, cell, value);
  set_cursor (self, cell + 1);
}

static gboolean
on_character_typed (PartitionEditor *self, guint target, guint character)
{
  if (!is_active (self))
    return FALSE;

  if (character >= '0' && character <= '9')
    type_cell (self, character - '0');
  else if (character == '.' || character == ',') /* a number pad has one or the other */
    type_cell (self, PARTITION_HOLE);
  else if (g_unichar_isalpha (character))
    tsr_panel_toast (TSR_PANEL (self), _ ("Type a digit, or “.” for a hole."));
  else
    return FALSE;
  return TRUE;
}

static gboolean
on_key_pressed (PartitionEditor *self, guint keyval, guint modifiers)
{
  guint previous;

  if (!is_active (self) || keyval != GDK_KEY_BackSpace)
    return FALSE;

  previous = get_cursor (self) > 0 ? get_cursor (self) - 1
                                   : partition_grid_count_cells (&get_state (self)->grid) - 1;
  set_cell (self, previous, 0);
  set_cursor (self, previous);
  return TRUE;
}

static void
on_target_activated (PartitionEditor *self, guint target)
{
  if (is_active (self))
    set_cursor (self, target);
}

static void
on_target_erased (PartitionEditor *self, guint target)
{
  if (is_active (self))
    set_cell (self, target,
              get_state (self)->grid.cells[target] == PARTITION_HOLE ? 0 : PARTITION_HOLE);
}

static void
on_digit_clicked (PartitionEditor *self, GtkButton *button)
{
  type_cell (self, g_ascii_digit_value (*gtk_button_get_label (button)));
}

static void
on_hole_clicked (PartitionEditor *self)
{
  type_cell (self, PARTITION_HOLE);
}

static void
on_random_clicked (PartitionEditor *self)
{
  edit (self, partition_state_with_random_digits (get_state (self), g_random_int ()));
}

static void
on_clear_clicked (PartitionEditor *self)
{
  edit (self, partition_state_with_zeros (get_state (self)));
  set_cursor (self, 0);
}

static void
refuse_size (PartitionEditor *self)
{
  g_autofree char *limit = tsr_format_count ((guint64) PARTITION_MAX_CELLS);
  /* Translators: %s is a number. */
  g_autofree char *message =
      g_strdup_printf (_ ("The number of cells cannot be more than %s."), limit);

  tsr_panel_toast (TSR_PANEL (self), message);
  tsr_panel_update (TSR_PANEL (self));
}

static void
on_size_changed (PartitionEditor *self)
{
  const guint rows = gtk_spin_button_get_value_as_int (self->rows_spin);
  const guint columns = gtk_spin_button_get_value_as_int (self->columns_spin);

  if (tsr_panel_is_updating (TSR_PANEL (self)))
    return;
  if (rows * columns > PARTITION_MAX_CELLS)
    {
      refuse_size (self);
      return;
    }
  tsr_document_edit_merging (tsr_panel_get_document (TSR_PANEL (self)),
                             partition_state_with_size (get_state (self), rows, columns), "size");
  set_cursor (self, 0);
}

static void
on_groups_changed (PartitionEditor *self)
{
  const guint groups = gtk_spin_button_get_value_as_int (self->groups_spin);

  if (!tsr_panel_is_updating (TSR_PANEL (self)))
    tsr_document_edit_merging (tsr_panel_get_document (TSR_PANEL (self)),
                               partition_state_with_groups (get_state (self), groups), "groups");
}

static void
partition_editor_attached (TsrPanel *panel)
{
  TsrBoard *board = tsr_panel_get_board (panel);

  g_signal_connect_object (board, "character-typed", G_CALLBACK (on_character_typed), panel,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "key-pressed", G_CALLBACK (on_key_pressed), panel,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "target-activated", G_CALLBACK (on_target_activated), panel,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "target-erased", G_CALLBACK (on_target_erased), panel,
                           G_CONNECT_SWAPPED);
}

/* Setting the same value again would wipe out what is being typed. */
static void
show_number (GtkSpinButton *spin, guint number)
{
  if ((guint) gtk_spin_button_get_value_as_int (spin) != number)
    gtk_spin_button_set_value (spin, number);
}

static void
partition_editor_update (TsrPanel *panel)
{
  PartitionEditor *self = PARTITION_EDITOR (panel);
  const PartitionGrid *grid = &get_state (self)->grid;

  show_number (self->rows_spin, grid->rows);
  show_number (self->columns_spin, grid->columns);
  show_number (self->groups_spin, grid->groups);
}

static void
partition_editor_class_init (PartitionEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TSR_PANEL_CLASS (klass)->attached = partition_editor_attached;
  TSR_PANEL_CLASS (klass)->update = partition_editor_update;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/tessera/Tessera/partition/partition-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, PartitionEditor, rows_spin);
  gtk_widget_class_bind_template_child (widget_class, PartitionEditor, columns_spin);
  gtk_widget_class_bind_template_child (widget_class, PartitionEditor, groups_spin);
  gtk_widget_class_bind_template_child (widget_class, PartitionEditor, keypad);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_groups_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_hole_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_random_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_clicked);
}

static void
partition_editor_init (PartitionEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->rows_spin, 1, PARTITION_MAX_SIDE);
  gtk_spin_button_set_range (self->columns_spin, 1, PARTITION_MAX_SIDE);
  gtk_spin_button_set_range (self->groups_spin, 1, PARTITION_MAX_GROUPS);

  gtk_widget_set_direction (GTK_WIDGET (self->keypad), GTK_TEXT_DIR_LTR);
  for (int digit = 0; digit <= 9; digit++)
    {
      g_autofree char *name = g_strdup_printf ("key-%d", digit);
      GtkWidget *key = gtk_button_new_with_label (name + strlen ("key-"));

      gtk_widget_set_name (key, name);
      gtk_widget_set_focus_on_click (key, FALSE);
      g_signal_connect_swapped (key, "clicked", G_CALLBACK (on_digit_clicked), self);
      gtk_grid_attach (self->keypad, key, digit % KEYPAD_COLUMNS, digit / KEYPAD_COLUMNS, 1, 1);
    }
}
