/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-language.h"
#include "tsr-figure.h"

G_BEGIN_DECLS

/* Page layout for PDF and the printer: sections of like items, in a grid under a title and over a
 * page number. Units are points. */

typedef enum
{
  TSR_PAPER_A4,
  TSR_PAPER_LETTER,
} TsrPaper;

typedef struct
{
  TsrPaper paper;
  guint per_page;              /* 1, 2, 4 or 6 */
  const char *title;           /* the user's plain text, or NULL */
  const TsrLanguage *language; /* of the words in any picture or page; NULL for the user's */
} TsrPageSetup;

typedef void (*TsrItemFunc) (const TsrResult *result, guint item, TsrCanvas *canvas, TsrRect area);

typedef struct
{
  const char *heading; /* translated, or NULL; it is copied */
  guint n_items;
  guint per_page; /* 0 for the user's choice; 1 gives each item the whole page */
  TsrItemFunc draw;
} TsrSection;

/* Calls the paginate() of @result's operation. */
TsrBooklet *tsr_booklet_new (const TsrResult *result, const TsrPageSetup *setup);
/* One page that holds one figure and its caption. */
TsrBooklet *tsr_booklet_new_for_figure (const TsrFigure *figure,
                                        const TsrScene *scene,
                                        const TsrPageSetup *setup);
void tsr_booklet_free (TsrBooklet *self);

/* A section starts on a new page. */
void tsr_booklet_add_section (TsrBooklet *self, const TsrSection *section);
/* The title to use when the user gave none. */
void tsr_booklet_set_default_title (TsrBooklet *self, const char *title);
/* A line under the title of each page; an empty one takes no room. */
void tsr_booklet_set_author (TsrBooklet *self, const char *author);

guint tsr_booklet_count_pages (const TsrBooklet *self);
/* That of the locale. */
TsrPaper tsr_paper_get_default (void);
TsrSize tsr_paper_get_size (TsrPaper paper);
void tsr_booklet_draw_page (const TsrBooklet *self, guint page, TsrCanvas *canvas, TsrSize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsrBooklet, tsr_booklet_free)

G_END_DECLS
