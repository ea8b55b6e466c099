/* SPDX-License-Identifier: MIT */

#include "partition-set-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/tsr-answer-view.h"
#include "partition-maker.h"
#include "puzzles/partition/operations/partition-play.h"
#include "puzzles/partition/operations/partition-reason.h"

struct _PartitionSetPanel
{
  TsrPanel parent_instance;

  TsrAnswerView *report_view;
  GtkWidget *inspect_button;
  GtkToggleButton *solution_toggle;
  GtkListBox *fix_list;
  GtkWidget *no_fix_label;
  TsrPanel *maker;
};

G_DEFINE_FINAL_TYPE (PartitionSetPanel, partition_set_panel, TSR_TYPE_PANEL)

static TsrRunner *
get_runner (PartitionSetPanel *self)
{
  return tsr_document_get_runner (tsr_panel_get_document (TSR_PANEL (self)));
}

static const PartitionReport *
get_report (PartitionSetPanel *self)
{
  const TsrResult *result = tsr_runner_get_result (get_runner (self));

  return result != NULL && result->operation == &partition_inspect_operation
             ? (const PartitionReport *) result
             : NULL;
}

static void
inspect (PartitionSetPanel *self)
{
  tsr_document_refresh (tsr_panel_get_document (TSR_PANEL (self)));
}

static void
apply_fix (PartitionSetPanel *self, GtkWidget *button)
{
  const PartitionReport *report = get_report (self);
  const int index = gtk_list_box_row_get_index (
      GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW)));
  const PartitionState *state = tsr_panel_get_state (TSR_PANEL (self));
  g_autofree guint8 *cells =
      partition_fix_apply (&g_array_index (report->fixes, PartitionFix, index), &state->grid);
  PartitionGrid grid = state->grid;

  grid.cells = cells;
  gtk_widget_grab_focus (GTK_WIDGET (tsr_panel_get_board (TSR_PANEL (self))));
  tsr_document_edit (tsr_panel_get_document (TSR_PANEL (self)),
                     &partition_state_new (&grid, PARTITION_MODE_SET, NULL)->base);
}

static char *
describe_changes (const PartitionFix *fix, const PartitionGrid *grid)
{
  GString *text = g_string_new (NULL);

  for (const PartitionChange *change = fix->changes; change < fix->changes + fix->n_changes;
       change++)
    {
      g_string_append (text, text->len > 0 ? "\n" : "");
      /* Translators: the last two placeholders are the digit in that cell and the one to put there.
       */
      g_string_append_printf (text, _ ("Row %1$u, column %2$u: %3$u → %4$u"),
                              change->cell / grid->columns + 1, change->cell % grid->columns + 1,
                              grid->cells[change->cell], change->digit);
    }
  return g_string_free (text, FALSE);
}

static void
add_fix_row (PartitionSetPanel *self, const PartitionFix *fix, const PartitionGrid *grid)
{
  g_autofree char *changes = describe_changes (fix, grid);
  GtkWidget *button = gtk_button_new_with_label (_ ("Apply"));
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                    fix->unique ? _ ("For One Solution") : _ ("For a Solution"),
                                    "subtitle", changes, NULL);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  changes, -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (apply_fix), self);
  adw_action_row_add_suffix (row, button);
  gtk_list_box_append (self->fix_list, GTK_WIDGET (row));
}

static void
show_fixes (PartitionSetPanel *self, const GArray *fixes, const PartitionGrid *grid)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->fix_list, 0)) != NULL)
    gtk_list_box_remove (self->fix_list, GTK_WIDGET (row));
  for (guint i = 0; fixes != NULL && i < fixes->len; i++)
    add_fix_row (self, &g_array_index (fixes, PartitionFix, i), grid);

  gtk_widget_set_visible (GTK_WIDGET (self->fix_list), fixes != NULL && fixes->len > 0);
  gtk_widget_set_visible (self->no_fix_label, fixes != NULL && fixes->len == 0);
}

static void
show_scene (PartitionSetPanel *self)
{
  const TsrScene scene = {
    .state = tsr_panel_get_state (TSR_PANEL (self)),
    .result = (const TsrResult *) get_report (self),
    .step = gtk_toggle_button_get_active (self->solution_toggle),
  };

  tsr_board_show (tsr_panel_get_board (TSR_PANEL (self)), &partition_report_figure, &scene);
}

static void
partition_set_panel_update (TsrPanel *panel)
{
  PartitionSetPanel *self = PARTITION_SET_PANEL (panel);
  const PartitionState *state = tsr_panel_get_state (panel);
  const PartitionReport *report = get_report (self);
  g_autofree char *target = NULL;
  const gboolean divides = partition_describe_target (&state->grid, &target);

  tsr_panel_set_status (panel, divides ? TSR_STATUS_PLAIN : TSR_STATUS_PROBLEM, target);
  gtk_widget_set_visible (self->inspect_button, tsr_runner_get_error (get_runner (self)) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->solution_toggle),
                          report != NULL && report->whole != NULL);
  show_fixes (self, report != NULL ? report->fixes : NULL, &state->grid);
  show_scene (self);
  tsr_panel_update (self->maker);
}

static void
partition_set_panel_attached (TsrPanel *panel)
{
  PartitionSetPanel *self = PARTITION_SET_PANEL (panel);

  tsr_answer_view_set_runner (self->report_view, get_runner (self));
  tsr_panel_attach (self->maker, tsr_panel_get_document (panel), tsr_panel_get_board (panel));
}

static void
partition_set_panel_list_exports (TsrPanel *panel, GPtrArray *choices)
{
  const TsrState *state = tsr_panel_get_state (panel);
  const PartitionReport *report = get_report (PARTITION_SET_PANEL (panel));

  tsr_export_choices_add (choices, _ ("Puzzle"), &(TsrSubject){ .state = state });
  if (report != NULL)
    tsr_export_choices_add (choices, _ ("Solution"),
                            &(TsrSubject){ .state = state, .result = &report->base, .step = 1 });
}

static void
partition_set_panel_class_init (PartitionSetPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TsrPanelClass *panel_class = TSR_PANEL_CLASS (klass);

  panel_class->attached = partition_set_panel_attached;
  panel_class->update = partition_set_panel_update;
  panel_class->list_exports = partition_set_panel_list_exports;

  g_type_ensure (PARTITION_TYPE_MAKER);
  g_type_ensure (TSR_TYPE_ANSWER_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/tessera/Tessera/partition/partition-set-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PartitionSetPanel, report_view);
  gtk_widget_class_bind_template_child (widget_class, PartitionSetPanel, inspect_button);
  gtk_widget_class_bind_template_child (widget_class, PartitionSetPanel, solution_toggle);
  gtk_widget_class_bind_template_child (widget_class, PartitionSetPanel, fix_list);
  gtk_widget_class_bind_template_child (widget_class, PartitionSetPanel, no_fix_label);
  gtk_widget_class_bind_template_child (widget_class, PartitionSetPanel, maker);
  gtk_widget_class_bind_template_callback (widget_class, inspect);
  gtk_widget_class_bind_template_callback (widget_class, show_scene);
}

static void
partition_set_panel_init (PartitionSetPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
