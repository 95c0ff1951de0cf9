// Generated from chatbots/contract/wire.py by `make wire`. Do not edit.

export type Rich = string[][];

export type Mood = "good" | "bad" | "plain";

export type Screen = TableScreen | LobbyScreen;

export type Word = "all-moves" | "away" | "back" | "cancel" | "chart" | "close" | "connecting" | "go-on" | "legal" | "loading" | "log" | "menu" | "no-access" | "not-loaded" | "offline" | "result" | "rules" | "see-table" | "sound-off" | "sound-on" | "tap-card" | "to-act" | "too-many" | "top-first" | "unreachable" | "watching" | "winner" | "you";

export type ToPage = Update | Session | Answered | Reply;

export interface Hello {
  code?: string;
  key?: string;
  init_data?: string;
  session?: string;
  returning?: boolean;
}

export interface Pick {
  data?: string;
}

export interface TableScreen {
  table: string;
  layout: Layout;
  players: Player[];
  you: number | null;
  alone: boolean;
  question: Rich;
  moves: MoveButton[];
  main: Button[];
  more: Button[];
  hint: Button | null;
  undo: Button | null;
  result: Result | null;
  kind: "table";
}

export interface LobbyScreen {
  table: string;
  text: Rich;
  choices: Button[][];
  kind: "lobby";
}

export interface Update {
  screen: Screen;
  language: string;
  now: number;
  frames: Frame[];
  log: Rich[] | null;
  guide: Guide | null;
  kind: "update";
}

export interface Session {
  session: string;
  kind: "session";
}

export interface Answered {
  text: string;
  alert: boolean;
  kind: "answered";
}

export interface Reply {
  text: Rich;
  choices: Button[][];
  follows: boolean;
  picture: string;
  kind: "reply";
}

export interface Layout {
  heading: string;
  middle: Area[];
  seats: SeatLayout[];
  cues: (Flight | Moment)[];
  round_end: RoundEnd | null;
}

export interface Player {
  name: string;
  away: boolean;
  to_act: boolean;
  won: boolean;
  deadline: number | null;
}

export interface MoveButton {
  label: string;
  short: string;
  data: string;
  taps: string[];
}

export interface Button {
  label: string;
  data: string;
}

export interface Result {
  headline: string;
  text: Rich;
  mood: Mood;
}

export interface Frame {
  layout: Layout;
  news: Rich[];
  seat: number | null;
}

export interface Guide {
  game: string;
  title: string;
  rules: Rich;
  glossary: Record<string, Rich>;
}

export interface Area {
  id: string;
  title: string;
  pieces: Piece[];
  look: "cards" | "hand" | "laid" | "stack" | "tokens" | "books" | "banner";
}

export interface SeatLayout {
  score: Area;
  areas: Area[];
  total: string;
  total_label: string;
  team: number | null;
  tags: Tag[];
}

export interface Flight {
  art: string;
  start: string;
  end: string;
  kind: "flight";
}

export interface Moment {
  art: string;
  text: Rich;
  mood: Mood;
  cover: string;
  marker: string;
  kind: "moment";
}

export interface RoundEnd {
  art: string;
  text: Rich;
  mood: Mood;
  seat: number | null;
}

export interface Piece {
  id: string;
  art: string;
  label: string;
  topics: string[];
  badge: string;
  caption: string;
  marker: string;
  beside: string[];
  contents: string[];
}

export interface Tag {
  sign: string;
  label: string;
}
