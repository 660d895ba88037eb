floor: 100%
