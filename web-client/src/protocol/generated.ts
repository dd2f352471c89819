// Generated from `earshot schema` by `npm run generate`. Do not edit.

/**
 * Version 1 of Earshot's protocol.
 */
export type Protocol =
  | Request
  | Message
  | Failure
  | Link
  | SeatAddress
  | OpenedLink
  | Join
  | Home
  | NewTable
  | NewLink
  | Revocation
  | ImportedMap
  | ImportProgress
  | PictureInfo;
export type Request = Do | Ask;
export type Command =
  | Walk
  | Act
  | AnswerPrompt
  | DismissMarker
  | SetDoor
  | Chat
  | EditCreature
  | PlaceCreature
  | Lift
  | BringParty
  | GiveCreature
  | RemoveCreature
  | AddScene
  | EditScene
  | RemoveScene
  | PlaceLight
  | EditLight
  | RemoveLight
  | PlaceArea
  | EditArea
  | RemoveArea
  | EditDoor
  | RevealDoor
  | MakeNoise
  | Overrule
  | EditTable
  | Undo
  | Redo
  | EditCreatures
  | PaintFog
  | RollForParty
  | SetPause;
export type Handle = number;
export type DoorState = 'closed' | 'open' | 'locked';
export type Side = 'party' | 'ally' | 'neutral' | 'enemy';
export type Feet = number;
export type Size = 'tiny' | 'small' | 'medium' | 'large' | 'huge' | 'gargantuan';
export type SeatId = number;
export type Brightness = 'dark' | 'dim' | 'bright';
export type AreaKind =
  'fog' | 'darkness' | 'haze' | 'forest' | 'heavy-rain' | 'jungle' | 'mist' | 'rain' | 'silence';
export type Polygon = Rectangle | Circle | Polygon1;
export type WallKind =
  | 'wall'
  | 'door'
  | 'secret-door'
  | 'window'
  | 'curtain'
  | 'arrow-slit'
  | 'bars'
  | 'low-wall'
  | 'ledge'
  | 'terrain';
export type Cover = 'none' | 'half' | 'three-quarters' | 'total';
export type WallMovement = 'passes' | 'difficult' | 'stops-walkers' | 'stops';
export type WallSide = 'left' | 'right';
export type WallSound = 'passes' | 'muffles' | 'stops';
export type Wind =
  | 'calm'
  | 'north'
  | 'north-east'
  | 'east'
  | 'south-east'
  | 'south'
  | 'south-west'
  | 'west'
  | 'north-west';
export type Volume = 'silent' | 'quiet' | 'normal' | 'loud';
export type Awareness = 'hidden' | 'located' | 'seen';
export type Obscurement = 'none' | 'light' | 'heavy';
export type OptionValue = boolean | number | string;
export type FogShape = Rectangle | Polygon1 | Brush;
export type PartySkill = 'perception' | 'stealth';
export type Query =
  FindRoute | Look | FindEarshot | SaveScenario | Follow | FindEyes | FindHidingPlaces | ViewAs;
export type Message = Hello | FreshView | Patch | Done | Refused;
export type LogEvent = Talk | Roll | Narration | Speech | Alert;
export type RollAudience = 'open' | 'with-dm' | 'blind';
export type DieFate = 'kept' | 'dropped' | 'rerolled' | 'exploded';
export type MarkerKind = 'located' | 'last-known' | 'pointed-out' | 'noise';
export type Role = 'dm' | 'player' | 'screen';
export type Aim = 'square-beside' | 'target';
export type Finding = Route | Facts | Earshot | ScenarioFile | Eyes | HidingPlaces;

export interface Do {
  command: Command;
  id: string;
  type: 'do';
}
export interface Walk {
  careful?: boolean;
  creature: Handle;
  from: Square;
  to: Square;
  type: 'walk';
  via?: Square[];
}
export interface Square {
  x: number;
  y: number;
}
export interface Act {
  action: string;
  creature: Handle;
  square?: Square;
  target?: Handle;
  type: 'act';
}
export interface AnswerPrompt {
  choice: string;
  prompt: Handle;
  type: 'answer';
}
export interface DismissMarker {
  marker: Handle;
  type: 'dismiss-marker';
}
export interface SetDoor {
  door: Handle;
  state: DoorState;
  type: 'set-door';
}
export interface Chat {
  language?: string;
  speaker?: Handle;
  text: string;
  type: 'chat';
}
export interface EditCreature {
  creature: Handle;
  edit: CreatureEdit;
  type: 'edit-creature';
}
export interface CreatureEdit {
  alone?: boolean;
  conditions?: string[];
  disguise?: Disguise;
  elevation?: Feet;
  facing?: number;
  hiding?: number;
  icon?: string;
  idle?: boolean;
  languages?: string[];
  light?: string;
  name?: string;
  object?: boolean;
  perception?: number;
  senses?: {
    [k: string]: Feet;
  };
  shown_name?: string;
  side?: Side;
  silent?: boolean;
  size?: Size;
  stealth?: number;
  traits?: string[];
  veiled?: boolean;
}
export interface Disguise {
  dc?: number;
  icon: string;
  name: string;
  object: boolean;
  side: Side;
}
export interface PlaceCreature {
  at: Square;
  details: CreatureEdit;
  scene: Handle;
  type: 'place-creature';
}
export interface Lift {
  creature: Handle;
  scene: Handle;
  to: Square;
  type: 'lift';
}
export interface BringParty {
  scene: Handle;
  to: Square;
  type: 'bring-party';
}
export interface GiveCreature {
  creature: Handle;
  seat?: SeatId;
  type: 'give-creature';
}
export interface RemoveCreature {
  creature: Handle;
  type: 'remove-creature';
}
export interface AddScene {
  scene: SceneDraft;
  type: 'add-scene';
}
export interface SceneDraft {
  ambient: Brightness;
  areas?: AreaDraft[];
  lights: LightDraft[];
  name: string;
  size: MapSize;
  walls: WallDraft[];
}
export interface AreaDraft {
  depth?: Feet;
  height?: Feet;
  illusory?: boolean;
  kind: AreaKind;
  shape: Polygon;
}
export interface Rectangle {
  from: Point;
  to: Point;
  type: 'rectangle';
}
export interface Point {
  x: number;
  y: number;
}
export interface Circle {
  centre: Point;
  radius: Feet;
  type: 'circle';
}
export interface Polygon1 {
  corners: Point[];
  type: 'polygon';
}
export interface LightDraft {
  at: Point;
  bright: Feet;
  color?: string;
  cone?: Cone;
  dim: Feet;
}
export interface Cone {
  facing: number;
  width: number;
}
export interface MapSize {
  columns: number;
  rows: number;
}
export interface WallDraft {
  dc?: number;
  door?: DoorState;
  from: Point;
  kind: WallKind;
  properties?: WallProperties;
  to: Point;
}
export interface WallProperties {
  cover: Barrier;
  height?: Feet;
  illusory?: boolean;
  light: Barrier;
  movement: WallMovement;
  only_from?: WallSide;
  sight: Barrier;
  sound: WallSound;
}
export interface Barrier {
  grade: Cover;
  passes_beyond?: Feet;
  passes_within?: Feet;
  second_only: boolean;
}
export interface EditScene {
  ambient?: Brightness;
  name?: string;
  scene: Handle;
  simple?: boolean;
  type: 'edit-scene';
  wind?: Wind;
}
export interface RemoveScene {
  scene: Handle;
  type: 'remove-scene';
}
export interface PlaceLight {
  light: LightDraft;
  scene: Handle;
  type: 'place-light';
}
export interface EditLight {
  at?: Point;
  bright?: Feet;
  color?: string;
  cone?: Cone;
  dim?: Feet;
  light: Handle;
  lit?: boolean;
  type: 'edit-light';
}
export interface RemoveLight {
  light: Handle;
  type: 'remove-light';
}
export interface PlaceArea {
  area: AreaDraft;
  scene: Handle;
  type: 'place-area';
}
export interface EditArea {
  area: Handle;
  depth?: Feet;
  height?: Feet;
  illusory?: boolean;
  kind?: AreaKind;
  shape?: Polygon;
  type: 'edit-area';
}
export interface RemoveArea {
  area: Handle;
  type: 'remove-area';
}
export interface EditDoor {
  dc?: number;
  door: Handle;
  secret?: boolean;
  type: 'edit-door';
}
export interface RevealDoor {
  door: Handle;
  type: 'reveal-door';
}
export interface MakeNoise {
  at: Square;
  scene: Handle;
  text?: string;
  type: 'make-noise';
  volume: Volume;
}
export interface Overrule {
  facts: Overruling;
  target: Handle;
  type: 'overrule';
  viewer: Handle;
}
export interface Overruling {
  audible?: boolean;
  awareness?: Awareness;
  cover?: Cover;
  obscurement?: Obscurement;
}
export interface EditTable {
  name?: string;
  options?: {
    [k: string]: OptionValue;
  };
  type: 'edit-table';
}
export interface Undo {
  deed?: Handle;
  scene?: Handle;
  type: 'undo';
}
export interface Redo {
  scene?: Handle;
  type: 'redo';
}
export interface EditCreatures {
  creatures: Handle[];
  edit: CreatureEdit;
  type: 'edit-creatures';
}
export interface PaintFog {
  creatures?: Handle[];
  reveal: boolean;
  scene: Handle;
  shape?: FogShape;
  type: 'paint-fog';
}
export interface Brush {
  points: Point[];
  radius: Feet;
  type: 'brush';
}
export interface RollForParty {
  skill: PartySkill;
  type: 'roll-for-party';
}
export interface SetPause {
  paused: boolean;
  type: 'set-pause';
}
export interface Ask {
  id: string;
  query: Query;
  type: 'ask';
}
export interface FindRoute {
  creature: Handle;
  to: Square;
  type: 'find-route';
}
export interface Look {
  target: Handle;
  type: 'look';
  viewer: Handle;
}
export interface FindEarshot {
  creature: Handle;
  type: 'find-earshot';
  volume: Volume;
}
export interface SaveScenario {
  scene: Handle;
  type: 'save-scenario';
}
export interface Follow {
  scene: Handle;
  type: 'follow';
}
export interface FindEyes {
  scene: Handle;
  type: 'find-eyes';
}
export interface FindHidingPlaces {
  creature: Handle;
  type: 'find-hiding-places';
}
export interface ViewAs {
  creature?: Handle;
  seat?: SeatId;
  type: 'view-as';
}
export interface Hello {
  build: string;
  protocol: number;
  type: 'hello';
}
export interface FreshView {
  scene?: Handle;
  seat: SeatId;
  sequence: number;
  type: 'view';
  view: View;
  viewing_as?: ViewingAs;
}
export interface View {
  areas: {
    [k: string]: AreaDraft;
  };
  doors: {
    [k: string]: DoorInfo;
  };
  explored: {
    [k: string]: string;
  };
  glows: Glow[];
  lights: {
    [k: string]: LightInfo;
  };
  log: {
    [k: string]: LogLine;
  };
  markers: {
    [k: string]: Marker;
  };
  prompts: {
    [k: string]: Prompt;
  };
  scenes: {
    [k: string]: SceneInfo;
  };
  seats: {
    [k: string]: SeatInfo;
  };
  sight: {
    [k: string]: SightChunk;
  };
  stirrings: Stirring[];
  table: TableInfo;
  tokens: {
    [k: string]: Token;
  };
  walls: {
    [k: string]: Stroke[];
  };
}
export interface DoorInfo {
  dc?: number;
  found?: boolean;
  from: Point;
  secret: boolean;
  state: DoorState;
  to: Point;
}
export interface Glow {
  at: Point;
  bright: Feet;
  color: string;
  cone?: Cone;
  dim: Feet;
}
export interface LightInfo {
  light: LightDraft;
  lit: boolean;
}
export interface LogLine {
  deed?: Handle;
  event: LogEvent;
  struck: boolean;
  time: number;
}
export interface Talk {
  speaker: string;
  text: string;
  to?: string;
  type: 'talk';
}
export interface Roll {
  audience: RollAudience;
  result: RollResult;
  roller: string;
  type: 'roll';
}
export interface RollResult {
  comment?: string;
  formula: string;
  terms: DiceTerm[];
  total: number;
}
export interface DiceTerm {
  dice: Die[];
  label?: string;
  notation: string;
  sides: number;
}
export interface Die {
  counts_as?: number;
  face: number;
  fate: DieFate;
}
export interface Narration {
  setback: boolean;
  text: string;
  type: 'narration';
}
export interface Speech {
  heard_by?: Handle[];
  language?: string;
  speaker?: string;
  text?: string;
  type: 'speech';
  understood_by?: Handle[];
  volume: Volume;
}
export interface Alert {
  enemies: Handle[];
  text: string;
  type: 'alert';
}
export interface Marker {
  kind: MarkerKind;
  name?: string;
  place: Place;
}
export interface Place {
  at: Square;
  elevation: Feet;
  span: number;
}
export interface Prompt {
  choices: string[];
  creature: Handle;
  question: string;
}
export interface SceneInfo {
  ambient?: Brightness;
  has_picture: boolean;
  name?: string;
  simple: boolean;
  size: MapSize;
  wind?: Wind;
}
export interface SeatInfo {
  name: string;
  online: boolean;
  role: Role;
}
export interface SightChunk {
  air?: string;
  cells: string;
  levels: string;
}
export interface Stirring {
  at: Point;
  text: string;
}
export interface TableInfo {
  conditions: Term[];
  light_sources: LightSource[];
  name: string;
  options: {
    [k: string]: OptionValue;
  };
  paused: boolean;
  ruleset: string;
  traits: Term[];
}
export interface Term {
  id: string;
  label: string;
}
export interface LightSource {
  bright: Feet;
  color: string;
  cone?: number;
  dim: Feet;
  id: string;
  label: string;
}
export interface Token {
  conditions?: string[];
  holder?: SeatId;
  icon: string;
  name: string;
  noticed_by?: {
    [k: string]: Awareness;
  };
  object?: boolean;
  out_of_sight: boolean;
  peeking?: Square;
  place?: Place;
  sheet?: Sheet;
  shown_as?: string;
  side: Side;
  size: Size;
}
export interface Sheet {
  alone: boolean;
  conditions: string[];
  disguise?: Disguise;
  elevation: Feet;
  facing: number;
  hiding?: number;
  idle: boolean;
  languages: string[];
  light?: string;
  offers: Offer[];
  perception: number;
  senses: {
    [k: string]: Feet;
  };
  shown_name?: string;
  silent: boolean;
  stealth: number;
  traits: string[];
  veiled: boolean;
}
export interface Offer {
  action: string;
  aim?: Aim;
  hint: string;
  label: string;
}
export interface Stroke {
  from: Point;
  height?: Feet;
  kind: WallKind;
  to: Point;
}
export interface ViewingAs {
  name: string;
  scene?: Handle;
}
export interface Patch {
  beats: Beat[];
  sequence: number;
  type: 'patch';
}
export interface Beat {
  areas?: {
    [k: string]: AreaDraft | null;
  };
  doors?: {
    [k: string]: DoorInfo | null;
  };
  explored?: {
    [k: string]: string | null;
  };
  glows?: Glow[];
  lights?: {
    [k: string]: LightInfo | null;
  };
  log?: {
    [k: string]: LogLine | null;
  };
  markers?: {
    [k: string]: Marker | null;
  };
  prompts?: {
    [k: string]: Prompt | null;
  };
  scenes?: {
    [k: string]: SceneInfo | null;
  };
  seats?: {
    [k: string]: SeatInfo | null;
  };
  sight?: {
    [k: string]: SightChunk | null;
  };
  stirrings?: Stirring[];
  table?: TableInfo;
  tokens?: {
    [k: string]: Token | null;
  };
  walls?: {
    [k: string]: Stroke[] | null;
  };
}
export interface Done {
  finding?: Finding;
  id: string;
  made?: Handle;
  note?: string;
  type: 'done';
}
export interface Route {
  length: Feet;
  noticed_by?: {
    [k: string]: Awareness;
  }[];
  squares: Square[];
  type: 'route';
}
export interface Facts {
  audible: boolean;
  awareness: Awareness;
  cover: Cover;
  distance: Feet;
  lines: CoverLine[];
  obscurement: Obscurement;
  overruled?: Overruling;
  reasons: Reasons;
  type: 'facts';
}
export interface CoverLine {
  from: Point;
  stopped: boolean;
  to: Point;
}
export interface Reasons {
  audible: string;
  awareness: string;
  cover: string;
  obscurement: string;
}
export interface Earshot {
  chunks: {
    [k: string]: string;
  };
  type: 'earshot';
}
export interface ScenarioFile {
  json: string;
  type: 'scenario-file';
}
export interface Eyes {
  sightings: Sighting[];
  type: 'eyes';
}
export interface Sighting {
  awareness: Awareness;
  reason: string;
  target: Handle;
  viewer: Handle;
}
export interface HidingPlaces {
  chunks: {
    [k: string]: string;
  };
  type: 'hiding-places';
}
export interface Refused {
  id: string;
  reason: string;
  type: 'refused';
}
export interface Failure {
  reason: string;
}
export interface Link {
  secret: string;
}
export interface SeatAddress {
  seat: SeatId;
  table: string;
}
export interface OpenedLink {
  lobby?: Lobby;
  seat?: SeatAddress;
}
export interface Lobby {
  characters: FreeCharacter[];
  table_name: string;
}
export interface FreeCharacter {
  icon: string;
  name: string;
}
export interface Join {
  character?: string;
  name: string;
  secret: string;
}
export interface Home {
  catalogue: Catalogue;
  host: boolean;
  tables: TableCard[];
}
export interface Catalogue {
  options: OptionInfo[];
  rulesets: RulesetInfo[];
}
export interface OptionInfo {
  choices: string[];
  description: string;
  label: string;
  name: string;
}
export interface RulesetInfo {
  description: string;
  id: string;
  name: string;
  options: {
    [k: string]: OptionValue;
  };
}
export interface TableCard {
  address: SeatAddress;
  demo: boolean;
  name: string;
  players: string[];
  role: Role;
  seat_name: string;
}
export interface NewTable {
  name: string;
  options?: {
    [k: string]: OptionValue;
  };
  ruleset?: string;
}
export interface NewLink {
  seat?: SeatId;
}
export interface Revocation {
  seat?: SeatId;
}
export interface ImportedMap {
  scene: Handle;
  warnings: string[];
}
export interface ImportProgress {
  percent_cut?: number;
}
export interface PictureInfo {
  height: number;
  levels: number;
  masked: boolean;
  tile_side: number;
  width: number;
}
