/* SPDX-License-Identifier: MIT */

#include "mills-count-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/tsr-answer-view.h"
#include "mills-board-controller.h"

struct _MillsCountPanel
{
  TsrPanel parent_instance;

  TsrAnswerView *answer;
  GtkWidget *clear_button;
};

G_DEFINE_FINAL_TYPE (MillsCountPanel, mills_count_panel, TSR_TYPE_PANEL)

static void
on_clear_clicked (MillsCountPanel *self)
{
  mills_board_controller_set_up (TSR_PANEL (self), &mills_opening_position);
}

static TsrRunner *
get_runner (TsrPanel *panel)
{
  return tsr_document_get_runner (tsr_panel_get_document (panel));
}

static void
mills_count_panel_attached (TsrPanel *panel)
{
  tsr_answer_view_set_runner (MILLS_COUNT_PANEL (panel)->answer, get_runner (panel));
}

static void
mills_count_panel_update (TsrPanel *panel)
{
  const MillsPosition *position = mills_state_get_position (tsr_panel_get_state (panel));
  /* Translators: The numbers of white and of black playing pieces. */
  g_autofree char *status = g_strdup_printf (_ ("Men on the board: White %u, Black %u"),
                                             mills_set_count (position->men[MILLS_WHITE]),
                                             mills_set_count (position->men[MILLS_BLACK]));

  gtk_widget_set_sensitive (MILLS_COUNT_PANEL (panel)->clear_button,
                            mills_position_get_empty (position) != MILLS_ALL_POINTS);
  tsr_panel_set_status (panel, TSR_STATUS_PLAIN, status);
  mills_board_controller_show (panel, NULL);
}

static void
mills_count_panel_list_exports (TsrPanel *panel, GPtrArray *choices)
{
  const TsrState *state = tsr_panel_get_state (panel);

  tsr_export_choices_add (choices, _ ("Count of Mills"),
                          &(TsrSubject){ .state = state, .operation = &mills_count_operation });
  tsr_export_choices_add (choices, _ ("Position"), &(TsrSubject){ .state = state });
}

static void
mills_count_panel_class_init (MillsCountPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TSR_PANEL_CLASS (klass)->attached = mills_count_panel_attached;
  TSR_PANEL_CLASS (klass)->update = mills_count_panel_update;
  TSR_PANEL_CLASS (klass)->list_exports = mills_count_panel_list_exports;

  g_type_ensure (TSR_TYPE_ANSWER_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/mills/mills-count-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MillsCountPanel, answer);
  gtk_widget_class_bind_template_child (widget_class, MillsCountPanel, clear_button);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_clicked);
}

static void
mills_count_panel_init (MillsCountPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
