/* SPDX-License-Identifier: MIT */

#include "tsr-widgets.h"

#include "app/board/tsr-board.h"
#include "app/panels/bingo/bingo-entry.h"
#include "app/panels/bingo/bingo-odds-table.h"
#include "app/panels/bingo/bingo-pattern-grid.h"
#include "app/panels/bingo/bingo-pictures-button.h"
#include "app/panels/bingo/bingo-replay-slider.h"
#include "app/panels/bingo/bingo-screen-button.h"
#include "app/panels/bingo/bingo-shapes-view.h"
#include "app/panels/mills/mills-feature-key.h"
#include "app/panels/mills/mills-move-grid.h"
#include "app/panels/partition/partition-entry-list.h"
#include "app/panels/partition/partition-fix-list.h"
#include "app/panels/partition/partition-tile-grid.h"
#include "app/panels/product/product-slider.h"
#include "app/panels/tsr-panel.h"
#include "tsr-answer-view.h"
#include "tsr-button.h"
#include "tsr-choice-row.h"
#include "tsr-job-bar.h"
#include "tsr-left-to-right.h"
#include "tsr-mode-switcher.h"
#include "tsr-number-row.h"
#include "tsr-problem.h"
#include "tsr-wheel-guard.h"

void
tsr_widgets_init (void)
{
  g_type_ensure (TSR_TYPE_ANSWER_VIEW);
  g_type_ensure (TSR_TYPE_BOARD);
  g_type_ensure (TSR_TYPE_BUTTON);
  g_type_ensure (TSR_TYPE_CHOICE_ROW);
  g_type_ensure (TSR_TYPE_JOB_BAR);
  g_type_ensure (TSR_TYPE_LEFT_TO_RIGHT);
  g_type_ensure (TSR_TYPE_MODE_SWITCHER);
  g_type_ensure (TSR_TYPE_NUMBER_ROW);
  g_type_ensure (TSR_TYPE_PANEL);
  g_type_ensure (TSR_TYPE_PROBLEM);
  g_type_ensure (TSR_TYPE_WHEEL_GUARD);

  g_type_ensure (BINGO_TYPE_ENTRY);
  g_type_ensure (BINGO_TYPE_ODDS_TABLE);
  g_type_ensure (BINGO_TYPE_PATTERN_GRID);
  g_type_ensure (BINGO_TYPE_PICTURES_BUTTON);
  g_type_ensure (BINGO_TYPE_REPLAY_SLIDER);
  g_type_ensure (BINGO_TYPE_SCREEN_BUTTON);
  g_type_ensure (BINGO_TYPE_SHAPES_VIEW);
  g_type_ensure (MILLS_TYPE_FEATURE_KEY);
  g_type_ensure (MILLS_TYPE_MOVE_GRID);
  g_type_ensure (PARTITION_TYPE_ENTRY_LIST);
  g_type_ensure (PARTITION_TYPE_FIX_LIST);
  g_type_ensure (PARTITION_TYPE_TILE_GRID);
  g_type_ensure (PRODUCT_TYPE_SLIDER);
}

void
tsr_widgets_commit_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
}
