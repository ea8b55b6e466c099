/* SPDX-License-Identifier: MIT */

#include "bingo-words-model.h"

#include "bingo-model.h"
#include "core/tsr-i18n.h"

struct _BingoWordsModel
{
  TsrModel parent_instance;

  TsrRunner *loader;
  gboolean is_typed; /* "text" says the same as the list, perhaps in other words */
  gboolean is_applying;
  gconstpointer shown_words; /* only ever compared */
};

G_DEFINE_FINAL_TYPE (BingoWordsModel, bingo_words_model, TSR_TYPE_MODEL)

typedef struct
{
  TsrResult parent;
  GArray *words;
} Pictures;

static TsrResult *
load_pictures (const TsrJob *job, GError **error)
{
  g_autoptr (GFile) folder = g_file_new_for_uri (tsr_options_get (job->options, "folder"));
  GArray *words;
  Pictures *pictures;

  tsr_budget_report (job->budget, -1, _ ("Reading the pictures…"));
  words = bingo_words_read (folder, tsr_budget_get_cancellable (job->budget), error);
  if (words == NULL)
    return NULL;
  pictures = tsr_result_new (job, sizeof *pictures);
  pictures->words = words;
  return &pictures->parent;
}

static void
clear_pictures (TsrResult *result)
{
  g_array_unref (((Pictures *) result)->words);
}

static const TsrOperation pictures_operation = { .run = load_pictures, .clear = clear_pictures };

/* What is refused stays in the controls, with the reason, until it is put right. */
static void
apply (BingoWordsModel *self, GArray *words, guint side)
{
  g_autoptr (GError) error = NULL;
  BingoFormat format;
  BingoState *state;

  if (!tsr_bindable_get_boolean (self, "offered"))
    return;
  bingo_format_init_words (&format, words, side, tsr_bindable_get_boolean (self, "free-centre"),
                           &error);
  tsr_bindable_put_string (self, "problem", error != NULL ? error->message : NULL);
  if (error != NULL)
    return;

  state = bingo_model_copy_state (self);
  bingo_state_set_format (state, &format);
  self->is_applying = TRUE;
  tsr_document_edit_merging (tsr_model_get_document (self), &state->parent, "bingo-words");
  self->is_applying = FALSE;
}

static guint
get_side (BingoWordsModel *self)
{
  return BINGO_MIN_SIDE +
         bingo_model_get_clamped (self, "size", 0, BINGO_MAX_ROWS - BINGO_MIN_SIDE);
}

/* A list that is chosen whole gets cards as large as it can fill. */
static void
replace (BingoWordsModel *self, GArray *words)
{
  guint side = get_side (self);

  while (side > BINGO_MIN_SIDE && side * side > words->len)
    side--;
  self->is_typed = FALSE;
  apply (self, words, side);
}

static void
on_text_set (BingoWordsModel *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) words = bingo_words_parse (tsr_bindable_get_string (self, "text"), &error);

  self->is_typed = TRUE;
  if (words != NULL)
    apply (self, words, get_side (self));
  else
    tsr_bindable_put_string (self, "problem", error->message);
}

static void
on_grid_set (BingoWordsModel *self)
{
  if (self->is_typed)
    on_text_set (self);
  else
    apply (self, bingo_model_get_state (self)->format.words, get_side (self));
}

static void
use_times_tables (BingoWordsModel *self)
{
  g_autoptr (GArray) words = bingo_words_new_times_tables ();

  replace (self, words);
}

static void
on_folder_set (BingoWordsModel *self)
{
  g_autoptr (TsrOptions) options =
      tsr_options_new ("folder", tsr_bindable_get_string (self, "folder"), NULL);

  tsr_runner_start (self->loader, &pictures_operation, NULL, options);
  tsr_bindable_put_string (self, "folder", NULL);
}

static void
on_loaded (BingoWordsModel *self)
{
  const Pictures *pictures = (const Pictures *) tsr_runner_get_result (self->loader);
  g_autoptr (GArray) words = pictures != NULL ? g_array_ref (pictures->words) : NULL;

  if (words != NULL)
    replace (self, words);
  else if (tsr_runner_get_error (self->loader) != NULL)
    tsr_bindable_put_string (self, "problem", tsr_runner_get_error (self->loader)->message);
}

static void
bingo_words_model_start (TsrModel *model)
{
  BINGO_WORDS_MODEL (model)->loader = tsr_model_add_runner (model, G_CALLBACK (on_loaded));
  tsr_bindable_put_object (model, "loader", BINGO_WORDS_MODEL (model)->loader);
}

/* A list that is still too short outlasts a change of the other settings. */
static void
bingo_words_model_reset (TsrModel *model)
{
  BingoWordsModel *self = BINGO_WORDS_MODEL (model);
  const GArray *words = bingo_model_get_state (self)->format.words;

  if (words != self->shown_words && !self->is_applying)
    {
      self->is_typed = FALSE;
      bingo_model_forget_problem (self);
    }
  self->shown_words = words;
}

static void
bingo_words_model_update (TsrModel *model)
{
  BingoWordsModel *self = BINGO_WORDS_MODEL (model);
  const BingoState *state = bingo_model_get_state (self);
  const GArray *words = state->format.words;

  self->shown_words = words;
  tsr_bindable_put_boolean (self, "offered", words != NULL && state->set == NULL);
  tsr_bindable_enable (self, "times-tables", TRUE);
  if (words == NULL || state->set != NULL)
    bingo_model_forget_problem (self);
  if (words == NULL || tsr_bindable_get_boolean (self, "has-problem"))
    return;

  if (!self->is_typed)
    tsr_bindable_take_string (
        self, "text",
        g_array_index (words, BingoWord, 0).picture == NULL ? bingo_words_to_text (words) : NULL);
  tsr_bindable_put_uint (self, "size", state->format.n_rows - BINGO_MIN_SIDE);
  tsr_bindable_put_boolean (self, "has-centre", state->format.n_rows % 2 == 1);
  tsr_bindable_put_boolean (self, "free-centre", state->format.free_cells != 0);
  tsr_bindable_take_string (
      self, "count",
      g_strdup_printf (ngettext ("%u different entry", "%u different entries", words->len),
                       words->len));
}

static void
bingo_words_model_class_init (BingoWordsModelClass *klass)
{
  const TsrProperty properties[] = {
    { "loader", TSR_TYPE_RUNNER },
    { "offered", G_TYPE_BOOLEAN },
    { "text", G_TYPE_STRING, G_CALLBACK (on_text_set) },
    { "problem", G_TYPE_STRING },
    { "size", G_TYPE_UINT, G_CALLBACK (on_grid_set) },
    { "has-centre", G_TYPE_BOOLEAN },
    { "free-centre", G_TYPE_BOOLEAN, G_CALLBACK (on_grid_set) },
    { "count", G_TYPE_STRING },
    { "folder", G_TYPE_STRING, G_CALLBACK (on_folder_set) },
    { NULL },
  };
  const TsrAction actions[] = {
    { "times-tables", G_CALLBACK (use_times_tables) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "bingo-words";
  model_class->modes = 1 << BINGO_MODE_CARDS;
  model_class->start = bingo_words_model_start;
  model_class->reset = bingo_words_model_reset;
  model_class->update = bingo_words_model_update;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
bingo_words_model_init (BingoWordsModel *self)
{
}
