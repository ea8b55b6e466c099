/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-operation.h"
#include "tsr-canvas.h"

G_BEGIN_DECLS

#define TSR_NO_TARGET G_MAXUINT

/* Everything that a picture depends on. */
typedef struct
{
  const TsrState *state;   /* NULL only for the result of an operation with no input */
  const TsrResult *result; /* NULL until there is one */
  guint step;              /* which solution, call or move to show; 0 is the plain answer */
  gboolean upright;        /* the space is tall, so stack the parts of the picture */
  gconstpointer overlay;   /* a panel's drag, hint or animation; NULL in every export */
  gboolean compact;        /* its text would be too small to read, so show less, and larger */
} TsrScene;

/* One picture, for the screen and every export. Its units are about pixels at a comfortable
 * size. Targets are what can be clicked, focused and read aloud, numbered from 0. */
struct _TsrFigure
{
  TsrSize (*measure) (const TsrScene *scene);
  /* The background is already painted. Runs on any thread. */
  void (*draw) (const TsrScene *scene, TsrCanvas *canvas);
  /* Optional: a translated line under an exported picture; the result's headline by default. */
  char *(*caption) (const TsrScene *scene);

  /* Optional, all three or none. */
  guint (*count_targets) (const TsrScene *scene);
  TsrRect (*locate_target) (const TsrScene *scene, guint target);
  /* Its translated name and state: "Row 2, column 3: 7, group b". */
  char *(*describe_target) (const TsrScene *scene, guint target);
  /* Optional: a quicker way than trying every target. */
  guint (*pick_target) (const TsrScene *scene, TsrPoint point);
  gboolean round_targets;
};

/* For a scene that is kept: it holds references to those of @other, and NULL lets them go. */
void tsr_scene_set (TsrScene *self, const TsrScene *other);

guint tsr_figure_count_targets (const TsrFigure *self, const TsrScene *scene);
/* The target at @point, or TSR_NO_TARGET. */
guint tsr_figure_pick (const TsrFigure *self, const TsrScene *scene, TsrPoint point);
/* Where an arrow key leads from @target; @target itself at the edge. */
guint tsr_figure_find_neighbor (
    const TsrFigure *self, const TsrScene *scene, guint target, int dx, int dy);
/* Where the figure lies in @area, and at what @scale. Sets `upright` to whichever is larger. */
TsrRect tsr_figure_fit (const TsrFigure *self, TsrScene *scene, TsrRect area, double *scale);
char *tsr_figure_dup_caption (const TsrFigure *self, const TsrScene *scene);
/* Draws the figure as large as fits in @area. */
void
tsr_figure_draw_in (const TsrFigure *self, const TsrScene *scene, TsrCanvas *canvas, TsrRect area);

G_END_DECLS
