/* SPDX-License-Identifier: MIT */

#include "bingo-pattern-model.h"

#include "bingo-model.h"
#include "core/tsr-i18n.h"

struct _BingoPatternModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (BingoPatternModel, bingo_pattern_model, TSR_TYPE_MODEL)

/* The kinds of pattern that the format has. Returns how many. */
static guint
list_kinds (const BingoFormat *format, BingoPatternKind kinds[BINGO_N_PATTERNS])
{
  guint n_kinds = 0;

  for (guint kind = 0; kind < BINGO_N_PATTERNS; kind++)
    if (bingo_pattern_kind_fits (format, kind))
      kinds[n_kinds++] = kind;
  return n_kinds;
}

static void
on_pattern_set (BingoPatternModel *self)
{
  g_autoptr (BingoState) state = bingo_model_copy_state (self);
  BingoPatternKind kinds[BINGO_N_PATTERNS] = { 0 };
  const guint choice =
      bingo_model_get_clamped (self, "kind", 0, list_kinds (&state->format, kinds) - 1);
  const BingoPattern pattern = { kinds[choice],
                                 tsr_bindable_get_uint (self, "drawing") &
                                     bingo_format_get_cells (&state->format),
                                 tsr_bindable_get_boolean (self, "rotations") };

  if (pattern.drawing == 0)
    {
      tsr_model_say (self, _ ("A pattern needs at least one cell besides the free one."));
      return;
    }

  if (state->mode == BINGO_MODE_GAME)
    {
      state->game->stages[state->game->stage].pattern = pattern;
      if (state->game->stage == 0)
        bingo_game_drop_script (state->game);
    }
  if (state->mode != BINGO_MODE_GAME || (state->n_games == 1 && state->game->n_stages == 1))
    bingo_state_set_pattern (state, &pattern);
  tsr_model_edit (self, (TsrState *) g_steal_pointer (&state));
}

static void
on_format_set (BingoPatternModel *self)
{
  const guint kind = bingo_model_get_clamped (self, "format", 0, BINGO_N_KINDS - 1);
  g_autoptr (GArray) words = bingo_words_new_times_tables ();
  BingoFormat format;
  BingoState *state;

  if (!tsr_bindable_get_boolean (self, "offers-format") ||
      kind == bingo_model_get_state (self)->format.kind)
    return;
  if (kind == BINGO_KIND_WORDS)
    bingo_format_init_words (&format, words, 4, FALSE, NULL);
  else
    format = *bingo_format_get (kind);

  state = bingo_model_copy_state (self);
  bingo_state_set_format (state, &format);
  tsr_model_edit (self, &state->parent);
}

static void
bingo_pattern_model_start (TsrModel *self)
{
  const char *titles[BINGO_N_KINDS + 1] = { NULL };

  for (guint kind = 0; kind < BINGO_N_KINDS; kind++)
    titles[kind] = bingo_kind_get_title (kind);
  tsr_bindable_put_strv (self, "formats", titles);
}

static void
put_kinds (TsrModel *self, const BingoFormat *format, BingoPatternKind chosen)
{
  const char *titles[BINGO_N_PATTERNS + 1] = { NULL };
  BingoPatternKind kinds[BINGO_N_PATTERNS];
  const guint n_kinds = list_kinds (format, kinds);

  for (guint i = 0; i < n_kinds; i++)
    {
      titles[i] = bingo_pattern_kind_get_title (format, kinds[i]);
      if (kinds[i] == chosen)
        tsr_bindable_put_uint (self, "kind", i);
    }
  tsr_bindable_put_strv (self, "titles", titles);
}

static void
bingo_pattern_model_update (TsrModel *self)
{
  const BingoState *state = bingo_model_get_state (self);
  const BingoPattern *pattern = bingo_state_get_shown_pattern (state);
  const guint n_shapes = bingo_pattern_get_shapes (&state->format, pattern).n_masks;

  tsr_bindable_put_uint (self, "format", state->format.kind);
  tsr_bindable_put_boolean (self, "offers-format", state->set == NULL);
  /* A pattern that has been won is part of the record. */
  tsr_bindable_put_boolean (self, "editable",
                            state->mode != BINGO_MODE_GAME ||
                                bingo_game_find_first_win (state->game, state->game->stage) == 0);
  tsr_bindable_put_boolean (self, "relevant",
                            state->mode != BINGO_MODE_CARDS ||
                                (state->set == NULL && bingo_format_can_plan (&state->format)));
  put_kinds (self, &state->format, pattern->kind);
  tsr_bindable_put_boolean (self, "drawn", pattern->kind == BINGO_PATTERN_DRAWN);
  tsr_bindable_put_uint (self, "side", state->format.n_rows);
  tsr_bindable_put_uint (self, "free-cells", state->format.free_cells);
  tsr_bindable_put_uint (self, "drawing", pattern->drawing);
  tsr_bindable_put_boolean (self, "rotations", pattern->rotations);
  tsr_bindable_take_string (
      self, "count",
      /* Translators: the number of ways in which a bingo card can be covered to win. */
      g_strdup_printf (ngettext ("%u shape wins", "%u shapes win", n_shapes), n_shapes));
}

static void
bingo_pattern_model_class_init (BingoPatternModelClass *klass)
{
  const TsrProperty properties[] = {
    { "formats", G_TYPE_STRV },
    { "format", G_TYPE_UINT, G_CALLBACK (on_format_set) },
    { "offers-format", G_TYPE_BOOLEAN },
    { "editable", G_TYPE_BOOLEAN },
    { "relevant", G_TYPE_BOOLEAN },
    { "titles", G_TYPE_STRV },
    { "kind", G_TYPE_UINT, G_CALLBACK (on_pattern_set) },
    { "drawn", G_TYPE_BOOLEAN },
    { "side", G_TYPE_UINT },
    { "free-cells", G_TYPE_UINT },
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
