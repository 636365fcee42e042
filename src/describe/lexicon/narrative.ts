/** Words of story-telling. They ask for nothing, but knowing what sort each is shows where a clause turns. */

import { formsOf } from "./patterns";

export type WordClass = "verb" | "person" | "abstract";

const REGULAR_VERBS = `
  abandon accept admire advance agree allow announce annoy answer applaud approach argue ask assemble attack attempt
  attend await back badge banish bathe beckon believe bellow block bother breathe breed brew brood bubble burrow
  bury call care carve cause change chant charge chase chat chew choke circle claim clean cling collapse collect
  complain conduct congregate conjure consider continue convert cook cower crack crash crawl creak crouch crowd
  crumble cry curse dance dangle decide declare demolish deny depart deserve destroy devour die disappear dine
  disturb drag dream drift drip drop earn echo emerge employ encounter engulf erupt examine explain explode fade
  fail fear feast fester flap flicker float flow follow force forage frighten gamble gather gaze glitter glow gnaw
  greet grin groan growl hammer harvest hatch help hire hiss hoard hover howl huddle hunt ignore inspect install
  intend interrupt invade investigate invite kill kneel languish last laugh lean linger listen loiter look loom
  lounge love manage march mention migrate mind miss moan mourn move murder mutter notice occur offer outstay
  overflow own pace perch perform pile play please point pour practice practise pray preach pretend promise pry
  pursue raid ransack rattle realise realize recover refuse rehearse rely remind repair replace rescue retire
  retreat return rewrite roar roll rot rumble rush sail save scare scavenge scream scurry scuttle seep serve settle
  shamble share shift shimmer shout shriek shuffle signal slip slither smell smash smile smuggle snarl sneak snore
  soak spill sprawl squat stare starve stop storm stretch struggle stumble suffer suggest summon surprise survive
  suspect swallow swap swarm talk tend test threaten toil torture train travel trigger trust vanish visit wail warn
  watch welcome whisper winter wonder worry worship wreck yell`;

const IRREGULAR_VERBS = `
  ate beat became bit bled blew blow blows bought broke brought burst came caught chose crept dig digs drank drew
  drink drinks drove dug eat eats fed feed feeds fell felt fled flee flees flew flies fly forgot fought froze gave
  gone grew grow grows hear heard hears knew know known lit meant meet meets met paid pay pays ran rang rode rose
  said sang sank saw see seen sees sell sells send sends sent shone shook shot sing sings slept sold speak speaks
  spend spends spent spoke steal steals stole stolen stood struck swam swept taught teach teaches tell thought threw
  told understand weep weeps went wept wind winds woke won wore wrote write writes`;

const PEOPLE = `
  abbess abbot accountant actor admiral agent alchemist ambassador apprentice archaeologist architect archivist
  artist astronomer aunt bailiff baker banker bard barkeep barman baron baroness bartender beekeeper bishop
  blacksmith boy brewer brother builder butcher butler caretaker carpenter cartographer chancellor chaplain chef
  child children citizen clerk clockmaker colonist cook count countess courtier cousin coworker curator customer
  daughter deacon dean dentist designer detective director doctor druid duchess duke dwarf dwarves earl elder elf
  elves emperor empress engineer explorer family farmer father ferryman fighter foreman founder friar friend
  gardener general gentleman girl governor grandfather grandmother gravedigger groundskeeper guest guide gunner
  halfling headmaster heir historian host housekeeper husband innkeeper inspector inventor janitor jester judge
  keeper kid lady landlady landlord librarian locksmith mage magistrate maid manager mapper marshal mason master
  matron mayor mechanic miller miner mistress monk mother nephew niece noble nun nurse officer operator overseer
  owner paladin parent passenger pastor patient physician pilgrim pilot playtester porter prince prior professor
  pupil purser quartermaster ranger receptionist researcher ringmaster rogue sailor saint scholar scientist scribe
  secretary sergeant servant sexton shaman sheriff sister smith son spy staff steward student subject superintendent
  surgeon tailor teacher technician tenant tester tourist uncle undertaker verger vicar widow wife woman worker`;

const ABSTRACT = `
  accident act action afternoon age air arc attempt attention beat bet breath business case chance change chaos
  chapter choice comfort company course deadline deal death demo detail distance drama dread effect effort era
  evening event evidence example excuse experience fact faith fault favour fear film finale focus fortune friday
  future habit heist hobby holiday horror idea interest issue job joke journey kind law legend lesson line list luck
  lunch matter meantime mission mistake mode moment monday money month morning movie mystery nature need option
  order pace past peace piece plan play playtest point premise pressure price problem process project purpose quest
  question race raid reason request rest result riot risk rite ritual role rule rumor rumour sake saturday scenario
  scene season sense series show siege silence situation speedrun state stealth sunday surprise tale task tension
  test thursday tone tradition trick trip trouble tuesday turn version view visit war weather wednesday weekend
  while word world`;

const listed = (words: string) => words.trim().split(/\s+/);

/** A word that can be a verb is listed as one, and is taken for a noun wherever the grammar wants one. */
export function narrativeWords(): Map<string, WordClass> {
  const classes = new Map<string, WordClass>();
  for (const noun of listed(ABSTRACT)) classes.set(noun, "abstract").set(`${noun}s`, "abstract");
  for (const noun of listed(PEOPLE)) classes.set(noun, "person").set(`${noun}s`, "person");
  for (const verb of listed(REGULAR_VERBS)) for (const form of formsOf(verb)) classes.set(form, "verb");
  for (const form of listed(IRREGULAR_VERBS)) classes.set(form, "verb");
  return classes;
}
