/* SPDX-License-Identifier: MIT */

#include "partition-collection-file.h"

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "partition-parse.h"
#include "partition-text.h"
#include "puzzles/partition/engine/partition-check.h"

/* A puzzle is stored as a state whose labels are its solution, with a few members more. */

void
partition_collection_save (const PartitionCollection *self, JsonBuilder *builder)
{
  json_builder_set_member_name (builder, "collection");
  json_builder_begin_object (builder);
  tsr_json_add_string (builder, "title", self->title);
  tsr_json_add_string (builder, "author", self->author);
  tsr_json_add_int (builder, "selected", self->selected);
  json_builder_set_member_name (builder, "puzzles");
  json_builder_begin_array (builder);
  for (guint i = 0; i < self->entries->len; i++)
    {
      const PartitionEntry *entry = partition_collection_get (self, i);

      json_builder_begin_object (builder);
      tsr_json_add_string (builder, "title", entry->title);
      partition_save (&entry->solved->base, builder);
      tsr_json_add_string (builder, "difficulty",
                           partition_difficulty_ids[entry->rating.difficulty]);
      tsr_json_add_int (builder, "effort", entry->rating.effort);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
}

static PartitionEntry *
load_entry (JsonNode *node, GError **error)
{
  JsonObject *object = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  g_autoptr (TsrState) state = NULL;
  PartitionRating rating = { 0 };
  guint difficulty = PARTITION_UNGRADED;
  const PartitionState *solved;
  const char *title = "";
  PartitionTarget target;

  if (object == NULL || json_object_has_member (object, "collection"))
    {
      tsr_json_fail ("puzzles", error);
      return NULL;
    }
  if (!tsr_json_get_string (object, "title", &title, error) ||
      !tsr_json_get_choice (object, "difficulty", partition_difficulty_ids, &difficulty, error) ||
      !tsr_json_get_uint (object, "effort", G_MAXUINT, &rating.effort, error) ||
      (state = partition_load (object, error)) == NULL)
    return NULL;

  solved = (const PartitionState *) state;
  rating.difficulty = difficulty;
  if (!partition_entry_can_hold (&solved->grid))
    tsr_json_fail (solved->grid.rows > solved->grid.columns ? "rows" : "columns", error);
  else if (solved->labels == NULL || !partition_grid_get_target (&solved->grid, &target) ||
           !partition_check_solution (&solved->grid, solved->labels, NULL))
    tsr_json_fail ("labels", error);
  else
    return partition_entry_new (title, &solved->grid, solved->labels, rating);
  return NULL;
}

static gboolean
load_entries (PartitionCollection *self, JsonArray *puzzles, GError **error)
{
  if (puzzles == NULL || json_array_get_length (puzzles) > PARTITION_MAX_ENTRIES)
    return tsr_json_fail ("puzzles", error);

  for (guint i = 0; i < json_array_get_length (puzzles); i++)
    {
      g_autoptr (GError) cause = NULL;
      PartitionEntry *entry = load_entry (json_array_get_element (puzzles, i), &cause);

      if (entry == NULL)
        {
          /* Translators: the number of a puzzle, and a sentence on what is wrong with it. */
          g_set_error (error, TSR_ERROR, TSR_ERROR_DAMAGED,
                       _ ("Puzzle %1$u of the collection: %2$s"), i + 1, cause->message);
          return FALSE;
        }
      partition_collection_append (self, entry);
    }
  return TRUE;
}

TsrState *
partition_collection_load (JsonObject *state, GError **error)
{
  g_autoptr (PartitionCollection) self = partition_collection_new ();
  const char *title = "", *author = "";
  JsonObject *object = NULL;
  JsonArray *puzzles = NULL;

  if (!tsr_json_get_object (state, "collection", &object, NULL) || object == NULL)
    {
      tsr_json_fail ("collection", error);
      return NULL;
    }
  if (!tsr_json_get_string (object, "title", &title, error) ||
      !tsr_json_get_string (object, "author", &author, error) ||
      !tsr_json_get_array (object, "puzzles", &puzzles, error) ||
      !load_entries (self, puzzles, error) ||
      !tsr_json_get_uint (object, "selected", self->selected, &self->selected, error))
    return NULL;

  partition_collection_set_title (self, title);
  partition_collection_set_author (self, author);
  return partition_collection_into_state (g_steal_pointer (&self));
}

char *
partition_collection_serialize (const PartitionCollection *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->entries->len; i++)
    {
      g_string_append (text, i > 0 ? "\n\n" : "");
      partition_text_append_puzzle (text, &partition_collection_get (self, i)->solved->grid, NULL);
    }
  return g_string_free (text, FALSE);
}
