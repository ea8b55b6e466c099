/* SPDX-License-Identifier: MIT */

#include "tsr-answer-view.h"

#include "tsr-announce.h"
#include "tsr-job-bar.h"

struct _TsrAnswerView
{
  AdwBin parent_instance;

  GtkWidget *answer_box;
  GtkWidget *impossible_icon;
  GtkLabel *headline;
  GtkLabel *explanation;
  TsrJobBar *job_bar;

  TsrRunner *runner;
};

G_DEFINE_FINAL_TYPE (TsrAnswerView, tsr_answer_view, ADW_TYPE_BIN)

static void
set_line (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
update (TsrAnswerView *self)
{
  const TsrResult *result = self->runner != NULL ? tsr_runner_get_result (self->runner) : NULL;
  const gboolean has_answer = result != NULL && result->headline != NULL;

  if (has_answer)
    {
      set_line (self->headline, result->headline);
      set_line (self->explanation, result->explanation);
      gtk_widget_set_visible (self->impossible_icon, result->verdict == TSR_VERDICT_IMPOSSIBLE);
    }
  gtk_widget_set_visible (self->answer_box, has_answer);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          has_answer || gtk_widget_get_visible (GTK_WIDGET (self->job_bar)));
}

static void
announce (TsrAnswerView *self)
{
  tsr_announce (self->headline);
  tsr_announce (self->explanation);
}

static void
release_runner (TsrAnswerView *self)
{
  if (self->runner != NULL)
    g_signal_handlers_disconnect_by_data (self->runner, self);
  g_clear_object (&self->runner);
}

static void
tsr_answer_view_set_runner (TsrAnswerView *self, TsrRunner *runner)
{
  release_runner (self);
  self->runner = g_object_ref (runner);
  tsr_job_bar_set_runner (self->job_bar, runner);
  g_signal_connect_swapped (runner, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (runner, "finished", G_CALLBACK (announce), self);
  update (self);
}

static void
tsr_answer_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (g_value_get_object (value) != NULL)
    tsr_answer_view_set_runner (TSR_ANSWER_VIEW (object), g_value_get_object (value));
}

static void
tsr_answer_view_dispose (GObject *object)
{
  release_runner (TSR_ANSWER_VIEW (object));

  G_OBJECT_CLASS (tsr_answer_view_parent_class)->dispose (object);
}

static void
tsr_answer_view_class_init (TsrAnswerViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tsr_answer_view_dispose;
  G_OBJECT_CLASS (klass)->set_property = tsr_answer_view_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_object ("runner", NULL, NULL, TSR_TYPE_RUNNER,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/tsr-answer-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TsrAnswerView, answer_box);
  gtk_widget_class_bind_template_child (widget_class, TsrAnswerView, impossible_icon);
  gtk_widget_class_bind_template_child (widget_class, TsrAnswerView, headline);
  gtk_widget_class_bind_template_child (widget_class, TsrAnswerView, explanation);
  gtk_widget_class_bind_template_child (widget_class, TsrAnswerView, job_bar);
}

static void
tsr_answer_view_init (TsrAnswerView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (self->job_bar, "notify::visible", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
}
