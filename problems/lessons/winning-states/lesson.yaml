title:
  en: Winning and losing states
  de: Gewinn- und Verlustzustände
  es: Estados ganadores y perdedores
  pt: Estados vencedores e perdedores
  id: Keadaan menang dan kalah
  ar: الحالات الرابحة والخاسرة
order: 1
problems: [take-one-or-two, last-stone-loses, subtraction-game, subtract-a-square, wythoff-move, mirror-the-pins]
quick_checks:
  - question: A state has three moves. Two reach winning states, and one reaches a losing state. What is it?
    options:
      - text: Losing, since most moves are bad
        reason: You choose the move, so the bad ones do not matter.
      - text: Winning
        correct: true
        reason: "One move to a losing state is enough: your opponent must play from there."
      - text: It depends on the opponent
        reason: From a losing state, even a perfect opponent loses to right play.
  - question: A move takes exactly 2 or 3 stones, and whoever cannot move loses. One stone is left, and it is your turn. Who wins?
    options:
      - text: You
        reason: "You cannot take the stone: no move takes just one."
      - text: Nobody
        reason: There are no draws. The rules say what happens to a player who is stuck.
      - text: Your opponent
        correct: true
        reason: No move fits, so you lose, although a stone remains.
  - question: Your memoised win(n) works for 200, but crashes in Python for 100000. What helps?
    options:
      - text: Filling a table from 0 upwards
        correct: true
        reason: A loop needs no deep chain of calls.
      - text: Removing the memo
        reason: The calls would go just as deep, and there would be far more of them.
      - text: Changing the base case
        reason: The base case decides who wins, not how deep the calls go.
  - question: Two piles hold 30 and 34 stones. A move takes any number from one pile, and whoever cannot move loses. Which move wins?
    options:
      - text: Take all 34
        reason: Your opponent takes the other 30 and wins.
      - text: Take 4 from the 34
        correct: true
        reason: The piles are then equal, and you can mirror every move.
      - text: Take 4 from the 30
        reason: Your opponent evens the piles at 26 and mirrors you.
