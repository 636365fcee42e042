import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { unmarked } from "../../scripts/reader/marks";
import { DEFAULT_PALETTE } from "../../src/palette/default";
import { readRevision } from "../../src/revise/wording";
import { revisingLexicon, SENSES } from "../../src/revise/wording/vocabulary";

const NAMES = ["Armoury", "Vault", "Great Hall", "Zorbery", "Red key"];
const read = (text) => readRevision(text, DEFAULT_PALETTE, NAMES);
const room = (name, more = {}) => ({ is: "room", name, ...more });
const on = (name, verb, fields = {}) => ({ verb, where: typeof name === "string" ? room(name) : name, ...fields });
const HERE = { is: "selection" };
const WET = { water: "shallow" };
const FLOOR = { is: "floor" };
const side = (side) => ({ is: "side", side });

test.each([
  ["make the armoury bigger", on("armoury", "resize", { way: "bigger" })],
  ["the zorbery is too small", on("zorbery", "resize", { way: "bigger" })],
  ["widen the nave by 2 squares", on("nave", "resize", { way: "wider", squares: 2 })],
  ["make the chapel 6 by 8", on("chapel", "resize", { width: 6, height: 8 })],
  ["make the chapel round", on("chapel", "reshape", { shape: "round" })],
  ["widen the hall to the vault", on({ is: "hall", to: room("vault") }, "resize", { way: "wider" })],
  ["I want room 4 to be bigger", on("room 4", "resize", { way: "bigger" })],
  ["scale room 4 down", on("room 4", "resize", { way: "smaller" })],
  ["cut the vault down to size", on("vault", "resize", { way: "smaller" })],
  ["put room 4 behind a secret door", on("room 4", "hide", { secret: true })],
  ["secretly link the armoury to the vault", on("armoury", "join", { to: room("vault"), secret: true })],
  ["a wider passage to the vault", on({ is: "hall", to: room("vault") }, "resize", { way: "wider" })],
  ["behind the vault, put a study", on("vault", "add", { room: { name: "Study" }, isBehind: true })],
  ["move the well north", on("well", "move", { side: "north" })],
  ["move the library 3 squares east", on("library", "move", { side: "east", squares: 3 })],
  [
    "add a hidden study behind the library",
    on("library", "add", { room: { name: "Study", secret: true }, isBehind: true }),
  ],
  ["get rid of the cellar and the pantry", on("cellar", "remove"), on("pantry", "remove")],
  ["call the hall the Moot", on("hall", "rename", { name: "The Moot" })],
  ["rename the cellar to Wine and Cheese", on("cellar", "rename", { name: "Wine and Cheese" })],
  ["the kitchen should connect to the crypt", on("kitchen", "join", { to: room("crypt") })],
  ["a secret way from the cell to the well", on("cell", "join", { to: room("well"), secret: true })],
  ["wall off the chapel from the nave", on("chapel", "part", { from: room("nave") })],
  ["one more loop", on(HERE, "count", { of: "loops", way: "more", by: 1 })],
  ["add a second secret", on(HERE, "count", { of: "secrets", way: "more", by: 1 })],
  ["lock the vault and put its key in the barracks", on("vault", "lock", { type: "key", keyIn: room("barracks") })],
  ["make it a code lock", on(HERE, "lock", { type: "code" })],
  ["the vault shouldn't be locked", on("vault", "unlock")],
  ["take the lock off the vault", on("vault", "unlock")],
  ["move the red key further away", on(FLOOR, "move_key", { name: "red key", to: "further" })],
  ["flood the crypt; drain it", on("crypt", "water", { water: "shallow" }), on("crypt", "water", { water: "dry" })],
  ["raise the ceiling", on(HERE, "ceiling", { way: "higher" })],
  ["make the east side dark", on(side("east"), "light", { light: "dark" })],
  ["flood the room with the fountain", on("room with fountain", "water", { water: "shallow" })],
  ["tack a closet onto the kitchen", on("kitchen", "add", { room: { name: "Closet" } })],
  ["fill the cellar up with water", on("cellar", "water", { water: "shallow" })],
  ["connect rooms 2 and 5", on("room 2", "join", { to: room("room 5") })],
  ["remove the chest", on("chest", "remove")],
  ["too many traps", on(HERE, "count", { of: "traps", way: "fewer" })],
  ["an ogre in the kennel", on("kennel", "put", { content: { kind: "pack", id: "ogre" } })],
  ['a note in the study saying "Run, fools"', on("study", "put", { content: { kind: "note", text: "Run, fools" } })],
  ["move the chest to the vault", on(FLOOR, "carry", { content: { kind: "chest" }, to: room("vault") })],
  ["make it harder", on(HERE, "difficulty", { way: "harder" })],
  ["furnish this as a library", on(HERE, "furnish", { as: "Library" })],
  ["redo the east side", on(side("east"), "redo")],
  ["make the south wing caves", on(side("south"), "redo", { style: "cavern", theme: "cave" })],
  ["remove the pantry and flood floor 2", on("pantry", "remove"), on(FLOOR, "water", { water: "shallow", level: 2 })],
  ["on floor 2, drain the cellar", on("cellar", "water", { water: "dry", level: 2 })],
  // A numbered room is a name, whatever stands beside it, and a size is not.
  ["trap room 3", on("room 3", "put", { content: { kind: "trap" } })],
  ["resize room 5 to 4x4", on("room 5", "resize", { width: 4, height: 4 })],
  ["put room 3 closer to room 5", on("room 3", "move", { near: room("room 5") })],
  ["room 3's name should be Room 9", on("room 3", "rename", { name: "Room 9" })],
  ['a note in room 3 saying "Try room 5"', on("room 3", "put", { content: { kind: "note", text: "Try room 5" } })],
  ["lower room 3's ceiling", on("room 3", "ceiling", { way: "lower" })],
  ["cut the vault from the level", on("vault", "remove")],
  ["make the vault round please", on("vault", "reshape", { shape: "round" })],
  ["make the guard room 5 by 4", on("guard room", "resize", { width: 5, height: 4 })],
  // Measures and directions.
  ["extend the vault 3 squares to the west", on("vault", "resize", { way: "longer", side: "west", squares: 3 })],
  ["push the north wall of the vault out by two", on("vault", "resize", { way: "bigger", side: "north", squares: 2 })],
  ["trim a row off the vault", on("vault", "resize", { way: "shorter", squares: 1 })],
  ["make the vault about 50% bigger", on("vault", "resize", { way: "bigger", times: 1.5 })],
  ["make the vault a little bigger", on("vault", "resize", { way: "bigger" })],
  ["make the vault 3 squares wide", on("vault", "resize", { width: 3 })],
  ["set the ceiling in the vault to 8 metres", on("vault", "ceiling", { metres: 8 })],
  ["widen the corridors", on({ is: "hall", to: FLOOR }, "resize", { way: "wider" })],
  ["move the vault away from the armoury", on("vault", "move", { near: room("armoury"), isAway: true })],
  // A complaint asks for the opposite, and once.
  ["it's too punishing", on(HERE, "difficulty", { way: "easier" })],
  ["the vault is huge, cut it down", on("vault", "resize", { way: "smaller" })],
  ["it is too linear, add a loop", on(HERE, "count", { of: "loops", way: "more", by: 1 })],
  ["go easy on the traps", on(HERE, "count", { of: "traps", way: "fewer" })],
  ["halve the number of monsters", on(HERE, "count", { of: "packs", way: "fewer" })],
  ["remove everything from the vault", on("vault", "take")],
  ["add a locked door to the vault", on("vault", "lock")],
  ["add a room east of the vault", on("vault", "add", { room: { name: "Chamber", side: "east" } })],
  ["two more rooms off the vault", on("vault", "add", { room: { name: "Chamber", count: 2 } })],
  ["add a locked room by the vault", on("vault", "add", { room: { name: "Locked Room", lock: "any" } })],
  [
    "a secret room behind the vault",
    on("vault", "add", { room: { name: "Secret Room", secret: true }, isBehind: true }),
  ],
  ["add a big room", on(HERE, "add", { room: { name: "Big Room", size: "large" } })],
  ["two more flooded rooms", on(HERE, "count", { of: "flooded_rooms", way: "more", by: 2 })],
  ["make two rooms flooded", on(HERE, "count", { of: "flooded_rooms", way: "more", by: 2 })],
  ["lock two rooms", on(HERE, "count", { of: "locks", way: "more", by: 2 })],
  ["hide two rooms", on(HERE, "count", { of: "secrets", way: "more", by: 2 })],
  [
    "add a room drain the vault",
    on(HERE, "count", { of: "rooms", way: "more", by: 1 }),
    on("vault", "water", { water: "dry" }),
  ],
  ["make the vault twice as long but no wider", on("vault", "resize", { way: "longer", times: 2 })],
  ["move the vault north it makes no sense", on("vault", "move", { side: "north" })],
  ["move the vault to the top right corner", on("vault", "move", { side: "north-east" })],
  ["make the vault smaller lock it", on("vault", "resize", { way: "smaller" }), on("vault", "lock")],
  [
    "okay so the vault needs to be darker and add a trap",
    on("vault", "light", { light: "darker" }),
    on("vault", "count", { of: "traps", way: "more", by: 1 }),
  ],
  [
    "move the vault next to the armoury and connect them",
    on("vault", "move", { near: room("armoury") }),
    on("vault", "join", { to: room("armoury") }),
  ],
  [
    "join the vault to the armoury and make that corridor wide",
    on("vault", "join", { to: room("armoury") }),
    on({ is: "hall", from: room("vault"), to: room("armoury") }, "resize", { way: "wider" }),
  ],
  ["add a kennel near the vault", on("vault", "add", { room: { name: "Kennel" } })],
  ["just one trap on the floor", on(FLOOR, "count", { of: "traps", way: "more", to: 1 })],
  ["new furniture in the vault", on("vault", "furnish")],
  ["vault: Shrine of the Drowned King", on("vault", "rename", { name: "Shrine of the Drowned King" })],
  ["rename it Looted Vault", on(HERE, "rename", { name: "Looted Vault" })],
  [
    "call the vault Goblin Den and add an ogre",
    on("vault", "rename", { name: "Goblin Den" }),
    on("goblin den", "put", { content: { kind: "pack", id: "ogre" } }),
  ],
  [
    "move the key to the vault and flood it",
    { verb: "move_key", where: HERE, to: room("vault") },
    on("vault", "water", WET),
  ],
  [
    "add two cells and flood them",
    on(HERE, "add", { room: { name: "Cell", count: 2 } }),
    on(room("cell", { all: true }), "water", WET),
  ],
  ["the vault is so boring give it some traps", on("vault", "count", { of: "traps", way: "more" })],
  ["the vault needs to go next to the armoury", on("vault", "move", { near: room("armoury") })],
  ["vault: -2 chests", on("vault", "take", { content: { kind: "chest", count: 2 } })],
  ["rework the middle of the map", on(side("centre"), "redo")],
  ["flood one of the cells", on("cell", "water", WET)],
  ["add a crypt by the vault make it dark", on("vault", "add", { room: { name: "Crypt", light: "dark" } })],
  ["remove every note", on(HERE, "count", { of: "notes", way: "fewer", to: 0 })],
  ["rig the vault with a trap", on("vault", "put", { content: { kind: "trap" } })],
  [
    "clear the vault of traps and chests",
    on("vault", "take", { content: { kind: "trap" } }),
    on("vault", "take", { content: { kind: "chest" } }),
  ],
  [
    "take the ogre out of the vault and refurnish it",
    on("vault", "take", { content: { kind: "pack", id: "ogre" } }),
    on("vault", "furnish"),
  ],
  [
    "join the vault to the armoury and light it up",
    on("vault", "join", { to: room("armoury") }),
    on("vault", "light", { light: "lit" }),
  ],
  [
    "add two cells and put a chest in each",
    on(HERE, "add", { room: { name: "Cell", count: 2 } }),
    on(room("cell", { all: true }), "put", { content: { kind: "chest" } }),
  ],
  [
    "two loops and one more secret",
    on(HERE, "count", { of: "loops", way: "more", by: 2 }),
    on(HERE, "count", { of: "secrets", way: "more", by: 1 }),
  ],
  [
    "put the vault beside the armoury and run a secret passage between them",
    on("vault", "move", { near: room("armoury") }),
    on("vault", "join", { to: room("armoury"), secret: true }),
  ],
  [
    "add a cell and hide a passage from it to the vault",
    on(HERE, "add", { room: { name: "Cell" } }),
    on("cell", "join", { to: room("vault"), secret: true }),
  ],
  [
    "join the vault to the armoury and wall it off from the nave",
    on("vault", "join", { to: room("armoury") }),
    on("vault", "part", { from: room("nave") }),
  ],
  ["ogres out of the vault", on("vault", "take", { content: { kind: "pack", id: "ogre" } })],
  ["join the vault and the armoury", on("vault", "join", { to: room("armoury") })],
  ["make it easier, they are only level two", on(HERE, "difficulty", { way: "easier" })],
  ["three dark rooms", on(HERE, "add", { room: { name: "Dark Room", light: "dark", count: 3 } })],
  ["more hidden rooms", on(HERE, "count", { of: "secrets", way: "more" })],
  ["flood the vault with deep water", on("vault", "water", { water: "deep" })],
  ["the vault should be furnished as a kitchen", on("vault", "furnish", { as: "Kitchen" })],
  // Words that say nothing.
  ["throw a few more traps in", on(HERE, "count", { of: "traps", way: "more" })],
  ["pull the vault in towards the east", on("vault", "move", { side: "east" })],
  ["remove the furniture from the vault", on("vault", "count", { of: "fixtures", way: "fewer", to: 0 })],
  ["add a cellar that's locked", on(HERE, "add", { room: { name: "Cellar", lock: "any" } })],
  ["call the vault Saint Orla's Rest from now on", on("vault", "rename", { name: "Saint Orla's Rest" })],
  ["a route from the entrance to the vault", on("entrance", "join", { to: room("vault") })],
  ["move the entrance to the vault", on(FLOOR, "carry", { content: { kind: "entrance" }, to: room("vault") })],
  // Stairs, and sizes that are another's.
  ["add stairs down", on(HERE, "stairs", { way: "down" })],
  ["a way up from the crypt", on("crypt", "stairs", { way: "up" })],
  ["add a staircase to floor 2", on(HERE, "stairs", { toLevel: 2 })],
  ["make the vault as big as the armoury", on("vault", "resize", { like: room("armoury") })],
  ["add a few squares to the vault", on("vault", "resize", { way: "bigger" })],
  ["cut the vault in half", on("vault", "resize", { times: 0.5 })],
  ["make the dungeon bigger", on(FLOOR, "count", { of: "rooms", way: "more" })],
  // An objection turns the remark before it, and a remark only explains the order after it.
  ["the vault is locked and it shouldn't be", on("vault", "unlock")],
  ["why is the vault flooded", on("vault", "water", { water: "dry" })],
  ["the vault is smaller than I'd like", on("vault", "resize", { way: "bigger" })],
  ["I find the vault rather small", on("vault", "resize", { way: "bigger" })],
  ["the vault is too close to the armoury", on("vault", "move", { near: room("armoury"), isAway: true })],
  ["the vault is wide open, put a lock on it", on("vault", "lock")],
  ["there's a burst pipe so the vault should be flooded", on("vault", "water", { water: "shallow" })],
  ["there's no laundry, add one", on(HERE, "add", { room: { name: "Laundry" } })],
  ["flood the vault no wait the armoury", on("armoury", "water", { water: "shallow" })],
  // A verb that takes something out of a room leaves the room.
  ["pump out the vault", on("vault", "water", { water: "dry" })],
  ["get the water out of the vault", on("vault", "water", { water: "dry" })],
  ["take the key and drop it in the vault", on(HERE, "move_key", { to: room("vault") })],
  ["what if we removed the vault", on("vault", "remove")],
  ["I'd like the vault without a lock", on("vault", "unlock")],
  ["the key should go to the vault", on(HERE, "move_key", { to: room("vault") })],
  ["let's make the south side caves", on(side("south"), "redo", { style: "cavern", theme: "cave" })],
  // "To" for "too", and where it is not.
  ["far to hard", on(HERE, "difficulty", { way: "easier" })],
  ["way to gentle", on(HERE, "difficulty", { way: "harder" })],
  ["armoury to small", on("armoury", "resize", { way: "bigger" })],
  ["set it to easy", on(HERE, "difficulty", { way: "easier" })],
  ["find a way to drain the vault", on("vault", "water", { water: "dry" })],
  // What a room asks for is its lock.
  ["no getting into the armoury without a lever", on("armoury", "lock", { type: "switch" })],
  ["it should take a password to get into the vault", on("vault", "lock", { type: "code" })],
  // A kind of room may be a style.
  ["give the west wing a cave feel", on(side("west"), "redo", { style: "cavern", theme: "cave" })],
  ["go all cavern in the north wing", on(side("north"), "redo", { style: "cavern", theme: "cave" })],
  ["armoury type: kitchen", on("armoury", "furnish", { as: "Kitchen" })],
  // Words with a second sense.
  ["let's go smaller with the armoury", on("armoury", "resize", { way: "smaller" })],
  ["the vault should go wider", on("vault", "resize", { way: "wider" })],
  ["I want the chest to be in the vault", on(FLOOR, "carry", { content: { kind: "chest" }, to: room("vault") })],
  ["undo the flooding in the vault", on("vault", "water", { water: "dry" })],
  ["enlarge the vault with a hidden closet", on("vault", "add", { room: { name: "Closet", secret: true } })],
  ["the vault needs a wet floor", on("vault", "water", { water: "shallow" })],
  ['put a scrawled warning in the vault saying "Run"', on("vault", "put", { content: { kind: "note", text: "Run" } })],
  // A comparative is of the room that there is.
  ["we want a more roomy armoury", on("armoury", "resize", { way: "bigger" })],
  ["a less cramped vault please", on("vault", "resize", { way: "bigger" })],
  ["I'd like a larger library", on("library", "resize", { way: "bigger" })],
  ["add a second more spacious armoury", on(HERE, "add", { room: { name: "Armoury", size: "large" } })],
  ["rebuild the west in cavern style", on(side("west"), "redo", { style: "cavern" })],
  // An "'s" may be "is".
  ["the level's a cakewalk", on(FLOOR, "difficulty", { way: "harder" })],
  ["this floor's a real meat grinder", on(FLOOR, "difficulty", { way: "easier" })],
  ["make it a cakewalk", on(HERE, "difficulty", { way: "easier" })],
  // How a room is entered, and what its door looks like.
  ["the armoury should only be accessible via hidden passages", on("armoury", "hide", { secret: true })],
  ["make the vault accessible only through locked doors", on("vault", "lock")],
  ["make the door to the vault look like a wall", on("vault", "hide", { secret: true })],
  ["disguise the door to the vault as a bookcase", on("vault", "hide", { secret: true })],
  ["make the passage to the vault a secret", on("vault", "hide", { secret: true })],
  ["remove the lock on the passage into the vault", on("vault", "unlock")],
  // What follows a colon is a kind, though a room has that name.
  ["new hidden room off the vault: armoury", on("vault", "add", { room: { name: "Armoury", secret: true } })],
  ["vault furniture: kitchen", on("vault", "furnish", { as: "Kitchen" })],
  // A grievance is with the whole statement.
  ["I hate that there is no door between the vault and the armoury", on("vault", "join", { to: room("armoury") })],
  ["it's silly that the vault isn't locked", on("vault", "lock")],
  ["it's frustrating that the vault is locked", on("vault", "unlock")],
  ["it's annoying that the vault is so small", on("vault", "resize", { way: "bigger" })],
  ["the vault has water in it and it shouldn't", on("vault", "water", { water: "dry" })],
  ["this is tedious no more traps", on(HERE, "take", { content: { kind: "trap" } })],
  ["knock the vault down a notch", on("vault", "resize", { way: "smaller" })],
  ["knock the vault down", on("vault", "remove")],
  ["oh no scrap the vault", on("vault", "remove")],
  ["the key is in the wrong place, it belongs in the vault", on(HERE, "move_key", { to: room("vault") })],
  // A denial reaches all of a list, and of a room it denies only what is said of it.
  [
    "I don't want the armoury or the vault flooded",
    on("armoury", "water", { water: "dry" }),
    on("vault", "water", { water: "dry" }),
  ],
  [
    "no traps or monsters in the vault",
    on("vault", "take", { content: { kind: "trap" } }),
    on("vault", "take", { content: { kind: "pack" } }),
  ],
  ["I don't want room 3 locked any more", on("room 3", "unlock")],
  ["flood the vault actually no the armoury", on("armoury", "water", { water: "shallow" })],
  // Phrases are those of a description.
  [
    "flood the east and west towers",
    ...["east", "west"].map((side) => on(room("tower", { side }), "water", { water: "shallow" })),
  ],
  ["call the hall Moot", on("hall", "rename", { name: "Moot" })],
  ["move the vault a square east", on("vault", "move", { side: "east", squares: 1 })],
  [
    "add a study and flood it",
    on(HERE, "add", { room: { name: "Study" } }),
    on("study", "water", { water: "shallow" }),
  ],
  ["add a secret passage to the dungeon", on(FLOOR, "count", { of: "secrets", way: "more", by: 1 })],
  [
    "Remove:\n- the vault\n- the armoury\n- the zorbery",
    on("vault", "remove"),
    on("armoury", "remove"),
    on("zorbery", "remove"),
  ],
  ["the chest in the vault, delete it", on("vault", "take", { content: { kind: "chest" } })],
  // Dictated, with no marks.
  [
    "less monsters more treasure",
    on(HERE, "count", { of: "packs", way: "fewer" }),
    on(HERE, "count", { of: "chests", way: "more" }),
  ],
  [
    "leave a note in the vault that says turn back please",
    on("vault", "put", { content: { kind: "note", text: "turn back" } }),
  ],
  ["um can you call the vault the moot", on("vault", "rename", { name: "The Moot" })],
  ["add a room and call it Laundry", on(HERE, "add", { room: { name: "Laundry" } })],
  ["Moot is a better name for the vault", on("vault", "rename", { name: "Moot" })],
  ["don't let them into the vault without a key", on("vault", "lock", { type: "key" })],
  // Lists, and what is shared between orders.
  [
    "flood the crypt, the vault, and the armoury",
    ...["crypt", "vault", "armoury"].map((name) => on(name, "water", WET)),
  ],
  ["flood this and the vault", on(HERE, "water", WET), on("vault", "water", WET)],
  ["flood and lock the vault", on("vault", "water", WET), on("vault", "lock")],
  ["remove rooms 2, 3 and 5", ...[2, 3, 5].map((number) => on(`room ${number}`, "remove"))],
  ["remove room 3 and 2 traps", on("room 3", "remove"), on(HERE, "count", { of: "traps", way: "fewer", by: 2 })],
  [
    "wall off the chapel from the nave and the crypt",
    ...["nave", "crypt"].map((name) => on("chapel", "part", { from: room(name) })),
  ],
  [
    "vault: flood, add an ogre",
    on("vault", "water", WET),
    on("vault", "put", { content: { kind: "pack", id: "ogre" } }),
  ],
  // Pronouns.
  [
    "flood the crypt and the vault and lock both",
    ...["crypt", "vault"].map((name) => on(name, "water", WET)),
    ...["crypt", "vault"].map((name) => on(name, "lock")),
  ],
  [
    "add a door between the kitchen and the crypt and lock it",
    on("kitchen", "join", { to: room("crypt") }),
    on({ is: "hall", from: room("kitchen"), to: room("crypt") }, "lock"),
  ],
  [
    "take the chest out of the vault and put it in the crypt",
    on("vault", "carry", { content: { kind: "chest" }, to: room("crypt") }),
  ],
  [
    "flood the crypt and remove its traps",
    on("crypt", "water", WET),
    on("crypt", "count", { of: "traps", way: "fewer", to: 0 }),
  ],
  ["make it a study", on(HERE, "furnish", { as: "Study" })],
  ["empty the vault and furnish it as a library", on("vault", "take"), on("vault", "furnish", { as: "Library" })],
  // Second thoughts.
  ["remove the cellar actually the pantry", on("pantry", "remove")],
  ["remove the cellar, on second thought just flood it", on("cellar", "water", WET)],
  ["remove the cellar, strike that, the pantry", on("pantry", "remove")],
  ["move the vault north no south", on("vault", "move", { side: "south" })],
  ["flood the vault, delete that, flood the crypt", on("crypt", "water", WET)],
  ["lock the vault and flood the crypt no wait drain it", on("vault", "lock"), on("crypt", "water", { water: "dry" })],
  // Other floors.
  ["go to floor 2 and remove the pantry", on("pantry", "remove", { level: 2 })],
  [
    "Floor 2\n- lock the vault\nFloor 3\n- lock the crypt",
    on("vault", "lock", { level: 2 }),
    on("crypt", "lock", { level: 3 }),
  ],
  [
    "flood the crypt on floor 2 and lock it",
    on("crypt", "water", { ...WET, level: 2 }),
    on("crypt", "lock", { level: 2 }),
  ],
  // Amounts, and verbs that do not always remove.
  ["shrink the vault by half", on("vault", "resize", { way: "smaller", times: 0.5 })],
  ["move the vault 2 north", on("vault", "move", { side: "north", squares: 2 })],
  ["remove most of the traps", on(HERE, "count", { of: "traps", way: "fewer" })],
  ["dump some bones in the crypt", on("crypt", "put", { content: { kind: "bones" } })],
  ["fill in the vault with furniture", on("vault", "count", { of: "fixtures", way: "more" })],
  ["the vault is not very big", on("vault", "resize", { way: "bigger" })],
])("%s", (text, ...operations) =>
  expect(read(text)).toEqual({ operations, notUnderstood: [], heldBack: [], corrections: [] }),
);

test.each([
  "don't flood the crypt",
  "do not remove the vault",
  "remove the cellar if it is empty",
  "remove everything except the chapel",
  "add a frobnitz off the nave",
  "make the vault sing",
  "there is no kitchen",
  "I don't like the cellar",
  "banish the rats in the cellar",
  "stop flooding the crypt",
  "rotate the vault left",
  "the vault needs two keys",
  "is the vault locked?",
  "is the vault locked and flooded",
  "how big is the vault",
  "neither flood nor lock the vault",
  "put a trap outside the vault",
  "the lever floods the vault",
  "the vault is not too big",
  "I don't think we should flood the vault",
  "flood rooms 3 to 5",
  "the players destroyed the vault",
  "flood everything but the vault",
  "flood the vault? no, never mind",
  "add a river",
  "add a flooded floor",
  "undo the vault",
  "the level is a deathtrap",
  "make the vault reachable only through the armoury",
  "the corridor should go round the vault",
  // Questions.
  "should I remove the cellar?",
  "what happens if I remove the cellar",
  "why did you remove the cellar",
  "do you think the cellar should go",
  "why is the pantry gone",
  "has the vault been locked",
  "the vault is locked?",
  "isn't the vault too small?",
  "can they get into the vault without the key",
  // Remarks.
  "the vault is big enough",
  "I like that the vault is locked",
  "the number of traps is fine",
  "we locked the vault last time",
  "the pantry was removed",
  "players can skip the crypt",
  "the ogre destroys the chapel",
  "the cult plans to flood the crypt",
  "add an ogre who wants to destroy the chapel",
  "locking the vault was a mistake",
  "the vault is useless without a chest",
  "the vault is a waste of space so put something in it",
  "leave a note telling them to destroy the chapel",
  "forget the vault for now",
  "I might remove the cellar later",
  "I don't want the vault there",
  "note to self: remove the vault",
  "he said, remove the vault",
  "if they fail, destroy the vault",
  // Bans, exceptions and choices.
  "please don't delete the vault or the armoury",
  "Don't:\n- remove the vault\n- flood the crypt",
  "no new rooms",
  "remove all but the vault",
  "empty the vault but leave the chest",
  "remove the cells, keep cell 2",
  "remove the monsters, the ogre stays",
  "redo the east side but keep the chapel",
  "remove everything in the vault besides the chest",
  "remove the pantry or the cellar",
  "remove the cellar if you have to",
  // Second thoughts.
  "remove the cellar, actually no",
  "remove the cellar. actually, keep it",
  "remove the cellar, undo that",
  "remove the cellar. cancel",
  "remove the vault I mean its lock",
  "remove the cellar and the pantry no wait just the pantry",
  // Parts, neighbours and floors that cannot be told.
  "remove part of the vault",
  "remove the floor of the vault",
  "remove the crypt smell",
  "remove the empty rooms",
  "add a goblin to every empty room",
  "leave the third empty",
  "soldiers wouldn't cross the whole dungeon for a sword",
  "swap vault and armoury",
  "make the rooms around the vault smaller",
  "every dead end should have a chest",
  "empty rooms should each get a chest",
  "make everything except the vault smaller",
  "any room with skeletons should be dark",
  "trap all the rooms that have chests",
  "put a chest in every dead end",
  "two exits from every big room",
  "put the cells in a row",
  "put a skeleton in the unlocked one",
  "roll initiative in the vault",
  "the vault should only have one way in",
  "move both chests out of the vault and into a cell",
  "make two rooms dark",
  "enlarge some rooms",
  "drain two rooms",
  "darken a room",
  "make half the rooms dark",
  "remove a room next to the vault",
  "remove the north door of the vault",
  "remove the room next to this",
  "remove the chests near the entrance",
  "remove the pantry upstairs",
  "remove the pantry on the lower level",
  "flood the next floor",
  "remove the stairs to floor 2",
  "rename the vault",
])("“%s” changes nothing, and is shown", (text) => {
  const { operations, notUnderstood, heldBack } = read(text);
  expect(operations).toEqual([]);
  expect([...notUnderstood, ...heldBack]).not.toEqual([]);
});

test.each([
  "the vault is gone",
  "the vault is gone now",
  "the vault got demolished",
  "the vault will collapse",
  "the vault can collapse",
  "the traps are gone",
  "I have removed the vault",
  "we cleared the vault",
  "I redid the east side",
  "I'm thinking about removing the vault",
  "I might remove the vault",
  "I was going to remove the vault",
  "I'm worried we'll lose the vault",
  "thanks for removing the vault",
  "it's hard to remove the vault",
  "Bob wants to delete the vault",
  "my players say the vault should go",
  "a dragon will destroy the vault",
  "earthquakes destroy the vault",
  "can the vault be removed by players",
  "trash the kitchen like goblins raided it",
  "trash the vault a little",
  "remove the vault after the session",
])("“%s” is no order, and that is said", (text) => {
  expect(read(text)).toMatchObject({ operations: [], heldBack: [`“${text}” does not read as a plain order.`] });
});

test.each([
  "I want the vault gone",
  "I would like you to delete the vault",
  "would you mind removing the vault",
  "I'd love it if the vault were gone",
  "I suggest removing the vault",
  "it would be better without the vault",
  "we might as well remove the vault",
  "the vault needs removing",
  "the vault is pointless",
  "have the vault removed",
  "vault: delete",
  "ugh delete the vault",
  "yeah no ditch the vault",
  "remove the vault since nobody goes there",
])("“%s” is a request", (text) => expect(read(text).operations).toEqual([on("vault", "remove")]));

test.each([
  ["don't flood the crypt", "“don't flood the crypt” only says what not to do."],
  ["remove it if it is empty", "“remove it if it is empty” has a condition, an exception or a choice."],
  [
    "remove the cells, keep cell 2",
    "“remove the cells” is held back, since “keep cell 2” may be about the same part. Say just what is to change.",
  ],
])("“%s” is understood, and says why nothing is done", (text, why) => {
  expect(read(text)).toMatchObject({ operations: [], notUnderstood: [], heldBack: [why] });
});

test.each([
  ["go north and destroy the armoury", "go north and destroy the armoury"],
  ["stop and drop your weapons and pray", "stop and drop your weapons and pray"],
  ["knock and open the door. Remove the armoury", "knock and open the door", on("armoury", "remove")],
  ['"run" and remove the armoury', "run", on("armoury", "remove")],
  ["turn back and flood the armoury", "turn back", on("armoury", "water", WET)],
  ["beware and add an ogre", "beware", on("vault", "put", { content: { kind: "pack", id: "ogre" } })],
])("a note saying %s", (said, text, ...others) => {
  const note = on("vault", "put", { content: { kind: "note", text } });
  expect(read(`a note in the vault saying ${said}`).operations).toEqual([note, ...others]);
});

test.each([
  ["remove the cellar, the kitchen is fine", "the kitchen is fine"],
  ["remove the cellar and the kitchen can stay", "the kitchen can stay"],
  ["remove the cellar and the kitchen takes over", "the kitchen takes over"],
  ["leave the vault alone and remove the cellar", "leave the vault alone"],
])("“%s” removes only the cellar", (text, shown) => {
  expect(read(text)).toMatchObject({ operations: [on("cellar", "remove")], notUnderstood: [shown] });
});

test("a text that is too long is refused", () => {
  expect(() => read("flood it. ".repeat(201))).toThrow("That is 2010 characters, and the limit is 2000 at once.");
});

test("a typo is corrected, and the name of a room is not", () => {
  const { operations, corrections } = read("make the zorbery biger");
  expect(operations).toEqual([on("zorbery", "resize", { way: "bigger" })]);
  expect(corrections).toMatchObject([{ typed: "biger", word: "bigger" }]);
});

test("a text may end in the opening of a phrase that has a stop in it", () => {
  const openings = [...revisingLexicon(DEFAULT_PALETTE).meanings.keys()].flatMap(
    (phrase) => phrase.match(/^.*(?= \.)/) ?? [],
  );
  expect(openings).toContain("v");
  for (const text of openings) expect(read(`rotate the ${text}`).notUnderstood).toEqual([`rotate the ${text}`]);
});

test("a description, typed into the wrong box, is read without an error", () => {
  const lines = readFileSync(new URL("../describe/corpus/examples.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  for (const line of lines) expect(() => read(unmarked(JSON.parse(line).text).text)).not.toThrow();
});

test("any text is read without an error", () => {
  const known = [...revisingLexicon(DEFAULT_PALETTE).meanings];
  const commands = [...SENSES.keys()];
  const common = `the a it to in and , . " 2 vault key door east floor not with from between called trap`.split(" ");
  const word = fc.oneof(
    ...[commands, common, common, common, known.map(([phrase]) => phrase)].map((all) => fc.constantFrom(...all)),
  );
  fc.assert(
    fc.property(fc.array(word), (words) => void read(words.join(" "))),
    { seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? 600) },
  );
});

test.each([
  ["flood the floor below", "down", 3],
  ["flood the floor below", "up", 1],
  ["flood the bottom floor", "up", 1],
  ["flood the top floor", "up", 4],
  ["flood the top floor", "down", 1],
])("from floor 2 of 4, “%s” in a dungeon going %s means floor %i", (text, stack, level) => {
  const { operations } = readRevision(text, DEFAULT_PALETTE, [], { level: 2, floors: 4, stack });
  expect(operations).toMatchObject([{ verb: "water", level }]);
});

test("a floor that is not there is not taken for this one", () => {
  for (const text of ["flood downstairs", "flood the floor below"])
    expect(readRevision(text, DEFAULT_PALETTE)).toMatchObject({ operations: [], notUnderstood: [text] });
});

test.each([
  ["put a spider statue in the chapel", { kind: "statue" }],
  ["add a crossbow trap to the chapel", { kind: "trap" }],
])("the last noun says what a thing is: %s", (text, content) => {
  expect(readRevision(text, DEFAULT_PALETTE, ["Chapel"]).operations).toMatchObject([{ verb: "put", content }]);
});
