floor: 1
