title:
  en: Meet in the middle
  de: Treffen in der Mitte
  es: Encuentro en el medio
  pt: Encontro no meio
  id: Bertemu di tengah
  ar: الالتقاء في المنتصف
order: 3
problems: [list-the-sums, pair-sum, count-pairs, count-subsets, subset-sum, fair-split]
quick_checks:
  - question:
      en: You cut 40 values into two equal halves. How many subset sums does each half have, counting repeats?
      de: Du teilst 40 Werte in zwei gleiche Hälften. Wie viele Teilmengensummen hat jede Hälfte, Wiederholungen mitgezählt?
      es: Partes 40 valores en dos mitades iguales. ¿Cuántas sumas de subconjuntos tiene cada mitad, contando las repetidas?
      pt: Você corta 40 valores em duas metades iguais. Quantas somas de subconjuntos cada metade tem, contando as repetidas?
      id: Kamu membelah 40 nilai menjadi dua paruh yang sama. Berapa banyak jumlah himpunan bagian di tiap paruh, termasuk yang berulang?
      ar: قسمت 40 قيمة نصفين متساويين. كم مجموعًا للمجموعات الجزئية في كل نصف، مع احتساب المكرر؟
    options:
      - text: "`2^39`"
        reason:
          en: That is half of the subsets. Half of the values leaves far fewer, since each value that goes halves the count.
          de: Das ist die Hälfte der Teilmengen. Bei der Hälfte der Werte bleiben viel weniger, denn jeder wegfallende Wert halbiert die Anzahl.
          es: "Eso es la mitad de los subconjuntos. Con la mitad de los valores quedan muchos menos: cada valor que quitas divide la cantidad por dos."
          pt: "Isso é metade dos subconjuntos. Com metade dos valores sobram muito menos: cada valor retirado divide a quantidade por dois."
          id: Itu setengah dari banyaknya himpunan bagian. Setengah dari nilainya menyisakan jauh lebih sedikit, sebab tiap nilai yang dibuang membagi dua hasilnya.
          ar: هذا نصف المجموعات الجزئية. أما نصف القيم فيُبقي أقل من ذلك بكثير، لأن كل قيمة تُحذف تنصّف العدد.
      - text: "`2^20`"
        correct: true
        reason:
          en: Each of the 20 values is in or out. That makes about a million sums, few enough to list.
          de: Jeder der 20 Werte ist dabei oder nicht. Das ergibt etwa eine Million Summen, wenige genug zum Auflisten.
          es: Cada uno de los 20 valores entra o no. Eso da cerca de un millón de sumas, lo bastante pocas para enumerarlas.
          pt: Cada um dos 20 valores entra ou não. Isso dá cerca de um milhão de somas, poucas o bastante para listar.
          id: Masing-masing dari 20 nilai ikut atau tidak. Hasilnya sekitar sejuta jumlah, cukup sedikit untuk didaftar.
          ar: كل قيمة من القيم العشرين تؤخذ أو تُترك. فينتج نحو مليون مجموع، وهو عدد يمكن سرده.
      - text: "`20 * 20`"
        reason:
          en: A subset can hold any number of values, not just two. Each value doubles the count.
          de: Eine Teilmenge kann beliebig viele Werte enthalten, nicht nur zwei. Jeder Wert verdoppelt die Anzahl.
          es: Un subconjunto puede tener cualquier cantidad de valores, no solo dos. Cada valor duplica la cantidad.
          pt: Um subconjunto pode ter qualquer quantidade de valores, não só dois. Cada valor dobra a quantidade.
          id: Himpunan bagian boleh berisi berapa pun nilai, bukan hanya dua. Setiap nilai melipatduakan hasilnya.
          ar: قد تحوي المجموعة الجزئية أي عدد من القيم، لا قيمتين فقط. وكل قيمة تضاعف العدد.
  - question:
      en: You have the sums of both halves. What is a fast and right way to learn whether the target can be reached?
      de: Du hast die Summen beider Hälften. Wie erfährst du schnell und richtig, ob die Zielsumme erreichbar ist?
      es: Tienes las sumas de ambas mitades. ¿Cuál es una forma rápida y correcta de saber si se alcanza el objetivo?
      pt: Você tem as somas das duas metades. Qual é um jeito rápido e certo de saber se o alvo pode ser atingido?
      id: Kamu sudah punya jumlah kedua paruh. Cara mana yang cepat dan benar untuk mengetahui apakah target bisa dicapai?
      ar: لديك مجاميع النصفين. ما الطريقة السريعة والصحيحة لمعرفة هل يمكن بلوغ الهدف؟
    options:
      - text:
          en: Add every left sum to every right sum
          de: Jede linke Summe zu jeder rechten addieren
          es: Sumar cada suma izquierda con cada suma derecha
          pt: Somar cada soma da esquerda com cada soma da direita
          id: Menambahkan setiap jumlah kiri ke setiap jumlah kanan
          ar: جمع كل مجموع أيسر مع كل مجموع أيمن
        reason:
          en: That is right, but there are as many pairs as the whole list has subsets, so nothing is saved.
          de: Das ist richtig, aber es gibt so viele Paare, wie die ganze Liste Teilmengen hat. Nichts ist gespart.
          es: Es correcto, pero hay tantas parejas como subconjuntos tiene la lista entera, así que no ahorras nada.
          pt: Está certo, mas há tantos pares quantos subconjuntos da lista inteira, então nada se economiza.
          id: Cara itu benar, tetapi pasangannya sebanyak himpunan bagian seluruh daftar, jadi tidak ada yang dihemat.
          ar: هذا صحيح، لكن عدد الأزواج يساوي عدد المجموعات الجزئية للقائمة كلها، فلا توفر شيئًا.
      - text:
          en: Look for the target in each of the two lists
          de: Die Zielsumme in jeder der beiden Listen suchen
          es: Buscar el objetivo en cada una de las dos listas
          pt: Procurar o alvo em cada uma das duas listas
          id: Mencari target di masing-masing daftar
          ar: البحث عن الهدف في كل من القائمتين
        reason:
          en: That misses every subset that takes values from both halves.
          de: So entgeht dir jede Teilmenge mit Werten aus beiden Hälften.
          es: Así se escapan todos los subconjuntos que toman valores de ambas mitades.
          pt: Assim escapam todos os subconjuntos que usam valores das duas metades.
          id: Cara itu melewatkan semua himpunan bagian yang mengambil nilai dari kedua paruh.
          ar: هذا يُفوّت كل مجموعة جزئية تأخذ قيمًا من النصفين معًا.
      - text:
          en: For each left sum `s`, search the sorted right sums for `target - s`
          de: Für jede linke Summe `s` in den sortierten rechten Summen `target - s` suchen
          es: Para cada suma izquierda `s`, buscar `target - s` en las sumas derechas ordenadas
          pt: Para cada soma `s` da esquerda, buscar `target - s` nas somas ordenadas da direita
          id: Untuk setiap jumlah kiri `s`, mencari `target - s` di jumlah kanan yang terurut
          ar: البحث عن `target - s` في المجاميع اليمنى المرتبة لكل مجموع أيسر `s`
        correct: true
        reason:
          en: Each left sum has only one possible partner, and binary search finds it in a few steps.
          de: Jede linke Summe hat nur einen möglichen Partner, und die binäre Suche findet ihn in wenigen Schritten.
          es: Cada suma izquierda solo tiene una pareja posible, y la búsqueda binaria la encuentra en pocos pasos.
          pt: Cada soma da esquerda tem um único parceiro possível, e a busca binária o encontra em poucos passos.
          id: Setiap jumlah kiri hanya punya satu calon pasangan, dan pencarian biner menemukannya dalam beberapa langkah.
          ar: لكل مجموع أيسر شريك واحد ممكن، والبحث الثنائي يجده في خطوات قليلة.
  - question:
      en: The left sums are `[0, 2, 2, 4]` and the right sums are `[0, 3, 3, 6]`. How many subsets add up to 5?
      de: Die linken Summen sind `[0, 2, 2, 4]`, die rechten `[0, 3, 3, 6]`. Wie viele Teilmengen ergeben 5?
      es: Las sumas izquierdas son `[0, 2, 2, 4]` y las derechas `[0, 3, 3, 6]`. ¿Cuántos subconjuntos suman 5?
      pt: As somas da esquerda são `[0, 2, 2, 4]` e as da direita, `[0, 3, 3, 6]`. Quantos subconjuntos somam 5?
      id: Jumlah kirinya `[0, 2, 2, 4]` dan jumlah kanannya `[0, 3, 3, 6]`. Berapa himpunan bagian yang berjumlah 5?
      ar: المجاميع اليسرى `[0, 2, 2, 4]` واليمنى `[0, 3, 3, 6]`. كم مجموعة جزئية مجموعها 5؟
    options:
      - text: "4"
        correct: true
        reason:
          en: Each of the two 2s goes with each of the two 3s.
          de: Jede der beiden Zweien passt zu jeder der beiden Dreien.
          es: Cada uno de los dos doses se combina con cada uno de los dos treses.
          pt: Cada um dos dois 2 combina com cada um dos dois 3.
          id: Masing-masing dari dua angka 2 berpasangan dengan masing-masing dari dua angka 3.
          ar: يظهر العدد 2 مرتين، ويقترن في كل مرة بكل من ظهورَي العدد 3.
      - text: "2"
        reason:
          en: Each 2 has two partners. Asking only whether a partner exists counts just one of them.
          de: Jede 2 hat zwei Partner. Wer nur fragt, ob es einen Partner gibt, zählt bloß einen davon.
          es: Cada 2 tiene dos parejas. Si solo preguntas si existe una pareja, cuentas una sola.
          pt: Cada 2 tem dois parceiros. Perguntar só se existe um parceiro conta apenas um deles.
          id: Setiap 2 punya dua pasangan. Jika hanya bertanya ada atau tidak, yang terhitung cuma satu.
          ar: لكل 2 شريكان. والاكتفاء بالسؤال عن وجود شريك لا يحسب إلا واحدًا منهما.
      - text: "1"
        reason:
          en: Equal sums come from different subsets, and each of them counts.
          de: Gleiche Summen stammen von verschiedenen Teilmengen, und jede davon zählt.
          es: Las sumas iguales vienen de subconjuntos distintos, y todos cuentan.
          pt: Somas iguais vêm de subconjuntos diferentes, e todos contam.
          id: Jumlah yang sama berasal dari himpunan bagian yang berbeda, dan semuanya dihitung.
          ar: المجاميع المتساوية تأتي من مجموعات جزئية مختلفة، وكل منها يُحسب.
  - question:
      en: Which of the values `[7, 1, 4]` does the mask 6 take?
      de: Welche der Werte `[7, 1, 4]` wählt die Maske 6?
      es: ¿Qué valores de `[7, 1, 4]` toma la máscara 6?
      pt: Quais dos valores `[7, 1, 4]` a máscara 6 escolhe?
      id: Nilai mana dari `[7, 1, 4]` yang diambil oleh mask 6?
      ar: أي قيم `[7, 1, 4]` يأخذها القناع 6؟
    options:
      - text: "`[7, 1]`"
        reason:
          en: 6 is `110` in binary, but bit 0 is the last digit, not the first.
          de: 6 ist binär `110`, aber Bit 0 ist die letzte Ziffer, nicht die erste.
          es: 6 es `110` en binario, pero el bit 0 es la última cifra, no la primera.
          pt: 6 é `110` em binário, mas o bit 0 é o último dígito, não o primeiro.
          id: 6 dalam biner adalah `110`, tetapi bit 0 adalah digit terakhir, bukan yang pertama.
          ar: العدد 6 هو `110` بالنظام الثنائي، لكن البت 0 هو الرقم الواقع في أقصى اليمين لا اليسار.
      - text: "`[1, 4]`"
        correct: true
        reason:
          en: 6 is `2^1 + 2^2`, so it takes the values at the indexes 1 and 2.
          de: 6 ist `2^1 + 2^2`, wählt also die Werte mit den Indizes 1 und 2.
          es: 6 es `2^1 + 2^2`, así que toma los valores de los índices 1 y 2.
          pt: 6 é `2^1 + 2^2`, então escolhe os valores dos índices 1 e 2.
          id: 6 adalah `2^1 + 2^2`, jadi ia mengambil nilai pada indeks 1 dan 2.
          ar: العدد 6 هو `2^1 + 2^2`، فيأخذ القيمتين عند الفهرسين 1 و2.
      - text: "`[7, 4]`"
        reason:
          en: Those are at the indexes 0 and 2, which is the mask 5.
          de: Diese haben die Indizes 0 und 2, das ist die Maske 5.
          es: Esos están en los índices 0 y 2, que forman la máscara 5.
          pt: Esses estão nos índices 0 e 2, que formam a máscara 5.
          id: Keduanya ada di indeks 0 dan 2, yaitu mask 5.
          ar: هاتان عند الفهرسين 0 و2، وذلك هو القناع 5.
