cause-wrong-exit = Terminó con un código de salida incorrecto.
cause-missing-file = Falta un archivo que debía escribir.
cause-wrong-file = Un archivo que escribió tiene un contenido incorrecto.
exit-expected = { $expected ->
    [nonzero] El código de salida no debe ser 0.
   *[other] El código de salida debe ser { $expected }, pero fue { $status }.
}
file-missing = No hay ningún archivo { $name }. Un enlace o una carpeta no cuenta.
file-byte = Byte { $position }: se esperaba { $expected }, se encontró { $found }.
file-size = El tamaño del archivo en bytes debe ser { $expected }, pero es { $found }.
compare-contains = La salida debe contener { $expected }.
compare-pattern = La salida no coincide con el patrón { $expected }.
dialogue-answer = Se esperaba la respuesta { $expected }, se encontró { $found }.
dialogue-missing = Falta la respuesta { $expected }.
dialogue-extra = El programa imprimió { $found }, que no es una pregunta ni una respuesta esperada.
dialogue-too-much-text = Además de las respuestas, el programa solo puede imprimir una línea por cada línea que se escribe. Cada respuesta debe terminar su línea.
dialogue-asks-too-often = El programa pide más datos de los que escribe esta prueba.
dialogue-asks-too-seldom = El programa terminó antes de leer todo lo que escribe esta prueba.
report-command = Comando
report-given-file = Archivo { $name }
report-more-files = Más archivos
report-seed = Semilla aleatoria
report-dialogue = Diálogo
report-your-program = Tu programa
report-expected-file = Se esperaba en { $name }
report-your-file = Tu { $name }
report-right-files = Archivos correctos
report-no-file = (el archivo no existe)
report-not-text = (no es texto; tamaño en bytes: { $bytes })
report-exit = Código de salida
report-exit-is = { $expected ->
    [crash] un error que no se captura
    [nonzero] distinto de 0
   *[other] { $expected }
}
report-exit-was = { $expected ->
    [crash] { $status }
    [any] { $status }
    [nonzero] { $status } (se esperaba: distinto de 0)
   *[other] { $status } (se esperaba: { $expected })
}
report-must-contain = Debe contener
report-must-match = Debe coincidir con
show-prompts = Preguntas
show-prompts-free = Redáctalas como quieras, como máximo una línea por entrada. Las respuestas deben ser como se muestran.
show-prompts-exact = Redáctalas exactamente como se muestran.
run-too-many-arguments = Un programa admite como máximo { $count } argumentos, de { $size } en total, sin el carácter NUL.
run-unclosed-quote = Hay una comilla sin cerrar en los argumentos.
run-takes-no-arguments = Este ejercicio no tiene línea de comandos. Escribe la llamada como entrada.
stress-no-setup = ninguna prueba visible de este ejercicio indica qué argumentos y archivos van con una entrada nueva
stress-partial-answers = las pruebas de este ejercicio solo revisan una parte o la forma de la salida, así que no se puede evaluar una entrada nueva
explain-prompt-wording = Tus respuestas son correctas, pero aquí también cuentan las preguntas. Imprímelas exactamente así: { $prompts }
explain-printed-to-stderr = Tu texto es correcto, pero fue a la salida de errores. Imprímelo en la salida estándar, como cualquier respuesta.
explain-reads-no-input = { explain-line }Tu programa sigue leyendo tras el final de la entrada. En este ejercicio no se escribe nada: usa los argumentos de la línea de comandos y los archivos.
explain-asks-too-often = { explain-line }Tu programa pide más datos de los que se escriben. Compara cada pregunta con el diálogo y revisa cuándo vuelve a preguntar.
explain-empty-file = `{ $name }` está vacío. Asegúrate de que tu programa escribe en él y lo cierra antes de terminar.
exit-expected-crash = El programa debe detenerse con un error que no captura.
stderr-lacks = La salida de error debe contener: { $expected }
report-stderr-has = La salida de error tiene
file-empty = El archivo { $name } está vacío.
compare-lacks-line = La línea { $line } falta o aparece muy pocas veces. El orden es libre.
compare-surplus-line = La línea { $line } sobra. El orden es libre.
dialogue-pattern = Una respuesta no coincide con su patrón. Compara las dos sesiones.
