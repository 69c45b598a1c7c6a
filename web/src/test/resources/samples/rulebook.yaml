extends: study-scrolls
title: "The Vale's rules"
coin: gp
tables:
  bonus-slots:
    13: &one [1, 0, 0, 0, 0, 0]
    16: *one
spells:
  - {spell: moth-lantern, name: Moth Lantern, order: 1, lists: [magic-user], common: false}
  - name: Briar Gate
    level: 3
    lists: cleric
    reversible: yes
    description: >
      Thorns part,
      and close again.
