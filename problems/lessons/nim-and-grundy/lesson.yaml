title:
  en: Nim and Grundy numbers
  de: Nim und Grundy-Zahlen
  es: Nim y los números de Grundy
  pt: Nim e os números de Grundy
  id: Nim dan bilangan Grundy
  ar: نيم وأعداد غراندي
order: 2
problems: [nim-winner, nim-move, nim-board, play-nim, mex, many-piles, kayles, grundys-game]
quick_checks:
  - question:
      en: Which position of Nim is losing for the player to move?
      de: Welche Nim-Stellung verliert für den Spieler am Zug?
      es: "¿Qué posición de Nim es perdedora para el jugador al que le toca?"
      pt: Qual posição de Nim é perdedora para o jogador da vez?
      id: Posisi Nim mana yang kalah bagi pemain yang mendapat giliran?
      ar: أي أوضاع نيم التالية خاسر لصاحب الدور؟
    options:
      - text: "2, 4, 8"
        reason:
          en: The total is even, but that does not matter. The nim-sum is 14.
          de: Die Gesamtzahl ist gerade, aber darauf kommt es nicht an. Die Nim-Summe ist 14.
          es: El total es par, pero eso no importa. La suma nim es 14.
          pt: O total é par, mas isso não importa. A soma nim é 14.
          id: Totalnya genap, tetapi itu tidak berpengaruh. Jumlah nimnya 14.
          ar: المجموع العادي زوجي، لكن ذلك لا يهم. مجموع نيم هو 14.
      - text: "3, 3, 3"
        reason:
          en: Two of the piles cancel and the third remains. The nim-sum is 3.
          de: Zwei Haufen heben sich auf, der dritte bleibt. Die Nim-Summe ist 3.
          es: Dos montones se anulan y queda el tercero. La suma nim es 3.
          pt: Duas pilhas se anulam e sobra a terceira. A soma nim é 3.
          id: Dua tumpukan saling meniadakan dan yang ketiga tersisa. Jumlah nimnya 3.
          ar: تلغي كومتان إحداهما الأخرى وتبقى الثالثة. مجموع نيم هو 3.
      - text: "3, 5, 6"
        correct: true
        reason:
          en: In binary they are 011, 101 and 110. Each column has two ones, so the nim-sum is 0.
          de: Binär sind das 011, 101 und 110. Jede Spalte hat zwei Einsen, also ist die Nim-Summe 0.
          es: En binario son 011, 101 y 110. Cada columna tiene dos unos, así que la suma nim es 0.
          pt: Em binário são 011, 101 e 110. Cada coluna tem dois uns, então a soma nim é 0.
          id: "Dalam biner: 011, 101, dan 110. Setiap kolom punya dua angka satu, jadi jumlah nimnya 0."
          ar: هي بالنظام الثنائي 011 و101 و110. في كل عمود واحدان، فمجموع نيم هو 0.
  - question:
      en: A state's moves reach states with the Grundy numbers 0, 1, 1 and 4. What is its Grundy number?
      de: Die Züge eines Zustands führen zu Zuständen mit den Grundy-Zahlen 0, 1, 1 und 4. Was ist seine Grundy-Zahl?
      es: Las jugadas de un estado llevan a estados con los números de Grundy 0, 1, 1 y 4. ¿Cuál es su número de Grundy?
      pt: As jogadas de um estado levam a estados com os números de Grundy 0, 1, 1 e 4. Qual é o número de Grundy dele?
      id: Langkah-langkah sebuah keadaan menuju keadaan dengan bilangan Grundy 0, 1, 1, dan 4. Berapa bilangan Grundy-nya?
      ar: تصل نقلات حالةٍ إلى حالات أعداد غراندي لها 0 و1 و1 و4. ما عدد غراندي لهذه الحالة؟
    options:
      - text: "2"
        correct: true
        reason:
          en: It is the mex, the smallest number that is missing.
          de: Das ist der Mex, die kleinste fehlende Zahl.
          es: Es el mex, el menor número que falta.
          pt: É o mex, o menor número que falta.
          id: Itulah mex, bilangan terkecil yang tidak ada.
          ar: هذه قيمة mex، أي أصغر عدد مفقود.
      - text: "4"
        reason:
          en: That is their xor. Xor joins games that lie side by side; a choice between moves needs mex.
          de: Das ist ihr Xor. Xor verbindet Spiele, die nebeneinander liegen; die Wahl zwischen Zügen braucht den Mex.
          es: Ese es su xor. El xor une juegos que están uno junto a otro; la elección entre jugadas requiere el mex.
          pt: Esse é o xor deles. O xor une jogos lado a lado; a escolha entre jogadas pede o mex.
          id: Itu xor-nya. Xor menggabungkan permainan yang berdampingan; pilihan di antara langkah memerlukan mex.
          ar: هذا ناتج xor لها. عملية xor تجمع الألعاب المتجاورة، أما الاختيار بين النقلات فيحتاج إلى mex.
      - text: "5"
        reason:
          en: That is one more than the largest, but a smaller number is missing.
          de: Das ist eins mehr als die größte, aber es fehlt eine kleinere Zahl.
          es: Es uno más que el mayor, pero falta un número menor.
          pt: É um a mais que o maior, mas falta um número menor.
          id: Itu satu lebihnya dari yang terbesar, tetapi ada bilangan lebih kecil yang hilang.
          ar: هذا يزيد على أكبرها بواحد، لكن هناك عددًا أصغر مفقودًا.
  - question:
      en: Two games lie side by side, each with the Grundy number 2. Who wins their sum?
      de: Zwei Spiele liegen nebeneinander, jedes mit der Grundy-Zahl 2. Wer gewinnt ihre Summe?
      es: Hay dos juegos uno junto a otro, cada uno con el número de Grundy 2. ¿Quién gana su suma?
      pt: Dois jogos estão lado a lado, cada um com o número de Grundy 2. Quem vence a soma deles?
      id: Dua permainan terletak berdampingan, masing-masing dengan bilangan Grundy 2. Siapa yang memenangkan jumlahnya?
      ar: لعبتان جنبًا إلى جنب، عدد غراندي لكل منهما 2. من يفوز بمجموعهما؟
    options:
      - text:
          en: The first player, since each game is winning
          de: Wer beginnt, denn jedes Spiel gewinnt
          es: El primer jugador, porque cada juego es ganador
          pt: O primeiro jogador, pois cada jogo é vencedor
          id: Pemain pertama, sebab setiap permainan menang
          ar: اللاعب الأول، لأن كل لعبة رابحة
        reason:
          en: Two winning games can cancel, like two equal Nim piles.
          de: Zwei gewinnende Spiele können sich aufheben, wie zwei gleiche Nim-Haufen.
          es: Dos juegos ganadores pueden anularse, como dos montones de Nim iguales.
          pt: Dois jogos vencedores podem se anular, como duas pilhas de Nim iguais.
          id: Dua permainan menang bisa saling meniadakan, seperti dua tumpukan Nim yang sama.
          ar: قد تلغي لعبتان رابحتان إحداهما الأخرى، مثل كومتي نيم متساويتين.
      - text:
          en: The second player
          de: Wer nachzieht
          es: El segundo jugador
          pt: O segundo jogador
          id: Pemain kedua
          ar: اللاعب الثاني
        correct: true
        reason:
          en: The sum has the Grundy number 2 xor 2, which is 0.
          de: Die Summe hat die Grundy-Zahl 2 xor 2, also 0.
          es: La suma tiene el número de Grundy 2 xor 2, que es 0.
          pt: A soma tem o número de Grundy 2 xor 2, que é 0.
          id: Bilangan Grundy jumlahnya adalah 2 xor 2, yaitu 0.
          ar: عدد غراندي للمجموع هو ناتج xor للعددين 2 و2، أي 0.
      - text:
          en: It depends on the games' rules
          de: Das hängt von den Regeln der Spiele ab
          es: Depende de las reglas de los juegos
          pt: Depende das regras dos jogos
          id: Bergantung pada aturan permainannya
          ar: يتوقف ذلك على قواعد اللعبتين
        reason:
          en: The Grundy numbers hold all that matters about the parts.
          de: Die Grundy-Zahlen enthalten alles, was an den Teilen wichtig ist.
          es: Los números de Grundy recogen todo lo que importa de las partes.
          pt: Os números de Grundy guardam tudo o que importa sobre as partes.
          id: Bilangan Grundy memuat semua yang penting tentang bagian-bagiannya.
          ar: أعداد غراندي تحمل كل ما يهم عن الأجزاء.
  - question:
      en: One player may take 1 or 2 stones, and the other only 3. Why do Grundy numbers not apply?
      de: Ein Spieler darf 1 oder 2 Steine nehmen, der andere nur 3. Warum sind Grundy-Zahlen hier nicht anwendbar?
      es: Un jugador puede quitar 1 o 2 piedras, y el otro solo 3. ¿Por qué no se aplican los números de Grundy?
      pt: Um jogador pode retirar 1 ou 2 pedras, e o outro só 3. Por que os números de Grundy não se aplicam?
      id: Satu pemain boleh mengambil 1 atau 2 batu, dan yang lain hanya 3. Mengapa bilangan Grundy tidak berlaku?
      ar: يجوز لأحد اللاعبين أخذ حجر أو حجرين، وللآخر أخذ 3 فقط. لماذا لا تصلح أعداد غراندي هنا؟
    options:
      - text:
          en: The game might never end
          de: Das Spiel endet vielleicht nie
          es: La partida podría no terminar
          pt: A partida pode nunca terminar
          id: Permainannya mungkin tidak pernah berakhir
          ar: قد لا تنتهي اللعبة أبدًا
        reason:
          en: Every move takes stones, so it ends.
          de: Jeder Zug nimmt Steine, also endet es.
          es: Cada jugada quita piedras, así que termina.
          pt: Toda jogada retira pedras, então ela termina.
          id: Setiap langkah mengambil batu, jadi pasti berakhir.
          ar: كل نقلة تأخذ أحجارًا، فهي تنتهي.
      - text:
          en: There is only one pile
          de: Es gibt nur einen Haufen
          es: Solo hay un montón
          pt: Há só uma pilha
          id: Tumpukannya hanya satu
          ar: لا توجد إلا كومة واحدة
        reason:
          en: "A single pile is fine: it is a sum with one part."
          de: "Ein einzelner Haufen ist in Ordnung: Er ist eine Summe mit einem Teil."
          es: "Un solo montón está bien: es una suma de una parte."
          pt: "Uma pilha só não é problema: é uma soma de uma parte."
          id: "Satu tumpukan tidak masalah: itu jumlah dengan satu bagian."
          ar: لا بأس بكومة واحدة، فهي مجموع من جزء واحد.
      - text:
          en: The game is not impartial
          de: Das Spiel ist nicht neutral
          es: El juego no es imparcial
          pt: O jogo não é imparcial
          id: Permainannya tidak imparsial
          ar: اللعبة غير محايدة
        correct: true
        reason:
          en: The moves depend on the player, so one number cannot describe a state.
          de: Die Züge hängen vom Spieler ab, also kann eine Zahl den Zustand nicht beschreiben.
          es: Las jugadas dependen del jugador, así que un número no puede describir un estado.
          pt: As jogadas dependem do jogador, então um número não consegue descrever um estado.
          id: Langkahnya bergantung pada pemain, jadi satu bilangan tidak bisa menggambarkan keadaan.
          ar: النقلات تتوقف على اللاعب، فلا يكفي عدد واحد لوصف الحالة.
