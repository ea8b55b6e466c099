/* SPDX-License-Identifier: MIT */

#pragma once

#include "tsr-booklet.h"

G_BEGIN_DECLS

/* What to export. With a result, that is written. With only an operation, it is run first. With
 * neither, it is the bare puzzle. */
typedef struct
{
  const TsrState *state;
  const TsrResult *result;
  const TsrOperation *operation;
  const TsrOptions *options;
  const TsrFigure *figure; /* NULL for the operation's, or else the puzzle's */
  guint step;
} TsrSubject;

/* The copy owns what it points to. */
TsrSubject *tsr_subject_copy (const TsrSubject *self);
void tsr_subject_free (TsrSubject *self);
TsrFormat tsr_subject_get_formats (const TsrSubject *self);
/* Whether its PDF is a booklet, to which the page setup applies. */
gboolean tsr_subject_has_pages (const TsrSubject *self);
/* A copy with a result, if it has an operation that is still to run. */
TsrSubject *tsr_subject_resolve (const TsrSubject *self, TsrBudget *budget, GError **error);
/* A copy whose result is in @language; NULL leaves it as it is. */
TsrSubject *tsr_subject_reword (const TsrSubject *self, const TsrLanguage *language);
/* The pages of a resolved subject. */
TsrBooklet *tsr_subject_paginate (const TsrSubject *self, const TsrPageSetup *setup);

/* The figure of a resolved subject, or NULL, and the scene to draw it with. */
const TsrFigure *tsr_subject_get_figure (const TsrSubject *self);
TsrScene tsr_subject_get_scene (const TsrSubject *self);

typedef struct
{
  char *title;
  TsrSubject *subject;
} TsrExportChoice;

/* An array of TsrExportChoice. What is added to it is copied. */
GPtrArray *tsr_export_choices_new (void);
void tsr_export_choices_add (GPtrArray *choices, const char *title, const TsrSubject *subject);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsrSubject, tsr_subject_free)

G_END_DECLS
