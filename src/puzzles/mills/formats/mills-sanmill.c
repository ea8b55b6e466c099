/* SPDX-License-Identifier: MIT */

/* The position string of the Sanmill program. Its fields are listed in docs/mills-records.md. */

#include "core/tsr-i18n.h"
#include "mills-notation.h"
#include "mills-readers.h"

#define RING_LENGTH 8
#define BOARD_LENGTH (MILLS_N_POINTS + 2)
#define MAX_COUNTER 9999
/* Sanmill's number for point 0. */
#define FIRST_SQUARE 8

enum
{
  FIELD_BOARD,
  FIELD_SIDE,
  FIELD_PHASE,
  FIELD_ACTION,
  FIELD_MEN, /* on the board and in hand, for White and then for Black */
  FIELD_TO_REMOVE = FIELD_MEN + 4,
  FIELD_LAST_MILL = FIELD_TO_REMOVE + 2, /* from and to, for White and then for Black */
};

gboolean
mills_is_sanmill_board (const char *text)
{
  for (guint i = 0; i <= 2 * RING_LENGTH && text[i] != '\0'; i++)
    if (strchr ("OoXx@*", text[i]) == NULL)
      return text[i] == '/' && i >= RING_LENGTH / 2;
  return FALSE;
}

static gboolean
read_board (const TsrReader *reader, const TsrToken *field, MillsPosition *position, GError **error)
{
  guint point = 0;

  for (guint i = 0; i < BOARD_LENGTH; i++)
    {
      gboolean between_rings = i % (RING_LENGTH + 1) == RING_LENGTH;
      char mark = field->length == BOARD_LENGTH ? g_ascii_toupper (field->start[i]) : '?';
      const char *place = field->start + (field->length == BOARD_LENGTH ? i : 0);

      if (mark == 'X')
        return tsr_reader_fail (reader, place, error,
                                _ ("This belongs to another variant of the game."));
      if (strchr (between_rings ? "/" : "O@*", mark) == NULL)
        return tsr_reader_fail (
            reader, place, error,
            _ ("The board of a Sanmill string is three rings of eight points, each O, @ or *, split by /."));
      if ((mark == 'O' || mark == '@') &&
          !mills_add_man (reader, place, position, point, mark == 'O' ? MILLS_WHITE : MILLS_BLACK,
                          error))
        return FALSE;
      point += !between_rings;
    }
  return TRUE;
}

/* The last mills and their mask can be negative. */
static gboolean
check_fields (const TsrReader *reader, const TsrToken *fields, guint n_fields, GError **error)
{
  static const char *const letters[] = { NULL, "w|b", "r|p|m|o", "p|s|r|?" };

  for (guint i = FIELD_SIDE; i < n_fields; i++)
    if (i < FIELD_MEN ? !tsr_token_is (&fields[i], letters[i])
        : i >= FIELD_TO_REMOVE + 2 && i < n_fields - 2
            ? strspn (fields[i].start, "-0123456789") < fields[i].length
            : fields[i].kind != TSR_TOKEN_NUMBER || tsr_token_get_number (&fields[i]) > MAX_COUNTER)
      return tsr_reader_refuse_stray (reader, &fields[i], error);
  return TRUE;
}

static gboolean
read_men (const TsrReader *reader, const TsrToken *fields, MillsPosition *position, GError **error)
{
  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    {
      const TsrToken *on_board = &fields[FIELD_MEN + 2 * side];

      if (!mills_set_hand (reader, on_board + 1, position, side, error))
        return FALSE;
      if (tsr_token_get_number (on_board) != mills_set_count (position->men[side]))
        return tsr_reader_fail (reader, on_board->start, error,
                                _ ("This count of men does not agree with the board."));
    }
  return TRUE;
}

static gboolean
read_removal (const TsrReader *reader,
              const TsrToken *fields,
              guint n_counts,
              MillsPosition *position,
              GError **error)
{
  const guint most = position->rules.options & MILLS_DOUBLE_TAKES_TWO ? 2 : 1;

  for (guint i = 0; i < n_counts; i++)
    {
      const guint64 count = tsr_token_get_number (&fields[FIELD_TO_REMOVE + i]);

      if (count > (n_counts == 1 || i == position->turn ? most : 0))
        return tsr_reader_fail (reader, fields[FIELD_TO_REMOVE + i].start, error,
                                _ ("This belongs to another variant of the game."));
      position->must_remove += count;
    }

  if (position->must_remove
          ? mills_board_get_in_mills (mills_position_get_board (position),
                                      position->men[position->turn]) == 0 ||
                mills_set_count (position->men[!position->turn]) < position->must_remove
          : tsr_token_is (&fields[FIELD_ACTION], "r") && !tsr_token_is (&fields[FIELD_PHASE], "o"))
    return tsr_reader_fail (reader, fields[FIELD_ACTION].start, error,
                            _ ("A removal needs a closed mill, a man to remove and a count of 1."));
  return TRUE;
}

/* In Morabaraba, a man may not go straight back along the step that closed the last mill. */
static void
read_bars (const TsrToken *fields, MillsPosition *position)
{
  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    {
      const guint64 from =
          tsr_token_get_number (&fields[FIELD_LAST_MILL + 2 * side]) - FIRST_SQUARE;
      const guint64 to =
          tsr_token_get_number (&fields[FIELD_LAST_MILL + 2 * side + 1]) - FIRST_SQUARE;

      if (from < MILLS_N_POINTS && to < MILLS_N_POINTS && from != to &&
          (position->men[side] & MILLS_BIT (to)))
        position->bars[side] = (MillsBar){ to, from };
    }
}

gboolean
mills_read_sanmill (const TsrReader *reader,
                    const TsrToken **token,
                    MillsReading *reading,
                    GError **error)
{
  const TsrToken *fields = *token;
  MillsPosition position = { .rules = reading->rules };
  guint n_fields = 0;

  if (!read_board (reader, fields, &position, error))
    return FALSE;
  do
    n_fields++;
  while (!fields[n_fields].starts_row && !fields[n_fields].is_key &&
         !tsr_token_is (fields + n_fields, "moves"));
  /* The newest strings end in `ids:nodes`. */
  for (*token += n_fields; (*token)->is_key && !(*token)[1].starts_row;)
    *token += 2;

  if (n_fields == 1)
    {
      reading->game = mills_game_new_without_hands (&position);
      return TRUE;
    }
  if (n_fields != 11 && n_fields != 12 && n_fields != 16 && n_fields != 17)
    return tsr_reader_fail (reader, fields->start, error,
                            _ ("A Sanmill string has 11, 12, 16 or 17 fields."));

  position.turn = tsr_token_is (&fields[FIELD_SIDE], "w") ? MILLS_WHITE : MILLS_BLACK;
  position.quiet_plies = tsr_token_get_number (&fields[n_fields - 2]);
  if (!check_fields (reader, fields, n_fields, error) ||
      !read_men (reader, fields, &position, error) ||
      !read_removal (reader, fields, n_fields == 11 ? 1 : 2, &position, error))
    return FALSE;
  if (n_fields >= 16 && position.rules.preset == MILLS_MORABARABA)
    read_bars (fields, &position);
  reading->game = mills_game_new (&position, MAX (tsr_token_get_number (&fields[n_fields - 1]), 1));
  return TRUE;
}

gboolean
mills_read_lone_sanmill (TsrReader *reader, TsrSpan span, MillsReading *reading, GError **error)
{
  g_auto (TsrTable) table = { 0 };
  const TsrToken *token;

  if (!tsr_table_read (&table, reader, span, error))
    return FALSE;
  token = table.tokens;
  return mills_read_sanmill (reader, &token, reading, error) &&
         (token->kind == TSR_TOKEN_END || tsr_reader_refuse_stray (reader, token, error));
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
    g_string_append_printf (text, " %d", position->turn == side ? position->must_remove : 0);
  for (const MillsBar *bar = position->bars; bar < position->bars + 2; bar++)
    if (bar->from != bar->to)
      g_string_append_printf (text, " %u %u", bar->to + FIRST_SQUARE, bar->from + FIRST_SQUARE);
    else
      g_string_append (text, " 0 0");
  g_string_append_printf (text, " 0 %u %u", MIN (position->quiet_plies, MAX_COUNTER),
                          MIN (mills_game_get_number (game, ply), MAX_COUNTER));
  return g_string_free (text, FALSE);
}
