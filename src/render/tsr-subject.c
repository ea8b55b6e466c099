/* SPDX-License-Identifier: MIT */

#include "tsr-subject.h"

TsrSubject *
tsr_subject_copy (const TsrSubject *self)
{
  TsrSubject *copy = g_memdup2 (self, sizeof *self);

  if (self->result != NULL)
    {
      tsr_result_ref (self->result);
      copy->operation = self->result->operation;
      if (self->state == NULL)
        copy->state = self->result->state;
    }
  if (copy->state != NULL)
    tsr_state_ref (copy->state);
  copy->options = tsr_options_copy (self->options);
  return copy;
}

void
tsr_subject_free (TsrSubject *self)
{
  if (self->result != NULL)
    tsr_result_unref ((TsrResult *) self->result);
  if (self->state != NULL)
    tsr_state_unref ((TsrState *) self->state);
  tsr_options_free ((TsrOptions *) self->options);
  g_free (self);
}

static const TsrOperation *
get_operation (const TsrSubject *self)
{
  return self->result != NULL ? self->result->operation : self->operation;
}

const TsrFigure *
tsr_subject_get_figure (const TsrSubject *self)
{
  if (self->figure != NULL)
    return self->figure;
  return get_operation (self) != NULL ? get_operation (self)->figure : self->state->puzzle->figure;
}

TsrScene
tsr_subject_get_scene (const TsrSubject *self)
{
  return (TsrScene){ .state = self->state, .result = self->result, .step = self->step };
}

gboolean
tsr_subject_has_pages (const TsrSubject *self)
{
  return self->figure == NULL && get_operation (self) != NULL &&
         get_operation (self)->paginate != NULL;
}

TsrFormat
tsr_subject_get_formats (const TsrSubject *self)
{
  TsrFormat formats = get_operation (self) != NULL ? get_operation (self)->formats
                                                   : TSR_FORMAT_TEXT | TSR_FORMAT_JSON;

  if (tsr_subject_get_figure (self) != NULL)
    formats |= TSR_FORMATS_PICTURE;
  if (tsr_subject_has_pages (self))
    formats |= TSR_FORMAT_PDF;
  return formats;
}

TsrSubject *
tsr_subject_resolve (const TsrSubject *self, TsrBudget *budget, GError **error)
{
  TsrJob job = {
    .operation = self->operation, .state = self->state, .options = self->options, .budget = budget
  };
  g_autoptr (TsrResult) result = NULL;
  TsrSubject resolved = *self;

  if (self->result == NULL && self->operation != NULL)
    {
      resolved.result = result = tsr_job_run (&job, error);
      if (result == NULL)
        return NULL;
    }
  return tsr_subject_copy (&resolved);
}

TsrSubject *
tsr_subject_reword (const TsrSubject *self, const TsrLanguage *language)
{
  TSR_IN_LANGUAGE (language);
  g_autoptr (TsrResult) result = NULL;
  TsrSubject reworded = *self;

  if (self->result == NULL || language == NULL)
    return tsr_subject_copy (self);
  result = tsr_result_reword (self->result);
  reworded.result = result;
  return tsr_subject_copy (&reworded);
}

static void
draw_verdict (const TsrResult *result, guint item, TsrCanvas *canvas, TsrRect area)
{
  g_autofree char *text = g_strjoin ("\n", result->headline, result->explanation, NULL);

  tsr_canvas_paragraph (canvas, area, &(TsrTextStyle){ .size = 13, .color = canvas->palette->ink },
                        text);
}

TsrBooklet *
tsr_subject_paginate (const TsrSubject *self, const TsrPageSetup *setup)
{
  TSR_IN_LANGUAGE (setup->language);
  g_autoptr (TsrSubject) reworded = tsr_subject_reword (self, setup->language);
  const TsrScene scene = tsr_subject_get_scene (reworded);
  TsrBooklet *booklet;

  if (!tsr_subject_has_pages (self))
    return tsr_booklet_new_for_figure (tsr_subject_get_figure (self), &scene, setup);

  booklet = tsr_booklet_new (reworded->result, setup);
  if (tsr_booklet_count_pages (booklet) == 0)
    tsr_booklet_add_section (booklet,
                             &(TsrSection){ .n_items = 1, .per_page = 1, .draw = draw_verdict });
  return booklet;
}

static void
export_choice_free (gpointer data)
{
  TsrExportChoice *choice = data;

  g_free (choice->title);
  tsr_subject_free (choice->subject);
  g_free (choice);
}

GPtrArray *
tsr_export_choices_new (void)
{
  return g_ptr_array_new_with_free_func (export_choice_free);
}

void
tsr_export_choices_add (GPtrArray *choices, const char *title, const TsrSubject *subject)
{
  TsrExportChoice *choice = g_new (TsrExportChoice, 1);

  choice->title = g_strdup (title);
  choice->subject = tsr_subject_copy (subject);
  g_ptr_array_add (choices, choice);
}
