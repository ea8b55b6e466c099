/* SPDX-License-Identifier: MIT */

#include "bingo-screen-model.h"

#include "bingo-caller-model.h"
#include "bingo-model.h"

#define ARRIVAL_MS 350
#define FIRST_GROWTH 0.4
#define OVERSHOOT 1.7

struct _BingoScreenModel
{
  TsrModel parent_instance;

  double growth; /* of the current ball */
};

G_DEFINE_FINAL_TYPE (BingoScreenModel, bingo_screen_model, TSR_TYPE_MODEL)

/* A new ball swells a little past its size, and settles. */
static void
bingo_screen_model_animate (TsrModel *model, double progress)
{
  const double left = 1 - progress;

  BINGO_SCREEN_MODEL (model)->growth =
      1 - (1 - FIRST_GROWTH) * left * left * (left - OVERSHOOT * progress);
}

static void
bingo_screen_model_update (TsrModel *self)
{
  /* What was typed goes with the window. */
  if (!tsr_bindable_get_boolean (tsr_model_find_part (self, BINGO_TYPE_CALLER_MODEL), "on-screen"))
    {
      tsr_bindable_put_string (self, "text", NULL);
      bingo_model_forget_problem (self);
    }
  if (bingo_caller_model_show (self, &BINGO_SCREEN_MODEL (self)->growth))
    tsr_model_animate (self, ARRIVAL_MS);
  tsr_bindable_enable (self, "enter", TRUE);
}

static void
bingo_screen_model_start (TsrModel *self)
{
  g_signal_connect_object (tsr_model_find_part (self, BINGO_TYPE_CALLER_MODEL), "notify::on-screen",
                           G_CALLBACK (tsr_bindable_update), self, G_CONNECT_SWAPPED);
}

static void
bingo_screen_model_class_init (BingoScreenModelClass *klass)
{
  const TsrProperty properties[] = {
    { "text", G_TYPE_STRING, G_CALLBACK (bingo_caller_model_watch_text) },
    { "problem", G_TYPE_STRING },
    { NULL },
  };
  const TsrAction actions[] = {
    { "enter", G_CALLBACK (bingo_caller_model_enter) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "bingo-screen";
  model_class->has_own_board = TRUE;
  model_class->start = bingo_screen_model_start;
  model_class->update = bingo_screen_model_update;
  model_class->handle = bingo_caller_model_handle;
  model_class->animate = bingo_screen_model_animate;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
bingo_screen_model_init (BingoScreenModel *self)
{
  self->growth = 1;
}
