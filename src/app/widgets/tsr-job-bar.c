/* SPDX-License-Identifier: MIT */

#include "tsr-job-bar.h"

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"

#define QUIET_TIME (200 * G_TIME_SPAN_MILLISECOND)

struct _TsrJobBar
{
  AdwBin parent_instance;

  GtkWidget *progress_box;
  GtkProgressBar *progress_bar;
  GtkLabel *progress_label;
  GtkWidget *error_box;
  GtkImage *error_icon;
  GtkLabel *error_label;

  TsrRunner *runner;
  gint64 running_since; /* 0 while it is not */
};

G_DEFINE_FINAL_TYPE (TsrJobBar, tsr_job_bar, ADW_TYPE_BIN)

static void
show_progress (TsrJobBar *self)
{
  double fraction;
  g_autofree char *text = tsr_runner_dup_progress (self->runner, &fraction);

  gtk_label_set_text (self->progress_label, text != NULL ? text : _ ("Working…"));
  if (fraction >= 0)
    gtk_progress_bar_set_fraction (self->progress_bar, fraction);
  else if (adw_get_enable_animations (GTK_WIDGET (self)))
    gtk_progress_bar_pulse (self->progress_bar);
  else
    gtk_progress_bar_set_fraction (self->progress_bar, 0);
}

static void
show_error (TsrJobBar *self, const GError *error)
{
  const gboolean is_stop = g_error_matches (error, TSR_ERROR, TSR_ERROR_STOPPED);

  gtk_label_set_text (self->error_label, error->message);
  gtk_image_set_from_icon_name (self->error_icon, is_stop ? "media-playback-stop-symbolic"
                                                          : "dialog-warning-symbolic");
  gtk_widget_set_css_classes (
      self->error_box, (const char *[]){ "horizontal", is_stop ? "dim-label" : "error", NULL });
}

static void
update (TsrJobBar *self)
{
  const GError *error = tsr_runner_get_error (self->runner);
  const gint64 now = g_get_monotonic_time ();
  gboolean is_slow;

  if (!tsr_runner_is_running (self->runner))
    self->running_since = 0;
  else if (self->running_since == 0)
    self->running_since = now;
  is_slow = self->running_since != 0 && now - self->running_since >= QUIET_TIME;

  if (is_slow)
    show_progress (self);
  if (error != NULL)
    show_error (self, error);
  gtk_widget_set_visible (self->progress_box, is_slow);
  gtk_widget_set_visible (self->error_box, error != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), is_slow || error != NULL);
}

static void
on_stop_clicked (TsrJobBar *self)
{
  tsr_runner_stop (self->runner);
}

static void
release_runner (TsrJobBar *self)
{
  if (self->runner != NULL)
    g_signal_handlers_disconnect_by_data (self->runner, self);
  g_clear_object (&self->runner);
}

void
tsr_job_bar_set_runner (TsrJobBar *self, TsrRunner *runner)
{
  if (runner == self->runner)
    return;
  release_runner (self);
  self->runner = g_object_ref (runner);
  g_signal_connect_swapped (runner, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (runner, "progressed", G_CALLBACK (update), self);
  update (self);
}

static void
tsr_job_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (g_value_get_object (value) != NULL)
    tsr_job_bar_set_runner (TSR_JOB_BAR (object), g_value_get_object (value));
}

static void
tsr_job_bar_dispose (GObject *object)
{
  release_runner (TSR_JOB_BAR (object));

  G_OBJECT_CLASS (tsr_job_bar_parent_class)->dispose (object);
}

static void
tsr_job_bar_class_init (TsrJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tsr_job_bar_dispose;
  G_OBJECT_CLASS (klass)->set_property = tsr_job_bar_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_object ("runner", NULL, NULL, TSR_TYPE_RUNNER,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, "/org/tessera/Tessera/tsr-job-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TsrJobBar, progress_box);
  gtk_widget_class_bind_template_child (widget_class, TsrJobBar, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, TsrJobBar, progress_label);
  gtk_widget_class_bind_template_child (widget_class, TsrJobBar, error_box);
  gtk_widget_class_bind_template_child (widget_class, TsrJobBar, error_icon);
  gtk_widget_class_bind_template_child (widget_class, TsrJobBar, error_label);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_clicked);
}

static void
tsr_job_bar_init (TsrJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
