/* SPDX-License-Identifier: MIT */

#include "tsr-figure.h"

#include <math.h>

guint
tsr_figure_count_targets (const TsrFigure *self, const TsrScene *scene)
{
  return self->count_targets != NULL ? self->count_targets (scene) : 0;
}

guint
tsr_figure_pick (const TsrFigure *self, const TsrScene *scene, TsrPoint point)
{
  const guint n_targets = tsr_figure_count_targets (self, scene);

  if (self->pick_target != NULL)
    return self->pick_target (scene, point);
  for (guint target = 0; target < n_targets; target++)
    if (tsr_rect_contains (self->locate_target (scene, target), point))
      return target;
  return TSR_NO_TARGET;
}

guint
tsr_figure_find_neighbor (
    const TsrFigure *self, const TsrScene *scene, guint target, int dx, int dy)
{
  const guint n_targets = tsr_figure_count_targets (self, scene);
  const TsrRect from = self->locate_target (scene, target);
  const TsrPoint origin = tsr_rect_center (from);
  const double half_step = (dx != 0 ? from.width : from.height) / 4;
  const guint beside = tsr_figure_pick (
      self, scene, (TsrPoint){ origin.x + dx * from.width, origin.y + dy * from.height });
  double best_cost = G_MAXDOUBLE;
  guint best = target;

  if (beside != TSR_NO_TARGET && beside != target)
    {
      const TsrRect to = self->locate_target (scene, beside);

      if (fabs (dx != 0 ? to.y - from.y : to.x - from.x) < 1e-6)
        return beside;
    }

  for (guint other = 0; other < n_targets; other++)
    {
      const TsrPoint center = tsr_rect_center (self->locate_target (scene, other));
      const double ahead = (center.x - origin.x) * dx + (center.y - origin.y) * dy;
      const double aside = fabs ((center.x - origin.x) * dy + (center.y - origin.y) * dx);
      /* A far target straight ahead beats a near one off to the side. */
      const double cost = ahead + 8 * aside;

      if (ahead > half_step && cost < best_cost)
        {
          best = other;
          best_cost = cost;
        }
    }
  return best;
}

TsrRect
tsr_figure_fit (const TsrFigure *self, TsrScene *scene, TsrRect area, double *scale)
{
  TsrRect best = { 0 };
  gboolean best_upright = FALSE;

  *scale = -1;
  for (scene->upright = FALSE; scene->upright <= TRUE; scene->upright++)
    {
      const TsrSize size = self->measure (scene);
      const TsrRect fitted = tsr_rect_fit (area, size);

      if (fitted.width / size.width > *scale)
        {
          best = fitted;
          best_upright = scene->upright;
          *scale = fitted.width / size.width;
        }
    }
  scene->upright = best_upright;
  return best;
}

void
tsr_figure_draw_in (const TsrFigure *self, const TsrScene *scene, TsrCanvas *canvas, TsrRect area)
{
  const TsrSize size = self->measure (scene);
  const TsrRect fitted = tsr_rect_fit (area, size);
  const TsrPoint corner = tsr_canvas_snap (canvas, (TsrPoint){ fitted.x, fitted.y });
  const double scale = fitted.width / size.width;

  if (!(scale > 0))
    return;
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, corner.x, corner.y);
  cairo_scale (canvas->cr, scale, scale);
  self->draw (scene, canvas);
  cairo_restore (canvas->cr);
}

char *
tsr_figure_dup_caption (const TsrFigure *self, const TsrScene *scene)
{
  if (self->caption != NULL)
    return self->caption (scene);
  return scene->result != NULL ? g_strdup (scene->result->headline) : NULL;
}

void
tsr_scene_set (TsrScene *self, const TsrScene *other)
{
  g_autoptr (TsrState) old_state = (TsrState *) self->state;
  g_autoptr (TsrResult) old_result = (TsrResult *) self->result;

  *self = other != NULL ? *other : (TsrScene){ 0 };
  if (self->state != NULL)
    tsr_state_ref (self->state);
  if (self->result != NULL)
    tsr_result_ref (self->result);
  g_clear_pointer (&old_result, tsr_result_unref);
  g_clear_pointer (&old_state, tsr_state_unref);
}
