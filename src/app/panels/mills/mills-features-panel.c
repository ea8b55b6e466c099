/* SPDX-License-Identifier: MIT */

#include "mills-features-panel.h"

#include <glib/gi18n.h>

#include "puzzles/mills/figures/mills-figure.h"
#include "puzzles/mills/model/mills-words.h"

#define KEY_SIZE 28

struct _MillsFeaturesPanel
{
  TsrPanel parent_instance;

  AdwActionRow *rows[MILLS_N_FEATURES];
};

G_DEFINE_FINAL_TYPE (MillsFeaturesPanel, mills_features_panel, TSR_TYPE_PANEL)

static const char *const titles[MILLS_N_FEATURES] = {
  /* Translators: Two men in a line whose third point is empty. */
  [MILLS_OPEN_TWO] = N_ ("Open Twos"),
  [MILLS_CLOSING_MILL] = N_ ("Mills That Can Close"),
  /* Translators: Two mills that share a man, who closes one of them with every move. */
  [MILLS_DOUBLE_MILL] = N_ ("Running Double Mills"),
  [MILLS_BLOCKED_MAN] = N_ ("Blocked Men"),
};

static GtkCheckButton *
get_check (MillsFeaturesPanel *self, MillsFeature feature)
{
  return GTK_CHECK_BUTTON (adw_action_row_get_activatable_widget (self->rows[feature]));
}

static void
on_toggled (MillsFeaturesPanel *self)
{
  const MillsState *state = tsr_panel_get_state (TSR_PANEL (self));
  MillsSettings settings = state->settings;

  if (tsr_panel_is_updating (TSR_PANEL (self)))
    return;

  settings.features = 0;
  for (guint feature = 0; feature < MILLS_N_FEATURES; feature++)
    settings.features |= (guint) gtk_check_button_get_active (get_check (self, feature)) << feature;
  tsr_document_amend (tsr_panel_get_document (TSR_PANEL (self)),
                      mills_state_with_settings (state, &settings));
}

static void
draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer feature)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  const TsrPalette *palette = tsr_palette_get (adw_style_manager_get_dark (style),
                                               adw_style_manager_get_high_contrast (style));
  g_autoptr (TsrCanvas) canvas = tsr_canvas_new (cr, palette);

  mills_figure_draw_key (canvas, GPOINTER_TO_UINT (feature), (TsrRect){ 0, 0, width, height });
}

static AdwActionRow *
create_row (MillsFeaturesPanel *self, MillsFeature feature)
{
  GtkWidget *key =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", KEY_SIZE, "content-height", KEY_SIZE,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER,
                                   "tooltip-text", _ ("Mark on the Board"), NULL);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (titles[feature]), NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (key), draw_key, GUINT_TO_POINTER (feature),
                                  NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), key, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_toggled), self);
  adw_action_row_add_prefix (row, key);
  adw_action_row_add_suffix (row, check);
  adw_action_row_set_activatable_widget (row, check);
  return row;
}

static void
mills_features_panel_update (TsrPanel *panel)
{
  MillsFeaturesPanel *self = MILLS_FEATURES_PANEL (panel);
  const MillsState *state = tsr_panel_get_state (panel);

  for (guint feature = 0; feature < MILLS_N_FEATURES; feature++)
    {
      g_autofree char *found = mills_words_feature (mills_state_get_position (state), feature);

      /* Translators: The position has no open twos, blocked men and so on. */
      adw_action_row_set_subtitle (self->rows[feature],
                                   *found != '\0' ? found : C_ ("findings", "None"));
      gtk_check_button_set_active (get_check (self, feature),
                                   (state->settings.features >> feature) & 1);
    }
}

static void
mills_features_panel_class_init (MillsFeaturesPanelClass *klass)
{
  TSR_PANEL_CLASS (klass)->update = mills_features_panel_update;
}

static void
mills_features_panel_init (MillsFeaturesPanel *self)
{
  GtkWidget *group = adw_preferences_group_new ();

  for (guint feature = 0; feature < MILLS_N_FEATURES; feature++)
    {
      self->rows[feature] = create_row (self, feature);
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (self->rows[feature]));
    }
  adw_bin_set_child (ADW_BIN (self), group);
}
