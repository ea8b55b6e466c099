/* SPDX-License-Identifier: MIT */

#include "partition-text.h"

#define N_LETTERS 26
/* The most that one cell takes in any format: `"abcdefg",` */
#define MAX_CELL_BYTES 10
#define MAX_ROW_END_BYTES 4

static inline char *
put_name (char *out, guint32 label)
{
  guint length = 1;

  if (G_LIKELY (label < N_LETTERS))
    {
      *out = (char) ('a' + label);
      return out + 1;
    }
  for (guint32 rest = label; rest >= N_LETTERS; rest = rest / N_LETTERS - 1)
    length++;
  for (guint place = length; place > 0; place--, label = label / N_LETTERS - 1)
    out[place - 1] = (char) ('a' + label % N_LETTERS);
  return out + length;
}

PartitionName
partition_label_to_name (guint32 label)
{
  PartitionName name = { "" };

  put_name (name.text, label);
  return name;
}

guint32
partition_label_from_name (const char *name, gsize length)
{
  guint32 number = 0;

  if (length == 0 || length > PARTITION_MAX_LABEL_LETTERS)
    return PARTITION_NO_GROUP;
  for (gsize i = 0; i < length; i++)
    {
      if (!g_ascii_isalpha (name[i]))
        return PARTITION_NO_GROUP;
      number = number * N_LETTERS + (g_ascii_tolower (name[i]) - 'a' + 1);
    }
  return number - 1;
}

/* Makes room for the grid and returns where to write; end_writing() gives back the rest. */
static char *
begin_writing (GString *text, const PartitionGrid *grid)
{
  const gsize start = text->len;

  g_string_set_size (text, start + (gsize) grid->rows *
                                       (grid->columns * MAX_CELL_BYTES + MAX_ROW_END_BYTES));
  return text->str + start;
}

static void
end_writing (GString *text, const char *out)
{
  g_string_truncate (text, out - text->str);
}

/* A separator of 0 is left out. Nothing follows the last row. */
static void
append_rows (GString *text,
             const PartitionGrid *grid,
             const guint32 *labels,
             char between_cells,
             char between_rows)
{
  const PartitionGrid shape = *grid; /* a copy cannot alias the bytes that are written */
  char *out = begin_writing (text, grid);
  guint cell = 0;

  for (guint row = 0; row < shape.rows; row++)
    {
      for (const guint end = cell + shape.columns; cell < end; cell++)
        {
          const guint8 digit = shape.cells[cell];

          *out++ = (char) (digit == PARTITION_HOLE ? '.' : '0' + digit);
          if (labels != NULL && digit != PARTITION_HOLE)
            out = put_name (out, labels[cell]);
          *out = between_cells;
          out += between_cells != 0;
        }
      out -= between_cells != 0;
      *out = between_rows;
      out += between_rows != 0 && row + 1 < shape.rows;
    }
  /* Without the slash, a single row would read back as a square. */
  if (shape.rows == 1 && shape.columns > 1 && (between_cells == 0 || between_cells == ','))
    *out++ = '/';
  end_writing (text, out);
}

void
partition_text_append_puzzle (GString *text, const PartitionGrid *grid, const guint32 *labels)
{
  char groups[16];
  const guint n_digits = g_snprintf (groups, sizeof groups, "%u", grid->groups);

  append_rows (text, grid, labels, labels != NULL ? ' ' : 0, '\n');
  if (labels != NULL && grid->rows == 1)
    g_string_append (text, " /");
  /* A number as long as a row could be taken for one. */
  g_string_append (text, n_digits == grid->columns ? "\nk=" : "\n");
  g_string_append (text, groups);
}

void
partition_text_append_cells (GString *text,
                             const PartitionGrid *grid,
                             const guint32 *labels,
                             TsrFormat format)
{
  if (format == TSR_FORMAT_COMPACT)
    append_rows (text, grid, labels, 0, grid->rows == grid->columns ? 0 : '/');
  else
    append_rows (text, grid, labels, format == TSR_FORMAT_CSV ? ',' : ' ', '\n');
  g_string_append_c (text, '\n');
}

static void
append_json_rows (GString *text, const PartitionGrid *grid, const guint32 *labels)
{
  char *out = begin_writing (text, grid);
  guint cell = 0;

  *out++ = '[';
  for (guint row = 0; row < grid->rows; row++)
    {
      *out++ = '[';
      for (const guint end = cell + grid->columns; cell < end; cell++)
        {
          if (grid->cells[cell] == PARTITION_HOLE)
            out = g_stpcpy (out, "null");
          else if (labels == NULL)
            *out++ = (char) ('0' + grid->cells[cell]);
          else
            {
              *out++ = '"';
              out = put_name (out, labels[cell]);
              *out++ = '"';
            }
          *out++ = cell + 1 < end ? ',' : ']';
        }
      *out++ = row + 1 < grid->rows ? ',' : ']';
    }
  end_writing (text, out);
}

void
partition_text_open_json (GString *text, const PartitionGrid *grid)
{
  PartitionTarget target;

  g_string_append_printf (text, "{\"rows\":%u,\"columns\":%u,\"groups\":%u", grid->rows,
                          grid->columns, grid->groups);
  if (partition_grid_get_target (grid, &target))
    g_string_append_printf (text, ",\"size\":%u,\"sum\":%u", target.size, target.sum);
  else
    g_string_append (text, ",\"size\":null,\"sum\":null");
  g_string_append (text, ",\"grid\":");
  append_json_rows (text, grid, NULL);
}

void
partition_text_append_json_labels (GString *text, const PartitionGrid *grid, const guint32 *labels)
{
  if (labels == NULL)
    g_string_append (text, "null");
  else
    append_json_rows (text, grid, labels);
}
