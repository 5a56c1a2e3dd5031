{"image": "seed-plain.pgm", origin: [0, 0, 0], negate: true, free_thresh: 0.25}
