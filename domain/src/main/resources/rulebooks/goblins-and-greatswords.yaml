# The magic rules of Goblins & Greatswords, after "A few basics of magic" (The Dragon's Flagon, 2015).
# Marks such as G7 name a rule on Ledgerdemain's rules page.
system: goblins-and-greatswords
title: Goblins & Greatswords
coin: sp

options:
  higher-slot-pays: false      # G4: a higher slot may pay for a lower spell
  free-cantrip: true           # G5: order 0 brings a free spell too
  bar-gives-no-bonus: true     # G11: a failure that bars the spell earns no bonus
  best-assistant-only: true    # G13: when false, assistants add up
  server-throws-players-dice: false  # C24: players may not type a roll

numbers:
  # G7: base price and time
  research-price-per-order: 1000
  research-days-per-order: 5
  # G8: what each order of a similar spell is worth, and the floors
  similar-price-per-order: 500
  similar-days-per-order: 2
  similar-bonus-per-order: 1
  least-research-price: 500
  least-research-days: 1
  # G10 to G12: the d20 roll
  roll-target: 10
  roll-penalty-per-order: 2
  failure-bonus: 1
  book-bonus: 2
  # G13: a novice cannot cast the order; a fee is per day and per level of the assistant
  full-time-bonus: 3
  full-time-novice-bonus: 1
  consulting-bonus: 1
  consulting-novice-bonus: 0
  full-time-fee: 100
  consulting-fee: 10
  # C15: what each coin is worth in copper
  cp-per-pp: 500
  cp-per-gp: 100
  cp-per-ep: 50
  cp-per-sp: 10
  # C17: how many turns a light burns
  torch-turns: 6
  lantern-turns: 24

# The source prints no tables and points to B/X, so these assume B/X (mage 14 and cleric 11-14
# follow Old-School Essentials). A level or score past the end of a table uses its last row.
tables:
  mage-slots:            # level: slots of orders 1 to 6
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
  cleric-slots:          # level: slots of orders 1 to 6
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
  ability-adjustments:   # from this score up: adjustment
    3: [-3]
    4: [-2]
    6: [-1]
    9: [0]
    13: [1]
    16: [2]
    18: [3]

# G14: the source has no spell list, so these are Ledgerdemain's own. A shared family suggests
# that two spells are similar (G8); the GM decides. A turn is ten minutes.
spells:
  # Order 0: cantrips and orisons
  - {spell: good-impression, name: Good Impression, order: 0, lists: [mind], duration: instant, family: charm,
     description: "One stranger feels sure they have met you before, and that it went well."}
  - {spell: false-footfall, name: False Footfall, order: 0, lists: [mind], duration: instant, family: illusion,
     description: "A step, a cough or a creak sounds from a spot you choose within 30 feet."}
  - {spell: yawn, name: Yawn, order: 0, lists: [mind], duration: instant, family: sleep,
     description: "One creature in sight yawns hugely and shuts its eyes for the space of a breath."}
  - {spell: nudge, name: Nudge, order: 0, lists: [mind, matter], duration: instant, family: telekinesis,
     description: "A loose thing no heavier than a key slides a foot, from up to 20 feet away."}
  - {spell: spark, name: Spark, order: 0, lists: [matter], duration: instant, family: fire,
     description: "A spark leaps from your fingertip, enough to light a candle, a pipe or dry tinder."}
  - {spell: darn, name: Darn, order: 0, lists: [matter], duration: instant, family: making,
     description: "A tear, crack or snapped link no longer than your thumb closes without a seam."}
  - {spell: sound-the-stone, name: Sound the Stone, order: 0, lists: [matter], duration: instant, family: stone,
     description: "Rap on a wall to learn how thick it is, up to 10 feet, and whether a hollow lies behind."}
  - {spell: votive-glow, name: Votive Glow, order: 0, lists: [divine], duration: concentration, family: light,
     description: "Your holy symbol shines like a candle for as long as you keep murmuring a prayer."}
  - {spell: last-rites, name: Last Rites, order: 0, lists: [divine], duration: instant, family: death,
     description: "A corpse whose eyes you close is shunned by vermin and cannot rise before the next dawn."}
  - {spell: table-grace, name: Table Grace, order: 0, lists: [divine], duration: instant, family: blessing,
     description: "Bread and drink you pray over turn bitter on the tongue if they are spoiled or poisoned."}
  - {spell: stanch, name: Stanch, order: 0, lists: [divine, nature], duration: instant, family: healing,
     description: "One wound stops bleeding under your palm. It restores no hit points."}
  - {spell: gentle-hand, name: Gentle Hand, order: 0, lists: [nature], duration: concentration, family: beasts,
     description: "A frightened horse, mule or dog stands quiet while you keep a hand on it."}
  - {spell: sprout, name: Sprout, order: 0, lists: [nature], duration: instant, family: plants,
     description: "A seed in your fist grows a foot of green shoot, or a bud opens out of season."}
  - {spell: smell-the-wind, name: Smell the Wind, order: 0, lists: [nature], duration: instant, family: weather,
     description: "Under open sky, you know which way is north and what weather the next six hours bring."}
  - {spell: wring, name: Wring, order: 0, lists: [matter, nature], duration: instant, family: water,
     description: "Up to a pint of water runs out of a cloak, a book or a patch of moss and into your cup."}

  # Order 1
  - {spell: slumber, name: Slumber, order: 1, lists: [mind], duration: 1 hour, family: sleep,
     description: "Up to 2d4 Hit Dice of creatures not yet fighting doze for an hour, or until shaken."}
  - {spell: old-friend, name: Old Friend, order: 1, lists: [mind], duration: until ended, family: charm,
     description: "One person who fails a save takes you for a childhood friend until sunset."}
  - {spell: borrowed-face, name: Borrowed Face, order: 1, lists: [mind], duration: 1 hour, family: illusion,
     description: "For an hour you look like someone you have seen today. Your voice stays your own."}
  - {spell: silent-word, name: Silent Word, order: 1, lists: [mind], duration: 1 turn, family: telepathy,
     description: "For a turn, you and one willing creature in sight can talk without a sound."}
  - {spell: kindle, name: Kindle, order: 1, lists: [matter], duration: instant, family: fire,
     description: "Wood, cloth or oil within 30 feet that nobody holds catches fire, even if sodden."}
  - {spell: rust, name: Rust, order: 1, lists: [matter], duration: instant, family: making,
     description: "A touched lock, hinge or blade corrodes in a minute, and snaps at the next hard blow."}
  - {spell: handholds, name: Handholds, order: 1, lists: [matter], duration: 1 turn, family: stone,
     description: "For a turn, rock dents like clay under your fingers and toes, leaving a ladder for others."}
  - {spell: borrowed-claws, name: Borrowed Claws, order: 1, lists: [matter, nature], duration: 1 hour, family: shapechange,
     description: "For an hour your hands are a badger's: dig a yard of earth a turn, or rake for 1d4."}
  - {spell: salt-line, name: Salt Line, order: 1, lists: [divine], duration: 1 hour, family: warding,
     description: "For an hour, undead and unholy things must save to cross a 10-foot line of salt you pour."}
  - {spell: benediction, name: Benediction, order: 1, lists: [divine], duration: until ended, family: blessing,
     description: "One companion may reroll a single attack or saving throw before the next dawn."}
  - {spell: uneasy-conscience, name: Uneasy Conscience, order: 1, lists: [mind, divine], duration: 1 turn, family: omen,
     description: "For a turn, your teeth ache when anyone within 30 feet means you harm."}
  - {spell: mend-wounds, name: Mend Wounds, order: 1, lists: [divine, nature], duration: instant, family: healing,
     description: "Cuts close and bruises fade: a creature you touch regains 1d6+1 hit points."}
  - {spell: barnyard-gossip, name: Barnyard Gossip, order: 1, lists: [nature], duration: instant, family: beasts,
     description: "One animal answers three questions as best it understands them, and expects to be fed."}
  - {spell: snagroot, name: Snagroot, order: 1, lists: [nature], duration: 1 turn, family: plants,
     description: "Roots and weeds in a 20-foot square clutch at ankles for a turn: save or fall when running."}
  - {spell: ground-mist, name: Ground Mist, order: 1, lists: [nature], duration: 1 hour, family: weather,
     description: "Waist-high fog spreads 60 feet around you for an hour, hiding whatever crouches in it."}

  # Order 2
  - {spell: loose-tongue, name: Loose Tongue, order: 2, lists: [mind], duration: 1 turn, family: charm,
     description: "Someone who shares your drink must save or chatter for a turn about what they should not."}
  - {spell: beneath-notice, name: Beneath Notice, order: 2, lists: [mind], duration: 1 hour, family: illusion,
     description: "For an hour eyes slide past you, until you speak, strike or stand in someone's way."}
  - {spell: eavesdrop, name: Eavesdrop, order: 2, lists: [mind], duration: 1 turn, family: telepathy,
     description: "For a turn you hear the uppermost thoughts of one creature within 60 feet, even past a door."}
  - {spell: long-reach, name: Long Reach, order: 2, lists: [mind, matter], duration: 1 turn, family: telekinesis,
     description: "For a turn you work latches and lift up to 10 pounds from as far as 60 feet away."}
  - {spell: shape-flame, name: Shape Flame, order: 2, lists: [matter], duration: concentration, family: fire,
     description: "While you concentrate, a fire in sight doubles, dwindles, takes a shape or creeps 10 feet a round."}
  - {spell: doll-size, name: Doll Size, order: 2, lists: [matter], duration: 1 hour, family: shapechange,
     description: "A willing creature and its gear shrink to six inches tall for an hour."}
  - {spell: weld, name: Weld, order: 2, lists: [matter], duration: until ended, family: making,
     description: "Two touching things, such as a door and its frame, become one piece until you say otherwise."}
  - {spell: telltale-lantern, name: Telltale Lantern, order: 2, lists: [divine], duration: 1 hour, family: light,
     description: "For an hour, invisible things and walking spirits cast shadows in the light of your lamp."}
  - {spell: cast-the-lots, name: Cast the Lots, order: 2, lists: [divine], duration: instant, family: omen,
     description: "Thrown knucklebones show whether one deed, done within the hour, bodes well, ill or both."}
  - {spell: grave-pallor, name: Grave Pallor, order: 2, lists: [divine], duration: 1 hour, family: death,
     description: "For an hour, mindless undead take you and one companion for their own kind."}
  - {spell: draw-venom, name: Draw Venom, order: 2, lists: [divine, nature], duration: instant, family: healing,
     description: "Poison taken within the last turn beads out on the skin, and the victim saves again at +4."}
  - {spell: crow-courier, name: Crow Courier, order: 2, lists: [nature], duration: until ended, family: beasts,
     description: "A wild bird carries a note or a ring to a place you know, up to a day's flight away."}
  - {spell: oakhide, name: Oakhide, order: 2, lists: [nature], duration: 1 hour, family: plants,
     description: "Bark covers a willing creature for an hour: armour as good as mail, but it burns."}
  - {spell: gust, name: Gust, order: 2, lists: [nature], duration: instant, family: weather,
     description: "A 60-foot blast of wind snuffs torches, clears smoke and bowls over anything goblin-sized."}
  - {spell: rime-bridge, name: Rime Bridge, order: 2, lists: [matter, nature], duration: 1 turn, family: water,
     description: "Water freezes into a path a yard wide and 60 feet long, which bears a laden mule for a turn."}

  # Order 3
  - {spell: sleepwalk, name: Sleepwalk, order: 3, lists: [mind], duration: until ended, family: sleep,
     description: "A sleeper who fails a save rises, runs one simple errand you whisper, and remembers nothing."}
  - {spell: phantom-company, name: Phantom Company, order: 3, lists: [mind], duration: 1 turn, family: illusion,
     description: "Up to twenty figures march, talk and clatter as you direct for a turn. A touch undoes one."}
  - {spell: unseen-stair, name: Unseen Stair, order: 3, lists: [mind], duration: 1 turn, family: telekinesis,
     description: "For a turn you climb and walk on empty air, and so does anyone holding your hand."}
  - {spell: oathbinding, name: Oathbinding, order: 3, lists: [mind, divine], duration: until ended, family: charm,
     description: "Whoever breaks a promise freely sworn on your hand is struck dumb for a month, and you know it."}
  - {spell: fire-burst, name: Fire Burst, order: 3, lists: [matter], duration: instant, family: fire,
     description: "An existing fire bursts and goes out: 1d6 in 5 feet for a torch, 3d6 in 15 for a campfire, 6d6 in 30 for a pyre."}
  - {spell: knead-stone, name: Knead Stone, order: 3, lists: [matter], duration: 1 turn, family: stone,
     description: "For a turn you work up to a cubic yard of stone like dough. It hardens as you leave it."}
  - {spell: unweave, name: Unweave, order: 3, lists: [matter], duration: instant, family: making,
     description: "One lasting spell on a thing or a place comes apart, unless its caster makes a save."}
  - {spell: question-the-skull, name: Question the Skull, order: 3, lists: [divine], duration: instant, family: death,
     description: "A corpse that still has its jaw answers three questions, as honestly as it did in life."}
  - {spell: lift-curse, name: Lift Curse, order: 3, lists: [divine], duration: permanent, family: blessing,
     description: "A curse passes from its victim into a clay doll, and returns if the doll is ever broken."}
  - {spell: hallowed-camp, name: Hallowed Camp, order: 3, lists: [divine], duration: until ended, family: warding,
     description: "Until dawn, unholy things cannot come within 20 feet of your fire while someone keeps it fed."}
  - {spell: break-fever, name: Break Fever, order: 3, lists: [divine, nature], duration: instant, family: healing,
     description: "One disease, mundane or magical, is sweated out in a single night's sleep."}
  - {spell: call-the-pack, name: Call the Pack, order: 3, lists: [nature], duration: until ended, family: beasts,
     description: "Within a turn, 2d4 wolves or like beasts of the region arrive to hunt beside you until dawn."}
  - {spell: briar-wall, name: Briar Wall, order: 3, lists: [nature], duration: permanent, family: plants,
     description: "A hedge 10 feet high and 40 long springs from soil. Forcing it takes a turn and deals 1d6."}
  - {spell: cloudburst, name: Cloudburst, order: 3, lists: [nature], duration: 1 hour, family: weather,
     description: "An hour's downpour over a mile of open country douses fires, erases tracks and slackens bowstrings."}
  - {spell: gills, name: Gills, order: 3, lists: [matter, nature], duration: 4 hours, family: water,
     description: "Up to six creatures breathe water instead of air for four hours, or until they cough it out."}

  # Order 4
  - {spell: pick-the-memory, name: Pick the Memory, order: 4, lists: [mind], duration: instant, family: telepathy,
     description: "On a failed save, you take one hour from a touched creature's memory and keep it as your own."}
  - {spell: sow-discord, name: Sow Discord, order: 4, lists: [mind], duration: 1 turn, family: charm,
     description: "Up to twelve creatures must save or spend a turn quarrelling over old grudges and shares of loot."}
  - {spell: false-hall, name: False Hall, order: 4, lists: [mind], duration: 1 day, family: illusion,
     description: "For a day, a room or clearing looks, sounds and smells like another you know, pits and all."}
  - {spell: dream-visit, name: Dream Visit, order: 4, lists: [mind, divine], duration: 1 turn, family: sleep,
     description: "You enter the dream of a sleeper whose name you know, at any distance, and talk for a turn."}
  - {spell: salamander-skin, name: Salamander Skin, order: 4, lists: [matter], duration: 1 hour, family: fire,
     description: "For an hour, you and two others take no harm from flame or smoke and can carry coals bare-handed."}
  - {spell: giant-stature, name: Giant Stature, order: 4, lists: [matter], duration: 1 turn, family: shapechange,
     description: "For a turn, a willing creature stands 12 feet tall with an ogre's strength. Mind the ceiling."}
  - {spell: instant-journeyman, name: Instant Journeyman, order: 4, lists: [matter], duration: instant, family: making,
     description: "Raw stuff at hand becomes what a crafter could make of it in a week: a boat, a ladder, a cage."}
  - {spell: beast-shape, name: Beast Shape, order: 4, lists: [matter, nature], duration: 1 day, family: shapechange,
     description: "Holding its fur, scale or feather, you become a natural animal, mouse to bear, for up to a day."}
  - {spell: captive-noon, name: Captive Noon, order: 4, lists: [divine], duration: 1 turn, family: light,
     description: "True sunlight fills 60 feet around you for a turn, with all that this means for things of the night."}
  - {spell: evil-eye, name: Evil Eye, order: 4, lists: [divine], duration: until ended, family: blessing,
     description: "One who meets your gaze must save or take the worse of two dice on every attack until they atone."}
  - {spell: pilgrim-needle, name: Pilgrim Needle, order: 4, lists: [divine], duration: 1 day, family: omen,
     description: "For a day, a needle on a thread points toward one person, relic or shrine that you name."}
  - {spell: knit-bones, name: Knit Bones, order: 4, lists: [divine, nature], duration: 1 turn, family: healing,
     description: "Over a turn, a creature you touch regains 3d6+3 hit points and its broken bones set straight."}
  - {spell: plague-of-wasps, name: Plague of Wasps, order: 4, lists: [nature], duration: 1 turn, family: beasts,
     description: "A 30-foot swarm drifts where you point for a turn. None in it can cast or aim, and animals bolt."}
  - {spell: root-road, name: Root Road, order: 4, lists: [nature], duration: instant, family: plants,
     description: "You and six companions step into one tree and out of another of its kind within five miles."}
  - {spell: fair-wind, name: Fair Wind, order: 4, lists: [nature], duration: 1 day, family: weather,
     description: "For a day, a steady wind from the quarter you choose follows you or your ship."}

  # Order 5
  - {spell: puppet, name: Puppet, order: 5, lists: [mind], duration: 1 hour, family: charm,
     description: "You move and speak through a creature that fails a save, for an hour, while your own body lies limp."}
  - {spell: far-council, name: Far Council, order: 5, lists: [mind], duration: 1 hour, family: telepathy,
     description: "For an hour, up to seven people who have shared a meal with you share thoughts at any distance."}
  - {spell: walking-double, name: Walking Double, order: 5, lists: [mind], duration: 1 hour, family: illusion,
     description: "Your likeness roams up to a mile away for an hour, and you see, hear and speak through it."}
  - {spell: heave, name: Heave, order: 5, lists: [mind, matter], duration: concentration, family: telekinesis,
     description: "While you concentrate, up to a ton within 120 feet floats where you will at a walking pace."}
  - {spell: hearth-door, name: Hearth Door, order: 5, lists: [matter], duration: instant, family: fire,
     description: "You and four others step into a fire and out of any lit hearth where you have warmed your hands."}
  - {spell: delve, name: Delve, order: 5, lists: [matter], duration: 1 hour, family: stone,
     description: "Rock parts in a tunnel 5 feet wide and 50 long, then grinds shut after an hour."}
  - {spell: toadform, name: Toadform, order: 5, lists: [matter], duration: until ended, family: shapechange,
     description: "A creature that fails a save becomes a toad, wits intact, until a condition you speak aloud is met."}
  - {spell: recall-the-soul, name: Recall the Soul, order: 5, lists: [divine], duration: permanent, family: death,
     description: "One who died within three days lives again, bedridden for two weeks and owing your god a service."}
  - {spell: cast-out, name: Cast Out, order: 5, lists: [divine], duration: 366 days, family: warding,
     description: "A demon, ghost or possessing spirit must save at -4 or quit this world for a year and a day."}
  - {spell: oracle, name: Oracle, order: 5, lists: [divine], duration: instant, family: omen,
     description: "After a night's vigil your god answers three questions truly, each with a single word."}
  - {spell: regrow, name: Regrow, order: 5, lists: [divine, nature], duration: 1 week, family: healing,
     description: "A lost limb, eye or tongue grows back over a week, pink and hairless."}
  - {spell: wake-the-oak, name: Wake the Oak, order: 5, lists: [nature], duration: 1 hour, family: plants,
     description: "A great tree pulls up its roots and serves you for an hour as a 10 Hit Dice creature, then roots again."}
  - {spell: thousand-eyes, name: Thousand Eyes, order: 5, lists: [nature], duration: 1 turn, family: beasts,
     description: "For a turn you see what the birds and beasts see, and learn who travels within three miles."}
  - {spell: beckon-lightning, name: Beckon Lightning, order: 5, lists: [nature], duration: until ended, family: weather,
     description: "Under storm clouds, a bolt strikes the tallest thing near a spot you choose, once a turn, for 6d6."}
  - {spell: part-the-river, name: Part the River, order: 5, lists: [matter, nature], duration: 1 hour, family: water,
     description: "A river or lake draws aside for an hour, baring a path 10 feet wide and up to 300 yards long."}

  # Order 6
  - {spell: hundred-year-sleep, name: Hundred-Year Sleep, order: 6, lists: [mind], duration: until ended, family: sleep,
     description: "All in one building must save or sleep, unaging, until a deed you name is done or a century ends."}
  - {spell: vanished-village, name: Vanished Village, order: 6, lists: [mind], duration: 30 days, family: illusion,
     description: "For a month, a place up to a mile across cannot be seen or found, except by those you invite."}
  - {spell: trade-minds, name: Trade Minds, order: 6, lists: [mind], duration: until ended, family: telepathy,
     description: "Two creatures you touch swap bodies until they next clasp hands. The unwilling get a save."}
  - {spell: binding-errand, name: Binding Errand, order: 6, lists: [mind, divine], duration: until ended, family: charm,
     description: "One who hears you and fails a save must pursue a task you set, or lose 1 Strength each idle day."}
  - {spell: bottled-inferno, name: Bottled Inferno, order: 6, lists: [matter], duration: until ended, family: fire,
     description: "A blaze as large as a burning street pours into a flask, and waits there until the glass breaks."}
  - {spell: raise-tower, name: Raise Tower, order: 6, lists: [matter], duration: permanent, family: stone,
     description: "In an hour, bedrock rises into a lasting tower of three floors, with stairs and arrow slits but no door."}
  - {spell: unmake, name: Unmake, order: 6, lists: [matter], duration: instant, family: making,
     description: "Up to a 10-foot cube of lifeless matter slumps into fine dust. An enchanted thing gets a save."}
  - {spell: statue, name: Statue, order: 6, lists: [matter], duration: permanent, family: shapechange,
     description: "A creature that fails a save turns to stone, or one that was turned to stone is flesh again."}
  - {spell: sanctuary-bell, name: Sanctuary Bell, order: 6, lists: [divine], duration: 1 day, family: warding,
     description: "For a day after you ring a blessed bell, no one who heard it can draw blood within its earshot."}
  - {spell: hour-appointed, name: Hour Appointed, order: 6, lists: [divine], duration: until ended, family: death,
     description: "Name a foe to their face: unless they save, they die at the third dawn, if you still live."}
  - {spell: blessing-of-generations, name: Blessing of Generations, order: 6, lists: [divine], duration: until ended, family: blessing,
     description: "A family and its heirs gain +1 on all saves for as long as they keep one vow that you set."}
  - {spell: wellspring-of-life, name: Wellspring of Life, order: 6, lists: [divine, nature], duration: 1 hour, family: healing,
     description: "For an hour, a spring cures all wounds, poison and sickness in the first twelve who drink from it."}
  - {spell: forest-overnight, name: Forest Overnight, order: 6, lists: [nature], duration: permanent, family: plants,
     description: "Between dusk and dawn, old woodland covers a square mile, swallowing roads and splitting walls."}
  - {spell: elder-beast, name: Elder Beast, order: 6, lists: [nature], duration: instant, family: beasts,
     description: "The ancient sire of all bears, eagles or whales comes at your call and grants one favour, for a price."}
  - {spell: turn-the-season, name: Turn the Season, order: 6, lists: [nature], duration: 1 week, family: weather,
     description: "For a week, the land within five miles has the weather of whichever season you name."}
