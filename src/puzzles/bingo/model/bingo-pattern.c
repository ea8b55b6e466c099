/* SPDX-License-Identifier: MIT */

#include "bingo-pattern.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/tsr-error.h"

#define N_LINES 12
#define TOP_ROW 0x108421u
#define LEFT_COLUMN 0x1fu
#define FALLING_DIAGONAL 0x1041041u
#define RISING_DIAGONAL 0x111110u
#define CORNERS 0x1100011u
#define FRAME 0x1f8c63fu
#define POSTAGE_STAMP 0x318000u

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
bingo_pattern_default (void)
{
  return (BingoPattern){ .kind = BINGO_PATTERN_LINE, .drawing = POSTAGE_STAMP };
}

static BingoMask
get_line (guint line)
{
  if (line < BINGO_SIDE)
    return TOP_ROW << line;
  if (line < 2 * BINGO_SIDE)
    return LEFT_COLUMN << ((line - BINGO_SIDE) * BINGO_SIDE);
  return line == 2 * BINGO_SIDE ? FALLING_DIAGONAL : RISING_DIAGONAL;
}

static BingoMask
turn_clockwise (BingoMask mask)
{
  BingoMask turned = 0;

  for (guint row = 0; row < BINGO_SIDE; row++)
    for (guint column = 0; column < BINGO_SIDE; column++)
      if (mask & BINGO_BIT (bingo_cell_at (row, column)))
        turned |= BINGO_BIT (bingo_cell_at (column, BINGO_SIDE - 1 - row));
  return turned;
}

static void
add_shape (BingoShapes *shapes, BingoMask mask)
{
  shapes->masks[shapes->n_masks++] = mask & BINGO_ALL_CELLS;
}

BingoShapes
bingo_pattern_get_shapes (const BingoPattern *self)
{
  BingoShapes shapes = { 0 };

  switch (self->kind)
    {
    case BINGO_PATTERN_LINE:
      for (guint line = 0; line < N_LINES; line++)
        add_shape (&shapes, get_line (line));
      break;
    case BINGO_PATTERN_TWO_LINES:
      for (guint first = 0; first < N_LINES; first++)
        for (guint second = first + 1; second < N_LINES; second++)
          add_shape (&shapes, get_line (first) | get_line (second));
      break;
    case BINGO_PATTERN_CORNERS:
      add_shape (&shapes, CORNERS);
      break;
    case BINGO_PATTERN_X:
      add_shape (&shapes, FALLING_DIAGONAL | RISING_DIAGONAL);
      break;
    case BINGO_PATTERN_FRAME:
      add_shape (&shapes, FRAME);
      break;
    case BINGO_PATTERN_BLACKOUT:
      add_shape (&shapes, BINGO_ALL_CELLS);
      break;
    default:
      add_shape (&shapes, self->drawing);
      for (BingoMask mask = turn_clockwise (self->drawing);
           self->rotations && mask != self->drawing; mask = turn_clockwise (mask))
        add_shape (&shapes, mask);
    }
  return shapes;
}

const char *
bingo_pattern_kind_get_title (BingoPatternKind kind)
{
  return _ (kinds[kind].title);
}

char *
bingo_pattern_to_string (const BingoPattern *self)
{
  GString *text = g_string_new (kinds[self->kind].name);

  for (guint row = 0; self->kind == BINGO_PATTERN_DRAWN && row < BINGO_SIDE; row++)
    {
      if (row > 0)
        g_string_append_c (text, '/');
      for (guint column = 0; column < BINGO_SIDE; column++)
        g_string_append_c (text,
                           self->drawing & BINGO_BIT (bingo_cell_at (row, column)) ? 'x' : '.');
    }
  return g_string_free (text, FALSE);
}

static gboolean
parse_drawing (const char *text, BingoMask *drawing)
{
  guint n_cells = 0;

  *drawing = 0;
  for (; *text != '\0'; text++)
    {
      if (strchr ("/ \n", *text) != NULL && n_cells % BINGO_SIDE == 0)
        continue;
      if (strchr ("xX#1.0", *text) == NULL || n_cells == BINGO_N_CELLS)
        return FALSE;
      if (strchr (".0", *text) == NULL)
        *drawing |= BINGO_BIT (bingo_cell_at (n_cells / BINGO_SIDE, n_cells % BINGO_SIDE));
      n_cells++;
    }
  *drawing &= BINGO_ALL_CELLS;
  return n_cells == BINGO_N_CELLS;
}

gboolean
bingo_pattern_parse (BingoPattern *self, const char *text, GError **error)
{
  BingoMask drawing;

  for (guint kind = 0; kind < BINGO_PATTERN_DRAWN; kind++)
    if (g_ascii_strcasecmp (text, kinds[kind].name) == 0)
      {
        self->kind = kind;
        return TRUE;
      }
  if (!parse_drawing (text, &drawing))
    /* Translators: the first placeholder is a list of names, the second an example. */
    return tsr_fail_input (
        error, _ ("The pattern must be one of %1$s, or five rows of five cells such as %2$s."),
        "line, two-lines, corners, x, frame, blackout", "xx.../xx.../...../...../.....");
  if (drawing == 0)
    return tsr_fail_input (error, _ ("A pattern needs at least one cell besides the free one."));

  self->kind = BINGO_PATTERN_DRAWN;
  self->drawing = drawing;
  return TRUE;
}

void
bingo_pattern_add_to_json (const BingoPattern *self, JsonBuilder *builder)
{
  g_autofree char *text = bingo_pattern_to_string (self);

  tsr_json_add_string (builder, "pattern", text);
  if (self->kind == BINGO_PATTERN_DRAWN)
    tsr_json_add_boolean (builder, "rotations", self->rotations);
}
