/* SPDX-License-Identifier: MIT */

#include "bingo-pattern.h"

#include <string.h>

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"

/* What the pattern of every cell is called on a ticket. */
#define HOUSE "house"

static const struct
{
  const char *name;
  const char *title;
} kinds[BINGO_N_PATTERNS] = {
  /* Translators: this and the next six are the patterns that win a game of bingo. */
  [BINGO_PATTERN_LINE] = { "line", N_ ("Any Line") },
  [BINGO_PATTERN_TWO_LINES] = { "two-lines", N_ ("Two Lines") },
  [BINGO_PATTERN_CORNERS] = { "corners", N_ ("Four Corners") },
  [BINGO_PATTERN_X] = { "x", N_ ("Letter X") },
  /* Translators: the bingo pattern of all cells on the edge of the card. */
  [BINGO_PATTERN_FRAME] = { "frame", N_ ("Frame") },
  /* Translators: the bingo pattern of every cell, also called "full house". */
  [BINGO_PATTERN_BLACKOUT] = { "blackout", N_ ("Blackout") },
  [BINGO_PATTERN_DRAWN] = { NULL, N_ ("Drawn Pattern") },
};

BingoPattern
bingo_pattern_default (const BingoFormat *format)
{
  /* Two cells by two, in the top right corner. */
  const BingoMask stamp = (3 | 3 << format->n_rows)
                          << bingo_cell_at (format, 0, format->n_columns - 2);

  return (BingoPattern){ .kind = BINGO_PATTERN_LINE, .drawing = stamp & ~format->free_cells };
}

gboolean
bingo_pattern_equal (const BingoPattern *a, const BingoPattern *b)
{
  return a->kind == b->kind && (a->kind != BINGO_PATTERN_DRAWN ||
                                (a->drawing == b->drawing && a->rotations == b->rotations));
}

static guint
count_lines (const BingoFormat *format)
{
  return bingo_format_has_tickets (format) ? format->n_rows
                                           : format->n_rows + format->n_columns + 2;
}

static BingoMask
get_line (const BingoFormat *format, guint line)
{
  const guint side = format->n_rows;
  BingoMask mask = 0;

  g_assert (side >= BINGO_MIN_SIDE && side <= BINGO_MAX_ROWS);

  for (guint i = 0; i < format->n_columns; i++)
    if (line < side)
      mask |= BINGO_BIT (bingo_cell_at (format, line, i));
    else if (line < 2 * side)
      mask |= BINGO_BIT (bingo_cell_at (format, i, line - side));
    else
      mask |= BINGO_BIT (bingo_cell_at (format, line == 2 * side ? i : side - 1 - i, i));
  return mask;
}

static BingoMask
turn_clockwise (const BingoFormat *format, BingoMask mask)
{
  BingoMask turned = 0;

  for (guint row = 0; row < format->n_rows; row++)
    for (guint column = 0; column < format->n_columns; column++)
      if (mask & BINGO_BIT (bingo_cell_at (format, row, column)))
        turned |= BINGO_BIT (bingo_cell_at (format, column, format->n_rows - 1 - row));
  return turned;
}

/* The shape of a pattern that has only one. */
static BingoMask
get_lone_shape (const BingoFormat *format, BingoPatternKind kind)
{
  const guint side = format->n_rows;
  const BingoMask outer_rows = get_line (format, 0) | get_line (format, side - 1);

  if (kind == BINGO_PATTERN_BLACKOUT)
    return bingo_format_get_cells (format);
  if (kind == BINGO_PATTERN_X)
    return get_line (format, 2 * side) | get_line (format, 2 * side + 1);
  if (kind == BINGO_PATTERN_FRAME)
    return outer_rows | turn_clockwise (format, outer_rows);
  return outer_rows & turn_clockwise (format, outer_rows);
}

BingoShapes
bingo_pattern_get_shapes (const BingoFormat *format, const BingoPattern *self)
{
  BingoShapes shapes = { 0 };
  BingoMask mask = self->drawing;

  if (self->kind == BINGO_PATTERN_LINE)
    for (guint line = 0; line < count_lines (format); line++)
      shapes.masks[shapes.n_masks++] = get_line (format, line);
  else if (self->kind == BINGO_PATTERN_TWO_LINES)
    for (guint first = 0; first < count_lines (format); first++)
      for (guint second = first + 1; second < count_lines (format); second++)
        shapes.masks[shapes.n_masks++] = get_line (format, first) | get_line (format, second);
  else if (self->kind != BINGO_PATTERN_DRAWN)
    shapes.masks[shapes.n_masks++] = get_lone_shape (format, self->kind);
  else
    do
      {
        shapes.masks[shapes.n_masks++] = mask;
        mask = turn_clockwise (format, mask);
      }
    while (self->rotations && mask != self->drawing);

  for (guint i = 0; i < shapes.n_masks; i++)
    shapes.masks[i] &= ~format->free_cells;
  return shapes;
}

gboolean
bingo_pattern_kind_fits (const BingoFormat *format, BingoPatternKind kind)
{
  return !bingo_format_has_tickets (format) || kind <= BINGO_PATTERN_TWO_LINES ||
         kind == BINGO_PATTERN_BLACKOUT;
}

static gboolean
is_house (const BingoFormat *format, BingoPatternKind kind)
{
  return bingo_format_has_tickets (format) && kind == BINGO_PATTERN_BLACKOUT;
}

const char *
bingo_pattern_kind_get_title (const BingoFormat *format, BingoPatternKind kind)
{
  /* Translators: all 15 numbers of a 90-ball bingo ticket. */
  return is_house (format, kind) ? _ ("Full House") : _ (kinds[kind].title);
}

char *
bingo_pattern_to_string (const BingoFormat *format, const BingoPattern *self)
{
  GString *text = g_string_new (is_house (format, self->kind) ? HOUSE : kinds[self->kind].name);

  for (guint row = 0; self->kind == BINGO_PATTERN_DRAWN && row < format->n_rows; row++)
    {
      if (row > 0)
        g_string_append_c (text, '/');
      for (guint column = 0; column < format->n_columns; column++)
        g_string_append_c (
            text, self->drawing & BINGO_BIT (bingo_cell_at (format, row, column)) ? 'x' : '.');
    }
  return g_string_free (text, FALSE);
}

static gboolean
parse_drawing (const BingoFormat *format, const char *text, BingoMask *drawing)
{
  const guint side = format->n_columns;
  guint n_cells = 0;

  *drawing = 0;
  for (; *text != '\0'; text++)
    {
      if (strchr ("/ \n", *text) != NULL && n_cells % side == 0)
        continue;
      if (strchr ("xX#1.0", *text) == NULL || n_cells == bingo_format_count_cells (format))
        return FALSE;
      if (strchr (".0", *text) == NULL)
        *drawing |= BINGO_BIT (bingo_cell_at (format, n_cells / side, n_cells % side));
      n_cells++;
    }
  *drawing &= ~format->free_cells;
  return n_cells == bingo_format_count_cells (format);
}

gboolean
bingo_pattern_parse (const BingoFormat *format,
                     BingoPattern *self,
                     const char *text,
                     GError **error)
{
  BingoPattern sample = bingo_pattern_default (format);
  g_autofree char *example = NULL;
  BingoMask drawing;

  if (g_ascii_strcasecmp (text, HOUSE) == 0)
    text = kinds[BINGO_PATTERN_BLACKOUT].name;
  for (guint kind = 0; kind < BINGO_PATTERN_DRAWN; kind++)
    if (g_ascii_strcasecmp (text, kinds[kind].name) == 0 && bingo_pattern_kind_fits (format, kind))
      {
        self->kind = kind;
        return TRUE;
      }

  if (bingo_format_has_tickets (format))
    /* Translators: the placeholder is a list of names. */
    return tsr_fail_input (error, _ ("On a ticket, the pattern must be one of %s."),
                           "line, two-lines, " HOUSE);
  sample.kind = BINGO_PATTERN_DRAWN;
  example = bingo_pattern_to_string (format, &sample);
  if (!parse_drawing (format, text, &drawing))
    /* Translators: the first placeholder is a list of names, the second an example. */
    return tsr_fail_input (
        error, _ ("The pattern must be one of %1$s, or a drawing of every row such as %2$s."),
        "line, two-lines, corners, x, frame, blackout", example);
  if (drawing == 0)
    return tsr_fail_input (error, _ ("A pattern needs at least one cell besides the free one."));

  self->kind = BINGO_PATTERN_DRAWN;
  self->drawing = drawing;
  return TRUE;
}

void
bingo_pattern_add_to_json (const BingoFormat *format,
                           const BingoPattern *self,
                           JsonBuilder *builder)
{
  g_autofree char *text = bingo_pattern_to_string (format, self);

  bingo_format_save (format, builder);
  tsr_json_add_string (builder, "pattern", text);
  if (self->kind == BINGO_PATTERN_DRAWN)
    tsr_json_add_boolean (builder, "rotations", self->rotations);
}
