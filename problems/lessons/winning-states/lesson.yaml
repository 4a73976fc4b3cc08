title:
  en: Winning and losing states
  de: Gewinn- und Verlustzustände
  es: Estados ganadores y perdedores
  pt: Estados vencedores e perdedores
  id: Keadaan menang dan kalah
  ar: الحالات الرابحة والخاسرة
order: 1
problems: [take-one-or-two, last-stone-loses, play-the-pile, subtraction-game, subtract-a-square, wythoff-move, mirror-the-pins]
quick_checks:
  - question:
      en: A state has three moves. Two reach winning states, and one reaches a losing state. What is it?
      de: Ein Zustand hat drei Züge. Zwei führen zu Gewinnzuständen, einer zu einem Verlustzustand. Was ist er?
      es: Un estado tiene tres jugadas. Dos llevan a estados ganadores y una a un estado perdedor. ¿Cómo es?
      pt: Um estado tem três jogadas. Duas levam a estados vencedores e uma a um estado perdedor. O que ele é?
      id: Sebuah keadaan punya tiga langkah. Dua menuju keadaan menang, dan satu menuju keadaan kalah. Keadaan apakah itu?
      ar: "لحالةٍ ثلاث نقلات: اثنتان تصلان إلى حالتين رابحتين، وواحدة تصل إلى حالة خاسرة. فما هي؟"
    options:
      - text:
          en: Losing, since most moves are bad
          de: Ein Verlustzustand, denn die meisten Züge sind schlecht
          es: Perdedor, porque la mayoría de las jugadas son malas
          pt: Perdedor, pois a maioria das jogadas é ruim
          id: Kalah, sebab kebanyakan langkahnya buruk
          ar: خاسرة، لأن معظم نقلاتها سيئة
        reason:
          en: You choose the move, so the bad ones do not matter.
          de: Du wählst den Zug, also spielen die schlechten keine Rolle.
          es: Tú eliges la jugada, así que las malas no importan.
          pt: Você escolhe a jogada, então as ruins não importam.
          id: Kamu yang memilih langkah, jadi yang buruk tidak berpengaruh.
          ar: أنت من يختار النقلة، فلا تهم النقلات السيئة.
      - text:
          en: Winning
          de: Ein Gewinnzustand
          es: Ganador
          pt: Vencedor
          id: Menang
          ar: رابحة
        correct: true
        reason:
          en: "One move to a losing state is enough: your opponent must play from there."
          de: "Ein Zug zu einem Verlustzustand genügt: Dein Gegner muss von dort weiterspielen."
          es: "Basta una jugada hacia un estado perdedor: tu rival tendrá que jugar desde ahí."
          pt: "Basta uma jogada para um estado perdedor: o adversário terá de jogar a partir dele."
          id: "Satu langkah ke keadaan kalah sudah cukup: lawan harus bermain dari sana."
          ar: تكفي نقلة واحدة إلى حالة خاسرة، إذ يضطر خصمك إلى اللعب منها.
      - text:
          en: It depends on the opponent
          de: Das hängt vom Gegner ab
          es: Depende del rival
          pt: Depende do adversário
          id: Bergantung pada lawan
          ar: يتوقف ذلك على الخصم
        reason:
          en: From a losing state, even a perfect opponent loses to right play.
          de: In einem Verlustzustand verliert gegen richtiges Spiel auch ein perfekter Gegner.
          es: Desde un estado perdedor, hasta un rival perfecto pierde si juegas bien.
          pt: De um estado perdedor, até um adversário perfeito perde se você jogar certo.
          id: Dari keadaan kalah, lawan yang sempurna pun kalah jika kamu bermain benar.
          ar: من حالة خاسرة يخسر حتى الخصم المثالي أمام اللعب الصحيح.
  - question:
      en: A move takes exactly 2 or 3 stones, and whoever cannot move loses. One stone is left, and it is your turn. Who wins?
      de: Ein Zug nimmt genau 2 oder 3 Steine, und wer nicht ziehen kann, verliert. Ein Stein ist übrig, und du bist am Zug. Wer gewinnt?
      es: Una jugada quita exactamente 2 o 3 piedras, y pierde quien no puede jugar. Queda una piedra y es tu turno. ¿Quién gana?
      pt: Uma jogada retira exatamente 2 ou 3 pedras, e quem não puder jogar perde. Resta uma pedra e é a sua vez. Quem vence?
      id: Satu langkah mengambil tepat 2 atau 3 batu, dan yang tidak bisa melangkah kalah. Tersisa satu batu, dan sekarang giliranmu. Siapa yang menang?
      ar: تأخذ النقلة حجرين أو 3 أحجار بالضبط، ويخسر من لا يستطيع اللعب. بقي حجر واحد والدور دورك. من يفوز؟
    options:
      - text:
          en: You
          de: Du
          es: Tú
          pt: Você
          id: Kamu
          ar: أنت
        reason:
          en: "You cannot take the stone: no move takes just one."
          de: "Du kannst den Stein nicht nehmen: Kein Zug nimmt nur einen."
          es: "No puedes quitar la piedra: ninguna jugada quita solo una."
          pt: "Você não pode retirar a pedra: nenhuma jogada retira só uma."
          id: "Kamu tidak bisa mengambil batu itu: tidak ada langkah yang mengambil satu saja."
          ar: لا تستطيع أخذ الحجر، فليست هناك نقلة تأخذ حجرًا واحدًا.
      - text:
          en: Nobody
          de: Niemand
          es: Nadie
          pt: Ninguém
          id: Tidak ada
          ar: لا أحد
        reason:
          en: There are no draws. The rules say what happens to a player who is stuck.
          de: Es gibt kein Unentschieden. Die Regeln sagen, was geschieht, wenn jemand festsitzt.
          es: No hay empates. Las reglas dicen qué le pasa a quien se queda sin jugada.
          pt: Não há empates. As regras dizem o que acontece com quem fica sem jogada.
          id: Tidak ada hasil seri. Aturannya menentukan nasib pemain yang buntu.
          ar: لا تعادل هنا. القواعد تحدد مصير من يعجز عن اللعب.
      - text:
          en: Your opponent
          de: Dein Gegner
          es: Tu rival
          pt: O adversário
          id: Lawanmu
          ar: خصمك
        correct: true
        reason:
          en: No move fits, so you lose, although a stone remains.
          de: Kein Zug passt, also verlierst du, obwohl ein Stein übrig ist.
          es: No cabe ninguna jugada, así que pierdes aunque quede una piedra.
          pt: Nenhuma jogada cabe, então você perde, embora reste uma pedra.
          id: Tidak ada langkah yang mungkin, jadi kamu kalah walaupun masih ada batu.
          ar: لا تصلح أي نقلة، فتخسر مع أن حجرًا ما زال باقيًا.
  - question:
      en: Your memoised win(n) works for 200, but crashes in Python for 100000. What helps?
      de: Dein memoisiertes win(n) funktioniert für 200, stürzt in Python aber für 100000 ab. Was hilft?
      es: Tu win(n) memoizada funciona con 200, pero en Python falla con 100000. ¿Qué ayuda?
      pt: Sua win(n) memoizada funciona para 200, mas em Python falha para 100000. O que ajuda?
      id: Fungsi win(n) dengan memoisasi berhasil untuk 200, tetapi gagal di Python untuk 100000. Apa yang membantu?
      ar: دالتك win(n) التي تحفظ نتائجها تعمل عند 200، لكنها تنهار في Python عند 100000. ما الذي يفيد؟
    options:
      - text:
          en: Filling a table from 0 upwards
          de: Eine Tabelle von 0 aufwärts füllen
          es: Llenar una tabla desde 0 hacia arriba
          pt: Preencher uma tabela de 0 para cima
          id: Mengisi tabel dari 0 ke atas
          ar: ملء جدول من 0 صعودًا
        correct: true
        reason:
          en: A loop needs no deep chain of calls.
          de: Eine Schleife braucht keine tiefe Kette von Aufrufen.
          es: Un bucle no necesita una cadena profunda de llamadas.
          pt: Um laço não precisa de uma cadeia profunda de chamadas.
          id: Perulangan tidak memerlukan rantai panggilan yang dalam.
          ar: الحلقة لا تحتاج إلى سلسلة عميقة من الاستدعاءات.
      - text:
          en: Removing the memo
          de: Das Memoisieren entfernen
          es: Quitar la memoización
          pt: Remover a memoização
          id: Membuang memoisasi
          ar: إزالة حفظ النتائج
        reason:
          en: The calls would go just as deep, and there would be far more of them.
          de: Die Aufrufe gingen genauso tief, und es wären viel mehr.
          es: Las llamadas serían igual de profundas, y habría muchas más.
          pt: As chamadas seriam igualmente profundas, e haveria muito mais delas.
          id: Panggilannya tetap sama dalam, dan jumlahnya jauh lebih banyak.
          ar: ستبلغ الاستدعاءات العمق نفسه، وسيزيد عددها كثيرًا.
      - text:
          en: Changing the base case
          de: Den Basisfall ändern
          es: Cambiar el caso base
          pt: Mudar o caso base
          id: Mengubah kasus dasar
          ar: تغيير الحالة الأساسية
        reason:
          en: The base case decides who wins, not how deep the calls go.
          de: Der Basisfall entscheidet, wer gewinnt, nicht, wie tief die Aufrufe gehen.
          es: El caso base decide quién gana, no la profundidad de las llamadas.
          pt: O caso base decide quem vence, não a profundidade das chamadas.
          id: Kasus dasar menentukan siapa yang menang, bukan kedalaman panggilan.
          ar: الحالة الأساسية تحدد الفائز، لا عمق الاستدعاءات.
  - question:
      en: Two piles hold 30 and 34 stones. A move takes any number from one pile, and whoever cannot move loses. Which move wins?
      de: Zwei Haufen haben 30 und 34 Steine. Ein Zug nimmt beliebig viele von einem Haufen, und wer nicht ziehen kann, verliert. Welcher Zug gewinnt?
      es: Dos montones tienen 30 y 34 piedras. Una jugada quita cualquier cantidad de un montón, y pierde quien no puede jugar. ¿Qué jugada gana?
      pt: Duas pilhas têm 30 e 34 pedras. Uma jogada retira qualquer quantidade de uma pilha, e quem não puder jogar perde. Qual jogada vence?
      id: Dua tumpukan berisi 30 dan 34 batu. Satu langkah mengambil berapa pun dari satu tumpukan, dan yang tidak bisa melangkah kalah. Langkah mana yang menang?
      ar: في كومتين 30 و34 حجرًا. تأخذ النقلة أي عدد من كومة واحدة، ويخسر من لا يستطيع اللعب. أي نقلة تربح؟
    options:
      - text:
          en: Take all 34
          de: Alle 34 nehmen
          es: Quitar las 34
          pt: Retirar todas as 34
          id: Ambil seluruh 34
          ar: أخذ الكومة 34 كلها
        reason:
          en: Your opponent takes the other 30 and wins.
          de: Dein Gegner nimmt die anderen 30 und gewinnt.
          es: Tu rival quita las otras 30 y gana.
          pt: O adversário retira as outras 30 e vence.
          id: Lawan mengambil 30 sisanya dan menang.
          ar: يأخذ خصمك الثلاثين الباقية ويفوز.
      - text:
          en: Take 4 from the 34
          de: "4 von den 34 nehmen"
          es: Quitar 4 del de 34
          pt: Retirar 4 da de 34
          id: Ambil 4 dari tumpukan 34
          ar: أخذ 4 من الكومة 34
        correct: true
        reason:
          en: The piles are then equal, and you can mirror every move.
          de: Dann sind die Haufen gleich, und du kannst jeden Zug spiegeln.
          es: Los montones quedan iguales, y puedes reflejar cada jugada.
          pt: As pilhas ficam iguais, e você pode espelhar cada jogada.
          id: Kedua tumpukan menjadi sama, dan kamu bisa mencerminkan setiap langkah.
          ar: تتساوى الكومتان، فتستطيع تقليد كل نقلة.
      - text:
          en: Take 4 from the 30
          de: "4 von den 30 nehmen"
          es: Quitar 4 del de 30
          pt: Retirar 4 da de 30
          id: Ambil 4 dari tumpukan 30
          ar: أخذ 4 من الكومة 30
        reason:
          en: Your opponent evens the piles at 26 and mirrors you.
          de: Dein Gegner gleicht die Haufen bei 26 aus und spiegelt dich.
          es: Tu rival iguala los montones en 26 y te copia.
          pt: O adversário iguala as pilhas em 26 e espelha você.
          id: Lawan menyamakan tumpukan menjadi 26 lalu menirumu.
          ar: يساوي خصمك الكومتين عند 26 ثم يقلدك.
