/* SPDX-License-Identifier: MIT */

#include "mills-setup-panel.h"

#include "mills-board-controller.h"
#include "puzzles/mills/model/mills-edit.h"

struct _MillsSetupPanel
{
  TsrPanel parent_instance;

  GtkSwitch *edit_switch;
  AdwComboRow *turn_row;
  GtkSpinButton *white_hand;
  GtkSpinButton *black_hand;
};

G_DEFINE_FINAL_TYPE (MillsSetupPanel, mills_setup_panel, TSR_TYPE_PANEL)

static void
on_editing_toggled (MillsSetupPanel *self)
{
  const MillsState *state = tsr_panel_get_state (TSR_PANEL (self));
  MillsSettings settings = state->settings;

  settings.editing = gtk_switch_get_active (self->edit_switch);
  if (!tsr_panel_is_updating (TSR_PANEL (self)))
    tsr_document_amend (tsr_panel_get_document (TSR_PANEL (self)),
                        mills_state_with_settings (state, &settings));
}

static void
on_set_up_changed (MillsSetupPanel *self)
{
  MillsPosition position;

  if (tsr_panel_is_updating (TSR_PANEL (self)))
    return;

  position = *mills_state_get_position (tsr_panel_get_state (TSR_PANEL (self)));
  mills_edit_set_turn (&position, adw_combo_row_get_selected (self->turn_row));
  mills_edit_set_hand (&position, MILLS_WHITE, gtk_spin_button_get_value_as_int (self->white_hand));
  mills_edit_set_hand (&position, MILLS_BLACK, gtk_spin_button_get_value_as_int (self->black_hand));
  mills_board_controller_set_up (TSR_PANEL (self), &position);
}

/* Analysis calls this at every depth, which must not wipe a number that is half typed. */
static void
show_hand (GtkSpinButton *spin, const MillsPosition *position, MillsSide side)
{
  gtk_adjustment_set_upper (gtk_spin_button_get_adjustment (spin),
                            MILLS_MAX_MEN - mills_set_count (position->men[side]));
  if (gtk_spin_button_get_value_as_int (spin) != position->hand[side])
    gtk_spin_button_set_value (spin, position->hand[side]);
}

static void
mills_setup_panel_update (TsrPanel *panel)
{
  MillsSetupPanel *self = MILLS_SETUP_PANEL (panel);
  const MillsState *state = tsr_panel_get_state (panel);
  const MillsPosition *position = mills_state_get_position (state);

  gtk_switch_set_active (self->edit_switch, state->settings.editing);
  adw_combo_row_set_selected (self->turn_row, position->turn);
  show_hand (self->white_hand, position, MILLS_WHITE);
  show_hand (self->black_hand, position, MILLS_BLACK);
}

static void
mills_setup_panel_class_init (MillsSetupPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TSR_PANEL_CLASS (klass)->update = mills_setup_panel_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/mills/mills-setup-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MillsSetupPanel, edit_switch);
  gtk_widget_class_bind_template_child (widget_class, MillsSetupPanel, turn_row);
  gtk_widget_class_bind_template_child (widget_class, MillsSetupPanel, white_hand);
  gtk_widget_class_bind_template_child (widget_class, MillsSetupPanel, black_hand);
  gtk_widget_class_bind_template_callback (widget_class, on_editing_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_set_up_changed);
}

static void
mills_setup_panel_init (MillsSetupPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
