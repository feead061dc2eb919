/** Types for `<connect-four>`. Columns count from 1, and player 1 moves first. */

export type Player = 1 | 2;

export interface GameState {
  /** The columns played, like "4453"; letters on boards over 9 wide. */
  moves: string;
  /** Null once the game is over. */
  turn: Player | null;
  /** Null while the game goes on, and after a draw. */
  winner: Player | null;
  over: boolean;
}

export interface Move extends GameState {
  column: number;
  player: Player;
  by: "person" | "computer";
}

export interface ColumnAnalysis {
  column: number;
  /** Exact, for the side to move: above 0 wins, 0 draws. Null if unplayable or unknown. */
  score: number | null;
  /** "win in 7", "draw", "loss in 4", "full", "game over" or "unknown". */
  text: string;
}

export interface Analysis {
  moves: string;
  /** False if time ran out on a large board, which leaves some columns unknown. */
  exact: boolean;
  /** The columns that are proven best. */
  best: number[];
  columns: ColumnAnalysis[];
}

export interface ConnectFourEventMap {
  ready: CustomEvent<GameState>;
  move: CustomEvent<Move>;
  gameover: CustomEvent<GameState>;
  error: CustomEvent<{ message: string }>;
}

interface ConnectFourEvents {
  addEventListener<Type extends keyof ConnectFourEventMap>(
    type: Type,
    listener: (event: ConnectFourEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof ConnectFourEventMap>(
    type: Type,
    listener: (event: ConnectFourEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

interface ConnectFourGame {
  /** The game so far. Setting it to anything else opens that game. */
  get moves(): string;
  set moves(moves: string | null | undefined);
  /** Resolves when the board can first be played. A diagram's has only `moves`. */
  readonly ready: Promise<GameState>;
  /** Drops a disc, after the computer's move if it is thinking. */
  play(column: number): Promise<GameState>;
  /** Takes back a move, and the computer's answer to it. */
  undo(): Promise<GameState>;
  redo(): Promise<GameState>;
  /** Starts again from the empty board, or from `moves`. */
  reset(moves?: string): Promise<GameState>;
  /** What each column leads to with perfect play. */
  analyse(): Promise<Analysis>;
}

export type ConnectFourElement = ConnectFourGame & ConnectFourEvents & HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    "connect-four": ConnectFourElement;
  }
}
