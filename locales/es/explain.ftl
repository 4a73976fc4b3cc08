explain-line = { $line ->
    [0] { "" }
   *[other] Línea { $line }:{ " " }
}
explain-wrong-function-name = Las pruebas llaman a `{ $name }` y tu archivo no tiene ninguna función con ese nombre. Llama a la tuya exactamente así: `{ $declaration }`
explain-printed-not-returned = Tu función imprime la respuesta, pero solo se evalúa lo que devuelve. Devuelve la respuesta con `return`.
explain-missing-return = Con al menos una entrada, tu función no devuelve ningún valor. Asegúrate de que todos sus caminos terminen en un `return` con la respuesta.
explain-no-output = Tu programa no imprimió nada con al menos una entrada. Asegúrate de que llegue a una línea que imprima la respuesta en la salida estándar.
explain-prompt = Tu programa imprime un mensaje o una etiqueta, y todo lo que imprime cuenta como respuesta. Imprime solo la respuesta y lee sin mostrar mensajes.
explain-letter-case = Tu respuesta solo difiere en mayúsculas y minúsculas. Escríbela exactamente como en el enunciado.
explain-white-space = Tu respuesta solo difiere en espacios o saltos de línea, que cuentan en este ejercicio. Dale exactamente el formato de la salida esperada.
explain-unflushed = Tu jugada sigue en el búfer de salida, así que el rival nunca la ve. Vacía el búfer tras cada jugada: `{ $flush }`
explain-endless-recursion = { explain-line }Tu función se llama a sí misma sin parar incluso con una entrada mínima. Comprueba que toda cadena de llamadas llegue a un caso base.
explain-recursion-depth = { explain-line }La recursión es más profunda de lo que permite la pila. Si llega a su caso base, sustitúyela por un bucle que avance desde el caso más pequeño.
explain-index-out-of-range = { explain-line }Un índice queda fuera de su lista, arreglo o cadena. Compáralo con la longitud: el último índice válido es la longitud menos 1, y una lista vacía no tiene ninguno.
explain-read-past-input = { explain-line }Tu programa sigue leyendo cuando la entrada ya terminó. Compara tus lecturas con el formato de entrada: puede haber varios valores en una línea.
explain-function-reads = { explain-line }Tu código lee la entrada, pero en este ejercicio no hay. Usa los parámetros de tu función.
explain-read-past-answer = { explain-line }Tu respuesta ya estaba completa, pero tu programa intentó leer más. Debe terminar ahí, sin imprimir ni leer nada más.
explain-runs-after-game = Ya habías ganado la partida, pero tu programa siguió. Tras la última jugada debe terminar y no leer más.
explain-waits-for-end = { explain-line }Tu programa espera el final de la entrada, pero en una partida eso solo llega tras la última jugada. Lee línea por línea y responde antes de seguir leyendo.
explain-exit-status = Tu respuesta es correcta, pero un código de salida distinto de 0 cuenta como fallo. Deja que el programa llegue a su final o termínalo con `{ $ending }`
explain-void-main = `void main` deja el código de salida al azar, y cualquiera distinto de 0 cuenta como fallo. Declara `int main` y termínalo con `return 0;`
explain-scanf-address = { explain-line }`scanf` necesita la dirección de la variable que rellena. Pon `&` antes de su nombre, como en `&n`.
explain-format-mismatch = { explain-line }El formato `{ $wrong }` no corresponde al tipo de su argumento. Para ese tipo, escribe `{ $right }`.
explain-missing-package = { explain-line }Tu código pide una biblioteca que no está aquí. No hay paquetes instalados: usa solo la biblioteca estándar del lenguaje y revisa cómo escribiste el nombre.
explain-browser-only = { explain-line }`prompt`, `alert`, `document` y similares solo existen en un navegador, y tu código se ejecuta en Node.js. El código inicial muestra cómo recibir la entrada y dar la respuesta.
explain-untrimmed-input = { explain-line }El texto leído aún tiene su salto de línea, así que `parse` lo rechaza. Recórtalo primero: `.trim().parse()`
explain-method-outside-class = { explain-line }Este método está fuera de toda clase, y en Java debe estar dentro de una: `{ $declaration }`
explain-division-by-zero = { explain-line }Se divide un número entre cero, o se toma su resto entre cero. Trata el divisor 0 antes de dividir.
explain-bad-memory-access = { explain-line }Tu programa usa memoria que no le pertenece. Comprueba que cada puntero esté asignado y sin liberar, y que cada índice esté en su rango.
explain-overflow = { explain-line }Un número no cabe en su tipo entero. Usa un tipo más amplio o con signo, o reordena el cálculo para que no se salga del rango.
explain-past-32-bits = { explain-line }Un número no cabe en 32 bits, que llegan a unos 2 mil millones. Usa `{ $type }` dondequiera que se lea, se guarde o se calcule.
explain-past-53-bits = Tu código falla cerca de 2^53, donde JavaScript empieza a redondear los números. Lee y calcula con `BigInt`.
explain-float-precision = Tu código falla cerca de 2^53, donde la coma flotante empieza a redondear los enteros. Calcula solo con enteros; en Python, divide con `//`.
explain-stopped-at = { $line ->
    [0] { "" }
   *[other] { " " }Estaba en la línea { $line } cuando se detuvo.
}
explain-never-ends = Tu programa no termina ni con una entrada mínima.{ explain-stopped-at } Sigue esa entrada a mano y busca un bucle que no avance o una espera sin fin.
explain-stuck-line = Tu programa se queda sin tiempo con la entrada mostrada.{ explain-stopped-at } Revisa cuántas veces se ejecuta esa línea y si su bucle puede terminar.
explain-n = { $measure ->
    [length] n es la cantidad de elementos de la entrada
   *[value] n es el tamaño de los números de la entrada
}
explain-reference = { $reference ->
    [unknown] { "" }
    [quick] , mientras que la solución de referencia casi no tarda
   *[other] , cuando basta con aproximadamente { $reference }
}
explain-exponential-time = Tu tiempo de ejecución crece exponencialmente con n ({ explain-n }){ explain-reference }.{ explain-stopped-at } Busca trabajo que se repita una y otra vez: guarda cada resultado o prueba menos combinaciones.
explain-slow-growth = Tu tiempo de ejecución crece aproximadamente como { $growth } ({ explain-n }){ explain-reference }.{ explain-stopped-at } Busca un bucle, o una búsqueda en una lista, que una tabla, un conjunto o una fórmula puedan sustituir.
explain-slow-steps = Tu tiempo de ejecución crece aproximadamente como { $growth } ({ explain-n }), igual que el de la solución de referencia.{ explain-stopped-at } Abarata cada paso: saca trabajo del bucle más interno.
stress-tried = Entradas probadas: { $count }
stress-none = No se encontró ninguna entrada que falle
stress-unfinished = Entradas omitidas porque tu código fue lento con ellas: { $count }. Con más `--seconds` cada entrada tiene más tiempo.
stress-not-allowed = la búsqueda de entradas que fallan está desactivada en este ejercicio (`explain: false`)
stress-breaker = en este ejercicio entregas una entrada, no un programa, así que no hay nada que poner a prueba
stress-no-inputs = no se pueden generar entradas para este ejercicio: su problem.yaml no tiene `input:` ni `generator:`
stress-package = no se pueden generar entradas para un paquete de Kattis: solo tiene sus propias pruebas
stress-no-reference = no se conocen las respuestas a entradas nuevas en este ejercicio: su problem.yaml no tiene `reference:`
explain-function-overwritten = { explain-line }Esta línea da otro valor al nombre `{ $name }`, y tu función se pierde. Quita la línea o usa otro nombre para el valor.
explain-function-nested = { explain-line }`{ $name }` está dentro de una clase u otro bloque, donde las pruebas no la encuentran. Sácala para que quede sola en el archivo.
explain-wrong-parameters = { explain-line }Tu función tiene otros parámetros que los que le dan las pruebas. Empiézala así: `{ $declaration }`
explain-indentation = { explain-line }Los espacios al inicio de esta línea no encajan. Empieza las líneas exteriores en el borde izquierdo, y cada bloque 4 espacios más adentro. No mezcles tabuladores y espacios.
explain-never-called = { explain-line }Nada llama a esta función, así que su código nunca se ejecuta. Llámala al final de tu archivo.
explain-code-after-return = { explain-line }`return` termina la función aquí, así que las líneas de abajo nunca se ejecutan. Quita esta línea.
explain-quoted-value = { explain-line }Las comillas convierten un valor en texto. Devuélvelo sin comillas.
explain-several-readers = { explain-line }Cada `Scanner` nuevo toma más entrada de la que te da, y el siguiente no encuentra nada. Crea un solo `Scanner` y úsalo en todas partes.
explain-leftover-line-break = { explain-line }Este `nextLine()` solo recibe el final vacío de la línea que leíste antes. Llama antes una vez más a `nextLine()` para pasar a la línea siguiente.
explain-unflushed-writer = { explain-line }Este escritor guarda tu salida en un búfer, y el programa termina antes de enviarla. Vacíalo con flush después de la última salida.
explain-string-comparison = { explain-line }En Java, `==` no compara las letras de dos cadenas. Escribe `a.equals(b)`.
explain-assignment-in-condition = { explain-line }`=` cambia la variable. Para comparar dos valores, escribe `==`.
explain-empty-body = { explain-line }El `;` después del paréntesis termina el `if` o el bucle, así que el código de abajo no forma parte de él. Quita ese `;`.
explain-extra-output = { explain-line }Esta línea imprime algo que no es parte de la respuesta, y todo lo que imprimes se evalúa. Imprime solo la respuesta.
explain-unset-variable = { explain-line }`{ $name }` no recibe ningún valor aquí, y se lee antes de asignarlo. Dale un valor inicial.
explain-reaches-end = { explain-line }Tu función llega aquí a su final sin un `return`, así que no tiene resultado. Devuelve la respuesta en todos los caminos.
explain-returned-local = { explain-line }Esto devuelve la dirección de una variable local, que desaparece al terminar la función. Deja que quien llama aporte la memoria, o resérvala.
explain-unknown-name = { explain-line }Aquí se usa un nombre antes de que tenga valor. Revisa cómo está escrito, y que antes se ejecute una línea que lo asigne.
explain-no-value = { explain-line }Algo en esta línea no tiene valor. Busca dónde se asigna: quizá nunca se llenó, o viene de una llamada que no devuelve nada.
explain-missing-key = { explain-line }La clave que pides no existe. Compruébalo antes con `in`, o añade la clave antes de usarla.
explain-text-as-number = { explain-line }Aquí se mezclan texto y un número. `input()` y `split()` dan texto. Usa `int(...)` para obtener un número, o `str(...)` para obtener texto.
explain-not-a-number = { explain-line }El texto que lees como número no es un número de ese tipo. Compara tus lecturas con el formato de entrada: una línea puede tener varios valores.
explain-not-a-list = { explain-line }Hay un solo número donde se necesita una lista. Para contar hasta `n`, escribe `range(n)`. Para una lista de un elemento, escribe `[x]`.
explain-method-not-called = { explain-line }Aquí se usa una función como si fuera un valor. Una llamada lleva paréntesis, como en `values.copy()`. Quizá falten en una línea anterior.
explain-no-such-member = { explain-line }El valor antes del punto no tiene nada con ese nombre. Revisa cómo está escrito, y si el valor es del tipo que esperas.
explain-unpacking = { explain-line }La cantidad de nombres no coincide con la de valores. Si vienen de la entrada, revisa cuántos valores tiene la línea.
explain-changed-in-loop = { explain-line }Se añaden o quitan elementos mientras este bucle los recorre. Recorre una copia.
suspect-unset = { explain-line }`{ $name }` se lee antes de tener un valor.
suspect-printed = { explain-line }Tu salida empieza a fallar en lo que imprime esta línea.
suspect-edit = { explain-line }Con un cambio pequeño en esta línea, tu código acierta en todas las entradas probadas ({ $count }).
suspect-insertion = { explain-line }Falta algo después de esta línea. Con un pequeño añadido allí, tu código acierta en todas las entradas probadas ({ $count }).
suspect-one-of-edits = { explain-line }Tu código necesita cambios pequeños en más de un lugar. Uno está en esta línea o justo después. Con todos, acierta en todas las entradas probadas ({ $count }).
trace-not-allowed = la ejecución paso a paso está desactivada en este ejercicio (`explain: false`)
trace-other-kind = puedes ejecutar paso a paso un programa, una función o una clase, pero no este tipo de ejercicio
trace-other-language = la ejecución paso a paso solo funciona en estos lenguajes: { $names }
trace-no-input = no se encontró ninguna entrada para ejecutar paso a paso; indica una propia
trace-does-not-compile = tu código no compila, así que aún no se puede ejecutar paso a paso
trace-failed = el corrector no puede ejecutar este programa paso a paso, lo que no dice nada de tu solución: { $why }
explain-top-level-code = { explain-line }Esta línea se ejecuta en cuanto las pruebas cargan tu archivo, antes de llamar a tu código. Quita el código con el que hiciste pruebas, o ponlo bajo `{ $guard }`
