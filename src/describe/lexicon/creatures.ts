/** Common in games, and read as monsters even when the palette has none of the name. */
export const CREATURES = `
  rat, bat, spider, skeleton, zombie, goblin, hobgoblin, bugbear, kobold, orc, ogre, troll, gnoll, dragon, demon, imp, ghost,
  ghoul, wight, wraith, vampire, werewolf, lich, mummy, slime, mimic, minotaur, medusa, basilisk, hydra, harpy, beholder,
  mind flayer, gelatinous cube, owlbear, elemental, golem, gargoyle, wolf, bear, snake, scorpion, lizardman, lizardfolk,
  troglodyte, drow, duergar, bandit, pirate, cultist, guard, robot, turret, alien, mutant, cyborg, kraken, wyvern, chimera,
  manticore, banshee, spirit, witch, hag, wizard, sorcerer, warlock, assassin, mercenary, raider, thug, ant, insect, bug,
  frog, toad, crab, eel, shark, piranha, cyclops, naga, myconid, automaton, construct, revenant, guardian,
  aboleth, ankheg, ape, apparition, barbarian, behemoth, berserker, boar, bogeyman, bulette, cannibal, centaur, chuul, clone, cockatrice, cockroach,
  deep one, dinosaur, direwolf, djinn, doppelganger, draugr, droid, dryad, efreet, eldritch horror, ettercap, ettin, fishman, fishfolk, gangster, genie, ghast,
  goon, gorgon, gremlin, grick, griffin, griffon, gryphon, grunt, hellhound, homunculus, horror, hornet, illithid, infected, insectoid, jackal, kelpie, kuo toa,
  leviathan, lion, lizard, looter, maggot, marauder, mephit, merfolk, merrow, monstrosity, morlock, moth, nazi, ninja, octopus, otyugh, outlaw, panther,
  poltergeist, pudding, raptor, ratfolk, ratling, redcap, roper, rust monster, sahuagin, salamander, scarab, shambler, shoggoth, siren, skaven, slaver, slug,
  sphinx, squid, stirge, succubus, termite, tiger, treant, trooper, umber hulk, viper, warg, wasp, wendigo, wisp, archer, spearman, swordsman, gunman, sniper, warrior, worg, xenomorph, yeti, yuan ti`;
