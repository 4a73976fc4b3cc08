title:
  en: "Debug fast: stress tests and triage"
  de: "Fehler schnell finden: Stresstests und Triage"
  es: "Depura rápido: pruebas de estrés y triaje"
  pt: "Depure rápido: testes de estresse e triagem"
  id: "Debug dengan cepat: uji stres dan triase"
  ar: "أصلح الأخطاء بسرعة: اختبارات الإجهاد والفرز"
order: 4
problems: [fewest-coins, break-the-greedy, mend-the-crash, mend-the-answer, mend-the-speed, break-the-split]
quick_checks:
  - question:
      en: What matters most in the brute force for a stress test?
      de: Worauf kommt es bei der Brute-Force-Lösung für einen Stresstest am meisten an?
      es: ¿Qué es lo más importante en la fuerza bruta de una prueba de estrés?
      pt: O que mais importa na força bruta de um teste de estresse?
      id: Apa yang paling penting pada brute force untuk uji stres?
      ar: ما أهم صفة في الحل الشامل المستعمل في اختبار الإجهاد؟
    options:
      - text:
          en: It is fast enough for the largest input
          de: Sie ist schnell genug für die größte Eingabe
          es: Que sea lo bastante rápida para la entrada más grande
          pt: Ser rápida o bastante para a maior entrada
          id: Cukup cepat untuk masukan terbesar
          ar: أن تكفي سرعته لأكبر مدخل
        reason:
          en: It sees only small inputs. Making it fast gives faults a place to hide.
          de: Sie bekommt nur kleine Eingaben. Wer sie schnell macht, schafft Verstecke für Fehler.
          es: Solo ve entradas pequeñas. Hacerla rápida da a los fallos un sitio donde esconderse.
          pt: Ela só vê entradas pequenas. Torná-la rápida dá às falhas onde se esconder.
          id: Ia hanya diberi masukan kecil. Mempercepatnya justru memberi tempat bagi kesalahan untuk bersembunyi.
          ar: إنه لا يرى إلا مدخلات صغيرة. وتسريعه يمنح الأخطاء مكانًا تختبئ فيه.
      - text:
          en: It is so plain that you can see that it is right
          de: Sie ist so schlicht, dass man ihr die Richtigkeit ansieht
          es: Que sea tan sencilla que se vea que es correcta
          pt: Ser tão simples que dê para ver que está certa
          id: Begitu sederhana sehingga kebenarannya terlihat jelas
          ar: أن يبلغ من البساطة أن ترى صحته بوضوح
        correct: true
        reason:
          en: Then, when the two programs disagree, you know which one to suspect.
          de: Wenn sich die beiden Programme dann widersprechen, weißt du, welches du verdächtigen musst.
          es: Así, cuando los dos programas discrepen, sabrás de cuál sospechar.
          pt: Assim, quando os dois programas discordarem, você saberá de qual desconfiar.
          id: Dengan begitu, saat kedua program berbeda, kamu tahu mana yang patut dicurigai.
          ar: فإذا اختلف البرنامجان عرفت في أيهما تشك.
      - text:
          en: It reuses the code of the fast program
          de: Sie verwendet den Code des schnellen Programms wieder
          es: Que reutilice el código del programa rápido
          pt: Reaproveitar o código do programa rápido
          id: Memakai ulang kode program yang cepat
          ar: أن يعيد استعمال شيفرة البرنامج السريع
        reason:
          en: A fault in shared code makes both programs wrong alike, so the test cannot see it.
          de: Ein Fehler in gemeinsamem Code macht beide Programme gleich falsch, also sieht der Test ihn nicht.
          es: Un fallo en el código compartido hace que ambos se equivoquen igual, y la prueba no puede verlo.
          pt: Uma falha no código compartilhado faz os dois errarem igual, e o teste não consegue vê-la.
          id: Kesalahan pada kode bersama membuat keduanya salah dengan cara yang sama, sehingga tidak terlihat oleh pengujian.
          ar: الخلل في الشيفرة المشتركة يجعل البرنامجين يخطئان الخطأ نفسه، فلا يراه الاختبار.
  - question:
      en: You suspect that your program mishandles equal values. Which random lists should you try first?
      de: Du vermutest, dass dein Programm gleiche Werte falsch behandelt. Welche zufälligen Listen probierst du zuerst?
      es: Sospechas que tu programa trata mal los valores iguales. ¿Qué listas aleatorias pruebas primero?
      pt: Você suspeita que seu programa trata mal valores iguais. Quais listas aleatórias testar primeiro?
      id: Kamu curiga programmu keliru menangani nilai yang sama. Daftar acak mana yang sebaiknya dicoba dulu?
      ar: تشك في أن برنامجك يسيء معالجة القيم المتساوية. أي القوائم العشوائية تجرّب أولًا؟
    options:
      - text:
          en: 5 values from 0 to 3
          de: 5 Werte von 0 bis 3
          es: 5 valores de 0 a 3
          pt: 5 valores de 0 a 3
          id: 5 nilai dari 0 sampai 3
          ar: 5 قيم من 0 إلى 3
        correct: true
        reason:
          en: Every such list has a repeat, and is short enough to follow on paper.
          de: Jede solche Liste enthält eine Wiederholung und ist kurz genug, um sie auf Papier durchzuspielen.
          es: Toda lista así tiene una repetición y es lo bastante corta para seguirla en papel.
          pt: Toda lista assim tem uma repetição e é curta o bastante para acompanhar no papel.
          id: Setiap daftar seperti itu pasti memuat nilai berulang, dan cukup pendek untuk ditelusuri di kertas.
          ar: في كل قائمة كهذه تكرار، وهي قصيرة يمكن تتبعها على الورق.
      - text:
          en: 5 values from 0 to a billion
          de: 5 Werte von 0 bis zu einer Milliarde
          es: 5 valores de 0 a mil millones
          pt: 5 valores de 0 a um bilhão
          id: 5 nilai dari 0 sampai satu miliar
          ar: 5 قيم من 0 إلى مليار
        reason:
          en: In so wide a range, two values are almost never equal.
          de: In einem so großen Bereich sind zwei Werte fast nie gleich.
          es: En un rango tan amplio casi nunca hay dos valores iguales.
          pt: Em um intervalo tão grande, dois valores quase nunca são iguais.
          id: Dalam rentang selebar itu, dua nilai hampir tidak pernah sama.
          ar: في مجال بهذا الاتساع لا تكاد تتساوى قيمتان.
      - text:
          en: 100,000 values from 0 to 3
          de: 100.000 Werte von 0 bis 3
          es: 100 000 valores de 0 a 3
          pt: 100.000 valores de 0 a 3
          id: 100.000 nilai dari 0 sampai 3
          ar: 100000 قيمة من 0 إلى 3
        reason:
          en: The brute force may never finish, and you could not follow a failure by hand.
          de: Die Brute-Force-Lösung wird vielleicht nie fertig, und einen Fehlschlag könntest du nicht von Hand nachvollziehen.
          es: La fuerza bruta quizá no termine nunca, y no podrías seguir un fallo a mano.
          pt: A força bruta talvez nunca termine, e você não conseguiria acompanhar uma falha à mão.
          id: Brute force-nya mungkin tidak akan selesai, dan kegagalannya tidak bisa kamu telusuri sendiri.
          ar: قد لا ينتهي الحل الشامل أبدًا، ولن تستطيع تتبع الفشل بيدك.
  - question:
      en: Two nested loops over 200,000 values pass the small tests, but hit the time limit on the large ones. What now?
      de: Zwei geschachtelte Schleifen über 200.000 Werte bestehen die kleinen Tests, überschreiten aber bei den großen das Zeitlimit. Was nun?
      es: Dos bucles anidados sobre 200 000 valores pasan las pruebas pequeñas, pero superan el límite de tiempo en las grandes. ¿Y ahora?
      pt: Dois laços aninhados sobre 200.000 valores passam nos testes pequenos, mas estouram o tempo nos grandes. E agora?
      id: Dua perulangan bersarang atas 200.000 nilai lolos pada tes kecil, tetapi melewati batas waktu pada tes besar. Lalu bagaimana?
      ar: حلقتان متداخلتان على 200000 قيمة تجتازان الاختبارات الصغيرة، لكنهما تتجاوزان الوقت في الكبيرة. ما العمل؟
    options:
      - text:
          en: Write the same loops in C
          de: Dieselben Schleifen in C schreiben
          es: Escribir los mismos bucles en C
          pt: Escrever os mesmos laços em C
          id: Menulis perulangan yang sama dalam C
          ar: كتابة الحلقتين نفسيهما بلغة C
        reason:
          en: 20 billion steps take many seconds even in C.
          de: 20 Milliarden Schritte dauern selbst in C viele Sekunden.
          es: 20 mil millones de pasos tardan muchos segundos incluso en C.
          pt: 20 bilhões de passos levam muitos segundos até em C.
          id: 20 miliar langkah memakan banyak detik, bahkan dalam C.
          ar: تستغرق 20 مليار خطوة ثواني كثيرة حتى في C.
      - text:
          en: Run a stress test on small inputs
          de: Einen Stresstest mit kleinen Eingaben ausführen
          es: Hacer una prueba de estrés con entradas pequeñas
          pt: Fazer um teste de estresse com entradas pequenas
          id: Menjalankan uji stres pada masukan kecil
          ar: إجراء اختبار إجهاد على مدخلات صغيرة
        reason:
          en: That finds wrong answers. On small inputs this program is neither wrong nor slow.
          de: Das findet falsche Antworten. Bei kleinen Eingaben ist dieses Programm weder falsch noch langsam.
          es: Eso encuentra respuestas incorrectas. Con entradas pequeñas este programa no es incorrecto ni lento.
          pt: Isso acha respostas erradas. Com entradas pequenas este programa não é errado nem lento.
          id: Itu untuk menemukan jawaban salah. Pada masukan kecil, program ini tidak salah dan tidak lambat.
          ar: هذا يكشف الأجوبة الخاطئة. والبرنامج عند المدخلات الصغيرة ليس خاطئًا ولا بطيئًا.
      - text:
          en: Find a method without the inner loop
          de: Eine Methode ohne die innere Schleife finden
          es: Buscar un método sin el bucle interior
          pt: Achar um método sem o laço interno
          id: Mencari metode tanpa perulangan dalam
          ar: إيجاد طريقة تستغني عن الحلقة الداخلية
        correct: true
        reason:
          en: Only doing less work closes so wide a gap. Keep the slow version as your brute force.
          de: Nur weniger Arbeit schließt eine so große Lücke. Behalte die langsame Fassung als Brute-Force-Lösung.
          es: Solo trabajar menos salva una distancia tan grande. Guarda la versión lenta como fuerza bruta.
          pt: Só trabalhar menos vence uma distância tão grande. Guarde a versão lenta como força bruta.
          id: Hanya dengan mengurangi pekerjaan jarak sejauh itu bisa dikejar. Simpan versi lambatnya sebagai brute force.
          ar: لا يسد فجوة بهذا الاتساع إلا تقليل العمل. احتفظ بالنسخة البطيئة لتكون حلك الشامل.
  - question:
      en: Your program agrees with the brute force on 10,000 small random inputs. What do you know?
      de: Dein Programm stimmt bei 10.000 kleinen zufälligen Eingaben mit der Brute-Force-Lösung überein. Was weißt du?
      es: Tu programa coincide con la fuerza bruta en 10 000 entradas aleatorias pequeñas. ¿Qué sabes?
      pt: Seu programa concorda com a força bruta em 10.000 entradas aleatórias pequenas. O que você sabe?
      id: Programmu sepakat dengan brute force pada 10.000 masukan acak yang kecil. Apa yang kamu ketahui?
      ar: يتفق برنامجك مع الحل الشامل عند 10000 مدخل عشوائي صغير. ماذا تعرف؟
    options:
      - text:
          en: It is right on every input
          de: Es ist bei jeder Eingabe richtig
          es: Que es correcto con cualquier entrada
          pt: Que ele está certo em qualquer entrada
          id: Programnya benar untuk semua masukan
          ar: أنه صحيح عند كل مدخل
        reason:
          en: The test says nothing about inputs that your generator never makes.
          de: Der Test sagt nichts über Eingaben, die dein Generator nie erzeugt.
          es: La prueba no dice nada de las entradas que tu generador nunca produce.
          pt: O teste nada diz sobre as entradas que o seu gerador nunca produz.
          id: Pengujian itu tidak berkata apa pun tentang masukan yang tidak pernah dihasilkan pembangkitmu.
          ar: لا يقول الاختبار شيئًا عن المدخلات التي لا ينتجها مولّدك أبدًا.
      - text:
          en: It may still overflow or be too slow on large inputs
          de: Es kann bei großen Eingaben trotzdem überlaufen oder zu langsam sein
          es: Que aún puede desbordarse o ser demasiado lento con entradas grandes
          pt: Que ele ainda pode estourar ou ser lento demais em entradas grandes
          id: Programnya masih mungkin meluap atau terlalu lambat pada masukan besar
          ar: أن أعداده قد تطفح أو أنه قد يبطؤ عند المدخلات الكبيرة
        correct: true
        reason:
          en: Small inputs show neither. Try the largest input too, chosen so that you know the answer.
          de: Kleine Eingaben zeigen beides nicht. Probiere auch die größte Eingabe, so gewählt, dass du die Antwort kennst.
          es: Las entradas pequeñas no muestran ninguna de las dos cosas. Prueba también la más grande, elegida de modo que sepas la respuesta.
          pt: Entradas pequenas não mostram nenhuma das duas coisas. Teste também a maior, escolhida de modo que você saiba a resposta.
          id: Masukan kecil tidak memperlihatkan keduanya. Coba juga masukan terbesar, yang dipilih agar kamu tahu jawabannya.
          ar: المدخلات الصغيرة لا تكشف هذا ولا ذاك. جرّب أكبر مدخل أيضًا، واختره بحيث تعرف جوابه.
      - text:
          en: You have read the statement correctly
          de: Du hast die Aufgabe richtig verstanden
          es: Que has entendido bien el enunciado
          pt: Que você entendeu bem o enunciado
          id: Kamu sudah memahami soalnya dengan benar
          ar: أنك فهمت نص المسألة فهمًا صحيحًا
        reason:
          en: If you misread it, both of your programs solve the same wrong task. Check the brute force on the samples.
          de: Hast du sie falsch verstanden, lösen beide Programme dieselbe falsche Aufgabe. Prüfe die Brute-Force-Lösung an den Beispielen.
          es: Si lo entendiste mal, tus dos programas resuelven la misma tarea equivocada. Comprueba la fuerza bruta con los ejemplos.
          pt: Se você entendeu mal, seus dois programas resolvem a mesma tarefa errada. Confira a força bruta com os exemplos.
          id: Jika kamu salah paham, kedua programmu menyelesaikan soal keliru yang sama. Periksa brute force-nya dengan contoh.
          ar: إن أسأت فهمه فبرنامجاك يحلان المسألة الخاطئة نفسها. افحص الحل الشامل على الأمثلة.
