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
  | PictureInfo
  | Compendium
  | StatBlock
  | AddedCreatures
  | AddedImage
  | LogPage
  | Shelves
  | Borrowing
  | SiteInfo
  | NewCheckpoint
  | Keeping
  | Attic
  | ImportedTable;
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
  | SetPause
  | EndTurn
  | RollTest
  | EditStatistics
  | EditVitals
  | SetHabit
  | SaveBlock
  | RemoveBlock
  | RollInitiative
  | LeaveFight
  | EndFight
  | HoldTurn
  | Affect
  | EndInfluence
  | Transform
  | Rest
  | PassTime
  | Judge
  | RollTable
  | EditWalls
  | DuplicateScene
  | AlignScene
  | PlaceFixture
  | EditFixture
  | RemoveFixture
  | TakeStairs
  | MoveGroup
  | CopyCreatures
  | Draw
  | Erase
  | SaveHandout
  | RemoveHandout
  | SendAway
  | ComeBack
  | MoveGoods
  | AddGoods
  | SplitCoins
  | Tamper
  | SpringTrap
  | EditCalendar
  | EditJourney
  | Travel
  | RollEncounter
  | Award;
export type Handle = number;
export type Cover = 'none' | 'half' | 'three-quarters' | 'total';
export type Mode = 'normal' | 'advantage' | 'disadvantage';
export type DoorState = 'closed' | 'open' | 'locked';
export type Feet = number;
export type Side = 'party' | 'ally' | 'neutral' | 'enemy';
export type Pursuit = 'watch' | 'map' | 'track' | 'navigate' | 'forage' | 'sneak';
export type Size = 'tiny' | 'small' | 'medium' | 'large' | 'huge' | 'gargantuan';
export type Ability =
  'strength' | 'dexterity' | 'constitution' | 'intelligence' | 'wisdom' | 'charisma';
export type DamageType =
  | 'acid'
  | 'bludgeoning'
  | 'cold'
  | 'fire'
  | 'force'
  | 'lightning'
  | 'necrotic'
  | 'piercing'
  | 'poison'
  | 'psychic'
  | 'radiant'
  | 'slashing'
  | 'thunder';
export type Skill =
  | 'acrobatics'
  | 'animal-handling'
  | 'arcana'
  | 'athletics'
  | 'deception'
  | 'history'
  | 'insight'
  | 'intimidation'
  | 'investigation'
  | 'medicine'
  | 'nature'
  | 'perception'
  | 'performance'
  | 'persuasion'
  | 'religion'
  | 'sleight-of-hand'
  | 'stealth'
  | 'survival';
export type Figure = 'sphere' | 'cylinder' | 'cube' | 'cone' | 'line';
export type Property =
  'finesse' | 'heavy' | 'light' | 'loading' | 'reach' | 'thrown' | 'two-handed' | 'unwieldy';
export type Cost =
  'action' | 'attack' | 'bonus-action' | 'reaction' | 'legendary' | 'free' | 'time';
export type Occurrence =
  | 'attacks'
  | 'hits'
  | 'casts'
  | 'checks'
  | 'saves'
  | 'is-attacked'
  | 'is-hit'
  | 'is-harmed'
  | 'fails-save'
  | 'moves'
  | 'is-healed';
export type Matter =
  | 'strength-check'
  | 'dexterity-check'
  | 'constitution-check'
  | 'intelligence-check'
  | 'wisdom-check'
  | 'charisma-check'
  | 'strength-save'
  | 'dexterity-save'
  | 'constitution-save'
  | 'intelligence-save'
  | 'wisdom-save'
  | 'charisma-save'
  | 'check'
  | 'acrobatics'
  | 'animal-handling'
  | 'arcana'
  | 'athletics'
  | 'deception'
  | 'history'
  | 'insight'
  | 'intimidation'
  | 'investigation'
  | 'medicine'
  | 'nature'
  | 'perception'
  | 'performance'
  | 'persuasion'
  | 'religion'
  | 'sleight-of-hand'
  | 'stealth'
  | 'survival'
  | 'initiative'
  | 'save'
  | 'save-against-magic'
  | 'death-save'
  | 'attack'
  | 'weapon-attack'
  | 'strength-attack'
  | 'ranged-attack'
  | 'attack-against'
  | 'armour-class'
  | 'speed'
  | 'max-hit-points';
export type InfluenceKind = 'aflame' | 'oiled' | 'borne' | 'airless' | 'deprived';
export type Effect =
  | 'blind'
  | 'deaf'
  | 'unaware'
  | 'distracted'
  | 'invisible'
  | 'silent'
  | 'lying'
  | 'immobile'
  | 'incapacitated'
  | 'mute'
  | 'helpless'
  | 'afraid'
  | 'charmed'
  | 'no-actions'
  | 'no-reactions'
  | 'no-spells'
  | 'no-healing'
  | 'resists-all'
  | 'outlined'
  | 'dodging'
  | 'disengaged'
  | 'hasted'
  | 'slowed'
  | 'weakened'
  | 'held'
  | 'clinging'
  | 'marked'
  | 'hobbled'
  | 'frail'
  | 'shies'
  | 'flees'
  | 'panics'
  | 'flat-footed'
  | 'at-mercy'
  | 'incorporeal'
  | 'dazzled'
  | 'low-light'
  | 'staggered'
  | 'no-attacks'
  | 'no-opportunity'
  | 'no-gestures'
  | 'empty-handed'
  | 'one-handed'
  | 'one-eyed'
  | 'topples'
  | 'stumbles'
  | 'festering'
  | 'holds-on'
  | 'unassailable'
  | 'absent';
export type Tick =
  'sources-turn-starts' | 'sources-turn-ends' | 'own-turn-starts' | 'own-turn-ends';
export type Chosen = 'friends' | 'others';
export type Exposed = 'casting' | 'entering' | 'each-square' | 'turn-start' | 'turn-end';
export type Recharge = 'turn' | 'roll' | 'short-rest' | 'long-rest';
export type AreaKind =
  | 'fog'
  | 'darkness'
  | 'haze'
  | 'forest'
  | 'heavy-rain'
  | 'jungle'
  | 'mist'
  | 'rain'
  | 'silence'
  | 'difficult'
  | 'water'
  | 'steep'
  | 'pit';
export type SeatId = number;
export type Brightness = 'dark' | 'dim' | 'bright';
export type Shape = Rectangle | Circle | Polygon;
export type SceneForm = 'grid' | 'overview' | 'stage';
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
export type FogShape = Rectangle | Polygon | Brush;
export type PartySkill = 'perception' | 'stealth';
export type Hold = 'none' | 'next' | 'now';
export type RestKind = 'short-rest' | 'long-rest';
export type FixtureLook = Prop | Stairs | Container | Hazard;
export type ContainerKind = 'chest' | 'body' | 'pile';
export type HazardState = 'armed' | 'sprung' | 'disarmed' | 'unlit' | 'burning';
export type Tracing = Scribble | Rectangle | Circle | Polygon | Label | Stencil | Pin;
export type KeeperKind = 'creature' | 'loot' | 'pile' | 'stash' | 'ground' | 'nowhere';
export type Tampering = 'picked' | 'forced' | 'struck' | 'opened' | 'disarmed' | 'lit';
export type Fare = 'provided' | 'full-rations' | 'half-rations';
export type Pace = 'slow' | 'normal' | 'fast';
export type Query =
  | FindRoute
  | Look
  | FindEarshot
  | SaveScenario
  | Follow
  | FindEyes
  | FindHidingPlaces
  | ViewAs
  | ReadSheet
  | Preview
  | ReadBlock
  | ReadRules
  | PreviewRules
  | ShowPlan
  | FindGaps
  | ReadHandout
  | Ping
  | Measure
  | ReadReference
  | PreviewTravel;
export type Message = Hello | FreshView | Patch | Done | Refused | Signal;
export type LogEvent = Talk | Roll | Narration | Speech | Alert | Account;
export type RollAudience = 'open' | 'with-dm' | 'blind';
export type DieFate = 'kept' | 'dropped' | 'rerolled' | 'exploded';
export type MarkerKind = 'located' | 'last-known' | 'pointed-out' | 'noise';
export type Role = 'dm' | 'player' | 'screen';
export type Subject = 'creatures' | 'scene' | 'party';
export type Health = 'hurt' | 'bloodied' | 'failing' | 'down';
/**
 * @minItems 3
 * @maxItems 3
 */
export type GlowSplice = [number, number, [[number, number], Feet, Feet, string, Cone | null][]];
/**
 * @minItems 3
 * @maxItems 3
 */
export type SightChange = [string, string, string | null];
/**
 * @minItems 3
 * @maxItems 3
 */
export type WallSplice = [
  number,
  number,
  [[number, number], [number, number], WallKind, Feet | null][],
];
export type Finding =
  | Route
  | Facts
  | Earshot
  | ScenarioFile
  | Eyes
  | HidingPlaces
  | FullSheet
  | Forecast
  | FoundBlock
  | TableRules
  | RulesChange
  | WallPresets
  | Gaps
  | HandoutText
  | Ruler
  | Reference
  | Itinerary;
export type Motion = 'walk' | 'swim' | 'climb' | 'jump' | 'fall';
export type Life = 'up' | 'dying' | 'stable' | 'dead';
export type Aim = 'square-beside' | 'square' | 'target' | 'foe' | 'point' | 'offer';
export type OfferKind = 'attack' | 'spell' | 'feature' | 'item' | 'action' | 'manoeuvre' | 'stance';
export type Gesture = Beacon | Ruler;
export type LineNumber = number;

export interface Do {
  command: Command;
  id: string;
  type: 'do';
}
export interface Walk {
  careful?: boolean;
  creature: Handle;
  from: Square;
  regardless?: boolean;
  slow?: boolean;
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
  choice?: string;
  creature: Handle;
  faces?: number[];
  group?: Handle[];
  level?: number;
  more_targets?: Handle[];
  point?: Point;
  ruling?: Ruling;
  square?: Square;
  target?: Handle;
  text?: string;
  type: 'act';
}
export interface Point {
  x: number;
  y: number;
}
export interface Ruling {
  cover?: Cover;
  mode?: Mode;
  regardless?: boolean;
  succeeds?: boolean;
}
export interface AnswerPrompt {
  always?: boolean;
  choice: string;
  faces?: number[];
  lines?: number[];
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
  auras?: Aura[];
  conditions?: string[];
  disguise?: Disguise;
  elevation?: Feet;
  facing?: number;
  hiding?: number;
  icon?: string;
  idle?: boolean;
  languages?: string[];
  levels?: {
    [k: string]: number;
  };
  light?: string;
  name?: string;
  object?: boolean;
  perception?: number;
  pursuit?: Pursuit;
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
export interface Aura {
  color: string;
  radius: Feet;
  shown: boolean;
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
  block?: StatBlock;
  details: CreatureEdit;
  entry?: Handle;
  roll_hit_points?: boolean;
  scene: Handle;
  type: 'place-creature';
}
export interface StatBlock {
  icon: string;
  languages?: string[];
  light?: Radiance;
  name: string;
  senses?: {
    [k: string]: Feet;
  };
  size: Size;
  statistics: Statistics;
  traits?: string[];
}
export interface Radiance {
  bright: Feet;
  color: string;
  dim: Feet;
}
export interface Statistics {
  abilities?: {
    [k: string]: number;
  };
  casting_ability?: Ability;
  challenge?: string;
  character_class?: string;
  coins?: {
    [k: string]: number;
  };
  defences?: Defences;
  experience?: number;
  expertise?: Skill[];
  extra_hit_points?: number;
  false_appearance?: string;
  features?: Feature[];
  inventory?: Item[];
  kind?: string;
  legendary_actions?: number;
  level?: number;
  notes?: string;
  overrides?: Overrides;
  powers?: Power[];
  saves?: Ability[];
  skills?: Skill[];
  speeds?: {
    [k: string]: Feet;
  };
  spells?: KnownSpell[];
  weight?: number;
}
export interface Defences {
  conditions?: string[];
  immunities?: DamageType[];
  mundane_immunities?: DamageType[];
  mundane_resistances?: DamageType[];
  resistances?: DamageType[];
  vulnerabilities?: DamageType[];
}
export interface Feature {
  name: string;
  text: string;
}
export interface Item {
  armour?: Armour;
  attunement?: string[];
  charges?: Charges;
  component?: string;
  count: number;
  equipped?: boolean;
  flight?: Flight;
  food?: number;
  name: string;
  power?: Power;
  powers?: Power[];
  price?: number;
  scroll?: string;
  spells?: StoredSpell[];
  text?: string;
  water?: number;
  weapon?: Weapon;
  weight?: number;
  worn?: Influence;
}
export interface Armour {
  armour_class: number;
  most_dexterity?: number;
  noisy?: boolean;
  shield?: boolean;
}
export interface Charges {
  at_dawn?: string;
  left: number;
  most: number;
}
export interface Flight {
  laden_speed: Feet;
  light_load: number;
  most_load: number;
  speed: Feet;
}
export interface Power {
  area?: Template;
  attack?: AttackRoll;
  charges?: number;
  cost: Cost;
  darts?: boolean;
  follows_up?: boolean;
  hit_point_pool?: string;
  id: string;
  impact?: Impact;
  largest?: Size;
  legendary_actions?: number;
  long_range?: Feet;
  loud?: boolean;
  magical?: boolean;
  name: string;
  needs_opening?: boolean;
  needs_sight?: boolean;
  needs_willing?: boolean;
  on_failure?: Impact;
  on_user?: Impact;
  only?: Chosen;
  only_kinds?: string[];
  range?: Feet;
  reach?: Feet;
  routine?: string[];
  save?: Save;
  spared_kinds?: string[];
  spills?: Trap;
  summons?: Forms;
  takes_slot?: boolean;
  targets?: number;
  teleports?: boolean;
  text?: string;
  transforms?: Forms;
  trigger?: Occurrence;
  uses?: Uses;
  uses_up?: string;
  zone?: Zone;
}
export interface Template {
  figure: Figure;
  size: Feet;
  width?: Feet;
}
export interface AttackRoll {
  bonus: number;
  by_strength?: boolean;
  half_on_miss?: boolean;
  improvised?: boolean;
  properties?: Property[];
  spell?: boolean;
}
export interface Impact {
  conditions?: string[];
  cures?: string[];
  damage?: Damage[];
  drains?: boolean;
  exhaustion?: number;
  fall?: Feet;
  grants_action?: boolean;
  halts?: boolean;
  healing?: string;
  influence?: Influence;
  push?: Feet;
  revives?: boolean;
  stabilises?: boolean;
  temporary_hit_points?: string;
}
export interface Damage {
  formula: string;
  type?: DamageType;
}
export interface Influence {
  base_armour_class?: number;
  conditions?: string[];
  ends_when?: Occurrence[];
  escape_dc?: number;
  extra_damage?: Damage;
  extra_damage_on?: Matter;
  kind?: InfluenceKind;
  lasting?: boolean;
  light?: Radiance;
  lingering_damage?: Damage;
  marked_damage?: Damage;
  modifiers?: Modifiers;
  moving_damage?: Damage;
  name: string;
  rounds?: number;
  save_ends?: boolean;
  senses?: {
    [k: string]: Feet;
  };
  shows?: boolean;
  speeds?: {
    [k: string]: Feet;
  };
  tick?: Tick;
}
export interface Modifiers {
  absorbs?: DamageType[];
  action_dc?: number;
  advantage?: Matter[];
  bonuses?: {
    [k: string]: string;
  };
  condition_immunities?: string[];
  disadvantage?: Matter[];
  effects?: Effect[];
  fails?: Matter[];
  immunities?: DamageType[];
  mundane_immunities?: DamageType[];
  resistances?: DamageType[];
  succeeds?: Matter[];
}
export interface Save {
  ability: Ability;
  dc: number;
  halves?: boolean;
  ignores_cover?: boolean;
  only_unwilling?: boolean;
}
export interface Trap {
  also?: Exposed;
  attack_bonus?: number;
  burns?: number;
  disarm_dc?: number;
  find_dc?: number;
  impact: Impact;
  loud?: boolean;
  rearms?: boolean;
  rounds?: number;
  save?: Save;
  spares_slow?: boolean;
  stays?: boolean;
}
export interface Forms {
  challenge?: string;
  illusory?: boolean;
  keeps_mind?: boolean;
  kinds?: string[];
}
export interface Uses {
  count: number;
  least_roll?: number;
  pool?: string;
  recharge: Recharge;
}
export interface Zone {
  air?: AreaKind;
  difficult?: boolean;
  follows?: boolean;
  illusory_wall?: boolean;
  light?: Radiance;
  strikes?: Exposed[];
}
export interface StoredSpell {
  charges?: number;
  id: string;
}
export interface Weapon {
  ammunition?: string;
  damage?: Damage;
  largest?: Size;
  long_range?: Feet;
  magic?: number;
  on_hit?: Influence;
  properties?: Property[];
  range?: Feet;
  ranged?: boolean;
  unskilled?: boolean;
  versatile?: string;
}
export interface Overrides {
  armour_class?: number;
  attacks?: number;
  hit_dice?: HitDice;
  initiative?: number;
  max_hit_points?: number;
  proficiency?: number;
  saves?: {
    [k: string]: number;
  };
  skills?: {
    [k: string]: number;
  };
  slots?: number[];
  spell_attack?: number;
  spell_dc?: number;
}
export interface HitDice {
  count: number;
  sides: number;
}
export interface KnownSpell {
  at_will?: boolean;
  id: string;
  per_day?: number;
}
export interface Lift {
  creature: Handle;
  scene: Handle;
  to: Square;
  type: 'lift';
}
export interface BringParty {
  creatures?: Handle[];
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
  form?: SceneForm;
  frame?: Rectangle;
  lights: LightDraft[];
  name: string;
  scale?: Scale;
  size: MapSize;
  walls: WallDraft[];
}
export interface AreaDraft {
  depth?: Feet;
  height?: Feet;
  illusory?: boolean;
  kind: AreaKind;
  shape: Shape;
}
export interface Rectangle {
  from: Point;
  to: Point;
  type: 'rectangle';
}
export interface Circle {
  centre: Point;
  radius: Feet;
  type: 'circle';
}
export interface Polygon {
  corners: Point[];
  type: 'polygon';
}
export interface LightDraft {
  at: Point;
  bright: Feet;
  color?: string;
  cone?: Cone;
  dim: Feet;
  lit?: boolean;
}
export interface Cone {
  facing: number;
  width: number;
}
export interface Scale {
  length: number;
  squares: number;
  unit: string;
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
  backdrop?: string;
  marker?: Point;
  name?: string;
  scene: Handle;
  simple?: boolean;
  sunlit?: boolean;
  type: 'edit-scene';
  unmark?: boolean;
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
  shape?: Shape;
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
  sturdiness?: Sturdiness;
  type: 'edit-door';
}
export interface Sturdiness {
  armour_class: number;
  force_dc?: number;
  hit_points: number;
  pick_dc?: number;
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
  file?: string;
  name?: string;
  options?: {
    [k: string]: OptionValue;
  };
  reset?: boolean;
  ruleset?: string;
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
export interface EndTurn {
  creature: Handle;
  round: number;
  type: 'end-turn';
}
export interface RollTest {
  against?: Contest;
  ask?: boolean;
  creatures?: Handle[];
  dc?: number;
  faces?: number[];
  mode?: Mode;
  secret?: boolean;
  test: Test;
  type: 'roll-test';
}
export interface Contest {
  creature: Handle;
  test: Test;
}
export interface Test {
  ability?: Ability;
  save?: boolean;
  skill?: Skill;
}
export interface EditStatistics {
  creature: Handle;
  fields: string[];
  statistics: Statistics;
  type: 'edit-statistics';
}
export interface EditVitals {
  creature: Handle;
  exhaustion?: number;
  failures?: number;
  fresh_turn?: boolean;
  hit_dice_spent?: number;
  hit_points?: number;
  slots_spent?: number[];
  successes?: number;
  temporary_hit_points?: number;
  type: 'edit-vitals';
  uses_spent?: {
    [k: string]: number;
  };
}
export interface SetHabit {
  always?: boolean;
  creature: Handle;
  reaction: string;
  type: 'set-habit';
}
export interface SaveBlock {
  block: StatBlock;
  entry?: Handle;
  type: 'save-block';
}
export interface RemoveBlock {
  entry: Handle;
  type: 'remove-block';
}
export interface RollInitiative {
  entrants?: Entrant[];
  hold?: boolean;
  surprise?: Ambush;
  type: 'roll-initiative';
}
export interface Entrant {
  creatures?: Handle[];
  initiative?: number;
  surprised?: boolean;
}
export interface Ambush {
  by?: Handle[];
  kind: string;
}
export interface LeaveFight {
  creatures: Handle[];
  type: 'leave-fight';
}
export interface EndFight {
  scene: Handle;
  type: 'end-fight';
}
export interface HoldTurn {
  hold: Hold;
  scene: Handle;
  type: 'hold-turn';
}
export interface Affect {
  creatures?: Handle[];
  critical?: boolean;
  impact: Impact;
  level?: number;
  magical?: boolean;
  save?: Save;
  source?: Handle;
  spell?: string;
  type: 'affect';
}
export interface EndInfluence {
  creature: Handle;
  number: number;
  type: 'end-influence';
}
export interface Transform {
  block: StatBlock;
  creature: Handle;
  keeps_mind?: boolean;
  type: 'transform';
}
export interface Rest {
  creatures: Handle[];
  kind: RestKind;
  safe?: boolean;
  type: 'rest';
}
export interface PassTime {
  minutes: number;
  scene: Handle;
  type: 'pass-time';
}
export interface Judge {
  choice?: string;
  creatures?: Handle[];
  judgement: string;
  scene?: Handle;
  type: 'judge';
}
export interface RollTable {
  creature?: Handle;
  secret?: boolean;
  table: string;
  type: 'roll-table';
}
export interface EditWalls {
  add?: WallDraft[];
  change?: WallEdit[];
  remove?: Handle[];
  scene: Handle;
  type: 'edit-walls';
}
export interface WallEdit {
  by?: Point;
  copy?: boolean;
  dc?: number;
  door?: DoorState;
  from?: Point;
  kind?: WallKind;
  properties?: WallProperties;
  to?: Point;
  walls?: Handle[];
}
export interface DuplicateScene {
  scene: Handle;
  type: 'duplicate-scene';
}
export interface AlignScene {
  frame: Rectangle;
  scale?: Scale;
  scene: Handle;
  type: 'align-scene';
}
export interface PlaceFixture {
  both_ways?: boolean;
  fixture: FixtureInfo;
  scene: Handle;
  type: 'place-fixture';
}
export interface FixtureInfo {
  at: Point;
  found?: boolean;
  leads_to?: Destination;
  lock?: Sturdiness;
  look: FixtureLook;
  trap?: Trap;
  veiled?: boolean;
}
export interface Destination {
  at: Square;
  scene: Handle;
}
export interface Prop {
  height: number;
  image: string;
  turn: number;
  type: 'prop';
  width: number;
}
export interface Stairs {
  name: string;
  type: 'stairs';
}
export interface Container {
  icon?: string;
  items?: string[];
  kind: ContainerKind;
  name: string;
  type: 'container';
}
export interface Hazard {
  columns: number;
  name: string;
  rows: number;
  state: HazardState;
  type: 'hazard';
}
export interface EditFixture {
  at?: Point;
  bar?: boolean;
  fixture: Handle;
  leads_to?: Destination;
  lock?: Sturdiness;
  look?: FixtureLook;
  open?: boolean;
  reveal?: boolean;
  trap?: Trap;
  type: 'edit-fixture';
  unlock?: boolean;
  veiled?: boolean;
}
export interface RemoveFixture {
  fixture: Handle;
  type: 'remove-fixture';
}
export interface TakeStairs {
  creatures: Handle[];
  stairs: Handle;
  type: 'take-stairs';
}
export interface MoveGroup {
  by: Square;
  careful?: boolean;
  creatures?: Handle[];
  lift?: boolean;
  slow?: boolean;
  type: 'move-group';
}
export interface CopyCreatures {
  creatures: Handle[];
  scene: Handle;
  to: Square;
  type: 'copy-creatures';
}
export interface Draw {
  drawing: DrawingDraft;
  replaces?: Handle;
  scene: Handle;
  type: 'draw';
}
export interface DrawingDraft {
  color: string;
  filled?: boolean;
  shown?: boolean;
  tracing: Tracing;
  weight: number;
}
export interface Scribble {
  points: Point[];
  type: 'scribble';
}
export interface Label {
  at: Point;
  text: string;
  type: 'label';
}
export interface Stencil {
  aim: Point;
  area: Template;
  at: Point;
  type: 'stencil';
}
export interface Pin {
  at: Point;
  text: string;
  title: string;
  type: 'pin';
}
export interface Erase {
  drawings: Handle[];
  type: 'erase';
}
export interface SaveHandout {
  handout?: Handle;
  readers?: Readers;
  text?: string;
  title?: string;
  type: 'save-handout';
}
export interface Readers {
  all?: boolean;
  seats?: SeatId[];
}
export interface RemoveHandout {
  handout: Handle;
  type: 'remove-handout';
}
export interface SendAway {
  lend_to?: SeatId;
  seat: SeatId;
  type: 'send-away';
}
export interface ComeBack {
  seat: SeatId;
  type: 'come-back';
}
export interface MoveGoods {
  coins?: {
    [k: string]: number;
  };
  count?: number;
  from: Keeper;
  item?: string;
  to: Keeper;
  type: 'move-goods';
}
export interface Keeper {
  handle?: Handle;
  kind: KeeperKind;
}
export interface AddGoods {
  goods: Goods;
  to: Keeper;
  type: 'add-goods';
}
export interface Goods {
  coins?: {
    [k: string]: number;
  };
  items?: Item[];
}
export interface SplitCoins {
  from: Keeper;
  type: 'split-coins';
}
export interface Tamper {
  creature: Handle;
  door?: Handle;
  faces?: number[];
  fixture?: Handle;
  type: 'tamper';
  way: Tampering;
  weapon?: string;
}
export interface SpringTrap {
  creatures?: Handle[];
  fixture: Handle;
  type: 'spring-trap';
}
export interface EditCalendar {
  fare?: Fare;
  hot?: boolean;
  minutes?: number;
  type: 'edit-calendar';
}
export interface EditJourney {
  aboard?: boolean;
  pace?: Pace;
  roll_weather?: boolean;
  terrain?: string;
  type: 'edit-journey';
  vessel_speed?: number;
}
export interface Travel {
  foraging_dc?: number;
  heading?: Heading;
  hours: number;
  type: 'travel';
}
export interface Heading {
  scene: Handle;
  toward: Point;
}
export interface RollEncounter {
  stealth?: number;
  type: 'roll-encounter';
}
export interface Award {
  creatures?: Handle[];
  defeated?: Handle[];
  each?: number;
  level?: boolean;
  shared?: number;
  type: 'award';
}
export interface Ask {
  id: string;
  query: Query;
  type: 'ask';
}
export interface FindRoute {
  creature: Handle;
  slow?: boolean;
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
export interface ReadSheet {
  creature: Handle;
  type: 'read-sheet';
}
export interface Preview {
  act: Act;
  type: 'preview';
}
export interface ReadBlock {
  entry: Handle;
  type: 'read-block';
}
export interface ReadRules {
  type: 'read-rules';
}
export interface PreviewRules {
  edit: EditTable;
  type: 'preview-rules';
}
export interface ShowPlan {
  shown: boolean;
  type: 'show-plan';
}
export interface FindGaps {
  scene: Handle;
  type: 'find-gaps';
}
export interface ReadHandout {
  handout: Handle;
  type: 'read-handout';
}
export interface Ping {
  at: Point;
  pull?: boolean;
  scene: Handle;
  type: 'ping';
}
export interface Measure {
  points?: Point[];
  scene: Handle;
  shown?: boolean;
  type: 'measure';
}
export interface ReadReference {
  type: 'read-reference';
}
export interface PreviewTravel {
  travel: Travel;
  type: 'preview-travel';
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
  calendar: Calendar;
  doors: {
    [k: string]: DoorInfo;
  };
  drawings: {
    [k: string]: DrawingInfo;
  };
  explored: {
    [k: string]: string;
  };
  fixtures: {
    [k: string]: FixtureInfo;
  };
  glows: Glow[];
  handouts: {
    [k: string]: HandoutInfo;
  };
  journey: Journey;
  library: {
    [k: string]: LibraryEntry;
  };
  lights: {
    [k: string]: LightInfo;
  };
  log: {
    [k: string]: LogLine;
  };
  loot: {
    [k: string]: LootInfo;
  };
  markers: {
    [k: string]: Marker;
  };
  order: TurnOrder;
  plan: {
    [k: string]: WallDraft;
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
  stash: Goods;
  stirrings: Stirring[];
  table: TableInfo;
  tokens: {
    [k: string]: Token;
  };
  walls: {
    [k: string]: Stroke[];
  };
  zones: ZoneInfo[];
}
export interface Calendar {
  fare: Fare;
  hot?: boolean;
  minutes: number;
}
export interface DoorInfo {
  broken?: boolean;
  dc?: number;
  found?: boolean;
  from: Point;
  secret: boolean;
  state: DoorState;
  sturdiness?: Sturdiness;
  to: Point;
}
export interface DrawingInfo {
  drawing: DrawingDraft;
  maker: SeatId;
  squares?: {
    [k: string]: string;
  };
}
export interface Glow {
  at: Point;
  bright: Feet;
  color: string;
  cone?: Cone;
  dim: Feet;
}
export interface HandoutInfo {
  edition: number;
  readers?: Readers;
  title: string;
}
export interface Journey {
  aboard?: boolean;
  hours_today: number;
  miles_today: number;
  pace: Pace;
  terrain: string;
  vessel_speed?: number;
  weather?: string;
}
export interface LibraryEntry {
  owner?: SeatId;
  summary: BlockSummary;
}
export interface BlockSummary {
  challenge?: string;
  icon: string;
  kind: string;
  name: string;
  size: Size;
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
export interface Account {
  facts: Fact[];
  type: 'account';
}
export interface Fact {
  at?: Square;
  hit_points?: number;
  reasons?: string[];
  roll?: RollResult;
  text: string;
}
export interface LootInfo {
  goods: Goods;
  name: string;
  open?: boolean;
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
export interface TurnOrder {
  hold?: Hold;
  ranks: Rank[];
  round?: number;
}
export interface Rank {
  creatures: Handle[];
  current: boolean;
  initiative?: number;
}
export interface Prompt {
  choices: string[];
  creature: Handle;
  interlude?: boolean;
  lines?: PromptLine[];
  question: string;
  rolls?: boolean;
}
export interface PromptLine {
  creature: Handle;
  text: string;
}
export interface SceneInfo {
  ambient?: Brightness;
  backdrop?: string;
  form?: SceneForm;
  frame?: Rectangle;
  has_picture: boolean;
  marker?: Point;
  name?: string;
  notes?: Feature[];
  scale?: Scale;
  simple: boolean;
  size: MapSize;
  sunlit?: boolean;
  wind?: Wind;
}
export interface SeatInfo {
  away?: boolean;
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
  conditions: ConditionInfo[];
  edition: number;
  exhaustion: ExhaustionInfo;
  judgements: JudgementInfo[];
  light_sources: LightSource[];
  name: string;
  options: {
    [k: string]: OptionValue;
  };
  paused: boolean;
  ruleset: string;
  surprises: SurpriseInfo[];
  traits: Term[];
}
export interface ConditionInfo {
  id: string;
  label: string;
  levels?: number;
  stacks?: boolean;
  text?: string;
}
export interface ExhaustionInfo {
  fatal: number;
  unit: string;
}
export interface JudgementInfo {
  choices?: Term[];
  hint: string;
  id: string;
  label: string;
  subject: Subject;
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
  fuel?: string;
  id: string;
  label: string;
  minutes?: number;
}
export interface SurpriseInfo {
  hint: string;
  id: string;
  label: string;
  needs_ambushers: boolean;
}
export interface Token {
  auras?: Aura[];
  conditions?: string[];
  gauge?: Gauge;
  health?: Health;
  holder?: SeatId;
  icon: string;
  influences?: string[];
  levels?: {
    [k: string]: number;
  };
  mounted?: boolean;
  name: string;
  noticed_by?: {
    [k: string]: Awareness;
  };
  object?: boolean;
  out_of_sight: boolean;
  peeking?: Square;
  place?: Place;
  pursuit?: Pursuit;
  scene?: Handle;
  sheet?: Sheet;
  shown_as?: string;
  side: Side;
  size: Size;
}
export interface Gauge {
  armour_class: number;
  hit_points: number;
  max_hit_points: number;
  temporary_hit_points: number;
}
export interface Sheet {
  alone: boolean;
  budget?: Budget;
  concentration?: string;
  conditions: string[];
  disguise?: Disguise;
  edition: number;
  elevation: Feet;
  facing: number;
  hiding?: number;
  idle: boolean;
  languages: string[];
  light?: string;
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
export interface Budget {
  actions: number;
  attacks: number;
  bonus_action: boolean;
  legendary_actions: number;
  movement: Feet;
  reaction: boolean;
}
export interface Stroke {
  from: Point;
  height?: Feet;
  kind: WallKind;
  to: Point;
}
export interface ZoneInfo {
  difficult: boolean;
  drop?: Feet;
  ground?: AreaKind;
  name: string;
  squares: Square[];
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
  calendar?: Calendar;
  doors?: {
    [k: string]: DoorInfo | null;
  };
  drawings?: {
    [k: string]: DrawingInfo | null;
  };
  explored?: {
    [k: string]: string | null;
  };
  fixtures?: {
    [k: string]: FixtureInfo | null;
  };
  glows?: GlowSplice[];
  handouts?: {
    [k: string]: HandoutInfo | null;
  };
  journey?: Journey;
  library?: {
    [k: string]: LibraryEntry | null;
  };
  lights?: {
    [k: string]: LightInfo | null;
  };
  log?: {
    [k: string]: LogLine | null;
  };
  loot?: {
    [k: string]: LootInfo | null;
  };
  markers?: {
    [k: string]: Marker | null;
  };
  order?: TurnOrder;
  plan?: {
    [k: string]: WallDraft | null;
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
  shifts?: {
    [k: string]: Shift;
  };
  sight?: {
    [k: string]: SightChange | null;
  };
  stash?: Goods;
  stirrings?: Stirring[];
  table?: TableInfo;
  tokens?: {
    [k: string]: Token | null;
  };
  walls?: {
    [k: string]: WallSplice[] | null;
  };
  zones?: ZoneInfo[];
}
export interface Shift {
  at: Square;
  facing?: number;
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
  motions?: Motion[];
  noticed_by?: {
    [k: string]: Awareness;
  }[];
  remarks?: string[];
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
export interface FullSheet {
  class_features: Feature[];
  derived: Derived;
  habits: Habit[];
  influences: InfluenceInfo[];
  life: Life;
  notes: Feature[];
  offers: Offer[];
  statistics: Statistics;
  type: 'sheet';
  vitals: Vitals;
}
export interface Derived {
  armour_class: number;
  attacks: number;
  hit_dice: HitDice;
  initiative: number;
  max_hit_points: number;
  modifiers: {
    [k: string]: number;
  };
  proficiency: number;
  saves: {
    [k: string]: number;
  };
  skills: {
    [k: string]: number;
  };
  slots: number[];
  speeds: {
    [k: string]: Feet;
  };
  spell_attack: number;
  spell_dc: number;
  spell_modifier: number;
}
export interface Habit {
  always?: boolean;
  label: string;
  reaction: string;
}
export interface InfluenceInfo {
  in_force: boolean;
  influence: Influence;
  number: number;
}
export interface Offer {
  action: string;
  aim?: Aim;
  barred?: string;
  choices?: Term[];
  cost: Cost;
  darts?: boolean;
  forms?: Forms;
  hint: string;
  kind: OfferKind;
  label: string;
  slots?: SlotChoice[];
  span?: number;
  spell?: string;
  targets: number;
  uses?: UsesLeft;
}
export interface SlotChoice {
  level: number;
  targets: number;
}
export interface UsesLeft {
  count: number;
  left: number;
  pool: string;
}
export interface Vitals {
  exhaustion: number;
  failures: number;
  hit_dice_spent: number;
  hit_points: number;
  resting?: boolean;
  slots_spent?: number[];
  stable?: boolean;
  successes: number;
  temporary_hit_points: number;
  uses_spent?: {
    [k: string]: number;
  };
}
export interface Forecast {
  barred?: string;
  prospects: Prospect[];
  squares: Square[];
  type: 'forecast';
}
export interface Prospect {
  armour_class?: number;
  bonus?: number;
  cover: Cover;
  cover_dc?: number;
  mode?: Mode;
  reasons: string[];
  target?: Handle;
}
export interface FoundBlock {
  block: StatBlock;
  derived: Derived;
  type: 'block';
}
export interface TableRules {
  conditions?: Condition[];
  description: string;
  file?: string;
  house_rules?: HouseRule[];
  items?: Item[];
  lights?: LightSource[];
  name: string;
  tables?: RandomTable[];
  type: 'rules';
}
export interface Condition {
  ends_when?: Occurrence[];
  id: string;
  label: string;
  levels?: Modifiers[];
  modifiers: Modifiers;
  shows?: boolean;
  stacks?: boolean;
  text?: string;
  usual_level?: number;
}
export interface HouseRule {
  group: string;
  label: string;
  option: string;
  text: string;
}
export interface RandomTable {
  die: number;
  group?: string;
  id: string;
  label: string;
  rows: TableRow[];
}
export interface TableRow {
  from: number;
  impact?: Impact;
  text: string;
  to?: number;
}
export interface RulesChange {
  changes: string[];
  consequences: string[];
  type: 'rules-change';
}
export interface WallPresets {
  kinds: {
    [k: string]: WallProperties;
  };
  type: 'wall-presets';
}
export interface Gaps {
  fillers: WallDraft[];
  type: 'gaps';
}
export interface HandoutText {
  text: string;
  type: 'handout-text';
}
export interface Ruler {
  lengths: string[];
  points: Point[];
  type: 'ruler';
}
export interface Reference {
  articles?: Article[];
  objects?: ObjectKind[];
  terrains?: Terrain[];
  traps?: TrapKind[];
  type: 'reference';
}
export interface Article {
  group: string;
  id: string;
  label: string;
  options?: string[];
  text: string;
}
export interface ObjectKind {
  id: string;
  label: string;
  size: Size;
  sturdiness: Sturdiness;
}
export interface Terrain {
  difficult?: boolean;
  encounter_distance: string;
  foraging_dc: number;
  id: string;
  label: string;
  navigation_dc?: number;
}
export interface TrapKind {
  id: string;
  label: string;
  trap: Trap;
}
export interface Itinerary {
  forced_march?: number[];
  hours: number;
  marker?: Point;
  miles: number;
  remarks?: string[];
  type: 'itinerary';
}
export interface Refused {
  id: string;
  reason: string;
  type: 'refused';
}
export interface Signal {
  from: SeatId;
  gesture: Gesture;
  type: 'signal';
}
export interface Beacon {
  at: Point;
  pull: boolean;
  type: 'beacon';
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
  bounds?: Bounds;
  choices: string[];
  description: string;
  group: string;
  label: string;
  meanings: string[];
  name: string;
  on_change?: string;
}
export interface Bounds {
  least: number;
  most: number;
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
  file?: string;
  name: string;
  options?: {
    [k: string]: OptionValue;
  };
  ruleset?: string;
  stage?: boolean;
}
export interface NewLink {
  seat?: SeatId;
}
export interface Revocation {
  seat?: SeatId;
}
export interface ImportedMap {
  scene: Handle;
  wants_grid?: boolean;
  wants_picture?: boolean;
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
export interface Compendium {
  characters: StatBlock[];
  classes: CharacterClass[];
  items: Item[];
  monsters: {
    [k: string]: BlockSummary;
  };
  spells: Spell[];
}
export interface CharacterClass {
  casting_ability?: Ability;
  grants?: Grant[];
  hit_die: number;
  id: string;
  name: string;
  saves?: Ability[];
  short_rest_slots?: boolean;
  slots?: number[][];
}
export interface Grant {
  attacks?: number;
  feature?: Feature;
  level: number;
  power?: Power;
  trait?: string;
  unarmoured?: Ability;
}
export interface Spell {
  automated?: boolean;
  classes?: string[];
  concentration?: boolean;
  costly?: Costly;
  id: string;
  lasts?: boolean;
  level: number;
  name: string;
  powers?: Power[];
  ritual?: boolean;
  rounds?: number;
  school: string;
  size?: string;
  somatic?: boolean;
  summary: string;
  targets?: string;
  text: string;
  verbal?: boolean;
}
export interface Costly {
  consumed?: boolean;
  gold: number;
}
export interface AddedCreatures {
  creatures: AddedCreature[];
}
export interface AddedCreature {
  entry: Handle;
  name: string;
  warnings: string[];
}
export interface AddedImage {
  height: number;
  name: string;
  width: number;
}
export interface LogPage {
  before?: LineNumber;
  lines: {
    [k: string]: LogLine;
  };
}
export interface Shelves {
  shelves: Shelf[];
}
export interface Shelf {
  address: SeatAddress;
  entries: {
    [k: string]: BlockSummary;
  };
  table_name: string;
}
export interface Borrowing {
  entries: Handle[];
  from: SeatAddress;
}
export interface SiteInfo {
  public_url?: string;
}
export interface NewCheckpoint {
  name: string;
}
export interface Keeping {
  bytes: number;
  checkpoints: Checkpoint[];
  most_bytes: number;
}
export interface Checkpoint {
  automatic: boolean;
  id: string;
  name: string;
  taken: number;
}
export interface Attic {
  broken: BrokenTable[];
  deleted: DeletedTable[];
}
export interface BrokenTable {
  address: SeatAddress;
  name: string;
  reason: string;
}
export interface DeletedTable {
  address: SeatAddress;
  name: string;
  until: number;
}
export interface ImportedTable {
  address: SeatAddress;
  warnings: string[];
}
