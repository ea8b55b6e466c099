/* SPDX-License-Identifier: MIT */

#include "tsr-lexer.h"

#include "core/io/tsr-text.h"

#define ARRAY_NAMES "array|matrix|tensor|list|tuple|c"
/* NumPy wraps a row only once its line is nearly full. */
#define MIN_WRAPPED_LINE 60
#define COMMENT_LOOKAHEAD 200

typedef struct
{
  TsrLexer *lexer;
  const char *cursor;
  const char *end;
  const char *line;
  TsrToken gap; /* what is known so far of the next token */
  char quote;   /* the one that is open, or 0 */
  gboolean nested;
  GArray *tokens;
  guint n_open;
  struct
  {
    const char *place;
    gboolean is_call; /* it belongs to `array(`, and makes no list */
  } open[TSR_MAX_NESTING + 1];
} Scan;

const char *
tsr_find_line_end (const char *start, const char *end)
{
  const char *found = memchr (start, '\n', end - start);

  return found != NULL ? found : end;
}

TsrSpan
tsr_find_line (const char *start, const char *end)
{
  const char *next = start;

  while (next < end && (g_ascii_isspace (*next) || *next == ',' || *next == ';'))
    if (*next++ == '\n')
      start = next;
  return (TsrSpan){ next < end ? start : end, tsr_find_line_end (next, end) };
}

gboolean
tsr_line_is_ruled (TsrSpan line)
{
  guint n_strokes = 0;

  for (const char *next = line.start; next < line.end; next++)
    if (*next == '-' || *next == '=' || *next == '_' || *next == '~')
      n_strokes++;
    else if (*next != ' ' && strchr ("+|:\t", *next) == NULL)
      return FALSE;
  return n_strokes > 1;
}

/* `#N/A` is a cell, `# 9` may be a number, and `//` may divide two values. */
gboolean
tsr_starts_comment (const char *start, const char *end)
{
  const char *text = start;
  guint n_letters = 0;
  gboolean has_digit = FALSE;

  end = tsr_find_line_end (start, start + MIN (end - start, COMMENT_LOOKAHEAD));
  while (text < end && *text == *start)
    text++;
  if (*start == '#' ? text < end && *text != ' ' && !g_ascii_islower (*text)
                    : *start != '%' && !g_str_has_prefix (start, "//"))
    return FALSE;

  for (; text < end; text = g_utf8_next_char (text))
    {
      has_digit |= g_ascii_isdigit (*text);
      n_letters = tsr_is_letter (text) ? n_letters + 1 : 0;
      if (n_letters == (*start == '#' ? 1 : 2))
        return TRUE;
    }
  return *start == '#' && !has_digit;
}

static void
start_row (Scan *self)
{
  self->gap.starts_row = TRUE;
  self->gap.delimiter = 0;
  self->gap.n_delimiters = 0;
}

static void
start_line (Scan *self)
{
  const gboolean is_wrapped =
      self->gap.depth > 0 &&
      (self->gap.delimiter == ',' ||
       (self->gap.depth > 1 && self->cursor - self->line > MIN_WRAPPED_LINE));

  if (!is_wrapped)
    {
      start_row (self);
      self->gap.starts_line = TRUE;
    }
  self->line = self->cursor;
}

static void
pass_delimiter (Scan *self, char delimiter)
{
  TsrToken *gap = &self->gap;

  /* Beside another delimiter, a tab only lines things up. */
  if (gap->delimiter == '\t' && delimiter != '\t')
    gap->n_delimiters = 0;
  else if (gap->delimiter != '\t' && gap->delimiter != 0 && delimiter == '\t')
    return;
  gap->delimiter = delimiter;
  gap->n_delimiters += gap->n_delimiters < G_MAXUINT8;
}

static void
set_quote (Scan *self, char quote)
{
  self->quote = quote;
  self->gap.in_string = FALSE;
}

static void
open_bracket (Scan *self, gboolean is_call)
{
  if (self->n_open < G_N_ELEMENTS (self->open))
    {
      self->open[self->n_open].place = self->cursor;
      self->open[self->n_open++].is_call = is_call;
      self->gap.depth += !is_call;
    }
  self->cursor++;
  self->nested |= self->gap.depth > 1;
  if (!is_call)
    start_row (self);
}

static void
close_bracket (Scan *self)
{
  if (self->n_open == 0 && self->lexer->stray_bracket == NULL)
    self->lexer->stray_bracket = self->cursor;
  self->cursor++;
  if (self->n_open == 0 || self->open[--self->n_open].is_call)
    return;

  start_row (self);
  if (--self->gap.depth == 0)
    {
      self->lexer->n_nested_lists += self->nested;
      self->nested = FALSE;
    }
}

static void
add_token (Scan *self, const char *end, TsrTokenKind kind)
{
  TsrToken token = self->gap;

  token.start = self->cursor;
  token.length = end - self->cursor;
  token.kind = kind;
  token.quoted = self->quote != 0;
  g_array_append_val (self->tokens, token);
  self->gap = (TsrToken){ .depth = token.depth, .in_string = token.quoted };
  self->cursor = end;
}

gsize
tsr_measure_arrow (const char *text)
{
  static const char *const arrows[] = { "->", "-->", "=>", "==>", "→", "⇒" };

  if (*text != '-' && *text != '=' && *text != '\xe2')
    return 0;
  for (gsize i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (g_str_has_prefix (text, arrows[i]))
      return strlen (arrows[i]);
  return 0;
}

static gboolean
splits_at_slash (const Scan *self)
{
  return self->lexer->notation->is_grid && !self->lexer->is_heading;
}

static gboolean
continues_token (const Scan *self, const char *next)
{
  switch (*next)
    {
    case ':':
      return g_ascii_isdigit (next[-1]) && g_ascii_isdigit (next[1]) &&
             (self->n_open == 0 || *self->open[self->n_open - 1].place != '{' || self->quote != 0);
    case '\'':
      return self->quote != '\'' && g_ascii_isalnum (next[-1]) && g_ascii_isalnum (next[1]);
    case '/':
      return !splits_at_slash (self);
    default:
      return strchr (" \n\t,;|\"`()[]{}=\\", *next) == NULL && tsr_measure_arrow (next) == 0;
    }
}

static const char *
find_token_end (const Scan *self)
{
  const TsrNotation *notation = self->lexer->notation;
  const char *next = self->cursor;

  while (next < self->end && g_ascii_isdigit (*next))
    next++;
  /* The number of a list ends at its mark, as in `1)` and `1.B9`, but `1.e3` is a thousand. */
  if (next > self->cursor && next < self->end &&
      ((*next == ')' && self->n_open == 0) ||
       ((*next == '.' || *next == '-') && g_ascii_isalpha (next[1]) &&
        g_ascii_tolower (next[1]) != 'e')))
    return next + 1;

  /* So does a name of one letter, as in `k3`, unless such tokens are values. */
  if (next == self->cursor && next + 1 < self->end && g_ascii_isdigit (next[1]) &&
      (tsr_token_is (&(TsrToken){ next, 1 }, notation->keywords) ||
       tsr_token_is (&(TsrToken){ next, 1 }, notation->labels)) &&
      notation->guess_value (&(TsrToken){ next, 2, .kind = TSR_TOKEN_OTHER }) == TSR_VALUE_NO)
    return next + 1;

  next = MAX (next, self->cursor + 1);
  while (next < self->end && (g_ascii_isalnum (*next) || continues_token (self, next)))
    next++;
  return next;
}

static void
scan_token (Scan *self)
{
  const char *end = find_token_end (self);
  const TsrToken token = tsr_token_from_span (self->cursor, end);

  if (*end == '(' && end < self->end &&
      (tsr_token_is (&token, ARRAY_NAMES) || g_str_has_prefix (token.start, "np.") ||
       g_str_has_prefix (token.start, "numpy.")))
    {
      self->cursor = end;
      open_bracket (self, TRUE);
      self->lexer->skipped |= TSR_SKIPPED_ARRAY_NAME;
    }
  else if (*end == '=' && self->n_open > 0 && tsr_token_is (&token, "dtype"))
    while (self->cursor < self->end && *self->cursor != ')' && *self->cursor != ',')
      self->cursor++;
  else
    add_token (self, end, token.kind);
}

/* Takes an arrow, a comment, a ruled line or a group, if one starts here. */
static gboolean
scan_special (Scan *self)
{
  TsrLexer *lexer = self->lexer;
  const char *start = self->cursor;
  const char *group_end = NULL;

  if (lexer->notation->scan_group != NULL && strchr ("[{(;", *start) != NULL)
    group_end = lexer->notation->scan_group (start, self->end);

  if (group_end != NULL)
    add_token (self, group_end, TSR_TOKEN_GROUP);
  else if (tsr_measure_arrow (start) > 0)
    add_token (self, MIN (start + tsr_measure_arrow (start), self->end), TSR_TOKEN_ARROW);
  else if (self->quote != 0 || (lexer->is_heading && self->tokens->len == 0))
    return FALSE;
  else if (start == self->line && *start != '\n' &&
           tsr_line_is_ruled ((TsrSpan){ start, tsr_find_line_end (start, self->end) }))
    {
      self->cursor = tsr_find_line_end (start, self->end);
      lexer->skipped |= TSR_SKIPPED_FRAME;
    }
  else if ((*start == '#' || *start == '%' || *start == '/') &&
           tsr_starts_comment (start, self->end))
    {
      self->cursor = tsr_find_line_end (start, self->end);
      lexer->skipped |= TSR_SKIPPED_COMMENTS;
    }
  return self->cursor > start;
}

/* Takes one character that stands between tokens, or else returns FALSE. */
static gboolean
scan_gap (Scan *self)
{
  char mark = *self->cursor;

  if (mark == '\\' && self->quote != 0 && self->cursor + 1 < self->end &&
      strchr ("nrt/", self->cursor[1]) != NULL)
    {
      mark = *++self->cursor;
      mark = mark == 't' ? '\t' : mark == '/' ? '/' : '\n';
    }
  else if (mark == '\n')
    set_quote (self, 0);

  if (splits_at_slash (self) && (mark == '/' || (mark == ';' && self->gap.depth > 0)))
    {
      start_row (self);
      self->gap.after_slash = TRUE;
    }
  else if (mark == ',' || mark == '\t' || mark == ';' || mark == '|')
    pass_delimiter (self, mark);
  else if (mark == '"' || mark == '\'')
    {
      if (self->quote == 0 || self->quote == mark)
        set_quote (self, self->quote == 0 ? mark : 0);
    }
  else if (mark == ':' || mark == '=')
    {
      if (!self->gap.starts_line)
        g_array_index (self->tokens, TsrToken, self->tokens->len - 1).is_key = TRUE;
    }
  else if (mark != ' ' && mark != '`' && mark != '\n')
    return FALSE;

  self->cursor++;
  if (mark == '\n')
    start_line (self);
  return TRUE;
}

TsrToken *
tsr_lexer_run (TsrLexer *self, TsrSpan span, guint max_tokens)
{
  Scan scan = { self, span.start, span.end, span.start, { .starts_line = 1, .starts_row = 1 } };

  scan.tokens = g_array_new (FALSE, FALSE, sizeof (TsrToken));
  while (scan.cursor < scan.end && scan.tokens->len <= max_tokens)
    {
      const char first = *scan.cursor;

      if (first == ' ' && scan.cursor > scan.line)
        scan.cursor++;
      else if (first == ',')
        pass_delimiter (&scan, *scan.cursor++);
      else if (!g_ascii_isalnum (first) && (scan_special (&scan) || scan_gap (&scan)))
        continue;
      else if (first == '[' || first == '(' || first == '{')
        open_bracket (&scan, FALSE);
      else if (first == ']' || first == ')' || first == '}')
        close_bracket (&scan);
      else
        scan_token (&scan);
    }

  if (self->stray_bracket == NULL && scan.n_open > 0)
    self->stray_bracket = scan.open[scan.n_open - 1].place;
  scan.gap.starts_line = scan.gap.starts_row = TRUE;
  scan.gap.in_string = FALSE;
  self->n_tokens = scan.tokens->len;
  add_token (&scan, scan.cursor, TSR_TOKEN_END);
  return (gpointer) g_array_free (scan.tokens, FALSE);
}
