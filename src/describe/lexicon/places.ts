import type { Entries } from "./meaning";
import { MAZE, UP } from "./qualities";

const themed = (theme: string, phrases: string) => [phrases, { noun: { theme } }] as const;

export const PLACE_ENTRIES: Entries = [
  [
    "room, chamber, area, space, compartments, rm, rms,  room count, number of rooms, rooms (number|total), rooms (per|on each|for each) (floor|level) :",
    { noun: { room: "generic" } },
  ],
  [
    "floor, level, storey, story, stories, lvl, flr, deck, tier, layer, sublevel, number of (floors|levels), (floor|level) count",
    { noun: { floor: "storey" } },
  ],
  [
    "dungeon, map, place, complex, site, floorplan, floor plan, one shot, oneshot, adventure, dungeon crawl, megadungeon, theme, themed, setting, type, vibe, biome, environment, (whole|entire) thing, ruins, structure of, building, stage",
    { noun: { floor: "place" } },
  ],
  ["maze, labyrinth", { noun: { floor: "place", implies: MAZE } }],
  ["tower, spire", { noun: { room: "head", theme: "fortress", implies: { ...UP, soft: true } } }],
  ["lair, den, nest", { noun: { room: "head", implies: { room: { lair: true }, soft: true } } }],
  ["boss (room|chamber|lair|arena)", { noun: { room: "named", implies: { room: { lair: true } } } }],
  [
    "(river|lake|pool|pit|moat|stream|sea) of (lava|magma|acid|blood|fire|slime|oil|mercury|tar), (at|on) (either|both) (end|ends), (lava|magma|acid|blood|tar) (river|lake|pool|moat|stream|flow)",
    { noun: {} },
  ],
  ["cathedral, church", { noun: { room: "named", theme: "temple" } }],
  ["(pump|pumping) station", { noun: { room: "named", theme: "sewer" } }],
  ["grotto", { noun: { room: "head", theme: "cave" } }],
  [
    "(gaming|factory|shop|dance|trading|casino|killing|threshing|sales) floor, (evidence|weapons|meat|chain|gun|equipment|food) locker, (flight|observation|gun|hangar|command|cryo|cargo|engineering|medical) deck, (assembly|production) line, (cooling|settling|fish|mill) pond, med (lab|room|centre|center)",
    { noun: { room: "named" } },
  ],
];

/** Words that the themes may not list. They yield to the themes' own. */
export const MORE_PLACE_ENTRIES: Entries = [
  themed("crypt", "undercroft, cemetery, burial (ground|mound|site|complex), pyramid, boneyard, tomb complex, cairn"),
  themed(
    "fortress",
    "outpost, barbican, manor, mansion, military base, base, watchtower, fortification, hill fort, dwarven hold, chateau, fortified, military",
  ),
  themed("mine", "mining, (gold|coal|salt|silver|iron|copper|crystal) mine, workings"),
  themed("sewer", "sewerage, sewer system, storm drain, drainage, (water) treatment plant, aqueducts"),
  themed("temple", "priory, holy site, pagoda, monastic, religious"),
  themed("prison", "detention (centre|center), gulag, stockade, prison break, jailbreak, supermax"),
  themed(
    "research",
    "(research|science|test|testing) (facility|complex|base|centre|center|outpost), biolab, space (station|hulk|port|colony), spaceship, starship, science fiction, futuristic, high tech, cyberpunk, factory, silo, institute",
  ),
  themed("cave", "cave (system|network|complex), cavern (system|network)"),
  [
    `museum, casino, hotel, motel, school, academy, university, hospital, orphanage, farmhouse, courthouse, townhouse, lighthouse, cottage,
    villa, estate, village, town, city, mall, ship, shipwreck, galleon, airship, freighter, submarine, liner, oil rig, opera house,
    police station, haunted house, skyscraper, bathhouse, windmill`,
    { noun: { room: "named", building: true } },
  ],
  [
    `dome, shack, module, cabin, booth, berth, kiosk, lobby, range, retreat, roost, burrow, enclosure, paddock, pavilion, atrium, landing,
    platform, garage, kitchen, hangar, gondola, habitat, comms, hall, bay, block, pit, post, cell, vault, cellar, office, store, yard, court, ward, wing, suite, house, shop, works,
    quarters, gallery, garden, farm, pen, shed, hut, lodge, loft, nook, alcove, lounge, parlour, parlor, closet, depot, dock,
    shaft, tank, market, camp, cave, cavern, lab, laboratory, shrine, tomb, crypt, station, centre, plant, grove, sanctum, hideout,
    hole, storage, workshop, arena, annex, annexe, zone, core, pod, dump, ground, bridge, chapel, study, library, cache, basement, attic`,
    { noun: { room: "head" } },
  ],
  [
    `abattoir, alchemy lab, almonry, amphitheatre, amphitheater, antechamber, apothecary, apse, aquarium, arboretum, archives, attic,
    auditorium, aviary, bailey, bakery, balcony, bank, baptistery, bar, barn, basement, bazaar, bedroom, bell tower, boathouse, boudoir,
    brewery, brothel, butchery, buttery, cabin, casino, chancel, chantry, chapter house, choir, cinema, classroom, cloakroom,
    confessional, conservatory, coop, creche, crematorium, dais, dairy, dispensary, distillery, dojo, dovecote, drawing room, dressing room,
    engineering, foyer, furnace, garderobe, gymnasium, harbour, harbor, harem, hatchery, hermitage, hospice, hothouse, hydroponics, icehouse,
    incinerator, inn, jetty, lavatory, lecture hall, living room, mailroom, maintenance, medical, midden, mill, mint, museum, narthex,
    nursery, operating theatre, orangery, orchard, outhouse, panic room, pharmacy, pier, pigsty, planetarium, playroom, plaza, porch,
    privy, pub, refinery, restroom, rookery, salon, saloon, sanatorium, sauna, sawmill, school, schoolroom, security, shelter, showers,
    sickbay, slaughterhouse, smokehouse, solar, solarium, spa, stall, stockroom, storehouse, studio, sty, tannery, taproom, tavern,
    terrace, theatre, theater, toilet, transept, turret room, vivarium, waiting room, wardrobe, wardroom, wharf, winery, zoo,
    alehouse, ambulatory, arcade, atelier, ballast tank, barbershop, baths, battlements, bedchamber, belfry, bilge, bistro, boilerhouse, bothy, bower, bunkhouse,
    cafe, cafeteria, caldarium, carport, catwalk, cellarage, clinic, cockpit, columbarium, commissary, concourse, cupola, darkroom, diner, dorm,
    drydock, dugout, enclave, forecastle, forum, freezer, frigidarium, garret, gazebo, granary, gym, hayloft, holodeck, icu, inglenook, kiln, launchpad, laundry, locker room,
    loggia, lookout, marketplace, mezzanine, minstrel gallery, orlop, oubliette, patio, penthouse, portico, quarterdeck, quay, reception, rectory, restaurant, rooftop, rotunda,
    sally port, sanctuary, scrapyard, scullery, smelter, smeltery, snug, stairwell, steerage, surgery, tollhouse, triage, veranda, vineyard, wheelhouse,
    treasure (hoard|trove|horde), guard (station|house|tower|quarters), store house, bed (room|chamber), ante (room|chamber),
    strong room, air lock, gate house, court yard, mess room, (war|council) (room|chamber),  shooting range, cargo hold, command (centre|center|room)`,
    { noun: { room: "named" } },
  ],
  [
    `mirror, painting, portrait, portal, orb, clock, organ, harp, piano, tree, pedestal, obelisk, monolith, machine, engine, wheel,
    book, blade, weapon, artifact, artefact, corpse, body, skull, mural, mosaic, rune, glyph, puzzle, riddle, lava, acid, fire, ice, fog, mist,
    gas, poison, smoke, blood, moss, vine, waterfall, boat, chandelier, carpet, rug, chair, compartment, drawer, egg, mask, teleporter,
    angel, music, smell, sound, voice, curse, magic, gravity, twist, plot, backstory,  meaning, agenda, truth, history`,
    { noun: {} },
  ],
];

/** Endings that mark a word in no list as a kind of room. */
export const ROOM_ENDINGS = ["room", "house", "hall", "yard", "shop", "arium", "orium", "chamber", "atory"];
