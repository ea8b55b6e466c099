/* SPDX-License-Identifier: MIT */

#include "tsr-text.h"

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"

static gboolean
check_size (gsize length, GError **error)
{
  if (length <= TSR_MAX_INPUT_BYTES)
    return TRUE;
  /* Translators: %u is a size in mebibytes. */
  return tsr_fail_input (error, _ ("The input is larger than the limit of %u MiB."),
                         (guint) (TSR_MAX_INPUT_BYTES >> 20));
}

GBytes *
tsr_text_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  const guint chunk = 1 << 16;
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  gssize n_read;

  do
    {
      const guint length = bytes->len;

      g_byte_array_set_size (bytes, length + chunk);
      n_read = g_input_stream_read (stream, bytes->data + length, chunk, cancellable, error);
      if (n_read < 0 || !check_size (length + (gsize) n_read, error))
        return NULL;
      g_byte_array_set_size (bytes, length + (guint) n_read);
    }
  while (n_read > 0);
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

GBytes *
tsr_text_read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  return stream != NULL ? tsr_text_read_stream (G_INPUT_STREAM (stream), cancellable, error) : NULL;
}

static const char *
guess_encoding (const char *bytes, gsize length)
{
  static const struct
  {
    const char *encoding;
    const char *mark;
    gsize length;
  } marks[] = {
    { "UTF-32LE", "\xff\xfe\0\0", 4 }, { "UTF-32BE", "\0\0\xfe\xff", 4 },
    { "UTF-16LE", "\xff\xfe", 2 },     { "UTF-16BE", "\xfe\xff", 2 },
    { "UTF-8", "\xef\xbb\xbf", 3 },
  };
  const char *zero;

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (length >= marks[i].length && memcmp (bytes, marks[i].mark, marks[i].length) == 0)
      return marks[i].encoding;

  /* Unmarked UTF-16 gives itself away by the zero half of its first ASCII character. */
  zero = memchr (bytes, 0, MIN (length, 64));
  if (zero != NULL && length % 2 == 0 &&
      memchr (zero + 1, 0, length - (gsize) (zero + 1 - bytes)) != NULL)
    return (zero - bytes) % 2 == 1 ? "UTF-16LE" : "UTF-16BE";
  return g_utf8_validate_len (bytes, length, NULL) ? "UTF-8" : "WINDOWS-1252";
}

char *
tsr_text_decode (const char *bytes, gsize length, GError **error)
{
  g_autofree char *text = NULL;
  const char *encoding;

  if (length == 0)
    return g_strdup ("");
  if (!check_size (length, error))
    return NULL;

  encoding = guess_encoding (bytes, length);
  if (g_str_equal (encoding, "UTF-8"))
    text = g_strndup (bytes, length);
  else
    text = g_convert (bytes, (gssize) length, "UTF-8", encoding, NULL, &length, NULL);

  if (text == NULL || !g_utf8_validate_len (text, length, NULL))
    {
      tsr_fail_input (error, _ ("This is not text. Save it as plain text or CSV, and try again."));
      return NULL;
    }
  if (g_utf8_get_char (text) == 0xfeff)
    memmove (text, text + 3, length - 2);
  return g_steal_pointer (&text);
}

gunichar
tsr_text_fold_char (gunichar character)
{
  static const struct
  {
    gunichar first, last, folded;
  } lookalikes[] = {
    { 0x000b, 0x000d, '\n' }, { 0x001a, 0x001a, 0 },    { 0x0085, 0x0085, '\n' },
    { 0x00ab, 0x00ab, '"' },  { 0x00b4, 0x00b4, '\'' }, { 0x00bb, 0x00bb, '"' },
    { 0x00d7, 0x00d7, 'x' },  { 0x060c, 0x060c, ',' },  { 0x061b, 0x061b, ';' },
    { 0x066b, 0x066b, '.' },  { 0x066c, 0x066c, ' ' },  { 0x2010, 0x2015, '-' },
    { 0x2018, 0x201b, '\'' }, { 0x201c, 0x201f, '"' },  { 0x2028, 0x2029, '\n' },
    { 0x2032, 0x2032, '\'' }, { 0x2033, 0x2033, '"' },  { 0x2039, 0x203a, '\'' },
    { 0x2212, 0x2212, '-' },  { 0x3001, 0x3001, ',' },  { 0xfe00, 0xfe0f, 0 },
  };

  if (character >= ' ' && character <= '~')
    return character;
  if (character >= 0xff01 && character <= 0xff5e)
    return character - 0xff01 + '!';
  if (character >= 0x2500 && character <= 0x257f)
    return g_utf8_strchr ("│┃┆┇┊┋╎╏║", -1, character) != NULL ? '|' : '-';
  for (gsize i = 0; i < G_N_ELEMENTS (lookalikes) && character >= lookalikes[i].first; i++)
    if (character <= lookalikes[i].last)
      return lookalikes[i].folded;

  switch (g_unichar_type (character))
    {
    case G_UNICODE_DECIMAL_NUMBER:
      return '0' + (gunichar) g_unichar_digit_value (character);
    case G_UNICODE_SPACE_SEPARATOR:
      return ' ';
    case G_UNICODE_FORMAT:
      return 0;
    default:
      return character;
    }
}

gunichar
tsr_text_fold_next (const char **text)
{
  const char *character = *text + (**text == '\r' && (*text)[1] == '\n');

  *text = g_utf8_next_char (character);
  return tsr_text_fold_char (g_utf8_get_char (character));
}

/* Spreadsheets write `sep=;` on the first line, quoted or not. It is blanked to keep line numbers.
 */
static void
blank_separator_hint (char *text)
{
  const gsize length = strcspn (text, "\n");
  const char *hint = *text == '"' ? text + 1 : text;

  if (length <= strlen ("\"sep=;\"") && g_ascii_strncasecmp (hint, "sep=", 4) == 0)
    memset (text, ' ', length);
}

/* Text from a chat or a wiki comes between lines of three backticks. */
static void
blank_code_fences (char *text)
{
  for (char *fence = strstr (text, "```"); fence != NULL; fence = strstr (fence, "```"))
    {
      const gboolean starts_line = fence == text || fence[-1] == '\n';
      gsize length = strspn (fence, "`");
      gsize with_language = length;

      while (g_ascii_isalpha (fence[with_language]))
        with_language++;
      if (starts_line && fence[with_language] == '\n')
        length = with_language;
      memset (fence, ' ', length);
    }
}

void
tsr_text_fold (char *text)
{
  char *end = text;

  /* No character folds to a longer one, so this works in place. */
  for (const char *next = text; *next != '\0';)
    {
      gunichar folded;

      if (g_ascii_isprint (*next) || *next == '\n')
        {
          *end++ = *next++;
          continue;
        }
      folded = tsr_text_fold_next (&next);
      if (folded != 0)
        end += g_unichar_to_utf8 (folded, end);
    }
  *end = '\0';
  blank_separator_hint (text);
  blank_code_fences (text);
}

char *
tsr_text_clean (const char *bytes, gsize length, GError **error)
{
  char *text = tsr_text_decode (bytes, length, error);

  if (text != NULL)
    tsr_text_fold (text);
  return text;
}
