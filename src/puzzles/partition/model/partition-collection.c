/* SPDX-License-Identifier: MIT */

#include "partition-collection.h"

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"

static char *
clean_line (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *line = g_string_new (NULL);
  const char *next = valid;

  for (guint i = 0; *next != '\0' && i < PARTITION_MAX_TITLE_LENGTH; i++)
    {
      const gunichar character = g_utf8_get_char (next);
      const GUnicodeType type = g_unichar_type (character);
      const gboolean is_break = type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
                                type == G_UNICODE_PARAGRAPH_SEPARATOR;

      g_string_append_unichar (line, is_break ? ' ' : character);
      next = g_utf8_next_char (next);
    }
  return g_string_free (line, FALSE);
}

PartitionEntry *
partition_entry_new (const char *title,
                     const PartitionGrid *grid,
                     const guint32 *solution,
                     PartitionRating rating)
{
  PartitionEntry *self = g_atomic_rc_box_new0 (PartitionEntry);

  self->title = clean_line (title);
  self->solved = partition_state_new (grid, PARTITION_MODE_SOLVE, NULL);
  partition_state_take_labels (
      self->solved, g_memdup2 (solution, partition_grid_count_cells (grid) * sizeof *solution));
  self->rating = rating;
  return self;
}

static gpointer
ref_entry (gconstpointer entry, gpointer data)
{
  return g_atomic_rc_box_acquire ((gpointer) entry);
}

static void
clear_entry (gpointer data)
{
  PartitionEntry *self = data;

  g_free (self->title);
  tsr_state_unref (&self->solved->base);
}

void
partition_entry_unref (PartitionEntry *self)
{
  g_atomic_rc_box_release_full (self, clear_entry);
}

gboolean
partition_entry_can_hold (const PartitionGrid *grid)
{
  return MAX (grid->rows, grid->columns) <= PARTITION_MAX_ENTRY_SIDE;
}

char *
partition_entry_dup_name (const char *title, guint index)
{
  g_autofree char *number = tsr_format_count (index + 1);

  /* Translators: %s is the number of a puzzle in a booklet. */
  return *title != '\0' ? g_strdup (title) : g_strdup_printf (_ ("Puzzle %s"), number);
}

char *
partition_entry_dup_numbered_name (const char *title, guint index)
{
  g_autofree char *number = tsr_format_count (index + 1);

  if (*title == '\0')
    return partition_entry_dup_name (title, index);
  /* Translators: the number of a puzzle in a collection, and its title. */
  return g_strdup_printf (C_ ("numbered title", "%1$s. %2$s"), number, title);
}

PartitionCollection *
partition_collection_new (void)
{
  PartitionCollection *self = g_new0 (PartitionCollection, 1);

  self->title = g_strdup ("");
  self->author = g_strdup ("");
  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) partition_entry_unref);
  return self;
}

PartitionCollection *
partition_collection_copy (const PartitionCollection *self)
{
  PartitionCollection *copy = partition_collection_new ();

  partition_collection_set_title (copy, self->title);
  partition_collection_set_author (copy, self->author);
  partition_collection_extend (copy, self);
  copy->selected = self->selected;
  return copy;
}

void
partition_collection_free (PartitionCollection *self)
{
  g_free (self->title);
  g_free (self->author);
  g_ptr_array_unref (self->entries);
  g_free (self);
}

void
partition_collection_set_title (PartitionCollection *self, const char *title)
{
  g_free (self->title);
  self->title = clean_line (title);
}

void
partition_collection_set_author (PartitionCollection *self, const char *author)
{
  g_free (self->author);
  self->author = clean_line (author);
}

void
partition_collection_append (PartitionCollection *self, PartitionEntry *entry)
{
  self->selected = self->entries->len;
  g_ptr_array_add (self->entries, entry);
}

void
partition_collection_replace_selected (PartitionCollection *self, PartitionEntry *entry)
{
  partition_entry_unref (self->entries->pdata[self->selected]);
  self->entries->pdata[self->selected] = entry;
}

void
partition_collection_extend (PartitionCollection *self, const PartitionCollection *other)
{
  if (other->entries->len > 0)
    self->selected = self->entries->len;
  g_ptr_array_extend (self->entries, other->entries, ref_entry, NULL);
}

void
partition_collection_remove_selected (PartitionCollection *self)
{
  g_ptr_array_remove_index (self->entries, self->selected);
  if (self->selected > 0 && self->selected == self->entries->len)
    self->selected--;
}

void
partition_collection_move_selected (PartitionCollection *self, guint place)
{
  g_ptr_array_insert (self->entries, (int) place,
                      g_ptr_array_steal_index (self->entries, self->selected));
  self->selected = place;
}

static int
compare_ratings (gconstpointer a, gconstpointer b)
{
  const PartitionRating *first = &(*(const PartitionEntry *const *) a)->rating;
  const PartitionRating *second = &(*(const PartitionEntry *const *) b)->rating;

  if (first->difficulty != second->difficulty)
    return (int) first->difficulty - (int) second->difficulty;
  return (first->effort > second->effort) - (first->effort < second->effort);
}

gboolean
partition_collection_is_sorted (const PartitionCollection *self)
{
  for (guint i = 1; i < self->entries->len; i++)
    if (compare_ratings (&self->entries->pdata[i - 1], &self->entries->pdata[i]) > 0)
      return FALSE;
  return TRUE;
}

void
partition_collection_sort (PartitionCollection *self)
{
  const PartitionEntry *selected = partition_collection_get (self, self->selected);

  g_ptr_array_sort (self->entries, compare_ratings);
  g_ptr_array_find (self->entries, selected, &self->selected);
}

TsrState *
partition_collection_into_state (PartitionCollection *self)
{
  static const guint8 zero = 0;
  const PartitionEntry *selected = partition_collection_get (self, self->selected);
  PartitionState *state = partition_state_new (
      selected != NULL ? &selected->solved->grid : &(PartitionGrid){ 1, 1, 1, &zero },
      PARTITION_MODE_SET, NULL);

  state->collection = self;
  for (guint i = 0; i < self->entries->len; i++)
    state->base.weight += partition_collection_get (self, i)->solved->base.weight;
  return &state->base;
}
