/* SPDX-License-Identifier: MIT */

/* An exported set is read as its cards. What it says that it was planned for is believed only if
 * that deals the same cards again. */

#include <string.h>

#include "bingo-readers.h"
#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/operations/bingo-deal.h"

static guint64
take_number (TsrObject *object, const char *name, guint64 otherwise)
{
  const TsrToken *value = tsr_object_take (object, name, tsr_value_is_scalar);

  return value != NULL && value->kind == TSR_TOKEN_NUMBER ? tsr_token_get_number (value)
                                                          : otherwise;
}

static BingoLabel
take_name (TsrObject *object)
{
  const TsrToken *member = tsr_object_take (object, "name", tsr_value_is_scalar);
  g_autofree char *text = member != NULL ? tsr_value_dup_string (member) : NULL;

  return bingo_label_from_text (text != NULL ? text : "");
}

static BingoCard *
arrange_cards (const BingoFormat *format, const GByteArray *balls, GError **error)
{
  const guint n_cells = bingo_format_count_cells (format);
  const guint n_cards = (balls->len + n_cells - 1) / n_cells;
  g_autofree BingoCard *cards = g_new0 (BingoCard, n_cards);

  for (guint i = 0; i < balls->len; i++)
    cards[i / n_cells]
        .cells[bingo_cell_at (format, i % n_cells / format->n_columns, i % format->n_columns)] =
        balls->data[i];
  for (guint i = 0; i < n_cards; i++)
    if (i == bingo_format_get_max_cards (format) || !bingo_card_is_valid (format, &cards[i]))
      {
        /* Translators: the placeholder is the number of a bingo card. */
        tsr_fail_input (error, _ ("Card %u is not a valid card of this kind."), i + 1);
        return NULL;
      }
  return g_steal_pointer (&cards);
}

static gboolean
deals (const BingoState *state, const BingoCard *cards)
{
  g_autofree BingoCard *dealt = bingo_deal (state);

  return dealt != NULL && memcmp (dealt, cards, state->request.n_cards * sizeof *cards) == 0;
}

/* Files of release 1.0 do not say who was to win, but their cards show it. */
static void
infer_winner (BingoState *state, const BingoCard *cards)
{
  const BingoShapes shapes = bingo_pattern_get_shapes (&state->format, &state->pattern);
  const BingoSchedule schedule = bingo_calls_get_schedule (&state->calls);
  BingoRequest *request = &state->request;

  for (guint i = 0; i < request->n_cards; i++)
    {
      const guint call = bingo_card_find_win (&cards[i], &shapes, &schedule).call;

      if (call != 0 && (request->kind == BINGO_SET_FAIR || call < request->win_on))
        *request = (BingoRequest){ BINGO_SET_ONE_WINS, request->n_cards,     call, i + 1,
                                   request->seed,      .name = request->name };
      else if (call == request->win_on && request->kind != BINGO_SET_FAIR)
        request->kind = BINGO_SET_ALL_WIN;
    }
}

static void
confirm_plan (BingoState *state, const BingoCard *cards)
{
  if (!bingo_format_can_plan (&state->format) || deals (state, cards))
    return;
  if (state->request.kind == BINGO_SET_FAIR)
    infer_winner (state, cards);
  if (!deals (state, cards))
    state->request.kind = BINGO_SET_FAIR;
}

/* FALSE if it has none that the window could hold. */
static gboolean
take_request (BingoState *state, TsrObject *object, guint64 n_cards)
{
  const guint64 seed = take_number (object, "seed", 0);
  const guint64 win_on = take_number (object, "win_on", 0);
  const guint64 winner = take_number (object, "winner", 0);
  const gboolean is_planned = win_on != 0 && win_on <= state->format.n_balls && winner <= n_cards &&
                              bingo_format_can_plan (&state->format);
  const BingoRequest request = {
    .kind = !is_planned   ? BINGO_SET_FAIR
            : winner == 0 ? BINGO_SET_ALL_WIN
                          : BINGO_SET_ONE_WINS,
    .n_cards = n_cards,
    .win_on = is_planned ? win_on : state->request.win_on,
    .winner = is_planned ? MAX (winner, 1) : 1,
    .seed = seed,
    .varies_shapes = take_number (object, "generator", 1) == 2,
    .name = take_name (object),
  };

  if (n_cards == 0 || n_cards > bingo_format_get_max_cards (&state->format))
    return FALSE;
  state->request = request;
  return TRUE;
}

gboolean
bingo_read_set (BingoState *state, TsrObject *object, const GByteArray *balls, GError **error)
{
  const guint64 n_cards = take_number (object, "n_cards", 0);
  g_autoptr (BingoSet) set = NULL;
  BingoCard *cards;

  /* A request that was refused has no cards, and can be put right. */
  if (balls->len == 0)
    {
      if (tsr_object_has (object, "possible_calls") && take_request (state, object, n_cards))
        {
          state->request.seed %= BINGO_MAX_SEED + 1;
          state->has_seed = TRUE;
          state->mode = BINGO_MODE_CARDS;
        }
      return TRUE;
    }

  cards = arrange_cards (&state->format, balls, error);
  if (cards == NULL)
    return FALSE;
  take_request (state, object, (balls->len - 1) / bingo_format_count_cells (&state->format) + 1);
  confirm_plan (state, cards);
  set = bingo_set_new (&state->request, &state->pattern, &state->calls, cards);
  bingo_state_adopt_set (state, set);
  state->mode = BINGO_MODE_CARDS;
  return TRUE;
}

typedef struct
{
  GHashTable *balls_by_text;
  GByteArray *cards;
} Lookup;

/* An unknown word becomes a ball that no card can have. */
static void
append_words (JsonArray *array, guint index, JsonNode *node, gpointer data)
{
  const Lookup *lookup = data;
  const char *text =
      json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node) : "";
  const guint8 ball = GPOINTER_TO_UINT (g_hash_table_lookup (lookup->balls_by_text, text));

  if (JSON_NODE_HOLDS_ARRAY (node))
    json_array_foreach_element (json_node_get_array (node), append_words, data);
  else
    g_byte_array_append (lookup->cards, &(guint8){ ball != 0 || *text == '\0' ? ball : G_MAXUINT8 },
                         1);
}

gboolean
bingo_read_words (BingoState *state, const TsrReader *reader, GByteArray *cards, GError **error)
{
  g_autofree char *text = g_strndup (reader->body.start, reader->body.end - reader->body.start);
  g_autoptr (GError) cause = NULL;
  g_autoptr (JsonObject) object = tsr_json_parse_object (text, &cause);
  g_autoptr (GHashTable) balls_by_text = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) words = NULL;
  JsonArray *list = NULL;
  BingoFormat format;

  if (object == NULL || !bingo_format_load (&format, object, &words, &cause) ||
      !tsr_json_get_array (object, "cards", &list, &cause))
    return tsr_fail_input (error, "%s", cause->message);

  bingo_state_set_format (state, &format);
  for (guint ball = 1; words != NULL && ball <= format.n_balls; ball++)
    g_hash_table_insert (balls_by_text, bingo_ball_get_word (&format, ball)->text,
                         GUINT_TO_POINTER (ball));
  if (list != NULL)
    json_array_foreach_element (list, append_words, &(Lookup){ balls_by_text, cards });
  return TRUE;
}
