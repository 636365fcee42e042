import type { Entries } from "./meaning";
import { MAZE, UP } from "./qualities";

const themed = (theme: string, phrases: string) => [phrases, { noun: { theme } }] as const;

export const PLACE_ENTRIES: Entries = [
  [
    "room, chamber, area, space, compartments, rm, rms,  room count, number of rooms, room total, rooms (number|total), rooms (per|on each|for each) (floor|level) :",
    { noun: { room: "generic" } },
  ],
  [
    "floor, level, storey, story, stories, lvl, flr, fl, deck, tier, layer, sublevel, number of (floors|levels), (floor|level) count",
    { noun: { floor: "storey" } },
  ],
  [
    "dungeon, map, place, complex, site, floorplan, floor plan, one shot, oneshot, adventure, dungeon crawl, megadungeon, theme, themed, setting, type, vibe, biome, environment, (the) (whole|entire) thing, ruins, structure of, building, (my|our) (game|campaign|module), (quick|new|simple|nice|fun|basic) one, network, system",
    { noun: { floor: "place" } },
  ],
  ["maze, labyrinth", { noun: { floor: "place", implies: MAZE } }],
  ["tower, spire", { noun: { room: "head", theme: "fortress", implies: { ...UP, soft: true } } }],
  ["lair, den, nest", { noun: { room: "head", premises: true, implies: { room: { lair: true }, soft: true } } }],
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
  ["undercroft, graveyard, boneyard", { noun: { room: "named", theme: "crypt" } }],
  ["watchtower, stockade", { noun: { room: "named", theme: "fortress" } }],
  ["silo", { noun: { room: "head", theme: "research" } }],
  themed("crypt", "cemetery, burial (ground|mound|site|complex), pyramid, tomb complex, cairn"),
  themed(
    "fortress",
    "outpost, barbican, manor, mansion, military base, base, fortification, hill fort, dwarven hold, chateau, fortified, military",
  ),
  themed("mine", "mining, (gold|coal|salt|silver|iron|copper|crystal) mine, workings"),
  themed("sewer", "sewerage, sewer system, storm drain, drainage, (water) treatment plant, aqueducts"),
  themed("temple", "priory, holy site, pagoda, monastic, religious"),
  themed("prison", "detention (centre|center), gulag, prison break, jailbreak, supermax"),
  themed(
    "research",
    "(research|science|test|testing) (facility|complex|base|centre|center|outpost), biolab, space (station|hulk|port|colony), spaceship, starship, science fiction, futuristic, high tech, cyberpunk, factory, institute",
  ),
  themed("cave", "cave (system|network|complex), cavern (system|network)"),
  [
    `museum, casino, hotel, motel, school, academy, university, hospital, orphanage, farmhouse, courthouse, townhouse, lighthouse, cottage,
    villa, estate, village, town, city, mall, ship, shipwreck, galleon, airship, freighter, submarine, liner, oil rig, opera house,
    police station, haunted house, skyscraper, embassy, consulate, college, seminary, airport, (subway|train|railway|metro|fire|petrol|gas) station, supermarket, (office|apartment|tower) (block|building), tenement, bungalow, chalet, hostel, resort, ranch, stadium, mosque, synagogue, nunnery, friary, vessel, warship, battleship, frigate, cruiser, barge, wreck, zeppelin, ark, colony, settlement, hamlet, metropolis, (theme|amusement) park, carnival, circus, sanitarium, madhouse, workhouse`,
    { noun: { room: "named", building: true } },
  ],
  [
    `inn, tavern, pub, bank, mint, foundry, brewery, winery, distillery, refinery, cannery, tannery, bakery, mill, sawmill, windmill, watermill, bathhouse, theatre, theater, cinema,
    nightclub, warehouse, slaughterhouse, abattoir, zoo, aquarium, observatory, guildhall, ironworks, steelworks, gasworks, shipyard, dockyard, power (plant|station), substation, ruin, sanatorium, hospice, clinic, headquarters, hq`,
    { noun: { room: "named", premises: true } },
  ],
  [
    "cove, hermitage, shop, cellar, shrine, surgery, hideout, hive, hole, burrow, basement, house, market, camp, farm, plant, works",
    { noun: { room: "head", premises: true } },
  ],
  [
    `alley, mews, mouth, bunker, chute, cupboard, wagon, pond, studio, stage, lane, hollow, niche, recess, vestibule, cubicle, shack, module, cabin, booth, berth, kiosk, lobby, range, retreat, roost, burrow, enclosure, paddock, pavilion, atrium, landing,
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
    strong room, air lock, gate house, court yard, mess room, (war|council) (room|chamber),  shooting range, cargo hold, command (centre|center|room), apiary, almshouse, armory, bindery, bookbindery, bookstore, boutique, bordello, brasserie, bullpen, campanile, carrel, chancery, chancellery, chandlery, charnel, cidery, coliseum, colosseum, confectionery, cooperage, corral, creamery, crematory, cubby, deanery, deli, depository, repository, disco, drugstore, eatery, farriery, fernery, fishery, fletchery, forecourt, glassworks, grocery, haberdashery, helipad, heliport, hippodrome, hovel, hutch, intake, joinery, kitchenette, launderette, laundromat, lazaret, lapidary, limekiln, marquee, meadery, mews, minaret, newsstand, observation (post|lounge), panopticon, patisserie, perfumery, piggery, pottery, presbytery, rink, ropewalk, saddlery, saltworks, scriptory, seraglio, shanty, sheepfold, speakeasy, steeple, tent, triclinium, vicarage, weavery, woodshed, dyeworks, cesspool, sepulchre, cenotaph, fane, chapterhouse, tabernacle, sanctum sanctorum, sacellum, hypocaust, peristyle, agora, piazza, quad, quadrangle, rampart(s), parapet, drawbridge, postern, gantry, wheel house, signal box, big top, eyrie, folly, mithraeum, mess deck, (mail|dining|sleeper|baggage|engine|cable) car, (fuel|ammo|ammunition) (store|dump|depot), corn crib, (town|market|temple|village) square, (jazz|night|strip|social) club, crash site, trash compactor, motor pool, first aid station, press house, concession stand, (cash|cashier) cage, stacks, lockup, (boat|dry) (slip|dock), (overflow|settling) basin, still room, plunge pool, (palisade|postern) gate, palisade, water gate, (cider|wine|olive) press, (mine|pit|well) head, pithead, linen (cupboard|closet|press), well house, roof (garden|terrace), rope walk, donjon, tollbooth, slipway, drill floor, (launch|landing|teleport) pad, (royal|press|jury|sentry) box, ticket (office|booth), lost property, customs, admin, admissions, processing, receiving, shipping, accounts, radiology, pathology, cryogenics, cryonics, cryo, astrometrics, navigation, robotics, ops, operations, logistics, life support, food court, escape pod(s) (bay), undervault, sub basement, subbasement, shambles, knackery, rendering, falconry, rabbitry, swannery, wormery, hennery, menagerie, moot, smokery, spicery, ewery, saucery, napery, cheesery`,
    { noun: { room: "named" } },
  ],
  [
    `mirror, painting, portrait, portal, orb, clock, organ, harp, piano, tree, pedestal, obelisk, monolith, machine, engine, wheel,
    book, blade, weapon, artifact, artefact, corpse, body, skull, mural, mosaic, rune, glyph, puzzle, riddle, lava, acid, fire, ice, fog, mist,
    gas, poison, smoke, blood, moss, vine, waterfall, boat, chandelier, carpet, rug, chair, compartment, drawer, egg, mask, teleporter,
    angel, music, smell, sound, voice, curse, magic, gravity, twist, plot, backstory,  meaning, agenda, truth, history, sword, doll, puppet, mannequin, hourglass, telescope, pendulum, loom, violin, flute, drum, radio, telephone, television, screen, hologram, star, moon, sun, sky, rain, snow, wind, storm, shadow, echo, whisper, scream, song, hum, dream, memory, prophecy, spell, illusion, aura, atmosphere, mood, stench, heat, cold, dust, sand, mud, flower, root, coral, cloud, rainbow, eye, heart, hand, face, head, tooth, boulder, stone, rock, cake, teapot, cat, goat, chicken, duck, parrot, fish, owl, raven, crow, butterfly, unicorn, gnome, fairy, child, minute, hour, time, day, night, week, year, century, kid, neck, pocket, belt, pillow, mattress, flagstone, floorboard, doormat, mat`,
    { noun: {} },
  ],
];

/** Endings that mark a word in no list as a kind of room. */
export const ROOM_ENDINGS = ["room", "works", "house", "hall", "yard", "shop", "arium", "orium", "chamber", "atory"];
