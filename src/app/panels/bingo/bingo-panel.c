/* SPDX-License-Identifier: MIT */

#include "bingo-panel.h"

#include "app/widgets/tsr-answer-view.h"
#include "app/widgets/tsr-mode-switcher.h"
#include "bingo-best-panel.h"
#include "bingo-cards-panel.h"
#include "bingo-editing.h"
#include "bingo-game-panel.h"
#include "bingo-odds-panel.h"
#include "bingo-pattern-panel.h"

struct _BingoPanel
{
  TsrPanel parent_instance;

  TsrModeSwitcher *bingo_modes;
  TsrPanel *pattern_panel;
  GtkStack *mode_stack;
  TsrPanel *mode_panels[BINGO_N_MODES];
};

G_DEFINE_FINAL_TYPE (BingoPanel, bingo_panel, TSR_TYPE_PANEL)

/* Each is built when it is first needed, to keep the start quick. */
static TsrPanel *
get_mode_panel (BingoPanel *self)
{
  const GType types[BINGO_N_MODES] = { BINGO_TYPE_BEST_PANEL, BINGO_TYPE_CARDS_PANEL,
                                       BINGO_TYPE_GAME_PANEL, BINGO_TYPE_ODDS_PANEL };
  const BingoMode mode = bingo_get_state (self)->mode;

  if (self->mode_panels[mode] == NULL)
    {
      self->mode_panels[mode] = g_object_new (types[mode], NULL);
      /* Its buttons find only the actions that are there before it joins the window. */
      tsr_panel_attach (self->mode_panels[mode], tsr_panel_get_document (TSR_PANEL (self)),
                        tsr_panel_get_board (TSR_PANEL (self)));
      gtk_stack_add_child (self->mode_stack, GTK_WIDGET (self->mode_panels[mode]));
    }
  return self->mode_panels[mode];
}

static void
on_mode_selected (BingoPanel *self)
{
  TsrDocument *document = tsr_panel_get_document (TSR_PANEL (self));
  BingoState *state;

  if (tsr_panel_is_updating (TSR_PANEL (self)))
    return;

  state = bingo_begin_edit (self);
  state->mode = tsr_mode_switcher_get_selected (self->bingo_modes);
  tsr_document_amend (document, &state->parent);
  tsr_document_refresh (document);
}

static void
bingo_panel_attached (TsrPanel *panel)
{
  tsr_panel_attach (BINGO_PANEL (panel)->pattern_panel, tsr_panel_get_document (panel),
                    tsr_panel_get_board (panel));
}

static void
bingo_panel_update (TsrPanel *panel)
{
  BingoPanel *self = BINGO_PANEL (panel);
  TsrPanel *mode_panel = get_mode_panel (self);

  tsr_mode_switcher_set_selected (self->bingo_modes, bingo_get_state (self)->mode);
  tsr_board_set_cursor_pinned (tsr_panel_get_board (panel), FALSE);
  gtk_stack_set_visible_child (self->mode_stack, GTK_WIDGET (mode_panel));
  tsr_panel_update (self->pattern_panel);
  tsr_panel_update (mode_panel);
}

static void
bingo_panel_list_exports (TsrPanel *panel, GPtrArray *choices)
{
  tsr_panel_list_exports (get_mode_panel (BINGO_PANEL (panel)), choices);
}

static void
bingo_panel_class_init (BingoPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TsrPanelClass *panel_class = TSR_PANEL_CLASS (klass);

  panel_class->attached = bingo_panel_attached;
  panel_class->update = bingo_panel_update;
  panel_class->list_exports = bingo_panel_list_exports;

  g_type_ensure (BINGO_TYPE_PATTERN_PANEL);
  g_type_ensure (TSR_TYPE_ANSWER_VIEW);
  g_type_ensure (TSR_TYPE_MODE_SWITCHER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/bingo/bingo-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BingoPanel, bingo_modes);
  gtk_widget_class_bind_template_child (widget_class, BingoPanel, pattern_panel);
  gtk_widget_class_bind_template_child (widget_class, BingoPanel, mode_stack);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_selected);
}

static void
bingo_panel_init (BingoPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
