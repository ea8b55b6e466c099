/* SPDX-License-Identifier: MIT */

#include "bingo-pattern-model.h"

#include <glib/gi18n.h>

#include "bingo-model.h"

struct _BingoPatternModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (BingoPatternModel, bingo_pattern_model, TSR_TYPE_MODEL)

static void
on_pattern_set (BingoPatternModel *self)
{
  const BingoPattern pattern = { MIN (tsr_bindable_get_uint (self, "kind"), BINGO_N_PATTERNS - 1),
                                 tsr_bindable_get_uint (self, "drawing") & BINGO_ALL_CELLS,
                                 tsr_bindable_get_boolean (self, "rotations") };
  BingoState *state;

  if (pattern.drawing == 0)
    {
      tsr_model_say (self, _ ("A pattern needs at least one cell besides the free one."));
      return;
    }
  state = bingo_model_copy_state (self);
  state->pattern = pattern;
  tsr_model_edit (self, &state->parent);
}

static void
bingo_pattern_model_start (TsrModel *self)
{
  const char *titles[BINGO_N_PATTERNS + 1] = { NULL };

  for (guint kind = 0; kind < BINGO_N_PATTERNS; kind++)
    titles[kind] = bingo_pattern_kind_get_title (kind);
  tsr_bindable_put_strv (self, "titles", titles);
}

static void
bingo_pattern_model_update (TsrModel *self)
{
  const BingoPattern *pattern = &bingo_model_get_state (self)->pattern;
  const guint n_shapes = bingo_pattern_get_shapes (pattern).n_masks;
  /* Translators: the number of ways in which a bingo card can be covered to win. */
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u shape wins", "%u shapes win", n_shapes), n_shapes);

  tsr_bindable_put_uint (self, "kind", pattern->kind);
  tsr_bindable_put_boolean (self, "drawn", pattern->kind == BINGO_PATTERN_DRAWN);
  tsr_bindable_put_uint (self, "drawing", pattern->drawing);
  tsr_bindable_put_boolean (self, "rotations", pattern->rotations);
  tsr_bindable_put_string (self, "count", count);
}

static void
bingo_pattern_model_class_init (BingoPatternModelClass *klass)
{
  const TsrProperty properties[] = {
    { "titles", G_TYPE_STRV },
    { "kind", G_TYPE_UINT, G_CALLBACK (on_pattern_set) },
    { "drawn", G_TYPE_BOOLEAN },
    { "drawing", G_TYPE_UINT, G_CALLBACK (on_pattern_set) },
    { "rotations", G_TYPE_BOOLEAN, G_CALLBACK (on_pattern_set) },
    { "count", G_TYPE_STRING },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "bingo-pattern";
  model_class->start = bingo_pattern_model_start;
  model_class->update = bingo_pattern_model_update;
  tsr_bindable_class_install (klass, properties, NULL);
}

static void
bingo_pattern_model_init (BingoPatternModel *self)
{
}
