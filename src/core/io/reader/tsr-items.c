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

/* The ways to cut a text, in the order in which they are tried. */
typedef enum
{
  CUT_OBJECTS,
  CUT_PARAGRAPHS,
  CUT_LINES,
} Cut;

/* It ends at a blank line, or at the title of the next. */
static TsrSpan
find_paragraph (const TsrNotation *notation, TsrSpan rest)
{
  TsrSpan piece = tsr_find_line (rest.start, rest.end), line = piece;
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

/* A bracket also closes any others that are open within it, as in the comment {alas :(}. */
static gboolean
check_nesting (TsrReader *self, GError **error)
{
  char closers[TSR_MAX_NESTING];
  guint depth = 0;

  for (const char *next = self->body.start; next < self->body.end; next++)
    if ((*next == ')' || *next == ']' || *next == '}') && depth > 0)
      {
        guint match = depth;

        while (match > 0 && closers[match - 1] != *next)
          match--;
        depth = (match > 0 ? match : depth) - 1;
      }
    else if (*next == '(' || *next == '[' || *next == '{')
      {
        if (depth == TSR_MAX_NESTING)
          return tsr_reader_fail_limit (self, next, TSR_LIMIT_NESTING, TSR_MAX_NESTING, error);
        closers[depth++] = *next == '(' ? ')' : *next == '[' ? ']' : '}';
      }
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
init_piece (TsrReader *self, const TsrReader *whole, TsrSpan span, gboolean is_line)
{
  tsr_reader_init (self, whole->notation, "");
  self->text = whole->text;
  self->source = whole->source;
  self->body = span;
  self->options = whole->options;
  self->previous = whole->previous;
  self->nesting = whole->nesting;
  self->is_piece = TRUE;
  self->is_line = is_line;
  if (is_line && whole->headings->kind != TSR_TOKEN_END)
    {
      self->headings = whole->headings;
      self->last_heading = whole->last_heading;
      self->skipped = TSR_SKIPPED_TITLE;
    }
}

static char *
make_title (const TsrReader *reader, const TsrState *state)
{
  const TsrPuzzle *puzzle = state->puzzle;
  const TsrToken *heading = reader->headings;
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
          Cut cut,
          TsrSpan rest,
          GArray *spans,
          GPtrArray *titles)
{
  /* One puzzle may take several paragraphs, as a title, a grid and a k do. */
  const guint max_joined = cut == CUT_PARAGRAPHS ? 3 : 1;
  TsrSpan span = { 0 };

  for (guint n_joined = 0; n_joined < max_joined && titles->len <= TSR_MAX_ITEMS;)
    {
      const TsrSpan piece = cut == CUT_OBJECTS ? tsr_find_object (rest)
                            : cut == CUT_LINES ? tsr_find_line (rest.start, rest.end)
                                               : find_paragraph (self->notation, rest);
      g_autoptr (TsrState) state = NULL;
      g_auto (TsrReader) reader = { 0 };

      if (piece.start == piece.end || (spans->len == 0 && piece.end == rest.end))
        return n_joined == 0 && titles->len > 1;
      span = (TsrSpan){ n_joined++ == 0 ? piece.start : span.start, piece.end };
      rest.start = piece.end;

      init_piece (&reader, self, span, cut == CUT_LINES);
      reader.is_block = cut != CUT_LINES && n_joined == 1;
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
  return list != NULL && object.rest.start == object.rest.end ? tsr_token_get_span (list)
                                                              : self->body;
}

TsrState *
tsr_reader_read (TsrReader *self, const TsrPuzzle *puzzle, GError **error)
{
  const TsrSpan all = self->body;
  g_autoptr (GError) cause = NULL;
  g_autoptr (TsrState) state = read_one (self, puzzle, &cause);
  guint64 only_item = 1;

  for (Cut cut = 0;
       cut <= CUT_LINES && !self->is_settled && (state == NULL || self->may_be_several); cut++)
    {
      const TsrSpan span = cut == CUT_OBJECTS ? find_objects (self)
                           : cut == CUT_LINES ? self->body
                                              : all;
      g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (TsrSpan));
      g_autoptr (GPtrArray) titles = g_ptr_array_new_with_free_func (g_free);
      g_auto (TsrReader) reader = { 0 };
      TsrState *chosen;
      guint index;

      if ((cut == CUT_LINES &&
           tsr_token_skip_line (self->last_heading) - self->headings >= MAX_SHARED_TOKENS) ||
          !cut_text (self, puzzle, cut, span, spans, titles))
        continue;
      if (!tsr_reader_choose (self, titles, &index, error))
        return NULL;
      init_piece (&reader, self, g_array_index (spans, TsrSpan, index), cut == CUT_LINES);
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
  g_auto (TsrSource) source = { 0 };
  g_auto (TsrReader) inner = { 0 };
  TsrState *state;
  char *text;

  if (self->nesting == MAX_STRING_NESTING)
    {
      tsr_reader_refuse_stray (self, value, error);
      return NULL;
    }
  text = tsr_text_decode (string, strlen (string), error);
  if (text == NULL)
    return NULL;

  tsr_source_init (&source, text, self->notation->has_prose);
  init_piece (&inner, self, (TsrSpan){ text, strchr (text, '\0') }, FALSE);
  inner.text = text;
  inner.source = &source;
  inner.nesting++;
  state = read_one (&inner, puzzle, error);
  self->skipped |= inner.skipped;
  self->is_complete = TRUE;
  return state;
}
