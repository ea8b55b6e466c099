/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "app/board/tsr-board.h"
#include "app/document/tsr-document.h"
#include "render/tsr-export.h"

G_BEGIN_DECLS

/* The controls of one puzzle, beside the board or below it. The page around it has the examples,
 * the puzzle as text, the status line and the scrolling. A panel must fit in 330 px. */
#define TSR_TYPE_PANEL (tsr_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (TsrPanel, tsr_panel, TSR, PANEL, AdwBin)

typedef struct
{
  char *title;
  TsrSubject *subject;
} TsrExportChoice;

struct _TsrPanelClass
{
  AdwBinClass parent_class;

  /* The document and the board are there: connect to them with g_signal_connect_object(). */
  void (*attached) (TsrPanel *self);
  /* The state or the main runner has changed: set the widgets, the status and the board's scene. */
  void (*update) (TsrPanel *self);
  /* Offers what can be exported now, the most likely first; Copy takes that one. */
  void (*list_exports) (TsrPanel *self, GPtrArray *choices);
};

typedef enum
{
  TSR_STATUS_PLAIN,
  TSR_STATUS_SUCCESS,
  TSR_STATUS_PROBLEM,
} TsrStatusKind;

/* A panel that holds other panels, one for each mode, passes these three calls on to them. */
void tsr_panel_attach (TsrPanel *self, TsrDocument *document, TsrBoard *board);
void tsr_panel_update (TsrPanel *self);
void tsr_panel_list_exports (TsrPanel *self, GPtrArray *choices);

/* TRUE inside update(), when a widget's signal is an echo and no edit. */
gboolean tsr_panel_is_updating (TsrPanel *self);
TsrDocument *tsr_panel_get_document (TsrPanel *self);
TsrBoard *tsr_panel_get_board (TsrPanel *self);
gconstpointer tsr_panel_get_state (TsrPanel *self);

/* The line under the board, in plain text. */
void tsr_panel_set_status (TsrPanel *self, TsrStatusKind kind, const char *text);
/* A passing message in plain text, such as why an edit was refused. */
void tsr_panel_toast (TsrPanel *self, const char *text);
/* Opens the export dialog, from which it can also be printed, on this one subject. */
void tsr_panel_export (TsrPanel *self, const char *title, const TsrSubject *subject);

/* Both are copied. */
void tsr_export_choices_add (GPtrArray *choices, const char *title, const TsrSubject *subject);
GPtrArray *tsr_export_choices_new (void);

G_END_DECLS
