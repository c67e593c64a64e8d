/** Well-known patterns, as RLE. The gun is the default pattern, which links leave out, so its text must not change. */
export const EXAMPLES = {
  "Gosper glider gun":
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
  Glider: "bo$2bo$3o!",
  "R-pentomino": "b2o$2o$bo!",
  Acorn: "bo$3bo$2o2b3o!",
  Diehard: "6bo$2o$bo3b3o!",
  Pentadecathlon: "2bo4bo$2ob4ob2o$2bo4bo!",
  "HighLife replicator": "x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!",
} as const;

/** Task 1 of the course, with a wrong answer: the blinker does not turn. */
export const COURSE_EXAMPLE = {
  input: "1\n3 5\n1\n+++++\n+XXX+\n+++++\n",
  output: "+++++\n+XXX+\n+++++\n\n+++++\n++X++\n+++++\n\n",
};
