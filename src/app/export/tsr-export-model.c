/* SPDX-License-Identifier: MIT */

#include "tsr-export-model.h"

#include "app/window/tsr-settings.h"
#include "core/io/tsr-file.h"
#include "core/tsr-i18n.h"

static const struct
{
  TsrFormat format;
  const char *key; /* in the settings */
  const char *title;
} formats[] = {
  { TSR_FORMAT_PNG, "png", "PNG" },
  { TSR_FORMAT_SVG, "svg", "SVG" },
  { TSR_FORMAT_PDF, "pdf", "PDF" },
  { TSR_FORMAT_HTML, "html", "HTML" },
  /* Translators: a file format. */
  { TSR_FORMAT_TEXT, "text", N_ ("Text") },
  /* Translators: a file format, with each answer on one line. */
  { TSR_FORMAT_COMPACT, "compact", N_ ("Compact Text") },
  { TSR_FORMAT_JSON, "json", "JSON" },
  { TSR_FORMAT_CSV, "csv", "CSV" },
};

static const guint per_page_choices[] = { 1, 2, 4, 6 };

struct _TsrExportModel
{
  TsrBindable parent_instance;

  const TsrPuzzle *puzzle;
  GPtrArray *choices;
  TsrFormat wanted_format;
  TsrRunner *worker; /* runs the chosen subject's operation, then saves or copies */
  TsrRunner *previewer;
  char *saved_name;
  guint page; /* of the preview, from 0 */
  guint n_pages;
};

G_DEFINE_FINAL_TYPE (TsrExportModel, tsr_export_model, TSR_TYPE_BINDABLE)

static TsrExportChoice *
get_choice (TsrExportModel *self)
{
  return g_ptr_array_index (self->choices,
                            MIN (tsr_bindable_get_uint (self, "content"), self->choices->len - 1));
}

const TsrSubject *
tsr_export_model_get_subject (TsrExportModel *self)
{
  return get_choice (self)->subject;
}

static gboolean
is_resolved (TsrExportModel *self)
{
  return get_choice (self)->subject->result != NULL ||
         get_choice (self)->subject->operation == NULL;
}

/* Lists the places in `formats` of those that the subject has. Returns how many. */
static guint
list_formats (TsrExportModel *self, guint offered[G_N_ELEMENTS (formats)], guint *selected)
{
  guint n_offered = 0;

  *selected = 0;
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (tsr_subject_get_formats (get_choice (self)->subject) & formats[i].format)
      {
        if (formats[i].format == self->wanted_format)
          *selected = n_offered;
        offered[n_offered++] = i;
      }
  return n_offered;
}

TsrExportSettings
tsr_export_model_get_settings (TsrExportModel *self)
{
  const guint language = tsr_bindable_get_uint (self, "language");
  guint offered[G_N_ELEMENTS (formats)] = { 0 };
  guint selected;

  list_formats (self, offered, &selected);
  return (TsrExportSettings){
    .format = formats[offered[selected]].format,
    .width = tsr_bindable_get_uint (self, "width"),
    .dark = tsr_bindable_get_boolean (self, "dark"),
    .pages.paper = tsr_bindable_get_uint (self, "paper"),
    .pages.per_page = per_page_choices[tsr_bindable_get_uint (self, "per-page")],
    .pages.title = tsr_bindable_get_string (self, "title"),
    .pages.language = language > 0 ? &tsr_language_list ()[language - 1] : NULL,
  };
}

static void
preview (TsrExportModel *self)
{
  TsrExportSettings settings;

  if (self->choices == NULL)
    return;
  settings = tsr_export_model_get_settings (self);
  tsr_bindable_put_string (self, "problem", NULL);
  if (is_resolved (self))
    tsr_transfer_preview (self->previewer, get_choice (self)->subject, &settings, self->page);
  else
    tsr_runner_clear (self->previewer);
}

static void
turn_to (TsrExportModel *self, guint page)
{
  self->page = page;
  preview (self);
}

/* The pages go round, so that neither button goes dead under the keyboard. */
static void
turn_back (TsrExportModel *self)
{
  turn_to (self, (self->page + self->n_pages - 1) % self->n_pages);
}

static void
turn_forward (TsrExportModel *self)
{
  turn_to (self, (self->page + 1) % self->n_pages);
}

static void
resolve (TsrExportModel *self)
{
  const TsrSubject *subject = get_choice (self)->subject;

  if (is_resolved (self))
    tsr_runner_clear (self->worker);
  else
    tsr_runner_start (self->worker, subject->operation, subject->state, subject->options);
  preview (self);
}

static void
on_content_set (TsrExportModel *self)
{
  g_autoptr (GVariant) old = g_settings_get_value (tsr_settings_get (), "export-last-contents");
  g_auto (GVariantDict) contents = G_VARIANT_DICT_INIT (old);

  g_variant_dict_insert (&contents, self->puzzle->id, "s", get_choice (self)->title);
  g_settings_set_value (tsr_settings_get (), "export-last-contents",
                        g_variant_dict_end (&contents));
  resolve (self);
}

static void
on_format_set (TsrExportModel *self)
{
  guint offered[G_N_ELEMENTS (formats)] = { 0 };
  guint selected;
  const guint n_offered = list_formats (self, offered, &selected);
  const guint chosen = offered[MIN (tsr_bindable_get_uint (self, "file-format"), n_offered - 1)];

  self->wanted_format = formats[chosen].format;
  g_settings_set_string (tsr_settings_get (), "export-format", formats[chosen].key);
  preview (self);
}

static void
on_pages_set (TsrExportModel *self)
{
  const TsrPageSetup pages = tsr_export_model_get_settings (self).pages;

  g_settings_set_uint (tsr_settings_get (), "per-page", pages.per_page);
  g_settings_set_string (tsr_settings_get (), "paper",
                         pages.paper == TSR_PAPER_LETTER ? "letter" : "a4");
  preview (self);
}

static void
on_work_finished (TsrExportModel *self)
{
  const TsrResult *result = tsr_runner_get_result (self->worker);

  if (tsr_runner_get_error (self->worker) != NULL)
    return;

  if (!is_resolved (self))
    {
      get_choice (self)->subject->result = tsr_result_ref (result);
      preview (self);
      tsr_bindable_update (self);
    }
  else if (result != NULL)
    g_signal_emit_by_name (self, "rendered", result);
  else
    g_signal_emit_by_name (self, "saved", self->saved_name);
}

static char *
describe_endings (TsrFormat available)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (available & formats[i].format & ~TSR_FORMAT_COMPACT)
      g_string_append_printf (list, "%s.%s", list->len > 0 ? ", " : "",
                              tsr_format_get_extension (formats[i].format));
  return g_string_free (list, FALSE);
}

void
tsr_export_model_save (TsrExportModel *self, GFile *file)
{
  const TsrFormat available = tsr_subject_get_formats (get_choice (self)->subject);
  TsrExportSettings settings = tsr_export_model_get_settings (self);
  g_autofree char *endings = describe_endings (available);
  TsrFormat by_ending;

  g_free (self->saved_name);
  self->saved_name = tsr_file_dup_name (file);
  by_ending = tsr_format_from_filename (self->saved_name) & available;
  if (by_ending == 0)
    {
      /* Translators: the name of a file, and a list such as “.png, .svg, .pdf”. */
      tsr_bindable_take_string (
          self, "problem",
          g_strdup_printf (_ ("“%1$s” was not saved. Use one of these endings: %2$s"),
                           self->saved_name, endings));
      return;
    }

  tsr_bindable_put_string (self, "problem", NULL);
  if (by_ending != TSR_FORMAT_TEXT || settings.format != TSR_FORMAT_COMPACT)
    settings.format = by_ending;
  tsr_transfer_save (self->worker, get_choice (self)->subject, &settings, file);
}

void
tsr_export_model_copy (TsrExportModel *self)
{
  const TsrExportSettings settings = tsr_export_model_get_settings (self);

  tsr_transfer_render (self->worker, get_choice (self)->subject, &settings);
}

static void
put_preview (TsrExportModel *self)
{
  const TsrRendering *rendering = (const TsrRendering *) tsr_runner_get_result (self->previewer);

  /* The last one stays until the next is there. */
  if (tsr_runner_is_running (self->previewer))
    return;
  tsr_bindable_put_object (self, "picture", rendering != NULL ? rendering->picture : NULL);
  tsr_bindable_put_string (self, "text", rendering != NULL ? rendering->text : NULL);
  self->n_pages = rendering != NULL ? rendering->n_pages : 0;
  self->page = MIN (self->page, MAX (self->n_pages, 1) - 1);
}

static void
put_pages (TsrExportModel *self)
{
  tsr_bindable_take_string (
      self, "page-label", g_strdup_printf (_ ("Page %1$u of %2$u"), self->page + 1, self->n_pages));
  tsr_bindable_enable (self, "previous-page", self->n_pages > 1);
  tsr_bindable_enable (self, "next-page", self->n_pages > 1);
}

static void
tsr_export_model_update (TsrBindable *bindable)
{
  TsrExportModel *self = TSR_EXPORT_MODEL (bindable);
  const char *titles[G_N_ELEMENTS (formats) + 1] = { NULL };
  guint offered[G_N_ELEMENTS (formats)];
  TsrFormat format;
  guint selected;

  if (self->choices == NULL)
    return;

  for (guint i = list_formats (self, offered, &selected); i > 0; i--)
    titles[i - 1] = _ (formats[offered[i - 1]].title);
  tsr_bindable_put_strv (self, "formats", titles);
  tsr_bindable_put_uint (self, "file-format", selected);

  format = tsr_export_model_get_settings (self).format;
  tsr_bindable_put_boolean (self, "is-png", format == TSR_FORMAT_PNG);
  tsr_bindable_put_boolean (self, "is-pdf", format == TSR_FORMAT_PDF);
  tsr_bindable_put_boolean (self, "is-titled",
                            format == TSR_FORMAT_PDF || format == TSR_FORMAT_HTML);
  tsr_bindable_put_boolean (self, "is-picture", (format & TSR_FORMATS_PICTURE) != 0);
  tsr_bindable_put_boolean (self, "has-words",
                            (format & (TSR_FORMATS_PICTURE | TSR_FORMAT_HTML)) != 0);
  tsr_bindable_put_boolean (self, "is-booklet",
                            format == TSR_FORMAT_PDF &&
                                tsr_subject_has_pages (get_choice (self)->subject));
  tsr_bindable_put_boolean (self, "is-ready",
                            is_resolved (self) && !tsr_runner_is_running (self->worker));
  tsr_bindable_enable (self, "retry", !is_resolved (self) && !tsr_runner_is_running (self->worker));
  put_preview (self);
  put_pages (self);
}

static void
recall_choices (TsrExportModel *self)
{
  GSettings *settings = tsr_settings_get ();
  g_autofree char *format = g_settings_get_string (settings, "export-format");
  g_autofree char *paper = g_settings_get_string (settings, "paper");
  g_autoptr (GVariant) contents = g_settings_get_value (settings, "export-last-contents");
  const gboolean is_letter =
      *paper != '\0' ? g_str_equal (paper, "letter") : tsr_paper_get_default () == TSR_PAPER_LETTER;
  const char *content = NULL;

  g_variant_lookup (contents, self->puzzle->id, "&s", &content);
  for (guint i = 0; i < self->choices->len; i++)
    if (g_strcmp0 (((const TsrExportChoice *) g_ptr_array_index (self->choices, i))->title,
                   content) == 0)
      tsr_bindable_put_uint (self, "content", i);
  for (guint i = 0; i < G_N_ELEMENTS (formats) && self->wanted_format == 0; i++)
    if (g_str_equal (format, formats[i].key))
      self->wanted_format = formats[i].format;
  for (guint i = 0; i < G_N_ELEMENTS (per_page_choices); i++)
    if (g_settings_get_uint (settings, "per-page") == per_page_choices[i])
      tsr_bindable_put_uint (self, "per-page", i);
  tsr_bindable_put_uint (self, "paper", is_letter ? TSR_PAPER_LETTER : TSR_PAPER_A4);
}

/* The choice is for this export alone, so it is not remembered. */
static void
offer_languages (TsrExportModel *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  /* Translators: the language of an export, if it is the one that the app is in. */
  g_strv_builder_add (builder, _ ("As in the Window"));
  for (const TsrLanguage *language = tsr_language_list (); language->code != NULL; language++)
    g_strv_builder_add (builder, language->name);
  names = g_strv_builder_end (builder);
  tsr_bindable_put_strv (self, "languages", (const char *const *) names);
}

void
tsr_export_model_start (TsrExportModel *self,
                        const TsrPuzzle *puzzle,
                        GPtrArray *choices,
                        TsrFormat format)
{
  g_autofree const char **titles = g_new0 (const char *, choices->len + 1);

  g_settings_bind (tsr_settings_get (), "png-width", self, "width", G_SETTINGS_BIND_NO_SENSITIVITY);
  tsr_settings_bind_all (self, "export");

  self->puzzle = puzzle;
  self->choices = g_ptr_array_ref (choices);
  self->wanted_format = format;
  for (guint i = 0; i < choices->len; i++)
    titles[i] = ((const TsrExportChoice *) g_ptr_array_index (choices, i))->title;
  tsr_bindable_put_strv (self, "contents", titles);
  tsr_bindable_put_object (self, "worker", self->worker);
  offer_languages (self);
  recall_choices (self);
  resolve (self);
  tsr_bindable_update (self);
}

void
tsr_export_model_stop (TsrExportModel *self)
{
  tsr_runner_clear (self->worker);
  tsr_runner_clear (self->previewer);
}

static void
tsr_export_model_finalize (GObject *object)
{
  TsrExportModel *self = TSR_EXPORT_MODEL (object);

  g_clear_pointer (&self->choices, g_ptr_array_unref);
  g_object_unref (self->worker);
  g_object_unref (self->previewer);
  g_free (self->saved_name);

  G_OBJECT_CLASS (tsr_export_model_parent_class)->finalize (object);
}

static void
tsr_export_model_class_init (TsrExportModelClass *klass)
{
  const TsrProperty properties[] = {
    { "contents", G_TYPE_STRV },
    { "content", G_TYPE_UINT, G_CALLBACK (on_content_set) },
    { "formats", G_TYPE_STRV },
    { "file-format", G_TYPE_UINT, G_CALLBACK (on_format_set) },
    { "width", G_TYPE_UINT, TSR_KEEP },
    { "dark", G_TYPE_BOOLEAN, G_CALLBACK (preview) },
    { "title", G_TYPE_STRING, G_CALLBACK (preview) },
    { "languages", G_TYPE_STRV },
    { "language", G_TYPE_UINT, G_CALLBACK (preview) },
    { "has-words", G_TYPE_BOOLEAN },
    { "paper", G_TYPE_UINT, G_CALLBACK (on_pages_set) },
    { "per-page", G_TYPE_UINT, G_CALLBACK (on_pages_set) },
    { "is-png", G_TYPE_BOOLEAN },
    { "is-pdf", G_TYPE_BOOLEAN },
    { "is-titled", G_TYPE_BOOLEAN },
    { "is-picture", G_TYPE_BOOLEAN },
    { "is-booklet", G_TYPE_BOOLEAN },
    { "is-ready", G_TYPE_BOOLEAN },
    { "page-label", G_TYPE_STRING },
    { "picture", GDK_TYPE_PAINTABLE },
    { "text", G_TYPE_STRING },
    { "problem", G_TYPE_STRING },
    { "worker", TSR_TYPE_RUNNER },
    { NULL },
  };
  static const TsrAction actions[] = {
    { "retry", G_CALLBACK (resolve) },
    { "previous-page", G_CALLBACK (turn_back) },
    { "next-page", G_CALLBACK (turn_forward) },
    { NULL },
  };

  G_OBJECT_CLASS (klass)->finalize = tsr_export_model_finalize;
  TSR_BINDABLE_CLASS (klass)->update = tsr_export_model_update;
  tsr_bindable_class_install (klass, properties, actions);
  g_signal_new ("saved", TSR_TYPE_EXPORT_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
  g_signal_new ("rendered", TSR_TYPE_EXPORT_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
tsr_export_model_init (TsrExportModel *self)
{
  self->worker = tsr_runner_new ();
  self->previewer = tsr_runner_new ();
  g_signal_connect_object (self->worker, "finished", G_CALLBACK (on_work_finished), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->worker, "changed", G_CALLBACK (tsr_bindable_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->previewer, "changed", G_CALLBACK (tsr_bindable_update), self,
                           G_CONNECT_SWAPPED);
}
