/* SPDX-License-Identifier: MIT */

#pragma once

#include "tsr-canvas.h"

G_BEGIN_DECLS

/* What a person does to a figure. Each kind in a row is tried only if the one before it was not
 * handled: CLICK, then ACTIVATE or ERASE; KEY, then CHARACTER, then ACTIVATE or ERASE. */
typedef enum
{
  TSR_EVENT_CLICK,
  TSR_EVENT_KEY,
  TSR_EVENT_CHARACTER,
  TSR_EVENT_ACTIVATE,   /* a click, Space, Enter or an assistive action */
  TSR_EVENT_ERASE,      /* a secondary click, Delete, Backspace or an assistive action */
  TSR_EVENT_DRAG_BEGIN, /* handle it to get the rest; otherwise the drag pans */
  TSR_EVENT_DRAG_MOVE,
  TSR_EVENT_DRAG_END,
  TSR_EVENT_DRAG_CANCEL,
} TsrEventKind;

typedef enum
{
  TSR_KEY_NONE,
  TSR_KEY_LEFT,
  TSR_KEY_RIGHT,
  TSR_KEY_UP,
  TSR_KEY_DOWN,
  TSR_KEY_HOME,
  TSR_KEY_END,
  TSR_KEY_PAGE_UP,
  TSR_KEY_PAGE_DOWN,
  TSR_KEY_SPACE,
  TSR_KEY_ENTER,
  TSR_KEY_BACKSPACE,
  TSR_KEY_DELETE,
  TSR_KEY_ESCAPE,
} TsrKey;

typedef struct
{
  TsrEventKind kind;
  guint target; /* under the pointer, which can be TSR_NO_TARGET, or for a key under the cursor */

  TsrPoint point; /* in the figure's units */
  gboolean secondary;
  TsrPoint start; /* of a drag */
  guint start_target;

  TsrKey key;
  gboolean shift;
  gboolean control;
  gunichar character; /* with digits folded to ASCII */
} TsrEvent;

static inline gboolean
tsr_event_is_drag (const TsrEvent *self)
{
  return self->kind >= TSR_EVENT_DRAG_BEGIN;
}

/* Whether it is @key with no modifier. */
static inline gboolean
tsr_event_is_key (const TsrEvent *self, TsrKey key)
{
  return self->kind == TSR_EVENT_KEY && self->key == key && !self->shift && !self->control;
}

/* The way that an arrow key points. FALSE for any other event. */
static inline gboolean
tsr_event_get_arrow (const TsrEvent *self, int *dx, int *dy)
{
  *dx = (self->key == TSR_KEY_RIGHT) - (self->key == TSR_KEY_LEFT);
  *dy = (self->key == TSR_KEY_DOWN) - (self->key == TSR_KEY_UP);
  return self->kind == TSR_EVENT_KEY && (*dx != 0 || *dy != 0);
}

G_END_DECLS
