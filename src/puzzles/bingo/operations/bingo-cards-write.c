/* SPDX-License-Identifier: MIT */

#include "bingo-cards-write.h"

/* What stands in a cell for each ball, and for none at 0. */
static GPtrArray *
list_cell_texts (const BingoFormat *format, TsrFormat file_format)
{
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  for (guint ball = 0; ball <= format->n_balls; ball++)
    {
      const char *word =
          ball != 0 && format->words != NULL ? bingo_ball_get_word (format, ball)->text : "";
      g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), word);
      g_autofree char *json = json_to_string (node, FALSE);

      if (format->words == NULL)
        g_ptr_array_add (texts, g_strdup_printf ("%u", ball));
      else
        g_ptr_array_add (texts, file_format == TSR_FORMAT_JSON ? tsr_json_escape_lookalikes (json)
                                                               : tsr_output_quote_cell (word));
    }
  return texts;
}

static void
append_cells (GString *text,
              const BingoFormat *format,
              const BingoCard *card,
              const GPtrArray *texts,
              const char *between_rows)
{
  for (guint row = 0; row < format->n_rows; row++)
    for (guint column = 0; column < format->n_columns; column++)
      {
        g_string_append (text, column > 0 ? "," : row > 0 ? between_rows : "");
        g_string_append (
            text, g_ptr_array_index (texts, card->cells[bingo_cell_at (format, row, column)]));
      }
}

/* A tree of JsonNode for a large set would take seconds. */
static void
append_json_cards (const BingoCards *self, GString *text)
{
  const guint n_cards = self->setup->request.n_cards;
  g_autoptr (GPtrArray) texts = list_cell_texts (&self->setup->format, TSR_FORMAT_JSON);

  for (guint i = 0; i < n_cards; i++)
    {
      g_string_append (text, i == 0 ? "[[[" : "]],[[");
      append_cells (text, &self->setup->format, &self->set->cards[i], texts, "],[");
    }
  g_string_append (text, "]]],\"winning_calls\":");
  for (guint i = 0; i < n_cards; i++)
    {
      g_string_append_c (text, i == 0 ? '[' : ',');
      if (self->winning_calls[i] != 0)
        bingo_append_ball_number (text, self->winning_calls[i]);
      else
        g_string_append (text, "null");
    }
  g_string_append_c (text, ']');
}

static gboolean
has_varied_winners (const BingoRequest *request)
{
  return request->kind != BINGO_SET_FAIR && request->varies_shapes;
}

static char *
describe_in_json (const BingoCards *self)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  const BingoRequest *request = &self->setup->request;
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, request->seed);

  if (self->set == NULL)
    bingo_calls_add_to_json (&self->workable, builder, "possible_calls");
  tsr_json_add_string (builder, "seed", seed);
  bingo_pattern_add_to_json (&self->setup->format, &self->setup->pattern, builder);
  bingo_calls_add_to_json (&self->setup->calls, builder, "calls");
  tsr_json_add_int (builder, "n_cards", request->n_cards);
  if (request->kind != BINGO_SET_FAIR)
    tsr_json_add_int (builder, "win_on", request->win_on);
  if (request->kind == BINGO_SET_ONE_WINS)
    tsr_json_add_int (builder, "winner", request->winner);
  if (has_varied_winners (request))
    tsr_json_add_int (builder, "generator", 2);
  if (*request->name.text != '\0')
    tsr_json_add_string (builder, "name", request->name.text);
  if (self->set != NULL)
    tsr_json_add_string (builder, "code", self->set->code);
  return tsr_json_to_string (json_builder_end_object (builder), FALSE);
}

static void
write_json (const BingoCards *self, GString *text)
{
  g_autofree char *description = describe_in_json (self);
  g_autofree char *members = tsr_json_escape_lookalikes (description + 1);

  g_string_append (text, "{\"cards\":");
  if (self->set != NULL)
    append_json_cards (self, text);
  else
    g_string_append (text, "null");
  g_string_append_printf (text, ",%s\n", members);
}

/* What the set was made from, so that the file can be opened again. Returns the number of cells. */
static guint
describe_in_csv (const BingoState *setup, GString *header, GString *row)
{
  const BingoRequest *request = &setup->request;
  g_autofree char *pattern = bingo_pattern_to_string (&setup->format, &setup->pattern);
  g_autofree char *calls = setup->format.words == NULL
                               ? bingo_calls_to_string (&setup->format, &setup->calls)
                               : g_strdup ("");
  g_autofree char *name = tsr_output_quote_cell (request->name.text);
  const gboolean turns = setup->pattern.kind == BINGO_PATTERN_DRAWN && setup->pattern.rotations;

  g_string_append (header, ",seed,win_on,winner,pattern,rotations,calls");
  g_string_append_printf (row, ",%" G_GUINT64_FORMAT ",", request->seed);
  if (request->kind != BINGO_SET_FAIR)
    g_string_append_printf (row, "%u", request->win_on);
  g_string_append_c (row, ',');
  if (request->kind == BINGO_SET_ONE_WINS)
    g_string_append_printf (row, "%u", request->winner);
  g_string_append_printf (row, ",%s,%s,%s", pattern, turns ? "true" : "", calls);
  if (setup->format.kind == BINGO_KIND_75 && !has_varied_winners (request) &&
      *request->name.text == '\0')
    return 6;

  g_string_append (header, ",kind,generator,set");
  g_string_append_printf (row, ",%s,%d,%s", bingo_kind_names[setup->format.kind],
                          has_varied_winners (request) ? 2 : 1, name);
  return 9;
}

static void
write_csv (const BingoCards *self, GString *text)
{
  const BingoFormat *format = &self->setup->format;
  g_autoptr (GPtrArray) texts = list_cell_texts (format, TSR_FORMAT_CSV);
  g_autoptr (GString) origin = g_string_new (NULL);
  g_autofree char *no_origin = NULL;

  g_string_append (text, "card,");
  for (guint row = 1; row <= format->n_rows; row++)
    for (guint column = 0; column < format->n_columns; column++)
      if (format->letters != NULL)
        g_string_append_printf (text, "%c_row%u,", g_ascii_tolower (format->letters[column]), row);
      else
        g_string_append_printf (text, "%s%u_row%u,", format->words != NULL ? "word" : "col",
                                column + 1, row);
  no_origin = g_strnfill (
      describe_in_csv (self->setup, g_string_append (text, "winning_call"), origin), ',');

  for (guint i = 0; i < self->setup->request.n_cards; i++)
    {
      g_string_append_printf (text, "\n%u,", i + 1);
      append_cells (text, format, &self->set->cards[i], texts, ",");
      g_string_append_c (text, ',');
      if (self->winning_calls[i] != 0)
        bingo_append_ball_number (text, self->winning_calls[i]);
      g_string_append (text, i == 0 ? origin->str : no_origin);
    }
  g_string_append_c (text, '\n');
}

static void
write_text (const BingoCards *self, GString *text)
{
  for (guint i = 0; i < self->printed->len; i++)
    {
      if (i > 0)
        g_string_append_c (text, '\n');
      bingo_card_append_text (&self->setup->format,
                              &self->set->cards[g_array_index (self->printed, guint, i)], text,
                              '\n');
    }
}

gboolean
bingo_cards_write (const TsrResult *result, TsrOutput *output, GError **error)
{
  const BingoCards *self = (const BingoCards *) result;

  if (output->format == TSR_FORMAT_JSON)
    write_json (self, output->text);
  else if (self->set == NULL)
    g_string_append (output->text, "None\n");
  else if (output->format == TSR_FORMAT_CSV)
    write_csv (self, output->text);
  else
    write_text (self, output->text);
  return TRUE;
}
