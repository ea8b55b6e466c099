/* SPDX-License-Identifier: MIT */

#include "bingo-words.h"

#include <string.h>

#include "core/io/tsr-text.h"
#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "render/tsr-image.h"

#define PAIR_MARK " = "
#define MAX_CLUES 50
#define LAST_TIMES_TABLE 10
/* Sharp in a printed cell, and small enough to keep in a document. */
#define PICTURE_SIDE 300
#define MAX_WEIGHT_MB 12

static void
clear_word (gpointer data)
{
  BingoWord *word = data;

  g_free (word->text);
  g_ptr_array_unref (word->clues);
  g_bytes_unref (word->picture);
}

static GArray *
new_list (void)
{
  GArray *words = g_array_new (FALSE, FALSE, sizeof (BingoWord));

  g_array_set_clear_func (words, clear_word);
  return words;
}

static gboolean
is_blank (gunichar character)
{
  return g_unichar_isspace (character) || g_unichar_iscntrl (character) || character == 0xfeff ||
         character == 0x200b;
}

/* One line with single spaces, composed so that entries that look the same are the same. */
static char *
tidy (const char *text)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (gboolean after_blank = FALSE; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar character = g_utf8_get_char (text);

      if (!is_blank (character))
        g_string_append_unichar (g_string_append (line, after_blank && line->len > 0 ? " " : ""),
                                 character);
      after_blank = is_blank (character);
    }
  return g_utf8_normalize (line->str, -1, G_NORMALIZE_NFC);
}

/* An entry that is there already only gains the @clue. */
static gboolean
add_word (GArray *words, const char *text, const char *clue, GBytes *picture, GError **error)
{
  g_autofree char *answer = tidy (text);
  g_autofree char *question = tidy (clue);
  GPtrArray *clues;
  guint index = 0;

  if (*answer == '\0')
    return tsr_fail_input (error, _ ("An entry is empty."));
  if (MAX (g_utf8_strlen (answer, -1), g_utf8_strlen (question, -1)) > BINGO_MAX_WORD_LENGTH)
    /* Translators: the placeholder is 120. */
    return tsr_fail_input (error, _ ("An entry can have %d characters at most."),
                           BINGO_MAX_WORD_LENGTH);
  while (index < words->len && !g_str_equal (g_array_index (words, BingoWord, index).text, answer))
    index++;
  if (index == BINGO_MAX_WORDS)
    /* Translators: the placeholder is 250. */
    return tsr_fail_input (error, _ ("A list can have %d different entries at most."),
                           BINGO_MAX_WORDS);
  if (index == words->len)
    g_array_append_vals (words,
                         &(BingoWord){ g_steal_pointer (&answer),
                                       g_ptr_array_new_with_free_func (g_free),
                                       picture != NULL ? g_bytes_ref (picture) : NULL },
                         1);

  clues = g_array_index (words, BingoWord, index).clues;
  if (*question == '\0' || g_ptr_array_find_with_equal_func (clues, question, g_str_equal, NULL))
    return TRUE;
  if (clues->len == MAX_CLUES)
    /* Translators: the placeholder is 50. */
    return tsr_fail_input (error, _ ("An answer can have %d questions at most."), MAX_CLUES);
  g_ptr_array_add (clues, g_steal_pointer (&question));
  return TRUE;
}

static gboolean
add_line (GArray *words, char *line, gboolean all_are_pairs, GError **error)
{
  const char *mark = all_are_pairs && strchr (line, '\t') == NULL ? PAIR_MARK : "\t";
  char *cut = g_strrstr (line, mark);

  if (cut == NULL)
    return add_word (words, line, "", NULL, error);
  *cut = '\0';
  return add_word (words, cut + strlen (mark), line, NULL, error);
}

GArray *
bingo_words_parse (const char *text, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_auto (GStrv) lines = g_regex_split_simple ("\\R", text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  g_autoptr (GArray) words = new_list ();
  gboolean all_are_pairs = TRUE;

  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *visible = tidy (g_strstrip (*line));

      if (*visible == '\0')
        **line = '\0';
      else
        all_are_pairs &= strstr (*line, PAIR_MARK) != NULL || strchr (*line, '\t') != NULL;
    }
  for (guint i = 0; lines[i] != NULL; i++)
    if (*lines[i] != '\0' && !add_line (words, lines[i], all_are_pairs, &cause))
      {
        /* Translators: the number of a line, and what is wrong with it. */
        tsr_fail_input (error, _ ("Line %1$u: %2$s"), i + 1, cause->message);
        return NULL;
      }
  return g_steal_pointer (&words);
}

char *
bingo_words_to_text (const GArray *words)
{
  GString *text = g_string_new (NULL);
  const char *mark = PAIR_MARK;

  for (guint i = 0; i < words->len; i++)
    if (g_array_index (words, BingoWord, i).clues->len == 0 ||
        strstr (g_array_index (words, BingoWord, i).text, PAIR_MARK) != NULL)
      mark = "\t";
  for (guint i = 0; i < words->len; i++)
    {
      const BingoWord *word = &g_array_index (words, BingoWord, i);

      for (guint clue = 0; clue < word->clues->len; clue++)
        g_string_append_printf (text, "%s%s%s\n",
                                (const char *) g_ptr_array_index (word->clues, clue), mark,
                                word->text);
      if (word->clues->len == 0)
        g_string_append_printf (text, "%s\n", word->text);
    }
  return g_string_free (text, FALSE);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (g_file_info_get_name (*(GFileInfo *const *) a),
                 g_file_info_get_name (*(GFileInfo *const *) b));
}

/* In the order of their names' bytes, so that a seed gives the same cards everywhere. */
static GPtrArray *
list_pictures (GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileEnumerator) files =
      g_file_enumerate_children (folder, "standard::*", G_FILE_QUERY_INFO_NONE, cancellable, error);
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_object_unref);
  GFileInfo *info = NULL;

  do
    {
      if (files == NULL || !g_file_enumerator_iterate (files, &info, NULL, cancellable, error))
        return NULL;
      if (info != NULL && !g_file_info_get_is_hidden (info) &&
          g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR &&
          g_regex_match_simple ("\\.(png|jpe?g|gif|bmp|tiff?|svg|webp)$",
                                g_file_info_get_display_name (info), G_REGEX_CASELESS,
                                G_REGEX_MATCH_DEFAULT))
        g_ptr_array_add (pictures, g_object_ref (info));
    }
  while (info != NULL);
  g_ptr_array_sort (pictures, compare_names);
  return g_steal_pointer (&pictures);
}

static GArray *
read_pictures (GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) pictures = list_pictures (folder, cancellable, error);
  g_autoptr (GArray) words = new_list ();

  if (pictures == NULL)
    return NULL;
  for (guint i = 0; i < pictures->len; i++)
    {
      GFileInfo *info = g_ptr_array_index (pictures, i);
      const char *file_name = g_file_info_get_display_name (info);
      g_autoptr (GFile) file = g_file_get_child (folder, g_file_info_get_name (info));
      g_autoptr (GBytes) picture = tsr_image_read (file, PICTURE_SIDE, cancellable, error);
      g_autofree char *name = g_strndup (file_name, strrchr (file_name, '.') - file_name);

      if (picture == NULL || !add_word (words, name, "", picture, error))
        {
          g_prefix_error (error, "%s: ", file_name);
          return NULL;
        }
    }
  if (bingo_words_weigh (words) <= MAX_WEIGHT_MB * (gsize) 1000000)
    return g_steal_pointer (&words);
  /* Translators: the placeholder is a number of megabytes. */
  tsr_fail_input (error, _ ("Even made smaller, the pictures take more than %d MB. Use fewer."),
                  MAX_WEIGHT_MB);
  return NULL;
}

GArray *
bingo_words_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) == G_FILE_TYPE_DIRECTORY)
    return read_pictures (file, cancellable, error);
  bytes = tsr_text_read_file (file, cancellable, error);
  if (bytes != NULL)
    text = tsr_text_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
  return text != NULL ? bingo_words_parse (text, error) : NULL;
}

GArray *
bingo_words_new_times_tables (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint table = 2; table <= LAST_TIMES_TABLE; table++)
    for (guint factor = table; factor <= LAST_TIMES_TABLE; factor++)
      g_string_append_printf (text, "%u × %u\t%u\n", table, factor, table * factor);
  return bingo_words_parse (text->str, NULL);
}

gsize
bingo_words_weigh (const GArray *words)
{
  gsize weight = 0;

  for (guint i = 0; i < words->len; i++)
    {
      const BingoWord *word = &g_array_index (words, BingoWord, i);

      weight +=
          sizeof *word + strlen (word->text) + (gsize) word->clues->len * BINGO_MAX_WORD_LENGTH;
      if (word->picture != NULL)
        weight += g_bytes_get_size (word->picture) * 4 / 3;
    }
  return weight;
}

void
bingo_words_save (const GArray *words, JsonBuilder *builder)
{
  json_builder_begin_array (json_builder_set_member_name (builder, "words"));
  for (guint i = 0; i < words->len; i++)
    {
      const BingoWord *word = &g_array_index (words, BingoWord, i);

      for (guint clue = 0; clue < MAX (word->clues->len, 1); clue++)
        {
          json_builder_begin_object (builder);
          tsr_json_add_string (builder, "text", word->text);
          if (word->clues->len > 0)
            tsr_json_add_string (builder, "clue", g_ptr_array_index (word->clues, clue));
          if (word->picture != NULL)
            tsr_json_add_bytes (builder, "picture", g_bytes_get_data (word->picture, NULL),
                                g_bytes_get_size (word->picture));
          json_builder_end_object (builder);
        }
    }
  json_builder_end_array (builder);
}

static gboolean
load_word (JsonObject *object, gpointer words, GError **error)
{
  g_autoptr (GBytes) picture = NULL;
  const char *text = "";
  const char *clue = "";

  return tsr_json_get_string (object, "text", &text, error) &&
         tsr_json_get_string (object, "clue", &clue, error) &&
         tsr_json_get_bytes (object, "picture", &picture, error) &&
         ((g_utf8_validate (text, -1, NULL) && g_utf8_validate (clue, -1, NULL) &&
           add_word (words, text, clue, picture, NULL)) ||
          tsr_json_fail ("words", error));
}

GArray *
bingo_words_load (JsonObject *object, GError **error)
{
  g_autoptr (GArray) words = new_list ();

  return tsr_json_load_each (object, "words", BINGO_MAX_WORDS * MAX_CLUES, load_word, words, error)
             ? g_steal_pointer (&words)
             : NULL;
}
