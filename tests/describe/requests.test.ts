import { describe, expect, test } from "vitest";
import { interpret } from "../../src/describe/interpret";
import { readingReport } from "../../src/describe/report";
import { DEFAULT_PALETTE } from "../../src/palette/default";

/** The chips as the command line prints them, a group a line. */
const chipsOf = (words) =>
  readingReport(words)
    .split("\n")
    .flatMap((line) => (line.startsWith("  ") ? line.trim() : []))
    .join(" | ");

describe.each(
  Object.entries({
    "floors that are named in passing": [
      [
        "a tower of three floors\nGround: a kitchen\nTop: an observatory",
        "Tower, going up, tower style, 3 floors | Floor 1, Kitchen | Floor 3, Observatory",
      ],
      [
        "Four floors. A forge at the bottom, then a mess, then a library, and a loft on top. A study behind the library.",
        "4 floors, going up | Floor 1, Forge | Floor 2, Mess | Floor 3, Library | Floor 3, Study: behind Library | Floor 4, Loft",
      ],
      ["A hall and a chapel. The crypt is one floor down.", "2 floors | Hall | Chapel | Floor 2, Crypt"],
      ["A forge and a mess. No upstairs.", "Forge | Mess"],
      ["A gym, a hall and a boiler room downstairs.", "2 floors | Gym | Hall | Floor 2, Boiler Room"],
      [
        "A kitchen and a hall below, two bedrooms above.",
        "2 floors, going up | Floor 1, Kitchen | Floor 1, Hall | Floor 2, Bedroom: × 2",
      ],
      ["Two decks. A mess on the upper, a hold on the lower.", "2 floors | Floor 1, Mess | Floor 2, Hold"],
      ["Each of the three floors is dark.", "3 floors, dark"],
      [
        "A mill of two floors. A sack store and a wheel room below, a bedroom and a loft above.",
        "2 floors, going up | Floor 1, Sack Store | Floor 1, Wheel Room | Floor 2, Bedroom | Floor 2, Loft",
      ],
      [
        "A hall and a kitchen downstairs. Upstairs are three bedrooms.",
        "2 floors, going up | Floor 1, Hall | Floor 1, Kitchen | Floor 2, Bedroom: × 3",
      ],
      [
        "Two floors. The upper floor has a chapel, and the lower floor is dark.",
        "2 floors | Floor 1, Chapel | Floor 2: dark",
      ],
      [
        "A prison of three floors. Cells at the bottom, a mess in the middle, an office on top.",
        "Prison, 3 floors | Floor 1, Office | Floor 2, Mess | Floor 3, Cell: × 2",
      ],
      [
        "Ground floor: taproom. First floor: two bedrooms.",
        "2 floors, going up | Floor 1, Taproom | Floor 2, Bedroom: × 2",
      ],
      [
        "Two storeys. A forge on the ground floor, and a study on top with a high ceiling.",
        "2 floors, going up | Floor 1, Forge | Floor 2, Study: tall",
      ],
      [
        "Three floors. A shop on the ground floor, a bedroom above, a cold store in the basement.",
        "3 floors, going up | Floor 1, Cold Store | Floor 2, Shop | Floor 3, Bedroom",
      ],
      ["Deck A: bridge\nDeck B: galley", "2 floors | Floor 1, Bridge | Floor 2, Galley"],
      ["A kitchen and a hall, with a crypt on the floor below.", "2 floors | Kitchen | Hall | Floor 2, Crypt"],
      ["A cell on the lowest of three floors.", "3 floors | Floor 3, Cell"],
      [
        "Floor 1: a parlour. Floor 2: a nursery, locked, with its key in the parlour.",
        "2 floors | Floor 1, Parlour | Floor 2, Nursery: key lock, key in Parlour",
      ],
    ],
    denials: [
      ["A crypt. Please nothing with skeletons or spiders.", "Crypt, no skeleton, no giant spider"],
      ["a forge, no flying enemies", "Forge"],
      ["a forge, no instant death traps", "Forge"],
      ["a forge, no other monsters", "no monsters, no wanderers | Forge"],
      ["a forge, false doors", "some doors | Forge"],
      ["The vault won't open without the warden's key.", "Vault: key lock"],
      ["three floors. No treasure on any floor.", "3 floors, no chests"],
      ["a study full of chests? No traps.", "no traps | Study: chest × 2"],
      ["a crypt, but not too much dark", "Crypt, well lit"],
      ["knee deep water everywhere except the study", "much water | Study: dry"],
      ["A forge. Nothing undead, we have had too much of that.", "Forge"],
      ["No enemies until the chapel.", "no monsters, no wanderers | Chapel: monster"],
      ["a crypt with goblins and no boss", "Crypt, goblin, no boss"],
      ["A forge and a stable. Don't put the forge next to the stable.", "Forge | Stable"],
      ["nothing dark or damp", "well lit, no water"],
      ["Don't lock any doors.", "no locks"],
      ["An ogre and a troll. No ordinary monsters.", "ogre, troll, no monsters, no wanderers"],
      ["Guards, but no monsters.", "guard, no monsters, no wanderers"],
      ["no loot apart from one chest", "1 chest"],
      ["The monks are not enemies.", ""],
      ["dim rather than dark", "dim"],
      ["Not wanted: traps, water", "no traps, no water"],
      ["no traps, water or anything odd", "no traps, no water"],
      ["no keys or levers", "no locks"],
      ["no branching", "no dead ends, no loops"],
    ],
    counts: [
      ["six classrooms no wait eight classrooms", "Classroom: × 8"],
      ["big sprawling caves", "Cave, 35 rooms"],
      ["a round room with eight doors", "Round Room: round"],
      ["six rooms in a row", "6 rooms, no loops"],
      ["Large rooms, as I have six players.", "large rooms"],
      ["A small crypt with rubble in many rooms.", "Crypt, 10 rooms, rubble"],
      ["a trap in every room", "many traps"],
      ["two private rooms and a forge", "Private Room: × 2 | Forge"],
      ["twelve rooms or more", "12 to 15 rooms"],
      ["ten rooms, no wait make it eight", "8 rooms"],
      ["ten natural caverns", "10 rooms, Cave"],
      ["two small keys and one boss key", "3 keys"],
      [
        "The vault needs two keys, one in the study and one in the mess.",
        "Vault: key lock, needs 2 keys, key in Study, key in Mess | Study | Mess",
      ],
      ["The study is locked. A lever in the pantry opens it.", "Study: switch lock, switch in Pantry | Pantry"],
      ["medium difficulty", "fair"],
      ["A forge. The party is level six.", "Forge"],
    ],
    "where rooms are": [
      ["A forge. The exit is on the opposite side from the entrance", "Forge"],
      ["Start in the middle of the map.", "Entry Hall: start, centre"],
      ["four cells around a yard, a forge and a mess", "Cell: × 4, all round, of Yard | Yard | Forge | Mess"],
      ["a door that only opens from the other side", "short cut back"],
      ["Two wings. Each wing ends in a statue.", "statue | Wing: × 2"],
      ["a porch, then a nave, then a vestry", "Porch | Nave: beside Porch | Vestry: beside Nave"],
      ["a porch, a nave and a vestry, in that order", "Porch | Nave: behind Porch | Vestry: behind Nave"],
      ["five cells along one corridor", "Cell: × 5, in a row"],
      ["A vault, as far from the entrance as possible.", "Vault: at the far end"],
      [
        "Five rooms, with a ghoul in the second one and a chest in the last.",
        "5 rooms | Second Room: ghoul | Last Chamber: goal, chest",
      ],
      ["storerooms to the east and west", "Storeroom: east | Storeroom 2: west"],
      ["a bar to the west, private rooms to the east", "Bar: west | Private Room: × 2, east"],
      ["The chapel is in the west, no sorry, the north.", "Chapel: north"],
      ["The forge is north of the yard and the stable is west of it.", "Forge: north | Yard: south | Stable: west"],
      [
        "a hall with a forge, a stable and a store around it",
        "Hall | Forge: all round, of Hall | Stable: all round, of Hall | Store: all round, of Hall",
      ],
      ["They start in the yard and pass through the forge.", "Yard: start | Forge"],
    ],
    "rooms that are one, and rooms that are not": [
      ["Two wings. East wing is dark. West wing is locked.", "East Wing: east, dark | West Wing: west, locked"],
      ["a workshop and a second, secret workshop", "Workshop | Workshop 2: hidden"],
      ["A wet lab and a dry lab. The wet lab is locked.", "Research | Lab: flooded, locked | Dry Lab: dry"],
      ["A laboratory and a mess. A chest in the lab.", "Research | Laboratory: chest | Mess"],
      ["six cells, one of them barricaded", "Cell: × 6"],
      [
        "Three cells. One has a ghoul, one has a chest and the other has a rat.",
        "Cell: ghoul | Cell 2: chest | Cell 3: giant rat",
      ],
      ["A crypt. There is a hall, bright, with tables.", "Crypt | Hall: well lit, table × 2"],
    ],
    "what is only in a name": [
      ["a guard hut and two quarantine cells", "Guard Hut: guard | Quarantine Cell: × 2"],
      ["two storage caves and a dock", "Cave | Storage Cave: × 2 | Dock"],
      ["a two bedroom apartment with a kitchen", "Bedroom: × 2 | Kitchen"],
      ["a small six-cell gaol", "Prison, 10 rooms | Cell: × 6"],
      ["a giant crayfish in the cistern", "Cistern"],
      ["A forge. The captain's key is in the study.", "Forge | Study: key"],
      ["a shrine with a spider statue", "Temple | Shrine: statue"],
      ["a chapel and a crypt. Skeletons throughout.", "skeleton | Chapel | Crypt"],
      ["A sea serpent boss. The boss is in the cistern.", "Cistern: lair, goal, boss “Sea Serpent”"],
    ],
    "references in a room key": [
      ["1. Yard\n2. Stables, east of 1\n3. Barracks, west of 1", "Yard: centre | Stables: east | Barracks: west"],
      [
        "1. Hall\n2. Library, secret door to 4\n3. Kitchen, next to the cellar\n4. Study\n5. Cellar",
        "Hall | Library | Kitchen: beside Cellar | Cellar | Study: beside Library, hidden",
      ],
      [
        "1. Porch\n2. Hall. Connects to 1 and 3.\n3. Pantry\n4. Cellar, behind room 3",
        "Porch | Hall: beside Porch, beside Pantry | Pantry | Cellar: behind Pantry",
      ],
      ["A: Dock\nB: Mess\nC: Galley. Connects to A and B.", "Dock | Mess | Galley: beside Dock, beside Mess"],
    ],
  }),
)("%s", (_, cases) => {
  test.each(cases)("%s", (text, chips) => {
    const words = interpret(text, DEFAULT_PALETTE);
    expect([chipsOf(words), words.reading.notes]).toEqual([chips, []]);
  });
});
