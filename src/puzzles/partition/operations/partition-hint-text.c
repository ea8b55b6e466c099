/* SPDX-License-Identifier: MIT */

#include "partition-hint-text.h"

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "core/tsr-language.h"

static const struct
{
  const char *id;
  const char *title;
} techniques[PARTITION_N_TECHNIQUES] = {
  { "full", NC_ ("technique", "Full Group") },
  { "walled-in", NC_ ("technique", "Walled In") },
  { "one-way-out", NC_ ("technique", "One Way Out") },
  { "kept-apart", NC_ ("technique", "Kept Apart") },
  { "too-many-cells", NC_ ("technique", "Too Many Cells") },
  { "sum-too-large", NC_ ("technique", "Sum Too Large") },
  { "sum-too-small", NC_ ("technique", "Sum Out of Reach") },
  { "pocket", NC_ ("technique", "Pocket") },
  { "no-fit", NC_ ("technique", "Nothing Fits") },
  { "only-group", NC_ ("technique", "Only One Group") },
  { "groups-agree", NC_ ("technique", "All Groups Agree") },
  { "cut-off", NC_ ("technique", "Cut Off") },
  { "search", NC_ ("technique", "Search") },
};

typedef struct
{
  const PartitionHint *hint;
  const PartitionGrid *grid;
  PartitionVoice voice;
  PartitionTarget target;
  GString *text;
  const char *separator; /* between paragraphs */
  const char *gap;       /* before the next sentence */
} Speech;

const char *
partition_technique_get_id (PartitionTechnique technique)
{
  return techniques[technique].id;
}

const char *
partition_technique_get_title (PartitionTechnique technique)
{
  return tsr_pgettext ("technique", techniques[technique].title);
}

static void say (Speech *speech, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
say (Speech *speech, const char *format, ...)
{
  va_list arguments;

  g_string_append (speech->text, speech->text->len > 0 ? speech->gap : "");
  speech->gap = " ";
  va_start (arguments, format);
  g_string_append_vprintf (speech->text, format, arguments);
  va_end (arguments);
}

static guint
get_digit (const Speech *speech)
{
  return speech->grid->cells[speech->hint->cell];
}

/* Cells are named in full for those who cannot see the board. */
static void
say_where (Speech *speech)
{
  const guint columns = speech->grid->columns;
  const guint cell = speech->hint->cell;
  const guint neighbor = speech->hint->neighbor;
  const guint digit = get_digit (speech);
  const guint beside = speech->grid->cells[neighbor];
  const guint row = cell / columns + 1;
  const guint column = cell % columns + 1;

  if (neighbor == cell)
    /* Translators: %1$u is a digit in the grid. */
    say (speech, _ ("Look at the %1$u in row %2$u, column %3$u."), digit, row, column);
  else if (neighbor + columns == cell)
    /* Translators: %1$u and %4$u are digits in the grid. */
    say (speech, _ ("Look at the %1$u in row %2$u, column %3$u, and the %4$u above it."), digit,
         row, column, beside);
  else if (neighbor == cell + columns)
    /* Translators: %1$u and %4$u are digits in the grid. */
    say (speech, _ ("Look at the %1$u in row %2$u, column %3$u, and the %4$u below it."), digit,
         row, column, beside);
  else if (neighbor < cell)
    /* Translators: %1$u and %4$u are digits in the grid. */
    say (speech, _ ("Look at the %1$u in row %2$u, column %3$u, and the %4$u on its left."), digit,
         row, column, beside);
  else
    /* Translators: %1$u and %4$u are digits in the grid. */
    say (speech, _ ("Look at the %1$u in row %2$u, column %3$u, and the %4$u on its right."), digit,
         row, column, beside);
}

static void
say_pocket (Speech *speech)
{
  const guint size = speech->hint->area->len;

  say (speech,
       ngettext ("Between them lies the only opening of a pocket of %u cell.",
                 "Between them lies the only opening of a pocket of %u cells.", size),
       size);
  if (size % speech->target.size != 0)
    say (
        speech, "%s",
        _ ("That many cells do not make whole groups, so one group has to pass through the opening."));
  else
    say (
        speech, "%s",
        _ ("That is just enough for whole groups. A group that passed through the opening would leave the wrong number of cells inside."));
}

/* What would happen if the two cells were joined. */
static void
say_union (Speech *speech)
{
  const PartitionHint *hint = speech->hint;
  const guint size = hint->region->len + hint->other->len;
  const guint sum = partition_cells_add_up (hint->region, speech->grid) +
                    partition_cells_add_up (hint->other, speech->grid);
  const guint missing = speech->target.size - size;

  /* Translators: "them" is two cells, which can be joined to others already. */
  say (speech,
       ngettext ("Joining them would make a piece of %1$u cell with a sum of %2$u.",
                 "Joining them would make a piece of %1$u cells with a sum of %2$u.", size),
       size, sum);
  if (hint->technique == PARTITION_TECHNIQUE_TOO_MANY_CELLS)
    say (speech, "%s", _ ("That is too many cells."));
  else if (hint->technique == PARTITION_TECHNIQUE_SUM_TOO_LARGE)
    say (speech, "%s", _ ("That sum is too large."));
  else if (missing == 0)
    say (speech, "%s", _ ("That sum is too small, and there is no room for another cell."));
  else if (hint->technique == PARTITION_TECHNIQUE_SUM_TOO_SMALL)
    /* Translators: %2$u is the largest sum that the piece could reach. */
    say (speech,
         ngettext (
             "There is room for %1$u more cell, and even a 9 would only bring the sum to %2$u.",
             "There is room for %1$u more cells, and even nines would only bring the sum to %2$u.",
             missing),
         missing, sum + 9 * missing);
  else
    /* Translators: %2$u is what is missing from the sum. */
    say (
        speech,
        ngettext (
            "It would need %1$u more cell worth exactly %2$u, and it can reach none.",
            "It would need %1$u more cells worth exactly %2$u together, and it can reach no such cells.",
            missing),
        missing, speech->target.sum - sum);
}

static void
say_groups (Speech *speech)
{
  const PartitionHint *hint = speech->hint;
  guint n_ruled_out = 0;

  for (guint i = 0; i < hint->n_groups; i++)
    n_ruled_out += hint->groups[i].pocket->len > 0;

  /* Translators: %2$u is a digit in the grid. */
  say (speech,
       ngettext ("Only %1$u such group can hold this %2$u.",
                 "Only %1$u such groups can hold this %2$u.", hint->n_groups),
       hint->n_groups, get_digit (speech));
  if (n_ruled_out > 0)
    say (speech,
         ngettext (
             "%u of them is ruled out, because it would cut off cells that cannot form groups.",
             "%u of them are ruled out, because they would cut off cells that cannot form groups.",
             n_ruled_out),
         n_ruled_out);
  if (hint->n_groups - n_ruled_out > 1)
    say (speech, "%s",
         _ ("One of the possible groups is right, so whatever they all agree on is certain."));
}

static void
say_reason (Speech *speech)
{

  switch (speech->hint->technique)
    {
    case PARTITION_TECHNIQUE_FULL:
      say (
          speech, "%s",
          _ ("With the cells that are joined to it, this one makes a whole group. No other cell can be added."));
      break;
    case PARTITION_TECHNIQUE_WALLED_IN:
      say (speech, "%s",
           _ ("This cell lies in a closed area with just enough cells for one group."));
      break;
    case PARTITION_TECHNIQUE_ONE_WAY_OUT:
      /* Translators: both placeholders are digits in the grid. */
      say (
          speech,
          _ ("The group of this %1$u needs more cells, and the only way left for it to grow is to take in that %2$u."),
          get_digit (speech), speech->grid->cells[speech->hint->neighbor]);
      break;
    case PARTITION_TECHNIQUE_KEPT_APART:
      say (
          speech, "%s",
          _ ("They belong to two pieces that already have a border between them, and a border never runs through a group."));
      break;
    case PARTITION_TECHNIQUE_TOO_MANY_CELLS:
    case PARTITION_TECHNIQUE_SUM_TOO_LARGE:
    case PARTITION_TECHNIQUE_SUM_TOO_SMALL:
    case PARTITION_TECHNIQUE_NO_FIT:
      say_union (speech);
      break;
    case PARTITION_TECHNIQUE_POCKET:
      say_pocket (speech);
      break;
    case PARTITION_TECHNIQUE_ONLY_GROUP:
    case PARTITION_TECHNIQUE_GROUPS_AGREE:
    case PARTITION_TECHNIQUE_CUT_OFF:
      say_groups (speech);
      break;
    case PARTITION_TECHNIQUE_SEARCH:
    case PARTITION_N_TECHNIQUES:
    default:
      say (
          speech, "%s",
          _ ("No technique applies here, so this hint rests on search and has no reason that you could check. The computer found a solution in which these two share a group."));
      break;
    }
}

static void
say_why (Speech *speech)
{
  const PartitionHint *hint = speech->hint;
  const PartitionTarget target = speech->target;

  if (hint->technique != PARTITION_TECHNIQUE_SEARCH)
    /* Translators: %2$u is a sum. */
    say (speech,
         ngettext ("A group has %1$u cell with a sum of %2$u.",
                   "A group is %1$u connected cells with a sum of %2$u.", target.size),
         target.size, target.sum);
  say_reason (speech);
  speech->gap = speech->separator;
  if (hint->tries > 1)
    /* Translators: "it" is a group or a piece of one. */
    say (
        speech,
        ngettext (
            "To check, grow it cell by cell and turn back when the sum cannot work out: there is %u shape to try.",
            "To check, grow it cell by cell and turn back when the sum cannot work out: there are %u shapes to try.",
            hint->tries),
        hint->tries);
  if (speech->voice == PARTITION_VOICE_PLAIN)
    return;

  if (hint->technique == PARTITION_TECHNIQUE_POCKET)
    say (speech, "%s", _ ("The cells of the pocket have dots."));
  else if (hint->area->len > 0)
    say (speech, "%s", _ ("It can only grow into cells with a dot."));
  if (hint->premises->len > 0 && hint->technique != PARTITION_TECHNIQUE_SEARCH)
    say (speech, "%s", _ ("The marks that this relies on are green."));
}

static void
say_move (Speech *speech)
{
  const PartitionHint *hint = speech->hint;
  guint n_standing = 0;
  guint n_joins = 0;

  for (guint i = 0; i < hint->n_groups; i++)
    n_standing += hint->groups[i].pocket->len == 0;
  for (guint i = 0; i < hint->moves->len; i++)
    n_joins += g_array_index (hint->moves, PartitionEdgeMark, i).mark == PARTITION_MARK_JOIN;

  if (hint->cell != hint->neighbor)
    /* Translators: "them" is two cells. */
    say (speech, "%s", n_joins > 0 ? _ ("So join them.") : _ ("So draw a border between them."));
  else if (hint->technique == PARTITION_TECHNIQUE_FULL)
    say (speech, "%s", _ ("So draw a border all round the group."));
  else if (hint->technique == PARTITION_TECHNIQUE_CUT_OFF && n_standing == 1)
    say (speech, "%s", _ ("So join the cells of the one group that is left."));
  else if (n_standing <= 1)
    say (speech, "%s", _ ("So join the cells of that group."));
  else if (n_joins == hint->moves->len)
    say (speech, "%s", _ ("So join the cells that are in every possible group."));
  else if (n_joins == 0)
    say (speech, "%s", _ ("So draw a border where every possible group has one."));
  else
    say (
        speech, "%s",
        _ ("So join the cells that are in every possible group, and draw a border where each of those groups has one."));
}

static Speech
start_speech (const PartitionHint *hint, const PartitionGrid *grid, PartitionVoice voice)
{
  Speech speech = { hint, grid, voice, .text = g_string_new (NULL) };

  partition_grid_get_target (grid, &speech.target);
  return speech;
}

char *
partition_hint_describe (const PartitionHint *self,
                         const PartitionGrid *grid,
                         PartitionVoice voice,
                         PartitionStage last,
                         const char *separator)
{
  static void (*const stages[]) (Speech *) = { say_where, say_why, say_move };
  TSR_IN_LANGUAGE (voice == PARTITION_VOICE_PLAIN ? tsr_language_find ("en")
                                                  : tsr_language_get_entered ());
  Speech speech = start_speech (self, grid, voice);

  speech.separator = separator;
  for (gsize stage = 0; stage < G_N_ELEMENTS (stages) && stage <= last; stage++)
    {
      speech.gap = separator;
      stages[stage](&speech);
    }
  return g_string_free (speech.text, FALSE);
}

char *
partition_hint_describe_group (const PartitionHint *self, const PartitionGrid *grid, guint index)
{
  const PartitionShownGroup *group = &self->groups[index];
  const guint n_cut_off = group->pocket->len;
  Speech speech = start_speech (self, grid, PARTITION_VOICE_BOARD);
  g_autoptr (GString) terms = g_string_new (NULL);
  g_autofree char *sum = NULL;

  for (guint i = 0; i < group->cells->len; i++)
    g_string_append_printf (terms, i > 0 ? " + %u" : "%u",
                            grid->cells[g_array_index (group->cells, guint, i)]);
  g_string_append_printf (terms, " = %u", speech.target.sum);
  sum = tsr_format_left_to_right (terms->str);

  if (self->n_groups == 1)
    /* Translators: %s is a sum, such as 1 + 5 + 9 = 15. */
    say (&speech, _ ("The outlined group: %s."), sum);
  else
    /* Translators: %3$s is a sum, such as 1 + 5 + 9 = 15. */
    say (&speech, _ ("Outlined group %1$u of %2$u: %3$s."), index + 1, self->n_groups, sum);

  if (n_cut_off % speech.target.size != 0)
    say (
        &speech,
        ngettext (
            "Ruled out: it cuts off the %u cell with a cross, which is not enough for a group.",
            "Ruled out: it cuts off the %u cells with crosses, and that many do not make whole groups.",
            n_cut_off),
        n_cut_off);
  else if (n_cut_off > 0)
    /* Translators: both placeholders are sums. */
    say (
        &speech,
        _ ("Ruled out: it cuts off the cells with crosses, whose sum is %1$u and would have to be %2$u."),
        partition_cells_add_up (group->pocket, grid),
        n_cut_off / speech.target.size * speech.target.sum);
  return g_string_free (speech.text, FALSE);
}
