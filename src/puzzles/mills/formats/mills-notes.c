/* SPDX-License-Identifier: MIT */

#include "mills-notes.h"

#include <math.h>

#include "core/io/tsr-text.h"
#include "mills-notation.h"

#define MAX_OPEN_BRACKETS 3
#define MAX_PLIES 9999
#define ESCAPE_LENGTH (sizeof "\\u0000" - 1)

/* The first for each glyph is the one that is written. */
static const struct
{
  const char *symbol;
  guint8 glyph;
} symbols[] = {
  { "!", 1 },   { "?", 2 },   { "!!", 3 },   { "??", 4 },   { "!?", 5 },   { "?!", 6 },
  { "‼", 3 },   { "⁇", 4 },   { "⁉", 5 },    { "⁈", 6 },    { "=", 10 },   { "∞", 13 },
  { "⩲", 14 },  { "⩱", 15 },  { "±", 16 },   { "∓", 17 },   { "+-", 18 },  { "-+", 19 },
  { "+=", 14 }, { "=+", 15 }, { "+/=", 14 }, { "=/+", 15 }, { "+/-", 16 }, { "-/+", 17 },
};

static const char *const outcome_names[] = {
  [MILLS_WIN] = "win", [MILLS_DRAW] = "draw", [MILLS_LOSS] = "loss"
};

const char *
mills_glyph_get_symbol (guint8 glyph)
{
  for (gsize i = 0; i < G_N_ELEMENTS (symbols); i++)
    if (symbols[i].glyph == glyph)
      return symbols[i].symbol;
  return NULL;
}

gsize
mills_glyph_scan (const char *text, guint8 *glyph)
{
  gsize longest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (symbols); i++)
    {
      const gsize length = strlen (symbols[i].symbol);

      if (length > longest && strncmp (text, symbols[i].symbol, length) == 0)
        {
          longest = length;
          *glyph = symbols[i].glyph;
        }
    }
  return longest;
}

char *
mills_write_marks (const MillsPly *ply)
{
  GString *text = g_string_new (NULL);

  if (mills_ply_get_move_glyph (ply) == 0 && ply->judgement != NULL)
    g_string_append (text, mills_mark_get_symbol (ply->judgement->mark));
  for (guint i = 0; i < MILLS_MAX_GLYPHS && ply->glyphs[i] != 0; i++)
    if (mills_glyph_get_symbol (ply->glyphs[i]) != NULL)
      g_string_append_printf (text, "%s%s", ply->glyphs[i] > MILLS_N_MOVE_GLYPHS ? "\u00a0" : "",
                              mills_glyph_get_symbol (ply->glyphs[i]));
  return g_string_free (text, FALSE);
}

static void
append_value (GString *text, MillsValue value)
{
  const int size = MIN (ABS (value.score), MILLS_DECISIVE_SCORE);

  if (value.outcome == MILLS_UNKNOWN)
    g_string_append_printf (text, "%c%d.%02d", value.score < 0 ? '-' : '+', size / 100, size % 100);
  else
    g_string_append (text, outcome_names[value.outcome]);

  if (mills_value_has_plies (value))
    g_string_append_printf (text, ":%u", value.plies);
  else if (value.without_limit != MILLS_UNKNOWN)
    g_string_append_printf (text, ":%s", outcome_names[value.without_limit]);
}

static MillsOutcome
parse_outcome (const char *word)
{
  for (MillsOutcome outcome = MILLS_WIN; outcome <= MILLS_LOSS; outcome++)
    if (g_strcmp0 (word, outcome_names[outcome]) == 0)
      return outcome;
  return MILLS_UNKNOWN;
}

static gboolean
parse_value (const char *word, MillsValue *value)
{
  g_auto (GStrv) parts = g_strsplit (word, ":", 2);
  guint64 plies = MILLS_NO_PLIES;
  char *end;

  *value = (MillsValue){ parse_outcome (parts[0]) };
  if (value->outcome == MILLS_UNKNOWN)
    {
      const double score = 100 * g_ascii_strtod (word, &end);

      if (end == word || *end != '\0' || !(fabs (score) <= MILLS_DECISIVE_SCORE))
        return FALSE;
      value->score = (int) lround (score);
      return TRUE;
    }
  if (value->outcome == MILLS_DRAW)
    {
      value->without_limit = parse_outcome (parts[1]);
      return parts[1] == NULL || value->without_limit == MILLS_WIN ||
             value->without_limit == MILLS_LOSS;
    }

  if (parts[1] != NULL && !g_ascii_string_to_unsigned (parts[1], 10, 0, MAX_PLIES, &plies, NULL))
    return FALSE;
  value->plies = plies;
  value->score = value->outcome == MILLS_WIN ? MILLS_DECISIVE_SCORE : -MILLS_DECISIVE_SCORE;
  return TRUE;
}

char *
mills_write_judgement (const MillsJudgement *judgement)
{
  g_autofree char *reply = mills_write_moves (judgement->refutation, judgement->refutation_length);
  GString *text = g_string_new (NULL);

  append_value (text, judgement->played_value);
  if (judgement->mark != MILLS_SOUND)
    {
      g_string_append_printf (text, " better %s ", mills_write_move (judgement->best).text);
      append_value (text, judgement->best_value);
    }
  if (*reply != '\0')
    g_string_append_printf (text, " reply %s", reply);
  return g_string_free (text, FALSE);
}

gboolean
mills_parse_line (const char *const *words,
                  const MillsPosition *position,
                  MillsMove *moves,
                  guint max_moves,
                  guint *n_moves)
{
  MillsPosition now = *position;

  for (*n_moves = 0; words[*n_moves] != NULL; (*n_moves)++)
    {
      if (*n_moves == max_moves || !mills_parse_move (words[*n_moves], &moves[*n_moves]) ||
          !mills_position_is_legal (&now, moves[*n_moves]))
        return FALSE;
      now = mills_position_play (&now, moves[*n_moves]);
    }
  return TRUE;
}

gboolean
mills_parse_judgement (const char *text,
                       const MillsPosition *position,
                       MillsMove move,
                       MillsJudgement *judgement)
{
  g_auto (GStrv) words = g_strsplit (text, " ", MILLS_MAX_REFUTATION + 6);
  const guint n_words = g_strv_length (words);
  MillsPosition after;

  *judgement = (MillsJudgement){ 0 };
  if (n_words == 0 || !mills_position_is_legal (position, move) ||
      !parse_value (words[0], &judgement->played_value))
    return FALSE;
  if (n_words == 1)
    return TRUE;

  if (n_words < 4 || !g_str_equal (words[1], "better") ||
      !mills_parse_move (words[2], &judgement->best) ||
      !mills_position_is_legal (position, judgement->best) ||
      !parse_value (words[3], &judgement->best_value))
    return FALSE;
  judgement->mark = judgement->best_value.outcome != MILLS_UNKNOWN &&
                            judgement->played_value.outcome != MILLS_UNKNOWN
                        ? MILLS_BLUNDER
                        : MILLS_MISTAKE;

  after = mills_position_play (position, move);
  return n_words == 4 ||
         (g_str_equal (words[4], "reply") &&
          mills_parse_line ((const char *const *) words + 5, &after, judgement->refutation,
                            MILLS_MAX_REFUTATION, &judgement->refutation_length));
}

/* The character that the escape at @text stands for, or 0 if there is none. */
static gunichar
scan_escape (const char *text)
{
  gunichar character = 0;

  if (text[0] != '\\' || text[1] != 'u')
    return 0;
  for (gsize i = 2; i < ESCAPE_LENGTH; i++)
    {
      if (!g_ascii_isxdigit (text[i]))
        return 0;
      character = 16 * character + g_ascii_xdigit_value (text[i]);
    }
  return g_unichar_validate (character) ? character : 0;
}

/* The reader sees each character folded, so its lookalikes need escaping too. */
static void
append_escaped (GString *text, const char *prose, const char *awkward, gboolean is_tag_value)
{
  guint n_open = 0;

  for (const char *next = prose; *next != '\0'; next = g_utf8_next_char (next))
    {
      const gunichar character = g_utf8_get_char (next);
      const gunichar folded = tsr_text_fold_char (character);
      const gboolean opens = folded == '(' || folded == '[' || folded == '{';

      if (is_tag_value && (character == '"' || character == '\\'))
        g_string_append_printf (text, "\\%c", *next);
      else if ((folded > 0 && folded < 0x80 && strchr (awkward, (int) folded) != NULL) ||
               (opens && n_open == MAX_OPEN_BRACKETS) || scan_escape (next) != 0 ||
               g_str_has_prefix (next, "[%review") || g_str_has_prefix (next, "[%result") ||
               g_str_has_prefix (next, "[%shown"))
        g_string_append_printf (text, "\\u%04x", character);
      else
        {
          g_string_append_unichar (text, character);
          n_open += opens;
          n_open -= n_open > 0 && (folded == ')' || folded == ']');
        }
    }
}

void
mills_append_comment (GString *text, const char *comment)
{
  append_escaped (text, comment, "{}", FALSE);
}

/* Curly quotes in pairs read back as they are, unless a bracket could end the tag between them. */
static gboolean
has_harmless_quotes (const char *value)
{
  guint n_quotes = 0;

  for (const char *next = value; *next != '\0';)
    {
      const gboolean is_plain = *next == '"';
      const gunichar folded = tsr_text_fold_next (&next);

      if (folded == '[' || folded == ']')
        return FALSE;
      n_quotes += folded == '"' && !is_plain;
    }
  return n_quotes % 2 == 0;
}

void
mills_append_tag_value (GString *text, const char *value)
{
  append_escaped (text, value, has_harmless_quotes (value) ? "\\\n" : "\"\\\n", TRUE);
}

char *
mills_unescape (const char *text, gboolean is_tag_value)
{
  GString *plain = g_string_new (NULL);

  while (*text != '\0')
    if (scan_escape (text) != 0)
      {
        g_string_append_unichar (plain, scan_escape (text));
        text += ESCAPE_LENGTH;
      }
    else
      {
        text += is_tag_value && *text == '\\' && (text[1] == '"' || text[1] == '\\');
        g_string_append_c (plain, *text++);
      }
  return g_string_free (plain, FALSE);
}
