groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - name: one pile
        input: |
          1
          6
        output: 1 2
      - name: no winning move
        input: |
          2
          4 2
        output: LOSE
      - name: three piles
        input: |
          3
          2 5 3
        output: 2 2
  - name: small
    points: 40
    tests:
      - {input: "1\n1", output: LOSE}
      - {input: "1\n2", output: LOSE}
      - {input: "1\n3"}
      - {input: "1\n5"}
      - {input: "1\n7", output: LOSE}
      - {input: "1\n8"}
      - {input: "3\n1 2 1", output: LOSE}
      - {input: "2\n3 6", output: LOSE}
      - {input: "2\n5 5", output: LOSE}
      - {input: "3\n3 3 3"}
      - {input: "3\n1 4 9"}
      - {input: "3\n5 3 13", output: LOSE}
      - {input: "2\n8 6"}
      - {input: "3\n10 2 12"}
  - name: large
    points: 60
    tests:
      - {input: "1\n500"}
      - {input: "1\n392", output: LOSE}
      - {input: "1\n23", output: LOSE}
      - {input: "2\n499 500"}
      - {input: "2\n440 391", output: LOSE}
      - {input: "3\n249 223 302", output: LOSE}
      - input: |
          100
          227 313 240 459 413 242 267 294 254 325 366 438 372 342 467 344 359 298 261 339 363 296 206 337 462 208 410 370 494 310 469 421 333 433 354 314 355 493 253 365 386 466 280 283 343 384 203 407 437 392 351 258 466 249 492 326 364 423 408 500 416 329 450 275 397 380 247 283 295 443 488 294 338 327 446 219 299 311 334 276 249 225 200 245 318 411 485 335 441 319 231 270 437 348 431 269 410 394 291 204
        output: LOSE
      - input: |
          99
          500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500 500
      - input: |
          100
          1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 2 497
      - generate: {seed: 1, count: 3, where: {piles: {min: 100}}}
