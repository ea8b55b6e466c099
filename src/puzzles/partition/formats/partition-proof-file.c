/* SPDX-License-Identifier: MIT */

#include "partition-proof-file.h"

#include "core/io/tsr-file.h"
#include "core/io/tsr-json.h"
#include "core/io/tsr-text.h"

#define VERSION 1

gboolean
partition_proof_save (const PartitionProof *self, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GInputStream) content = NULL;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "{\"proof\":%d,\"reason\":\"%s\",\"cell\":%u,\"numbers\":[", VERSION,
                   partition_proof_ids[self->kind], self->cell);
  for (guint i = 0; i < self->numbers->len; i++)
    g_string_append_printf (text, i > 0 ? ",%d" : "%d", partition_proof_get (self, i));
  g_string_append (text, "]}\n");
  content = g_memory_input_stream_new_from_data (g_string_free (text, FALSE), -1, g_free);

  return tsr_file_replace (file, content, NULL, NULL, NULL, error);
}

static gboolean
read_proof (PartitionProof *self, JsonObject *object, GError **error)
{
  JsonArray *numbers = NULL;
  const char *reason = NULL;
  guint version = 0;

  if (!tsr_json_get_uint (object, "proof", VERSION, &version, error) ||
      !tsr_json_get_string (object, "reason", &reason, error) ||
      !tsr_json_get_uint (object, "cell", PARTITION_MAX_CELLS, &self->cell, error) ||
      !tsr_json_get_array (object, "numbers", &numbers, error))
    return FALSE;
  if (version != VERSION)
    return tsr_json_fail ("proof", error);
  while (g_strcmp0 (reason, partition_proof_ids[self->kind]) != 0 || reason == NULL)
    if (self->kind++ == PARTITION_PROOF_SEARCH)
      return tsr_json_fail ("reason", error);

  for (guint i = 0; numbers != NULL && i < json_array_get_length (numbers); i++)
    {
      JsonNode *node = json_array_get_element (numbers, i);

      if (json_node_get_value_type (node) != G_TYPE_INT64 ||
          json_node_get_int (node) > G_MAXINT32 || json_node_get_int (node) < G_MININT32)
        return tsr_json_fail ("numbers", error);
      partition_proof_add (self, (gint32) json_node_get_int (node));
    }

  return TRUE;
}

PartitionProof *
partition_proof_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = tsr_text_read_file (file, NULL, error);
  g_autoptr (PartitionProof) self = partition_proof_new (PARTITION_PROOF_TOTALS, 0);
  g_autoptr (JsonObject) object = NULL;
  g_autofree char *text = NULL;

  if (bytes != NULL)
    text = tsr_text_clean (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
  if (text != NULL)
    object = tsr_json_parse_object (text, error);

  return object != NULL && read_proof (self, object, error) ? g_steal_pointer (&self) : NULL;
}
