# Study scrolls, after Smoldering Wizard's house rules for Original D&D (2020).
# Class slots, titles, spell names and research follow Men & Magic.
# Marks such as S9 name a rule on Ledgerdemain's rules page. A spell's "order" is its spell level.
system: study-scrolls
title: Study scrolls for Original D&D
coin: gp

options:
  bonus-slots-need-class-slots: true    # S1: bonus slots only in orders that the class table gives
  held-spell-takes-new-slot: true       # S6: a spell held over dawn takes a slot of the new day
  cleric-retries-broken-spell: false    # S7: a cleric may prepare a lost spell again that day
  server-throws-players-dice: false  # C24: players may not type a roll

numbers:
  # S3: morning study; hour 0 is dawn
  study-hours: 1
  last-study-hour: 5
  # S9: scribing a casting scroll
  scribing-price-per-order: 100
  scribing-days-per-order: 7
  # S13: another church's study scroll
  deciphering-days-per-order: 7
  # S14: research and copying; the investment doubles with each order, and the chance is in percent
  first-order-investment: 2000
  chance-per-investment: 20
  research-days-per-order: 7
  copying-days-per-order: 7
  # C15: what each coin is worth in copper
  cp-per-pp: 500
  cp-per-gp: 100
  cp-per-ep: 50
  cp-per-sp: 10
  # C17: how many turns a light burns
  torch-turns: 6
  lantern-turns: 24

# S1: a level or score past the end of a table uses its last row.
tables:
  magic-user-slots:      # level: slots of orders 1 to 6
    1: [1, 0, 0, 0, 0, 0]
    2: [2, 0, 0, 0, 0, 0]
    3: [3, 1, 0, 0, 0, 0]
    4: [4, 2, 0, 0, 0, 0]
    5: [4, 2, 1, 0, 0, 0]
    6: [4, 2, 2, 0, 0, 0]
    7: [4, 3, 2, 1, 0, 0]
    8: [4, 3, 3, 2, 0, 0]
    9: [4, 3, 3, 2, 1, 0]
    10: [4, 4, 3, 3, 2, 0]
    11: [4, 4, 4, 3, 3, 0]
    12: [4, 4, 4, 4, 4, 1]
    13: [5, 5, 5, 4, 4, 2]
    14: [5, 5, 5, 4, 4, 3]
    15: [5, 5, 5, 4, 4, 4]
    16: [5, 5, 5, 5, 5, 5]
    17: [6, 6, 6, 5, 5, 5]
    18: [6, 6, 6, 6, 6, 6]
  cleric-slots:          # level: slots of orders 1 to 6 (rows 12 and 13 vary between printings)
    1: [0, 0, 0, 0, 0, 0]
    2: [1, 0, 0, 0, 0, 0]
    3: [2, 0, 0, 0, 0, 0]
    4: [2, 1, 0, 0, 0, 0]
    5: [2, 2, 0, 0, 0, 0]
    6: [2, 2, 1, 1, 0, 0]
    7: [2, 2, 2, 1, 1, 0]
    8: [2, 2, 2, 2, 2, 0]
    9: [3, 3, 3, 2, 2, 0]
    10: [3, 3, 3, 3, 3, 0]
    11: [4, 4, 4, 3, 3, 0]
    12: [4, 4, 4, 4, 4, 0]
    13: [5, 5, 5, 4, 4, 0]
  bonus-slots:           # Intelligence or Wisdom: extra slots of orders 1 to 6 (one row, not a sum)
    13: [1, 0, 0, 0, 0, 0]
    14: [2, 0, 0, 0, 0, 0]
    15: [2, 1, 0, 0, 0, 0]
    16: [2, 2, 0, 0, 0, 0]
    17: [3, 2, 1, 0, 0, 0]
    18: [3, 2, 1, 1, 0, 0]

titles:                  # from this level up: title
  magic-user:
    1: Medium
    2: Seer
    3: Conjurer
    4: Theurgist
    5: Thaumaturgist
    6: Magician
    7: Enchanter
    8: Warlock
    9: Sorcerer
    10: Necromancer
    11: Wizard
  cleric:
    1: Acolyte
    2: Adept
    3: Village Priest
    4: Vicar
    5: Curate
    6: Bishop
    7: Lama
    8: Patriarch

# S2: a name on both class lists is two spells, and the cleric's id ends in -cleric.
# C17: the durations are those of Men & Magic as the OpenFRP74 data gives them. A spell for which it states none has none here.
spells:
  # Magic-user, order 1
  - {spell: detect-magic, name: Detect Magic, order: 1, lists: [magic-user]}
  - {spell: hold-portal, name: Hold Portal, order: 1, lists: [magic-user], duration: 2d6 turns}
  - {spell: read-magic, name: Read Magic, order: 1, lists: [magic-user]}
  - {spell: read-languages, name: Read Languages, order: 1, lists: [magic-user]}
  - {spell: protection-from-evil, name: Protection from Evil, order: 1, lists: [magic-user], duration: 6 turns}
  - {spell: light, name: Light, order: 1, lists: [magic-user], duration: 6 turns + 1 per level}
  - {spell: charm-person, name: Charm Person, order: 1, lists: [magic-user], duration: until ended}
  - {spell: sleep, name: Sleep, order: 1, lists: [magic-user]}

  # Magic-user, order 2
  - {spell: detect-invisible-objects, name: Detect Invisible (Objects), order: 2, lists: [magic-user], duration: 6 turns}
  - {spell: levitate, name: Levitate, order: 2, lists: [magic-user], duration: 6 turns + 1 per level}
  - {spell: phantasmal-forces, name: Phantasmal Forces, order: 2, lists: [magic-user], duration: concentration}
  - {spell: locate-object, name: Locate Object, order: 2, lists: [magic-user]}
  - {spell: invisibility, name: Invisibility, order: 2, lists: [magic-user], duration: until ended}
  - {spell: wizard-lock, name: Wizard Lock, order: 2, lists: [magic-user], duration: until ended}
  - {spell: detect-evil, name: Detect Evil, order: 2, lists: [magic-user], duration: 2 turns}
  - {spell: esp, name: ESP, order: 2, lists: [magic-user], duration: 12 turns}
  - {spell: continual-light, name: Continual Light, order: 2, lists: [magic-user], duration: until ended}
  - {spell: knock, name: Knock, order: 2, lists: [magic-user]}

  # Magic-user, order 3
  - {spell: fly, name: Fly, order: 3, lists: [magic-user], duration: 1d6 turns + 1 per level}
  - {spell: hold-person, name: Hold Person, order: 3, lists: [magic-user], duration: 6 turns + 1 per level}
  - {spell: dispel-magic, name: Dispel Magic, order: 3, lists: [magic-user]}
  - {spell: clairvoyance, name: Clairvoyance, order: 3, lists: [magic-user]}
  - {spell: clairaudience, name: Clairaudience, order: 3, lists: [magic-user]}
  - {spell: fire-ball, name: Fire Ball, order: 3, lists: [magic-user]}
  - {spell: lightning-bolt, name: Lightning Bolt, order: 3, lists: [magic-user]}
  - {spell: protection-from-evil-10-radius, name: Protection from Evil 10' Radius, order: 3, lists: [magic-user], duration: 12 turns}
  - {spell: invisibility-10-radius, name: Invisibility 10' Radius, order: 3, lists: [magic-user]}
  - {spell: infravision, name: Infravision, order: 3, lists: [magic-user], duration: 1 day}
  - {spell: slow-spell, name: Slow Spell, order: 3, lists: [magic-user], duration: 3 turns}
  - {spell: haste-spell, name: Haste Spell, order: 3, lists: [magic-user], duration: 3 turns}
  - {spell: protection-from-normal-missiles, name: Protection from Normal Missiles, order: 3, lists: [magic-user], duration: 12 turns}
  - {spell: water-breathing, name: Water Breathing, order: 3, lists: [magic-user], duration: 12 turns}

  # Magic-user, order 4
  - {spell: polymorph-self, name: Polymorph Self, order: 4, lists: [magic-user], duration: 6 turns + 1 per level}
  - {spell: polymorph-others, name: Polymorph Others, order: 4, lists: [magic-user], duration: until ended}
  - {spell: remove-curse, name: Remove Curse, order: 4, lists: [magic-user]}
  - {spell: wall-of-fire, name: Wall of Fire, order: 4, lists: [magic-user], duration: concentration}
  - {spell: wall-of-ice, name: Wall of Ice, order: 4, lists: [magic-user]}
  - {spell: confusion, name: Confusion, order: 4, lists: [magic-user], duration: 12 turns}
  - {spell: charm-monster, name: Charm Monster, order: 4, lists: [magic-user]}
  - {spell: growth-of-plants, name: Growth of Plants, order: 4, lists: [magic-user], duration: until ended}
  - {spell: dimension-door, name: Dimension Door, order: 4, lists: [magic-user]}
  - {spell: wizard-eye, name: Wizard Eye, order: 4, lists: [magic-user], duration: 6 turns}
  - {spell: massmorph, name: Massmorph, order: 4, lists: [magic-user], duration: until ended}
  - {spell: hallucinatory-terrain, name: Hallucinatory Terrain, order: 4, lists: [magic-user], duration: until ended}

  # Magic-user, order 5
  - {spell: teleport, name: Teleport, order: 5, lists: [magic-user]}
  - {spell: hold-monster, name: Hold Monster, order: 5, lists: [magic-user]}
  - {spell: conjure-elemental, name: Conjure Elemental, order: 5, lists: [magic-user], duration: until ended}
  - {spell: telekinesis, name: Telekinesis, order: 5, lists: [magic-user], duration: 6 turns}
  - {spell: transmute-rock-to-mud, name: Transmute Rock to Mud, order: 5, lists: [magic-user]}
  - {spell: wall-of-stone, name: Wall of Stone, order: 5, lists: [magic-user], duration: until ended}
  - {spell: wall-of-iron, name: Wall of Iron, order: 5, lists: [magic-user], duration: 12 turns}
  - {spell: animate-dead, name: Animate Dead, order: 5, lists: [magic-user], duration: until ended}
  - {spell: magic-jar, name: Magic Jar, order: 5, lists: [magic-user]}
  - {spell: contact-higher-plane, name: Contact Higher Plane, order: 5, lists: [magic-user]}
  - {spell: pass-wall, name: Pass-Wall, order: 5, lists: [magic-user], duration: 3 turns}
  - {spell: cloudkill, name: Cloudkill, order: 5, lists: [magic-user], duration: 6 turns}
  - {spell: feeblemind, name: Feeblemind, order: 5, lists: [magic-user], duration: until ended}
  - {spell: growth-of-animals, name: Growth of Animals, order: 5, lists: [magic-user], duration: 12 turns}

  # Magic-user, order 6
  - {spell: stone-to-flesh, name: Stone to Flesh, order: 6, lists: [magic-user], duration: permanent}
  - {spell: reincarnation, name: Reincarnation, order: 6, lists: [magic-user]}
  - {spell: invisible-stalker, name: Invisible Stalker, order: 6, lists: [magic-user], duration: until ended}
  - {spell: lower-water, name: Lower Water, order: 6, lists: [magic-user], duration: 10 turns}
  - {spell: part-water, name: Part Water, order: 6, lists: [magic-user], duration: 6 turns}
  - {spell: projected-image, name: Projected Image, order: 6, lists: [magic-user], duration: 6 turns}
  - {spell: anti-magic-shell, name: Anti-Magic Shell, order: 6, lists: [magic-user], duration: 12 turns}
  - {spell: death-spell, name: Death Spell, order: 6, lists: [magic-user]}
  - {spell: geas, name: Geas, order: 6, lists: [magic-user], duration: until ended}
  - {spell: disintegrate, name: Disintegrate, order: 6, lists: [magic-user]}
  - {spell: move-earth, name: Move Earth, order: 6, lists: [magic-user], duration: 6 turns}
  - {spell: control-weather, name: Control Weather, order: 6, lists: [magic-user]}

  # Cleric, order 1
  - {spell: cure-light-wounds, name: Cure Light Wounds, order: 1, lists: [cleric], reversible: true}
  - {spell: purify-food-and-water, name: Purify Food & Water, order: 1, lists: [cleric], reversible: true}
  - {spell: detect-magic-cleric, name: Detect Magic, order: 1, lists: [cleric]}
  - {spell: detect-evil-cleric, name: Detect Evil, order: 1, lists: [cleric], duration: 6 turns, reversible: true}
  - {spell: protection-from-evil-cleric, name: Protection from Evil, order: 1, lists: [cleric], reversible: true}
  - {spell: light-cleric, name: Light, order: 1, lists: [cleric], reversible: true}

  # Cleric, order 2
  - {spell: find-traps, name: Find Traps, order: 2, lists: [cleric], duration: 2 turns}
  - {spell: hold-person-cleric, name: Hold Person, order: 2, lists: [cleric], duration: 9 turns}
  - {spell: bless, name: Bless, order: 2, lists: [cleric], duration: 6 turns, reversible: true}
  - {spell: speak-with-animals, name: Speak with Animals, order: 2, lists: [cleric], duration: 6 turns}

  # Cleric, order 3
  - {spell: remove-curse-cleric, name: Remove Curse, order: 3, lists: [cleric]}
  - {spell: cure-disease, name: Cure Disease, order: 3, lists: [cleric], reversible: true}
  - {spell: locate-object-cleric, name: Locate Object, order: 3, lists: [cleric]}
  - {spell: continual-light-cleric, name: Continual Light, order: 3, lists: [cleric], reversible: true}

  # Cleric, order 4
  - {spell: neutralize-poison, name: Neutralize Poison, order: 4, lists: [cleric]}
  - {spell: cure-serious-wounds, name: Cure Serious Wounds, order: 4, lists: [cleric], reversible: true}
  - {spell: protection-from-evil-10-radius-cleric, name: Protection from Evil 10' Radius, order: 4, lists: [cleric], reversible: true}
  - {spell: turn-sticks-to-snakes, name: Turn Sticks to Snakes, order: 4, lists: [cleric], duration: 6 turns}
  - {spell: speak-with-plants, name: Speak with Plants, order: 4, lists: [cleric], duration: 6 turns}
  - {spell: create-water, name: Create Water, order: 4, lists: [cleric]}

  # Cleric, order 5
  - {spell: dispel-evil, name: Dispel Evil, order: 5, lists: [cleric], reversible: true}
  - {spell: raise-dead, name: Raise Dead, order: 5, lists: [cleric], reversible: true}
  - {spell: commune, name: Commune, order: 5, lists: [cleric]}
  - {spell: quest, name: Quest, order: 5, lists: [cleric]}
  - {spell: insect-plague, name: Insect Plague, order: 5, lists: [cleric], duration: 1 day}
  - {spell: create-food, name: Create Food, order: 5, lists: [cleric]}
