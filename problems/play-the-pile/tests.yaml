format: 1
groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - dialogue: |
          Stones? <<7>>
          I take 1, leaving 6
          Your move? <<2>>
          I take 1, leaving 3
          Your move? <<1>>
          I take 2, leaving 0
          I win
      - dialogue: |
          Stones? <<3>>
          I take 1, leaving 2
          Your move? <<5>>
          Not allowed
          Your move? <<2>>
          You win
  - name: fair moves
    points: 60
    tests:
      - name: one stone
        dialogue: |
          Stones? <<1>>
          I take 1, leaving 0
          I win
      - name: two stones
        dialogue: |
          Stones? <<2>>
          I take 2, leaving 0
          I win
      - name: a slip is punished
        dialogue: |
          Stones? <<9>>
          I take 1, leaving 8
          Your move? <<1>>
          I take 1, leaving 6
          Your move? <<2>>
          I take 1, leaving 3
          Your move? <<2>>
          I take 1, leaving 0
          I win
      - name: a perfect opponent
        dialogue: |
          Stones? <<6>>
          I take 1, leaving 5
          Your move? <<2>>
          I take 1, leaving 2
          Your move? <<2>>
          You win
      - name: a long game
        dialogue: |
          Stones? <<20>>
          I take 2, leaving 18
          Your move? <<1>>
          I take 2, leaving 15
          Your move? <<2>>
          I take 1, leaving 12
          Your move? <<2>>
          I take 1, leaving 9
          Your move? <<1>>
          I take 2, leaving 6
          Your move? <<1>>
          I take 2, leaving 3
          Your move? <<2>>
          I take 1, leaving 0
          I win
  - name: moves that are not allowed
    points: 40
    tests:
      - name: none and too many
        dialogue: |
          Stones? <<4>>
          I take 1, leaving 3
          Your move? <<0>>
          Not allowed
          Your move? <<3>>
          Not allowed
          Your move? <<1>>
          I take 2, leaving 0
          I win
      - name: three in a row
        dialogue: |
          Stones? <<5>>
          I take 2, leaving 3
          Your move? <<-1>>
          Not allowed
          Your move? <<7>>
          Not allowed
          Your move? <<3>>
          Not allowed
          Your move? <<2>>
          I take 1, leaving 0
          I win
      - name: in each round
        dialogue: |
          Stones? <<8>>
          I take 2, leaving 6
          Your move? <<3>>
          Not allowed
          Your move? <<1>>
          I take 2, leaving 3
          Your move? <<0>>
          Not allowed
          Your move? <<2>>
          I take 1, leaving 0
          I win
