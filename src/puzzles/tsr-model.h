/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-bindable.h"
#include "core/model/tsr-document.h"
#include "render/tsr-event.h"
#include "render/tsr-subject.h"

G_BEGIN_DECLS

/* What the window shows of a document and what can be done to it, with no widget in sight. Each
 * puzzle has a root model, which can add a part for each of its modes or concerns.
 *
 * Every model has the properties "active", for whether the mode is one of its own, and "mode". The
 * root has "status", "status-icon" and "status-style"; "veiled", while the text box must not show;
 * and "away", which the window sets while it is hidden or in the background.
 *
 * The root asks things of the window by the signals "message" (text), "copy" (text), "export"
 * (choices), "confirm" (question) and "open" (state). A model with a board emits "scene-changed",
 * "cursor-moved", "animate" (milliseconds), "focus" and "bell". */
#define TSR_TYPE_MODEL (tsr_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (TsrModel, tsr_model, TSR, MODEL, TsrBindable)

/* All of these but the name are optional. */
struct _TsrModelClass
{
  TsrBindableClass parent_class;

  const char *name;       /* of its template, and the prefix of its actions and settings */
  guint modes;            /* a bit for each one in which it is active; 0 for all */
  gboolean has_own_board; /* it is shown elsewhere, and leaves the root's board alone */

  /* The document is there: add parts and runners. */
  void (*start) (TsrModel *self);
  /* The state has changed, in any mode: drop what belonged to the old one. */
  void (*reset) (TsrModel *self);

  /* The rest is called only while it is active. */

  /* Puts the properties, the actions, the status and the scene. */
  void (*update) (TsrModel *self);
  gboolean (*handle) (TsrModel *self, const TsrEvent *event);
  /* After tsr_model_animate(), from 0 to 1 whatever the mode: move the overlay, which is redrawn.
   */
  void (*animate) (TsrModel *self, double progress);
  /* Applies what has been typed but not yet entered. */
  void (*commit) (TsrModel *self);
  /* Offers what can be exported now, the most likely first; Copy takes that one. */
  void (*list_exports) (TsrModel *self, GPtrArray *choices);
};

typedef enum
{
  TSR_TONE_PLAIN,
  TSR_TONE_INFO,
  TSR_TONE_SUCCESS,
  TSR_TONE_PROBLEM,
} TsrTone;

typedef struct
{
  const char *heading;
  const char *body;
  const char *verb;     /* on the button that goes on, with a mnemonic */
  GAction *action;      /* which that button activates */
  gboolean is_harmless; /* going on spoils nothing */
} TsrQuestion;

/* For the window, and for tests in its place. */

TsrModel *tsr_model_new (TsrDocument *document);
const char *tsr_model_get_name (TsrModel *self);
/* The root, and then its parts. */
GPtrArray *tsr_model_list_parts (TsrModel *self);
/* Offers @event to the active parts in turn, and last to the root. */
gboolean tsr_model_handle (TsrModel *self, const TsrEvent *event);
void tsr_model_commit (TsrModel *self);
/* Never empty: the bare puzzle can always be exported. */
GPtrArray *tsr_model_list_exports (TsrModel *self);
void tsr_model_advance_animation (TsrModel *self, double progress);

/* For subclasses. @self is any of a document's models. */

TsrModel *tsr_model_get_root (gpointer self);
gpointer tsr_model_add_part (gpointer self, GType type);
gpointer tsr_model_find_part (gpointer self, GType type);
TsrDocument *tsr_model_get_document (gpointer self);
gconstpointer tsr_model_get_state (gpointer self);
/* Takes @state, and makes it a step of undo. */
void tsr_model_edit (gpointer self, TsrState *state);
/* A runner of the document. @on_finished is void (Self *), or NULL. */
TsrRunner *tsr_model_add_runner (gpointer self, GCallback on_finished);

/* Copies @scene and keeps its state and result alive; its overlay must last until the next one. */
void tsr_model_show (gpointer self, const TsrFigure *figure, const TsrScene *scene);
const TsrFigure *tsr_model_get_figure (gpointer self);
const TsrScene *tsr_model_get_scene (gpointer self);
guint tsr_model_get_cursor (gpointer self);
/* The board also pans to it. */
void tsr_model_set_cursor (gpointer self, guint target);
/* A pinned cursor shows even without the keyboard focus, for controls that act on it. */
gboolean tsr_model_is_cursor_pinned (gpointer self);
void tsr_model_pin_cursor (gpointer self, gboolean pinned);
/* Ends any animation, and unless @milliseconds is 0 starts one. With no board, nothing happens. */
void tsr_model_animate (gpointer self, guint milliseconds);
void tsr_model_focus_board (gpointer self);
void tsr_model_ring_bell (gpointer self);

/* The line under the board. All text is plain. */
void tsr_model_put_status (gpointer self, TsrTone tone, const char *text);
/* Puts the string property PREFIX-icon, and the CSS classes in PREFIX-style. */
void tsr_model_put_tone (gpointer self, const char *prefix, TsrTone tone);
/* A passing message, such as why an edit was refused. */
void tsr_model_say (gpointer self, const char *text);
void tsr_model_confirm (gpointer self, const TsrQuestion *question);
void tsr_model_copy (gpointer self, const char *text);
/* Opens the export dialog, from which it can also be printed, on this one subject. */
void tsr_model_export (gpointer self, const char *title, const TsrSubject *subject);
/* Takes @state, which is other work than this document's: a new game, say. */
void tsr_model_open (gpointer self, TsrState *state);

G_END_DECLS
