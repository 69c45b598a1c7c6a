# S1: Smoldering Wizard later cut the bonus for a high Intelligence or Wisdom to one first-order slot.
# Everything else is as in the study-scrolls rulebook.
extends: study-scrolls
title: Study scrolls with one bonus slot

tables:
  bonus-slots:           # from this score up: extra slots of orders 1 to 6
    13: [1, 0, 0, 0, 0, 0]
