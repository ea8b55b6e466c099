/* SPDX-License-Identifier: MIT */

#include "partition-lessons.h"

#include "core/tsr-i18n.h"

#define CELL(index) (1U << (index))

static const PartitionLesson lessons[PARTITION_N_LESSONS] = {
  {
      N_ ("Paint a Group"),
      N_ ("Every group has the same number of cells and the same sum: here, two cells that share a side and add up to 10.\n\nDrag from the 1 to the 9 to paint them as a group, or hold Shift and press an arrow key. Then paint the other groups."),
      N_ ("A finished group gets a thick outline and a tick. The last group finishes itself."),
      "194/736 3",
      CELL (0) | CELL (1),
  },
  {
      N_ ("A Full Group Is Closed"),
      N_ ("A group that has all its cells takes no more, so its outline is a wall.\n\nThe ringed 3 needs a 6 to make 9. The 6 on its left is in a full group already. Find it another, and then paint the rest."),
      N_ ("Every group that you finish leaves its neighbours fewer choices."),
      "3638/5461 4",
      CELL (2),
      CELL (0) | CELL (1),
  },
  {
      N_ ("Too Much or Too Little"),
      N_ ("Now a group is three cells that add up to 12. The 9 and the 8 are too much together. The 1 and the 0 are too little: no third digit gets them to 12.\n\nClick the line between each of these pairs to draw a border, or hold Ctrl and press an arrow key. Then paint the groups, starting from the 9."),
      N_ ("Start with the largest and the smallest digits: they have the fewest partners."),
      "984/210/633 3",
      CELL (0) | CELL (1) | CELL (4) | CELL (5),
  },
  {
      N_ ("Leave No Pocket"),
      N_ ("The ringed 2, 3 and 5 add up to 10, but as a group they would shut the 1 in its corner. Whatever you wall off must have the size and the sum of whole groups.\n\nFind a group for the 1 in the top corner first, and then paint the rest."),
      N_ ("The right sum is not enough. Look at what a group would leave behind."),
      "127/536/051 3",
      CELL (1) | CELL (3) | CELL (4),
  },
  {
      N_ ("One Way Out"),
      N_ ("The gaps in this grid are holes, which belong to no group. Each ringed cell has only one neighbour, so it must join that one.\n\nPaint those two pairs. Then give each pair the third cell that makes 11."),
      N_ ("Borders and finished groups close ways out, just as holes do."),
      "6.2./1454/.371 3",
      CELL (0) | CELL (2),
  },
  {
      N_ ("When All Choices Agree"),
      N_ ("The ringed 7 has only two ways to make 12: with the 4 and the top 1, or with the 4 and the middle 1. Both use the 4, so join the 7 and the 4 now.\n\nThen list the ways for the 8. They tell you which 1 is left for the 7."),
      N_ ("When you are stuck, list the few groups that a cell could be in, and mark what they all share. You are ready for a real puzzle."),
      "7418/6193/3312 4",
      CELL (0),
  },
};

const PartitionLesson *
partition_lesson_get (guint number)
{
  return number >= 1 && number <= PARTITION_N_LESSONS ? &lessons[number - 1] : NULL;
}

TsrState *
partition_lesson_start (guint number)
{
  const PartitionLesson *lesson = partition_lesson_get (number);
  g_autoptr (TsrState) read =
      tsr_puzzle_read (&partition_puzzle, lesson->puzzle, -1, NULL, NULL, NULL);
  const PartitionGrid *grid = &((const PartitionState *) read)->grid;
  g_autofree guint8 *marks = partition_game_dup_marks (NULL, grid);
  g_autoptr (PartitionGame) game = NULL;

  for (guint edge = 0; edge < partition_count_edges (grid); edge++)
    if (partition_edge_is_inner (grid, edge) &&
        (lesson->painted & CELL (partition_edge_get_first (edge))) &&
        (lesson->painted & CELL (partition_edge_get_second (grid, edge))))
      marks[edge] = PARTITION_MARK_JOIN;
  game = partition_game_new (grid, marks,
                             &(PartitionGameInfo){ .difficulty = PARTITION_UNGRADED,
                                                   .lesson = number,
                                                   .clock_hidden = TRUE });
  return &partition_state_new (grid, PARTITION_MODE_PLAY, game)->base;
}
