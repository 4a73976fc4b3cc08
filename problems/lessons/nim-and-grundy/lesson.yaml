title:
  en: Nim and Grundy numbers
  de: Nim und Grundy-Zahlen
  es: Nim y los números de Grundy
  pt: Nim e os números de Grundy
  id: Nim dan bilangan Grundy
  ar: نيم وأعداد غراندي
order: 2
problems: [nim-winner, nim-move, play-nim, mex, many-piles, kayles, grundys-game]
quick_checks:
  - question: Which position of Nim is losing for the player to move?
    options:
      - text: "2, 4, 8"
        reason: The total is even, but that does not matter. The nim-sum is 14.
      - text: "3, 3, 3"
        reason: Two of the piles cancel and the third remains. The nim-sum is 3.
      - text: "3, 5, 6"
        correct: true
        reason: In binary they are 011, 101 and 110. Each column has two ones, so the nim-sum is 0.
  - question: A state's moves reach states with the Grundy numbers 0, 1, 1 and 4. What is its Grundy number?
    options:
      - text: "2"
        correct: true
        reason: It is the mex, the smallest number that is missing.
      - text: "4"
        reason: That is their xor. Xor joins games that lie side by side; a choice between moves needs mex.
      - text: "5"
        reason: That is one more than the largest, but a smaller number is missing.
  - question: Two games lie side by side, each with the Grundy number 2. Who wins their sum?
    options:
      - text: The first player, since each game is winning
        reason: Two winning games can cancel, like two equal Nim piles.
      - text: The second player
        correct: true
        reason: The sum has the Grundy number 2 xor 2, which is 0.
      - text: It depends on the games' rules
        reason: The Grundy numbers hold all that matters about the parts.
  - question: One player may take 1 or 2 stones, and the other only 3. Why do Grundy numbers not apply?
    options:
      - text: The game might never end
        reason: Every move takes stones, so it ends.
      - text: There is only one pile
        reason: "A single pile is fine: it is a sum with one part."
      - text: The game is not impartial
        correct: true
        reason: The moves depend on the player, so one number cannot describe a state.
