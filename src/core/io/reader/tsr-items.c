/* SPDX-License-Identifier: MIT */

/* A text holds several puzzles if it does not read as one, and can be cut into pieces that each
 * read as a complete one. So no notation needs a grammar for lists of itself. */

#include "tsr-items.h"

#include "core/io/tsr-text.h"
#include "tsr-headings.h"
#include "tsr-lexer.h"
#include "tsr-object.h"

#define MAX_STRING_NESTING 2
#define MAX_TITLE_CHARS 60
/* Each line reads the headings again. */
#define MAX_SHARED_TOKENS 200
#define MAX_PARAGRAPH_LINES 5000

/* A way to cut a text. */
typedef struct
{
  /* The first piece of @rest, which is empty if there is none. */
  TsrSpan (*find_piece) (const TsrNotation *notation, TsrSpan rest);
  guint max_joined; /* how many pieces one puzzle may take, as a title, a grid and a k do */
  gboolean is_line;
} Cut;

static TsrSpan
find_line (const TsrNotation *notation, TsrSpan rest)
{
  return tsr_find_line (rest.start, rest.end);
}

/* It ends at a blank line, or at the title of the next. */
static TsrSpan
find_paragraph (const TsrNotation *notation, TsrSpan rest)
{
  TsrSpan piece = find_line (notation, rest), line = piece;
  gboolean has_data = FALSE;

  for (guint n_lines = 0; line.start < rest.end && n_lines < MAX_PARAGRAPH_LINES; n_lines++)
    {
      const TsrSpan next = tsr_find_line (line.end, rest.end);
      const gboolean is_heading = tsr_line_is_heading (notation, line, next);

      if (has_data && (line.start > piece.end + 1 ||
                       (is_heading && !tsr_line_is_ruled (line) && next.start < rest.end)))
        return piece;
      has_data |= !is_heading;
      piece.end = line.end;
      line = next;
    }
  return (TsrSpan){ piece.start, rest.end };
}

static TsrSpan
find_object (const TsrNotation *notation, TsrSpan rest)
{
  const char *start = rest.start;

  while (start < rest.end && strchr (" \t\n,[]", *start) != NULL)
    start++;
  if (start < rest.end && *start == '{')
    for (const char *next = start; next < rest.end && (next == start || *next == ',');)
      if ((next = tsr_find_value_end (next + 1, rest.end)) < rest.end && *next == '}')
        return (TsrSpan){ start, next + 1 };
  return (TsrSpan){ start, rest.end };
}

static gboolean
check_nesting (TsrReader *self, GError **error)
{
  guint depth = 0;

  for (const char *next = self->body.start; next < self->body.end; next++)
    if ((*next == ')' || *next == ']' || *next == '}') && depth > 0)
      depth--;
    else if ((*next == '(' || *next == '[' || *next == '{') && ++depth > TSR_MAX_NESTING)
      return tsr_reader_fail_limit (self, next, TSR_LIMIT_NESTING, TSR_MAX_NESTING, error);
  return TRUE;
}

static TsrState *
read_one (TsrReader *self, const TsrPuzzle *puzzle, GError **error)
{
  g_auto (TsrObject) object = { 0 };

  if (!check_nesting (self, error) || (!self->is_line && !tsr_reader_find_headings (self, error)))
    return NULL;

  /* A bare puzzle is exported as {"puzzle": …, "text": …}. */
  if (tsr_reader_has_object (self) && tsr_object_read (&object, self, NULL))
    {
      const TsrToken *id = tsr_object_take (&object, "puzzle", tsr_value_is_scalar);
      const TsrToken *text = tsr_object_take (&object, "text", tsr_value_is_scalar);

      if (id != NULL && text != NULL && tsr_token_is (id, puzzle->id))
        return tsr_object_finish (&object, "valid|broken_rule", error)
                   ? tsr_reader_read_string (self, puzzle, text, error)
                   : NULL;
    }
  return puzzle->parse (self, error);
}

/* Lines share the headings of the whole text, as the rows of a table do. */
static void
init_piece (TsrReader *self, const TsrReader *whole, const Cut *cut, TsrSpan span)
{
  *self = (TsrReader){ whole->notation, whole->text,     span,          NULL,
                       whole->options,  whole->previous, whole->nesting };
  self->is_line = cut->is_line;
  self->is_piece = TRUE;
  if (cut->is_line && whole->headings != NULL)
    {
      self->headings = g_array_ref (whole->headings);
      self->skipped = TSR_SKIPPED_TITLE;
    }
}

static char *
make_title (const TsrReader *reader, const TsrState *state)
{
  const TsrPuzzle *puzzle = state->puzzle;
  const TsrToken *heading = tsr_reader_get_headings (reader);
  g_autofree char *text =
      heading->kind != TSR_TOKEN_END && !reader->is_line
          ? g_strndup (heading->start, strcspn (heading->start, "\n"))
          : (puzzle->describe != NULL ? puzzle->describe : puzzle->serialize) (state);
  g_autofree char *start = NULL;

  g_strdelimit (text, "\t\n", ' ');
  if (g_utf8_strlen (text, -1) <= MAX_TITLE_CHARS)
    return g_steal_pointer (&text);
  start = g_utf8_substring (text, 0, MAX_TITLE_CHARS);
  return g_strconcat (start, "…", NULL);
}

/* Fills @spans and @titles, and returns whether all of @rest was complete puzzles. */
static gboolean
cut_text (const TsrReader *self,
          const TsrPuzzle *puzzle,
          const Cut *cut,
          TsrSpan rest,
          GArray *spans,
          GPtrArray *titles)
{
  TsrSpan span = { 0 };

  for (guint n_joined = 0; n_joined < cut->max_joined && titles->len <= TSR_MAX_ITEMS;)
    {
      const TsrSpan piece = cut->find_piece (self->notation, rest);
      g_autoptr (TsrState) state = NULL;
      g_auto (TsrReader) reader = { 0 };

      if (piece.start == piece.end || (spans->len == 0 && piece.end == rest.end))
        return n_joined == 0 && titles->len > 1;
      span = (TsrSpan){ n_joined++ == 0 ? piece.start : span.start, piece.end };
      rest.start = piece.end;

      init_piece (&reader, self, cut, span);
      reader.is_block = !cut->is_line && n_joined == 1;
      state = read_one (&reader, puzzle, NULL);
      if (state != NULL && reader.is_complete)
        {
          g_array_append_val (spans, span);
          g_ptr_array_add (titles, make_title (&reader, state));
          n_joined = 0;
        }
    }
  return titles->len > TSR_MAX_ITEMS;
}

/* Where objects may follow one another: the list in {"puzzles": […]}, or else the body. */
static TsrSpan
find_objects (TsrReader *self)
{
  g_auto (TsrObject) object = { 0 };
  const TsrToken *list = NULL;

  if (tsr_reader_has_object (self) && tsr_object_read (&object, self, NULL) &&
      !tsr_object_has (&object, self->notation->keywords))
    list = tsr_object_take (&object, "puzzles|games|positions|items", tsr_value_is_list);
  return list != NULL && object.rest.start == object.rest.end ? tsr_value_get_span (list)
                                                              : self->body;
}

TsrState *
tsr_reader_read (TsrReader *self, const TsrPuzzle *puzzle, GError **error)
{
  static const Cut cuts[] = { { find_object, 1 }, { find_paragraph, 3 }, { find_line, 1, TRUE } };
  const TsrSpan all = self->body;
  g_autoptr (GError) cause = NULL;
  g_autoptr (TsrState) state = read_one (self, puzzle, &cause);
  guint64 only_item = 1;

  for (gsize i = 0;
       i < G_N_ELEMENTS (cuts) && !self->is_settled && (state == NULL || self->may_be_several); i++)
    {
      const TsrSpan span = i == 0 ? find_objects (self) : cuts[i].is_line ? self->body : all;
      g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (TsrSpan));
      g_autoptr (GPtrArray) titles = g_ptr_array_new_with_free_func (g_free);
      g_auto (TsrReader) reader = { 0 };
      TsrState *chosen;
      guint index;

      if ((cuts[i].is_line && self->headings != NULL && self->headings->len > MAX_SHARED_TOKENS) ||
          !cut_text (self, puzzle, &cuts[i], span, spans, titles))
        continue;
      if (!tsr_reader_choose (self, titles, &index, error))
        return NULL;
      init_piece (&reader, self, &cuts[i], g_array_index (spans, TsrSpan, index));
      chosen = read_one (&reader, puzzle, error);
      self->skipped = reader.skipped;
      return chosen;
    }

  if (state == NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (!self->is_settled &&
           !tsr_options_get_uint (self->options, "item", 1, 1, &only_item, error))
    return NULL;
  return g_steal_pointer (&state);
}

TsrState *
tsr_reader_read_string (TsrReader *self,
                        const TsrPuzzle *puzzle,
                        const TsrToken *value,
                        GError **error)
{
  g_autofree char *string = tsr_value_dup_string (value);
  g_autofree char *text = NULL;
  g_auto (TsrReader) inner = { 0 };
  TsrState *state;

  if (self->nesting == MAX_STRING_NESTING)
    {
      tsr_reader_refuse_stray (self, value, error);
      return NULL;
    }
  text = tsr_text_clean (string, strlen (string), error);
  if (text == NULL)
    return NULL;

  tsr_reader_init (&inner, self->notation, text);
  inner.options = self->options;
  inner.previous = self->previous;
  inner.nesting = self->nesting + 1;
  inner.is_piece = TRUE;
  state = read_one (&inner, puzzle, error);
  self->skipped |= inner.skipped;
  self->is_complete = TRUE;
  return state;
}
