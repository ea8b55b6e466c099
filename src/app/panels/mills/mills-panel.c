/* SPDX-License-Identifier: MIT */

#include "mills-panel.h"

#include "app/widgets/tsr-mode-switcher.h"
#include "mills-analyse-panel.h"
#include "mills-count-panel.h"
#include "mills-features-panel.h"
#include "mills-game-panel.h"
#include "mills-play-panel.h"
#include "mills-setup-panel.h"
#include "mills-tables-panel.h"
#include "puzzles/mills/model/mills-state.h"

#define IN_COUNT (1 << MILLS_MODE_COUNT)
#define IN_ANALYSE (1 << MILLS_MODE_ANALYSE)
#define IN_PLAY (1 << MILLS_MODE_PLAY)

/* From the top down. */
static const struct
{
  GType (*get_type) (void);
  guint modes;
} parts[] = {
  { mills_count_panel_get_type, IN_COUNT },    { mills_analyse_panel_get_type, IN_ANALYSE },
  { mills_play_panel_get_type, IN_PLAY },      { mills_game_panel_get_type, IN_ANALYSE | IN_PLAY },
  { mills_setup_panel_get_type, IN_ANALYSE },  { mills_features_panel_get_type, IN_ANALYSE },
  { mills_tables_panel_get_type, IN_ANALYSE },
};

struct _MillsPanel
{
  TsrPanel parent_instance;

  GtkBox *box;
  TsrModeSwitcher *switcher;
  TsrPanel *panels[G_N_ELEMENTS (parts)]; /* each is made when a mode first needs it */
};

G_DEFINE_FINAL_TYPE (MillsPanel, mills_panel, TSR_TYPE_PANEL)

static void
on_mode_selected (MillsPanel *self)
{
  const MillsState *state;
  MillsSettings settings;

  if (tsr_panel_is_updating (TSR_PANEL (self)))
    return;

  state = tsr_panel_get_state (TSR_PANEL (self));
  settings = state->settings;
  settings.mode = tsr_mode_switcher_get_selected (self->switcher);
  if (settings.mode != state->settings.mode)
    tsr_document_edit_merging (tsr_panel_get_document (TSR_PANEL (self)),
                               mills_state_with_settings (state, &settings), "mode");
}

static void
mills_panel_update (TsrPanel *panel)
{
  MillsPanel *self = MILLS_PANEL (panel);
  const MillsState *state = tsr_panel_get_state (panel);
  GtkWidget *above = GTK_WIDGET (self->switcher);

  tsr_mode_switcher_set_selected (self->switcher, state->settings.mode);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      gboolean wanted = (parts[i].modes >> state->settings.mode) & 1;

      if (wanted && self->panels[i] == NULL)
        {
          self->panels[i] = g_object_new (parts[i].get_type (), NULL);
          gtk_box_insert_child_after (self->box, GTK_WIDGET (self->panels[i]), above);
          tsr_panel_attach (self->panels[i], tsr_panel_get_document (panel),
                            tsr_panel_get_board (panel));
        }
      if (self->panels[i] == NULL)
        continue;

      above = GTK_WIDGET (self->panels[i]);
      gtk_widget_set_visible (above, wanted);
      if (wanted && TSR_PANEL_GET_CLASS (above)->update != NULL)
        tsr_panel_update (self->panels[i]);
    }
}

static void
mills_panel_list_exports (TsrPanel *panel, GPtrArray *choices)
{
  MillsPanel *self = MILLS_PANEL (panel);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (self->panels[i] != NULL && gtk_widget_get_visible (GTK_WIDGET (self->panels[i])))
      tsr_panel_list_exports (self->panels[i], choices);
}

static void
mills_panel_class_init (MillsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TSR_PANEL_CLASS (klass)->update = mills_panel_update;
  TSR_PANEL_CLASS (klass)->list_exports = mills_panel_list_exports;

  g_type_ensure (TSR_TYPE_MODE_SWITCHER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/mills/mills-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MillsPanel, box);
  gtk_widget_class_bind_template_child (widget_class, MillsPanel, switcher);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_selected);
}

static void
mills_panel_init (MillsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
