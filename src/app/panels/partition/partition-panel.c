/* SPDX-License-Identifier: MIT */

#include "partition-panel.h"

#include "app/widgets/tsr-mode-switcher.h"
#include "partition-editor.h"
#include "partition-play-panel.h"
#include "partition-set-panel.h"
#include "partition-solve-panel.h"
#include "puzzles/partition/model/partition-state.h"

#define N_MODES (PARTITION_MODE_SET + 1)

struct _PartitionPanel
{
  TsrPanel parent_instance;

  TsrModeSwitcher *mode_switcher;
  TsrPanel *editor;
  TsrPanel *solve_panel;
  TsrPanel *play_panel;
  TsrPanel *set_panel;
};

G_DEFINE_FINAL_TYPE (PartitionPanel, partition_panel, TSR_TYPE_PANEL)

static TsrPanel *
get_mode_panel (PartitionPanel *self, PartitionMode mode)
{
  TsrPanel *const panels[N_MODES] = { self->solve_panel, self->play_panel, self->set_panel };

  return panels[mode];
}

static void
on_mode_selected (PartitionPanel *self)
{
  TsrPanel *panel = TSR_PANEL (self);
  const PartitionMode mode = tsr_mode_switcher_get_selected (self->mode_switcher);
  const PartitionState *state;

  if (tsr_panel_is_updating (panel))
    return;
  state = tsr_panel_get_state (panel);
  if (mode != state->mode)
    tsr_document_edit_merging (tsr_panel_get_document (panel),
                               partition_state_with_mode (state, mode), "mode");
}

static void
partition_panel_attached (TsrPanel *panel)
{
  PartitionPanel *self = PARTITION_PANEL (panel);
  TsrDocument *document = tsr_panel_get_document (panel);
  TsrBoard *board = tsr_panel_get_board (panel);

  tsr_panel_attach (self->editor, document, board);
  for (PartitionMode mode = 0; mode < N_MODES; mode++)
    tsr_panel_attach (get_mode_panel (self, mode), document, board);
}

static void
partition_panel_update (TsrPanel *panel)
{
  PartitionPanel *self = PARTITION_PANEL (panel);
  const PartitionMode current = ((const PartitionState *) tsr_panel_get_state (panel))->mode;

  tsr_mode_switcher_set_selected (self->mode_switcher, current);
  gtk_widget_set_visible (GTK_WIDGET (self->editor), current != PARTITION_MODE_PLAY);
  for (PartitionMode mode = 0; mode < N_MODES; mode++)
    gtk_widget_set_visible (GTK_WIDGET (get_mode_panel (self, mode)), mode == current);

  /* The keypad needs a cursor that shows while the board has no focus. */
  tsr_board_set_cursor_pinned (tsr_panel_get_board (panel), current != PARTITION_MODE_PLAY);
  tsr_panel_update (self->editor);
  tsr_panel_update (get_mode_panel (self, current));
}

static void
partition_panel_list_exports (TsrPanel *panel, GPtrArray *choices)
{
  const PartitionState *state = tsr_panel_get_state (panel);

  tsr_panel_list_exports (get_mode_panel (PARTITION_PANEL (panel), state->mode), choices);
}

static void
partition_panel_class_init (PartitionPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TsrPanelClass *panel_class = TSR_PANEL_CLASS (klass);

  panel_class->attached = partition_panel_attached;
  panel_class->update = partition_panel_update;
  panel_class->list_exports = partition_panel_list_exports;

  g_type_ensure (TSR_TYPE_MODE_SWITCHER);
  g_type_ensure (PARTITION_TYPE_EDITOR);
  g_type_ensure (PARTITION_TYPE_SOLVE_PANEL);
  g_type_ensure (PARTITION_TYPE_PLAY_PANEL);
  g_type_ensure (PARTITION_TYPE_SET_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/partition/partition-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PartitionPanel, mode_switcher);
  gtk_widget_class_bind_template_child (widget_class, PartitionPanel, editor);
  gtk_widget_class_bind_template_child (widget_class, PartitionPanel, solve_panel);
  gtk_widget_class_bind_template_child (widget_class, PartitionPanel, play_panel);
  gtk_widget_class_bind_template_child (widget_class, PartitionPanel, set_panel);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_selected);
}

static void
partition_panel_init (PartitionPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
