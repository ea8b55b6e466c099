/* SPDX-License-Identifier: MIT */

#include "tsr-panels.h"

#include "app/panels/bingo/bingo-panel.h"
#include "app/panels/mills/mills-panel.h"
#include "app/panels/partition/partition-panel.h"
#include "app/panels/product/product-panel.h"
#include "app/widgets/tsr-answer-view.h"
#include "app/widgets/tsr-job-bar.h"
#include "app/widgets/tsr-mode-switcher.h"

static const struct
{
  const char *puzzle_id;
  GType (*get_type) (void);
} panels[] = {
  { "partition", partition_panel_get_type },
  { "mills", mills_panel_get_type },
  { "product", product_panel_get_type },
  { "bingo", bingo_panel_get_type },
};

TsrPanel *
tsr_panels_create (const TsrPuzzle *puzzle)
{
  /* The shared widgets that any panel's template may name. */
  g_type_ensure (TSR_TYPE_ANSWER_VIEW);
  g_type_ensure (TSR_TYPE_JOB_BAR);
  g_type_ensure (TSR_TYPE_MODE_SWITCHER);

  for (gsize i = 0; i < G_N_ELEMENTS (panels); i++)
    if (g_str_equal (panels[i].puzzle_id, puzzle->id))
      return g_object_new (panels[i].get_type (), NULL);
  g_return_val_if_reached (NULL);
}
