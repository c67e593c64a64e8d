/** What an opening or a finishing dart must hit: any bed, a double, or a double or a treble. */
export type Rule = "straight" | "double" | "master";

/** What makes a route the best: the fewest turns to end the leg, or the best chance in this turn. */
export type Goal = "leg" | "turn";

export interface BoardOptions {
  /** Score both rings of the bull as 50, a double. */
  fatBull?: boolean;
}

export interface RuleOptions extends BoardOptions {
  /** The default is `straight`. */
  in?: Rule;
  /** The default is `double`. */
  out?: Rule;
}

export interface GameOptions extends RuleOptions {
  /** The game's starting score. The default is 501. */
  start?: number;
}

/** A player's skill, in one of its measures. */
export interface SkillOptions {
  /** The three-dart average over whole legs, as apps and leagues show it. */
  matchAverage?: number;
  /** The three-dart average while scoring, near an app's "first nine". */
  average?: number;
  /** In millimetres: about 8 for a professional, 27 for a practised amateur, 65 for a beginner. */
  sigma?: number;
  /** The σ along a ring, with `sigmaAcross`. */
  sigmaAlong?: number;
  /** The σ across a ring, with `sigmaAlong`. */
  sigmaAcross?: number;
}

/** The opponent's skill, in one of the same measures. The default is your own. */
export interface OpponentOptions {
  opponentMatchAverage?: number;
  opponentAverage?: number;
  opponentSigma?: number;
  opponentSigmaAlong?: number;
  opponentSigmaAcross?: number;
}

export interface PositionOptions {
  /** The darts in hand, from 1 to 3. The default is 3. */
  darts?: number;
  /** The score that this turn began on, to which a bust returns. The default is the score. */
  turnStart?: number;
}

export interface PlayerOptions extends GameOptions, SkillOptions {}

export interface RouteOptions extends PlayerOptions {
  /** The default is `leg`. */
  goal?: Goal;
  /** Choose routes that finish on one of these beds, wherever one can. */
  prefer?: readonly string[] | string;
}

export interface CheckoutOptions extends RouteOptions, PositionOptions {}

export interface ChartOptions extends RouteOptions {
  /** The darts in hand, from 1 to 3. The default is 3. */
  darts?: number;
}

export interface GradeOptions extends Omit<ChartOptions, "prefer">, WarningOptions {}

export interface AdviseOptions extends PlayerOptions, PositionOptions, OpponentOptions, WatchOptions<number> {
  /** Play to win, against an opponent who is on this score. Progress is then the share that is solved. */
  opponent?: number;
}

export interface OddsOptions extends PlayerOptions, OpponentOptions {
  /** The legs that win the match, or a set. The default is 1, or 3 with `sets`. */
  legs?: number;
  /** The sets that win the match. */
  sets?: number;
}

export interface AimOptions extends BoardOptions, SkillOptions {
  /** The σ from side to side, with `sigmaY`. */
  sigmaX?: number;
  /** The σ up and down, with `sigmaX`. */
  sigmaY?: number;
  /** Above -1 and below 1, and positive if high darts also go to the right. */
  correlation?: number;
}

export interface FitOptions extends BoardOptions, WarningOptions {
  /** What the darts were aimed at, unless the file says: a bed, or millimetres from the centre. The default is the likeliest of the bull, the trebles and the doubles. */
  target?: string | readonly [x: number, y: number];
  /** What columns hold, each as `NAME=ROLE`. A role is darts, number, ring, points, target, count, x, y, player or skip. */
  column?: readonly string[] | string;
  /** Also fit one σ along the ring and another across it. */
  ellipse?: boolean;
}

export interface ListOptions extends RuleOptions {
  /** The most darts in a checkout. The default is 3. */
  darts?: number;
  /** Take each order of the darts before the last for a checkout of its own. */
  ordered?: boolean;
}

export interface CountOptions extends ListOptions {
  /** Count for every score below this one. */
  below?: number;
}

export interface BotOptions extends PlayerOptions {
  /** The same seed gives the same darts. The default is 0. */
  seed?: number | bigint;
}

export interface LegOptions extends GameOptions {
  /** How many take turns. The default is 1. */
  players?: number;
}

/** The value of every aim, as a square picture about the centre of the board. */
export interface HeatMap {
  /** The pixels along a side. */
  side: number;
  /** Red, green, blue and alpha, for `new ImageData(pixels, side)`. The best aims are the brightest. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
  /** The millimetres from the centre to an edge. */
  radius: number;
  /** The value of the darkest colour. */
  worst: number;
  /** The value of the brightest. */
  best: number;
}
