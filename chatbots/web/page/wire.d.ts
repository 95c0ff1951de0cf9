// Generated from chatbots/contract/wire.py by `make wire`. Do not edit.

export type Rich = string[][];

export type Mood = "good" | "bad" | "plain";

export type Screen = TableScreen | LobbyScreen | HomeScreen | TournamentScreen | ReplayScreen;

export type Word = "all-moves" | "back" | "better" | "cancel" | "chances" | "chart" | "close" | "connecting" | "copied" | "copy" | "games-won" | "go-on" | "legal" | "loading" | "log" | "menu" | "next" | "no-access" | "not-loaded" | "not-now" | "offline" | "played" | "previous" | "result" | "rules" | "see-table" | "send-link" | "share" | "sit-down" | "sound-off" | "sound-on" | "tap-card" | "to-act" | "too-many" | "top-first" | "unreachable" | "watching" | "winner" | "you" | "your-name";

export type ToPage = Update | Session | Answered | Reply;

export interface Hello {
  code?: string;
  key?: string;
  init_data?: string;
  session?: string;
  language?: string;
  at?: string;
  returning?: boolean;
}

export interface Pick {
  data?: string;
  guest_name?: string;
}

export interface TableScreen {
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
  subtitle: string;
  coach: Rich;
  kind: "table";
}

export interface LobbyScreen {
  cover: Cover | null;
  chairs: Chair[];
  settings: Setting[];
  text: Rich;
  main: Button[];
  invite: Button | null;
  link: string;
  asks_name: boolean;
  kind: "lobby";
}

export interface HomeScreen {
  greeting: string;
  current: Shelf[];
  games: GameOffer[];
  past: Shelf[];
  more: Button[];
  kind: "home";
}

export interface TournamentScreen {
  title: string;
  text: Rich;
  is_over: boolean;
  columns: string[];
  rows: Row[];
  rounds: Round[];
  is_bracket: boolean;
  main: Button[];
  more: Button[];
  kind: "tournament";
}

export interface ReplayScreen {
  layout: Layout;
  players: Player[];
  you: number | null;
  step: number;
  steps: number;
  seek: string;
  text: Rich;
  played: string[];
  better: string[];
  chances: number[];
  highlights: Highlight[];
  kind: "replay";
}

export interface Update {
  at: string;
  screen: Screen;
  back: string;
  language: string;
  now: number;
  frames: Frame[];
  asks: Note[];
  notes: Note[];
  remarks: Rich[];
  log: Rich[] | null;
  guide: Guide | null;
  kind: "update";
}

export interface Session {
  session: string;
  guest_key: string;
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
  to_act: boolean;
  won: boolean;
  deadline: number | null;
  games_won: number;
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

export interface Cover {
  game: string;
  title: string;
  pitch: string;
  art: string[];
}

export interface Chair {
  sign: string;
  name: string;
  detail: string;
}

export interface Setting {
  title: string;
  values: Value[];
}

export interface Shelf {
  title: string;
  entries: Entry[];
}

export interface GameOffer {
  cover: Cover;
  buttons: Button[];
  ladder_title: string;
  ladder: Value[];
}

export interface Row {
  cells: string[];
  is_own: boolean;
}

export interface Round {
  title: string;
  ties: Tie[];
}

export interface Highlight {
  step: number;
  label: string;
  mood: Mood;
}

export interface Frame {
  layout: Layout;
  news: Rich[];
  seat: number | null;
}

export interface Note {
  id: string;
  text: Rich;
  choices: Button[][];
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

export interface Value {
  label: string;
  data: string;
  is_set: boolean;
}

export interface Entry {
  sign: string;
  title: string;
  detail: string;
  data: string;
  is_urgent: boolean;
}

export interface Tie {
  sides: Contestant[];
  remark: string;
  watch: Button | null;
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

export interface Contestant {
  name: string;
  score: string;
  won: boolean;
  is_own: boolean;
}
