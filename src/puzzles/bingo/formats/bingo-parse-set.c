/* SPDX-License-Identifier: MIT */

/* A state holds the request for a set and not its cards. So an exported set is read as its request,
 * and that is believed only if it deals the same cards again. */

#include "bingo-readers.h"
#include "puzzles/bingo/operations/bingo-set.h"

static guint64
take_number (TsrObject *object, const char *name, guint64 otherwise)
{
  const TsrToken *value = tsr_object_take (object, name, tsr_value_is_scalar);

  return value != NULL && value->kind == TSR_TOKEN_NUMBER ? tsr_token_get_number (value)
                                                          : otherwise;
}

static gboolean
deals (const BingoState *state, const GByteArray *cards)
{
  g_autofree BingoCard *dealt = bingo_set_deal (state);

  for (guint i = 0; dealt != NULL && i < cards->len; i++)
    if (dealt[i / BINGO_N_CELLS]
            .cells[bingo_cell_at (i / BINGO_SIDE % BINGO_SIDE, i % BINGO_SIDE)] != cards->data[i])
      return FALSE;
  return (dealt != NULL) == (cards->len > 0);
}

/* Files of release 1.0 do not say who was to win, but their cards show it. */
static void
infer_winner (BingoState *state, const GByteArray *cards)
{
  const BingoShapes shapes = bingo_pattern_get_shapes (&state->pattern);
  const BingoSchedule schedule = bingo_calls_get_schedule (&state->calls);
  BingoRequest *request = &state->request;

  for (guint i = 0; i < cards->len / BINGO_N_CELLS; i++)
    {
      BingoCard card;
      guint call;

      for (guint j = 0; j < BINGO_N_CELLS; j++)
        card.cells[bingo_cell_at (j / BINGO_SIDE, j % BINGO_SIDE)] =
            MIN (cards->data[i * BINGO_N_CELLS + j], BINGO_N_BALLS);
      call = bingo_card_find_win (&card, &shapes, &schedule).call;
      if (call != 0 && (request->kind == BINGO_SET_FAIR || call < request->win_on))
        *request =
            (BingoRequest){ BINGO_SET_ONE_WINS, request->n_cards, call, i + 1, request->seed };
      else if (call == request->win_on && request->kind != BINGO_SET_FAIR)
        request->kind = BINGO_SET_ALL_WIN;
    }
}

gboolean
bingo_read_set (BingoState *state, TsrObject *object, const GByteArray *cards)
{
  g_autoptr (BingoState) set = bingo_state_copy (state);
  const guint64 n_cards = take_number (object, "n_cards", cards->len / BINGO_N_CELLS);
  const guint64 seed = take_number (object, "seed", G_MAXUINT64);
  const guint64 win_on = take_number (object, "win_on", 0);
  const guint64 winner = take_number (object, "winner", 0);

  if (n_cards == 0 || n_cards > BINGO_MAX_CARDS || seed > BINGO_MAX_SEED ||
      win_on > BINGO_N_BALLS || winner > n_cards ||
      (cards->len > 0 && cards->len != n_cards * BINGO_N_CELLS))
    return FALSE;

  set->request = (BingoRequest){ win_on == 0   ? BINGO_SET_FAIR
                                 : winner == 0 ? BINGO_SET_ALL_WIN
                                               : BINGO_SET_ONE_WINS,
                                 n_cards, win_on != 0 ? win_on : state->request.win_on,
                                 MAX (winner, 1), seed };
  if (!deals (set, cards))
    {
      infer_winner (set, cards);
      if (win_on != 0 || !deals (set, cards))
        return FALSE;
    }
  state->request = set->request;
  state->mode = BINGO_MODE_CARDS;
  return TRUE;
}
