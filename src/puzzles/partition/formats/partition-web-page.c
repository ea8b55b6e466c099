/* SPDX-License-Identifier: MIT */

#include "partition-web-page.h"

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/partition/engine/generate/partition-request.h"

#define RESOURCES "/org/tessera/Tessera/web/"
#define SHA256_BYTES 32

/* The script puts its values in place of {1}, {2}… */
static const struct
{
  const char *key;
  const char *text;
} words[] = {
  { "rule", N_ ("Cut each grid into connected groups of equal size and equal sum.") },
  { "pointer",
    N_ ("Drag across cells to make a group, or click a cell and then its neighbours. Click a cell of the outlined group to take it out.") },
  { "keyboard",
    N_ ("With the keyboard: the arrows move, Shift+arrow paints, Space is a click, Escape lets go of the group and Delete clears a cell.") },
  { "puzzles", N_ ("Puzzles") },
  { "undo", N_ ("Undo") },
  { "restart", N_ ("Restart") },
  { "next", N_ ("Next Puzzle") },
  { "solved", N_ ("Solved!") },
  { "allSolved", N_ ("Every puzzle is solved!") },
  /* Translators: keep {1}, which becomes the title of a puzzle. */
  { "solvedName", N_ ("{1} (solved)") },
  /* Translators: keep {1} and {2}, which become numbers. */
  { "progress", N_ ("Finished groups: {1} of {2}") },
  /* Translators: keep {1}, {2} and {3}, which become numbers. */
  { "target", N_ ("Groups: {1}. Cells in each: {2}. Sum of each: {3}.") },
  /* Translators: a screen reader says this of a cell. Keep {1} to {3}: its row, column and digit.
   */
  { "cell", N_ ("Row {1}, column {2}: {3}") },
  /* Translators: a screen reader says this of a cell. {4} and {5} are numbers too. */
  { "openCell", N_ ("Row {1}, column {2}: {3}, in a group of size {4} and sum {5}") },
  /* Translators: a screen reader says this of a cell. {4} and {5} are numbers too. */
  { "brokenCell", N_ ("Row {1}, column {2}: {3}, in a broken group of size {4} and sum {5}") },
  /* Translators: a screen reader says this of a cell. Keep {1} to {3}: its row, column and digit.
   */
  { "finishedCell", N_ ("Row {1}, column {2}: {3}, in a finished group") },
};

static void
add_puzzle (JsonBuilder *builder, const PartitionEntry *entry, guint index)
{
  const PartitionGrid *grid = &entry->solved->grid;
  g_autofree char *name = partition_entry_dup_name (entry->title, index);
  g_autoptr (GString) cells = g_string_new (NULL);

  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    g_string_append_c (cells, grid->cells[cell] == PARTITION_HOLE ? '.' : '0' + grid->cells[cell]);

  json_builder_begin_object (builder);
  tsr_json_add_string (builder, "name", name);
  tsr_json_add_string (builder, "difficulty",
                       partition_difficulty_get_title (entry->rating.difficulty));
  tsr_json_add_int (builder, "columns", grid->columns);
  tsr_json_add_int (builder, "groups", grid->groups);
  tsr_json_add_string (builder, "cells", cells->str);
  json_builder_end_object (builder);
}

static GString *
write_data (const PartitionCollection *collection, const char *title)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *json = NULL;
  GString *data;

  json_builder_begin_object (builder);
  tsr_json_add_string (builder, "title", title);
  tsr_json_add_string (builder, "author", collection->author);
  json_builder_set_member_name (builder, "words");
  json_builder_begin_object (builder);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    tsr_json_add_string (builder, words[i].key, _ (words[i].text));
  json_builder_end_object (builder);
  json_builder_set_member_name (builder, "puzzles");
  json_builder_begin_array (builder);
  for (guint i = 0; i < collection->entries->len; i++)
    add_puzzle (builder, partition_collection_get (collection, i), i);
  json_builder_end_array (builder);
  json_builder_end_object (builder);

  json = tsr_json_to_string (builder, FALSE);
  data = g_string_new (json);
  /* Inside a script element only this character can start markup. */
  g_string_replace (data, "<", "\\u003c", 0);
  return data;
}

/* The data of a resource is static, and ends in a zero. */
static const char *
get_resource (const char *path)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return g_bytes_get_data (bytes, NULL);
}

static char *
hash (const char *text)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[SHA256_BYTES];
  gsize length = sizeof digest;

  g_checksum_update (checksum, (const guchar *) text, -1);
  g_checksum_get_digest (checksum, digest, &length);
  return g_base64_encode (digest, length);
}

void
partition_web_page_append (GString *text, const PartitionCollection *collection, const char *title)
{
  const char *style = get_resource (RESOURCES "partition.css");
  const char *script = get_resource (RESOURCES "partition.js");
  g_autofree char *style_hash = hash (style);
  g_autofree char *script_hash = hash (script);
  g_autoptr (GString) data = write_data (collection, title);
  /* The policy lets the browser run this style and this script, and load nothing. */
  g_autofree char *head = g_markup_printf_escaped (
      "<!DOCTYPE html>\n<html lang=\"%s\" dir=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
      "style-src 'sha256-%s'; script-src 'sha256-%s'\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>%s</title>\n",
      /* Translators: the code of your language for a web page, such as “de” or “pt-BR”. */
      C_ ("language code", "en"), tsr_language_is_right_to_left () ? "rtl" : "ltr", style_hash,
      script_hash, title);
  g_autofree char *apology = g_markup_escape_text (_ ("These puzzles need JavaScript."), -1);

  g_string_append_printf (text,
                          "%s<style>%s</style>\n</head>\n<body>\n<noscript>%s</noscript>\n%s"
                          "<script type=\"application/json\" id=\"data\">%s</script>\n"
                          "<script>%s</script>\n</body>\n</html>\n",
                          head, style, apology, get_resource (RESOURCES "partition.html"),
                          data->str, script);
}
