# Classic Vancian magic. Marks such as V8 name a rule on Ledgerdemain's rules page, which also gives the source of the figures.
system: vancian
title: Classic Vancian magic
coin: gp

# V1: each class needs a table called after it, such as elf-slots.
classes:
  magic-user: {list: magic-user, magic: arcane}
  elf: {list: magic-user, magic: arcane}
  cleric: {list: cleric, magic: divine}

options:
  book-is-limited: true        # V5: a book holds as many spells of each order as its owner has slots
  copying: false               # V7: a spell that has been read can be copied into one's own book
  server-throws-players-dice: false  # C24: players may not type a roll

numbers:
  # V5 to V7: a mentor, a lost book, and copying
  mentor-days: 7
  rewriting-price-per-order: 1000
  rewriting-days-per-order: 7
  copying-price-per-order: 500
  copying-days-per-order: 1
  # V8: research, and the d100 that settles it or an item
  research-price-per-order: 1000
  research-days-per-order: 14
  success-chance: 85
  # V9: an item's price and time are also multiplied by its uses
  crafting-price-per-order: 500
  crafting-days-per-order: 7
  crafting-level: 9
  scroll-level: 9
  # C15: what each coin is worth in copper
  cp-per-pp: 500
  cp-per-gp: 100
  cp-per-ep: 50
  cp-per-sp: 10
  # C17: how many turns a light burns
  torch-turns: 6
  lantern-turns: 24

# A row gives the slots from order 1 up, for as many as nine orders. A level past the end of a table uses its last row.
tables:
  magic-user-slots:
    1: [1, 0, 0, 0, 0, 0]
    2: [2, 0, 0, 0, 0, 0]
    3: [2, 1, 0, 0, 0, 0]
    4: [2, 2, 0, 0, 0, 0]
    5: [2, 2, 1, 0, 0, 0]
    6: [2, 2, 2, 0, 0, 0]
    7: [3, 2, 2, 1, 0, 0]
    8: [3, 3, 2, 2, 0, 0]
    9: [3, 3, 3, 2, 1, 0]
    10: [3, 3, 3, 3, 2, 0]
    11: [4, 3, 3, 3, 2, 1]
    12: [4, 4, 3, 3, 3, 2]
    13: [4, 4, 4, 3, 3, 3]
    14: [4, 4, 4, 4, 3, 3]
  elf-slots:
    1: [1, 0, 0, 0, 0, 0]
    2: [2, 0, 0, 0, 0, 0]
    3: [2, 1, 0, 0, 0, 0]
    4: [2, 2, 0, 0, 0, 0]
    5: [2, 2, 1, 0, 0, 0]
    6: [2, 2, 2, 0, 0, 0]
    7: [3, 2, 2, 1, 0, 0]
    8: [3, 3, 2, 2, 0, 0]
    9: [3, 3, 3, 2, 1, 0]
    10: [3, 3, 3, 3, 2, 0]
  cleric-slots:
    1: [0, 0, 0, 0, 0, 0]
    2: [1, 0, 0, 0, 0, 0]
    3: [2, 0, 0, 0, 0, 0]
    4: [2, 1, 0, 0, 0, 0]
    5: [2, 2, 0, 0, 0, 0]
    6: [2, 2, 1, 1, 0, 0]
    7: [2, 2, 2, 1, 1, 0]
    8: [3, 3, 2, 2, 1, 0]
    9: [3, 3, 3, 2, 2, 0]
    10: [4, 4, 3, 3, 2, 0]
    11: [4, 4, 4, 3, 3, 0]
    12: [5, 5, 4, 4, 3, 0]
    13: [5, 5, 5, 4, 4, 0]
    14: [6, 5, 5, 5, 4, 0]
  bonus-slots: {}        # score: further slots, by Intelligence if arcane and Wisdom if divine

titles: {}

# Where both lists have a spell of one name, the cleric's id ends in -cleric.
spells:
  # Magic-user, order 1
  - {spell: charm-person, name: Charm Person, order: 1, lists: [magic-user], duration: until ended}
  - {spell: detect-magic, name: Detect Magic, order: 1, lists: [magic-user], duration: 2 turns}
  - {spell: floating-disc, name: Floating Disc, order: 1, lists: [magic-user], duration: 6 turns}
  - {spell: hold-portal, name: Hold Portal, order: 1, lists: [magic-user], duration: 2d6 turns}
  - {spell: light, name: Light, order: 1, lists: [magic-user], duration: 6 turns + 1 per level,
     reversible: true, description: "Its reverse is Darkness."}
  - {spell: magic-missile, name: Magic Missile, order: 1, lists: [magic-user], duration: 1 turn}
  - {spell: protection-from-evil, name: Protection from Evil, order: 1, lists: [magic-user], duration: 6 turns}
  - {spell: read-languages, name: Read Languages, order: 1, lists: [magic-user], duration: 2 turns}
  - {spell: read-magic, name: Read Magic, order: 1, lists: [magic-user], duration: 1 turn}
  - {spell: shield, name: Shield, order: 1, lists: [magic-user], duration: 2 turns}
  - {spell: sleep, name: Sleep, order: 1, lists: [magic-user], duration: 4d4 turns}
  - {spell: ventriloquism, name: Ventriloquism, order: 1, lists: [magic-user], duration: 2 turns}
  # Magic-user, order 2
  - {spell: continual-light, name: Continual Light, order: 2, lists: [magic-user], duration: permanent,
     reversible: true, description: "Its reverse is Continual Darkness."}
  - {spell: detect-evil, name: Detect Evil, order: 2, lists: [magic-user], duration: 2 turns}
  - {spell: detect-invisible, name: Detect Invisible, order: 2, lists: [magic-user], duration: 6 turns}
  - {spell: esp, name: ESP, order: 2, lists: [magic-user], duration: 12 turns}
  - {spell: invisibility, name: Invisibility, order: 2, lists: [magic-user], duration: permanent}
  - {spell: knock, name: Knock, order: 2, lists: [magic-user], duration: 1 round}
  - {spell: levitate, name: Levitate, order: 2, lists: [magic-user], duration: 6 turns + 1 per level}
  - {spell: locate-object, name: Locate Object, order: 2, lists: [magic-user], duration: 2 turns}
  - {spell: mirror-image, name: Mirror Image, order: 2, lists: [magic-user], duration: 6 turns}
  - {spell: phantasmal-force, name: Phantasmal Force, order: 2, lists: [magic-user], duration: concentration}
  - {spell: web, name: Web, order: 2, lists: [magic-user], duration: 48 turns}
  - {spell: wizard-lock, name: Wizard Lock, order: 2, lists: [magic-user], duration: permanent}
  # Magic-user, order 3
  - {spell: clairvoyance, name: Clairvoyance, order: 3, lists: [magic-user], duration: 12 turns}
  - {spell: dispel-magic, name: Dispel Magic, order: 3, lists: [magic-user], duration: instant}
  - {spell: fire-ball, name: Fire Ball, order: 3, lists: [magic-user], duration: instant}
  - {spell: fly, name: Fly, order: 3, lists: [magic-user], duration: 1d6 turns + 1 per level}
  - {spell: haste, name: Haste, order: 3, lists: [magic-user], duration: 3 turns}
  - {spell: hold-person, name: Hold Person, order: 3, lists: [magic-user], duration: 1 turn per level}
  - {spell: infravision, name: Infravision, order: 3, lists: [magic-user], duration: 1 day}
  - {spell: invisibility-10-radius, name: "Invisibility 10' Radius", order: 3, lists: [magic-user], duration: permanent}
  - {spell: lightning-bolt, name: Lightning Bolt, order: 3, lists: [magic-user], duration: instant}
  - {spell: protection-from-evil-10-radius, name: "Protection from Evil 10' Radius", order: 3, lists: [magic-user], duration: 12 turns}
  - {spell: protection-from-normal-missiles, name: Protection from Normal Missiles, order: 3, lists: [magic-user], duration: 12 turns}
  - {spell: water-breathing, name: Water Breathing, order: 3, lists: [magic-user], duration: 1 day}
  # Magic-user, order 4
  - {spell: charm-monster, name: Charm Monster, order: 4, lists: [magic-user], duration: until ended}
  - {spell: confusion, name: Confusion, order: 4, lists: [magic-user], duration: 12 rounds}
  - {spell: dimension-door, name: Dimension Door, order: 4, lists: [magic-user], duration: 1 round}
  - {spell: growth-of-plants, name: Growth of Plants, order: 4, lists: [magic-user], duration: permanent}
  - {spell: hallucinatory-terrain, name: Hallucinatory Terrain, order: 4, lists: [magic-user], duration: until ended}
  - {spell: massmorph, name: Massmorph, order: 4, lists: [magic-user], duration: permanent}
  - {spell: polymorph-others, name: Polymorph Others, order: 4, lists: [magic-user], duration: permanent}
  - {spell: polymorph-self, name: Polymorph Self, order: 4, lists: [magic-user], duration: 6 turns + 1 per level}
  - {spell: remove-curse, name: Remove Curse, order: 4, lists: [magic-user], duration: instant,
     reversible: true, reverse-duration: permanent, description: "Its reverse is Curse."}
  - {spell: wall-of-fire, name: Wall of Fire, order: 4, lists: [magic-user], duration: concentration}
  - {spell: wall-of-ice, name: Wall of Ice, order: 4, lists: [magic-user], duration: 12 turns}
  - {spell: wizard-eye, name: Wizard Eye, order: 4, lists: [magic-user], duration: 6 turns}
  # Magic-user, order 5
  - {spell: animate-dead, name: Animate Dead, order: 5, lists: [magic-user], duration: permanent}
  - {spell: cloudkill, name: Cloudkill, order: 5, lists: [magic-user], duration: 6 turns}
  - {spell: conjure-elemental, name: Conjure Elemental, order: 5, lists: [magic-user], duration: permanent}
  - {spell: contact-higher-plane, name: Contact Higher Plane, order: 5, lists: [magic-user]}
  - {spell: feeblemind, name: Feeblemind, order: 5, lists: [magic-user], duration: permanent}
  - {spell: hold-monster, name: Hold Monster, order: 5, lists: [magic-user], duration: 6 turns + 1 per level}
  - {spell: magic-jar, name: Magic Jar, order: 5, lists: [magic-user]}
  - {spell: pass-wall, name: Pass-Wall, order: 5, lists: [magic-user], duration: 3 turns}
  - {spell: telekinesis, name: Telekinesis, order: 5, lists: [magic-user], duration: "concentration, at most 6 rounds"}
  - {spell: teleport, name: Teleport, order: 5, lists: [magic-user], duration: instant}
  - {spell: transmute-rock-to-mud, name: Transmute Rock to Mud, order: 5, lists: [magic-user], duration: 3d6 days,
     reversible: true, reverse-duration: permanent, description: "Its reverse is Transmute Mud to Rock."}
  - {spell: wall-of-stone, name: Wall of Stone, order: 5, lists: [magic-user], duration: permanent}
  # Magic-user, order 6
  - {spell: anti-magic-shell, name: Anti-Magic Shell, order: 6, lists: [magic-user], duration: 12 turns}
  - {spell: control-weather, name: Control Weather, order: 6, lists: [magic-user], duration: concentration}
  - {spell: death-spell, name: Death Spell, order: 6, lists: [magic-user], duration: instant}
  - {spell: disintegrate, name: Disintegrate, order: 6, lists: [magic-user], duration: instant}
  - {spell: geas, name: Geas, order: 6, lists: [magic-user], duration: permanent,
     reversible: true, reverse-duration: instant, description: "Its reverse is Remove Geas."}
  - {spell: invisible-stalker, name: Invisible Stalker, order: 6, lists: [magic-user], duration: until ended}
  - {spell: lower-water, name: Lower Water, order: 6, lists: [magic-user], duration: 10 turns}
  - {spell: move-earth, name: Move Earth, order: 6, lists: [magic-user], duration: 6 turns}
  - {spell: part-water, name: Part Water, order: 6, lists: [magic-user], duration: 6 turns}
  - {spell: projected-image, name: Projected Image, order: 6, lists: [magic-user], duration: 6 turns}
  - {spell: reincarnation, name: Reincarnation, order: 6, lists: [magic-user], duration: permanent}
  - {spell: stone-to-flesh, name: Stone to Flesh, order: 6, lists: [magic-user], duration: permanent,
     reversible: true, description: "Its reverse is Flesh to Stone."}
  # Cleric, order 1
  - {spell: cure-light-wounds, name: Cure Light Wounds, order: 1, lists: [cleric], duration: instant,
     reversible: true, description: "Its reverse is Cause Light Wounds."}
  - {spell: detect-evil-cleric, name: Detect Evil, order: 1, lists: [cleric], duration: 6 turns}
  - {spell: detect-magic-cleric, name: Detect Magic, order: 1, lists: [cleric], duration: 2 turns}
  - {spell: light-cleric, name: Light, order: 1, lists: [cleric], duration: 12 turns,
     reversible: true, description: "Its reverse is Darkness."}
  - {spell: protection-from-evil-cleric, name: Protection from Evil, order: 1, lists: [cleric], duration: 12 turns}
  - {spell: purify-food-and-water, name: Purify Food and Water, order: 1, lists: [cleric], duration: permanent}
  - {spell: remove-fear, name: Remove Fear, order: 1, lists: [cleric], duration: 2 turns,
     reversible: true, description: "Its reverse is Cause Fear."}
  - {spell: resist-cold, name: Resist Cold, order: 1, lists: [cleric], duration: 6 turns}
  # Cleric, order 2
  - {spell: bless, name: Bless, order: 2, lists: [cleric], duration: 6 turns,
     reversible: true, description: "Its reverse is Blight."}
  - {spell: find-traps, name: Find Traps, order: 2, lists: [cleric], duration: 2 turns}
  - {spell: hold-person-cleric, name: Hold Person, order: 2, lists: [cleric], duration: 9 turns}
  - {spell: know-alignment, name: Know Alignment, order: 2, lists: [cleric], duration: 1 round}
  - {spell: resist-fire, name: Resist Fire, order: 2, lists: [cleric], duration: 2 turns}
  - {spell: silence-15-radius, name: "Silence 15' Radius", order: 2, lists: [cleric], duration: 12 turns}
  - {spell: snake-charm, name: Snake Charm, order: 2, lists: [cleric], duration: 1d4+1 turns}
  - {spell: speak-with-animals, name: Speak with Animals, order: 2, lists: [cleric], duration: 6 turns}
  # Cleric, order 3
  - {spell: continual-light-cleric, name: Continual Light, order: 3, lists: [cleric], duration: permanent,
     reversible: true, description: "Its reverse is Continual Darkness."}
  - {spell: cure-disease, name: Cure Disease, order: 3, lists: [cleric], duration: instant,
     reversible: true, description: "Its reverse is Cause Disease."}
  - {spell: growth-of-animal, name: Growth of Animal, order: 3, lists: [cleric], duration: 12 turns}
  - {spell: locate-object-cleric, name: Locate Object, order: 3, lists: [cleric], duration: 6 turns}
  - {spell: remove-curse-cleric, name: Remove Curse, order: 3, lists: [cleric], duration: instant,
     reversible: true, reverse-duration: permanent, description: "Its reverse is Curse."}
  - {spell: striking, name: Striking, order: 3, lists: [cleric], duration: 1 turn}
  # Cleric, order 4
  - {spell: create-water, name: Create Water, order: 4, lists: [cleric], duration: permanent}
  - {spell: cure-serious-wounds, name: Cure Serious Wounds, order: 4, lists: [cleric], duration: instant,
     reversible: true, description: "Its reverse is Cause Serious Wounds."}
  - {spell: neutralize-poison, name: Neutralize Poison, order: 4, lists: [cleric], duration: instant}
  - {spell: protection-from-evil-10-radius-cleric, name: "Protection from Evil 10' Radius", order: 4, lists: [cleric], duration: 12 turns}
  - {spell: speak-with-plants, name: Speak with Plants, order: 4, lists: [cleric], duration: 3 turns}
  - {spell: sticks-to-snakes, name: Sticks to Snakes, order: 4, lists: [cleric], duration: 6 turns}
  # Cleric, order 5
  - {spell: commune, name: Commune, order: 5, lists: [cleric], duration: 3 turns}
  - {spell: create-food, name: Create Food, order: 5, lists: [cleric], duration: permanent}
  - {spell: dispel-evil, name: Dispel Evil, order: 5, lists: [cleric], duration: "concentration, at most 1 turn"}
  - {spell: insect-plague, name: Insect Plague, order: 5, lists: [cleric], duration: "concentration, at most 1 day"}
  - {spell: quest, name: Quest, order: 5, lists: [cleric], duration: until ended,
     reversible: true, reverse-duration: instant, description: "Its reverse is Remove Quest."}
  - {spell: raise-dead, name: Raise Dead, order: 5, lists: [cleric], duration: instant,
     reversible: true, description: "Its reverse is Finger of Death."}
