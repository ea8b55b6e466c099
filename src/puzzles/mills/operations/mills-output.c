/* SPDX-License-Identifier: MIT */

/* What the operations' options, text and JSON have in common. */

#include "mills-operations.h"
#include "puzzles/mills/formats/mills-notation.h"

static const char *const outcome_names[] = {
  [MILLS_UNKNOWN] = "unknown",
  [MILLS_WIN] = "win",
  [MILLS_DRAW] = "draw",
  [MILLS_LOSS] = "loss",
};

const char *const mills_common_options[] = { "rules", NULL };

TsrInputNeed
mills_need_no_input (const TsrOptions *options)
{
  return TSR_INPUT_NONE;
}

static gboolean
has_estimate (MillsValue value)
{
  return value.outcome == MILLS_UNKNOWN && ABS (value.score) < MILLS_DECISIVE_SCORE;
}

/* Published opening values know no limit on quiet plies, and it counts only once all are placed. */
static MillsOutcome
get_stated_outcome (MillsValue value, const MillsPosition *position)
{
  return value.without_limit != MILLS_UNKNOWN && position->hand[position->turn] > 0
             ? value.without_limit
             : value.outcome;
}

JsonBuilder *
mills_json_begin (const TsrResult *result)
{
  const MillsState *state = (const MillsState *) result->state;
  g_autofree char *position = mills_write_position (state->game, state->ply);
  JsonBuilder *builder = json_builder_new ();

  json_builder_begin_object (builder);
  tsr_json_add_string (builder, "position", position);
  return builder;
}

static void
add_int_or_null (JsonBuilder *builder, const char *name, gboolean known, int value)
{
  if (known)
    tsr_json_add_int (builder, name, value);
  else
    tsr_json_add_string (builder, name, NULL);
}

void
mills_json_add_value (JsonBuilder *builder, MillsValue value, const MillsPosition *position)
{
  tsr_json_add_string (builder, "result", outcome_names[get_stated_outcome (value, position)]);
  add_int_or_null (builder, "plies", mills_value_has_plies (value), value.plies);
  add_int_or_null (builder, "score", has_estimate (value), value.score);
  if (value.without_limit != MILLS_UNKNOWN)
    {
      tsr_json_add_string (builder, "with_limit", outcome_names[value.outcome]);
      tsr_json_add_string (builder, "without_limit", outcome_names[value.without_limit]);
    }
}

void
mills_json_add_line (JsonBuilder *builder, const char *name, const MillsMove *moves, guint n_moves)
{
  json_builder_begin_array (json_builder_set_member_name (builder, name));
  for (guint i = 0; i < n_moves; i++)
    json_builder_add_string_value (builder, mills_write_move (moves[i]).text);
  json_builder_end_array (builder);
}

gboolean
mills_json_finish (JsonBuilder *builder, TsrOutput *output)
{
  g_autofree char *json = tsr_json_to_string (json_builder_end_object (builder), FALSE);
  g_autofree char *escaped = tsr_json_escape_lookalikes (json);

  g_string_append_printf (output->text, "%s\n", escaped);
  return TRUE;
}

char *
mills_write_value (MillsValue value, const MillsPosition *position)
{
  int size = ABS (value.score);

  if (mills_value_has_plies (value))
    return g_strdup_printf ("%s %u", outcome_names[value.outcome], value.plies);
  if (get_stated_outcome (value, position) != value.outcome)
    return g_strdup_printf ("%s (draw with the 100-ply limit)", outcome_names[value.without_limit]);
  if (value.without_limit != MILLS_UNKNOWN)
    return g_strdup_printf ("draw (%s without the 100-ply limit)",
                            outcome_names[value.without_limit]);
  if (value.outcome != MILLS_UNKNOWN)
    return g_strdup (outcome_names[value.outcome]);
  if (!has_estimate (value))
    return g_strdup (value.score > 0 ? "winning" : "losing");
  return g_strdup_printf ("%c%d.%02d", value.score < 0 ? '-' : '+', size / MILLS_WINNING_SCORE,
                          size % MILLS_WINNING_SCORE * 100 / MILLS_WINNING_SCORE);
}
