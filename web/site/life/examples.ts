/**
 * Well-known patterns, in RLE format. Do not change the text of the Gosper glider gun: it is the default pattern, and
 * links omit default values.
 */
export const EXAMPLES = {
  "Gosper glider gun":
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
  Glider: "bo$2bo$3o!",
  "R-pentomino": "b2o$2o$bo!",
  Acorn: "bo$3bo$2o2b3o!",
  Diehard: "6bo$2o$bo3b3o!",
  Pentadecathlon: "2bo4bo$2ob4ob2o$2bo4bo!",
  "HighLife replicator": "x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!",
  "R-pentomino with its history": "x = 3, y = 3, rule = LifeHistory\n.2C$2C$.C!",
  "Brian’s Brain": "x = 4, y = 3, rule = /2/3\n2A.B$A2.A$.2A!",
  "WireWorld clock": "x = 24, y = 3, rule = WireWorld\n.BA3C$C5.18C$.5C!",
} as const;

/** An example input for task 1 of the course, and an output that is wrong on purpose. */
export const COURSE_EXAMPLE = {
  input: "1\n3 5\n1\n+++++\n+XXX+\n+++++\n",
  output: "+++++\n+XXX+\n+++++\n\n+++++\n++X++\n+++++\n\n",
};
