floor: 80%
