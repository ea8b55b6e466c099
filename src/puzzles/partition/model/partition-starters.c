/* SPDX-License-Identifier: MIT */

#include "partition-starters.h"

#include "partition-moves.h"

/* Progress is kept by number, so a puzzle never changes its place. Each was made by
 *
 *   tessera-cli partition --generate SIZE --groups K --difficulty LEVEL --seed NUMBER --generator 2
 *
 * with the size, groups and level that it has here, and its own number as the seed. */
static const struct
{
  PartitionDifficulty difficulty;
  const char *puzzle;
} starters[PARTITION_N_STARTERS] = {
  { PARTITION_EASY, "4321/1808/0054 4" },
  { PARTITION_EASY, "9507/3929/0301 4" },
  { PARTITION_EASY, "8051/0952/0170/1593 4" },
  { PARTITION_EASY, "1010/9830/4360/1323 4" },
  { PARTITION_EASY, "0248/1099/1052/3930 4" },
  { PARTITION_EASY, "219051/444032/341082/146305 8" },
  { PARTITION_EASY, "51374/18901/13070/50230 5" },
  { PARTITION_EASY, "09720/10491/79056/32073/32401 5" },
  { PARTITION_EASY, "39301/41232/22271/05797/42103 5" },
  { PARTITION_EASY, "921922/101750/096110/013593/712220/619901 9" },
  { PARTITION_EASY, "464220/112973/149063/121001/101290/040691 6" },
  { PARTITION_EASY, "9810039/9112389/1221012/2110100/1894070/0356010/0310456 7" },
  { PARTITION_MEDIUM, "8023/0853/0286/6401 4" },
  { PARTITION_MEDIUM, "55116/12084/67119/39008/01070 5" },
  { PARTITION_MEDIUM, "87254/41627/40931/06801/91930 5" },
  { PARTITION_MEDIUM, "193736/110108/499303/641061/008713/534027 9" },
  { PARTITION_MEDIUM, "239980/028740/024831/045103/436100/086876 6" },
  { PARTITION_MEDIUM, "9937210/9260604/3100046/2009722/1600293/9389001/9910121 7" },
  { PARTITION_HARD, "19908/36035/09265/91120/57658 5" },
  { PARTITION_HARD, "593190/743170/055836/550983/245024/733395 9" },
  { PARTITION_HARD, "297530/026886/063900/895184/093351/400844 6" },
  { PARTITION_HARD, "9970081/9628112/3169726/2217723/0699090/4138205/9801233 7" },
  { PARTITION_HARD, "31209979/91393979/90770529/20080459/66909081/21923620/25119104/00390431 8" },
  { PARTITION_HARD,
    "130599996/100029992/810372691/690040729/991600398/756003909/087900309/104240312/003899631 9" },
};

PartitionDifficulty
partition_starter_get_difficulty (guint number)
{
  return starters[number - 1].difficulty;
}

TsrState *
partition_starter_start (guint number)
{
  g_autoptr (TsrState) read =
      tsr_puzzle_read (&partition_puzzle, starters[number - 1].puzzle, -1, NULL, NULL, NULL);
  const PartitionGameInfo info = { .difficulty = starters[number - 1].difficulty,
                                   .starter = number };

  return partition_state_with_info ((const PartitionState *) read, &info);
}
