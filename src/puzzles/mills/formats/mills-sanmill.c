/* SPDX-License-Identifier: MIT */

/* The position string of the Sanmill program. Its fields are listed in docs/mills.md. */

#include <glib/gi18n.h>

#include "mills-notation.h"
#include "mills-readers.h"

#define RING_LENGTH 8
#define BOARD_LENGTH (MILLS_N_POINTS + 2)
#define MAX_FIELDS 17
#define MAX_COUNTER 9999
#define SEPARATORS "\t,;"
#define TERMINATORS "\"'`\\]})"

enum
{
  FIELD_BOARD,
  FIELD_SIDE,
  FIELD_PHASE,
  FIELD_ACTION,
  FIELD_MEN, /* on the board and in hand, for White and then for Black */
  FIELD_TO_REMOVE = FIELD_MEN + 4,
};

gboolean
mills_is_at_sanmill (TsrScanner scanner)
{
  const char *start = scanner.cursor + strspn (scanner.cursor, " ");

  for (guint i = 0; i <= 2 * RING_LENGTH && start[i] != '\0'; i++)
    if (strchr ("OoXx@*", start[i]) == NULL)
      return start[i] == '/' && i >= RING_LENGTH / 2;
  return FALSE;
}

static gboolean
ends_string (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_END || token->kind == TSR_TOKEN_NEWLINE ||
         tsr_token_is_symbol (token, TERMINATORS);
}

/* A field is a run of tokens that touch. */
static gboolean
next_field (TsrScanner *scanner, TsrToken *field)
{
  TsrScanner ahead = *scanner;
  gboolean new_cell = FALSE;
  TsrToken next;

  /* A spreadsheet can put each field in quotes of its own. */
  do
    {
      *field = tsr_scanner_next (&ahead);
      new_cell |= tsr_token_is_symbol (field, SEPARATORS);
      next = tsr_scanner_peek (&ahead);
    }
  while (
      tsr_token_is_symbol (field, SEPARATORS) ||
      (tsr_token_is_symbol (field, "\"") && (new_cell || tsr_token_is_symbol (&next, SEPARATORS))));
  if (ends_string (field))
    return FALSE;

  for (; next.attached && !ends_string (&next) && !tsr_token_is_symbol (&next, SEPARATORS);
       next = tsr_scanner_peek (&ahead))
    field->length += tsr_scanner_next (&ahead).length;
  *scanner = ahead;
  return TRUE;
}

static gboolean
read_board (const TsrToken *field, MillsPosition *position, GError **error)
{
  guint point = 0;

  for (guint i = 0; i < BOARD_LENGTH; i++)
    {
      gboolean between_rings = i % (RING_LENGTH + 1) == RING_LENGTH;
      char mark = field->length == BOARD_LENGTH ? g_ascii_toupper (field->start[i]) : '?';
      TsrToken place = *field;

      place.column += i;
      if (mark == 'X')
        return tsr_token_fail (&place, error, _ ("This belongs to another variant of the game."));
      if (strchr (between_rings ? "/" : "O@*", mark) == NULL)
        return tsr_token_fail (
            &place, error,
            _ ("The board of a Sanmill string is three rings of eight points, each O, @ or *, split by /."));
      if ((mark == 'O' || mark == '@') &&
          !mills_add_man (position, point, mark == 'O' ? MILLS_WHITE : MILLS_BLACK, &place, error))
        return FALSE;
      point += !between_rings;
    }
  return TRUE;
}

static gboolean
read_letter (const TsrToken *field, const char *letters, char *letter, GError **error)
{
  *letter = g_ascii_tolower (field->start[0]);
  return (field->length == 1 && strchr (letters, *letter) != NULL) ||
         mills_fail_unexpected (field, error);
}

static gboolean
read_number (const TsrToken *field, guint *value, GError **error)
{
  g_autofree char *text = g_strndup (field->start, field->length);
  guint64 number = 0;
  gboolean valid = g_ascii_string_to_unsigned (text, 10, 0, MAX_COUNTER, &number, NULL);

  *value = number;
  return valid || mills_fail_unexpected (field, error);
}

static gboolean
read_men (const TsrToken *fields, MillsPosition *position, GError **error)
{
  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    {
      const TsrToken *pair = &fields[FIELD_MEN + 2 * side];
      guint on_board, in_hand;

      if (!read_number (&pair[0], &on_board, error) || !read_number (&pair[1], &in_hand, error) ||
          !mills_set_hand (position, side, in_hand, &pair[1], error))
        return FALSE;
      if (on_board != mills_set_count (position->men[side]))
        return tsr_token_fail (&pair[0], error,
                               _ ("This count of men does not agree with the board."));
    }
  return TRUE;
}

static gboolean
read_removal (const TsrToken *fields,
              guint n_counts,
              gboolean expected,
              MillsPosition *position,
              GError **error)
{
  for (guint i = 0; i < n_counts; i++)
    {
      gboolean of_mover = n_counts == 1 || i == position->turn;
      guint count;

      if (!read_number (&fields[FIELD_TO_REMOVE + i], &count, error))
        return FALSE;
      if (count > (of_mover ? 1 : 0))
        return tsr_token_fail (&fields[FIELD_TO_REMOVE + i], error,
                               _ ("This belongs to another variant of the game."));
      position->must_remove |= count;
    }

  if (position->must_remove ? mills_set_get_in_mills (position->men[position->turn]) == 0 ||
                                  position->men[!position->turn] == 0
                            : expected)
    return tsr_token_fail (&fields[FIELD_ACTION], error,
                           _ ("A removal needs a closed mill, a man to remove and a count of 1."));
  return TRUE;
}

/* The last mills and their mask matter only to other variants. */
static gboolean
check_unused_fields (const TsrToken *fields, guint n_fields, GError **error)
{
  for (guint i = FIELD_TO_REMOVE + 2; i < n_fields - 2; i++)
    if (strspn (fields[i].start, "-0123456789") < fields[i].length)
      return mills_fail_unexpected (&fields[i], error);
  return TRUE;
}

MillsGame *
mills_read_sanmill (TsrScanner *scanner, GError **error)
{
  TsrToken fields[MAX_FIELDS + 1];
  MillsPosition position = { 0 };
  guint n_fields = 0, quiet_plies, number;
  char side, phase, action;
  TsrToken field;

  while (n_fields <= MAX_FIELDS && next_field (scanner, &field))
    if (n_fields == 0 || memchr (field.start, ':', field.length) == NULL)
      fields[n_fields++] = field;

  if (n_fields > 0 && !read_board (&fields[FIELD_BOARD], &position, error))
    return NULL;
  if (n_fields == 1)
    return mills_game_new_without_hands (&position);
  if (n_fields != 11 && n_fields != 12 && n_fields != 16 && n_fields != 17)
    {
      tsr_token_fail (&field, error, _ ("A Sanmill string has 11, 12, 16 or 17 fields."));
      return NULL;
    }

  if (!read_letter (&fields[FIELD_SIDE], "wb", &side, error) ||
      !read_letter (&fields[FIELD_PHASE], "rpmo", &phase, error) ||
      !read_letter (&fields[FIELD_ACTION], "psr?", &action, error))
    return NULL;
  position.turn = side == 'w' ? MILLS_WHITE : MILLS_BLACK;

  if (!read_men (fields, &position, error) ||
      !read_removal (fields, n_fields == 11 ? 1 : 2, action == 'r' && phase != 'o', &position,
                     error) ||
      !check_unused_fields (fields, n_fields, error) ||
      !read_number (&fields[n_fields - 2], &quiet_plies, error) ||
      !read_number (&fields[n_fields - 1], &number, error))
    return NULL;

  position.quiet_plies = quiet_plies;
  return mills_game_new (&position, MAX (number, 1));
}

char *
mills_write_sanmill (const MillsGame *game, guint ply)
{
  const MillsPosition *position = mills_game_get_position (game, ply);
  gboolean placing = position->hand[position->turn] > 0;
  char phase = placing || position->hand[!position->turn] > 0 ? 'p' : 'm';
  char action = placing ? 'p' : 's';
  GString *text = g_string_new (NULL);
  MillsSide owner;

  for (guint point = 0; point < MILLS_N_POINTS; point++)
    {
      if (point > 0 && point % RING_LENGTH == 0)
        g_string_append_c (text, '/');
      g_string_append_c (text,
                         mills_position_get_owner (position, point, &owner) ? "O@"[owner] : '*');
    }

  g_string_append_printf (text, " %c %c %c", "wb"[position->turn], phase,
                          position -> must_remove ? 'r' : action);
  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    g_string_append_printf (text, " %u %u", mills_set_count (position->men[side]),
                            position->hand[side]);
  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    g_string_append_printf (text, " %d", position->must_remove && position->turn == side);
  g_string_append_printf (text, " 0 0 0 0 0 %u %u", MIN (position->quiet_plies, MAX_COUNTER),
                          MIN (mills_game_get_number (game, ply), MAX_COUNTER));
  return g_string_free (text, FALSE);
}
