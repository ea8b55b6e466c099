/* SPDX-License-Identifier: MIT */

#include "tsr-item-dialog.h"

#include "app/widgets/tsr-job-bar.h"

struct _TsrItemDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  GtkStringList *titles;
  GtkWidget *list;
  TsrJobBar *job_bar;

  TsrResult *loaded;
  TsrState *current;
  TsrRunner *reader;
};

G_DEFINE_FINAL_TYPE (TsrItemDialog, tsr_item_dialog, ADW_TYPE_WINDOW)

static guint chosen_signal;

static void
on_activated (TsrItemDialog *self, guint position)
{
  tsr_load_item (self->reader, (const TsrLoaded *) self->loaded, position, self->current);
}

static void
on_read (TsrItemDialog *self)
{
  if (tsr_runner_get_result (self->reader) == NULL)
    return;
  g_signal_emit (self, chosen_signal, 0, tsr_runner_get_result (self->reader));
  gtk_window_close (GTK_WINDOW (self));
}

TsrItemDialog *
tsr_item_dialog_new (GtkWindow *parent,
                     const TsrLoaded *loaded,
                     const char *name,
                     const TsrState *current)
{
  TsrItemDialog *self = g_object_new (TSR_TYPE_ITEM_DIALOG, "transient-for", parent, NULL);

  self->loaded = tsr_result_ref (&loaded->base);
  self->current = tsr_state_ref (current);
  adw_window_title_set_subtitle (self->heading, name);
  gtk_string_list_splice (self->titles, 0, 0, (const char *const *) loaded->input.items);
  gtk_window_set_focus (GTK_WINDOW (self), self->list);
  return self;
}

static void
tsr_item_dialog_dispose (GObject *object)
{
  TsrItemDialog *self = TSR_ITEM_DIALOG (object);

  g_clear_pointer (&self->loaded, tsr_result_unref);
  g_clear_pointer (&self->current, tsr_state_unref);
  g_clear_object (&self->reader);

  G_OBJECT_CLASS (tsr_item_dialog_parent_class)->dispose (object);
}

static void
tsr_item_dialog_class_init (TsrItemDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tsr_item_dialog_dispose;
  chosen_signal = g_signal_new ("chosen", TSR_TYPE_ITEM_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/tsr-item-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TsrItemDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, TsrItemDialog, titles);
  gtk_widget_class_bind_template_child (widget_class, TsrItemDialog, list);
  gtk_widget_class_bind_template_child (widget_class, TsrItemDialog, job_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
tsr_item_dialog_init (TsrItemDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->reader = tsr_runner_new ();
  tsr_job_bar_set_runner (self->job_bar, self->reader);
  g_signal_connect_object (self->reader, "finished", G_CALLBACK (on_read), self, G_CONNECT_SWAPPED);
}
