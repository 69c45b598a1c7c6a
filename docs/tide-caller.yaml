# A Vancian rulebook with a class of its own: the tide-caller, a priest of the sea who reaches seven orders.
# Start a campaign from this file, or upload it to one that is running.
extends: vancian
title: Vancian magic with tide-callers

# A class names its spell list, which may be new or another class's, and is arcane or divine.
classes:
  tide-caller: {list: tide, magic: divine}

# Its table is called after it. A row holds from its level up to the next row, and stops after its last order.
tables:
  tide-caller-slots:
    1: [1]
    3: [2, 1]
    5: [2, 2, 1]
    7: [3, 2, 2, 1]
    9: [3, 3, 2, 2, 1]
    11: [4, 3, 3, 2, 2, 1]
    13: [4, 4, 3, 3, 2, 2, 1]

titles:
  tide-caller: {1: Wader, 7: Pilot, 13: Voice of the Deep}

spells:
  - {name: Sweeten Brine, order: 1, lists: [tide], duration: permanent, description: A cask of sea water is fit to drink.}
  - {name: Sea Legs, order: 2, lists: [tide], duration: 6 turns, reversible: true, description: One creature keeps its footing on any deck.}
  - {name: Call the Fog, order: 3, lists: [tide], duration: 1 turn per level, description: Fog rolls in from the nearest water.}
  - {name: Gills, order: 4, lists: [tide], duration: 1 day, description: The whole crew breathes under water.}
  - {name: Undertow, order: 5, lists: [tide], duration: concentration, description: A current drags swimmers and small boats out to sea.}
  - {name: Raise the Wreck, order: 6, lists: [tide], duration: 12 hours, description: A sunken ship floats until the tide has turned twice.}
  - {name: Spring Tide, order: 7, lists: [tide], duration: 6 hours, reversible: true, description: The sea stands twenty feet higher along a mile of coast.}
