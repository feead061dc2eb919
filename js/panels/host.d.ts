/** What the page gives a panel. Each panel is a script of its own that exports `show(host)`, and
 * `speak`, since it has its own copy of words.js. */

import type { Controller } from "../controller/controller.js";

export type Panel =
  | "coach"
  | "editor"
  | "embed"
  | "friend"
  | "history"
  | "menu"
  | "names"
  | "opponents"
  | "paste"
  | "puzzles";

export interface Settings {
  lang: string;
  theme: string;
  discs: string;
  sound: boolean;
  analysis: boolean;
  threats: boolean;
}

export interface Host {
  controller: Controller;
  preferences: { values: Settings; set(change: Partial<Settings>): void };
  storage: { hasUnsaved(): boolean; isLasting(): Promise<boolean> };
  /** Panels do not know each other, and open each other by name. */
  open(name: Panel, text?: string): Promise<void>;
  /** A script that only a panel needs. */
  load(name: "live"): Promise<typeof import("./live/index.js")>;
  relays: string[];
}
