# The figure of each fighter's icon, as layers from back to front. The build writes them to figures/<name>.svg.
# A layer is a `glyph` of game-icons.net (CC BY 3.0) or a `path` of our own, 512 units square, with its `colours` at the
# top and the bottom. It can be flipped, scaled, and moved to `at`. An icon that is not listed stands as its own glyph.

# The party faces left.
character: [{ glyph: person, colours: ["#dbe8ff", "#7fa3dc"] }]
knight:
  - { glyph: swordman, flip: true, colours: ["#d6e6ff", "#5f93f5"] }
  - { glyph: visored-helm, flip: true, scale: 0.38, at: [180, 0], colours: ["#f4f8ff", "#a9c4f5"] }
swordswoman: [{ glyph: swordwoman, flip: true, colours: ["#d6e6ff", "#5f93f5"] }]
archer: [{ glyph: bowman, flip: true, colours: ["#cdfadd", "#43c288"] }]
brawler: [{ glyph: high-punch, flip: true, colours: ["#ffdcb8", "#f5803c"] }]
priest:
  - { path: "M84 130h16v362H84z", colours: ["#ffe9a8", "#c9952e"] }
  - { glyph: sun, scale: 0.3, at: [15, 10], colours: ["#fff6c9", "#ffc93c"] }
  - { path: "M256 50l70 90-70 60-70-60z", colours: ["#6b4a3d", "#e8b48f"] }
  - { glyph: robe, colours: ["#fffdf2", "#f0c25a"] }
mage:
  - { path: "M84 130h16v362H84z", colours: ["#e8c9a0", "#a5784e"] }
  - { path: "M92 30l38 58-38 62-38-62z", colours: ["#e6fdff", "#4cc9f0"] }
  - { path: "M256 50l70 90-70 60-70-60z", colours: ["#6b4a3d", "#e8b48f"] }
  - { glyph: robe, colours: ["#e6d6ff", "#9468ee"] }
  - { glyph: pointy-hat, scale: 0.42, at: [148, -92], colours: ["#e6d6ff", "#a67ff5"] }

# Foes face right.
monster: [{ glyph: bully-minion, colours: ["#ffc9b0", "#d2604f"] }]
goblin:
  - { glyph: evil-minion, colours: ["#d5ea86", "#7fa63a"] }
  - { glyph: goblin-head, scale: 0.5, at: [135, -30], colours: ["#e6f59e", "#9cc24a"] }
wolf:
  - path: "M150 290l-4 70 26 44-6 70 26 18h-56l-2-80-40-50zM330 330l-22 70 4 74 26 18h-56l-8-96 6-66z"
    colours: ["#8f99ad", "#69738a"]
  - path: "M104 226q70-26 150-16l20-22 6 16 30-26 2 18 50-20 60 90-26 62-14-6-2 40 34 108 30 22h-60l-62-130-16 6-4-16q-70-6-126-30-12 46-62 76l-26 22-4 52 26 20H48l-2-88 30-52q-14-44-6-72-24 30-30 66l-14-18-22 32-6-30-22 14q16-110 128-118z"
    colours: ["#e4e9f2", "#8793ab"]
  - { glyph: wolf-head, scale: 0.5, at: [310, 80], colours: ["#f4f7fc", "#b4bed1"] }
shaman:
  - { path: "M412 130h16v362h-16z", colours: ["#e8c9a0", "#a5784e"] }
  - { glyph: animal-skull, scale: 0.3, at: [343, 20], colours: ["#fffaea", "#d9c9a3"] }
  - { glyph: robe, colours: ["#ffb3d9", "#c24a8f"] }
  - { glyph: tribal-mask, scale: 0.42, at: [150, -14], colours: ["#ffeccc", "#f2a65a"] }
slime: [{ glyph: slime, colours: ["#b8fbe6", "#2fb9a8"] }]
bat: [{ glyph: evil-bat, colours: ["#e2c6ff", "#9a6ad6"] }]
golem:
  - path: "M160 430h84l-12 90-84-6zM142 526l90 6 6 66H110l6-34zM352 430h-84l12 90 84-6zM370 526l-90 6-6 66h128l-6-34z"
    colours: ["#b89c70", "#94784f"]
  - { glyph: rock-golem, colours: ["#f5e6c7", "#b3966a"] }
rat: [{ glyph: rat, colours: ["#e6dacf", "#a38f80"] }]
bandit:
  - { glyph: bowman, colours: ["#ffc7b8", "#c9594f"] }
  - { glyph: bandit, scale: 0.36, at: [104, 30], colours: ["#ffe0d1", "#e8907d"] }
skeleton: [{ glyph: skeleton, colours: ["#fffcef", "#d6cba8"] }]
fishMonster: [{ glyph: troglodyte, colours: ["#b5f0f5", "#3d9fd1"] }]
harpy: [{ glyph: harpy, colours: ["#ffe6b0", "#d9913d"] }]
spectre: [{ glyph: grim-reaper, colours: ["#dcc9f7", "#8361c2"] }]
troll:
  - { glyph: minotaur, colours: ["#b9dba8", "#5c9460"] }
  - { glyph: ogre, scale: 0.46, at: [138, -24], colours: ["#d5edc4", "#8fbd85"] }
spikedDragonHead: [{ glyph: wyvern, colours: ["#ffc08a", "#e8413f"] }]
mushroomGills: [{ glyph: super-mushroom, colours: ["#e08af0", "#f5e6d9"] }]
ifrit: [{ glyph: ifrit, colours: ["#fff0a0", "#f55f2a"] }]
ghost: [{ glyph: ghost, colours: ["#f5fbff", "#8fa8e0"] }]
mimicChest: [{ glyph: mimic-chest, colours: ["#ffdf94", "#bd7f3d"] }]
blackKnightHelm: [{ glyph: mounted-knight, colours: ["#dfe1f2", "#8b90ba"] }]
vampire:
  - { glyph: vampire-cape, colours: ["#f0566e", "#7d2447"] }
  - { glyph: vampire-dracula, scale: 0.42, at: [148, -50], colours: ["#f7f2ff", "#c9bce0"] }
bramble: [{ glyph: carnivorous-plant, colours: ["#ffa8c2", "#5cb362"] }]
walkingBomb:
  - { path: "M230 430h36v76l40 6 8 26h-84zM330 430h36v76l40 6 8 26h-84z", colours: ["#ffd98a", "#e0913d"] }
  - { glyph: unlit-bomb, colours: ["#c9cdf0", "#5f6494"] }
  - { path: "M262 240l76 40-10 40-56-10zM450 240l-66 40 8 40 50-10z", colours: ["#fff6c9", "#ffa53c"] }
iceQueen:
  - { path: "M412 60h14v432h-14z", colours: ["#e6fdff", "#7fb8e8"] }
  - { glyph: snowflake-1, scale: 0.28, at: [347, -50], colours: ["#ffffff", "#a8e6ff"] }
  - { glyph: ample-dress, colours: ["#f0fbff", "#5fa8f0"] }
  - { glyph: woman-elf-face, scale: 0.34, at: [169, -110], colours: ["#ffffff", "#c2e3ff"] }
  - { glyph: sharp-crown, scale: 0.24, at: [195, -185], colours: ["#ffffff", "#8fdcff"] }
winterQueen:
  - { glyph: snowflake-2, scale: 1.25, at: [-64, -190], colours: ["#d6f3ff", "#6f8fe8"] }
  - { glyph: ample-dress, colours: ["#b8c9ff", "#5a55d1"] }
  - { glyph: woman-elf-face, scale: 0.34, at: [169, -110], colours: ["#e6fdff", "#8fc2ff"] }
  - { glyph: sharp-crown, scale: 0.24, at: [195, -185], colours: ["#ffffff", "#8fdcff"] }
