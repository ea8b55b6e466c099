/* SPDX-License-Identifier: MIT */

#include "mills-tables-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/tsr-job-bar.h"
#include "puzzles/mills/engine/tables/mills-tables.h"
#include "puzzles/mills/operations/mills-operations.h"

/* The search builds these by itself. */
#define AUTOMATIC_MEN 8

struct _MillsTablesPanel
{
  TsrPanel parent_instance;

  AdwActionRow *tables_row;
  GtkWidget *build_button;
  TsrJobBar *build_bar;

  /* Not one of the document's, so that the work goes on through edits. */
  TsrRunner *runner;
};

G_DEFINE_FINAL_TYPE (MillsTablesPanel, mills_tables_panel, TSR_TYPE_PANEL)

static void
on_build_clicked (MillsTablesPanel *self)
{
  g_autoptr (TsrOptions) options =
      tsr_options_new ("build-tables", G_STRINGIFY (MILLS_TABLES_MAX_MEN), NULL);

  tsr_runner_start (self->runner, &mills_tables_operation, NULL, options);
}

static void
show_tables (MillsTablesPanel *self)
{
  guint cached = mills_tables_get_cached_men ();
  guint n_men = MAX (cached, AUTOMATIC_MEN);
  /* Translators: %u is the number of playing pieces of both sides together. */
  g_autofree char *text = g_strdup_printf (
      ngettext ("Exact results for up to %u man", "Exact results for up to %u men", n_men), n_men);

  adw_action_row_set_subtitle (self->tables_row, text);
  gtk_widget_set_visible (self->build_button, n_men < MILLS_TABLES_MAX_MEN);
  gtk_widget_set_sensitive (self->build_button, !tsr_runner_is_running (self->runner));
}

static void
on_finished (MillsTablesPanel *self)
{
  const TsrResult *result = tsr_runner_get_result (self->runner);

  if (result == NULL)
    return;

  tsr_panel_toast (TSR_PANEL (self), result->headline);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    tsr_document_refresh (tsr_panel_get_document (TSR_PANEL (self)));
}

static void
mills_tables_panel_dispose (GObject *object)
{
  MillsTablesPanel *self = MILLS_TABLES_PANEL (object);

  if (self->runner != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->runner, self);
      tsr_runner_clear (self->runner);
    }
  g_clear_object (&self->runner);
  G_OBJECT_CLASS (mills_tables_panel_parent_class)->dispose (object);
}

static void
mills_tables_panel_class_init (MillsTablesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mills_tables_panel_dispose;

  g_type_ensure (TSR_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/mills/mills-tables-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MillsTablesPanel, tables_row);
  gtk_widget_class_bind_template_child (widget_class, MillsTablesPanel, build_button);
  gtk_widget_class_bind_template_child (widget_class, MillsTablesPanel, build_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_build_clicked);
}

static void
mills_tables_panel_init (MillsTablesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->runner = tsr_runner_new ();
  tsr_job_bar_set_runner (self->build_bar, self->runner);
  g_signal_connect_swapped (self->runner, "changed", G_CALLBACK (show_tables), self);
  g_signal_connect_swapped (self->runner, "finished", G_CALLBACK (on_finished), self);
  show_tables (self);
}
