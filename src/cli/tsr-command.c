/* SPDX-License-Identifier: MIT */

#include "tsr-command.h"

#include "core/io/tsr-text.h"
#include "core/tsr-error.h"
#include "core/tsr-i18n.h"

static const TsrOption common_options[] = {
  /* Translators: this and the other words in capitals stand for the value of an option. */
  { "file", N_ ("PATH"), N_ ("Read the input from a file") },
  { "item", "N", N_ ("Read the Nth of several puzzles or games in the input") },
  { "format", N_ ("FORMAT"),
    N_ ("Print text (the default), json or, where they apply, compact or csv") },
  { "output", N_ ("FILE"),
    N_ ("Write to a file that ends in .txt, .json, .csv, .png, .svg, .pdf or .html") },
  { "width", N_ ("PIXELS"), N_ ("The width of a PNG") },
  { "dark", NULL, N_ ("Draw the picture in dark colours") },
  { "paper", "a4|letter", N_ ("The paper size of a PDF") },
  { "per-page", "1|2|4|6", N_ ("How many puzzles or cards go on a page") },
  { "title", N_ ("TEXT"), N_ ("The title of a PDF or an HTML page") },
  { "language", N_ ("CODE"),
    N_ ("The language of the words in a picture or PDF, such as ja or pt_BR") },
  { "timeout", N_ ("SECONDS"), N_ ("Stop after this time") },
  { "threads", "N", N_ ("Use this many threads, not all cores") },
  { "memory", "MIB", N_ ("The memory limit of a search, in mebibytes") },
  { "seed", "N", N_ ("Make every random choice repeatable") },
  { "version", NULL, N_ ("Show the version") },
  { NULL },
};

static gboolean
names_a_file (const TsrPuzzle *puzzle, const char *name)
{
  for (const TsrOption *option = puzzle->options; option != NULL && option->name != NULL; option++)
    if (g_str_equal (option->name, name))
      return g_strcmp0 (option->argument, "FILE") == 0;
  return FALSE;
}

static gboolean
store_option (const char *flag, const char *value, gpointer data, GError **error)
{
  TsrCommand *self = data;
  const char *name = flag + strlen ("--");
  g_autofree char *text = NULL;

  /* Paths stay bytes; all else is UTF-8, whatever the locale claims. */
  if (g_str_equal (name, "file") || g_str_equal (name, "output"))
    {
      char **path = g_str_equal (name, "file") ? &self->input_path : &self->output_path;

      g_free (*path);
      *path = g_strdup (value);
      return TRUE;
    }
  if (value == NULL || names_a_file (self->puzzle, name))
    text = g_strdup (value != NULL ? value : "");
  else if (g_str_equal (name, "title"))
    text = tsr_text_decode (value, strlen (value), error);
  else
    text = tsr_text_clean (value, strlen (value), error);
  tsr_options_set (self->options, name, text);
  return text != NULL;
}

static void
add_entries (GOptionGroup *group, const TsrOption *options)
{
  for (const TsrOption *option = options; option != NULL && option->name != NULL; option++)
    {
      const GOptionEntry entries[] = {
        { option->name, 0, option->argument != NULL ? G_OPTION_FLAG_FILENAME : G_OPTION_FLAG_NO_ARG,
          G_OPTION_ARG_CALLBACK, store_option, option->description, option->argument },
        G_OPTION_ENTRY_NULL,
      };

      g_option_group_add_entries (group, entries);
    }
}

static char *
describe_usage (const TsrPuzzle *puzzle)
{
  g_auto (GStrv) examples = g_strsplit (puzzle->usage, "\n", -1);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s\n\n%s\n", _ (puzzle->input_help), _ ("Examples:"));
  for (guint i = 0; examples[i] != NULL; i++)
    if (*examples[i] != '\0')
      g_string_append_printf (text, "  tessera-cli %s %s\n", puzzle->id, examples[i]);
  return g_string_free (text, FALSE);
}

/* What is left after the options is input, even if it starts with a dash as -5 and -> do. */
static gboolean
join_input (TsrCommand *self, char **rest, GError **error)
{
  gboolean past_options = FALSE;

  for (; *rest != NULL; rest++)
    {
      if (!past_options && g_str_equal (*rest, "--"))
        past_options = TRUE;
      else if (!past_options && **rest == '-' && g_ascii_isalpha ((*rest)[strspn (*rest, "-")]))
        {
          g_autofree char *option = g_utf8_make_valid (*rest, -1);

          /* Translators: an option as it was typed, and the name of a puzzle. */
          return tsr_fail_input (error,
                                 _ ("There is no option %1$s. See “tessera-cli %2$s --help”."),
                                 option, self->puzzle->id);
        }
      else if (self->arguments == NULL)
        self->arguments = g_string_new (*rest);
      else
        g_string_append_printf (self->arguments, " %s", *rest);
    }
  return TRUE;
}

static gboolean
parse_arguments (TsrCommand *self, const char *const *arguments, GError **error)
{
  g_autofree char *synopsis = g_strdup_printf ("[%s…]", _ ("INPUT"));
  g_autofree char *usage = describe_usage (self->puzzle);
  g_autoptr (GOptionContext) context = g_option_context_new (synopsis);
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, self, NULL);
  g_auto (GStrv) rest = g_strdupv ((GStrv) arguments);

  add_entries (group, self->puzzle->options);
  add_entries (group, common_options);
  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  g_option_context_set_main_group (context, group);
  g_option_context_set_summary (context, _ (self->puzzle->summary));
  g_option_context_set_description (context, usage);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  return g_option_context_parse_strv (context, &rest, error) && join_input (self, rest + 1, error);
}

static gboolean
operation_accepts (const TsrOperation *operation, const char *name)
{
  return g_strcmp0 (operation->option, name) == 0 ||
         (operation->accepts != NULL && g_strv_contains (operation->accepts, name));
}

/* The first of the puzzle's options that was given and that @operation has no use for. */
static const char *
find_stray_option (const TsrCommand *self, const TsrOperation *operation)
{
  for (const TsrOption *option = self->puzzle->options; option != NULL && option->name != NULL;
       option++)
    if (tsr_options_get (self->options, option->name) != NULL &&
        !operation_accepts (operation, option->name))
      return option->name;
  return NULL;
}

static gboolean
choose_operation (TsrCommand *self, GError **error)
{
  const TsrOperation *const *operations = self->puzzle->operations;
  const TsrOperation *named = NULL;
  const char *stray;

  g_assert (operations[0] != NULL);
  for (guint i = 0; operations[i] != NULL; i++)
    if (operations[i]->option != NULL &&
        tsr_options_get (self->options, operations[i]->option) != NULL &&
        (named == NULL || find_stray_option (self, named) != NULL))
      named = operations[i];

  self->operation = named != NULL ? named : operations[0];
  stray = find_stray_option (self, self->operation);
  if (stray == NULL)
    return TRUE;

  for (guint i = 0; named == NULL && operations[i] != NULL; i++)
    if (operations[i]->option != NULL && operation_accepts (operations[i], stray))
      /* Translators: the names of two options. */
      return tsr_fail_input (error, _ ("--%1$s needs --%2$s."), stray, operations[i]->option);
  /* Translators: the names of two options. */
  return tsr_fail_input (error, _ ("--%1$s cannot be used with --%2$s."), stray,
                         named != NULL ? named->option : self->puzzle->id);
}

static gboolean
choose_format (TsrCommand *self, GError **error)
{
  static const char *const names[] = { "text", "compact", "json", "csv", "png",
                                       "svg",  "pdf",     "html", NULL };
  const TsrFormat known = tsr_subject_get_formats (&(TsrSubject){ .operation = self->operation });
  const gboolean is_given = tsr_options_get (self->options, "format") != NULL;
  const TsrFormat by_ending =
      self->output_path != NULL ? tsr_format_from_filename (self->output_path) : 0;
  g_autoptr (GString) choices = g_string_new (NULL);
  guint index = 0;

  if (!tsr_options_get_choice (self->options, "format", names, &index, error))
    return FALSE;
  self->settings.format = is_given || by_ending == 0 ? (TsrFormat) (1 << index) : by_ending;

  if (self->output_path != NULL && by_ending == 0 && !is_given)
    return tsr_fail_input (
        error,
        _ ("The name after --output must end in .txt, .json, .csv, .png, .svg, .pdf or .html."));
  if (by_ending != 0 && !g_str_equal (tsr_format_get_extension (by_ending),
                                      tsr_format_get_extension (self->settings.format)))
    return tsr_fail_input (error,
                           _ ("--format and the ending of the name after --output do not agree."));
  /* An operation may have to gather for pages what it would stream as text. */
  tsr_options_set (self->options, "format", names[g_bit_nth_lsf (self->settings.format, -1)]);
  if (known & self->settings.format)
    return TRUE;

  for (guint i = 0; names[i] != NULL; i++)
    if (known & (1 << i))
      g_string_append_printf (choices, "%s%s", choices->len > 0 ? ", " : "", names[i]);
  /* Translators: the name of a format, and a list of such names. */
  return tsr_fail_input (error, _ ("This answer cannot be written as %1$s. The choices are: %2$s."),
                         tsr_options_get (self->options, "format"), choices->str);
}

static gboolean
read_picture_settings (TsrCommand *self, GError **error)
{
  static const char *const papers[] = { "a4", "letter", NULL };
  static const char *const per_page_names[] = { "1", "2", "4", "6", NULL };
  static const guint per_page[] = { 1, 2, 4, 6 };
  guint per_page_index = 2;
  guint paper = tsr_paper_get_default ();
  guint64 width = 0;

  if (!tsr_options_get_uint (self->options, "width", 1, G_MAXINT, &width, error) ||
      !tsr_options_get_choice (self->options, "paper", papers, &paper, error) ||
      !tsr_options_get_choice (self->options, "per-page", per_page_names, &per_page_index, error))
    return FALSE;

  self->settings.width = (guint) width;
  self->settings.dark = tsr_options_get (self->options, "dark") != NULL;
  self->settings.pages =
      (TsrPageSetup){ paper, per_page[per_page_index], tsr_options_get (self->options, "title") };
  return TRUE;
}

static gboolean
read_language (TsrCommand *self, GError **error)
{
  const char *code = tsr_options_get (self->options, "language");
  g_autoptr (GString) choices = g_string_new (NULL);

  if (code == NULL || (self->settings.pages.language = tsr_language_find (code)) != NULL)
    return TRUE;
  for (const TsrLanguage *language = tsr_language_list (); language->code != NULL; language++)
    g_string_append_printf (choices, "%s%s", choices->len > 0 ? ", " : "", language->code);
  /* Translators: what was typed, and a list of codes such as "de, en, es". */
  return tsr_fail_input (error, _ ("There is no language “%1$s”. The choices are: %2$s."), code,
                         choices->str);
}

TsrCommand *
tsr_command_parse (const TsrPuzzle *puzzle, const char *const *arguments, GError **error)
{
  g_autoptr (TsrCommand) self = g_new0 (TsrCommand, 1);

  self->puzzle = puzzle;
  self->options = tsr_options_new (NULL);
  if (parse_arguments (self, arguments, error) && choose_operation (self, error) &&
      choose_format (self, error) && read_picture_settings (self, error) &&
      read_language (self, error))
    return g_steal_pointer (&self);
  return NULL;
}

void
tsr_command_free (TsrCommand *self)
{
  tsr_options_free (self->options);
  if (self->arguments != NULL)
    g_string_free (self->arguments, TRUE);
  g_free (self->input_path);
  g_free (self->output_path);
  g_free (self);
}
