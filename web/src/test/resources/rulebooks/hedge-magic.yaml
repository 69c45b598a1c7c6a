system: hedge-magic
title: Hedge magic
coin: cp
numbers:
  brew-price: 3
tables:
  witch-slots:
    1: [1, 0, 0, 0, 0, 0]
    3: [2, 0, 0, 0, 0, 0]
spells:
  - {name: Wart Cure, order: 1, lists: [herbs]}
  - {name: Sour Milk, order: 1, lists: [herbs]}
